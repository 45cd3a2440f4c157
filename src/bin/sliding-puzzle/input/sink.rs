//! Where a reader puts what it finds in one file.

use super::context::Context;
use super::pairs::Pairs;
use crate::failure::Outcome;
use crate::record::Record;

/// Gets each record, and the name of its file if several are read.
pub type Take<'a> = dyn FnMut(&Record<'_>, Option<&str>) -> Outcome + 'a;

pub struct Sink<'a, 'b> {
    pub context: &'a Context<'a>,
    take: &'a mut Take<'b>,
    pairs: Pairs,
    /// The records that readers have found, before any are paired.
    pub found: u64,
}

impl<'a, 'b> Sink<'a, 'b> {
    pub fn new(context: &'a Context<'a>, take: &'a mut Take<'b>) -> Self {
        Self {
            context,
            take,
            pairs: Pairs::default(),
            found: 0,
        }
    }

    #[inline]
    pub fn put(&mut self, record: &Record<'_>) -> Outcome {
        self.found += 1;
        let Context { options, file, .. } = *self.context;
        if !options.input.pairs {
            return (self.take)(record, file);
        }
        let pair = self.pairs.add(record.board, options.spelling);
        pair.map_or(Ok(()), |pair| (self.take)(&pair, file))
    }

    pub fn finish(self) -> Outcome {
        if let Some(lone_board) = self.pairs.finish() {
            (self.take)(&lone_board, self.context.file)?;
        }
        if self.found == 0 {
            self.context.note("the input has no board");
        }
        Ok(())
    }
}
