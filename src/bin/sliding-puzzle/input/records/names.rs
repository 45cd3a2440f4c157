//! Finds a field by its name. Any letter case will do, unless another name has the very same case.

use std::borrow::Cow;
use std::collections::HashMap;

use crate::args::Column;
use crate::record::{UNDECODED, echo};

pub const NO_COLUMN: &str = "there is no column";
const MAX_COLUMNS_LISTED: usize = 20;

pub type Name<'a> = Cow<'a, str>;

/// The error for a name that several columns have.
pub struct Ambiguous;

/// Returns the index of the name `wanted` in `names`, if it is there.
pub fn find(wanted: &str, names: &[Name<'_>]) -> Result<Option<usize>, Ambiguous> {
    let is_exact = |name: &str| name == wanted;
    let is_alike = |name: &str| {
        name.eq_ignore_ascii_case(wanted)
            || (!name.is_ascii() && name.to_lowercase() == wanted.to_lowercase())
    };
    for is_wanted in [&is_exact as &dyn Fn(&str) -> bool, &is_alike] {
        let mut found = (0..names.len()).filter(|&index| is_wanted(names[index].trim()));
        if let Some(index) = found.next() {
            return found.next().map_or(Ok(Some(index)), |_| Err(Ambiguous));
        }
    }
    Ok(None)
}

/// Returns a function that finds a name as [`find`] does, but without a pass over all of `names` for
/// each. It gives `None` for an ambiguous name.
pub fn finder<'a>(names: &'a [Name<'_>]) -> impl Fn(&str) -> Option<usize> + 'a {
    let (mut exact, mut alike) = (HashMap::new(), HashMap::new());
    for (index, name) in names.iter().map(|name| name.trim()).enumerate() {
        let forget = |place: &mut Option<usize>| *place = None;
        exact.entry(name).and_modify(forget).or_insert(Some(index));
        (alike.entry(name.to_lowercase()).and_modify(forget)).or_insert(Some(index));
    }
    move |wanted| *(exact.get(wanted)).or_else(|| alike.get(&wanted.to_lowercase()))?
}

/// Returns the error message for a `column` that is not among `names`, which it lists.
pub fn missing_column(column: &Column, names: &[Name<'_>]) -> String {
    let wanted = match column {
        Column::Name(name) => echo(name),
        Column::Positions(positions) => Column::last_needed(positions).to_string(),
    };
    let describe = |(position, name): (usize, &Name<'_>)| match name.is_empty() {
        true => position.to_string(),
        false => format!("{position} {}", echo(name)),
    };
    let mut list = Vec::from_iter((1..=MAX_COLUMNS_LISTED).zip(names).map(describe)).join(", ");
    match names.len() {
        0 => list += "none",
        1..=MAX_COLUMNS_LISTED => {}
        width => list += &format!(", and so on to {width}"),
    }
    if names.iter().any(|name| name.contains(UNDECODED)) {
        list += "; a name that did not decode needs the file's --encoding";
    }
    format!("{NO_COLUMN} {wanted}; the options for columns choose from: {list}")
}
