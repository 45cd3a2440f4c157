//! The one tokenizer of board text.

use super::cell::{Blank, Cell};
use super::names::label_length;
use super::pieces::{Pieces, Token, TokenKind, skip_space};
use super::punctuation::Gap;
use crate::puzzle::MAX_SIDE;

/// The cells, row breaks and other parts of a board's text, each with its position.
///
/// It refuses nothing, so it can also tell what a bad board or a single row consists of.
///
/// ```
/// use sliding_puzzle_lut::{TokenKind::*, Tokens};
///
/// let kinds = |text| Tokens::new(text, Some("#")).map(|token| token.kind).collect::<Vec<_>>();
/// assert_eq!(kinds("start: 12/3#"), [Label, Cell(1), Cell(2), RowBreak, Cell(3), Cell(0)]);
/// assert_eq!(kinds("[13, 14, oops]")[..4], [Open, Cell(13), Separator, Cell(14)]);
/// ```
#[derive(Clone, Debug)]
pub struct Tokens<'a> {
    label: Option<Token<'a>>,
    pieces: Pieces<'a>,
    is_bare: bool,
    /// What is left of a run whose characters are cells.
    run: &'a str,
    run_offset: usize,
}

impl<'a> Tokens<'a> {
    /// `blank` is one more way to spell the blank, as in
    /// [`BoardText::parse_with_blank`](crate::BoardText::parse_with_blank).
    #[must_use]
    pub fn new(text: &'a str, blank: Option<&'a str>) -> Self {
        let label = label(text);
        let start = label.map_or(0, |label| label.offset + label.text.len());
        Self {
            label,
            ..Self::starting_at(text, start, Blank::new(blank))
        }
    }

    /// Whether each character is a cell, as in `412/503`, and not each number.
    #[must_use]
    pub const fn is_bare(&self) -> bool {
        self.is_bare
    }

    pub(super) fn starting_at(text: &'a str, offset: usize, blank: Blank<'a>) -> Self {
        let pieces = Pieces {
            text,
            offset,
            blank,
        };
        Self {
            label: None,
            is_bare: is_bare(pieces.clone()),
            pieces,
            run: "",
            run_offset: offset,
        }
    }

    fn next_in_run(&mut self) -> Option<Token<'a>> {
        let character = self.run.chars().next()?;
        let (cell, length) = match self.pieces.blank.length_at(self.run) {
            Some(length) => (Some(Cell::Number(0)), length),
            None => (Cell::of_character(character), character.len_utf8()),
        };
        let (text, rest) = self.run.split_at(length);
        let (kind, offset) = (kind_of(cell), self.run_offset);
        (self.run, self.run_offset) = (rest, offset + length);
        Some(Token { kind, text, offset })
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    #[inline]
    fn next(&mut self) -> Option<Token<'a>> {
        if let Some(token) = self.label.take().or_else(|| self.next_in_run()) {
            return Some(token);
        }
        let (piece, blank) = (self.pieces.next()?, self.pieces.blank);
        if piece.kind != TokenKind::Word {
            return Some(piece);
        }
        if !self.is_bare || is_prose(piece.text, blank) {
            let kind = kind_of(Cell::of_word(piece.text, blank));
            return Some(Token { kind, ..piece });
        }
        // A table of floats has `412503.0`. As two cells, that ending would be two blanks.
        let whole = piece.text.strip_suffix(".0");
        self.run = whole.filter(|run| run.len() > 2).unwrap_or(piece.text);
        self.run_offset = piece.offset;
        self.next_in_run()
    }
}

impl core::iter::FusedIterator for Tokens<'_> {}

pub(super) fn label(text: &str) -> Option<Token<'_>> {
    let offset = skip_space(text, 0);
    let length = label_length(&text[offset..])?;
    Some(Token {
        kind: TokenKind::Label,
        text: &text[offset..offset + length],
        offset,
    })
}

const fn kind_of(cell: Option<Cell>) -> TokenKind {
    match cell {
        Some(Cell::Number(number)) => TokenKind::Cell(number),
        Some(Cell::StandIn) => TokenKind::StandIn,
        None => TokenKind::Word,
    }
}

/// One letter may be the blank, and hexadecimal digits may be tiles. More letters make a word.
fn is_prose(run: &str, blank: Blank<'_>) -> bool {
    let letters = blank.parts_around(run).flat_map(str::chars);
    let mut letters = letters.filter(|letter| letter.is_alphabetic());
    letters.clone().count() > 1
        && !letters.all(|letter| letter.is_ascii_hexdigit() || letter.eq_ignore_ascii_case(&'x'))
}

/// Whether each run is a row with a cell for each character. No board has more than five rows, so
/// this looks at six runs at the most.
fn is_bare(pieces: Pieces<'_>) -> bool {
    let blank = pieces.blank;
    let (mut runs, mut long_runs, mut lowest, mut highest) = (0, 0, i64::MAX, 0);
    let (mut gap, mut weakest, mut strongest) = (Gap::Space, Gap::Bracket, Gap::Space);
    for piece in pieces {
        let (cell, is_long) = match piece.kind {
            TokenKind::Cell(number) => (Some(Cell::Number(number)), false),
            TokenKind::Word => (
                Cell::of_word(piece.text, blank),
                piece.text.chars().nth(1).is_some() && !blank.is(piece.text),
            ),
            _ => {
                gap = gap.max(Gap::of(&piece));
                continue;
            }
        };
        if runs > 0 {
            (weakest, strongest) = (weakest.min(gap), strongest.max(gap));
        }
        (runs, long_runs, gap) = (runs + 1, long_runs + usize::from(is_long), Gap::Space);
        let number = match cell {
            Some(Cell::Number(number @ 0..)) => number,
            Some(Cell::StandIn) => 0,
            _ => i64::MAX,
        };
        (lowest, highest) = (lowest.min(number), highest.max(number));
        if runs > MAX_SIDE {
            return false;
        }
    }
    // Such numbers are one row of a board. As rows of digits they would have a digit twice.
    let is_one_row = runs > 1 && highest < (runs * MAX_SIDE) as i64
        || runs > 2 && lowest >= 10 && highest < (MAX_SIDE * MAX_SIDE) as i64;
    let has_cells_and_rows = weakest <= Gap::Quote && strongest > Gap::Quote;
    let are_all_long = long_runs == runs && !has_cells_and_rows;
    let has_only_rows = long_runs > 0 && weakest > Gap::Semicolon;
    !is_one_row && (are_all_long || has_only_rows)
}
