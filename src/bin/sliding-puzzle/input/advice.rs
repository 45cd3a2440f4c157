//! For text that is no board: the option that may settle it.

use std::path::Path;

use super::table::DELIMITERS;
use crate::args;
use crate::board::Board;
use crate::record::Entry;

/// How alike a word and a subcommand must be, from 0 to 1. clap uses the same for options.
const LIKENESS: f64 = 0.7;

pub const HEADER: &str = "if the first line names the columns, --header skips it";

/// Whether a line is `0,1,2` and so on, which is how pandas names columns by default.
pub fn may_be_header(line: &str) -> bool {
    let fields = line
        .trim()
        .split(DELIMITERS.map(char::from))
        .skip_while(|field| field.is_empty());
    let is_place = |(place, field): (usize, &str)| field.trim_matches('"').parse() == Ok(place);
    fields.clone().count() > 1 && fields.enumerate().all(is_place)
}

/// The note for such a line when it is answered all the same.
pub fn read_as_board(line: u64) -> String {
    format!("line {line}: read as a board; {HEADER}")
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

/// Refuses a line that has other columns beside its board, and says how to read it.
pub fn check_columns(entry: &mut Entry) {
    let is_flat = entry.board.is_some_and(|board| board.shape().is_none());
    // A flat 2x4 board and its distance, if that is 8, are also the tiles of a 3x3 board.
    let has_board_in_column = |delimiter| {
        let columns = entry
            .text
            .split_once(delimiter)
            .filter(|(_, second)| !second.contains(delimiter));
        columns.is_some_and(|(first, second)| {
            let is_board_beside = |board, other: &str| {
                other.contains(char::is_numeric) && Board::parse(board).is_some()
            };
            is_board_beside(first, second) || is_board_beside(second, first)
        })
    };
    if is_flat
        && !entry.text.contains('=')
        && DELIMITERS
            .map(char::from)
            .into_iter()
            .any(has_board_in_column)
    {
        entry.board = None;
        entry.fault = Some("this may be one board, or a smaller one and another column".into());
    }
    if entry.board.is_none() {
        entry.advice = for_columns(&entry.text).or_else(|| for_words(&entry.text));
    }
}

/// For a line with a board among its words.
fn for_words(line: &str) -> Option<String> {
    match line.split_whitespace().filter_map(Board::parse).count() {
        0 => None,
        2 => Some("if these are a board and its goal, read them with --pairs".into()),
        _ => {
            Some("--column picks a board from columns that tabs, semicolons or commas split".into())
        }
    }
}

fn for_columns(line: &str) -> Option<String> {
    let mut may_have_columns = false;
    for delimiter in DELIMITERS
        .map(char::from)
        .into_iter()
        .filter(|&delimiter| line.contains(delimiter))
    {
        let fields: Vec<&str> = line.split(delimiter).collect();
        let is_board = |fields: &[&str]| Board::parse(&fields.join(";")).is_some();
        let mut boards = (1..).zip(&fields).filter(|(_, field)| is_board(&[field]));
        let (last, inner) = (fields.len(), fields.len() - 1);
        let columns = match (boards.next(), boards.next()) {
            (Some((board, _)), Some((goal, _))) => format!("{board} --goal-column {goal}"),
            (Some((board, _)), None) => board.to_string(),
            _ if is_board(&fields[1..]) => format!("2-{last}"),
            _ if is_board(&fields[..inner]) => format!("1-{inner}"),
            _ => {
                may_have_columns |= fields.iter().any(|field| field.trim().len() >= 4) || last > 9;
                continue;
            }
        };
        return Some(format!(
            "if the line has other columns, read it with --column {columns}"
        ));
    }
    may_have_columns.then(|| "if the line has other columns, --column picks the board's".into())
}
