//! The fields that `--keep` copies from a record into its answer.

use std::collections::HashSet;
use std::fmt::{self, Display};

use serde::ser::{Serialize, SerializeMap, Serializer};
use serde_json::value::RawValue;

use crate::output::{escape_controls, is_control};

#[derive(Clone)]
pub struct Kept(pub Vec<KeptField>);

#[derive(Clone)]
pub struct KeptField {
    /// Empty if the input has none for it.
    pub name: String,
    /// Counted from 1. A name that the record lacks has none.
    pub position: Option<usize>,
    pub value: Option<Value>,
}

#[derive(Clone, serde::Serialize)]
#[serde(untagged)]
pub enum Value {
    Text(String),
    /// As it was written, so that no number is rounded.
    Json(Box<RawValue>),
}

impl Kept {
    /// About the memory that it takes.
    pub fn bytes(&self) -> usize {
        let bytes = |field: &KeptField| {
            size_of::<KeptField>()
                + field.name.len()
                + field.value.as_ref().map_or(0, |it| it.as_written().len())
        };
        self.0.iter().map(bytes).sum()
    }
}

impl Value {
    /// Takes text that is known to be JSON, and puts it on one line.
    pub fn json(text: &str) -> Self {
        // A string cannot hold these raw, so they are white space.
        let parts = text.split(['\n', '\t']).map(|part| part.trim_matches(' '));
        Self::Json(RawValue::from_string(parts.collect()).expect("it is still JSON"))
    }

    pub fn as_written(&self) -> &str {
        match self {
            Self::Text(text) => text,
            Self::Json(json) => json.get(),
        }
    }
}

/// An object. A field goes by its position if it has no name, or one that is taken.
impl Serialize for Kept {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(None)?;
        let (mut keys, mut positions) = (HashSet::new(), HashSet::new());
        for field @ KeptField { name, .. } in &self.0 {
            let mut key = match field.position {
                Some(position) if !positions.insert(position) => continue,
                Some(position) if name.is_empty() || keys.contains(name) => position.to_string(),
                _ => name.clone(),
            };
            while !keys.insert(key.clone()) {
                key.push('_');
            }
            object.serialize_entry(&key, &field.value)?;
        }
        object.end()
    }
}

/// Each field and a tab. People join on these, so only one that would not stay text is escaped.
impl Display for Kept {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|field| {
            let text = match &field.value {
                None => "",
                Some(Value::Text(text)) => text,
                Some(Value::Json(json)) => {
                    &serde_json::from_str(json.get()).unwrap_or_else(|_| json.get().to_owned())
                }
            };
            // A field that looks guarded already is guarded too, or the two would come out alike.
            let guard = if is_active(text.trim_start_matches('\\')) {
                "\\"
            } else {
                ""
            };
            if guard.is_empty() && !text.contains(is_control) {
                return write!(f, "{text}\t");
            }
            let text = escape_controls(&text.replace('\\', r"\\"));
            write!(f, "{guard}{text}\t")
        })
    }
}

/// Whether a spreadsheet would run the field as a formula, or read on to the next quote.
fn is_active(text: &str) -> bool {
    let text = text.trim_start_matches(|mark: char| mark.is_whitespace() || mark == '\u{feff}');
    let Some(rest) = text.strip_prefix(['+', '-', '@']) else {
        return text.starts_with(['=', '"']);
    };
    let is_number = !rest.starts_with(['+', '-']) && rest.parse::<f64>().is_ok();
    let is_word = rest
        .chars()
        .all(|it| it.is_alphanumeric() || matches!(it, '_' | '-'));
    let is_sum = rest.contains(char::is_numeric) && rest.split('-').all(is_operand);
    !is_number && (!is_word || is_sum)
}

/// Whether a spreadsheet can compute with this part of a word: a number such as `555` or `1e3`, or a
/// cell such as `A1`. Between two minus signs there is nothing.
fn is_operand(part: &str) -> bool {
    let row = part.trim_start_matches(|letter: char| letter.is_ascii_alphabetic());
    match part.len() - row.len() {
        0 => part
            .chars()
            .all(|it| it.is_numeric() || matches!(it, 'e' | 'E')),
        letters => letters <= 3 && !row.is_empty() && row.chars().all(char::is_numeric),
    }
}
