//! Splits board text into words, each with the separator before it.

use super::cell::{Cell, is_in_word};
use super::error::{Fault, ParseBoardErrorKind as Kind};
use super::names::{element_type, name_before_bracket};
use super::punctuation::{Gap, Punctuation, is_bar, is_space};

/// A run of digits, letters and blank signs: one cell, or one cell a character.
#[derive(Clone, Copy)]
pub(super) struct Word<'a> {
    pub(super) text: &'a str,
    pub(super) offset: usize,
    pub(super) gap: Gap,
    /// How many brackets are around it.
    pub(super) depth: usize,
}

/// The part of a text that holds the cells, and how to split it.
#[derive(Clone, Copy)]
pub(super) struct Words<'a> {
    pub(super) text: &'a str,
    pub(super) start: usize,
    /// Whether two bars in a boxed row have an empty word between them.
    pub(super) has_empty_cells: bool,
}

pub(super) fn skip_space(text: &str, offset: usize) -> usize {
    text.len() - text[offset..].trim_start_matches(is_space).len()
}

impl<'a> Words<'a> {
    /// Calls `visit` on each word, and checks the punctuation between them.
    #[inline]
    pub(super) fn for_each(
        self,
        mut visit: impl FnMut(Word<'a>) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        let mut punctuation = Punctuation::default();
        let mut offset = self.start;
        while let Some(character) = self.text[offset..].chars().next() {
            let rest = &self.text[offset..];
            let length = if is_in_word(character) {
                if let Some(length) = skip_name(rest, offset, &mut punctuation)? {
                    offset += length;
                    continue;
                }
                word_length(rest, offset)?
            } else if self.has_empty_cells && is_bar(character) && punctuation.follows_bar_in_box()
            {
                0
            } else {
                punctuation.add(character, offset)?;
                offset += character.len_utf8();
                continue;
            };
            visit(Word {
                text: &rest[..length],
                offset,
                gap: punctuation.end_gap(offset)?,
                depth: punctuation.depth(),
            })?;
            offset += length;
        }
        punctuation.finish()
    }
}

/// The length of the name that `rest` starts with, if it does.
#[inline(always)]
fn skip_name(
    rest: &str,
    offset: usize,
    punctuation: &mut Punctuation,
) -> Result<Option<usize>, Fault> {
    if !rest.as_bytes().first().is_some_and(u8::is_ascii_alphabetic) {
        return Ok(None);
    }
    let Some(length) = name_before_bracket(rest) else {
        return Ok(element_type(rest).filter(|_| punctuation.is_in_call()));
    };
    // In `array([1, 2])` the parentheses only pass on what is inside them.
    let argument = rest[length..].strip_prefix('(').map(str::trim_start);
    let is_call = argument.is_some_and(|argument| argument.starts_with(['[', '(', '{']));
    if is_call {
        punctuation.open_call(offset + length)?;
    }
    Ok(Some(length + usize::from(is_call)))
}

#[inline(always)]
fn word_length(rest: &str, offset: usize) -> Result<usize, Fault> {
    // Nearly every word is digits alone.
    let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
    if !rest[digits..].starts_with(is_in_word) {
        return Ok(digits);
    }
    let word = rest
        .split(|character| !is_in_word(character))
        .next()
        .unwrap_or(rest);
    // A word of prose is a better cause to give than any punctuation around it.
    if word.matches(char::is_alphabetic).count() > 1 && Cell::of_word(word).is_none() {
        return Err(not_a_number(word, offset));
    }
    Ok(word.len())
}

/// Blames the first character that is no digit.
#[cold]
pub(super) fn not_a_number(word: &str, offset: usize) -> Fault {
    let found = word
        .char_indices()
        .find(|(_, character)| !character.is_ascii_digit());
    let (index, character) = found.unwrap_or_default();
    Fault(Kind::UnexpectedCharacter(character), offset + index)
}
