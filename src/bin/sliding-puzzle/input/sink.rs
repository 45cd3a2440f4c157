//! Where a reader puts what it finds in one file. With `--pairs`, two boards make one record.

use super::context::Context;
use crate::failure::Outcome;
use crate::kept::Kept;
use crate::record::{Entry, Place, Record};
use crate::spelling::Spelling;

/// Two boards side by side need no more text than this, and trying every split of more is slow.
const MAX_SPLIT_BYTES: usize = 512;
const NO_GOAL: &str = "--pairs needs a goal after each board, and this last one has none";

/// Gets each record, and the name of its file if several are read.
pub type Take<'a> = dyn FnMut(&Record<'_>, Option<&str>) -> Outcome + 'a;

pub struct Sink<'a, 'b> {
    pub context: &'a Context<'a>,
    take: &'a mut Take<'b>,
    /// A board whose goal has not come yet, and its fields to keep.
    waiting: Option<(Entry<'static>, Option<Kept>)>,
    /// The records that readers have found, before any are paired.
    pub found: u64,
}

impl<'a, 'b> Sink<'a, 'b> {
    pub fn new(context: &'a Context<'a>, take: &'a mut Take<'b>) -> Self {
        Self {
            context,
            take,
            waiting: None,
            found: 0,
        }
    }

    #[inline]
    pub fn put(&mut self, record: &Record<'_>) -> Outcome {
        self.found += 1;
        if self.context.options.input.pairs {
            return self.pair(record);
        }
        (self.take)(record, self.context.file)
    }

    #[inline]
    pub fn put_keeping<'c>(&mut self, record: &mut Record<'c>, kept: Option<&'c Kept>) -> Outcome {
        record.kept = kept;
        self.put(record)
    }

    fn pair(&mut self, record: &Record<'_>) -> Outcome {
        let entry = &record.board;
        let (pair, kept) = match self.waiting.take() {
            Some((board, kept)) => (Some((board, entry.clone())), kept),
            None => (
                split(entry, self.context.options.spelling),
                record.kept.cloned(),
            ),
        };
        let Some((board, goal)) = pair else {
            let text = entry.text.to_string().into();
            self.waiting = Some((
                Entry {
                    text,
                    ..entry.clone()
                },
                kept,
            ));
            return Ok(());
        };
        let mut record = Record::from(board);
        (record.goal, record.kept) = (Some(goal), kept.as_ref());
        (self.take)(&record, self.context.file)
    }

    pub fn finish(self) -> Outcome {
        if let Some((board, kept)) = self.waiting {
            let mut record = Record::from(board.refused(NO_GOAL));
            record.kept = kept.as_ref();
            (self.take)(&record, self.context.file)?;
        }
        if self.found == 0 {
            self.context.note("the input has no board");
        }
        Ok(())
    }
}

/// A board and its goal that share a line, or whose grids have nothing between them.
fn split<'a>(entry: &'a Entry<'_>, spelling: &Spelling) -> Option<(Entry<'a>, Entry<'a>)> {
    if entry.board.is_some() || entry.text.len() > MAX_SPLIT_BYTES {
        return None;
    }
    let line = entry.place.line(1)?;
    let half = |text: &'a str| Entry {
        declared_size: entry.declared_size,
        ..Entry::new(text, Place::Field(line), spelling.board(text))
    };
    let cells = |half: &Entry<'_>| Some(spelling.parse(&half.text).ok()?.cell_count());
    let gaps = entry.text.match_indices([' ', '\t', '\n', ',', ';']);
    let mut halves = gaps.map(|(at, _)| (half(&entry.text[..at]), half(&entry.text[at + 1..])));
    halves.find(|(board, goal)| match (board.board, goal.board) {
        (Some(board), Some(goal)) => board.size().cells() == goal.size().cells(),
        // Half of one bad board can be a good 2x2 by chance, but nothing larger.
        (Some(good), None) | (None, Some(good)) => {
            good.size().cells() > 4 && cells(board) == cells(goal)
        }
        (None, None) => false,
    })
}
