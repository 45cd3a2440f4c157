//! Picks the fields that `--keep` asks for. This never fails, so that a bad record keeps what it has.

use std::cell::{Cell, LazyCell, OnceCell};

use super::names::{Name, find, finder};
use super::row::Row;
use crate::args::Column;
use crate::input::context::Context;
use crate::kept::{Kept, KeptField, Value};

/// The most empty fields that a range gets for running past the end of a record.
const MAX_PADDING: usize = 1000;
const MORE_FIELDS: &str = "this record has more fields than the first, and --keep leaves them out; \
    a range with an end keeps them";

/// Picks the kept fields for all the files of a run, so that they give the answers of one long file.
#[derive(Default)]
pub struct Keeper<'a> {
    columns: &'a [Column],
    /// The name of each field of the first record, or an empty one. An open range stands for these fields.
    first_names: OnceCell<Vec<String>>,
    /// Whether a record has had every column. Until then, one of them may be a typo.
    has_seen_all: Cell<bool>,
}

impl<'a> Keeper<'a> {
    pub fn new(columns: &'a [Column]) -> Self {
        Self {
            columns,
            ..Self::default()
        }
    }

    /// Returns the kept columns that a JSON object with these `names` must have exactly once. That is all
    /// of them until one object has had them all.
    pub fn required(&self, names: &[Name<'_>]) -> Vec<Column> {
        let exists = |column: &Column| match column {
            Column::Name(name) => !matches!(find(name, names), Ok(None)),
            Column::Positions(positions) => Column::last_needed(positions) <= names.len(),
        };
        let has_seen_all = self.has_seen_all.get() || self.columns.iter().all(exists);
        self.has_seen_all.set(has_seen_all);
        let required = self.columns.iter().filter(|it| !has_seen_all || exists(it));
        required.cloned().collect()
    }

    /// Returns the kept fields of `row`, or `None` without `--keep`.
    #[inline]
    pub fn keep(&self, row: Row<'_>, context: &Context<'_>) -> Option<Kept> {
        (!self.columns.is_empty()).then(|| self.pick(row, context))
    }

    fn pick(&self, row: Row<'_>, context: &Context<'_>) -> Kept {
        let Row { names, values, .. } = row;
        let name = |index: usize| names.get(index).map_or("", |name| name.trim());
        if row.width() > 0 {
            (self.first_names).get_or_init(|| (0..row.width()).map(|at| name(at).into()).collect());
        }
        let first_names = self.first_names.get().map_or(&[][..], Vec::as_slice);
        let field = |index: Option<usize>, wanted: &str| KeptField {
            name: index.map_or(wanted, |index| name(index)).into(),
            position: index.map(|index| index + 1),
            value: index.and_then(|at| Some(Value::new(values.get(at)?, row.is_json))),
        };
        // The members of a JSON object may come in any order.
        let index_of = LazyCell::new(|| finder(names));
        let like_first = |(index, first): (usize, &String)| {
            let is_in_place = first.is_empty() || name(index) == first;
            let index = is_in_place.then_some(index).or_else(|| index_of(first));
            field(index, first)
        };
        let (mut fields, most) = (Vec::new(), first_names.len() + MAX_PADDING);
        for column in self.columns {
            match column {
                Column::Name(name) => fields.push(field(find(name, names).unwrap_or(None), name)),
                Column::Positions(open) if *open.end() == Column::LAST => {
                    let beyond = row.fields(&(first_names.len()..Column::LAST), false);
                    if !beyond.is_empty() {
                        context.note_once(row.line, MORE_FIELDS, "");
                    }
                    let rest = first_names.iter().enumerate().skip(open.start() - 1);
                    fields.extend(rest.map(like_first));
                }
                Column::Positions(it) => {
                    let indices = (it.start() - 1..*it.end()).take(most);
                    fields.extend(indices.map(|index| field(Some(index), "")));
                }
            }
        }
        Kept(fields)
    }
}
