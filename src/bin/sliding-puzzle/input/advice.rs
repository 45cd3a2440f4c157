//! For text that is no board: the option that may settle it.

use std::path::Path;

use crate::args;
use crate::board::Board;

/// How alike a word and a subcommand must be, from 0 to 1. clap uses the same for options.
const LIKENESS: f64 = 0.7;

pub const HEADER: &str = "if the first line names the columns, --header skips it";

/// Whether a line is `0,1,2` and so on, which is how pandas names columns by default.
pub fn may_be_header(line: &str) -> bool {
    let fields = line
        .trim()
        .split([',', ';', '\t'])
        .skip_while(|field| field.is_empty());
    let is_place = |(place, field): (usize, &str)| field.trim_matches('"').parse() == Ok(place);
    fields.clone().count() > 1 && fields.enumerate().all(is_place)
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

/// For a line that may be a row of a table.
pub fn for_columns(line: &str) -> Option<String> {
    let mut may_have_columns = false;
    for delimiter in ["\t", ";", ","]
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
