//! Picks the fields that `--keep` asks for. It never fails, so that a bad record keeps what it has.

use csv::StringRecord;

use super::columns::{find, is_open};
use crate::args::Column;
use crate::kept::{Kept, KeptField, Value};

/// A range that runs past a record's fields gets no more empty ones than this.
const MAX_PADDING: usize = 1000;

/// `None` if no column is wanted. `names` is empty where there is no header.
#[inline]
pub fn keep(
    columns: &[Column],
    names: &StringRecord,
    values: &StringRecord,
    value: fn(&str) -> Value,
) -> Option<Kept> {
    (!columns.is_empty()).then(|| pick(columns, names, values, value))
}

fn pick(
    columns: &[Column],
    names: &StringRecord,
    values: &StringRecord,
    value: fn(&str) -> Value,
) -> Kept {
    let width = if names.is_empty() {
        values.len()
    } else {
        names.len()
    };
    let field = |index: usize| KeptField {
        name: names.get(index).unwrap_or_default().trim().into(),
        position: Some(index + 1),
        value: values.get(index).map(value),
    };
    let mut fields = Vec::new();
    for column in columns {
        match column {
            Column::Positions(positions) => {
                let range = positions.start() - 1..*positions.end();
                let end = if is_open(&range) { width } else { range.end };
                fields.extend((range.start..end).take(width + MAX_PADDING).map(field));
            }
            Column::Name(name) => fields.push(match find(column, names.iter()) {
                Ok(Some(found)) => field(found.start),
                _ => KeptField {
                    name: name.to_string(),
                    position: None,
                    value: None,
                },
            }),
        }
    }
    Kept(fields)
}

/// The empty fields of a record that could not be split into any.
pub fn keep_nothing(columns: &[Column]) -> Option<Kept> {
    keep(
        columns,
        &StringRecord::new(),
        &StringRecord::new(),
        Value::json,
    )
}
