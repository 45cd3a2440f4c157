//! What readers hand to commands: the text of a board and perhaps of its goal, and where they were.

use std::borrow::Cow;

use sliding_puzzle_lut::Size;

use crate::kept::Kept;
use crate::spelling::Spelled;

/// Stands for bytes that did not decode. A file may have a U+FFFD of its own, but Unicode keeps this
/// *noncharacter* out of files, for just such uses.
pub const UNDECODED: char = '\u{fdef}';

/// Each record gets one answer or one `invalid`.
pub struct Record<'a> {
    pub board: Entry<'a>,
    /// Boxed, so that a record without one is quick to move.
    pub goal: Option<Box<Entry<'a>>>,
    pub fields: Fields<'a>,
}

/// What a record has beside its board and goal.
pub struct Fields<'a> {
    /// For `check`: the text of the moves, and of their notation if the record states it.
    pub moves: Option<Cow<'a, str>>,
    pub notation: Option<Cow<'a, str>>,
    /// Only with `--keep`.
    pub kept: Option<Kept>,
}

/// The text that stands where a board should.
#[derive(Clone)]
pub struct Entry<'a> {
    pub text: Cow<'a, str>,
    pub place: Place,
    /// What the text spells, if that is a good board of some size.
    pub board: Option<Spelled>,
    /// From a size line. It shapes a flat list with as many cells.
    pub declared_size: Option<Size>,
    /// A cause that the reader knows, and the text would not show.
    pub fault: Option<Box<str>>,
    /// What to try, should the text be refused, if only the reader could know.
    pub advice: Option<&'static str>,
}

#[derive(Clone)]
pub enum Place {
    Argument,
    /// A whole line.
    Line(u64),
    /// The number of each line of a text that has several.
    Lines(Vec<u64>),
    /// A field of the record that starts in this line.
    Field(u64),
}

impl Place {
    /// The input's line for a line of the text, both counted from 1.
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
    pub fn new(text: impl Into<Cow<'a, str>>, place: Place, board: Option<Spelled>) -> Self {
        Self {
            text: text.into(),
            place,
            board,
            declared_size: None,
            fault: None,
            advice: None,
        }
    }

    pub fn faulty(text: impl Into<Cow<'a, str>>, line: u64, fault: &str) -> Self {
        let mut entry = Self::new(text, Place::Field(line), None);
        entry.refuse(fault);
        entry
    }

    pub fn refuse(&mut self, fault: &str) {
        (self.board, self.fault) = (None, Some(fault.into()));
    }

    /// The board, which must be of the `given` size if there is one. Failing that and a size line,
    /// a flat list takes `goal_shape` if it fits.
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
    /// With no board yet. A board is large to move, so a reader puts it straight in its place.
    #[inline(always)]
    pub fn unread(text: impl Into<Cow<'a, str>>, place: Place) -> Self {
        Entry::new(text, place, None).into()
    }

    #[inline(always)]
    pub fn new(board: Entry<'a>, goal: Option<Entry<'a>>, kept: Option<Kept>) -> Self {
        let goal = goal.map(Box::new);
        let fields = Fields {
            kept,
            ..Fields::NONE
        };
        Self {
            board,
            goal,
            fields,
        }
    }
}

impl<'a> From<Entry<'a>> for Record<'a> {
    #[inline]
    fn from(board: Entry<'a>) -> Self {
        Self::new(board, None, None)
    }
}

impl Fields<'_> {
    pub const NONE: Self = Self {
        moves: None,
        notation: None,
        kept: None,
    };

    /// A copy for another thread, and about the memory that it takes.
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

/// With the usual sign for bytes that did not decode.
pub fn show_undecoded(text: &str) -> String {
    text.replace(UNDECODED, "\u{fffd}")
}

/// Input made safe and short enough for a message.
pub fn echo(text: &str) -> String {
    let text = show_undecoded(text.trim());
    match text.char_indices().nth(60) {
        Some((end, _)) => format!("{:?}...", &text[..end]),
        None => format!("{text:?}"),
    }
}
