//! What readers hand to commands: the text of a board and perhaps of its goal, and where they were.

use std::borrow::Cow;

use sliding_puzzle_lut::Size;
use sliding_puzzle_lut::lexing::ParsedGrid;

use crate::kept::Kept;
use crate::spelling::{Spelled, Spelling};

/// The character that stands for bytes that did not decode. A file may have a U+FFFD of its own, but
/// Unicode keeps this *noncharacter* out of files, for just such uses.
pub const UNDECODED: char = '\u{fdef}';

/// A board of the input with all that belongs to it. Each record gets one answer or one `invalid`.
#[derive(Default)]
pub struct Record<'a> {
    pub board: Entry<'a>,
    /// The record's own goal. It is boxed, so that a record without one is quick to move.
    pub goal: Option<Box<Entry<'a>>>,
    pub fields: Fields<'a>,
}

/// What a record has beside its board and goal.
#[derive(Default)]
pub struct Fields<'a> {
    /// The text of the moves, for `check`.
    pub moves: Option<Cow<'a, str>>,
    /// The name of the moves' notation, if the record states it.
    pub notation: Option<Cow<'a, str>>,
    /// The fields that `--keep` asks for.
    pub kept: Option<Kept>,
}

/// The text that stands where a board should.
#[derive(Clone, Default)]
pub struct Entry<'a> {
    pub text: Cow<'a, str>,
    pub origin: Origin,
    /// The board that the text spells, if that is a good one of some size.
    pub board: Option<Spelled>,
    /// The text's cells and their error, if it spells no good board.
    pub grid: Option<Box<ParsedGrid>>,
    /// The size that a size line gave. It is the size of a flat list with as many cells.
    pub declared_size: Option<Size>,
    /// Why the entry is refused, if the reader knows a cause that the text would not show.
    pub fault: Option<Box<str>>,
    /// Advice to give if the text is refused, where it depends on what only the reader knows.
    pub advice: Option<&'static str>,
}

/// Where the text of an entry came from.
#[derive(Clone, Default)]
pub enum Origin {
    #[default]
    Argument,
    /// A whole line.
    Line(u64),
    /// Whole lines, with the number of each.
    Lines(Vec<u64>),
    /// A field of the record that starts in this line.
    Field(u64),
}

impl Origin {
    /// Returns the input's line for the line `of_text` of the entry's text. Both count from 1.
    pub fn line(&self, of_text: usize) -> Option<u64> {
        match self {
            Self::Argument => None,
            Self::Line(number) | Self::Field(number) => Some(*number),
            Self::Lines(numbers) => numbers.get(of_text - 1).or(numbers.last()).copied(),
        }
    }
}

impl<'a> Entry<'a> {
    #[inline]
    pub fn new(text: impl Into<Cow<'a, str>>, origin: Origin) -> Self {
        Self {
            text: text.into(),
            origin,
            ..Self::default()
        }
    }

    /// Parses the text into `board`, or else `grid`. It works in place, because a board is large to move.
    #[inline(always)]
    pub fn read(&mut self, spelling: &Spelling) {
        let put = |board: &_, has_shape| self.board = Some(Spelled::new(*board, has_shape));
        self.grid = spelling.read_with(&self.text, put).err();
    }

    pub fn of(text: &'a str, origin: Origin, spelling: &Spelling) -> Self {
        let mut entry = Self::new(text, origin);
        entry.read(spelling);
        entry
    }

    pub fn faulty(text: impl Into<Cow<'a, str>>, line: u64, fault: &str) -> Self {
        let mut entry = Self::new(text, Origin::Field(line));
        entry.refuse(fault);
        entry
    }

    pub fn refuse(&mut self, fault: &str) {
        (self.board, self.fault) = (None, Some(fault.into()));
    }

    /// Returns the board, which must be of the `given` size if there is one. Otherwise a flat list takes
    /// the first of these that fits it: the size line's size, `goal_shape`, or the default for its length.
    #[inline(always)]
    pub fn sized_board(
        &self,
        given: Option<Size>,
        goal_shape: Option<Size>,
    ) -> Option<Cow<'_, Spelled>> {
        let board = self.board.as_ref()?;
        if let Some(size) = given {
            return board.shaped(size).map(Cow::Owned);
        }
        let shaped = |size: Option<Size>| board.shaped(size?).map(Cow::Owned);
        let shaped = shaped(self.declared_size).or_else(|| shaped(goal_shape));
        shaped.or_else(|| board.has_size().then_some(Cow::Borrowed(board)))
    }
}

impl<'a> Record<'a> {
    #[inline(always)]
    pub fn new(board: Entry<'a>, goal: Option<Entry<'a>>, kept: Option<Kept>) -> Self {
        let (goal, mut fields) = (goal.map(Box::new), Fields::default());
        fields.kept = kept;
        Self {
            board,
            goal,
            fields,
        }
    }
}

impl Fields<'_> {
    /// The fields of a record that is only a board. Unlike the default, this constant is never dropped.
    pub const NONE: Self = Self {
        moves: None,
        notation: None,
        kept: None,
    };

    /// Returns a copy for another thread, and roughly how many bytes of memory it takes.
    pub fn copied(&self) -> (Fields<'static>, usize) {
        let texts = self.moves.iter().chain(&self.notation);
        let bytes: usize = texts.map(|text| text.len()).sum();
        let own = |text: &Option<Cow<'_, str>>| text.as_deref().map(|it| it.to_owned().into());
        let copy = Fields {
            moves: own(&self.moves),
            notation: own(&self.notation),
            kept: self.kept.clone(),
        };
        (copy, bytes + self.kept.as_ref().map_or(0, Kept::bytes))
    }
}

/// Returns `text` with U+FFFD, the usual sign, wherever bytes did not decode.
pub fn show_undecoded(text: &str) -> String {
    text.replace(UNDECODED, "\u{fffd}")
}

/// Returns `text` in quotes, escaped and cut short, so that a message can repeat it.
pub fn echo(text: &str) -> String {
    let text = show_undecoded(text.trim());
    match text.char_indices().nth(60) {
        Some((end, _)) => format!("{:?}...", &text[..end]),
        None => format!("{text:?}"),
    }
}
