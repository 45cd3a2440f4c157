//! Picks the fields that `--keep` asks for. It never fails, so that a bad record keeps what it has.

use std::cell::OnceCell;

use csv::StringRecord;

use super::columns::{find, is_open};
use super::context::Context;
use crate::args::Column;
use crate::kept::{Kept, KeptField, Value};

/// A range that runs past a record's fields gets no more empty ones than this.
const MAX_PADDING: usize = 1000;
const MORE_FIELDS: &str = "this record has more fields than the first, and --keep leaves them out; \
    a range with an end keeps them";

/// One serves all the files of a run, so that all answers stand in the same column.
pub struct Keeper<'a> {
    columns: &'a [Column],
    /// A name for each field of the first record, which is empty if it has none. An open range
    /// stands for these fields.
    first_names: OnceCell<StringRecord>,
}

impl<'a> Keeper<'a> {
    pub fn new(columns: &'a [Column]) -> Self {
        Self {
            columns,
            first_names: OnceCell::new(),
        }
    }

    #[inline]
    pub fn is_wanted(&self) -> bool {
        !self.columns.is_empty()
    }

    /// The empty fields of a record that could not be split into any.
    pub fn nothing(&self) -> Option<Kept> {
        let none = &StringRecord::new();
        let first_names = self.first_names.get().unwrap_or(none);
        self.is_wanted()
            .then(|| self.pick(first_names, none, none, Value::json))
    }

    fn pick(
        &self,
        first_names: &StringRecord,
        names: &StringRecord,
        values: &StringRecord,
        value: fn(&str) -> Value,
    ) -> Kept {
        let at = |index: usize| KeptField {
            name: names.get(index).unwrap_or_default().trim().into(),
            position: Some(index + 1),
            value: values.get(index).map(value),
        };
        let named = |name: &str| match find(name, names.iter()) {
            Ok(Some(index)) => at(index),
            _ => KeptField {
                name: name.into(),
                position: None,
                value: None,
            },
        };
        // The members of a JSON object may come in any order.
        let like_first = |(index, name): (usize, &str)| {
            if name.is_empty() || names.get(index) == Some(name) {
                at(index)
            } else {
                named(name.trim())
            }
        };
        let mut fields = Vec::new();
        for column in self.columns {
            match column {
                Column::Name(name) => fields.push(named(name)),
                Column::Positions(positions) => match positions.start() - 1..*positions.end() {
                    open if is_open(&open) => {
                        fields.extend(
                            first_names
                                .iter()
                                .enumerate()
                                .skip(open.start)
                                .map(like_first),
                        );
                    }
                    range => fields.extend(range.take(first_names.len() + MAX_PADDING).map(at)),
                },
            }
        }
        Kept(fields)
    }
}

impl Context<'_> {
    /// `None` if no column is wanted. `names` is empty where there is no header.
    #[inline]
    pub fn keep(
        &self,
        names: &StringRecord,
        values: &StringRecord,
        value: fn(&str) -> Value,
        line: u64,
    ) -> Option<Kept> {
        let keeper = self.keeper;
        if !keeper.is_wanted() {
            return None;
        }
        let width = if names.is_empty() {
            values.len()
        } else {
            names.len()
        };
        let first_names = (keeper.first_names).get_or_init(|| {
            (0..width)
                .map(|index| names.get(index).unwrap_or_default())
                .collect()
        });
        let is_open =
            |column: &Column| matches!(column, Column::Positions(it) if *it.end() == Column::LAST);
        let mut beyond = values.iter().skip(first_names.len());
        if keeper.columns.iter().any(is_open) && beyond.any(|field| !field.is_empty()) {
            self.note_once(line, MORE_FIELDS, "");
        }
        Some(keeper.pick(first_names, names, values, value))
    }

    /// Empties the fields that did not decode, since two of them could pass for one key. Gives the
    /// fault of the first.
    pub fn drop_undecoded(&self, kept: &mut Kept) -> Option<String> {
        let mut fault = None;
        for field in &mut kept.0 {
            if self.undecoded(&field.name).is_some() {
                field.name.clear();
            }
            if let Some(cause) =
                (field.value.as_ref()).and_then(|it| self.undecoded(it.as_written()))
            {
                field.value = None;
                fault.get_or_insert(format!("the kept field {cause}"));
            }
        }
        fault
    }
}
