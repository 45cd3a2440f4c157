//! Reads a sequence of moves, as people write them.

use core::iter::FusedIterator;

use super::cell_value::Numbering;
use super::punctuation::{Mark, is_space, mark_of};
use super::sequence_error::{ParseMovesError, ParseMovesErrorKind as Kind};
use crate::board::Step;
use crate::puzzle::{MAX_CELLS, Move};

/// What a move is named after. The same letters mean opposite things in the first two, so the
/// notation is never guessed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Notation {
    /// Where the blank goes, as a [`Move`] says.
    #[default]
    Blank,
    /// Where the tile goes.
    Tile,
    /// The number on the tile that slides.
    Number,
}

/// The [`Step`]s of a text, ready to be played or graded.
///
/// Directions are letters, words or arrows in either case, each with an optional count. Tiles are
/// numbers. Spaces, commas, brackets, quotes and the like may stand between them.
///
/// ```
/// use sliding_puzzle_lut::{Board, MoveText, Notation};
///
/// let board: Board = "1 2 3/0 4 5".parse()?;
/// for text in ["RR", "r r", "R2", "right, right", r#"["Right", "Right"]"#, "→→"] {
///     assert_eq!(board.play(MoveText::parse(text, Notation::Blank)?), Ok(Board::SOLVED));
/// }
/// assert_eq!(board.play(MoveText::parse("L L", Notation::Tile)?), Ok(Board::SOLVED));
/// assert_eq!(board.play(MoveText::parse("4 5", Notation::Number)?), Ok(Board::SOLVED));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct MoveText<'a> {
    rest: &'a str,
    notation: Notation,
    numbering: Numbering<'a>,
    /// The number of cells of the board, which every tile must be below.
    cells: u8,
    /// Whether the moves are letters or numbers, between which `->` and `→` only say "and then".
    is_spelled_out: bool,
    /// The last step, and how many more times it comes.
    repeat: (Step, u32),
}

/// A step, its count, and whether it is an arrow.
type Item = (Step, u32, bool);

impl<'a> MoveText<'a> {
    /// Checks the whole text, and returns an iterator over its steps. An empty text has none.
    ///
    /// # Errors
    ///
    /// Some part of the text is no move in this notation.
    pub fn parse(text: &'a str, notation: Notation) -> Result<Self, ParseMovesError> {
        Self::parse_numbered(text, notation, Numbering::default(), MAX_CELLS)
    }

    /// Parses moves for the command, whose tiles may be counted from 0, on a board of `cells` cells.
    #[doc(hidden)]
    pub fn parse_numbered(
        text: &'a str,
        notation: Notation,
        numbering: Numbering<'a>,
        cells: usize,
    ) -> Result<Self, ParseMovesError> {
        if notation == Notation::Number && is_numbered_list(text) {
            return Err(ParseMovesError::at(text, 0, Kind::NumberedList));
        }
        let start = Self {
            rest: text,
            notation,
            numbering,
            cells: cells.min(MAX_CELLS) as u8,
            is_spelled_out: notation == Notation::Number
                || text.contains(|letter| "UDLRudlr".contains(letter)),
            repeat: (Step::Tile(0), 0),
        };
        let (mut unchecked, mut has_arrows) = (start.clone(), None);
        loop {
            unchecked.skip_separators();
            let offset = text.len() - unchecked.rest.len();
            let kind = match unchecked.read_item() {
                None => return Ok(start),
                Some(Ok((.., is_arrow))) if *has_arrows.get_or_insert(is_arrow) == is_arrow => {
                    continue;
                }
                Some(Ok(_)) => Kind::ArrowsAndLetters,
                Some(Err(kind)) => kind,
            };
            return Err(ParseMovesError::at(text, offset, kind));
        }
    }

    #[inline]
    fn skip_separators(&mut self) {
        let mut follows_digit = self.repeat.0 != Step::Tile(0);
        loop {
            let mut characters = self.rest.chars();
            match characters.next() {
                Some('→') if self.is_spelled_out => {}
                Some('-') if self.is_spelled_out && characters.as_str().starts_with('>') => {
                    characters.next();
                }
                // A dash joins two numbers, but is a sign in front of one.
                Some('-')
                    if follows_digit || !characters.as_str().starts_with(char::is_numeric) => {}
                Some(mark) if is_separator(mark) => {}
                _ => return,
            }
            (self.rest, follows_digit) = (characters.as_str(), false);
        }
    }

    /// Reads the next step and its count. Returns `None` at the end of the text.
    #[inline]
    fn read_item(&mut self) -> Option<Result<Item, Kind>> {
        let first = self.rest.chars().next()?;
        let item = match (self.notation, direction(self.rest)) {
            (Notation::Number, None) if first.is_ascii_digit() => {
                let number = self.read_number()?.min(999);
                let tile = self.numbering.tile(number as i32);
                let exists = tile > 0 && tile < self.cells.into();
                (exists.then_some((Step::Tile(tile as u8), 1, false))).ok_or(Kind::NoSuchTile)
            }
            (Notation::Number, Some(_)) => Err(Kind::ExpectedNumber),
            (notation, Some((way, length, is_arrow))) => {
                self.rest = &self.rest[length..];
                match (self.read_number().unwrap_or(1), notation) {
                    (0, _) => Err(Kind::CountOfZero),
                    (count, Notation::Tile) => Ok((Step::Move(way.opposite()), count, is_arrow)),
                    (count, _) => Ok((Step::Move(way), count, is_arrow)),
                }
            }
            (_, None) if first.is_ascii_digit() => Err(Kind::ExpectedWay),
            (_, None) => Err(Kind::UnexpectedCharacter(first)),
        };
        self.repeat.0 = item.map_or(self.repeat.0, |(step, ..)| step);
        Some(item)
    }

    /// Reads a number, if one comes next. One that overflows becomes `u32::MAX`, which is just as
    /// impossible on any board.
    #[inline]
    fn read_number(&mut self) -> Option<u32> {
        let length = self.rest.bytes().take_while(u8::is_ascii_digit).count();
        let (digits, rest) = self.rest.split_at(length);
        self.rest = rest;
        (length > 0).then(|| digits.parse().unwrap_or(u32::MAX))
    }
}

/// Returns whether the text starts like `1. 7` or `1) 7`. Floats have a point after every number, as in
/// `1. 7.`, so then the next line must show a list too.
fn is_numbered_list(text: &str) -> bool {
    const MARKS: [char; 2] = ['.', ')'];
    fn after_number(text: &str, number: u8) -> Option<&str> {
        let text = text.trim_start_matches(|mark: char| !mark.is_ascii_digit());
        let rest = text.strip_prefix(char::from(b'0' + number))?;
        (rest.strip_prefix(MARKS)).filter(|rest| rest.trim_start().starts_with(char::is_numeric))
    }
    let has_bare_tile = |rest: &str| {
        let after_tile = rest.trim_start().trim_start_matches(char::is_numeric);
        rest.starts_with(char::is_whitespace) && !after_tile.starts_with(MARKS)
    };
    (0..=1).any(|first| {
        let lines = text.lines().filter(|line| line.contains(char::is_numeric));
        let items = (lines.zip(first..first + 2)).filter_map(|(line, nth)| after_number(line, nth));
        after_number(text, first).is_some_and(has_bare_tile) || items.count() == 2
    })
}

#[inline]
fn is_separator(mark: char) -> bool {
    let is_bracket = matches!(mark, '[' | ']' | '(' | ')' | '{' | '}');
    // U+FE0F is the variation selector that turns an arrow into an emoji.
    let is_stop = matches!(mark, ',' | ';' | '.' | '/' | '|' | '\u{fe0f}');
    is_stop || is_bracket || is_space(mark) || matches!(mark_of(mark), Some(Mark::Quote(_)))
}

/// Returns the direction that `text` starts with, its length, and whether it is an arrow.
#[inline]
fn direction(text: &str) -> Option<(Move, usize, bool)> {
    let first = text.chars().next()?;
    let direction = match first {
        'U' | 'u' | '↑' | '⬆' | '⇧' | '▲' | '^' => Move::Up,
        'D' | 'd' | '↓' | '⬇' | '⇩' | '▼' | 'v' | 'V' => Move::Down,
        'L' | 'l' | '←' | '⬅' | '⇦' | '◀' | '<' => Move::Left,
        'R' | 'r' | '→' | '➡' | '⇨' | '▶' | '>' => Move::Right,
        _ => return None,
    };
    let word = direction.word();
    let is_word = (text.get(..word.len())).is_some_and(|start| start.eq_ignore_ascii_case(word));
    let is_arrow = !direction.letter().starts_with(first.to_ascii_uppercase());
    let length = if is_word {
        word.len()
    } else {
        first.len_utf8()
    };
    Some((direction, length, is_arrow))
}

impl Iterator for MoveText<'_> {
    type Item = Step;

    #[inline]
    fn next(&mut self) -> Option<Step> {
        if self.repeat.1 == 0 {
            self.skip_separators();
            (_, self.repeat.1, _) = self.read_item()?.ok()?;
        }
        self.repeat.1 -= 1;
        Some(self.repeat.0)
    }
}

impl FusedIterator for MoveText<'_> {}
