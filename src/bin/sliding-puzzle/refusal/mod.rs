//! Works out why an entry is no board. None of this runs for a good one.

mod advice;

use std::cell::RefCell;

use sliding_puzzle_lut::{BoardError, BoardText, ParseBoardErrorKind, Size, TokenKind};

use crate::input::{Splitter, failed_cell};
use crate::record::{Entry, Place, UNDECODED, echo, show_undecoded};
use crate::spelling::{Spelled, Spelling};

#[derive(serde::Serialize)]
pub struct Refusal {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<u64>,
    pub input: String,
    /// Starts with the place.
    pub error: String,
}

pub struct Diagnosis<'a> {
    spelling: &'a Spelling,
    /// From `--size`.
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

    /// `other` is the size of the board's goal, or of the goal's board.
    #[cold]
    pub fn of(&self, entry: &Entry<'_>, other: Option<Size>) -> Refusal {
        let text = &*show_undecoded(&entry.text);
        let (spelling, wanted) = (self.spelling, self.given.or(other));
        if let Some(cause) = spreadsheet_error(entry, spelling) {
            return Refusal::at(entry, 1, None, &cause, None);
        }
        let advice = self.advice(entry, wanted);
        let because = |cause: &str| Refusal::at(entry, 1, None, cause, advice.as_deref());
        if let Some(cause) = (entry.fault.as_deref().map(String::from))
            .or_else(|| missing_tile(text, spelling, wanted))
            .or_else(|| numbered_from_zero(text, spelling))
            .or_else(|| gap_for_blank(text, spelling))
        {
            return because(&cause);
        }
        let read = |text: BoardText<'_>| text.to_any_board(self.given);
        let Err(error) = spelling.parse(text).and_then(read) else {
            return because("this is no board");
        };
        let (character, cause) = (Some(error.character()), describe(error.kind(), spelling));
        Refusal::at(entry, error.line(), character, &cause, advice.as_deref())
    }

    #[cold]
    pub fn of_other_size(&self, entry: &Entry<'_>, board: Size, goal: &Spelled) -> Refusal {
        let (goal, is_goal_flat) = (goal.size(), goal.shape().is_none());
        let cause = missing_tile(&entry.text, self.spelling, Some(goal)).unwrap_or_else(|| {
            format!("the board is {board} but the goal is {goal} (rows x columns)")
        });
        let advice = (is_goal_flat && board.cells() == goal.cells())
            .then_some("--size sets the size of a flat list");
        Refusal::at(entry, 1, None, &cause, advice)
    }

    fn advice(&self, entry: &Entry<'_>, wanted: Option<Size>) -> Option<String> {
        let (text, spelling) = (&*entry.text, self.spelling);
        let for_layout = || match entry.place {
            Place::Argument => advice::for_argument(text.split(' ').next()?),
            Place::Line(_) => advice::for_columns(
                text,
                &mut self.splitter.borrow_mut(),
                spelling,
                self.has_goals,
            ),
            Place::Lines(_) if wanted.or(entry.declared_size).is_none() => {
                advice::for_grids(text, spelling)
            }
            _ => None,
        };
        if entry.fault.is_some() {
            return for_layout();
        }
        if entry.board.is_some_and(|board| !board.has_size()) && self.given.is_none() {
            return Some("--size sets the size of a flat list".into());
        }
        if text.contains(UNDECODED) && !matches!(entry.place, Place::Argument) {
            return Some("bytes that do not decode need the file's --encoding".into());
        }
        advice::for_blank(text, spelling, wanted)
            .or_else(|| entry.advice.map(Into::into))
            .or_else(for_layout)
            .or_else(|| advice::for_foreign_spelling(text, spelling).map(Into::into))
    }
}

impl Refusal {
    /// `line` and `character` count within the text.
    fn at(
        entry: &Entry<'_>,
        line: usize,
        character: Option<usize>,
        cause: &str,
        advice: Option<&str>,
    ) -> Self {
        let input_line = entry.place.line(line);
        let character = character.filter(|_| !matches!(entry.place, Place::Field(_)));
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

fn spreadsheet_error(entry: &Entry<'_>, spelling: &Spelling) -> Option<String> {
    let cell =
        failed_cell(&entry.text).filter(|_| spelling.has_comments() && entry.fault.is_none())?;
    let other_reading = match entry.place {
        Place::Line(_) | Place::Lines(_) => "; if it is a comment, put a space after the #",
        Place::Argument | Place::Field(_) => "",
    };
    Some(format!(
        "{} reads as a spreadsheet's error value{other_reading}",
        echo(cell)
    ))
}

/// For a flat list or a short row that one more cell would make a board, of the wanted size if any.
fn missing_tile(text: &str, spelling: &Spelling, wanted: Option<Size>) -> Option<String> {
    let kinds: Vec<TokenKind> = spelling.tokens(text).map(|token| token.kind).collect();
    let absent = |cells: usize| -> Vec<i64> {
        let is_absent = |&tile: &i64| !kinds.contains(&TokenKind::Cell(tile));
        (0..cells as i64).filter(is_absent).collect()
    };
    let is_cell = |kind: &&TokenKind| matches!(kind, TokenKind::Cell(_) | TokenKind::StandIn);
    let cells = kinds.iter().filter(is_cell).count() + 1;
    let short_row = || {
        let blank = spelling.cell(0);
        format!("the blank is missing: a row is one cell short; write the blank as {blank}")
    };
    let starts_with_size_line = (text.trim().split_once('\n'))
        .is_some_and(|(first, _)| BoardText::size_line(first).is_some());
    match spelling.parse(text).map_err(|error| error.kind()) {
        Ok(list) if list.size().is_none() && list.cell_count() + 1 == cells => {}
        Err(ParseBoardErrorKind::RaggedRows { expected, found })
            if found.abs_diff(expected) == 1
                && cells % found.max(expected) == 0
                && absent(cells) == [0] =>
        {
            return Some(short_row());
        }
        // A short first row, such as `3 2`, passes for a size line.
        Ok(_) | Err(ParseBoardErrorKind::SizeLineMismatch { .. })
            if starts_with_size_line && Size::with_cells(cells).is_ok() && absent(cells) == [0] =>
        {
            return Some(short_row());
        }
        _ => return None,
    }
    // A count that suits no size says enough by itself.
    let likely = Size::with_cells(cells - 1).and(Size::with_cells(cells));
    let size = wanted.or(likely.ok()).filter(|it| it.cells() == cells)?;
    let cause = match absent(cells)[..] {
        [0] if spelling.is_from_zero() => "there is no blank".into(),
        [0] => "there is no blank (a spreadsheet drops a leading 0)".into(),
        [tile] => format!("tile {} is not there", spelling.number(tile as u8)),
        _ => return None,
    };
    Some(format!(
        "a cell is missing: {size} has {cells}, and {cause}"
    ))
}

/// For a text that has a 0 as well as the blank that `--blank` names.
fn numbered_from_zero(text: &str, spelling: &Spelling) -> Option<String> {
    let blank = spelling.blank().filter(|_| !spelling.is_from_zero())?;
    let blanks = spelling
        .tokens(text)
        .filter(|token| token.kind == TokenKind::Cell(0));
    let (zeros, others): (Vec<_>, Vec<_>) = blanks.partition(|token| token.text.starts_with('0'));
    (zeros.len() == 1 && others.len() == 1)
        .then(|| format!("there is a 0 beside the blank {blank:?}, but tiles are numbered from 1"))
}

/// For a text in which `--blank` takes one of the numbers, so that the tiles run on one too far.
fn gap_for_blank(text: &str, spelling: &Spelling) -> Option<String> {
    let (blank, cells) = (spelling.blank()?, spelling.parse(text).ok()?.cell_count());
    let gap = i64::from(blank.parse::<u8>().ok()?) + i64::from(spelling.is_from_zero());
    let is_there = |tile| {
        spelling
            .tokens(text)
            .any(|token| token.kind == TokenKind::Cell(tile))
    };
    let last = u8::try_from(cells)
        .ok()?
        .checked_sub(1)
        .filter(|&last| (1..=last.into()).contains(&gap))?;
    (0..=cells as i64)
        .all(|tile| tile == gap || is_there(tile))
        .then(|| {
            let (first, last) = (spelling.number(1), spelling.number(last));
            format!("the tiles must be numbered {first} to {last}, with no gap left for the blank")
        })
}

/// The library's words, unless they would name a tile or the blank as the user does not.
fn describe(kind: ParseBoardErrorKind, spelling: &Spelling) -> String {
    use ParseBoardErrorKind::{Board, EmptyCell, MissingBlank};
    let place = |row: u8, column: u8| format!("in row {}, column {}", row + 1, column + 1);
    let blank = spelling.cell(0);
    match kind {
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
            format!(
                "{what} {} appears twice, again {}",
                spelling.cell(tile),
                place(row, column)
            )
        }
        EmptyCell => format!("a cell or row is empty: write the blank as {blank}"),
        MissingBlank { found } => format!("found {found} cells, and no blank"),
        _ => kind.to_string(),
    }
}
