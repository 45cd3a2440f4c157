//! Classifies one line of plain text by itself, without looking at its neighbours.

use sliding_puzzle_lut::Size;
use sliding_puzzle_lut::lexing::{CellValue, Delimiter, ParsedGrid, Token, size_line};

use crate::input::lines::{
    Likeness, Outline, is_empty, is_missing, is_words, likeness, starts_with_word,
};
use crate::spelling::{Spelled, Spelling};

/// Rows and columns, of a size that may not be supported.
pub type Shape = (usize, usize);

/// A line without its comment. It may be several things at once: `1 2 3 0` is a board and a row, and
/// `a,b,c` is words and a row of hexadecimal tiles.
#[derive(Clone, Default)]
pub struct Line {
    pub number: u64,
    pub text: String,
    /// The line's cells, read as one row if it can be one.
    pub cells: Outline,
    pub is_empty: bool,
    pub is_board: bool,
    pub is_row: bool,
    pub is_words: bool,
    /// Whether it is words of which the first is a real one, unlike `a,b,c` or `P1`.
    pub starts_with_word: bool,
    /// Whether it starts with a name, such as `start:`, which only a board's first line can have.
    pub is_named: bool,
    /// The number of brackets that it opens, less the number that it closes.
    pub left_open: isize,
    /// The size that it would give as a size line.
    pub size: Option<Shape>,
    /// Whether that size is written like `2x3`, as opposed to `2 3` or `3`.
    pub has_times_sign: bool,
    /// The number of borders between the previous line and this one.
    pub borders_above: usize,
    /// Whether a line that is all comment stands between the previous line and this one.
    pub has_comment_above: bool,
    /// Whether a comment in this line or next to it would be a row if `#` were the blank.
    pub may_lack_hash: bool,
}

impl Line {
    /// Returns this line with its `number` and `text`, and with all that the text shows.
    pub fn with_text(mut self, number: u64, text: &str, spelling: &Spelling) -> Self {
        (self.number, self.text) = (number, text.into());
        self.is_empty = is_empty(text) && !is_missing(text);
        if self.is_empty {
            return self;
        }
        let grid = spelling.grid(text);
        let cells = text[grid.punctuation.label_end..].trim();
        self.is_board = Spelled::of(&grid).is_some();
        self.is_words = !self.is_board && is_words(text, &grid);
        self.is_named = grid.punctuation.label_end > 0;
        self.left_open = grid.punctuation.left_open;
        self.starts_with_word = self.is_words && starts_with_word(text);
        let row = as_row(text, &grid, self.is_board, self.is_words);
        (self.is_row, self.cells) = (row.is_some(), row.unwrap_or_else(|| Outline::of(&grid)));
        // An `x` is a times sign only between two numbers. In `2 x` and `x 2 3` it is the blank.
        let has_blank = cells.starts_with(['x', 'X']) || cells.ends_with(['x', 'X']);
        // Two numbers such as `11 2` are far more likely a row than a size that is too large.
        let is_likely = |it: &Shape| it.0 <= Size::MAX_SIDE || it.1 > 2;
        self.size = size_line(cells).filter(|it| is_likely(it) && !self.is_board && !has_blank);
        self.has_times_sign = self.size.is_some()
            && (cells.contains('×') || (grid.is_bare && cells.contains(['x', 'X'])));
        self
    }

    /// Returns whether the line is words with no board among them, not even one with a typo.
    pub fn is_title(&self) -> bool {
        self.is_words && likeness(&self.text) == Likeness::None
    }

    /// Returns whether this line has as many cells as `other`, and both or neither are bare.
    pub fn is_spelled_like(&self, other: &Self) -> bool {
        (self.cells.cells, self.cells.is_bare) == (other.cells.cells, other.cells.is_bare)
    }

    /// Returns whether the line leaves a bracket or a quote open.
    pub fn is_open(&self) -> bool {
        !self.is_words && self.left_open > 0 || self.has_lone_quote() && self.cells.tiles != 0
    }

    /// Returns whether the line has an odd number of `"`, and so opens or closes a quoted field.
    pub fn has_lone_quote(&self) -> bool {
        self.text.matches('"').count() % 2 == 1
    }
}

/// Returns the cells of `text` as one row of a grid, if it could be one. `grid` is the text, parsed
/// as a board.
fn as_row(text: &str, grid: &ParsedGrid, is_board: bool, is_words: bool) -> Option<Outline> {
    let (row, punctuation) = (Outline::of(grid), grid.punctuation);
    let cells = text[punctuation.label_end..].trim().trim_matches('/');
    let strongest = grid.cells().iter().skip(1).map(|cell| cell.delimiter).max();
    if cells.contains(['/', ':']) || punctuation.deepest >= 2 || punctuation.left_open > 0 {
        return None;
    } else if grid.is_bare && strongest > Some(Delimiter::Nothing) {
        return as_numbers(cells, is_board);
    }
    // `7 1, 4 6` parses as two rows. Unless they make a board, take it for one row with a stray comma.
    let shape = (grid.size).filter(|_| is_board || strongest > Some(Delimiter::Quote));
    let has_rows = strongest == Some(Delimiter::Bracket) || matches!(shape, Some((2.., 2..)));
    // A longer line that is no board may be a row of a grid that is too large, which gets one error.
    let is_narrow = row.may_be_row() || !(row.is_bare || is_board);
    // Two tiles with no space between them make four digits. A longer token is a column of its own.
    let limit = if row.cells > 2 { 10_000 } else { 1000 };
    let is_long = |cell: &Token| cell.value == CellValue::Word && cell.spelling(text).len() > 9;
    let has_columns = row.highest >= limit || grid.cells().iter().any(is_long);
    // `...` is three blanks, and no row.
    let has_tiles = (row.tiles | row.letter_tiles) > u128::from(row.cells > 2);
    // One cell may be a typo, but `Board 2` is no row.
    let is_prose = row.words > usize::from(!is_words || row.cells > 2);
    (is_narrow && has_tiles && !has_rows && !has_columns && !is_prose).then_some(row)
}

/// Returns the numbers in bare text such as `03 12`, if they could be a row of tiles. By itself that
/// text is two rows, but in a tall grid it is two cells.
fn as_numbers(text: &str, is_board: bool) -> Option<Outline> {
    let tokens = text.split(|it: char| it.is_whitespace() || ",;|│┃║[](){}\"".contains(it));
    let value = |token: &str| token.parse::<f32>().map(|it| CellValue::Number(it as i32));
    let tokens = tokens.filter(|token| !token.is_empty());
    let row = Outline::of_values(tokens.map(|token| value(token).unwrap_or_default()));
    let too_high = (row.tiles >> ((Size::MAX_SIDE + 1) * row.cells).min(127)).count_ones();
    let typos = u32::from(!is_board);
    (too_high <= typos && row.tiles != 0 && row.highest < 100).then_some(row)
}
