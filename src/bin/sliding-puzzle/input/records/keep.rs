//! Picks the fields that `--keep` asks for. It never fails, so that a bad record keeps what it has.

use std::cell::{Cell, LazyCell, OnceCell};

use csv::StringRecord;

use super::names::{find, finder, locate};
use crate::args::Column;
use crate::input::context::Context;
use crate::kept::{Kept, KeptField, Value};
use crate::record::{UNDECODED, echo};

/// A range that runs past a record's fields gets no more empty ones than this.
const MAX_PADDING: usize = 1000;
const MORE_FIELDS: &str = "this record has more fields than the first, and --keep leaves them out; \
    a range with an end keeps them";

/// One serves all the files of a run, so that they give the answers of one long file.
pub struct Keeper<'a> {
    columns: &'a [Column],
    /// A name for each field of the first record, which is empty if it has none. An open range
    /// stands for these fields.
    first_names: OnceCell<StringRecord>,
    /// Whether a record has had every column. Until then, one of them may be a typo.
    has_seen_all: Cell<bool>,
}

/// The names of a record's fields, which are none without a header, and their values.
type Row<'a> = (&'a StringRecord, &'a StringRecord);

impl<'a> Keeper<'a> {
    pub fn new(columns: &'a [Column]) -> Self {
        Self {
            columns,
            first_names: OnceCell::new(),
            has_seen_all: Cell::new(false),
        }
    }

    #[inline]
    pub fn is_wanted(&self) -> bool {
        !self.columns.is_empty()
    }

    /// The columns that a JSON record with these names must have, and only once.
    pub fn required(&self, names: &StringRecord) -> Vec<Column> {
        let exists = |column: &&Column| !matches!(locate(column, names.iter()), Ok(None));
        let has_seen_all = self.has_seen_all.get() || self.columns.iter().all(|it| exists(&it));
        self.has_seen_all.set(has_seen_all);
        let required = self.columns.iter().filter(|it| !has_seen_all || exists(it));
        required.cloned().collect()
    }

    /// `None` if no column is wanted. The last `nested` fields were reached by a path, and so have
    /// no position.
    #[inline]
    pub fn keep(
        &self,
        row @ (names, values): Row<'_>,
        nested: usize,
        value: fn(&str) -> Value,
        line: u64,
        context: &Context<'_>,
    ) -> Option<Kept> {
        if !self.is_wanted() {
            return None;
        }
        let width = if names.is_empty() { values } else { names }.len() - nested;
        let name = |index| names.get(index).unwrap_or_default();
        let first_names = (self.first_names).get_or_init(|| (0..width).map(name).collect());
        let is_open =
            |column: &Column| matches!(column, Column::Positions(it) if *it.end() == Column::LAST);
        let mut beyond = (values.iter().take(values.len() - nested)).skip(first_names.len());
        if self.columns.iter().any(is_open) && beyond.any(|field| !field.is_empty()) {
            context.note_once(line, MORE_FIELDS, "");
        }
        Some(self.pick(first_names, row, value))
    }

    /// The empty fields of a record that could not be split into any.
    pub fn nothing(&self) -> Kept {
        let none = &StringRecord::new();
        let first_names = self.first_names.get().unwrap_or(none);
        self.pick(first_names, (none, none), Value::json)
    }

    fn pick(
        &self,
        first_names: &StringRecord,
        (names, values): Row<'_>,
        value: fn(&str) -> Value,
    ) -> Kept {
        let at = |index: usize| KeptField {
            name: names.get(index).unwrap_or_default().trim().into(),
            position: Some(index + 1),
            value: values.get(index).map(value),
        };
        let absent = |name: &str| KeptField {
            name: name.into(),
            position: None,
            value: None,
        };
        // The members of a JSON object may come in any order.
        let place_of = LazyCell::new(|| finder(names.iter()));
        let like_first = |(index, name): (usize, &str)| {
            if name.is_empty() || names.get(index) == Some(name) {
                return at(index);
            }
            place_of(name.trim()).map_or_else(|| absent(name.trim()), at)
        };
        let (mut fields, most) = (Vec::new(), first_names.len() + MAX_PADDING);
        for column in self.columns {
            match column {
                Column::Name(name) => {
                    let found = find(name, names.iter()).unwrap_or(None);
                    fields.push(found.map_or_else(|| absent(name), at));
                }
                Column::Positions(open) if *open.end() == Column::LAST => {
                    let rest = first_names.iter().enumerate().skip(open.start() - 1);
                    fields.extend(rest.map(like_first));
                }
                Column::Positions(it) => {
                    fields.extend((it.start() - 1..*it.end()).take(most).map(at))
                }
            }
        }
        Kept(fields)
    }
}

/// Empties the fields that did not decode, since two of them could pass for one key. Gives the
/// fault of the first.
pub fn drop_undecoded(kept: &mut Kept) -> Option<String> {
    let mut fault = None;
    for field in &mut kept.0 {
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
