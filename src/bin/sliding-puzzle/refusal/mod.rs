//! Works out why an entry is no board. None of this runs for a good one.

mod advice;

use std::cell::RefCell;

use sliding_puzzle_lut::lexing::{CellValue, ParsedGrid};
use sliding_puzzle_lut::{BoardError, ParseBoardError as Error, ParseBoardErrorKind, Size};

use crate::input::{NO_COLUMN, Outline, Splitter, failed_cell};
use crate::record::{Entry, Origin, UNDECODED, echo, show_undecoded};
use crate::spelling::{Spelled, Spelling};

const FLAT_LIST: &str = "give the size of a flat list with --size";

#[derive(serde::Serialize)]
pub struct Refusal {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<u64>,
    pub input: String,
    /// The message, which starts with the line and the character.
    pub error: String,
}

pub struct Diagnosis<'a> {
    spelling: &'a Spelling,
    /// The size that `--size` gives.
    given: Option<Size>,
    /// Whether `--goal` or `--pairs` says where the goals are.
    has_goals: bool,
    splitter: RefCell<Splitter>,
}

impl<'a> Diagnosis<'a> {
    pub fn new(spelling: &'a Spelling, given: Option<Size>, has_goals: bool) -> Self {
        Self {
            spelling,
            given,
            has_goals,
            splitter: RefCell::default(),
        }
    }

    /// Explains why `entry` is no board. `other` is the size of its goal, or for a goal of its board.
    #[cold]
    pub fn of(&self, entry: &Entry<'_>, other: Option<Size>) -> Refusal {
        let (spelling, wanted) = (self.spelling, self.given.or(other));
        if let Some(cause) = spreadsheet_error(entry, spelling) {
            return Refusal::at(entry, None, &cause, None);
        }
        // Text that spells a board of another size may have been read by the fast path.
        let grid = &*(entry.grid.clone()).unwrap_or_else(|| Box::new(spelling.grid(&entry.text)));
        let advice = self.advice(entry, grid, wanted);
        let because = |cause: &str| Refusal::at(entry, None, cause, advice.as_deref());
        if let Some(cause) = (entry.fault.as_deref().map(String::from))
            .or_else(|| missing_field(entry))
            .or_else(|| missing_tile(grid, spelling, wanted))
            .or_else(|| misnumbered(&entry.text, grid, spelling))
        {
            return because(&cause);
        }
        let error = match grid.to_any_board(self.given) {
            Ok(_) => return because("this is no board"),
            Err(fault) => fault.locate(&entry.text),
        };
        let cause = describe(error.kind(), spelling);
        Refusal::at(entry, Some(error), &cause, advice.as_deref())
    }

    /// Explains why `entry` is no goal for a board of the size `board`.
    #[cold]
    pub fn of_goal(&self, entry: &Entry<'_>, board: Size) -> Refusal {
        let mut refusal = self.of(entry, Some(board));
        refusal.error += "; this is the board's goal";
        refusal
    }

    /// Explains that the board in `entry`, of the size `board`, cannot reach a goal of another size.
    #[cold]
    pub fn of_other_size(&self, entry: &Entry<'_>, board: Size, goal: &Spelled) -> Refusal {
        let (goal, is_goal_flat) = (goal.size(), goal.shape().is_none());
        let grid = self.spelling.grid(&entry.text);
        let differ = || format!("the board is {board} but the goal is {goal} (rows x columns)");
        let cause = missing_tile(&grid, self.spelling, Some(goal)).unwrap_or_else(differ);
        let advice = (is_goal_flat && board.cells() == goal.cells()).then_some(FLAT_LIST);
        Refusal::at(entry, None, &cause, advice)
    }

    fn advice(&self, entry: &Entry<'_>, grid: &ParsedGrid, wanted: Option<Size>) -> Option<String> {
        let (text, spelling) = (&*entry.text, self.spelling);
        let lacks_column = (entry.fault.as_ref()).is_some_and(|it| it.starts_with(NO_COLUMN));
        let for_layout = || match entry.origin {
            Origin::Argument => advice::for_argument(text.split(' ').next()?),
            Origin::Field(_) if lacks_column => advice::for_object(text, spelling).map(Into::into),
            Origin::Field(_) => None,
            _ if text.contains('\n') => None,
            _ => advice::for_columns(text, &self.splitter, spelling, self.has_goals),
        };
        if entry.fault.is_some() {
            return for_layout();
        } else if entry.board.is_some_and(|board| !board.has_size()) && self.given.is_none() {
            return Some(FLAT_LIST.into());
        } else if text.contains(UNDECODED) && !matches!(entry.origin, Origin::Argument) {
            return Some("bytes that do not decode need the file's --encoding".into());
        }
        (advice::for_program_output(text, spelling).map(Into::into))
            .or_else(|| advice::for_blank(text, grid, spelling, wanted))
            .or_else(|| entry.advice.map(Into::into))
            .or_else(for_layout)
            .or_else(|| advice::for_foreign_spelling(text, grid).map(Into::into))
    }
}

impl Refusal {
    /// Makes the refusal of `entry`. It points to the place of `error`, or else to the entry's first line.
    fn at(entry: &Entry<'_>, error: Option<Error>, cause: &str, advice: Option<&str>) -> Self {
        let line = error.map_or(1, |error| error.line());
        let input_line = entry.origin.line(line);
        let is_field = matches!(entry.origin, Origin::Field(_));
        let character = error.filter(|_| !is_field).map(|error| error.character());
        let place = match (input_line.or((line > 1).then_some(line as u64)), character) {
            (Some(line), Some(character)) => format!("line {line}, character {character}: "),
            (Some(line), None) => format!("line {line}: "),
            (None, Some(character)) => format!("character {character}: "),
            (None, None) => String::new(),
        };
        let advice = advice.map(|advice| format!("; {advice}"));
        Self {
            input: show_undecoded(&entry.text),
            line: input_line,
            error: format!("{place}{cause}{}", advice.unwrap_or_default()),
        }
    }
}

/// Returns the cause for a field that has no value at all.
fn missing_field(entry: &Entry<'_>) -> Option<String> {
    match (&entry.origin, entry.text.trim()) {
        (Origin::Field(_), "") | (_, "\"\"") => Some("the field is empty".into()),
        (Origin::Field(_), "null") => Some("the value is null".into()),
        _ => None,
    }
}

fn spreadsheet_error(entry: &Entry<'_>, spelling: &Spelling) -> Option<String> {
    let may_be_error = spelling.has_comments() && entry.fault.is_none();
    let cell = echo(failed_cell(&entry.text).filter(|_| may_be_error)?);
    let advice = match entry.origin {
        Origin::Line(_) | Origin::Lines(_) => "; if it is a comment, put a space after the #",
        Origin::Argument | Origin::Field(_) => "",
    };
    Some(cell + " reads as a spreadsheet's error value" + advice)
}

/// Returns the cause for a flat list or a grid that one more cell would make a board, of the `wanted`
/// size if there is one.
fn missing_tile(grid: &ParsedGrid, spelling: &Spelling, wanted: Option<Size>) -> Option<String> {
    let (tiles, cells) = (Outline::of(grid).tiles, grid.count + 1);
    let absent = Vec::from_iter((0..cells.min(127) as u8).filter(|tile| tiles >> tile & 1 == 0));
    match grid.punctuation.fault.map(|fault| fault.0) {
        None if grid.size.is_none() => {}
        Some(ParseBoardErrorKind::RaggedRows { expected, found }) if absent == [0] => {
            let is_one_short = found.abs_diff(expected) == 1 && cells % found.max(expected) == 0;
            let cause = "the blank is missing: a row is one cell short; write the blank as";
            return is_one_short.then(|| format!("{cause} {}", spelling.cell(0)));
        }
        _ => return None,
    }
    // A count that suits no size says enough by itself.
    let likely = Size::with_cells(cells - 1).and(Size::with_cells(cells));
    let size = wanted.or(likely.ok()).filter(|it| it.cells() == cells)?;
    let why = match absent[..] {
        [0] if spelling.is_from_zero() => "there is no blank".into(),
        [0] => "there is no blank (a spreadsheet drops a leading 0)".into(),
        [tile] => format!("tile {} is not there", spelling.number(tile)),
        _ => return None,
    };
    Some(format!("a cell is missing: {size} has {cells}, and {why}"))
}

/// Returns the cause for text whose numbering disagrees with `--blank`. Either it has a 0 as well as that
/// blank, or that blank takes one of the numbers, so that the tiles run on one too far.
fn misnumbered(text: &str, grid: &ParsedGrid, spelling: &Spelling) -> Option<String> {
    let blank = spelling.blank()?;
    let blanks = (grid.cells().iter()).filter(|it| it.value == CellValue::Number(0));
    let zeros = Vec::from_iter(blanks.map(|it| it.spelling(text).starts_with('0')));
    if matches!(zeros[..], [true, false] | [false, true]) && !spelling.is_from_zero() {
        return Some(format!(
            "there is a 0 beside the blank {blank:?}, but tiles are numbered from 1"
        ));
    }
    let gap = usize::from(blank.parse::<u8>().ok()?) + usize::from(spelling.is_from_zero());
    let is_too_far =
        (1..grid.count).contains(&gap) && grid.count <= 100 && grid.punctuation.fault.is_none();
    (is_too_far && Outline::of(grid).tiles | 1 << gap == (2 << grid.count) - 1).then(|| {
        let (first, last) = (spelling.number(1), spelling.number(grid.count as u8 - 1));
        format!("the tiles must be numbered {first} to {last}, with no gap left for the blank")
    })
}

/// Returns the library's message for `kind`, reworded where the user numbers the tiles from 0.
fn describe(kind: ParseBoardErrorKind, spelling: &Spelling) -> String {
    use ParseBoardErrorKind::{Board, EmptyCell, MissingBlank, UnexpectedCharacter};
    let place = |row: u8, column: u8| format!("in row {}, column {}", row + 1, column + 1);
    let blank = spelling.cell(0);
    match kind {
        UnexpectedCharacter(UNDECODED) => UnexpectedCharacter('\u{fffd}').to_string(),
        _ if !spelling.is_from_zero() => kind.to_string(),
        Board(BoardError::OutOfRange {
            tile,
            row,
            column,
            max,
        }) => format!(
            "tile {} is out of range {}: tiles are 0 to {}, and the blank is {blank}",
            tile - i32::from(tile > 0),
            place(row, column),
            spelling.number(max)
        ),
        Board(BoardError::Repeated { tile, row, column }) => {
            let what = if tile == 0 { "the blank" } else { "tile" };
            let (tile, place) = (spelling.cell(tile), place(row, column));
            format!("{what} {tile} appears twice, again {place}")
        }
        EmptyCell => format!("a cell or row is empty: write the blank as {blank}"),
        MissingBlank { found } => format!("found {found} cells, and no blank"),
        _ => kind.to_string(),
    }
}
