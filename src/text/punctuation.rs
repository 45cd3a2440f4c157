//! What stands between the words of a board: separators, brackets and quotes.

use super::error::{Fault, ParseBoardErrorKind as Kind};

/// The strongest separator between two words, weakest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Gap {
    Space,
    Tab,
    Comma,
    Quote,
    Semicolon,
    RowMark,
    LineEnd,
    Bracket,
}

/// White space, or a byte-order mark.
pub(super) fn is_space(character: char) -> bool {
    character.is_whitespace() || character == '\u{feff}'
}

/// The side of a box.
pub(super) const fn is_bar(character: char) -> bool {
    matches!(character, '|' | '│' | '┃' | '║')
}

/// Quotes pair up only with their own kind.
const fn kind_of_quote(character: char) -> Option<usize> {
    match character {
        '"' => Some(0),
        '\'' => Some(1),
        '`' => Some(2),
        '“' | '”' => Some(3),
        '‘' | '’' => Some(4),
        _ => None,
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
    /// The depth of the first word.
    word_depth: Option<usize>,
    /// Whether this line starts with a bar; `None` until it has a word or a mark.
    is_boxed: Option<bool>,
    // The rest describes the text since the last word.
    gap: Option<Gap>,
    opened: bool,
    mark: Option<char>,
    doubled_mark: Option<usize>,
}

impl Punctuation {
    pub(super) fn depth(&self) -> usize {
        self.depth
    }

    fn innermost(&self) -> Option<Bracket> {
        self.brackets[..self.open_count].last().copied()
    }

    pub(super) fn is_in_call(&self) -> bool {
        self.innermost().is_some_and(|bracket| bracket.is_call)
    }

    pub(super) fn follows_bar_in_box(&self) -> bool {
        self.is_boxed == Some(true) && self.mark.is_some_and(is_bar)
    }

    #[inline(always)]
    pub(super) fn add(&mut self, character: char, offset: usize) -> Result<(), Fault> {
        let gap = match character {
            ' ' => Gap::Space,
            '\t' => Gap::Tab,
            ',' => Gap::Comma,
            ';' => Gap::Semicolon,
            '/' | ':' => Gap::RowMark,
            // Within a row's own brackets, a line end only wraps.
            '\n' | '\r' if self.depth < MAX_DEPTH => {
                self.is_boxed = None;
                Gap::LineEnd
            }
            '[' | '(' | '{' | '<' if self.depth < MAX_DEPTH => {
                self.open(character, offset, false)?;
                Gap::Bracket
            }
            ']' | ')' | '}' | '>' => {
                self.close(character, offset)?;
                Gap::Bracket
            }
            _ if is_bar(character) => Gap::RowMark,
            _ if is_space(character) => Gap::Space,
            _ => {
                let kind = kind_of_quote(character)
                    .ok_or(Fault(Kind::UnexpectedCharacter(character), offset))?;
                self.open_quotes[kind] = self.open_quotes[kind].xor(Some((offset, character)));
                Gap::Quote
            }
        };
        if matches!(gap, Gap::Comma | Gap::Semicolon | Gap::RowMark) {
            self.is_boxed.get_or_insert(is_bar(character));
            if self.mark.replace(character) == Some(character) {
                self.doubled_mark.get_or_insert(offset);
            }
        }
        self.gap = self.gap.max(Some(gap));
        Ok(())
    }

    pub(super) fn open_call(&mut self, offset: usize) -> Result<(), Fault> {
        self.open('(', offset, true)
    }

    fn open(&mut self, character: char, offset: usize, is_call: bool) -> Result<(), Fault> {
        let place = self.brackets.get_mut(self.open_count);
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
    pub(super) fn end_gap(&mut self, word_offset: usize) -> Result<Gap, Fault> {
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
        self.is_boxed.get_or_insert(false);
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
