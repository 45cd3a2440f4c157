//! Reads one token, or one character of a bare row, as a cell.

use super::punctuation::mark_of;

/// The content of a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum CellValue {
    /// Text that is no cell.
    #[default]
    Word,
    /// A tile's number, or 0 for the blank. It may be out of range, and is `i32::MAX` if it does not fit.
    Number(i32),
    /// A possible spelling of the blank: a letter, `*`, `None` or an empty cell. It could as well be a
    /// typo, so it is the blank only if every numbered tile is there. It holds the first character.
    StandIn(Option<char>),
}

/// The caller's own spelling of the blank, if there is one, and the number of the first tile.
#[derive(Clone, Copy, Debug, Default)]
pub struct Numbering<'a> {
    blank: Option<&'a str>,
    is_from_zero: bool,
}

impl<'a> Numbering<'a> {
    /// Makes a numbering. Tiles that are counted from 0 are read as one higher, so that 0 is still
    /// the blank.
    #[inline]
    #[must_use]
    pub fn new(blank: Option<&'a str>, is_from_zero: bool) -> Self {
        let blank = blank.map(str::trim);
        Self {
            blank,
            is_from_zero,
        }
    }

    /// Whether tiles count from 1, and the blank has no spelling of the caller's own.
    #[inline]
    pub(super) const fn is_standard(self) -> bool {
        self.blank.is_none() && !self.is_from_zero
    }

    /// Returns the tile that a written number stands for. A negative number stays as it is.
    #[inline]
    pub(super) fn tile(self, number: i32) -> i32 {
        number.saturating_add((self.is_from_zero && number >= 0).into())
    }

    /// Whether the blank is written as nothing at all.
    pub(super) fn has_empty_blank(self) -> bool {
        self.blank == Some("")
    }

    /// Returns whether `word` is the caller's blank. A blank of `9` also matches `09` and `9.0`.
    #[inline]
    pub(super) fn is_blank(self, word: &str) -> bool {
        self.blank.is_some_and(|blank| {
            let number = whole_number(blank);
            let is_quoted_nothing =
                blank.is_empty() && word.starts_with(|it| mark_of(it).is_some());
            blank == word || is_quoted_nothing || (number.is_some() && number == whole_number(word))
        })
    }

    /// Returns the caller's blank if it can stand inside a bare row. `16` cannot: there it is two tiles.
    fn within_a_token(self) -> Option<&'a str> {
        self.blank
            .filter(|blank| blank.len() == 1 || blank.bytes().any(|byte| !byte.is_ascii_digit()))
    }

    /// Returns the length of the caller's blank, if `text` starts with it.
    #[inline]
    pub(super) fn blank_length_at(self, text: &str) -> Option<usize> {
        let blank = self.within_a_token()?;
        text.starts_with(blank).then_some(blank.len())
    }

    /// Returns the parts of `token` before and after the caller's blank.
    pub(super) fn parts_around_blank(self, token: &str) -> impl Iterator<Item = &str> + Clone {
        let parts = self
            .within_a_token()
            .and_then(|blank| token.split_once(blank));
        <[&str; 2]>::from(parts.unwrap_or((token, ""))).into_iter()
    }

    /// Reads a whole word as one cell.
    #[inline(always)]
    pub(super) fn value_of(self, word: &str) -> CellValue {
        let mut characters = word.chars();
        let is_nothing = |it: &str| it.eq_ignore_ascii_case(word);
        match (characters.next(), characters.next()) {
            _ if self.is_blank(word) => CellValue::Number(0),
            (Some(digit @ '0'..='9'), None) => CellValue::Number(self.tile(digit as i32 - 0x30)),
            (Some(only), None) => CellValue::of_character(only),
            (first, _) => match whole_number(word) {
                Some(number) => CellValue::Number(self.tile(number.try_into().unwrap_or(i32::MAX))),
                None if ["__", "None", "null"].into_iter().any(is_nothing) => {
                    CellValue::StandIn(first)
                }
                None => CellValue::Word,
            },
        }
    }
}

impl CellValue {
    /// Reads a character other than a digit as a cell.
    pub(super) fn of_character(character: char) -> Self {
        match character {
            '_' | 'x' | 'X' | '-' | '.' => Self::Number(0),
            _ if character == '*' || character.is_alphabetic() => Self::StandIn(Some(character)),
            _ => Self::Word,
        }
    }

    /// Returns 0 to 5 for the hexadecimal letters `a` to `f`, and `None` for any other cell.
    pub(super) fn as_letter(self) -> Option<i32> {
        let Self::StandIn(Some(letter)) = self else {
            return None;
        };
        Some(letter.to_digit(16)? as i32 - 10)
    }
}

/// Reads `4` or `-4`, and the ways that programs print a whole float: `4.`, `4.0` and `1.4e+01`.
fn whole_number(word: &str) -> Option<i64> {
    // `-0` could as well be two blanks.
    let is_negative = matches!(word.as_bytes(), [b'-', b'1'..=b'9', ..]);
    let (integer, rest) = split_digits(&word[usize::from(is_negative)..]);
    let (fraction, rest) = rest.strip_prefix('.').map_or(("", rest), split_digits);
    let exponent = match rest.strip_prefix(['e', 'E']) {
        None => rest.is_empty().then_some(0)?,
        // Without a point or a sign, `1e2` is three hexadecimal tiles.
        Some(exponent) => match exponent.parse::<i8>().ok()? {
            places @ 1.. if word.contains(['.', '+']) => places as usize,
            places => (places == 0).then_some(0)?,
        },
    };
    let (shifted, left) = fraction.split_at(exponent.min(fraction.len()));
    let zeros = core::iter::repeat_n(b'0', exponent - shifted.len());
    let mut digits = integer.bytes().chain(shifted.bytes()).chain(zeros);
    let add = |sum: i64, digit: u8| sum.checked_mul(10)?.checked_add((digit - b'0').into());
    let sign = if is_negative { -1 } else { 1 };
    let is_whole = !integer.is_empty() && left.bytes().all(|digit| digit == b'0');
    is_whole.then(|| digits.try_fold(0, add).map_or(i64::MAX, |it| sign * it))
}

fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}
