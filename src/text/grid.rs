//! Arranges words into cells and rows. The weakest separator in use splits cells, and any stronger
//! one splits rows.

use super::error::{Fault, ParseBoardErrorKind as Kind};
use super::words::{self, Gap, Word, is_blank_sign};
use crate::puzzle::MAX_CELLS;

/// Numbers in rows of equal length, which may or may not be a board.
#[derive(Clone, Debug, Default)]
pub(super) struct Grid {
    /// `None` for a flat list.
    pub(super) size: Option<(usize, usize)>,
    pub(super) cell_count: usize,
    /// The first cells, and their offsets in the text. Any more are only counted.
    pub(super) numbers: [i64; MAX_CELLS],
    pub(super) offsets: [usize; MAX_CELLS],
}

/// What a first pass over the words shows about the spelling.
struct Survey {
    words: usize,
    long_words: usize,
    depth: usize,
    first: Gap,
    weakest: Gap,
    strongest: Gap,
}

impl Survey {
    fn new(text: &str, start: usize) -> Result<Self, Fault> {
        let (first, weakest, strongest) = (Gap::Space, Gap::Space, Gap::Space);
        let mut survey = Self {
            words: 0,
            long_words: 0,
            depth: 0,
            first,
            weakest,
            strongest,
        };
        words::for_each(
            text,
            start,
            |Word {
                 text, gap, depth, ..
             }| {
                if survey.words == 1 {
                    (survey.first, survey.weakest) = (gap, gap);
                }
                if survey.words > 0 {
                    survey.weakest = survey.weakest.min(gap);
                    survey.strongest = survey.strongest.max(gap);
                }
                survey.words += 1;
                survey.long_words += usize::from(text.len() > 1);
                survey.depth = depth;
                Ok(())
            },
        )?;
        Ok(survey)
    }

    /// Whether each word is a row of one cell a character, as in `412/503`, and not a number.
    fn is_bare_digits(&self) -> bool {
        let has_cells_and_rows = self.weakest <= Gap::Quote && self.strongest > Gap::Quote;
        let all_long = self.long_words == self.words && self.words <= 4 && !has_cells_and_rows;
        all_long || (self.long_words > 0 && self.words <= 4 && self.weakest > Gap::Semicolon)
    }
}

impl Grid {
    pub(super) fn read(text: &str, start: usize) -> Result<Self, Fault> {
        let survey = Survey::new(text, start)?;
        let Survey {
            first,
            weakest,
            strongest,
            ..
        } = survey;
        let bare_digits = survey.is_bare_digits();
        let split_where = |ends_row: &dyn Fn(Gap) -> bool| {
            Self::split(text, start, &survey, bare_digits, ends_row)
        };
        if survey.words == 0 {
            Err(Fault(Kind::Empty, start))
        } else if bare_digits {
            split_where(&|_| true)
        } else if strongest <= Gap::Quote {
            // Spaces and commas mix freely, but a regular pattern such as `1,2 3,4 5,0` shows rows.
            let rows = split_where(&|gap| gap != first);
            match rows {
                Err(Fault(Kind::RaggedRows { .. }, _)) => split_where(&|_| false),
                _ => rows,
            }
        } else if weakest < strongest {
            split_where(&|gap| gap > weakest.max(Gap::Quote))
        } else {
            // One separator throughout: a flat list if it can split cells, or else one column.
            let is_flat =
                weakest == Gap::Semicolon || (weakest == Gap::LineEnd && survey.depth > 0);
            split_where(&|_| !is_flat)
        }
    }

    fn split(
        text: &str,
        start: usize,
        survey: &Survey,
        bare_digits: bool,
        ends_row: &dyn Fn(Gap) -> bool,
    ) -> Result<Self, Fault> {
        let mut grid = Self::default();
        let (mut row_start, mut row_offset) = (0, start);
        words::for_each(text, start, |word| {
            if grid.cell_count > 0 && ends_row(word.gap) {
                grid.end_row(row_start, row_offset)?;
                (row_start, row_offset) = (grid.cell_count, word.offset);
            }
            if bare_digits {
                (word.offset..)
                    .zip(word.text.bytes())
                    .for_each(|(at, byte)| grid.push(digit(byte), at));
            } else {
                grid.push(number(word)?, word.offset);
            }
            Ok(())
        })?;
        // A single row is a flat list, unless brackets of its own say that it is a row.
        if grid.size.is_some() || survey.depth == 2 {
            grid.end_row(row_start, row_offset)?;
        }
        Ok(grid)
    }

    fn push(&mut self, number: i64, offset: usize) {
        if self.cell_count < MAX_CELLS {
            self.numbers[self.cell_count] = number;
            self.offsets[self.cell_count] = offset;
        }
        self.cell_count += 1;
    }

    fn end_row(&mut self, first_cell: usize, offset: usize) -> Result<(), Fault> {
        let found = self.cell_count - first_cell;
        let (rows, expected) = self.size.unwrap_or((0, found));
        if found != expected {
            return Err(Fault(Kind::RaggedRows { expected, found }, offset));
        }
        self.size = Some((rows + 1, expected));
        Ok(())
    }
}

fn digit(byte: u8) -> i64 {
    if is_blank_sign(byte) {
        0
    } else {
        (byte - b'0').into()
    }
}

fn number(Word { text, offset, .. }: Word<'_>) -> Result<i64, Fault> {
    if let &[byte] = text.as_bytes() {
        return Ok(digit(byte));
    }
    // `-0` could as well be two blanks.
    let sign = usize::from(matches!(text.as_bytes(), [b'-', b'1'..=b'9', ..]));
    match text
        .bytes()
        .enumerate()
        .skip(sign)
        .find(|&(_, byte)| is_blank_sign(byte))
    {
        Some((index, byte)) => Err(Fault(
            Kind::UnexpectedCharacter(byte.into()),
            offset + index,
        )),
        None => Ok(text.parse().unwrap_or(i64::MAX)),
    }
}
