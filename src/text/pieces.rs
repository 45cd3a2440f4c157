//! Cuts board text at its spaces and punctuation. `tokens` then finds the cells in each run.

use super::cell_value::Numbering;
use super::names::{element_type, name_before_bracket};

/// What a [`Token`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TokenKind {
    /// A cell and its number, which is 0 for the blank and may be out of range.
    Cell(i64),
    /// A cell such as `b`, `*` or `None`. It could as well be a typo, so it is the blank only if
    /// every numbered tile is there.
    StandIn,
    /// Anything that is no cell and no punctuation.
    Word,
    /// The `board =` or `start:` that a text starts with.
    Label,
    /// The `vec!` or `array` before a bracket, or NumPy's `dtype=int8`.
    Name,
    /// A tab, a comma or a semicolon. Spaces make no token.
    Separator,
    /// A `/`, a `:` or a line end.
    RowBreak,
    /// The side of a box, which splits cells or rows.
    Bar,
    /// An opening bracket.
    Open,
    /// A closing bracket.
    Close,
    /// A quotation mark of any kind.
    Quote,
}

/// A part of a board's text, from [`Tokens`](crate::Tokens).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Token<'a> {
    /// What it is.
    pub kind: TokenKind,
    /// How it is spelled.
    pub text: &'a str,
    /// Where it starts, in bytes.
    pub offset: usize,
}

impl Token<'_> {
    /// Its first character, or a space if it is an empty cell.
    pub(super) fn character(&self) -> char {
        self.text.chars().next().unwrap_or(' ')
    }
}

/// White space, or a byte-order mark.
fn is_space(character: char) -> bool {
    character.is_whitespace() || character == '\u{feff}'
}

pub(super) fn skip_space(text: &str, offset: usize) -> usize {
    text.len() - text[offset..].trim_start_matches(is_space).len()
}

/// The side of a box.
pub(super) const fn is_bar(character: char) -> bool {
    matches!(character, '|' | '│' | '┃' | '║')
}

#[inline]
const fn punctuation(character: char) -> Option<TokenKind> {
    Some(match character {
        '\t' | ',' | ';' => TokenKind::Separator,
        '/' | ':' | '\n' | '\r' => TokenKind::RowBreak,
        '[' | '(' | '{' | '<' => TokenKind::Open,
        ']' | ')' | '}' | '>' => TokenKind::Close,
        '"' | '\'' | '`' | '“' | '”' | '‘' | '’' => TokenKind::Quote,
        _ if is_bar(character) => TokenKind::Bar,
        _ => return None,
    })
}

/// Punctuation and names, and a [`TokenKind::Word`] for each run of other characters.
#[derive(Clone, Debug)]
pub(super) struct Pieces<'a> {
    pub(super) text: &'a str,
    pub(super) offset: usize,
    pub(super) numbering: Numbering<'a>,
}

impl Pieces<'_> {
    #[inline]
    fn run_length(&self, rest: &str) -> usize {
        let mut length = 0;
        while let Some(character) = rest[length..].chars().next() {
            length += match self.numbering.blank_length_at(&rest[length..]) {
                Some(blank) => blank,
                None if character.is_ascii_digit() => 1,
                None if is_space(character) || punctuation(character).is_some() => break,
                None => character.len_utf8(),
            };
        }
        length
    }

    /// The length of a `""` or `' '` here, if that spells the blank.
    fn quoted_blank(&self, quote: char) -> Option<usize> {
        let (before, rest) = self.text.split_at(self.offset);
        let closes_a_cell = before.ends_with(char::is_alphanumeric);
        let inside = rest[quote.len_utf8()..].trim_start_matches(' ');
        let after = inside.strip_prefix(quote)?;
        (self.numbering.has_empty_blank() && !closes_a_cell).then_some(rest.len() - after.len())
    }
}

impl<'a> Iterator for Pieces<'a> {
    type Item = Token<'a>;

    #[inline]
    fn next(&mut self) -> Option<Token<'a>> {
        loop {
            let (offset, rest) = (self.offset, &self.text[self.offset..]);
            let character = rest.chars().next()?;
            let (kind, length) = match punctuation(character) {
                _ if self.numbering.blank_length_at(rest).is_some() => {
                    (TokenKind::Word, self.run_length(rest))
                }
                Some(TokenKind::Quote) => match self.quoted_blank(character) {
                    Some(length) => (TokenKind::Cell(0), length),
                    None => (TokenKind::Quote, character.len_utf8()),
                },
                Some(kind) => (kind, character.len_utf8()),
                None if is_space(character) => {
                    self.offset += character.len_utf8();
                    continue;
                }
                None => match name_before_bracket(rest).or_else(|| element_type(rest)) {
                    Some(length) => (TokenKind::Name, length),
                    None => (TokenKind::Word, self.run_length(rest)),
                },
            };
            self.offset += length;
            let text = &rest[..length];
            return Some(Token { kind, text, offset });
        }
    }
}
