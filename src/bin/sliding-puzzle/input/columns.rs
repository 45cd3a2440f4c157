//! Picks the board and the goal out of the fields of a table's row or a JSON object.

use std::ops::Range;

use csv::StringRecord;

use super::context::Options;
use crate::args::Column;
use crate::failure::{Failure, MAX_BOARD_BYTES, Outcome};
use crate::record::{Entry, Place, Record, echo};
use crate::spelling::Spelling;

/// A message lists no more columns than this.
const MAX_LISTED: usize = 20;

pub const EMPTY_FIELD: &str = "a field of the board or goal is empty";
const EMPTY_CELL: &str =
    "a field of the board or goal is empty; if that is the blank, say so with --blank=''";

/// The fields that hold the board, the goal and the moves, counted from 0.
pub struct Selection {
    pub board: Range<usize>,
    pub goal: Option<Range<usize>>,
    moves: Option<Range<usize>>,
    notation: Option<Range<usize>>,
}

/// Why the wanted columns cannot be picked.
#[derive(Default)]
pub struct NoColumn {
    pub message: String,
    /// Several columns have the name, so this is the header and no later line will do.
    pub is_ambiguous: bool,
    /// How many columns there are.
    pub width: usize,
}

impl Selection {
    /// `names` has an item for each field, which is empty if the field has no name.
    pub fn new<'a>(
        options: Options<'_>,
        names: impl Iterator<Item = &'a str> + Clone,
    ) -> Result<Self, NoColumn> {
        let require = |column: &Column| {
            find(column, names.clone())?.ok_or_else(|| missing(column, names.clone()))
        };
        let board = match &options.input.column {
            Some(column) => require(column)?,
            None => require(&Column::Name("board".into()))?,
        };
        let goal = match &options.input.goal_column {
            Some(column) => Some(require(column)?),
            // These give the goal in another way.
            None if options.goal_size.is_some() || options.input.pairs => None,
            None => {
                find(&Column::Name("goal".into()), names.clone())?.filter(|goal| *goal != board)
            }
        };
        let moves = options.moves_column.map(require).transpose()?;
        let notation = match moves {
            Some(_) => find(&Column::Name("notation".into()), names)?,
            None => None,
        };
        Ok(Self {
            board,
            goal,
            moves,
            notation,
        })
    }

    /// How many fields the board and the goal need.
    pub fn width(&self) -> usize {
        self.board
            .end
            .max(self.goal.as_ref().map_or(0, |goal| goal.end))
    }
}

/// A name in any letter case will do, unless another has the very same case.
fn find<'a>(
    column: &Column,
    names: impl Iterator<Item = &'a str> + Clone,
) -> Result<Option<Range<usize>>, NoColumn> {
    let wanted = match column {
        Column::Positions(positions) => {
            let exists = *positions.end() <= names.count();
            return Ok(exists.then(|| positions.start() - 1..*positions.end()));
        }
        Column::Name(name) => name,
    };
    let is_exact = |name: &str| name == wanted;
    let is_alike = |name: &str| {
        name.eq_ignore_ascii_case(wanted)
            || (!name.is_ascii() && name.to_lowercase() == wanted.to_lowercase())
    };
    for is_wanted in [&is_exact as &dyn Fn(&str) -> bool, &is_alike] {
        let mut found = names
            .clone()
            .enumerate()
            .filter(|(_, name)| is_wanted(name.trim()));
        match (found.next(), found.next()) {
            (Some((index, _)), None) => return Ok(Some(index..index + 1)),
            (Some(_), Some(_)) => {
                let advice = "choose one by its position, with --column or --goal-column";
                return Err(NoColumn {
                    message: format!("several columns are named {}; {advice}", echo(wanted)),
                    is_ambiguous: true,
                    width: names.count(),
                });
            }
            _ => {}
        }
    }
    Ok(None)
}

fn missing<'a>(column: &Column, names: impl Iterator<Item = &'a str> + Clone) -> NoColumn {
    let wanted = match column {
        Column::Name(name) => echo(name),
        Column::Positions(positions) => positions.end().to_string(),
    };
    let describe = |(position, name): (usize, &str)| match name {
        "" => position.to_string(),
        name => format!("{position} {}", echo(name)),
    };
    let mut listed: Vec<String> = (1..)
        .zip(names.clone())
        .take(MAX_LISTED)
        .map(describe)
        .collect();
    let width = names.count();
    match width {
        0 => listed.push("none".into()),
        1..=MAX_LISTED => {}
        _ => listed.push(format!("and so on to {width}")),
    }
    let listed = listed.join(", ");
    NoColumn {
        message: format!(
            "there is no column {wanted}; the options for columns choose from: {listed}"
        ),
        is_ambiguous: false,
        width,
    }
}

/// Makes records, and keeps the room for the text of a range of fields.
#[derive(Default)]
pub struct Picker {
    board: String,
    goal: String,
    moves: String,
}

impl Picker {
    #[inline]
    pub fn pick<'a>(
        &'a mut self,
        selection: &Selection,
        row: &'a StringRecord,
        line: u64,
        spelling: &Spelling,
    ) -> Outcome<Record<'a>> {
        let pick = |range: &Range<usize>, room: &'a mut String| {
            let entry = entry(join(row, range, room), line, spelling)?;
            let has_empty_cell =
                range.len() > 1 && range.clone().any(|index| row[index].trim().is_empty());
            let is_refused = has_empty_cell && spelling.blank() != Some("");
            Ok(if is_refused {
                Entry::faulty(entry.text, line, EMPTY_CELL)
            } else {
                entry
            })
        };
        let goal = selection
            .goal
            .as_ref()
            .map(|goal| pick(goal, &mut self.goal));
        let moves = selection
            .moves
            .as_ref()
            .filter(|moves| moves.start < row.len());
        Ok(Record {
            goal: goal.transpose()?,
            board: pick(&selection.board, &mut self.board)?,
            moves: moves.map(|moves| join(row, moves, &mut self.moves)),
            notation: selection
                .notation
                .as_ref()
                .and_then(|notation| row.get(notation.start)),
        })
    }
}

/// A semicolon splits cells, but rows if they have separators of their own.
#[inline]
fn join<'a>(row: &'a StringRecord, range: &Range<usize>, room: &'a mut String) -> &'a str {
    if range.len() == 1 {
        return &row[range.start];
    }
    room.clear();
    for (index, field) in row.iter().take(range.end).skip(range.start).enumerate() {
        room.extend([if index == 0 { "" } else { ";" }, field]);
    }
    room
}

/// The entry in one field.
#[inline]
pub fn entry<'a>(text: &'a str, line: u64, spelling: &Spelling) -> Outcome<Entry<'a>> {
    if text.len() > MAX_BOARD_BYTES {
        return Err(Failure::at(line, "a board's text is longer than 4 KiB"));
    }
    Ok(match spelling.board(text) {
        None if text.trim().is_empty() => Entry::faulty(text, line, EMPTY_FIELD),
        board => Entry::new(text, Place::Field(line), board),
    })
}
