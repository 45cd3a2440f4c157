//! Checks what stands between the cells of a board: delimiters, brackets and quotes.

use core::ops::Range;

use super::error::{Fault, ParseBoardErrorKind as Kind};

/// A summary of what stands between and around the tokens of a text.
#[derive(Clone, Copy, Debug, Default)]
pub struct Punctuation {
    /// The byte after a leading name such as `board =` or `start:`, or 0 if there is none.
    pub label_end: usize,
    /// The byte at which the cells start.
    pub(super) start: usize,
    /// Whether the text has a `|`, or the side of a drawn box.
    pub has_bar: bool,
    /// How many places of each [`EmptyPlace`] kind the text has.
    pub(super) empty_places: [usize; 2],
    /// The number of opening brackets, less the number of closing ones.
    pub left_open: isize,
    /// The most brackets that were open at once.
    pub deepest: isize,
    /// The number of brackets around each cell, not counting the parentheses of a call.
    pub(super) depth: usize,
    /// The first error that was found.
    pub fault: Option<Fault>,
}

/// A place with no text in it, which may be a cell that holds the blank.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum EmptyPlace {
    /// Between two delimiters, as in `7 |   | 3`.
    Inside,
    /// At the start or the end of a row, as in `7 | 8 |`.
    AtEdge,
}

/// A kind of punctuation mark.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mark {
    /// The `vec!` or `array` before a bracket, or NumPy's `dtype=int8`.
    Name,
    Separator,
    RowBreak,
    /// The side of a box, which splits cells or rows.
    Bar,
    Open,
    Close,
    /// A quote, and an index for its kind, since it pairs up only with its own kind.
    Quote(u8),
}

#[inline]
pub(super) const fn mark_of(character: char) -> Option<Mark> {
    Some(match character {
        '\t' | ',' | ';' => Mark::Separator,
        '/' | ':' | '\n' | '\r' => Mark::RowBreak,
        '|' | '│' | '┃' | '║' => Mark::Bar,
        '[' | '(' | '{' | '<' => Mark::Open,
        ']' | ')' | '}' | '>' => Mark::Close,
        '"' => Mark::Quote(0),
        '\'' => Mark::Quote(1),
        '`' => Mark::Quote(2),
        '“' | '”' => Mark::Quote(3),
        '‘' | '’' => Mark::Quote(4),
        _ => return None,
    })
}

/// Returns whether `character` is white space or a byte-order mark.
#[inline]
pub(super) fn is_space(character: char) -> bool {
    character.is_whitespace() || character == '\u{feff}'
}

/// What separates two cells. The variants are in order of strength, weakest first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs)]
pub enum Delimiter {
    #[default]
    Nothing,
    Space,
    Tab,
    Comma,
    Quote,
    Semicolon,
    RowMark,
    LineEnd,
    Bracket,
}

/// The deepest that brackets may nest: one pair for the board, and one for each row.
const MAX_DEPTH: usize = 2;

/// An open bracket: its offset, its character, and whether it is the parenthesis of a call such as
/// `array(`, which adds nothing to the depth.
type Bracket = (usize, char, bool);

/// Follows the punctuation of a text, mark by mark, and keeps its first error.
#[derive(Default)]
pub(super) struct Checker {
    pub(super) punctuation: Punctuation,
    /// A stack of the `open_count` open brackets. The board and the row may each be inside a call.
    brackets: [Bracket; 2 * MAX_DEPTH],
    open_count: usize,
    depth: usize,
    open_quotes: [Option<(usize, char)>; 5],
    /// The depth of the first cell.
    cell_depth: Option<usize>,
    /// Where the last name ended.
    name_end: Option<usize>,
    // The remaining fields describe the text since the last cell.
    delimiter: Delimiter,
    opened: bool,
    mark: Option<char>,
    doubled_mark: Option<usize>,
}

impl Checker {
    fn innermost(&self) -> Option<Bracket> {
        self.brackets[..self.open_count].last().copied()
    }

    fn fail(&mut self, kind: Kind, offset: usize) {
        self.punctuation.fault.get_or_insert(Fault(kind, offset));
    }

    /// Takes in the next punctuation mark, which is at `bytes` in `text`.
    #[inline(always)]
    pub(super) fn add(&mut self, mark: Mark, text: &str, bytes: Range<usize>) {
        let (offset, spelled) = (bytes.start, &text[bytes.clone()]);
        let character = spelled.chars().next().unwrap_or_default();
        let delimiter = match (mark, character) {
            (Mark::Open, _) => {
                // In `array([1, 2])` the parentheses only pass on what is inside them.
                let is_call = character == '('
                    && self.name_end == Some(offset)
                    && text[bytes.end..].trim_start().starts_with(['[', '(', '{']);
                self.open(character, offset, is_call);
                Delimiter::Bracket
            }
            (Mark::Close, _) => {
                self.close(character, offset);
                Delimiter::Bracket
            }
            (Mark::Quote(kind), _) => {
                let open = &mut self.open_quotes[usize::from(kind)];
                *open = open.xor(Some((offset, character)));
                Delimiter::Quote
            }
            (Mark::Name, _) => {
                if spelled.contains('=') && !matches!(self.innermost(), Some((.., true))) {
                    self.fail(Kind::UnexpectedCharacter(character), offset);
                }
                self.name_end = Some(bytes.end);
                Delimiter::Space
            }
            // Within a row's own brackets, a line end only wraps.
            (_, '\n' | '\r') if self.depth == MAX_DEPTH => Delimiter::Space,
            (_, '\n' | '\r') => Delimiter::LineEnd,
            (_, '\t') => Delimiter::Tab,
            (_, ',') => Delimiter::Comma,
            (_, ';') => Delimiter::Semicolon,
            _ => Delimiter::RowMark,
        };
        self.punctuation.has_bar |= mark == Mark::Bar;
        let is_mark = matches!(
            delimiter,
            Delimiter::Comma | Delimiter::Semicolon | Delimiter::RowMark
        );
        if is_mark && self.mark.replace(character) == Some(character) {
            self.doubled_mark.get_or_insert(offset);
        }
        self.delimiter = self.delimiter.max(delimiter);
    }

    fn open(&mut self, character: char, offset: usize, is_call: bool) {
        self.punctuation.left_open += 1;
        self.punctuation.deepest = self.punctuation.deepest.max(self.punctuation.left_open);
        let has_room = is_call || self.depth < MAX_DEPTH;
        let Some(place) = self.brackets.get_mut(self.open_count).filter(|_| has_room) else {
            return self.fail(Kind::UnexpectedCharacter(character), offset);
        };
        *place = (offset, character, is_call);
        (self.open_count, self.opened) = (self.open_count + 1, true);
        self.depth += usize::from(!is_call);
    }

    fn close(&mut self, character: char, offset: usize) {
        const PAIRS: [(char, char); 4] = [('[', ']'), ('(', ')'), ('{', '}'), ('<', '>')];
        self.punctuation.left_open -= 1;
        let is_partner = |&(_, opening, _): &Bracket| PAIRS.contains(&(opening, character));
        let Some((.., is_call)) = self.innermost().filter(is_partner) else {
            return self.fail(Kind::Unmatched(character), offset);
        };
        if self.opened {
            self.fail(Kind::EmptyCell, offset);
        }
        self.open_count -= 1;
        self.depth -= usize::from(!is_call);
    }

    /// Returns the strongest delimiter since the last token, for the token at `token_offset`.
    #[inline(always)]
    pub(super) fn take_delimiter(&mut self, token_offset: usize) -> Delimiter {
        let delimiter = core::mem::take(&mut self.delimiter).max(Delimiter::Space);
        // Spreadsheets pad the ends of lines with separators; only one between cells hides a cell.
        let is_between_cells = self.cell_depth.is_some() && delimiter < Delimiter::LineEnd;
        if let Some(offset) = self.doubled_mark.take().filter(|_| is_between_cells) {
            self.fail(Kind::EmptyCell, offset);
        }
        if *self.cell_depth.get_or_insert(self.depth) != self.depth {
            self.fail(Kind::UnevenNesting, token_offset);
        }
        (self.opened, self.mark) = (false, None);
        delimiter
    }

    pub(super) fn finish(&mut self) -> Punctuation {
        let bracket = self.innermost().map(|(offset, mark, _)| (offset, mark));
        let quote = || self.open_quotes.into_iter().flatten().min();
        if let Some((offset, character)) = bracket.or_else(quote) {
            self.fail(Kind::Unmatched(character), offset);
        }
        self.punctuation.depth = self.cell_depth.unwrap_or(0);
        self.punctuation
    }
}
