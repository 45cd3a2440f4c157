//! Checks what stands between the cells of a board: separators, brackets and quotes.

use core::ops::Range;

use super::error::{Fault, ParseBoardErrorKind as Kind};
use super::lexer::{Marks, Run};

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
    Quote,
}

#[inline]
pub(super) const fn mark_of(character: char) -> Option<Mark> {
    Some(match character {
        '\t' | ',' | ';' => Mark::Separator,
        '/' | ':' | '\n' | '\r' => Mark::RowBreak,
        '|' | '│' | '┃' | '║' => Mark::Bar,
        '[' | '(' | '{' | '<' => Mark::Open,
        ']' | ')' | '}' | '>' => Mark::Close,
        '"' | '\'' | '`' | '“' | '”' | '‘' | '’' => Mark::Quote,
        _ => return None,
    })
}

/// White space, or a byte-order mark.
#[inline]
pub(super) fn is_space(character: char) -> bool {
    character.is_whitespace() || character == '\u{feff}'
}

/// The strongest separator between two cells, weakest first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs)]
pub enum Gap {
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
    /// The weakest and the strongest between these runs, if there are two or more.
    pub fn range(runs: &[Run]) -> Option<(Self, Self)> {
        let gaps = || runs.iter().skip(1).map(|run| run.gap);
        gaps().min().zip(gaps().max())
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

/// Its offset, its character, and whether it is a call's parenthesis, which adds nothing to the depth.
type Bracket = (usize, char, bool);

#[derive(Default)]
pub(super) struct Punctuation {
    pub(super) marks: Marks,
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
    fn innermost(&self) -> Option<Bracket> {
        self.brackets[..self.open_count].last().copied()
    }

    fn fail(&mut self, kind: Kind, offset: usize) {
        self.marks.fault.get_or_insert(Fault(kind, offset));
    }

    /// Takes the mark that these bytes of `text` are.
    #[inline(always)]
    pub(super) fn add(&mut self, mark: Mark, text: &str, bytes: Range<usize>) {
        let (offset, spelled) = (bytes.start, &text[bytes.clone()]);
        let character = spelled.chars().next().unwrap_or_default();
        let gap = match (mark, character) {
            (Mark::Open, _) => {
                // In `array([1, 2])` the parentheses only pass on what is inside them.
                let is_call = character == '('
                    && self.name_end == Some(offset)
                    && text[bytes.end..].trim_start().starts_with(['[', '(', '{']);
                self.open(character, offset, is_call);
                Gap::Bracket
            }
            (Mark::Close, _) => {
                self.close(character, offset);
                Gap::Bracket
            }
            (Mark::Quote, _) => {
                let open = &mut self.open_quotes[kind_of_quote(character)];
                *open = open.xor(Some((offset, character)));
                Gap::Quote
            }
            (Mark::Name, _) => {
                if spelled.contains('=') && !matches!(self.innermost(), Some((.., true))) {
                    self.fail(Kind::UnexpectedCharacter(character), offset);
                }
                self.name_end = Some(bytes.end);
                Gap::Space
            }
            // Within a row's own brackets, a line end only wraps.
            (_, '\n' | '\r') if self.depth == MAX_DEPTH => Gap::Space,
            (_, '\n' | '\r') => Gap::LineEnd,
            (_, '\t') => Gap::Tab,
            (_, ',') => Gap::Comma,
            (_, ';') => Gap::Semicolon,
            _ => Gap::RowMark,
        };
        self.marks.has_bar |= mark == Mark::Bar;
        let is_mark = matches!(gap, Gap::Comma | Gap::Semicolon | Gap::RowMark);
        if is_mark && self.mark.replace(character) == Some(character) {
            self.doubled_mark.get_or_insert(offset);
        }
        self.gap = self.gap.max(gap);
    }

    fn open(&mut self, character: char, offset: usize, is_call: bool) {
        self.marks.left_open += 1;
        self.marks.deepest = self.marks.deepest.max(self.marks.left_open);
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
        self.marks.left_open -= 1;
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

    /// Gives the gap before a run that starts here.
    #[inline(always)]
    pub(super) fn end_gap(&mut self, run_offset: usize) -> Gap {
        let gap = core::mem::take(&mut self.gap).max(Gap::Space);
        // Spreadsheets pad the ends of lines with separators; only one between cells hides a cell.
        let is_between_cells = self.cell_depth.is_some() && gap < Gap::LineEnd;
        if let Some(offset) = self.doubled_mark.take().filter(|_| is_between_cells) {
            self.fail(Kind::EmptyCell, offset);
        }
        if *self.cell_depth.get_or_insert(self.depth) != self.depth {
            self.fail(Kind::UnevenNesting, run_offset);
        }
        (self.opened, self.mark) = (false, None);
        gap
    }

    pub(super) fn finish(&mut self) -> Marks {
        let bracket = self.innermost().map(|(offset, mark, _)| (offset, mark));
        let quote = || self.open_quotes.into_iter().flatten().min();
        if let Some((offset, character)) = bracket.or_else(quote) {
            self.fail(Kind::Unmatched(character), offset);
        }
        self.marks.depth = self.cell_depth.unwrap_or(0);
        self.marks
    }
}
