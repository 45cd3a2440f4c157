//! `--pairs`: each board is followed by its goal.

use crate::record::{Entry, Place, Record};
use crate::spelling::Spelling;

/// Two boards side by side need no more text than this, and trying every split of more is slow.
const MAX_SPLIT_BYTES: usize = 512;

/// Keeps a board until its goal comes. The reader's own copy is gone by then.
#[derive(Default)]
pub struct Pairs {
    /// All but what the entry borrowed, which the other fields hold.
    waiting: Option<Entry<'static>>,
    text: String,
    lines: Vec<u64>,
    fault: Option<String>,
    advice: Option<String>,
}

impl Pairs {
    pub fn add<'a>(&'a mut self, entry: Entry<'a>, spelling: &Spelling) -> Option<Record<'a>> {
        let (board, goal) = match self.waiting.take() {
            Some(waiting) => (self.restore(waiting), entry),
            None => split(&entry, spelling).or_else(|| {
                self.keep(&entry);
                None
            })?,
        };
        Some(Record {
            goal: Some(goal),
            ..board.into()
        })
    }

    /// A last board that has no goal.
    pub fn finish(&self) -> Option<Record<'_>> {
        let entry = Entry {
            board: None,
            fault: Some("--pairs needs a goal after each board, and this last one has none"),
            ..self.restore(self.waiting?)
        };
        Some(entry.into())
    }

    fn keep(&mut self, entry: &Entry<'_>) {
        entry.text.clone_into(&mut self.text);
        (self.fault, self.advice) = (entry.fault.map(Into::into), entry.advice.map(Into::into));
        let place = match entry.place {
            Place::Argument => Place::Argument,
            Place::Field(line) => Place::Field(line),
            Place::Lines(lines) => {
                lines.clone_into(&mut self.lines);
                Place::Lines(&[])
            }
        };
        self.waiting = Some(Entry {
            declared_size: entry.declared_size,
            ..Entry::new("", place, entry.board)
        });
    }

    fn restore(&self, waiting: Entry<'static>) -> Entry<'_> {
        Entry {
            text: &self.text,
            place: match waiting.place {
                Place::Lines(_) => Place::Lines(&self.lines),
                place => place,
            },
            fault: self.fault.as_deref(),
            advice: self.advice.as_deref(),
            ..waiting
        }
    }
}

/// A board and its goal that share a line, or whose grids have nothing between them.
fn split<'a>(entry: &Entry<'a>, spelling: &Spelling) -> Option<(Entry<'a>, Entry<'a>)> {
    if entry.board.is_some() || entry.text.len() > MAX_SPLIT_BYTES {
        return None;
    }
    let line = entry.place.first_line()?;
    let half = |text| Entry {
        declared_size: entry.declared_size,
        ..Entry::new(text, Place::Field(line), spelling.board(text))
    };
    let cells = |entry: &Entry<'_>| {
        spelling
            .parse(entry.text)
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
