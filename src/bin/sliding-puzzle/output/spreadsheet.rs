//! Keeps users' text from computing in a spreadsheet, which may split cells at commas and semicolons too.

use std::fmt::{self, Display};

use super::escape::{escape, is_control};

/// Users' text in an answer that is not JSON. People join tables on it, so only a part that would not stay
/// text is changed, and no two texts come out alike.
pub struct Guarded<'a>(pub &'a str);

impl Display for Guarded<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mut rest, mut before) = (self.0, "");
        for whole in self.0.split_inclusive([',', ';']) {
            let (part, mark) = whole.split_at(whole.trim_end_matches([',', ';']).len());
            let spell = |control: char| control.escape_unicode().to_string();
            let escaped = || escape(&part.replace('\\', r"\\"), spell);
            let has_escapes = part.contains(is_control) || part.contains(r"\u{");
            let shown = if has_escapes { &escaped() } else { part };
            // A spreadsheet that splits at only one of the two marks, or at neither, has a longer cell here.
            let end = rest.find(before).filter(|_| !before.is_empty());
            let more = &rest[part.len()..end.unwrap_or(rest.len())];
            (rest, before) = (&rest[whole.len()..], mark);
            // A part that looks guarded already is guarded too.
            let is_guarded = |text: &str| is_active(text.trim_start_matches('\\'));
            match is_guarded(shown) || (!more.is_empty() && is_guarded(&[shown, more].concat())) {
                true => write!(f, "\\{}{mark}", escaped())?,
                false => write!(f, "{shown}{mark}")?,
            }
        }
        Ok(())
    }
}

/// Returns whether a spreadsheet would run the cell `text` as a formula, or read on to the next quote.
fn is_active(text: &str) -> bool {
    let text = text.trim_start_matches(|mark: char| mark.is_whitespace() || mark == '\u{feff}');
    let Some(rest) = text.strip_prefix(['+', '-', '@']) else {
        return text.starts_with(['=', '"']);
    };
    let is_number =
        !rest.starts_with(['+', '-']) && rest.replacen(',', ".", 1).parse::<f64>().is_ok();
    let is_word = (rest.chars()).all(|it| it.is_alphanumeric() || matches!(it, '_' | '-'));
    let is_sum = rest.contains(char::is_numeric) && rest.split('-').all(is_operand);
    !is_number && (!is_word || is_sum)
}

/// Returns whether a spreadsheet can compute with `part`: a number such as `555` or `1e3`, a cell such
/// as `A1`, or the empty text between two minus signs.
fn is_operand(part: &str) -> bool {
    let row = part.trim_start_matches(|letter: char| letter.is_ascii_alphabetic());
    match part.len() - row.len() {
        0 => (part.chars()).all(|it| it.is_numeric() || matches!(it, 'e' | 'E')),
        letters => letters <= 3 && !row.is_empty() && row.chars().all(char::is_numeric),
    }
}
