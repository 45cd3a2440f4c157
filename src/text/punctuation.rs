//! Checks what stands between the cells of a board: separators, brackets and quotes.

use super::error::{Fault, ParseBoardErrorKind as Kind};
use super::pieces::{Token, TokenKind};

/// The strongest separator between two cells, weakest first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Gap {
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

impl Gap {
    #[inline]
    pub(super) fn of(token: &Token<'_>) -> Self {
        match (token.kind, token.text.as_bytes()) {
            (TokenKind::Separator, b"\t") => Self::Tab,
            (TokenKind::Separator, b",") => Self::Comma,
            (TokenKind::Separator, _) => Self::Semicolon,
            (TokenKind::Quote, _) => Self::Quote,
            (TokenKind::RowBreak, b"\n" | b"\r") => Self::LineEnd,
            (TokenKind::RowBreak | TokenKind::Bar, _) => Self::RowMark,
            (TokenKind::Open | TokenKind::Close, _) => Self::Bracket,
            _ => Self::Space,
        }
    }
}

/// Quotes pair up only with their own kind.
const fn kind_of_quote(character: char) -> usize {
    match character {
        '"' => 0,
        '\'' => 1,
        '`' => 2,
        '“' | '”' => 3,
        _ => 4,
    }
}

/// One bracket for the board and one for a row.
const MAX_DEPTH: usize = 2;

#[derive(Clone, Copy, Default)]
struct Bracket {
    character: char,
    offset: usize,
    /// A call's parenthesis adds nothing to the depth.
    is_call: bool,
}

#[derive(Default)]
pub(super) struct Punctuation {
    /// The first `open_count` are open. The board and the row may each be inside a call.
    brackets: [Bracket; 2 * MAX_DEPTH],
    open_count: usize,
    depth: usize,
    open_quotes: [Option<(usize, char)>; 5],
    /// The depth of the first cell.
    cell_depth: Option<usize>,
    /// Where the last name ended.
    name_end: Option<usize>,
    // The rest describes the text since the last cell.
    gap: Gap,
    opened: bool,
    mark: Option<char>,
    doubled_mark: Option<usize>,
}

impl Punctuation {
    /// How many brackets are around the cells.
    pub(super) fn cell_depth(&self) -> usize {
        self.cell_depth.unwrap_or(0)
    }

    fn innermost(&self) -> Option<Bracket> {
        self.brackets[..self.open_count].last().copied()
    }

    /// Takes a token of `text` that is no cell.
    #[inline(always)]
    pub(super) fn add(&mut self, token: &Token<'_>, text: &str) -> Result<(), Fault> {
        let (character, offset, mut gap) = (token.character(), token.offset, Gap::of(token));
        match token.kind {
            TokenKind::Open => {
                // In `array([1, 2])` the parentheses only pass on what is inside them.
                let is_call = character == '('
                    && self.name_end == Some(offset)
                    && text[offset + 1..].trim_start().starts_with(['[', '(', '{']);
                self.open(character, offset, is_call)?;
            }
            TokenKind::Close => self.close(character, offset)?,
            TokenKind::Quote => {
                let open = &mut self.open_quotes[kind_of_quote(character)];
                *open = open.xor(Some((offset, character)));
            }
            TokenKind::Name => {
                let is_in_call = self.innermost().is_some_and(|bracket| bracket.is_call);
                if token.text.contains('=') && !is_in_call {
                    return Err(Fault(Kind::UnexpectedCharacter(character), offset));
                }
                self.name_end = Some(offset + token.text.len());
            }
            // Within a row's own brackets, a line end only wraps.
            _ if gap == Gap::LineEnd && self.depth == MAX_DEPTH => gap = Gap::Space,
            _ => {}
        }
        let is_mark = matches!(gap, Gap::Comma | Gap::Semicolon | Gap::RowMark);
        if is_mark && self.mark.replace(character) == Some(character) {
            self.doubled_mark.get_or_insert(offset);
        }
        self.gap = self.gap.max(gap);
        Ok(())
    }

    fn open(&mut self, character: char, offset: usize, is_call: bool) -> Result<(), Fault> {
        let has_room = is_call || self.depth < MAX_DEPTH;
        let place = self.brackets.get_mut(self.open_count).filter(|_| has_room);
        *place.ok_or(Fault(Kind::UnexpectedCharacter(character), offset))? = Bracket {
            character,
            offset,
            is_call,
        };
        self.open_count += 1;
        self.depth += usize::from(!is_call);
        self.opened = true;
        Ok(())
    }

    fn close(&mut self, character: char, offset: usize) -> Result<(), Fault> {
        let is_partner = |open: &Bracket| {
            matches!(
                (open.character, character),
                ('[', ']') | ('(', ')') | ('{', '}') | ('<', '>')
            )
        };
        let open = self.innermost().filter(is_partner);
        let open = open.ok_or(Fault(Kind::Unmatched(character), offset))?;
        if self.opened {
            return Err(Fault(Kind::EmptyCell, offset));
        }
        self.open_count -= 1;
        self.depth -= usize::from(!open.is_call);
        Ok(())
    }

    #[inline(always)]
    pub(super) fn end_gap(&mut self, cell_offset: usize) -> Result<Gap, Fault> {
        let gap = core::mem::take(&mut self.gap);
        // Spreadsheets pad the ends of lines with separators; only one between cells hides a cell.
        let is_between_cells = self.cell_depth.is_some() && gap < Gap::LineEnd;
        if let Some(offset) = self.doubled_mark.take().filter(|_| is_between_cells) {
            return Err(Fault(Kind::EmptyCell, offset));
        }
        if *self.cell_depth.get_or_insert(self.depth) != self.depth {
            return Err(Fault(Kind::UnevenNesting, cell_offset));
        }
        (self.opened, self.mark) = (false, None);
        Ok(gap)
    }

    pub(super) fn finish(&self) -> Result<(), Fault> {
        let bracket = self.innermost().map(|open| (open.offset, open.character));
        match bracket.or_else(|| self.open_quotes.iter().flatten().min().copied()) {
            Some((offset, character)) => Err(Fault(Kind::Unmatched(character), offset)),
            None => Ok(()),
        }
    }
}
