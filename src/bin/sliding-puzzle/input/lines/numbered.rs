//! Recognises a header of numbers, such as the `0,1,2,3,4,5` that pandas writes. It is also a board.

use super::rows::width;

pub const HEADER: &str = "if it names the columns and is the first line, give --header";
/// The error for a first row that counts up from 0, is a good board and has more input below it.
pub const HEADER_OR_BOARD: &str = "the first row counts 0, 1, 2 and on, so it may be a header or a \
    board; give --header to skip it, or --no-header to answer it";
const SEPARATORS: [char; 4] = ['\t', ';', ',', '|'];

/// Returns the first field's number, if there are two or more fields and each is one more than the
/// last. Empty fields at either end are ignored: they are padding, or the name of pandas' index.
pub fn counts_up_from(fields: &[&str]) -> Option<u8> {
    let start = fields.iter().position(|field| !field.trim().is_empty())?;
    let fields = fields.get(start..width(fields))?;
    let first = fields.first()?.trim().parse::<f32>().ok()? as u8;
    let mut counted = fields.iter().zip(usize::from(first)..);
    let counts_up = counted.all(|(field, count)| field.trim().parse() == Ok(count as f32));
    (fields.len() > 1 && counts_up).then_some(first)
}

/// Returns the fields of `line` that are not empty. Spaces split fields only if nothing else does.
pub fn fields_of(line: &str) -> Vec<&str> {
    let has_separators = line.contains(SEPARATORS);
    let fields = line.split(|it| SEPARATORS.contains(&it) || (it == ' ' && !has_separators));
    let fields = fields.map(|field| field.trim().trim_matches('"'));
    fields.filter(|field| !field.is_empty()).collect()
}
