//! Picks the board and the goal out of the fields of a table's row or a JSON object.

use std::borrow::Cow;
use std::ops::Range;

use csv::StringRecord;
use sliding_puzzle_lut::{MoveText, Notation};

use super::names::{Ambiguous, locate};
use super::sink::Sink;
use crate::args::Column;
use crate::failure::{Failure, MAX_BOARD_BYTES, Outcome};
use crate::input::context::{Context, Options};
use crate::input::lines::width;
use crate::kept::Kept;
use crate::record::{Entry, Origin, Record, UNDECODED, echo};
use crate::spelling::Spelling;

const MAX_COLUMNS_LISTED: usize = 20;
const BOARD: Column = Column::Name(Cow::Borrowed("board"));
const NOTATION: Column = Column::Name(Cow::Borrowed("notation"));
const GOAL: Column = Column::Name(Cow::Borrowed("goal"));

pub const EMPTY_FIELD: &str = "a field of the board or goal is empty";
const EMPTY_CELL: &str =
    "a field of the board or goal is empty; if that is the blank, say so with --blank=''";
const MORE_MOVES: &str = "the field after the moves reads as a move too; \
    if it is one, use --moves-column ";

/// The fields that hold the board, the goal and the moves, counted from 0. An open range, which
/// runs to the end of each row, ends at [`Column::LAST`].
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
    /// `names` has an item for each field, which is empty if the field has no name. They must
    /// include the `kept` columns.
    pub fn new<'a>(
        options: Options<'_>,
        kept: &[Column],
        names: impl Iterator<Item = &'a str> + Clone,
    ) -> Result<Self, NoColumn> {
        let find = |column: &Column, option: &str| {
            locate(column, names.clone()).map_err(|it| ambiguous(it, option, names.clone().count()))
        };
        let require = |column: &Column, option: &str| {
            find(column, option)?.ok_or_else(|| missing(column, names.clone()))
        };
        let board = require(options.input.column.as_ref().unwrap_or(&BOARD), "--column")?;
        let goal = match &options.input.goal_column {
            Some(column) => Some(require(column, "--goal-column")?),
            None if options.has_goals() => None,
            None => find(&GOAL, "--goal-column")?.filter(|goal| *goal != board),
        };
        for column in kept {
            require(column, "--keep")?;
        }
        let moves = (options.moves_column.map(|it| require(it, "--moves-column"))).transpose()?;
        let notation = moves.as_ref().map_or(Ok(None), |_| find(&NOTATION, ""))?;
        Ok(Self {
            board,
            goal,
            moves,
            notation,
        })
    }

    /// How many fields the board and the goal need.
    pub fn width(&self) -> usize {
        let needs = |range: &Range<usize>| Column::last_needed(&(range.start + 1..=range.end));
        needs(&self.board).max(self.goal.as_ref().map_or(0, needs))
    }

    pub fn is_open(&self) -> bool {
        is_open(&self.board) || self.goal.iter().chain(&self.moves).any(is_open)
    }

    /// Keeps the open ranges within so many fields.
    pub fn ending_at(mut self, width: usize) -> Self {
        let ranges = (self.goal.iter_mut().chain(&mut self.moves)).chain([&mut self.board]);
        for range in ranges.filter(|range| is_open(range)) {
            range.end = width.max(range.start + 1);
        }
        self
    }

    pub fn is_board_or_goal(&self, field: usize) -> bool {
        self.board.contains(&field) || self.goal.as_ref().is_some_and(|goal| goal.contains(&field))
    }

    pub fn pick<'a>(&self, row: &'a StringRecord, spelling: &Spelling) -> Option<Record<'a>> {
        let mut record = Record::default();
        self.fill(&mut record, row, spelling).ok().map(|()| record)
    }

    #[inline(always)]
    fn fill<'a>(
        &self,
        record: &mut Record<'a>,
        row: &'a StringRecord,
        spelling: &Spelling,
    ) -> Outcome {
        if let Some(range) = &self.goal {
            let goal = record.goal.insert(Box::new(record.board.clone()));
            read_fields(goal, row, range, spelling)?;
        }
        let moves = (self.moves.as_ref()).filter(|moves| moves.start < row.len() || is_open(moves));
        record.fields.moves = moves.map(|moves| join(row, moves));
        record.fields.notation =
            (self.notation.as_ref()).and_then(|it| Some(row.get(it.start)?.into()));
        read_fields(&mut record.board, row, &self.board, spelling)
    }

    /// Puts a row's record in the sink.
    #[inline]
    pub fn put(
        &self,
        row: &StringRecord,
        line: u64,
        kept: Option<Kept>,
        sink: &mut Sink<'_, '_>,
    ) -> Outcome {
        self.check_moves_end(row, line, sink.context);
        let record = &mut Record::from(Entry::new("", Origin::Field(line)));
        record.fields.kept = kept;
        self.fill(record, row, sink.context.options.spelling)?;
        sink.put(record);
        Ok(())
    }

    /// Points to an open range if the moves seem to go on after the fields that were picked.
    #[inline]
    fn check_moves_end(&self, row: &StringRecord, line: u64, context: &Context<'_>) {
        let (Some(moves), Some(Column::Positions(_))) = (&self.moves, context.options.moves_column)
        else {
            return;
        };
        let are_moves = |notation| {
            let has_step =
                |text| MoveText::parse(text, notation).is_ok_and(|it| it.take(1).count() > 0);
            (moves.end - 1..=moves.end).all(|field| row.get(field).is_some_and(has_step))
        };
        let notations = [Notation::Blank, Notation::Number];
        if !self.is_board_or_goal(moves.end) && notations.into_iter().any(are_moves) {
            context.note_once(line, MORE_MOVES, format_args!("{}-", moves.start + 1));
        }
    }
}

fn is_open(range: &Range<usize>) -> bool {
    range.end == Column::LAST
}

/// `option` is empty if none can choose this column.
fn ambiguous(Ambiguous(name): Ambiguous<'_>, option: &str, width: usize) -> NoColumn {
    let mut message = format!("several columns are named {}", echo(name));
    if !option.is_empty() {
        message += &format!("; choose one by its position, with {option}");
    }
    NoColumn {
        message,
        is_ambiguous: true,
        width,
    }
}

fn missing<'a>(column: &Column, names: impl Iterator<Item = &'a str> + Clone) -> NoColumn {
    let wanted = match column {
        Column::Name(name) => echo(name),
        Column::Positions(positions) => Column::last_needed(positions).to_string(),
    };
    let describe = |(position, name): (usize, &str)| match name {
        "" => position.to_string(),
        name => format!("{position} {}", echo(name)),
    };
    let mut listed = Vec::from_iter((1..=MAX_COLUMNS_LISTED).zip(names.clone()).map(describe));
    let width = names.clone().count();
    match width {
        0 => listed.push("none".into()),
        1..=MAX_COLUMNS_LISTED => {}
        _ => listed.push(format!("and so on to {width}")),
    }
    let listed = listed.join(", ");
    let mut message =
        format!("there is no column {wanted}; the options for columns choose from: {listed}");
    if names.into_iter().any(|name| name.contains(UNDECODED)) {
        message += "; a name that did not decode needs the file's --encoding";
    }
    NoColumn {
        message,
        is_ambiguous: false,
        width,
    }
}

pub fn fields<'a>(row: &'a StringRecord, range: &Range<usize>) -> impl Iterator<Item = &'a str> {
    row.iter().take(range.end).skip(range.start)
}

/// A semicolon splits cells, but rows if they have separators of their own.
#[inline]
fn join<'a>(row: &'a StringRecord, range: &Range<usize>) -> Cow<'a, str> {
    if range.len() == 1 {
        return row[range.start].into();
    }
    let mut text = String::with_capacity(row.as_slice().len() + row.len());
    fields(row, range).for_each(|field| text.extend([field, ";"]));
    text.pop();
    text.into()
}

#[inline(always)]
fn read_fields<'a>(
    entry: &mut Entry<'a>,
    row: &'a StringRecord,
    range: &Range<usize>,
    spelling: &Spelling,
) -> Outcome {
    // Spreadsheets pad rows, so an open range has empty fields only if one is the blank.
    let has_empty_blank = spelling.blank() == Some("");
    let is_padded = is_open(range) && !has_empty_blank;
    let range = range.start..if is_padded { width(row) } else { range.end };
    entry.text = join(row, &range);
    read_field(entry, spelling)?;
    if range.len() > 1 && !has_empty_blank && fields(row, &range).any(|it| it.trim().is_empty()) {
        let is_blank =
            spelling.blank().is_none() && spelling.with_blank("").board(&entry.text).is_some();
        entry.refuse(if is_blank { EMPTY_CELL } else { EMPTY_FIELD });
    }
    Ok(())
}

/// Gives an entry the board in its text.
#[inline(always)]
pub fn read_field(entry: &mut Entry<'_>, spelling: &Spelling) -> Outcome {
    if entry.text.len() > MAX_BOARD_BYTES {
        let line = entry.origin.line(1).unwrap_or_default();
        return Err(Failure::at(line, "a board's text is longer than 4 KiB"));
    }
    entry.read(spelling);
    if entry.board.is_none() && entry.text.trim().is_empty() {
        entry.refuse(EMPTY_FIELD);
    }
    Ok(())
}
