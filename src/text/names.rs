//! Finds the names that may stand in front of a board: `board =`, `start:`, `array(` and `vec![`.

use super::punctuation::is_space;

/// Returns the byte after a leading name such as `board =` or `start:`, or 0 if `text` has none.
#[inline]
pub(super) fn label_end(text: &str) -> usize {
    let rest = text.trim_start_matches(is_space);
    if !rest.starts_with(char::is_alphabetic) {
        return 0;
    }
    let line = rest.split(['\n', '\r']).next().unwrap_or_default();
    let is_element_type = |name: &str| name.ends_with("dtype") && name.contains("([");
    let assigned = line.split_once('=').filter(|it| !is_element_type(it.0));
    let named = assigned.or_else(|| line.split_once(':').filter(is_name_before_colon));
    named.map_or(0, |(name, _)| text.len() - rest.len() + name.len() + 1)
}

/// Returns whether the text before a colon is a name. It may instead be a first row that starts with
/// a letter for the blank, as in `b12:345`.
fn is_name_before_colon((name, rest): &(&str, &str)) -> bool {
    let mut words = name.split(|character: char| !character.is_alphabetic());
    let word = words.next().unwrap_or_default();
    let is_blank = |blank: &str| blank.eq_ignore_ascii_case(word);
    let is_word = word.chars().nth(1).is_some() && !is_blank("None") && !is_blank("null");
    let is_too_short_for_a_row = name.trim_end().chars().nth(2).is_none()
        && !rest.contains(':')
        && rest.matches(char::is_alphanumeric).nth(3).is_some();
    let is_code = rest.starts_with(':') || name.contains(['[', '{']);
    (is_word || is_too_short_for_a_row) && !is_code
}

/// Returns whether `name` holds the digits of a board of `cells` cells, give or take one typo.
/// `start 412503 goal` does, but `int board[2][3]` and `case 1000` do not.
pub(super) fn hides_a_board(name: &str, cells: usize) -> bool {
    // A larger board has every digit too.
    let cells = cells.min(10);
    // The digits in `u8` or `case123` are part of a word, but `x12345` is a board.
    let blank = ['x', 'X', '_'];
    let is_word = |it: &str| (it.trim_start_matches(blank)).starts_with(char::is_alphabetic);
    // How many digits have come since the last word, and as bits which tiles they are.
    let (mut digits, mut tiles) = (0, 0_u16);
    let mut parts = name.split(|it: char| !it.is_alphanumeric() && it != '_');
    parts.any(|part| {
        if is_word(part) {
            (digits, tiles) = (0, 0);
            return false;
        }
        for digit in part.chars().filter_map(|it| it.to_digit(10)) {
            digits += 1;
            tiles |= u16::from((1..cells).contains(&(digit as usize))) << digit;
        }
        let different = tiles.count_ones() as usize;
        digits + 1 >= cells && different + 2 >= cells && different >= 3
    })
}

/// Returns the length of the name that `text` starts with, if a bracket comes straight after it.
pub(super) fn name_before_bracket(text: &str) -> Option<usize> {
    text.bytes().next().filter(u8::is_ascii_alphabetic)?;
    let is_in_name = |byte: &u8| byte.is_ascii_alphanumeric() || b"_.:!".contains(byte);
    let length = text.bytes().take_while(is_in_name).count();
    Some(length).filter(|&end| text[end..].starts_with(['[', '(', '{']))
}

/// Returns the length of a leading `dtype=int8`, with which NumPy ends some arrays. Other arguments
/// are refused, because they may change the order of the cells.
pub(super) fn element_type(text: &str) -> Option<usize> {
    let name = text.strip_prefix("dtype=")?;
    let is_in_name = |byte: &u8| byte.is_ascii_alphanumeric() || b"_.".contains(byte);
    Some(text.len() - name.len() + name.bytes().take_while(is_in_name).count())
}
