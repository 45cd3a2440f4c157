//! One pass over a text: its runs of characters, the gap before each, and its punctuation's fault.

use core::ops::Range;

use super::cell_value::{CellValue, Numbering};
use super::error::Fault;
use super::names::{element_type, label_end, name_before_bracket};
use super::punctuation::{Gap, Mark, Punctuation, is_space, mark_of};

/// Characters with no space or punctuation among them. It is one cell, or in a bare text several.
#[derive(Clone, Copy, Debug, Default)]
pub struct Run {
    /// What it is as one cell.
    pub value: CellValue,
    /// The strongest separator before it.
    pub gap: Gap,
    start: u32,
    /// In bytes, and only 16 bits so that a grid is quick to copy. A longer run is measured again when needed.
    length: u16,
}

impl Run {
    pub(super) fn new(value: CellValue, gap: Gap, bytes: Range<usize>) -> Self {
        Self {
            value,
            gap,
            start: bytes.start.try_into().unwrap_or(u32::MAX),
            length: bytes.len().try_into().unwrap_or(u16::MAX),
        }
    }

    pub(super) const fn start(self) -> usize {
        self.start as usize
    }

    /// How the text that it is from spells it.
    pub fn spelling(self, text: &str) -> &str {
        let rest = text.get(self.start()..).unwrap_or("");
        match self.length {
            u16::MAX => &rest[..run_length(rest, Numbering::default())],
            length => rest.get(..length.into()).unwrap_or(""),
        }
    }

    /// The same run, once its text is put after so many bytes of another.
    pub fn shifted(self, offset: u32) -> Self {
        let start = self.start + offset;
        Self { start, ..self }
    }
}

/// What stands between and around the runs of a text.
#[derive(Clone, Copy, Debug, Default)]
pub struct Marks {
    /// Where any `board =` or `start:` ends.
    pub label_end: usize,
    pub(super) start: usize,
    /// Whether any side of a box is among them.
    pub has_bar: bool,
    /// The places where nothing at all could be a cell: as in `7 |   | 3`, and as in `7 | 8 |`.
    pub empty_cells: [usize; 2],
    /// Brackets opened less brackets closed.
    pub left_open: isize,
    /// The most that were open at once.
    pub deepest: isize,
    /// The brackets around each cell. Those of a call do not count.
    pub(super) depth: usize,
    /// The first that was met.
    pub fault: Option<Fault>,
}

/// Hands over each run of a text. It refuses nothing, so it also tells what a bad board or one row has.
pub fn lex(text: &str, numbering: Numbering<'_>, push: impl FnMut(Run)) -> Marks {
    let label_end = label_end(text);
    // If the blank is nothing, then a first tab may have it for a cell.
    let start = match numbering.has_empty_blank() && text.starts_with('\t') {
        true => label_end,
        false => text.len() - text[label_end..].trim_start_matches(is_space).len(),
    };
    let marks = lex_from(text, start, numbering, None, push);
    Marks { label_end, ..marks }
}

/// The same from `start`. Runs are made of the places that one of the [`Marks::empty_cells`] counts.
pub(super) fn lex_from(
    text: &str,
    start: usize,
    numbering: Numbering<'_>,
    empty_cells: Option<usize>,
    mut push: impl FnMut(Run),
) -> Marks {
    let (mut punctuation, mut offset) = (Punctuation::default(), start);
    punctuation.marks.start = start;
    // A bar is a wall, and with an empty blank so is a separator. The ends of a row are edges.
    let (mut was_wall, mut was_edge) = (false, true);
    loop {
        let next = next_piece(text, &mut offset, numbering);
        let (mark, spelled) = next.unwrap_or((Some(Mark::RowBreak), ""));
        let is_wall = mark == Some(Mark::Bar)
            || (mark == Some(Mark::Separator) && numbering.has_empty_blank());
        let is_edge = mark == Some(Mark::RowBreak);
        if (was_wall && (is_wall || is_edge)) || (was_edge && is_wall) {
            let kind = usize::from(was_edge || is_edge);
            punctuation.marks.empty_cells[kind] += 1;
            if empty_cells == Some(kind) {
                let gap = punctuation.end_gap(offset);
                push(Run::new(CellValue::StandIn(None), gap, offset..offset));
            }
        }
        (was_wall, was_edge) = (is_wall, is_edge);
        match mark {
            _ if next.is_none() => return punctuation.finish(),
            Some(mark) => punctuation.add(mark, text, offset..offset + spelled.len()),
            None => {
                let (value, gap) = (numbering.value_of(spelled), punctuation.end_gap(offset));
                push(Run::new(value, gap, offset..offset + spelled.len()));
            }
        }
        offset += spelled.len();
    }
}

/// Skips spaces, and gives the mark or the run that `offset` is then at.
#[inline(always)]
fn next_piece<'a>(
    text: &'a str,
    offset: &mut usize,
    numbering: Numbering<'_>,
) -> Option<(Option<Mark>, &'a str)> {
    loop {
        let (before, rest) = text.split_at(*offset);
        let first = rest.chars().next()?;
        let (mark, length) = match mark_of(first) {
            _ if numbering.blank_length_at(rest).is_some() => (None, run_length(rest, numbering)),
            // With an empty blank, `""` or `' '` is a cell, unless its first quote closes one.
            Some(Mark::Quote) if numbering.has_empty_blank() => {
                let inside = rest[first.len_utf8()..].trim_start_matches(' ');
                match inside.starts_with(first) && !before.ends_with(char::is_alphanumeric) {
                    true => (None, rest.len() - inside.len() + first.len_utf8()),
                    false => (Some(Mark::Quote), first.len_utf8()),
                }
            }
            None if is_space(first) => {
                *offset += first.len_utf8();
                continue;
            }
            None => match name_before_bracket(rest).or_else(|| element_type(rest)) {
                Some(length) => (Some(Mark::Name), length),
                None => (None, run_length(rest, numbering)),
            },
            mark => (mark, first.len_utf8()),
        };
        return Some((mark, &rest[..length]));
    }
}

#[inline(always)]
fn run_length(rest: &str, numbering: Numbering<'_>) -> usize {
    let mut length = 0;
    while let Some(character) = rest[length..].chars().next() {
        length += match numbering.blank_length_at(&rest[length..]) {
            Some(blank) => blank,
            None if character.is_ascii_digit() => 1,
            None if is_space(character) || mark_of(character).is_some() => break,
            None => character.len_utf8(),
        };
    }
    length
}
