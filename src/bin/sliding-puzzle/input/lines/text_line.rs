//! What in a line is no board: comments, empty rows and rules.

use sliding_puzzle_lut::{AnyBoard, TokenKind, Tokens};

use super::outline::Outline;
use crate::failure::{Failure, MAX_BOARD_BYTES, Outcome};
use crate::input::bytes::Source;
use crate::input::context::Context;
use crate::record::{Entry, UNDECODED};
use crate::spelling::Spelling;

pub struct TextLine<'a> {
    pub number: u64,
    /// Without its comment.
    pub text: &'a str,
    pub comment: Option<&'a str>,
}

/// The next line, which is not consumed. A comment may be of any length, but the rest may not.
#[inline]
pub fn peek_text<'a>(
    source: &'a mut Source<'_>,
    context: &Context<'_>,
) -> Outcome<Option<TextLine<'a>>> {
    let number = source.line;
    let Some(line) = source.peek_line(MAX_BOARD_BYTES)? else {
        return Ok(None);
    };
    let comment = line
        .bytes()
        .any(|byte| byte == b'#')
        .then(|| comment(line, number, context))
        .flatten();
    let text = &line[..comment.unwrap_or(line.len())];
    if text.len() > MAX_BOARD_BYTES {
        return Err(Failure::board_too_long(number));
    }
    Ok(Some(TextLine {
        number,
        text,
        comment: comment.map(|start| &line[start..]),
    }))
}

/// Where the line's comment starts. If the line would be a board with `#` for its blank, it gets a
/// note, so that no board is skipped in silence.
pub fn comment(line: &str, number: u64, context: &Context<'_>) -> Option<usize> {
    if !context.options.spelling.has_comments() {
        return None;
    }
    let start = line.find('#').filter(|_| failed_cell(line).is_none())?;
    // With another blank given, `#` is none.
    if context.options.spelling.blank().is_some() {
        return Some(start);
    }
    let with_hash = context.options.spelling.with_blank("#");
    let outline = Outline::of(line, &with_hash);
    if outline.cells > 1 && outline.tiles.count_ones() as usize == outline.cells {
        context.row_with_hash.set(Some(number));
    }
    if is_empty(&line[..start]) && with_hash.board(line).is_some() {
        context.note_at(
            number,
            "skipped as a comment; if # is the blank, say so with --blank='#'",
        );
    }
    Some(start)
}

/// A spreadsheet's error, such as `#N/A`, `#ERRO!` or `#Н/Д`, looks like a comment, but to skip it
/// would lose a board unnoticed. In any language it is a whole cell of `#` and one word in capitals.
pub fn failed_cell(line: &str) -> Option<&str> {
    const CELL_ENDS: [char; 6] = ['\t', '\n', ',', ';', '|', '"'];
    let (before, rest) = line.split_at(line.find('#')?);
    let word = rest.split(CELL_ENDS).next()?.split(' ').next()?;
    let (before, after) = (
        before.trim_end_matches(' '),
        rest[word.len()..].trim_start_matches(' '),
    );
    let is_whole_cell = (before.is_empty() || before.ends_with(CELL_ENDS))
        && !after.starts_with(char::is_alphabetic);
    // A script without capitals has only the last mark to go by.
    let is_shouted = word.contains(char::is_uppercase)
        || (word.contains(char::is_alphabetic) && word.ends_with(['!', '?']));
    (is_whole_cell && is_shouted && !word.contains(char::is_lowercase)).then_some(word)
}

/// A flat 2x4 board and its distance, if that is 8, are also the tiles of a 3x3 board; and so for
/// the other sizes that have one cell more than another.
#[inline]
pub fn may_be_two_columns(text: &str, flat: &AnyBoard) -> bool {
    let cells = flat.size().cells();
    cells > 8 && text.len() > cells
}

/// Refuses such a board if the text has a smaller one in a column of its own.
#[inline]
pub fn refuse_two_columns(entry: &mut Entry<'_>, spelling: &Spelling) {
    let flat = entry.board.as_ref().filter(|board| board.shape().is_none());
    let may_be_smaller = flat.is_some_and(|board| may_be_two_columns(&entry.text, &board.board));
    let is_board_beside =
        |board, other: &str| other.contains(char::is_numeric) && spelling.board(board).is_some();
    let has_board = |delimiter| {
        entry
            .text
            .split_once(delimiter)
            .is_some_and(|(first, second)| {
                !second.contains(delimiter)
                    && (is_board_beside(first, second) || is_board_beside(second, first))
            })
    };
    if may_be_smaller && ['\t', ';', ','].into_iter().any(has_board) && !entry.text.contains('=') {
        entry.refuse("this may be one board, or a smaller one and another column");
    }
}

/// How pandas writes a missing value in a table of one column.
pub fn is_missing(text: &str) -> bool {
    text.trim() == "\"\""
}

/// Spreadsheets write an empty row as separators or quotes alone.
pub fn is_empty(text: &str) -> bool {
    Tokens::new(text, None).all(|token| token.kind == TokenKind::Separator || token.text == "\"")
}

/// The line above or below a block of code in Markdown.
pub fn is_fence(text: &str) -> bool {
    let text = text.trim();
    let language = text.trim_start_matches(['`', '~', ' ']);
    let is_language =
        language.chars().next().is_none_or(char::is_alphabetic) && !language.contains('`');
    (text.starts_with("```") || text.starts_with("~~~")) && is_language
}

/// Three or more of one mark, the border of a box, or a fence.
pub fn is_rule(text: &str) -> bool {
    let mut marks = text.chars().filter(|character| !character.is_whitespace());
    let is_in_border =
        |mark| "-=+|_*~:–—".contains(mark) || ('\u{2500}'..='\u{257f}').contains(&mark);
    // Brackets and quotes belong to a board, and text that did not decode is no mark.
    let first = marks.clone().next().filter(|&mark| {
        let is_undecoded = matches!(mark, UNDECODED | char::REPLACEMENT_CHARACTER);
        !(mark.is_alphanumeric() || mark.is_control() || "[](){}\"".contains(mark) || is_undecoded)
    });
    let is_drawn = marks.clone().all(is_in_border) || marks.clone().all(|mark| Some(mark) == first);
    is_fence(text) || (is_drawn && marks.nth(2).is_some())
}
