//! For text that is no board: the option that may settle it.

use std::path::Path;

use csv::StringRecord;
use sliding_puzzle_lut::{Size, TokenKind};

use crate::args;
use crate::input::{DELIMITERS, Outline, SPACES, Splitter};
use crate::spelling::Spelling;

/// How alike a word and a subcommand must be, from 0 to 1. clap uses the same for options.
const LIKENESS: f64 = 0.7;

/// For lines that lack just the tiles of a top row, or of which some first ones are a good grid alone.
pub fn for_grids(text: &str, spelling: &Spelling) -> Option<String> {
    let top_row = Outline::of(text.lines().next()?, spelling);
    let lowest = Outline::of(text, spelling).tiles.trailing_zeros();
    if top_row.is_long_row() && lowest as usize == top_row.cells {
        return Some("if the board above is this grid's first row, --size joins them".into());
    }
    let mut ends = text.match_indices('\n').take(Size::MAX_SIDE).skip(1);
    let starts_with_grid = ends.any(|(end, _)| spelling.board(&text[..end]).is_some());
    (starts_with_grid && text.lines().count() >= 4)
        .then(|| "if these are several grids, --size splits them".into())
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
    splitter: &mut Splitter,
    spelling: &Spelling,
    has_goals: bool,
) -> Option<String> {
    let mut row = StringRecord::new();
    DELIMITERS.into_iter().find_map(|delimiter| {
        splitter.split(delimiter, line, &mut row);
        for_fields(&row, delimiter, spelling, has_goals)
    })
}

/// The option that takes a good board out of these fields, if any does.
fn for_fields(
    row: &StringRecord,
    delimiter: u8,
    spelling: &Spelling,
    has_goals: bool,
) -> Option<String> {
    let fields: Vec<&str> = row.iter().collect();
    let last = fields.len();
    let inner = last.checked_sub(1).filter(|&inner| inner > 0)?;
    let is_board = |fields: &[&str]| spelling.board(&fields.join(";")).is_some();
    let mut boards = (1..).zip(&fields).filter(|(_, field)| is_board(&[field]));
    let columns = match (boards.next(), boards.next()) {
        (Some(_), Some(_)) if has_goals => return None,
        (Some(_), Some(_)) if delimiter == SPACES && last == 2 => {
            return Some("if these are a board and its goal, read them with --pairs".into());
        }
        (Some((board, _)), Some((goal, _))) => format!("{board} --goal-column {goal}"),
        (Some((board, _)), None) => board.to_string(),
        _ if is_board(&fields[1..]) => format!("2-{last}"),
        _ if is_board(&fields[..inner]) => format!("1-{inner}"),
        _ => return None,
    };
    Some(format!(
        "if the line has other columns, read it with --column {columns}"
    ))
}

/// Names the `--blank`, and any `--first-tile`, with which the text would be a good board. It never
/// takes back an option that the user gave.
pub fn for_blank(text: &str, spelling: &Spelling, wanted: Option<Size>) -> Option<String> {
    let is_cure = |other: &Spelling| {
        let fits = |cells: usize| wanted.is_none_or(|size| size.cells() == cells);
        other
            .board(text)
            .is_some_and(|board| fits(board.size().cells()))
    };
    let cures_from_zero =
        |blank| spelling.first_tile.is_none() && is_cure(&Spelling::new(Some(blank), Some(0)));
    if let Some(blank) = spelling.blank() {
        let advice = "if they are counted from 0, say so with --first-tile 0";
        return cures_from_zero(blank).then(|| advice.into());
    }
    let highest = spelling
        .parse(text)
        .map_or(i64::MAX, |text| text.cell_count() as i64 - 1);
    let suspects = spelling.tokens(text).filter(|token| match token.kind {
        TokenKind::Cell(number) => !(0..=highest).contains(&number),
        kind => kind == TokenKind::Word,
    });
    // A board has one blank, so only the first suspect can be it. In `1234-15`, that is two cells.
    let blanks = suspects.map(|token| token.text).take(1).chain(["", "-1"]);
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
pub fn for_foreign_spelling(text: &str, spelling: &Spelling) -> Option<&'static str> {
    use TokenKind::{Bar, Cell, StandIn};
    let kinds: Vec<TokenKind> = spelling.tokens(text).map(|token| token.kind).collect();
    let letters = kinds.iter().filter(|&&kind| kind == StandIn);
    if text.trim_start_matches(['[', ' ']).starts_with("{'") {
        Some("this is a Python dict, and JSON needs double quotes")
    } else if text.contains("E+") {
        Some("a spreadsheet has turned the board into a number; format its column as text")
    } else if let [Cell(_), Bar, Cell(_), Cell(_), ..] = kinds[..] {
        Some("a line of a box may not start with the number of its row")
    } else {
        let has_numbers = kinds.iter().any(|kind| matches!(kind, Cell(1..)));
        (letters.count() > 1 && !has_numbers).then_some("tiles must be numbers, not letters")
    }
}
