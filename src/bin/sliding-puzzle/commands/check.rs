//! Prints a verdict for each record's moves, and counts the verdicts.

use serde::Serialize;
use sliding_puzzle_lut::ParseMovesErrorKind::{ExpectedNumber, ExpectedWay, UnexpectedCharacter};
use sliding_puzzle_lut::{MoveText, Notation, Step, Verdict};

use super::effort::Effort;
use super::query::{Measured, Query};
use super::reply::Reply;
use crate::args::{name_of, notation_named};
use crate::output::{Guarded, Page, Totals};
use crate::record::{Fields, UNDECODED, echo};
use crate::shown::Shown;

/// The JSON answer of `check`.
#[derive(Serialize)]
struct Checked<'a> {
    verdict: &'a str,
    #[serde(flatten)]
    start: Measured<'a>,
    played: usize,
    end: Shown<'a>,
    first_wasted: Option<usize>,
    any_wasted: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
    /// The opposite notation, if the moves fail but would solve the board in that one.
    #[serde(skip_serializing_if = "Option::is_none")]
    solves_as: Option<&'a str>,
    /// Why the moves are illegal: they are `unreadable`, `missing`, or `impossible` to play.
    #[serde(skip_serializing_if = "Option::is_none")]
    fault: Option<&'a str>,
}

/// Grades a record's moves, and prints the verdict. `notation` is from `--notation`.
pub fn print(
    notation: Option<Notation>,
    query: &Query<'_>,
    fields: &Fields<'_>,
    effort: &Effort,
    mut reply: Reply<'_>,
) {
    let read = read(fields, notation, query);
    let steps = read.as_ref().ok().map(|read| read.2.clone());
    let grade = effort.grade(query, steps, reply.page);
    let (end, spelling) = (grade.end, query.spelling);
    let mut grade = grade.map(|_| spelling.show(&end));
    if let Some(Step::Tile(tile)) = grade.error.as_mut().map(|error| &mut error.step) {
        *tile = spelling.number(*tile);
    }
    let (verdict, unread, solves_as) = match (grade.verdict, read) {
        // No moves could solve this board, so it does not matter what these are.
        (Verdict::Optimal | Verdict::Solved, Ok(_)) | (Verdict::Unsolvable, _) => {
            (grade.verdict, None, None)
        }
        (_, Err(error)) => (Verdict::Illegal, Some(error), None),
        (failed, Ok((text, notation, _))) => (failed, None, solves_as(query, text, notation)),
    };
    reply.page.totals.verdicts[verdict as usize] += 1;
    reply.page.totals.has_failed |= matches!(verdict, Verdict::Unfinished | Verdict::Illegal);
    let unplayed = grade.error.filter(|_| verdict == Verdict::Illegal);
    let (fault, unread) = unread.unzip();
    match (unread, solves_as) {
        (unread, _) if reply.page.format.json => reply.write_json(&Checked {
            verdict: verdict.word(),
            start: query.measured(grade.distance_bounds()),
            played: grade.moves,
            end: grade.end,
            first_wasted: grade.first_wasted.map(|index| index + 1),
            any_wasted: grade.any_wasted,
            error: unread.or(unplayed.map(|error| error.to_string())),
            solves_as: solves_as.map(name_of),
            fault: fault.or(unplayed.map(|_| "impossible")),
        }),
        (Some(error), _) => writeln!(reply, "{verdict} {}", Guarded(&error)),
        (None, Some(Notation::Tile)) => writeln!(reply, "{grade}; {AS_TILES}"),
        (None, Some(_)) => writeln!(reply, "{grade}; {AS_BLANK}"),
        (None, None) => writeln!(reply, "{grade}"),
    }
}

/// Tells the user how many records got each verdict, and how many were invalid.
pub fn tell_counts(totals: &Totals, page: &mut Page) {
    let counts =
        Verdict::ALL.map(|verdict| format!("{} {verdict}", totals.verdicts[verdict as usize]));
    let invalid = totals.answers - totals.verdicts.iter().sum::<u64>();
    page.tell(format_args!("{}, {invalid} invalid", counts.join(", ")));
}

const AS_TILES: &str = "as where the tiles go, these moves would solve it: --notation tile";
const AS_BLANK: &str = "as where the blank goes, these moves would solve it: --notation blank";

/// Returns the opposite notation, if the moves would solve the board in that one.
fn solves_as(query: &Query<'_>, text: &str, notation: Notation) -> Option<Notation> {
    let opposite = match notation {
        Notation::Blank => Notation::Tile,
        Notation::Tile => Notation::Blank,
        Notation::Number => return None,
    };
    let end = query.board.play(MoveText::parse(text, opposite).ok()?);
    (end == Ok(query.goal_or_solved())).then_some(opposite)
}

/// Returns the text of a record's moves, their notation and their steps. An error is a `fault`, and a message
/// that is worded to follow the verdict `illegal`.
fn read<'a>(
    fields: &'a Fields<'_>,
    given: Option<Notation>,
    query: &Query<'a>,
) -> Result<(&'a str, Notation, MoveText<'a>), (&'a str, String)> {
    let notation = match (given, fields.notation.as_deref().map(str::trim)) {
        (Some(given), _) => given,
        (None, None | Some("" | "null")) => Notation::Blank,
        (None, Some(name)) => notation_named(name).ok_or_else(|| {
            let name = echo(name);
            let cause = format!("moves: the notation {name} is not blank, tile or number");
            ("unreadable", cause)
        })?,
    };
    let text = match fields.moves.as_deref().map(str::trim) {
        None | Some("null") => {
            let message = "moves: the record has none; say with --moves-column where they are";
            return Err(("missing", message.into()));
        }
        // `solve` prints this for a solution of no moves, so accept it as one.
        Some("already solved") => "",
        Some(text) => text,
    };
    // Parse as if the board had at least 25 cells. A number too large for that, such as `45`, is more
    // likely two tiles than one tile that the board lacks.
    let cells = query.board.size().cells().max(25);
    let parse = |it| MoveText::parse_numbered(text, it, query.spelling.numbering(), cells);
    let moves = parse(notation).map_err(|error| {
        let cause = match error.kind() {
            UnexpectedCharacter(UNDECODED) => UnexpectedCharacter('\u{fffd}'),
            cause => cause,
        };
        let advice = match cause {
            ExpectedWay if parse(Notation::Number).is_ok() => "; for tiles, give --notation number",
            ExpectedNumber if parse(Notation::Blank).is_ok() => {
                "; for directions, give --notation blank or tile"
            }
            _ => "",
        };
        let line = (error.line() > 1).then(|| format!("line {}, ", error.line()));
        let (line, character, text) = (line.unwrap_or_default(), error.character(), echo(text));
        let message = format!("moves: {line}character {character} of {text}: {cause}{advice}");
        ("unreadable", message)
    })?;
    Ok((text, notation, moves))
}
