//! Takes the records that a reader finds in one file. With `--pairs`, it makes one record of two boards.

use sliding_puzzle_lut::{AnyBoard, Size};

use super::keep::Keeper;
use super::row::Row;
use crate::failure::{MAX_BOARD_BYTES, Outcome};
use crate::input::context::Context;
use crate::kept::Kept;
use crate::record::{Entry, Origin, Record};
use crate::spelling::Spelling;

/// The longest text that is tried as two boards side by side. Trying every split of more is slow.
const MAX_SPLIT_BYTES: usize = 1024;
const NO_GOAL: &str = "--pairs needs a goal after each board, and this last one has none";

/// The receiver of the records.
pub trait Take {
    /// Takes a record. `file` is its file's name, where several are read.
    fn record(&mut self, record: &Record<'_>, file: Option<&str>);

    /// Takes a good board that is a whole record, and that no option changes. It needs no [`Record`].
    fn board(&mut self, board: &AnyBoard);
}

pub struct Sink<'a, 'b> {
    pub context: &'a Context<'a>,
    pub keeper: &'a Keeper<'a>,
    take: &'b mut dyn Take,
    /// A board whose goal has not come yet, and its kept fields.
    waiting: Option<(Entry<'static>, Option<Kept>)>,
    /// The number of records so far, before any are paired.
    pub found: u64,
    /// The size that the last size line gave.
    pub declared_size: Option<Size>,
}

impl<'a, 'b> Sink<'a, 'b> {
    pub fn new(context: &'a Context<'a>, keeper: &'a Keeper<'a>, take: &'b mut dyn Take) -> Self {
        Self {
            context,
            keeper,
            take,
            waiting: None,
            found: 0,
            declared_size: None,
        }
    }

    /// Takes in a size line, which holds for the later boards that it fits.
    pub fn declare_size(&mut self, (rows, columns): (usize, usize)) {
        self.declared_size = Size::new(rows, columns).ok();
    }

    /// Hands a record on. It is passed by reference because it is large to move.
    #[inline(always)]
    pub fn put(&mut self, record: &mut Record<'_>) {
        self.found += 1;
        record.board.declared_size = self.declared_size;
        (record.goal.iter_mut()).for_each(|goal| goal.declared_size = self.declared_size);
        match self.context.options.input.pairs {
            true => self.pair(&record.board, record.fields.kept.take()),
            false => self.hand_over(record),
        }
    }

    /// Hands on a bad record that starts with `text`, and keeps what fields `row` has.
    #[cold]
    pub fn put_fault(&mut self, text: &str, row: Row<'_>, fault: &str) {
        let start: String = text.chars().take(MAX_BOARD_BYTES).collect();
        let entry = Entry::faulty(start, row.line, fault);
        let kept = self.keeper.keep(row, self.context);
        self.put(&mut Record::new(entry, None, kept));
    }

    /// Returns whether a good board needs no [`Record`], and so may go to [`put_board`](Self::put_board).
    pub fn takes_boards(&self) -> bool {
        let options = self.context.options;
        let has_size = options.size.or(self.declared_size).is_some();
        !has_size && !options.has_goals() && !options.wants_columns()
    }

    #[inline]
    pub fn put_board(&mut self, board: &AnyBoard) {
        self.found += 1;
        self.take.board(board);
    }

    fn pair(&mut self, entry: &Entry<'_>, kept: Option<Kept>) {
        if let Some((board, kept)) = self.waiting.take() {
            self.hand_over(&mut Record::new(board, Some(entry.clone()), kept));
        } else if let Some((board, goal)) = split(entry, self.context.options.spelling) {
            self.hand_over(&mut Record::new(board, Some(goal), kept));
        } else {
            let (text, board) = (entry.text.to_string().into(), entry.clone());
            self.waiting = Some((Entry { text, ..board }, kept));
        }
    }

    #[inline(always)]
    fn hand_over(&mut self, record: &mut Record<'_>) {
        if let Some(fault) = record.fields.kept.as_mut().and_then(Kept::drop_undecoded) {
            record.board.refuse(&fault);
        }
        self.take.record(record, self.context.file);
    }

    /// Ends the file, and returns `reading`, the reader's result. A board that still waits for its goal
    /// becomes a bad record.
    pub fn finish(mut self, reading: Outcome) -> Outcome {
        if let Some((mut board, kept)) = self.waiting.take() {
            board.refuse(NO_GOAL);
            self.hand_over(&mut Record::new(board, None, kept));
        }
        if reading.is_ok() && self.found == 0 {
            self.context.note("the input has no board");
        }
        reading
    }
}

/// Splits `entry` into a board and its goal, if it holds the two side by side.
fn split<'a>(entry: &'a Entry<'_>, spelling: &Spelling) -> Option<(Entry<'a>, Entry<'a>)> {
    let (text, line) = (&entry.text, entry.origin.line(1)?);
    if entry.board.is_some() || text.len() > MAX_SPLIT_BYTES {
        return None;
    }
    let half = |text: &'a str| Entry {
        declared_size: entry.declared_size,
        ..Entry::of(text, Origin::Field(line), spelling)
    };
    let cells = |half: &Entry<'_>| {
        let grid = half.grid.as_ref()?;
        grid.punctuation.fault.is_none().then_some(grid.count)
    };
    let gaps = text.match_indices([' ', '\t', '\n', ',', ';']);
    let mut halves = gaps.map(|(at, _)| (half(&text[..at]), half(&text[at + 1..])));
    halves.find(|(board, goal)| match (board.board, goal.board) {
        (Some(board), Some(goal)) => board.size().cells() == goal.size().cells(),
        // Half of one bad board can be a good 2x2 by chance, but nothing larger.
        (Some(good), None) | (None, Some(good)) => {
            good.size().cells() > 4 && cells(board).or(cells(goal)) == Some(good.size().cells())
        }
        (None, None) => false,
    })
}
