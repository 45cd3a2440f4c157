//! The names in front of a board: `board =`, `start:`, `array(` and `vec![`.

/// The length of the `board =` or `start:` that `text` starts with, if it does.
pub(super) fn label_length(text: &str) -> Option<usize> {
    if !text.starts_with(char::is_alphabetic) {
        return None;
    }
    let line = text.split(['\n', '\r']).next()?;
    let is_element_type = |name: &str| name.ends_with("dtype") && name.contains("([");
    let assigned = line.split_once('=');
    let (name, _) = assigned
        .filter(|(name, _)| !is_element_type(name))
        .or_else(|| line.split_once(':').filter(is_name_before_colon))?;
    Some(name.len() + 1)
}

/// A colon also splits rows, and the first of those may start with a letter for the blank.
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

/// Whether a name has a run of the digits for a board of so many cells, give or take one typo.
/// So has `start 412503 goal`, but not `int board[2][3]` or `case 1000`.
pub(super) fn hides_a_board(name: &str, cells: usize) -> bool {
    // A larger board has every digit too.
    let cells = cells.min(10);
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
    text.bytes().next().filter(u8::is_ascii_alphabetic)?;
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
