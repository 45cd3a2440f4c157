//! For text that is no board: the option that may settle it.

use std::cell::RefCell;
use std::path::Path;

use csv::StringRecord;
use sliding_puzzle_lut::Size;
use sliding_puzzle_lut::lexing::{CellValue, Gap, ParsedGrid};

use crate::args;
use crate::input::{DELIMITERS, Outline, SPACES, Splitter};
use crate::spelling::{Spelled, Spelling};

/// How alike a word and a subcommand must be, from 0 to 1. clap uses the same for options.
const LIKENESS: f64 = 0.7;
const PAIRS: &str = "if these are a board and its goal, read them with --pairs";
const COLUMNS: &str = "if the line has other columns, read it with --column";

/// For lines of which some first ones are a good grid alone.
pub fn for_grids(text: &str, spelling: &Spelling) -> Option<String> {
    let mut ends = text.match_indices('\n').take(Size::MAX_SIDE).skip(1);
    let starts_with_grid = ends.any(|(end, _)| spelling.board(&text[..end]).is_some());
    (starts_with_grid && text.lines().count() >= 4)
        .then(|| "if these are several grids, split them with --size".into())
}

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

/// For a line that has other columns beside its board.
pub fn for_columns(
    line: &str,
    splitter: &RefCell<Splitter>,
    spelling: &Spelling,
    has_goals: bool,
) -> Option<String> {
    let is_board = |fields: &[&str]| spelling.board(&fields.join(";")).is_some();
    let mut row = StringRecord::new();
    DELIMITERS.into_iter().find_map(|delimiter| {
        splitter.borrow_mut().split(delimiter, line, &mut row);
        let (fields, last) = (Vec::from_iter(&row), row.len());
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

/// Names the `--blank`, and any `--first-tile`, with which the text would be a good board. It never
/// takes back an option that the user gave.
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
    let highest = grid.marks.fault.map_or(grid.count as i32 - 1, |_| i32::MAX);
    let suspect = grid.cells().iter().find(|cell| match cell.value {
        CellValue::Number(number) => !(0..=highest).contains(&number),
        value => value == CellValue::Word,
    });
    // A board has one blank, so only the first suspect can be it. In `1234-15`, that is two cells.
    let blanks = (suspect.map(|it| it.spelling(text)).into_iter()).chain(["", "-1"]);
    let is_printable =
        |blank: &&str| !blank.contains(|mark: char| mark.is_control() || mark == '\u{fffd}');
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

/// Spellings that people use and that are refused, because reading them would take a guess.
pub fn for_foreign_spelling(text: &str, grid: &ParsedGrid) -> Option<&'static str> {
    let gaps = grid.cells().iter().map(|cell| cell.gap).skip(1).take(2);
    if text.trim_start_matches(['[', ' ']).starts_with("{'") {
        Some("this is a Python dict, and JSON needs double quotes")
    } else if text.contains("E+") {
        Some("a spreadsheet has turned the board into a number; format its column as text")
    } else if grid.marks.has_bar && gaps.eq([Gap::RowMark, Gap::Space]) {
        Some("a line of a box may not start with the number of its row")
    } else {
        let cells = Outline::of(grid);
        (cells.stand_ins > 1 && cells.tiles <= 1).then_some("tiles must be numbers, not letters")
    }
}
