//! Recognises the lines that only stand between boards: empty rows and drawn borders.

use crate::record::UNDECODED;

/// Returns whether `text` is `""`, which is how pandas writes a missing value in a table of one column.
pub fn is_missing(text: &str) -> bool {
    text.trim() == "\"\""
}

/// Returns whether `text` is an empty row, which a spreadsheet may write as delimiters or quotes alone.
pub fn is_empty(text: &str) -> bool {
    text.chars()
        .all(|it| it.is_whitespace() || matches!(it, ',' | ';' | '"' | '\u{feff}'))
}

/// Returns whether `text` is the sides of a box with nothing between them.
pub fn is_box_side(text: &str) -> bool {
    let rest = text.trim_matches(|it: char| it.is_whitespace() || "|│┃║".contains(it));
    rest.is_empty() && !text.trim().is_empty()
}

/// Returns whether `text` is the line above or below a block of code in Markdown.
fn is_fence(text: &str) -> bool {
    let (text, language) = (text.trim(), text.trim().trim_start_matches(['`', '~', ' ']));
    let is_language = language.chars().next().is_none_or(char::is_alphabetic);
    (text.starts_with("```") || text.starts_with("~~~")) && is_language && !language.contains('`')
}

/// Returns whether `text` is a border: three or more of one mark, the edge of a box, or a Markdown fence.
pub fn is_border(text: &str) -> bool {
    let mut marks = text.chars().filter(|character| !character.is_whitespace());
    let is_in_box = |mark| "-=+|_*~:–—".contains(mark) || ('\u{2500}'..='\u{257f}').contains(&mark);
    // Brackets and quotes belong to a board, and people write `???` or `...` for one that they lack.
    let is_text = |it: char| it.is_alphanumeric() || it.is_control() || it == UNDECODED;
    let is_mark = |&it: &char| !is_text(it) && !"[](){}\"?.…\u{fffd}".contains(it);
    let first = marks.clone().next().filter(is_mark);
    let is_drawn = marks.clone().all(is_in_box) || marks.clone().all(|mark| Some(mark) == first);
    is_fence(text) || (is_drawn && marks.nth(2).is_some())
}
