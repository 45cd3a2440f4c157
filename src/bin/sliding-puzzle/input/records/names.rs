//! Finds a field by its name. Any letter case will do, unless another name has the very same case.

use std::collections::HashMap;
use std::ops::Range;

use crate::args::Column;

/// Several columns have this name.
pub struct Ambiguous<'a>(pub &'a str);

/// The fields of a column, counted from 0, if a row with these names has them.
pub fn locate<'a, 'b>(
    column: &'b Column,
    names: impl Iterator<Item = &'a str> + Clone,
) -> Result<Option<Range<usize>>, Ambiguous<'b>> {
    Ok(match column {
        Column::Name(name) => find(name, names)?.map(|index| index..index + 1),
        Column::Positions(it) if Column::last_needed(it) > names.count() => None,
        Column::Positions(positions) => Some(positions.start() - 1..*positions.end()),
    })
}

pub fn find<'a>(
    wanted: &str,
    names: impl Iterator<Item = &'a str> + Clone,
) -> Result<Option<usize>, Ambiguous<'_>> {
    let is_exact = |name: &str| name == wanted;
    let is_alike = |name: &str| {
        name.eq_ignore_ascii_case(wanted)
            || (!name.is_ascii() && name.to_lowercase() == wanted.to_lowercase())
    };
    for is_wanted in [&is_exact as &dyn Fn(&str) -> bool, &is_alike] {
        let mut found = (names.clone().enumerate()).filter(|(_, name)| is_wanted(name.trim()));
        match (found.next(), found.next()) {
            (Some((index, _)), None) => return Ok(Some(index)),
            (Some(_), Some(_)) => return Err(Ambiguous(wanted)),
            _ => {}
        }
    }
    Ok(None)
}

/// The same for many names, without a pass over them all for each.
pub fn finder<'a>(names: impl Iterator<Item = &'a str>) -> impl Fn(&str) -> Option<usize> {
    let (mut exact, mut alike) = (HashMap::new(), HashMap::new());
    for (index, name) in names.map(str::trim).enumerate() {
        let forget = |place: &mut Option<usize>| *place = None;
        exact.entry(name).and_modify(forget).or_insert(Some(index));
        (alike.entry(name.to_lowercase()).and_modify(forget)).or_insert(Some(index));
    }
    move |wanted| *(exact.get(wanted)).or_else(|| alike.get(&wanted.to_lowercase()))?
}
