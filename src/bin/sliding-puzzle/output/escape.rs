//! Keeps the control characters in users' text from reaching a terminal.

/// Terminals obey the controls, and some programs end a line at Unicode's two separators.
pub fn is_control(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}' | '\u{2029}')
}

/// Spells each such character as Rust does: `\t`, `\n` or `\u{1b}`.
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

/// JSON allows the controls above the space inside its strings. On one line, it has none outside them.
/// The JSON is the end of `text`.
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
