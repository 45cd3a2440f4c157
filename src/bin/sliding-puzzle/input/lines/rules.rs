//! Lines that only stand between boards: empty rows and rules.

use crate::record::UNDECODED;

/// How pandas writes a missing value in a table of one column.
pub fn is_missing(text: &str) -> bool {
    text.trim() == "\"\""
}

/// Spreadsheets write an empty row as separators or quotes alone.
pub fn is_empty(text: &str) -> bool {
    text.chars()
        .all(|it| it.is_whitespace() || matches!(it, ',' | ';' | '"' | '\u{feff}'))
}

/// The line above or below a block of code in Markdown.
fn is_fence(text: &str) -> bool {
    let text = text.trim();
    let language = text.trim_start_matches(['`', '~', ' ']);
    let is_language =
        language.chars().next().is_none_or(char::is_alphabetic) && !language.contains('`');
    (text.starts_with("```") || text.starts_with("~~~")) && is_language
}

/// Three or more of one mark, the border of a box, or a fence.
pub fn is_rule(text: &str) -> bool {
    let mut marks = text.chars().filter(|character| !character.is_whitespace());
    let is_in_border =
        |mark| "-=+|_*~:–—".contains(mark) || ('\u{2500}'..='\u{257f}').contains(&mark);
    // Brackets and quotes belong to a board, and text that did not decode is no mark.
    let first = marks.clone().next().filter(|&mark| {
        let is_undecoded = matches!(mark, UNDECODED | char::REPLACEMENT_CHARACTER);
        !(mark.is_alphanumeric() || mark.is_control() || "[](){}\"".contains(mark) || is_undecoded)
    });
    let is_drawn = marks.clone().all(is_in_border) || marks.clone().all(|mark| Some(mark) == first);
    is_fence(text) || (is_drawn && marks.nth(2).is_some())
}
