//! Picks the board, the goal and the moves out of a row.

use std::borrow::Cow;
use std::ops::Range;

use sliding_puzzle_lut::{MoveText, Notation};

use super::names::{Name, find, missing_column};
use super::row::Row;
use super::sink::Sink;
use crate::args::Column;
use crate::failure::{Failure, MAX_BOARD_BYTES, Outcome};
use crate::input::context::{Context, Options};
use crate::record::{Entry, Origin, Record, echo};
use crate::spelling::{Spelled, Spelling};

const BOARD: Column = Column::Name(Cow::Borrowed("board"));
const NOTATION: Column = Column::Name(Cow::Borrowed("notation"));
const GOAL: Column = Column::Name(Cow::Borrowed("goal"));

const EMPTY_FIELD: &str = "a field of the board or goal is empty";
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
    /// Whether several columns have the name. The line is then the header, and no later one will do.
    pub is_ambiguous: bool,
    /// The number of columns that there are.
    pub width: usize,
}

impl Selection {
    /// Finds the wanted columns among `names`, which has an item for each field. The `kept` columns must
    /// be there too.
    pub fn new(
        options: Options<'_>,
        kept: &[Column],
        names: &[Name<'_>],
    ) -> Result<Self, NoColumn> {
        let error = |message, is_ambiguous| NoColumn {
            message,
            is_ambiguous,
            width: names.len(),
        };
        let locate = |column: &Column, option: &str| match column {
            Column::Positions(it) if Column::last_needed(it) > names.len() => Ok(None),
            Column::Positions(positions) => Ok(Some(positions.start() - 1..*positions.end())),
            Column::Name(name) => match find(name, names) {
                Ok(index) => Ok(index.map(|index| index..index + 1)),
                Err(_) => Err(error(ambiguous_column(name, option), true)),
            },
        };
        let require = |column: &Column, option: &str| {
            locate(column, option)?.ok_or_else(|| error(missing_column(column, names), false))
        };
        let board = require(options.input.column.as_ref().unwrap_or(&BOARD), "--column")?;
        let goal = match &options.input.goal_column {
            Some(column) => Some(require(column, "--goal-column")?),
            None if options.has_goals() => None,
            None => locate(&GOAL, "--goal-column")?.filter(|goal| *goal != board),
        };
        (kept.iter()).try_for_each(|column| require(column, "--keep").map(drop))?;
        let moves = (options.moves_column.map(|it| require(it, "--moves-column"))).transpose()?;
        let notation = moves.as_ref().map_or(Ok(None), |_| locate(&NOTATION, ""))?;
        Ok(Self {
            board,
            goal,
            moves,
            notation,
        })
    }

    /// Returns the number of fields that a row needs to have its board and its goal.
    #[inline]
    pub fn width(&self) -> usize {
        let needs = |range: &Range<usize>| Column::last_needed(&(range.start + 1..=range.end));
        needs(&self.board).max(self.goal.as_ref().map_or(0, needs))
    }

    /// Returns whether any of the ranges runs to the end of each row.
    pub fn is_open(&self) -> bool {
        let mut ranges = self.goal.iter().chain(&self.moves).chain([&self.board]);
        ranges.any(|range| range.end == Column::LAST)
    }

    /// Returns whether `field` is part of the board or of the goal.
    pub fn has_board_in(&self, field: usize) -> bool {
        self.board.contains(&field) || self.goal.as_ref().is_some_and(|goal| goal.contains(&field))
    }

    /// Makes a record of `row`, and puts it in the sink.
    #[inline]
    pub fn put(&self, row: Row<'_>, sink: &mut Sink<'_, '_>) -> Outcome {
        let (record, spelling) = (&mut Record::default(), sink.context.options.spelling);
        record.fields.kept = sink.keeper.keep(row, sink.context);
        read_fields(&mut record.board, row, &self.board, spelling)?;
        if let Some(range) = &self.goal {
            read_fields(record.goal.insert(Box::default()), row, range, spelling)?;
        }
        let text = |range: &Range<usize>| {
            let is_there = range.start < row.values.len() || range.end == Column::LAST;
            is_there.then(|| row.join(row.fields(range, true)))
        };
        if let Some(moves) = &self.moves {
            self.note_more_moves(row, moves, sink.context);
            record.fields.moves = text(moves);
            record.fields.notation = self.notation.as_ref().and_then(text);
        }
        let is_alone = record.goal.is_none() && sink.takes_boards();
        match &record.board.board {
            Some(it) if is_alone && it.has_size() => sink.put_board(&it.board),
            _ => sink.put(record),
        }
        Ok(())
    }

    /// Suggests an open range if the moves seem to go on after the fields that their position picks.
    fn note_more_moves(&self, row: Row<'_>, moves: &Range<usize>, context: &Context<'_>) {
        let are_moves = |notation| {
            let has_step =
                |text| MoveText::parse(text, notation).is_ok_and(|it| it.take(1).count() > 0);
            (moves.end - 1..=moves.end).all(|at| row.values.get(at).copied().is_some_and(has_step))
        };
        let is_position = matches!(context.options.moves_column, Some(Column::Positions(_)));
        let may_go_on = is_position && !self.has_board_in(moves.end);
        if may_go_on && (are_moves(Notation::Blank) || are_moves(Notation::Number)) {
            context.note_once(row.line, MORE_MOVES, format_args!("{}-", moves.start + 1));
        }
    }
}

/// Returns the error message for a `name` that several columns have. `option` is the one that can choose
/// among them, or empty if none can.
fn ambiguous_column(name: &str, option: &str) -> String {
    let cause = format!("several columns are named {}", echo(name));
    match option {
        "" => cause,
        _ => format!("{cause}; choose one by its position, with {option}"),
    }
}

/// Fills `entry` with the text of the fields in `range`, and with the board that it spells.
#[inline(always)]
pub fn read_fields<'a>(
    entry: &mut Entry<'a>,
    row: Row<'a>,
    range: &Range<usize>,
    spelling: &Spelling,
) -> Outcome {
    let has_empty_blank = spelling.blank() == Some("");
    let fields = row.fields(range, has_empty_blank);
    (entry.text, entry.origin) = (row.join(fields), Origin::Field(row.line));
    if entry.text.len() > MAX_BOARD_BYTES {
        return Err(Failure::at(row.line, "a board's text is longer than 4 KiB"));
    }
    entry.read(spelling);
    let has_empty_field = || fields.iter().any(|it| row.join(&[it]).trim().is_empty());
    if fields.len() > 1 && !has_empty_blank && has_empty_field() {
        let is_blank =
            spelling.blank().is_none() && spelling.with_blank("").board(&entry.text).is_some();
        entry.refuse(if is_blank { EMPTY_CELL } else { EMPTY_FIELD });
    }
    Ok(())
}

/// Returns the board in the fields `range` of `row`, if it is a good one.
pub fn board_in(row: Row<'_>, range: &Range<usize>, spelling: &Spelling) -> Option<Spelled> {
    let mut entry = Entry::default();
    read_fields(&mut entry, row, range, spelling).ok()?;
    entry.board
}
