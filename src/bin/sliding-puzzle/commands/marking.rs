//! Has the library grade one record's moves.

use clap::ValueEnum;
use sliding_puzzle_lut::{self as library, Grade, MoveText, ParseMovesErrorKind, Verdict};

use super::graded::{Problem, staged_goal, whole_goal};
use crate::args::Notation;
use crate::board::Board;
use crate::record::{Record, echo};
use crate::size::Task;

/// A [`Grade`] of any size.
pub struct Mark {
    pub verdict: Verdict,
    pub end: Board,
    pub moves: usize,
    pub fewest: Option<u16>,
    /// Counted from 1.
    pub first_wasted: Option<usize>,
    /// Why the moves are illegal.
    pub error: Option<String>,
    /// The opposite notation, if the moves fail but would solve the board in that one.
    pub solves_as: Option<Notation>,
}

impl Mark {
    /// `given` is from `--notation`.
    pub fn new(problem: Problem<'_>, record: &Record<'_>, given: Option<Notation>) -> Self {
        let grade = |moves| problem.board.size().run(Marking(problem, moves));
        let (text, notation, moves) = match read(record, given) {
            Ok(read) => read,
            Err(error) => {
                // No moves could solve an unsolvable board, so it does not matter what these are.
                let mark = grade(None);
                return match mark.verdict {
                    Verdict::Unsolvable => mark,
                    _ => Self {
                        verdict: Verdict::Illegal,
                        error: Some(error),
                        ..mark
                    },
                };
            }
        };
        let mark = grade(Some(moves));
        let opposite = match (mark.verdict, notation) {
            (Verdict::Unfinished | Verdict::Illegal, Notation::Blank) => Some(Notation::Tile),
            (Verdict::Unfinished | Verdict::Illegal, Notation::Tile) => Some(Notation::Blank),
            _ => None,
        };
        let solves = |&opposite: &Notation| {
            let moves = MoveText::parse(text, opposite.into()).ok();
            matches!(grade(moves).verdict, Verdict::Optimal | Verdict::Solved)
        };
        Self {
            solves_as: opposite.filter(solves),
            ..mark
        }
    }

    fn of<B>(grade: &Grade<B>, end: Board) -> Self {
        let error = grade.error.filter(|_| grade.verdict == Verdict::Illegal);
        Self {
            verdict: grade.verdict,
            end,
            moves: grade.moves,
            fewest: grade.fewest,
            first_wasted: grade.first_wasted.map(|index| index + 1),
            error: error.map(|error| error.to_string()),
            solves_as: None,
        }
    }
}

/// The text of a record's moves, its notation and its steps. An error reads on from `illegal`.
fn read<'a>(
    record: &'a Record<'_>,
    given: Option<Notation>,
) -> Result<(&'a str, Notation, MoveText<'a>), String> {
    let stated = record
        .notation
        .map(str::trim)
        .filter(|name| !matches!(*name, "" | "null"));
    let notation = match (given, stated) {
        (None, Some(name)) => Notation::from_str(name, true).map_err(|_| {
            format!(
                "moves: the notation {} is not blank, tile or number",
                echo(name)
            )
        })?,
        _ => given.unwrap_or(Notation::Blank),
    };
    let text = match record.moves.as_deref().map(str::trim) {
        None | Some("null") => {
            return Err("moves: the record has none; --moves-column says where they are".into());
        }
        // What `solve` prints in place of no moves.
        Some("already solved") => "",
        Some(text) => text,
    };
    let moves = MoveText::parse(text, notation.into()).map_err(|error| {
        let is_read_as = |other: Notation| MoveText::parse(text, other.into()).is_ok();
        let advice = match error.kind() {
            ParseMovesErrorKind::ExpectedWay if is_read_as(Notation::Number) => {
                "; --notation number reads tiles"
            }
            ParseMovesErrorKind::ExpectedNumber if is_read_as(Notation::Blank) => {
                "; --notation blank or tile reads ways"
            }
            _ => "",
        };
        let line = if error.line() > 1 {
            format!("line {}, ", error.line())
        } else {
            String::new()
        };
        format!(
            "moves: {line}character {} of {}: {}{advice}",
            error.character(),
            echo(text),
            error.kind()
        )
    })?;
    Ok((text, notation, moves))
}

impl From<Notation> for library::Notation {
    fn from(notation: Notation) -> Self {
        match notation {
            Notation::Blank => Self::Blank,
            Notation::Tile => Self::Tile,
            Notation::Number => Self::Number,
        }
    }
}

struct Marking<'a>(Problem<'a>, Option<MoveText<'a>>);

impl Task for Marking<'_> {
    type Output = Mark;

    fn whole<const ROWS: usize, const COLUMNS: usize>(self) -> Mark {
        let (board, steps) = (
            self.0.board.whole::<ROWS, COLUMNS>(),
            self.1.into_iter().flatten(),
        );
        let grade = match whole_goal(self.0.goal) {
            Some(goal) => goal.grade(board, steps),
            None => board.grade(steps),
        };
        Mark::of(&grade, Board::from_rows(grade.end.rows()))
    }

    fn staged<const ROWS: usize, const COLUMNS: usize>(self) -> Mark {
        let (board, steps) = (
            self.0.board.staged::<ROWS, COLUMNS>(),
            self.1.into_iter().flatten(),
        );
        let grade = board.grade_to(staged_goal(self.0.goal), steps);
        Mark::of(&grade, Board::from_rows(grade.end.rows()))
    }
}
