//! For text that is no board: the option that may settle it.

use std::path::Path;

use csv::StringRecord;

use super::table::{DELIMITERS, SPACES, Splitter};
use crate::args;
use crate::record::Entry;
use crate::size::{MAX_SIDE, Size};
use crate::spelling::Spelling;

/// How alike a word and a subcommand must be, from 0 to 1. clap uses the same for options.
const LIKENESS: f64 = 0.7;

pub const HEADER: &str = "if the first line names the columns, --header skips it";
pub const HASH: &str = "# starts a comment; if it is the blank, say so with --blank='#'";
pub const LABEL: &str = "words are a label only directly above a grid, and `#` starts a comment";

/// Whether a line is `0,1,2` and so on, which is how pandas names columns by default.
pub fn may_be_header(line: &str) -> bool {
    let fields = line
        .trim()
        .split(['\t', ';', ','])
        .skip_while(|field| field.is_empty());
    let is_place = |(place, field): (usize, &str)| field.trim_matches('"').parse() == Ok(place);
    fields.clone().count() > 1 && fields.enumerate().all(is_place)
}

/// The note for such a line when it is answered all the same.
pub fn read_as_board() -> String {
    format!("read as a board; {HEADER}")
}

/// For lines of which some first ones are a good grid alone.
pub fn for_grids(text: &str, spelling: &Spelling) -> Option<&'static str> {
    let mut ends = text.match_indices('\n').take(MAX_SIDE).skip(1);
    let starts_with_grid = ends.any(|(end, _)| spelling.board(&text[..end]).is_some());
    (starts_with_grid && text.lines().count() >= 4)
        .then_some("if these are several grids, --size splits them")
}

pub fn for_argument(word: &str) -> Option<String> {
    let subcommands = args::subcommands();
    let is_alike = |name: &&String| strsim::jaro(&word.to_lowercase(), name) > LIKENESS;
    let has_extension = Path::new(word).extension().is_some_and(|extension| {
        extension.len() > 1
            && extension
                .as_encoded_bytes()
                .iter()
                .all(u8::is_ascii_alphabetic)
    });
    if has_extension || Path::new(word).is_file() {
        Some("to read boards from a file, put --file before its name".into())
    } else if let Some(name) = subcommands.iter().find(is_alike) {
        Some(format!("did you mean the subcommand `{name}`?"))
    } else if word.len() > 1 && word.chars().all(char::is_alphabetic) {
        Some(format!("the subcommands are {}", subcommands.join(", ")))
    } else {
        None
    }
}

/// Finds the columns in lines that were not said to have any.
#[derive(Default)]
pub struct Adviser {
    splitter: Splitter,
    row: StringRecord,
    advice: Option<String>,
}

impl Adviser {
    /// Refuses a line that has other columns beside its board, and says how to read it.
    #[inline]
    pub fn check_columns<'a>(&'a mut self, entry: &mut Entry<'a>, spelling: &Spelling) {
        if let Some(board) = &entry.board {
            // A flat 2x4 board and its distance, if that is 8, are also the tiles of a 3x3 board.
            let may_be_smaller =
                board.shape().is_none() && Size::with_cells(board.size().cells() - 1).is_some();
            if !(may_be_smaller && has_board_in_column(entry.text, spelling)) {
                return;
            }
            entry.board = None;
            entry.fault = Some("this may be one board, or a smaller one and another column");
        }
        self.advice = DELIMITERS.into_iter().find_map(|delimiter| {
            self.splitter.split(delimiter, entry.text, &mut self.row);
            for_fields(&self.row, delimiter, spelling)
        });
        entry.advice = self.advice.as_deref();
    }
}

fn has_board_in_column(line: &str, spelling: &Spelling) -> bool {
    let is_board_beside =
        |board, other: &str| other.contains(char::is_numeric) && spelling.board(board).is_some();
    let has_board = |delimiter| {
        let columns = line
            .split_once(delimiter)
            .filter(|(_, second)| !second.contains(delimiter));
        columns.is_some_and(|(first, second)| {
            is_board_beside(first, second) || is_board_beside(second, first)
        })
    };
    ['\t', ';', ','].into_iter().any(has_board) && !line.contains('=')
}

/// The option that takes a good board out of these fields, if any does.
fn for_fields(row: &StringRecord, delimiter: u8, spelling: &Spelling) -> Option<String> {
    let fields: Vec<&str> = row.iter().collect();
    let (last, inner) = (
        fields.len(),
        fields.len().checked_sub(1).filter(|&inner| inner > 0)?,
    );
    let is_board = |fields: &[&str]| spelling.board(&fields.join(";")).is_some();
    let mut boards = (1..).zip(&fields).filter(|(_, field)| is_board(&[field]));
    let columns = match (boards.next(), boards.next()) {
        (Some(_), Some(_)) if delimiter == SPACES && last == 2 => {
            return Some("if these are a board and its goal, read them with --pairs".into());
        }
        (Some((board, _)), Some((goal, _))) => format!("{board} --goal-column {goal}"),
        (Some((board, _)), None) => board.to_string(),
        _ if is_board(&fields[1..]) => format!("2-{last}"),
        _ if is_board(&fields[..inner]) => format!("1-{inner}"),
        _ => return None,
    };
    Some(format!(
        "if the line has other columns, read it with --column {columns}"
    ))
}
