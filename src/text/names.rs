//! The names that source code puts in front of a board: `board =`, `array(` and `vec![`.

use super::words::skip_space;

/// The text before a leading `=`, and the offset after that sign.
pub(super) fn assigned_name(text: &str) -> Option<(&str, usize)> {
    let start = skip_space(text, 0);
    if !text[start..].starts_with(char::is_alphabetic) {
        return None;
    }
    let (length, "=") = text[start..].match_indices(['=', '\n', '\r']).next()? else {
        return None;
    };
    let name = &text[start..start + length];
    let is_element_type = name.ends_with("dtype") && name.contains("([");
    (!is_element_type).then_some((name, start + length + 1))
}

/// Whether a name has a run of the digits for a board of so many cells, give or take one slip. So has
/// `start 412503 goal`, but not `int board[2][3]` or `case 1000`.
pub(super) fn hides_a_board(name: &str, cells: usize) -> bool {
    // The digits in `u8` or `case123` are part of a word, but `x12345` is a board.
    let is_word = |part: &str| {
        part.trim_start_matches(['x', 'X', '_'])
            .starts_with(char::is_alphabetic)
    };
    // How many digits have come since the last word, and as bits which tiles they are.
    let (mut digits, mut tiles) = (0, 0_u16);
    name.split(|character: char| !character.is_alphanumeric() && character != '_')
        .any(|part| {
            if is_word(part) {
                (digits, tiles) = (0, 0);
                return false;
            }
            for digit in part
                .bytes()
                .filter(u8::is_ascii_digit)
                .map(|byte| byte - b'0')
            {
                digits += 1;
                tiles |= u16::from((1..cells).contains(&digit.into())) << digit;
            }
            let different = tiles.count_ones() as usize;
            digits + 1 >= cells && different + 2 >= cells && different >= 3
        })
}

/// The length of the name that `text` starts with, if a bracket comes straight after it.
pub(super) fn name_before_bracket(text: &str) -> Option<usize> {
    let is_in_name = |byte: &u8| byte.is_ascii_alphanumeric() || b"_.:!".contains(byte);
    let length = text.bytes().take_while(is_in_name).count();
    text[length..]
        .starts_with(['[', '(', '{'])
        .then_some(length)
}

/// The length of the `dtype=int8` with which NumPy ends some arrays. Other arguments are refused,
/// because they may change the order of the cells.
pub(super) fn element_type(text: &str) -> Option<usize> {
    let name = text.strip_prefix("dtype=")?;
    let is_in_name = |byte: &u8| byte.is_ascii_alphanumeric() || b"_.".contains(byte);
    Some(text.len() - name.len() + name.bytes().take_while(is_in_name).count())
}
