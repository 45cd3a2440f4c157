//! What one word, or one character of a word, stands for.

/// The content of a cell.
#[derive(Clone, Copy)]
pub(super) enum Cell {
    Number(i64),
    /// A letter, `*`, `None` or the like. It could as well be a slip, so it is the blank only if
    /// every numbered tile is there.
    StandIn,
}

/// These are always the blank.
const fn is_blank_sign(character: char) -> bool {
    matches!(character, '_' | 'x' | 'X' | '-' | '.')
}

#[inline]
pub(super) fn is_in_word(character: char) -> bool {
    character.is_ascii_digit()
        || is_blank_sign(character)
        || matches!(character, '+' | '*')
        || character.is_alphabetic()
}

impl Cell {
    #[inline]
    pub(super) fn of_character(character: char) -> Option<Self> {
        match character {
            '0'..='9' => Some(Self::Number((character as u8 - b'0').into())),
            _ if is_blank_sign(character) => Some(Self::Number(0)),
            _ if character == '*' || character.is_alphabetic() => Some(Self::StandIn),
            _ => None,
        }
    }

    /// Reads a whole word as one cell. The empty word is an empty cell of a boxed row.
    #[inline(always)]
    pub(super) fn of_word(word: &str) -> Option<Self> {
        match word.as_bytes() {
            &[byte] => Self::of_character(byte.into()),
            _ => Self::of_other_word(word),
        }
    }

    fn of_other_word(word: &str) -> Option<Self> {
        let mut characters = word.chars();
        match (characters.next(), characters.next()) {
            (None, _) => Some(Self::StandIn),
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

/// Reads `4` or `-4`, and the ways that programs print such a float: `4.`, `4.0` and `4.0e+00`.
fn whole_number(word: &str) -> Option<i64> {
    // `-0` could as well be two blanks.
    let sign = usize::from(matches!(word.as_bytes(), [b'-', b'1'..=b'9', ..]));
    let digits = word[sign..].bytes().take_while(u8::is_ascii_digit).count();
    let (integer, mut rest) = word.split_at(sign + digits);
    if let Some(fraction) = rest.strip_prefix('.') {
        rest = fraction.trim_start_matches('0');
    }
    if let Some(exponent) = rest.strip_prefix(['e', 'E']) {
        let exponent = exponent.strip_prefix(['+', '-']).unwrap_or(exponent);
        rest = exponent.strip_prefix('0')?.trim_start_matches('0');
    }
    (digits > 0 && rest.is_empty()).then(|| integer.parse().unwrap_or(i64::MAX))
}
