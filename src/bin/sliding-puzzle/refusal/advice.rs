//! Finds advice for text that is no board, such as the option with which it would be one.

use std::cell::RefCell;
use std::path::Path;

use serde::Deserialize;
use serde_json::value::RawValue;
use sliding_puzzle_lut::Size;
use sliding_puzzle_lut::lexing::{CellValue, Delimiter, ParsedGrid};

use crate::args;
use crate::input::{DELIMITERS, Likeness, Outline, SPACES, Splitter, is_title, likeness};
use crate::spelling::{Spelled, Spelling};

/// How alike a word and a subcommand must be, from 0 to 1. clap uses the same for options.
const LIKENESS: f64 = 0.7;
const PAIRS: &str = "if these are a board and its goal, read them with --pairs";
const COLUMNS: &str = "if the line has other columns, read it with --column";
const PATH: &str = "a path such as kept.id reaches into an object";
const INNER_LIST: &str =
    "a list of boards in an object must be taken out first, as by jq '.boards'";
const STACK: &str = "if this is a stack of boards, print json.dumps(stack.tolist()) instead";

/// Returns advice for what a program has printed in place of a board: numpy's numbers, or several boards
/// in one list.
pub fn for_program_output(text: &str, spelling: &Spelling) -> Option<&'static str> {
    let has = |parts: &[&str]| parts.iter().any(|part| text.contains(part));
    let innermost = spelling.board(text.split(']').next()?.rsplit('[').next()?);
    let has_flat_board = innermost.is_some_and(|board| board.size().cells() > 4);
    if has(&["np.int", "np.uint", "np.float"]) && !has(&["dtype"]) {
        Some("these are numpy's numbers; print the array's .tolist()")
    } else if starts_list(text, spelling) {
        Some(INNER_LIST)
    } else {
        (has(&["[[[", "]]]"]) || (has(&["[[", "]]"]) && has_flat_board)).then_some(STACK)
    }
}

/// Returns advice for a JSON object that lacks a wanted column, which may be inside one of its members.
/// `json` may be cut short.
pub fn for_object(json: &str, spelling: &Spelling) -> Option<&'static str> {
    let mut values = (json.match_indices("\":")).map(|(at, _)| json[at + 2..].trim_start());
    let list = values.clone().any(|value| starts_list(value, spelling));
    (list.then_some(INNER_LIST)).or_else(|| values.any(|it| it.starts_with('{')).then_some(PATH))
}

/// Returns whether `json` starts an array whose first element is an object, or a board and no row.
fn starts_list(json: &str, spelling: &Spelling) -> bool {
    let inside = json.strip_prefix('[').unwrap_or_default().trim_start();
    let first = <&RawValue>::deserialize(&mut serde_json::Deserializer::from_str(inside));
    let board = first.ok().and_then(|first| spelling.board(first.get()));
    inside.starts_with('{') || board.is_some_and(|it| it.size().cells() > 4)
}

/// Returns advice for an argument that may be a file's name or a mistyped subcommand.
pub fn for_argument(word: &str) -> Option<String> {
    let subcommands = args::subcommands();
    let is_alike = |name: &&String| strsim::jaro(&word.to_lowercase(), name) > LIKENESS;
    let extension = Path::new(word).extension().unwrap_or_default();
    let letters = extension.as_encoded_bytes();
    let has_extension = letters.len() > 1 && letters.iter().all(u8::is_ascii_alphabetic);
    if has_extension || Path::new(word).is_file() {
        Some("to read boards from a file, put --file before its name".into())
    } else if word.len() < 2 || !word.chars().all(char::is_alphabetic) {
        None
    } else if let Some(name) = subcommands.iter().find(is_alike) {
        Some(format!("did you mean the subcommand `{name}`?"))
    } else {
        Some(format!("the subcommands are {}", subcommands.join(", ")))
    }
}

/// Returns the options that would read `line`, if it has other columns beside its board.
pub fn for_columns(
    line: &str,
    splitter: &RefCell<Splitter>,
    spelling: &Spelling,
    has_goals: bool,
) -> Option<String> {
    let is_board = |fields: &[&str]| spelling.board(&fields.join(";")).is_some();
    let mut splitter = splitter.borrow_mut();
    DELIMITERS.into_iter().find_map(|delimiter| {
        let fields = splitter.split(delimiter, line);
        let last = fields.len();
        let inner = last.checked_sub(1).filter(|&inner| inner > 0)?;
        let mut boards = (1..).zip(&fields).filter(|(_, field)| is_board(&[field]));
        let columns = match (boards.next(), boards.next()) {
            (Some(_), Some(_)) if has_goals => return None,
            (Some(_), Some(_)) if delimiter == SPACES && last == 2 => return Some(PAIRS.into()),
            (Some((board, _)), Some((goal, _))) => format!("{board} --goal-column {goal}"),
            (Some((board, _)), None) => board.to_string(),
            _ if is_board(&fields[1..]) => format!("2-{last}"),
            _ if is_board(&fields[..inner]) => format!("1-{inner}"),
            _ => return None,
        };
        Some(format!("{COLUMNS} {columns}"))
    })
}

/// Returns the `--blank`, and any `--first-tile`, with which `text` would be a good board. It never
/// suggests changing an option that the user gave.
pub fn for_blank(
    text: &str,
    grid: &ParsedGrid,
    spelling: &Spelling,
    wanted: Option<Size>,
) -> Option<String> {
    let fits = |board: Spelled| wanted.is_none_or(|size| size.cells() == board.size().cells());
    let is_cure = |other: &Spelling| other.board(text).is_some_and(fits);
    let cures_from_zero =
        |blank| spelling.first_tile.is_none() && is_cure(&Spelling::new(Some(blank), Some(0)));
    if let Some(blank) = spelling.blank() {
        let advice = "if they are counted from 0, say so with --first-tile 0";
        return cures_from_zero(blank).then(|| advice.into());
    }
    let fault = grid.punctuation.fault;
    let highest = fault.map_or(grid.count as i32 - 1, |_| i32::MAX);
    let suspect = grid.cells().iter().find(|cell| match cell.value {
        CellValue::Number(number) => !(0..=highest).contains(&number),
        value => value == CellValue::Word,
    });
    // A board has one blank, so only the first suspect can be it. In `1234-15`, that is two cells.
    let blanks = (suspect.map(|it| it.spelling(text)).into_iter()).chain(["", "-1"]);
    let is_printable =
        |blank: &&str| !blank.contains(|mark: char| mark.is_control() || mark == '\u{fffd}');
    if suspect.is_some_and(|it| it.spelling(text).starts_with('+') && it.spelling(text).len() > 1) {
        return Some("write a tile without its plus sign".into());
    }
    blanks.filter(is_printable).find_map(|blank| {
        let more = match is_cure(&spelling.with_blank(blank)) {
            true => "",
            false => cures_from_zero(blank).then_some(" --first-tile 0")?,
        };
        Some(format!(
            "if {blank:?} is the blank, say so with --blank='{blank}'{more}"
        ))
    })
}

/// Returns advice for a spelling that people use, but that is refused because reading it would take a guess.
pub fn for_foreign_spelling(text: &str, grid: &ParsedGrid) -> Option<&'static str> {
    let delimiters = grid.cells().iter().skip(1).take(2).map(|it| it.delimiter);
    if text.trim_start_matches(['[', ' ']).starts_with("{'") {
        Some("this is a Python dict, and JSON needs double quotes")
    } else if text.contains("E+") {
        Some("a spreadsheet has turned the board into a number; format its column as text")
    } else if text.contains('\n') && text.lines().all(|line| likeness(line) == Likeness::Board) {
        Some("if each line has a board and other columns, read it with --column")
    } else if !text.contains('\n') && is_title(text) {
        Some("words are a label only directly above a grid, and `#` starts a comment")
    } else if grid.punctuation.has_bar && delimiters.eq([Delimiter::RowMark, Delimiter::Space]) {
        Some("a line of a box may not start with the number of its row")
    } else {
        let cells = Outline::of(grid);
        (cells.stand_ins > 1 && cells.tiles <= 1).then_some("tiles must be numbers, not letters")
    }
}
