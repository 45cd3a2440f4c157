//! The fast path for regular files, in which one good board follows another in the same layout.
//!
//! It reads only text that has already arrived, and stops at anything that is not plainly a whole
//! board. The general path then reads that record, and must give the same result for the
//! records that this path takes.

use sliding_puzzle_lut::lexing::size_line;

use crate::failure::MAX_BOARD_BYTES;
use crate::input::lines::{SHORT_ROW, may_be_two_columns, refuse_two_columns, starts_with_word};
use crate::input::records::Sink;
use crate::record::{Entry, Origin, Record};
use crate::spelling::{Spelled, Spelling};

/// Reads the boards of `rows` lines each at the start of `text`, and returns their length. A grid may have
/// empty lines and a label or a comment above it. `line` is the number of the first line, and then of the next.
#[inline(always)]
pub fn put(text: &str, line: &mut u64, rows: usize, sink: &mut Sink<'_, '_>) -> usize {
    let (options, takes_boards) = (sink.context.options, sink.takes_boards());
    let (spelling, expected) = (options.spelling, options.size.or(sink.declared_size));
    let split_label = |text| split_line(text).filter(|it| is_simple_label(it.0, spelling));
    let (mut rest, is_lead) = (text, |&byte: &u8| rows > 1 && byte == b'\n');
    loop {
        let start = &rest[rest.bytes().take_while(is_lead).count()..];
        let label = Some(start).filter(|_| rows > 1).and_then(split_label);
        let board = match rows {
            1 => split_line(start).filter(|it| !may_have_name(it.0)),
            _ => split_rows(label.map_or(start, |it| it.1), rows),
        };
        // A size line above a board on one line reads like a grid of two rows, but it holds for later boards.
        let is_sized = |text: &str| rows == 2 && text.lines().next().and_then(size_line).is_some();
        let Some((text, below)) = board.filter(|it| !is_sized(it.0)) else {
            break;
        };
        let first_line = *line + (rest.len() - start.len()) as u64 + u64::from(label.is_some());
        let is_taken = spelling.read_with(
            text,
            #[inline(always)]
            |board, has_shape| {
                let (size, cells) = (board.size(), board.size().cells());
                let ends = |below, limit| ends_record(below, limit, spelling);
                let is_whole = if rows > 1 {
                    let fits = size.rows() == rows && expected.is_none_or(|it| it == size);
                    // In a grid of two columns, a later row can show that `3 2` was a size line.
                    let limit = if size.columns() > 2 { cells } else { 0 };
                    // A label always ends the grid. After a comment, the next line decides.
                    let is_divider = |(it, next)| !spelling.is_comment(it) || ends(next, limit);
                    let is_last = ends(below, limit) || split_label(below).is_some_and(is_divider);
                    has_shape && fits && is_last
                } else if has_shape {
                    size.columns() > 2 || text.contains('/') || text.starts_with("[[")
                } else {
                    (cells > SHORT_ROW && text.len() == cells) || cells > 10 || ends(below, cells)
                };
                let label = label.filter(|it| is_whole && !spelling.is_comment(it.0));
                if let Some((label, _)) = label {
                    sink.context.check_label(label, first_line - 1);
                }
                if is_whole && takes_boards && (has_shape || !may_be_two_columns(text, board)) {
                    sink.put_board(board);
                } else if is_whole {
                    let mut entry = Entry::new(text, Origin::Line(first_line));
                    entry.board = Some(Spelled::new(*board, has_shape));
                    refuse_two_columns(&mut entry, spelling);
                    sink.put(&mut Record::new(entry, None, None));
                }
                is_whole
            },
        );
        let Ok(true) = is_taken else { break };
        (rest, *line) = (below, first_line + rows as u64);
    }
    text.len() - rest.len()
}

/// Splits `text` into its first line and the rest, if that line has arrived and is not too long.
#[inline(always)]
fn split_line(text: &str) -> Option<(&str, &str)> {
    // Most lines are so short that a call of `memchr` would take longer than this unrolled loop.
    let start = text.as_bytes().first_chunk::<24>();
    let short = start.and_then(|start| start.iter().position(|&byte| byte == b'\n'));
    let length = short.or_else(|| text.find('\n'))?;
    (length <= MAX_BOARD_BYTES).then(|| (&text[..length], &text[length + 1..]))
}

/// Splits `text` after `rows` lines, if each of them has a digit and none has a name or a quote.
#[inline]
fn split_rows(text: &str, rows: usize) -> Option<(&str, &str)> {
    let (mut rows_left, mut has_digit) = (rows, false);
    for (end, byte) in text.bytes().take(MAX_BOARD_BYTES).enumerate() {
        match byte {
            b'0'..=b'9' => has_digit = true,
            b'\n' if has_digit && rows_left > 1 => (rows_left, has_digit) = (rows_left - 1, false),
            b'\n' if has_digit => return Some((&text[..end], &text[end + 1..])),
            b' ' | b'\t' | b',' | b';' | b'_' | b'[' | b']' => {}
            _ => break,
        }
    }
    None
}

/// Returns whether the first line of `below` has arrived and plainly cannot continue a good board:
/// it is empty, or it has only tiles below `limit`, and so no new one.
#[inline]
fn ends_record(below: &str, limit: usize, spelling: &Spelling) -> bool {
    let (mut number, mut has_digit) = (0, false);
    for (index, byte) in below.bytes().enumerate() {
        match byte {
            b'\n' => return has_digit || index == 0,
            b'0'..=b'9' => (number, has_digit) = (10 * number + usize::from(byte - b'0'), true),
            b' ' | b'\t' | b',' | b';' | b'_' | b'[' | b']' | b'(' | b')' => number = 0,
            _ => break,
        }
        if has_digit && number + usize::from(spelling.is_from_zero()) >= limit {
            break;
        }
    }
    false
}

/// Returns whether `text` is a label such as `Puzzle 1/20:`, or a comment such as `# Puzzle 1`, whose first
/// word and few numbers leave no doubt.
fn is_simple_label(text: &str, spelling: &Spelling) -> bool {
    let name = text.strip_prefix("# ").unwrap_or(text);
    let name = name.strip_suffix(':').unwrap_or(name);
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b" /-.,_".contains(&byte);
    let numbers = name.split(|it: char| !it.is_ascii_digit());
    let is_simple =
        || name.bytes().all(is_plain) && numbers.filter(|it| !it.is_empty()).count() < 4;
    may_have_name(name) && spelling.blank().is_none() && is_simple() && starts_with_word(name)
}

/// Returns whether `text` starts with a letter. A name there may say `goal`, or hide a `#`.
#[inline]
fn may_have_name(text: &str) -> bool {
    let starts_with_tile =
        matches!(text.as_bytes(), [first, ..] if first.is_ascii_digit() | (*first == b'_'));
    !starts_with_tile && text.trim_start().starts_with(char::is_alphabetic)
}
