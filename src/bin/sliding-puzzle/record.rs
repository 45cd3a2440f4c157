//! What readers hand to commands: the text of a board and perhaps of its goal, and where they were.

use std::rc::Rc;

use sliding_puzzle_lut::{BoardText, ParseBoardErrorKind};

use crate::board::{Board, Check};
use crate::size::Size;

pub const NOT_UTF8: &str = "the text is not UTF-8 (it may be Latin-1 or Windows-1252)";

/// Each record gets one answer or one `invalid`.
pub struct Record {
    pub board: Entry,
    pub goal: Option<Entry>,
    /// Only where several files are read.
    pub file: Option<Rc<str>>,
}

/// The text that stands where a board should.
pub struct Entry {
    pub text: String,
    pub place: Place,
    /// What the text spells, if that is a good board of some size.
    pub board: Option<Board>,
    /// From a size line. It shapes a flat list with as many cells.
    pub declared_size: Option<Size>,
    /// A cause that the reader knows, and the text would not show.
    pub fault: Option<String>,
    /// What to try, should the text be refused.
    pub advice: Option<String>,
}

#[derive(Clone)]
pub enum Place {
    Argument,
    Line(u64),
    /// The number of each line of the text.
    Lines(Vec<u64>),
    /// A field of the record that starts in this line.
    Field(u64),
}

impl Place {
    pub fn first_line(&self) -> Option<u64> {
        match self {
            Self::Argument => None,
            Self::Line(number) | Self::Field(number) => Some(*number),
            Self::Lines(numbers) => numbers.first().copied(),
        }
    }
}

/// Why an entry is no board.
pub struct Refusal {
    pub line: Option<u64>,
    /// Starts with the place.
    pub message: String,
}

impl Entry {
    pub fn new(text: String, place: Place) -> Self {
        let board = Board::parse(&text);
        Self::already_read(text, place, board)
    }

    pub fn already_read(text: String, place: Place, board: Option<Board>) -> Self {
        Self {
            text,
            place,
            board,
            declared_size: None,
            fault: None,
            advice: None,
        }
    }

    pub fn argument(text: String) -> Self {
        Self::new(text, Place::Argument)
    }

    pub fn faulty(text: String, line: u64, fault: String) -> Self {
        Self {
            fault: Some(fault),
            ..Self::already_read(text, Place::Field(line), None)
        }
    }

    /// The board, which must be of the `given` size if there is one. Failing that and a size line,
    /// a flat list takes `goal_shape` if it fits.
    pub fn board(&self, given: Option<Size>, goal_shape: Option<Size>) -> Result<Board, Refusal> {
        let board = self.board.and_then(|board| match given {
            Some(size) => board.shaped(size),
            None => {
                let mut shapes = self.declared_size.into_iter().chain(goal_shape);
                shapes.find_map(|size| board.shaped(size)).or(Some(board))
            }
        });
        board.ok_or_else(|| self.diagnose(given))
    }

    #[cold]
    fn diagnose(&self, given: Option<Size>) -> Refusal {
        if let Some(fault) = &self.fault {
            return self.refusal(fault);
        }
        let error = match BoardText::parse(&self.text) {
            Ok(text) => match size_to_check(&text, given).map(|size| size.run(Check(&text))) {
                Some(Err(error)) => error,
                _ => return self.refusal(&unsupported(&text)),
            },
            Err(error) => error,
        };
        let cause = if self.text.contains(char::REPLACEMENT_CHARACTER) {
            NOT_UTF8.into()
        } else {
            error.kind().to_string()
        };
        self.refusal_at(error.line(), Some(error.character()), &cause)
    }

    pub fn refusal(&self, cause: &str) -> Refusal {
        self.refusal_at(1, None, cause)
    }

    /// `line` and `character` count within the text.
    fn refusal_at(&self, line: usize, character: Option<usize>, cause: &str) -> Refusal {
        let (input_line, character) = match &self.place {
            Place::Argument => (None, character),
            Place::Line(number) => (Some(*number), character),
            Place::Lines(numbers) => (numbers.get(line - 1).or(numbers.last()).copied(), character),
            Place::Field(number) => (Some(*number), None),
        };
        let place = match (input_line.or((line > 1).then_some(line as u64)), character) {
            (Some(line), Some(character)) => format!("line {line}, character {character}: "),
            (Some(line), None) => format!("line {line}: "),
            (None, Some(character)) => format!("character {character}: "),
            (None, None) => String::new(),
        };
        let advice = self.advice.as_ref().map(|advice| format!("; {advice}"));
        Refusal {
            line: input_line,
            message: format!("{place}{cause}{}", advice.unwrap_or_default()),
        }
    }
}

/// The size that a bad board was most likely meant to have.
fn size_to_check(text: &BoardText<'_>, given: Option<Size>) -> Option<Size> {
    if given.is_some() || text.size().is_some() {
        return given.or_else(|| Size::with_shape(text.size()?));
    }
    let lacks_only_the_blank = |size: &Size| {
        let cause = size.run(Check(text)).map_err(|error| error.kind());
        matches!(cause, Err(ParseBoardErrorKind::MissingBlank { .. }))
    };
    let cells = text.cell_count();
    Size::with_cells(cells).or_else(|| Size::with_cells(cells + 1).filter(lacks_only_the_blank))
}

fn unsupported(text: &BoardText<'_>) -> String {
    match text.size() {
        Some((rows, columns)) => format!("{rows}x{columns} is not supported; {}", Size::list()),
        None => format!(
            "no board has {} cells in all; {}",
            text.cell_count(),
            Size::list()
        ),
    }
}

impl From<Entry> for Record {
    fn from(board: Entry) -> Self {
        Self {
            board,
            goal: None,
            file: None,
        }
    }
}

/// Input made safe and short enough for a message.
pub fn echo(text: &str) -> String {
    let text = text.trim();
    match text.char_indices().nth(60) {
        Some((end, _)) => format!("{:?}...", &text[..end]),
        None => format!("{text:?}"),
    }
}
