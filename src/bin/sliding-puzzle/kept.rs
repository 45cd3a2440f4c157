//! The fields that `--keep` copies from a record into its answer.

use std::collections::HashSet;
use std::fmt::{self, Display};

use serde::ser::{Serialize, SerializeMap, Serializer};
use serde_json::value::RawValue;

use crate::output::Guarded;
use crate::record::{UNDECODED, echo};

#[derive(Clone)]
pub struct Kept(pub Vec<KeptField>);

#[derive(Clone)]
pub struct KeptField {
    /// The field's name, which is empty if the input has none for it.
    pub name: String,
    /// The field's position, counted from 1, or `None` for a name that the record lacks.
    pub position: Option<usize>,
    pub value: Option<Value>,
}

#[derive(Clone, serde::Serialize)]
#[serde(untagged)]
pub enum Value {
    Text(String),
    /// JSON as it was written, so that no number is rounded.
    Json(Box<RawValue>),
}

impl Kept {
    /// Empties the fields that did not decode, since two of them could pass for one key. Returns the
    /// error message for the first.
    pub fn drop_undecoded(&mut self) -> Option<String> {
        let mut fault = None;
        for field in &mut self.0 {
            if field.name.contains(UNDECODED) {
                field.name.clear();
            }
            if let Some(value) = (field.value).take_if(|it| it.as_written().contains(UNDECODED)) {
                fault.get_or_insert(format!(
                    "the kept field {} does not decode; \
                     say what the file is saved in, as with --encoding windows-1252",
                    echo(value.as_written())
                ));
            }
        }
        fault
    }

    /// Returns roughly how many bytes of memory the fields take.
    pub fn bytes(&self) -> usize {
        let value = |field: &KeptField| field.value.as_ref().map_or(0, |it| it.as_written().len());
        let bytes = |field: &KeptField| size_of::<KeptField>() + field.name.len() + value(field);
        self.0.iter().map(bytes).sum()
    }
}

impl Value {
    /// Makes the value of a table's field, or with `is_json` of valid JSON, which is put on one line.
    pub fn new(text: &str, is_json: bool) -> Self {
        if !is_json {
            return Self::Text(text.into());
        }
        // A JSON string cannot hold a raw line end or tab, so these are only white space.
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

/// Writes an object. A field's key is its name, or its position if it has no name or one that is taken.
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

/// Writes each field, guarded against spreadsheets, with a tab after it.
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
            write!(f, "{}\t", Guarded(text))
        })
    }
}
