//! The fields that `--keep` copies from a record into its answer.

use std::collections::HashSet;
use std::fmt::{self, Display};

use serde::ser::{Serialize, SerializeMap, Serializer};
use serde_json::value::RawValue;

use crate::output::Guarded;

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
        let value = |field: &KeptField| field.value.as_ref().map_or(0, |it| it.as_written().len());
        let bytes = |field: &KeptField| size_of::<KeptField>() + field.name.len() + value(field);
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

/// Each field and a tab.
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
