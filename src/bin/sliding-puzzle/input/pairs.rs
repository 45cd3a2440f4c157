//! `--pairs`: each board is followed by its goal.

use sliding_puzzle_lut::BoardText;

use crate::record::{Entry, Place, Record};

/// Two boards side by side need no more text than this, and trying every split of more would be slow.
const MAX_SPLIT_BYTES: usize = 512;

#[derive(Default)]
pub struct Pairs {
    waiting_board: Option<Entry>,
}

impl Pairs {
    pub fn add(&mut self, entry: Entry) -> Option<Record> {
        let (board, goal) = match self.waiting_board.take() {
            Some(board) => (board, entry),
            None => split(&entry).or_else(|| {
                self.waiting_board = Some(entry);
                None
            })?,
        };
        Some(Record {
            goal: Some(goal),
            ..board.into()
        })
    }

    /// A last board that has no goal.
    pub fn finish(self) -> Option<Record> {
        let mut entry = self.waiting_board?;
        entry.board = None;
        entry.fault =
            Some("--pairs needs a goal after each board, and this last one has none".into());
        Some(entry.into())
    }
}

/// A board and its goal that share a line, or whose grids have nothing between them.
fn split(entry: &Entry) -> Option<(Entry, Entry)> {
    if entry.board.is_some() || entry.text.len() > MAX_SPLIT_BYTES {
        return None;
    }
    let line = entry.place.first_line()?;
    let half = |text: &str| Entry {
        declared_size: entry.declared_size,
        ..Entry::new(text.into(), Place::Field(line))
    };
    let cells = |entry: &Entry| {
        BoardText::parse(&entry.text)
            .map(|text| text.cell_count())
            .ok()
    };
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
