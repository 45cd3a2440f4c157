//! Answers one board's text, or says why it cannot.

use serde::Serialize;
use sliding_puzzle_lut::{BoardOf, BoardText, ParseBoardError};

use crate::args::Notation;
use crate::failure::{Failure, MAX_BOARD_BYTES};
use crate::output::{Graded, Output, echo};
use crate::sizes::Size;
use crate::solve;

pub type Parsed<'a> = Result<BoardText<'a>, ParseBoardError>;

/// Why a text gets no answer.
pub enum Refusal {
    Text(ParseBoardError),
    Size(String),
}

impl From<ParseBoardError> for Refusal {
    fn from(error: ParseBoardError) -> Self {
        Self::Text(error)
    }
}

impl Refusal {
    /// The line of the input, and a message that starts with it. `lines` numbers the text's lines;
    /// an argument has none.
    fn describe(&self, text: &str, lines: &[u64]) -> (Option<u64>, String) {
        let (index, character, cause) = match self {
            Self::Text(error) => (
                error.line() - 1,
                Some(error.character()),
                error.kind().to_string(),
            ),
            Self::Size(message) => (0, None, message.clone()),
        };
        let cause = if text.contains(char::REPLACEMENT_CHARACTER) {
            NOT_UTF8
        } else {
            &cause
        };
        let line = lines.get(index).or(lines.last()).copied();
        let place = match (line.or((index > 0).then_some(index as u64 + 1)), character) {
            (Some(line), Some(character)) => format!("line {line}, character {character}: "),
            (Some(line), None) => format!("line {line}: "),
            (None, Some(character)) => format!("character {character}: "),
            (None, None) => String::new(),
        };
        (line, format!("{place}{cause}"))
    }
}

pub const NOT_UTF8: &str = "the text is not UTF-8 (it may be Latin-1 or Windows-1252)";

/// The size of a text that is a good board.
pub fn size_of_board(
    parsed: &Parsed<'_>,
    given: Option<&'static Size>,
) -> Result<&'static Size, Refusal> {
    let text = parsed.as_ref().map_err(|&error| error)?;
    let size = Size::of_text(text, given)?;
    (size.check)(text)?;
    Ok(size)
}

pub struct Goal<'a> {
    text: BoardText<'a>,
    pub size: &'static Size,
}

impl<'a> Goal<'a> {
    pub fn parse(text: &'a str, given: Option<&'static Size>) -> Result<Self, Failure> {
        let parsed = BoardText::parse(text);
        let goal = size_of_board(&parsed, given).and_then(|size| {
            Ok(Self {
                text: parsed?,
                size,
            })
        });
        goal.map_err(|refusal| {
            Failure::Input(format!(
                "--goal {}: {}",
                echo(text),
                refusal.describe(text, &[]).1
            ))
        })
    }

    /// `None` if the goal is of another size.
    pub fn board<const ROWS: usize, const COLUMNS: usize>(&self) -> Option<BoardOf<ROWS, COLUMNS>> {
        self.text
            .to_board()
            .ok()
            .filter(|_| self.size.shape == (ROWS, COLUMNS))
    }
}

#[derive(Serialize)]
struct Invalid<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<u64>,
    input: &'a str,
    error: &'a str,
}

pub struct Answerer<'a> {
    pub size: Option<&'static Size>,
    goal: Option<&'a Goal<'a>>,
    /// The notation to solve in, or `None` to give distances.
    solve: Option<Notation>,
    is_first: bool,
    pub output: &'a mut Output,
}

impl<'a> Answerer<'a> {
    pub fn new(
        size: Option<&'static Size>,
        goal: Option<&'a Goal<'a>>,
        solve: Option<Notation>,
        output: &'a mut Output,
    ) -> Self {
        Self {
            size,
            goal,
            solve,
            is_first: true,
            output,
        }
    }

    pub fn answer_argument(&mut self, text: &str) -> Result<(), Failure> {
        if text.len() > MAX_BOARD_BYTES {
            return Err(Failure::too_long(1));
        }
        self.answer(text, &BoardText::parse(text), &[])
    }

    /// A bad board is no failure: it is reported, and the run goes on.
    pub fn answer(
        &mut self,
        text: &str,
        parsed: &Parsed<'_>,
        lines: &[u64],
    ) -> Result<(), Failure> {
        if self.solve.is_some() && !self.output.json && !self.is_first {
            writeln!(self.output)?;
        }
        self.is_first = false;
        let outcome = match parsed {
            Ok(board) => {
                Size::of_text(board, self.size).and_then(|size| (size.answer)(self, board))
            }
            Err(error) => Err(Refusal::Text(*error)),
        };
        outcome.unwrap_or_else(|refusal| self.refuse(text, lines, &refusal))
    }

    pub fn answer_sized<const ROWS: usize, const COLUMNS: usize>(
        &mut self,
        text: &BoardText<'_>,
    ) -> Result<Result<(), Failure>, Refusal> {
        let board = text.to_board::<ROWS, COLUMNS>()?;
        let goal = self.goal.map(|goal| {
            goal.board().ok_or_else(|| {
                Refusal::Size(format!(
                    "the board is {ROWS}x{COLUMNS} but the goal is {} (rows x columns); \
                     --size sets the size of a flat list",
                    goal.size
                ))
            })
        });
        let goal = goal.transpose()?;
        Ok(match self.solve {
            Some(notation) => solve::print(board, goal.unwrap_or_default(), notation, self.output),
            None if self.output.json => self.output.write_json(&Graded::new(board, goal)),
            None => writeln!(self.output, "{}", Graded::new(board, goal).distance),
        })
    }

    fn refuse(&mut self, text: &str, lines: &[u64], refusal: &Refusal) -> Result<(), Failure> {
        self.output.saw_bad_board = true;
        let (line, message) = refusal.describe(text, lines);
        if self.output.json {
            self.output.write_json(&Invalid {
                line,
                input: text,
                error: &message,
            })?;
        } else if line.is_some() {
            writeln!(self.output, "invalid")?;
        }
        self.output
            .tell(format_args!("error: {message}; read {}", echo(text)));
        self.output.flush()
    }
}
