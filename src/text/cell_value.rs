//! What one word, or one character of a word, stands for.

/// The content of a cell.
#[derive(Clone, Copy)]
pub(super) enum CellValue {
    Number(i64),
    Blank,
    /// A letter, `*`, `None` or the like, which may be the blank.
    StandIn,
}

/// These are always the blank.
const fn is_blank_sign(character: char) -> bool {
    matches!(character, '_' | 'x' | 'X' | '-' | '.')
}

/// The caller's own spelling of the blank, if there is one, and the number of the first tile.
#[derive(Clone, Copy, Debug, Default)]
pub struct Numbering<'a> {
    blank: Option<&'a str>,
    is_from_zero: bool,
}

impl<'a> Numbering<'a> {
    /// Tiles that are counted from 0 are read as one higher, so that 0 is still the blank.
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

    /// The tile that a number stands for. No negative number is one.
    #[inline]
    pub(super) fn tile(self, number: i64) -> i64 {
        number.saturating_add((self.is_from_zero && number >= 0).into())
    }

    /// Whether the blank is written as nothing at all.
    pub(super) fn has_empty_blank(self) -> bool {
        self.blank == Some("")
    }

    /// Whether a whole word is this blank. If that is `9`, so are `09` and `9.0`.
    #[inline]
    pub(super) fn is_blank(self, word: &str) -> bool {
        self.blank.is_some_and(|blank| {
            let number = whole_number(blank);
            blank == word || (number.is_some() && number == whole_number(word))
        })
    }

    /// The blank as it may stand among other cells. There, `16` is two tiles.
    fn within_a_run(self) -> Option<&'a str> {
        self.blank
            .filter(|blank| blank.len() == 1 || blank.bytes().any(|byte| !byte.is_ascii_digit()))
    }

    /// The length of this blank, if `text` starts with it.
    #[inline]
    pub(super) fn blank_length_at(self, text: &str) -> Option<usize> {
        let blank = self.within_a_run()?;
        text.starts_with(blank).then_some(blank.len())
    }

    /// What stands before and after this blank in a run.
    pub(super) fn parts_around_blank(self, run: &str) -> impl Iterator<Item = &str> + Clone {
        let parts = self.within_a_run().and_then(|blank| run.split_once(blank));
        <[&str; 2]>::from(parts.unwrap_or((run, ""))).into_iter()
    }
}

impl CellValue {
    #[inline]
    pub(super) fn of_character(character: char) -> Option<Self> {
        match character {
            '0'..='9' => Some(Self::Number((character as u8 - b'0').into())),
            _ if is_blank_sign(character) => Some(Self::Blank),
            _ if character == '*' || character.is_alphabetic() => Some(Self::StandIn),
            _ => None,
        }
    }

    /// Reads a whole word as one cell.
    #[inline(always)]
    pub(super) fn of_word(word: &str, numbering: Numbering<'_>) -> Option<Self> {
        match word.as_bytes() {
            _ if numbering.is_blank(word) => Some(Self::Blank),
            &[byte] => Self::of_character(byte.into()),
            _ => Self::of_other_word(word),
        }
    }

    fn of_other_word(word: &str) -> Option<Self> {
        let mut characters = word.chars();
        match (characters.next(), characters.next()) {
            (Some(only), None) => Self::of_character(only),
            _ if ["__", "None", "null"]
                .iter()
                .any(|name| name.eq_ignore_ascii_case(word)) =>
            {
                Some(Self::StandIn)
            }
            _ => whole_number(word).map(Self::Number),
        }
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
    let is_whole =
        !integer.is_empty() && fraction.bytes().skip(exponent).all(|digit| digit == b'0');
    let shifted = fraction
        .bytes()
        .chain(core::iter::repeat(b'0'))
        .take(exponent);
    let number = (integer.bytes().chain(shifted)).try_fold(0_i64, |number, digit| {
        number.checked_mul(10)?.checked_add((digit - b'0').into())
    });
    is_whole.then(|| {
        number.map_or(
            i64::MAX,
            |number| if is_negative { -number } else { number },
        )
    })
}

fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}
