//! Splits board text into words, each with the separator before it.

use super::error::{Fault, ParseBoardErrorKind as Kind};

/// The strongest separator between two words, weakest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Gap {
    Space,
    Comma,
    Quote,
    Semicolon,
    RowMark,
    LineEnd,
    Bracket,
}

/// A run of digits and blank signs: one number, or one cell a character.
#[derive(Clone, Copy)]
pub(super) struct Word<'a> {
    pub(super) text: &'a str,
    pub(super) offset: usize,
    pub(super) gap: Gap,
    /// How many brackets are around it.
    pub(super) depth: usize,
}

pub(super) const fn is_blank_sign(byte: u8) -> bool {
    matches!(byte, b'_' | b'x' | b'X' | b'-' | b'.')
}

/// White space, or a byte-order mark.
pub(super) fn is_space(character: char) -> bool {
    character.is_whitespace() || character == '\u{feff}'
}

const fn is_in_word(byte: u8) -> bool {
    byte.is_ascii_digit() || is_blank_sign(byte)
}

/// Calls `visit` on each word from byte `start` on, and checks the punctuation between them.
#[inline]
pub(super) fn for_each<'a>(
    text: &'a str,
    start: usize,
    mut visit: impl FnMut(Word<'a>) -> Result<(), Fault>,
) -> Result<(), Fault> {
    let mut punctuation = Punctuation::default();
    let mut offset = start;
    let mut characters = text[start..].chars();
    while let Some(character) = characters.next() {
        if character.is_ascii() && is_in_word(character as u8) {
            let rest = characters.as_str();
            let length = 1 + rest.bytes().take_while(|&byte| is_in_word(byte)).count();
            let (gap, depth) = (punctuation.end_gap(offset)?, punctuation.depth);
            visit(Word {
                text: &text[offset..offset + length],
                offset,
                gap,
                depth,
            })?;
            characters = rest[length - 1..].chars();
            offset += length;
        } else {
            punctuation.add(character, offset)?;
            offset += character.len_utf8();
        }
    }
    punctuation.finish()
}

#[derive(Default)]
struct Punctuation {
    /// The open brackets and their offsets: one for the board and one for a row at most.
    brackets: [(char, usize); 2],
    depth: usize,
    quote: Option<(char, usize)>,
    /// The depth of the first word.
    word_depth: Option<usize>,
    // The rest describes the text since the last word.
    gap: Option<Gap>,
    opened: bool,
    mark: Option<char>,
    doubled_mark: Option<usize>,
}

impl Punctuation {
    #[inline(always)]
    fn add(&mut self, character: char, offset: usize) -> Result<(), Fault> {
        let gap = match character {
            ' ' => Gap::Space,
            ',' => Gap::Comma,
            ';' => Gap::Semicolon,
            '/' | '|' | ':' => Gap::RowMark,
            // Within a row's own brackets, a line end only wraps.
            '\n' | '\r' if self.depth < 2 => Gap::LineEnd,
            '"' | '\'' | '`' | '“' | '”' | '‘' | '’' => {
                self.quote = self.quote.xor(Some((character, offset)));
                Gap::Quote
            }
            '[' | '(' | '{' | '<' if self.depth < 2 => {
                self.brackets[self.depth] = (character, offset);
                (self.depth, self.opened) = (self.depth + 1, true);
                Gap::Bracket
            }
            ']' | ')' | '}' | '>' => {
                self.close(character, offset)?;
                Gap::Bracket
            }
            _ if is_space(character) => Gap::Space,
            _ => return Err(Fault(Kind::UnexpectedCharacter(character), offset)),
        };
        let is_mark = matches!(gap, Gap::Comma | Gap::Semicolon | Gap::RowMark);
        if is_mark && self.mark.replace(character) == Some(character) {
            self.doubled_mark.get_or_insert(offset);
        }
        self.gap = self.gap.max(Some(gap));
        Ok(())
    }

    fn close(&mut self, bracket: char, offset: usize) -> Result<(), Fault> {
        let pair = self.brackets[..self.depth]
            .last()
            .map(|&(open, _)| (open, bracket));
        if !matches!(
            pair,
            Some(('[', ']') | ('(', ')') | ('{', '}') | ('<', '>'))
        ) {
            return Err(Fault(Kind::Unmatched(bracket), offset));
        }
        if self.opened {
            return Err(Fault(Kind::EmptyCell, offset));
        }
        self.depth -= 1;
        Ok(())
    }

    #[inline]
    fn end_gap(&mut self, word_offset: usize) -> Result<Gap, Fault> {
        let gap = self.gap.take().unwrap_or(Gap::Space);
        // Spreadsheets pad the ends of lines with separators; only one between cells hides a cell.
        let is_between_cells = self.word_depth.is_some() && gap < Gap::LineEnd;
        if let Some(offset) = self.doubled_mark.take().filter(|_| is_between_cells) {
            return Err(Fault(Kind::EmptyCell, offset));
        }
        if *self.word_depth.get_or_insert(self.depth) != self.depth {
            return Err(Fault(Kind::UnevenNesting, word_offset));
        }
        (self.opened, self.mark) = (false, None);
        Ok(gap)
    }

    fn finish(self) -> Result<(), Fault> {
        match self.brackets[..self.depth].last().copied().or(self.quote) {
            Some((character, offset)) => Err(Fault(Kind::Unmatched(character), offset)),
            None => Ok(()),
        }
    }
}
