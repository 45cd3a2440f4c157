//! Tells JSON from a board in brackets, and an array of records from an array that is one row.

use super::fields::{Members, split_key, value_end};
use crate::args::Column;
use crate::failure::Outcome;
use crate::input::context::Options;
use crate::input::lines::{Likeness, Outline, likeness};
use crate::input::records::{Selection, board_in, board_text};
use crate::input::source::Source;
use crate::spelling::{Spelled, Spelling};

/// The two layouts of JSON.
pub enum Start {
    /// Each value is a record.
    Lines,
    /// Each element of an array is a record: an object, a row or a board.
    Array,
}

/// Returns the layout of the text that comes next and starts with a bracket, or `None` if it is no JSON.
pub fn start(source: &mut Source<'_>, options: Options<'_>) -> Outcome<Option<Start>> {
    if source.ahead().trim_start().starts_with('{') {
        return Ok((source.peek(starts_object)? == Some(true)).then_some(Start::Lines));
    }
    let Ok(end) = source.peek(value_end) else {
        // It is too long to be one record.
        return Ok(Some(Start::Array));
    };
    let (text, end) = (source.ahead(), end.and_then(Result::ok));
    let json = text[..end.unwrap_or(text.len())].trim_start();
    let (array, has_objects) = (Members::of(json), starts_object(&json[1..]) == Some(true));
    let is_record = |json: &&str| json.starts_with(['{', 'n']) || likeness(json) != Likeness::None;
    let (is_list, may_be_row) = if !options.wants_columns() {
        let is_list = has_objects || is_list(&array, options.spelling);
        let has_other = !json.contains('\n') && !array.values.iter().all(is_record);
        (is_list, is_list && array.is_whole && has_other)
    } else if is_row(json, options) {
        return Ok(Some(list_or_row(json, &array.values, options)));
    } else {
        // A broken array shows by its first element what it was to be.
        let is_list = has_objects || array.values.first().is_some_and(|it| it.starts_with('['));
        (end.is_none() && is_list, end.is_none() && !is_list)
    };
    // An array that may be a row is one if the next line is an array too.
    let second_line = |text: &str| Some(text.split_inclusive('\n').nth(1)?.starts_with('['));
    if may_be_row && source.peek(second_line)? == Some(true) {
        return Ok(Some(Start::Lines));
    }
    Ok(is_list.then_some(Start::Array))
}

/// Returns whether the elements of `array` are whole boards, and not the rows or the cells of one
/// board. The first two decide.
fn is_list(array: &Members<'_>, spelling: &Spelling) -> bool {
    let element = |index| board_text(array.values.get(index).copied().unwrap_or_default());
    let grids = [0, 1].map(|index| spelling.grid(&element(index)));
    let [above, below] = grids.each_ref().map(Outline::of);
    let mut good = grids.iter().filter(|grid| grid.punctuation.fault.is_none());
    let has_no_row = good.any(|grid| grid.size.is_some() || !Outline::of(grid).may_be_row());
    // A row may be a small board by chance, but then the next row has other tiles.
    let has_board = grids.iter().any(|grid| Spelled::of(grid).is_some());
    let are_rows = above.cells.abs_diff(below.cells) <= 1 && !below.repeats(above.tiles);
    let is_known = array.is_whole || array.values.len() > 1;
    has_no_row || (is_known && (array.values.is_empty() || (has_board && !are_rows)))
}

/// Decides by the wanted columns whether the array `json` is one row, or its `elements` are rows.
fn list_or_row(json: &str, elements: &[&str], options: Options<'_>) -> Start {
    let as_list = elements.iter().map(|it| board_cells(it, options)).max();
    // The top row of a wide board may be a small board by chance, so the larger board decides.
    let is_list = match (as_list.flatten(), board_cells(json, options)) {
        (None, None) => elements.iter().all(|it| it.starts_with(['[', '{', 'n'])),
        (as_list, as_row) => as_list >= as_row,
    };
    if is_list { Start::Array } else { Start::Lines }
}

/// Returns whether `text` is one JSON array whose elements are the fields that options ask for.
pub fn is_row(text: &str, options: Options<'_>) -> bool {
    // A table of one column has such lines too, and then the array is the board.
    let is_only_column = options.input.column == Some(Column::Positions(1..=1))
        && options.spelling.board(text).is_some()
        && board_cells(text, options).is_none();
    text.starts_with('[') && Members::of(text).is_whole && !is_only_column
}

/// Returns the number of cells of the good board that an object or an array has in the board's column.
fn board_cells(json: &str, options: Options<'_>) -> Option<usize> {
    let mut members = Members::of(json);
    let row = members.row(options, 0);
    let selection = Selection::new(options.without_moves(), &[], row.names).ok()?;
    board_in(row, &selection.board, options.spelling).map(|it| it.size().cells())
}

/// Returns whether `text` starts a JSON object, and not a board in braces. Returns `None` if it is too
/// soon to say.
pub fn starts_object(text: &str) -> Option<bool> {
    let Some(inside) = text.trim_start().strip_prefix('{').map(str::trim_start) else {
        return Some(false);
    };
    // A first line may be cut inside its first key.
    let key = inside.strip_prefix('"').and_then(|it| it.split_once('\n'));
    let is_cut = key.is_some_and(|it| it.0.starts_with(char::is_alphabetic) && !it.0.contains('"'));
    let is_object = inside.starts_with('}') || split_key(inside).is_some() || is_cut;
    (is_object || inside.contains('\n')).then_some(is_object)
}
