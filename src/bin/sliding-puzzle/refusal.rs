//! Works out why an entry is no board. None of this runs for a good one.

use sliding_puzzle_lut::{BoardText, ParseBoardErrorKind, TokenKind};

use crate::board::Board;
use crate::record::{Entry, Place};
use crate::size::Size;
use crate::spelling::Spelling;

pub struct Refusal {
    pub line: Option<u64>,
    /// Starts with the place.
    pub message: String,
}

impl Refusal {
    /// `given` is from `--size`, and `goal` is the size of the board's goal.
    #[cold]
    pub fn of(
        entry: &Entry<'_>,
        spelling: &Spelling,
        given: Option<Size>,
        goal: Option<Size>,
    ) -> Self {
        if let Some(fault) = entry.fault {
            return Self::because(entry, fault);
        }
        let advice = blank_advice(entry.text, spelling, given.or(goal));
        let advice = advice.as_deref().or(entry.advice);
        let entry = &Entry {
            advice: advice.or_else(|| foreign_spelling(entry.text, spelling)),
            ..*entry
        };
        let error = match spelling.parse(entry.text) {
            Ok(text) => {
                if let Some(cause) = missing_tile(entry.text, spelling, given.or(goal)) {
                    return Self::because(entry, &cause);
                }
                match size_to_check(&text, given).map(|size| text.to_tiles(size.shape())) {
                    Some(Err(error)) => error,
                    _ => return Self::because(entry, &unsupported(&text)),
                }
            }
            Err(error) => error,
        };
        Self::at(
            entry,
            error.line(),
            Some(error.character()),
            &error.kind().to_string(),
        )
    }

    #[cold]
    pub fn of_other_size(entry: &Entry<'_>, spelling: &Spelling, board: Size, goal: Size) -> Self {
        let cause = missing_tile(entry.text, spelling, Some(goal)).unwrap_or_else(|| {
            let advice = "; --size sets the size of a flat list";
            let advice = if board.cells() == goal.cells() {
                advice
            } else {
                ""
            };
            format!("the board is {board} but the goal is {goal} (rows x columns){advice}")
        });
        Self::because(entry, &cause)
    }

    pub fn because(entry: &Entry<'_>, cause: &str) -> Self {
        Self::at(entry, 1, None, cause)
    }

    /// `line` and `character` count within the text.
    fn at(entry: &Entry<'_>, line: usize, character: Option<usize>, cause: &str) -> Self {
        let (input_line, character) = match entry.place {
            Place::Argument => (None, character),
            Place::Lines(numbers) => (numbers.get(line - 1).or(numbers.last()).copied(), character),
            Place::Field(number) => (Some(number), None),
        };
        let place = match (input_line.or((line > 1).then_some(line as u64)), character) {
            (Some(line), Some(character)) => format!("line {line}, character {character}: "),
            (Some(line), None) => format!("line {line}: "),
            (None, Some(character)) => format!("character {character}: "),
            (None, None) => String::new(),
        };
        let advice = entry.advice.map(|advice| format!("; {advice}"));
        Self {
            line: input_line,
            message: format!("{place}{cause}{}", advice.unwrap_or_default()),
        }
    }
}

/// The size that a bad board was most likely meant to have.
fn size_to_check(text: &BoardText<'_>, given: Option<Size>) -> Option<Size> {
    if given.is_some() || text.size().is_some() {
        return given.or_else(|| Size::with_shape(text.size()?));
    }
    let lacks_only_the_blank = |size: &Size| {
        let cause = text.to_tiles(size.shape()).map_err(|error| error.kind());
        matches!(cause, Err(ParseBoardErrorKind::MissingBlank { .. }))
    };
    let cells = text.cell_count();
    Size::with_cells(cells).or_else(|| Size::with_cells(cells + 1).filter(lacks_only_the_blank))
}

fn unsupported(text: &BoardText<'_>) -> String {
    let cause = match text.size() {
        Some((rows, columns)) => format!("{rows}x{columns} is not supported"),
        None => format!("no board has {} cells in all", text.cell_count()),
    };
    format!("{cause}; {}", Size::list())
}

/// For a flat list that one more cell would make a board, of the wanted size if any.
fn missing_tile(text: &str, spelling: &Spelling, wanted: Option<Size>) -> Option<String> {
    let parsed = spelling
        .parse(text)
        .ok()
        .filter(|text| text.size().is_none())?;
    let cells = parsed.cell_count() + 1;
    // A count that suits no size says enough by itself.
    let likely = || Size::with_cells(cells - 1).and(Size::with_cells(cells));
    let size = wanted
        .or_else(likely)
        .filter(|size| size.cells() == cells)?;
    let is_there = |tile: &i64| {
        spelling
            .tokens(text)
            .any(|token| token.kind == TokenKind::Cell(*tile))
    };
    let absent: Vec<i64> = (0..cells as i64).filter(|tile| !is_there(tile)).collect();
    let cause = match absent[..] {
        [0] => "there is no blank (a spreadsheet drops a leading 0)".into(),
        [tile] => format!("tile {tile} is not there"),
        _ => return None,
    };
    Some(format!(
        "a cell is missing: {size} has {cells}, and {cause}"
    ))
}

/// Names the `--blank` with which the text would be a good board, if there is one.
fn blank_advice(text: &str, spelling: &Spelling, wanted: Option<Size>) -> Option<String> {
    let is_cure = |blank: &&str| {
        let text = BoardText::parse_with_blank(text, Some(blank)).ok();
        let board = text.and_then(|text| Board::of(&text));
        board.is_some_and(|board| wanted.is_none_or(|size| board.size().cells() == size.cells()))
    };
    let highest = spelling
        .parse(text)
        .map_or(i64::MAX, |text| text.cell_count() as i64 - 1);
    let suspects = spelling.tokens(text).filter(|token| match token.kind {
        TokenKind::Cell(number) => !(0..=highest).contains(&number),
        kind => kind == TokenKind::Word,
    });
    // A board has one blank, so only the first suspect can be it. In `1234-15`, that is two cells.
    let blank = suspects
        .map(|token| token.text)
        .take(1)
        .chain(["", "-1"])
        .find(is_cure)?;
    let is_printable = !blank.contains(|mark: char| mark.is_control() || mark == '\u{fffd}');
    is_printable.then(|| format!("if {blank:?} is the blank, say so with --blank='{blank}'"))
}

/// Spellings that people use and that are refused, because reading them would take a guess.
fn foreign_spelling(text: &str, spelling: &Spelling) -> Option<&'static str> {
    use TokenKind::{Bar, Cell, StandIn};
    let kinds: Vec<TokenKind> = spelling.tokens(text).map(|token| token.kind).collect();
    let letters = kinds.iter().filter(|&&kind| kind == StandIn);
    if text.trim_start_matches(['[', ' ']).starts_with("{'") {
        Some("this is a Python dict, and JSON needs double quotes")
    } else if let [Cell(_), Bar, Cell(_), Cell(_), ..] = kinds[..] {
        Some("a line of a box may not start with the number of its row")
    } else {
        let has_numbers = kinds.iter().any(|kind| matches!(kind, Cell(1..)));
        (letters.count() > 1 && !has_numbers).then_some("tiles must be numbers, not letters")
    }
}
