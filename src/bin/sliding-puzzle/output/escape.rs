//! Keeps the control characters in users' text from reaching a terminal.

/// Returns whether `character` must be escaped: a control, which a terminal would obey, or one of
/// Unicode's two separators, at which some programs end a line.
pub fn is_control(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}' | '\u{2029}')
}

/// Returns `text` with each control character spelled as in Rust: `\t`, `\n` or `\u{1b}`.
pub fn escape_controls(text: &str) -> String {
    escape(text, |control| control.escape_default().to_string())
}

pub fn escape(text: &str, spell: impl Fn(char) -> String) -> String {
    let mut escaped = String::with_capacity(text.len());
    text.chars().for_each(|it| match is_control(it) {
        true => escaped += &spell(it),
        false => escaped.push(it),
    });
    escaped
}

/// Escapes the control characters in the JSON that `text` has from `start` on. JSON allows those above
/// the space to stand raw in its strings, and JSON on one line has none outside them.
#[inline]
pub fn escape_json(text: &mut Vec<u8>, start: usize) {
    let json = &text[start..];
    // No early exit, so that many bytes are compared at once.
    if json.iter().fold(0, |highest, &byte| byte.max(highest)) <= b'~' {
        return;
    }
    let spell = |control| format!("\\u{:04x}", u32::from(control));
    let escaped = escape(&String::from_utf8_lossy(json), spell);
    text.splice(start.., escaped.into_bytes());
}
