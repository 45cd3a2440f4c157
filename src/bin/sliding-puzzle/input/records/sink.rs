//! Where a reader puts what it finds in one file. With `--pairs`, two boards make one record.

use sliding_puzzle_lut::AnyBoard;

use super::keep::{Keeper, drop_undecoded};
use crate::failure::Outcome;
use crate::input::context::Context;
use crate::input::lines::HEADER;
use crate::kept::Kept;
use crate::record::{Entry, Origin, Record};
use crate::spelling::Spelling;

/// Two boards side by side need no more text than this, and trying every split of more is slow.
const MAX_SPLIT_BYTES: usize = 1024;
const NO_GOAL: &str = "--pairs needs a goal after each board, and this last one has none";

/// What gets the records.
pub trait Take {
    /// `file` is given where several are read.
    fn record(&mut self, record: &Record<'_>, file: Option<&str>);

    /// A good board that is a whole record, and that no option changes. It needs no [`Record`].
    fn board(&mut self, board: &AnyBoard);
}

pub struct Sink<'a, 'b> {
    pub context: &'a Context<'a>,
    pub keeper: &'a Keeper<'a>,
    take: &'b mut dyn Take,
    /// A board whose goal has not come yet, and its fields to keep.
    waiting: Option<(Entry<'static>, Option<Kept>)>,
    /// The records that readers have found, before any are paired.
    pub found: u64,
}

impl<'a, 'b> Sink<'a, 'b> {
    pub fn new(context: &'a Context<'a>, keeper: &'a Keeper<'a>, take: &'b mut dyn Take) -> Self {
        Self {
            context,
            keeper,
            take,
            waiting: None,
            found: 0,
        }
    }

    /// Takes it by reference, because a record is large to move.
    #[inline(always)]
    pub fn put(&mut self, record: &mut Record<'_>) {
        self.found += 1;
        if self.keeper.is_wanted() && record.fields.kept.is_none() {
            record.fields.kept = Some(self.keeper.nothing());
        }
        match self.context.options.input.pairs {
            true => self.pair(&record.board, record.fields.kept.take()),
            false => self.hand_over(record),
        }
    }

    /// Whether a board with no size line may go to [`put_board`](Self::put_board).
    pub fn takes_boards(&self) -> bool {
        let options = self.context.options;
        options.size.is_none() && !options.has_goals() && !options.wants_columns()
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
        if let Some(fault) = record.fields.kept.as_mut().and_then(drop_undecoded) {
            record.board.refuse(&fault);
        }
        self.take.record(record, self.context.file);
    }

    /// Ends the file, however its reading ended: a board that waits is a record too.
    pub fn finish(mut self, reading: Outcome) -> Outcome {
        if let Some((mut board, kept)) = self.waiting.take() {
            board.refuse(NO_GOAL);
            self.hand_over(&mut Record::new(board, None, kept));
        }
        reading?;
        let context = self.context;
        match (self.found, context.numbered_row.get()) {
            (0, _) => context.note("the input has no board"),
            (2.., Some(line)) => context.note_at(line, format_args!("read as a board; {HEADER}")),
            _ => {}
        }
        Ok(())
    }
}

/// A board and its goal that share a line, or whose grids have nothing between them.
fn split<'a>(entry: &'a Entry<'_>, spelling: &Spelling) -> Option<(Entry<'a>, Entry<'a>)> {
    if entry.board.is_some() || entry.text.len() > MAX_SPLIT_BYTES {
        return None;
    }
    let line = entry.origin.line(1)?;
    let half = |text: &'a str| Entry {
        declared_size: entry.declared_size,
        ..Entry::of(text, Origin::Field(line), spelling)
    };
    let cells = |half: &Entry<'_>| {
        let grid = half.grid.as_ref()?;
        grid.marks.fault.is_none().then_some(grid.count)
    };
    let gaps = entry.text.match_indices([' ', '\t', '\n', ',', ';']);
    let mut halves = gaps.map(|(at, _)| (half(&entry.text[..at]), half(&entry.text[at + 1..])));
    halves.find(|(board, goal)| match (board.board, goal.board) {
        (Some(board), Some(goal)) => board.size().cells() == goal.size().cells(),
        // Half of one bad board can be a good 2x2 by chance, but nothing larger.
        (Some(good), None) | (None, Some(good)) => {
            good.size().cells() > 4 && cells(board).or(cells(goal)) == Some(good.size().cells())
        }
        (None, None) => false,
    })
}
