//! What one line of plain text looks like by itself.

use sliding_puzzle_lut::{BoardText, ParseBoardError, ParseBoardErrorKind};

use crate::board::Board;
use crate::input::text_line::{Brackets, TextLine, is_bar, is_empty, is_rule, is_title};

/// The longest row of any size.
pub const MAX_COLUMNS: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Empty,
    /// A border, a horizontal rule or a fence.
    Rule,
    /// A label, or a bad board.
    Words,
    /// Few enough cells for a row. It may also be a size, a count or a flat 2x2 board.
    Row,
    /// The start of a board whose brackets close in a later line.
    Open,
    /// A board, good or bad, that needs no more lines.
    Whole,
}

pub struct Line {
    pub number: u64,
    pub text: String,
    pub kind: Kind,
    pub board: Option<Board>,
    pub cells: Cells,
}

/// What is known of a line's cells, even if some cannot be read.
#[derive(Clone, Copy, Default)]
pub struct Cells {
    pub count: usize,
    /// How many are too high for a 2x2 board.
    high: usize,
    /// Bit `n` is set if `n` is among them. The 15-puzzle has no higher number.
    numbers: u16,
}

impl Cells {
    fn new(count: usize, numbers: impl Iterator<Item = i64>) -> Self {
        numbers.fold(
            Self {
                count,
                ..Self::default()
            },
            |cells, number| Self {
                high: cells.high + usize::from(number > 3),
                numbers: cells.numbers
                    | if (0..16).contains(&number) {
                        1 << number
                    } else {
                        0
                    },
                ..cells
            },
        )
    }

    fn of(text: &BoardText<'_>) -> Self {
        Self::new(text.cell_count(), text.numbers().iter().copied())
    }

    /// For a line that the library refuses: a word of digits may be a cell a character.
    fn estimate(text: &str) -> Self {
        let words = text.split(|character: char| {
            character.is_whitespace() || is_bar(character) || ",;\"'[](){}".contains(character)
        });
        let words = words.filter(|word| !word.is_empty());
        let are_short = words.clone().count() > 1 && words.clone().all(|word| word.len() <= 2);
        let is_one_cell = |word: &str| {
            word.contains('.') || !word.contains(|character: char| character.is_ascii_digit())
        };
        let count = words.map(|word| {
            if are_short || (is_one_cell(word) && !word.contains('/')) {
                1
            } else {
                word.chars().count()
            }
        });
        Self::new(
            count.sum(),
            text.chars()
                .filter_map(|character| character.to_digit(10))
                .map(i64::from),
        )
    }

    /// Whether these have a tile that only a board of more than so many cells has.
    pub fn go_beyond(self, cells: usize) -> bool {
        self.numbers >> cells != 0
    }

    pub fn has_numbers(self) -> bool {
        self.numbers != 0
    }

    pub fn are_among(self, others: impl Iterator<Item = Self>) -> bool {
        others.fold(self.numbers, |missing, other| missing & !other.numbers) == 0
    }

    /// A 2x4 board has four high tiles. With hardly any, two lines are flat boards and not its rows.
    pub fn are_two_flat_boards(self, next: Self) -> bool {
        self.count >= MAX_COLUMNS && next.count >= MAX_COLUMNS && self.high + next.high < 3
    }
}

/// The same question for two texts.
pub fn are_two_flat_boards(first: &str, second: &str) -> bool {
    let cells = |text| {
        BoardText::parse(text).map_or_else(|_| Cells::estimate(text), |text| Cells::of(&text))
    };
    cells(first).are_two_flat_boards(cells(second))
}

impl Line {
    /// `None` for a line that neither is part of a grid nor ends one.
    pub fn new(
        TextLine {
            number,
            text,
            had_comment,
        }: TextLine,
    ) -> Option<Self> {
        let parsed = BoardText::parse(&text);
        let board = parsed.as_ref().ok().and_then(Board::of);
        let mut cells = parsed
            .as_ref()
            .map_or_else(|_| Cells::estimate(without_name(&text)), Cells::of);
        let is_spacer = || {
            text.contains(is_bar)
                && text
                    .chars()
                    .all(|character| is_bar(character) || character.is_whitespace())
        };
        let kind = match board {
            Some(board) if board.shape().is_some() || cells.count > MAX_COLUMNS => Kind::Whole,
            Some(_) => Kind::Row,
            None if is_empty(&text) => (!had_comment).then_some(Kind::Empty)?,
            None if is_spacer() => return None,
            None => match two_digit_row(&text) {
                Some(row) => {
                    cells = row;
                    Kind::Row
                }
                None => kind_of_bad_line(&text, &parsed, cells),
            },
        };
        Some(Self {
            number,
            text,
            kind,
            board,
            cells,
        })
    }

    /// Whether this line and the one `below` could be rows of one grid.
    pub fn is_spelled_like(&self, below: &Self) -> bool {
        let is_as_wide = below.kind == Kind::Row && below.cells.count == self.cells.count;
        is_as_wide && (below.is_bare() || !self.is_written_as_size())
    }

    /// Whether the cells stand side by side with nothing between them.
    pub fn is_bare(&self) -> bool {
        without_name(&self.text)
            .trim_matches([',', ';', '"', '\''])
            .chars()
            .count()
            == self.cells.count
    }

    /// The size that this line gives, if it is a size line.
    pub fn size(&self) -> Option<(usize, usize)> {
        let may_be_size = self.board.is_none() && self.cells.count <= MAX_COLUMNS;
        may_be_size.then(|| BoardText::size_line(without_name(&self.text)))?
    }

    /// Such as `2x3`, as opposed to `2 3` and `3`.
    pub fn is_written_as_size(&self) -> bool {
        let has_times_sign = without_name(&self.text).contains(['x', 'X'])
            && self.is_bare()
            && self.cells.count == 3;
        (has_times_sign || self.text.contains('×')) && self.size().is_some()
    }
}

fn without_name(text: &str) -> &str {
    let is_named = text.trim_start().starts_with(char::is_alphabetic);
    text.split_once('=')
        .filter(|_| is_named)
        .map_or(text, |(_, value)| value)
        .trim()
}

fn kind_of_bad_line(
    text: &str,
    parsed: &Result<BoardText<'_>, ParseBoardError>,
    cells: Cells,
) -> Kind {
    let cause = parsed.as_ref().err().map(ParseBoardError::kind);
    let is_name = cause == Some(ParseBoardErrorKind::Empty) && text.trim_end().ends_with('=');
    if is_rule(text) {
        return Kind::Rule;
    }
    if is_name || is_title(text) {
        return Kind::Words;
    }
    let brackets = Brackets::of(text);
    if brackets.left_open > 0 {
        return Kind::Open;
    }
    let may_be_row = match parsed {
        // A long number is a board in a column of its own.
        Ok(text) => {
            !matches!(text.size(), Some((2.., 2..)))
                && text.numbers().iter().all(|&number| number < 1000)
        }
        Err(_) => {
            cells.has_numbers()
                && brackets.deepest < 2
                && !matches!(cause, Some(ParseBoardErrorKind::RaggedRows { .. }))
        }
    };
    if may_be_row && cells.count <= MAX_COLUMNS {
        Kind::Row
    } else {
        Kind::Whole
    }
}

/// A row of a 15-puzzle such as `10 11 12 13`, which alone would be read as rows of two digits.
fn two_digit_row(text: &str) -> Option<Cells> {
    let numbers = text
        .split([' ', '\t', ',', ';'])
        .filter(|word| !word.is_empty());
    let numbers = numbers.map(|word| word.parse().ok().filter(|number| (10..16).contains(number)));
    let numbers: Vec<i64> = numbers.collect::<Option<_>>()?;
    (3..=MAX_COLUMNS)
        .contains(&numbers.len())
        .then(|| Cells::new(numbers.len(), numbers.into_iter()))
}
