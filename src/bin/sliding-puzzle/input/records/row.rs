//! The fields of one record, from a table or from JSON.

use std::borrow::Cow;
use std::ops::Range;

use super::names::Name;
use crate::input::lines::width;

/// A row of a table, or the members of a JSON object or array.
#[derive(Clone, Copy, Default)]
pub struct Row<'a> {
    /// The name of each field. A table with no header has none, and an array's are empty.
    pub names: &'a [Name<'a>],
    /// The text of each field, or its JSON as it was written.
    pub values: &'a [&'a str],
    pub is_json: bool,
    /// How many of the last fields were reached by a path such as `kept.id`, and so have no position.
    pub nested: usize,
    /// The line that the row starts in.
    pub line: u64,
}

impl<'a> Row<'a> {
    /// Returns the row of a record that starts in `line` and could not be split into fields.
    pub fn empty(line: u64) -> Self {
        Self {
            line,
            ..Self::default()
        }
    }

    /// Returns the number of columns: that of the names, or else of the fields. Paths are not counted.
    pub fn width(&self) -> usize {
        match self.names {
            [] => self.values.len(),
            names => names.len() - self.nested,
        }
    }

    /// Returns the fields in `range`. An open range ends at the last field that has a position, or
    /// unless `keeps_padding` at the last that is not empty.
    #[inline]
    pub fn fields(&self, range: &Range<usize>, keeps_padding: bool) -> &'a [&'a str] {
        let placed = &self.values[..self.values.len() - self.nested];
        let end = match range.end {
            usize::MAX if keeps_padding => placed.len(),
            usize::MAX => width(placed),
            end => end.min(self.values.len()),
        };
        self.values.get(range.start..end).unwrap_or_default()
    }

    /// Returns `fields` as one text, with semicolons between them. The library reads those as the
    /// delimiter of cells, or of rows if the fields have delimiters of their own.
    #[inline]
    pub fn join(&self, fields: &[&'a str]) -> Cow<'a, str> {
        let text = |&field: &&'a str| match self.is_json {
            true => board_text(field),
            false => field.into(),
        };
        match fields {
            [field] => text(field),
            _ => Vec::from_iter(fields.iter().map(text)).join(";").into(),
        }
    }
}

/// Returns the content of a JSON string. Any other JSON is returned as it is, on one line and with its
/// strings decoded, so that the library can read it as a board.
#[inline]
pub fn board_text(json: &str) -> Cow<'_, str> {
    let content = json.strip_prefix('"').and_then(|it| it.strip_suffix('"'));
    if !json.bytes().any(|byte| matches!(byte, b'\n' | b'\\')) {
        return content.unwrap_or(json).into();
    } else if let Ok(content) = serde_json::from_str::<String>(json) {
        return content.into();
    }
    // In JSON a line end is only white space, and must not split rows.
    let (json, mut text, mut done) = (json.replace('\n', " "), String::new(), 0);
    while let Some(quote) = json[done..].find('"').map(|offset| done + offset) {
        let mut strings = serde_json::Deserializer::from_str(&json[quote..]).into_iter::<String>();
        let Some(Ok(string)) = strings.next() else {
            break;
        };
        text.extend([&json[done..=quote], &string, "\""]);
        done = quote + strings.byte_offset();
    }
    (text + &json[done..]).into()
}
