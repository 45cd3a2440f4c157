//! Short cuts for most of a regular file: good boards that need no look ahead, and so no
//! `LookAhead`.

use super::{Reader, Shape};
use crate::failure::{MAX_BOARD_BYTES, Outcome};
use crate::input::lines::{is_title, may_be_two_columns, refuse_two_columns};
use crate::input::records::Sink;
use crate::record::{Entry, Origin, Record};
use crate::spelling::Spelled;

impl Reader<'_, '_> {
    /// Takes lines for as long as each is a board that can be no row.
    pub(super) fn put_lone_boards(&mut self, sink: &mut Sink<'_, '_>) -> Outcome {
        let spelling = self.context.options.spelling;
        let takes_boards = sink.takes_boards() && self.declared_size.is_none();
        if !self.lines.hand_over()? {
            return Ok(());
        }
        let source = &mut *self.lines.source;
        loop {
            let length = source.peek_line(MAX_BOARD_BYTES)?.map_or(0, str::len);
            let (line, (text, below)) = (source.line, source.ahead().split_at(length));
            if length > MAX_BOARD_BYTES || may_have_label(text) {
                return Ok(());
            }
            let is_taken = spelling.read_with(
                text,
                #[inline(always)]
                |board, has_shape| {
                    let is_alone = match (has_shape, board.size().cells()) {
                        (true, _) if board.size().columns() > 2 => true,
                        (true, _) => text.contains('/') || text.starts_with("[["),
                        (false, cells @ 6..=10) if length > cells => is_no_row_below(below),
                        (false, cells) => cells > 4,
                    };
                    if is_alone && takes_boards && (has_shape || !may_be_two_columns(text, board)) {
                        sink.put_board(board);
                    } else if is_alone {
                        let mut entry = Entry::new(text, Origin::Line(line));
                        entry.board = Some(Spelled::new(*board, has_shape));
                        entry.declared_size = self.declared_size;
                        refuse_two_columns(&mut entry, spelling);
                        sink.put(&mut entry.into());
                    }
                    is_alone
                },
            );
            let Ok(true) = is_taken else {
                return Ok(());
            };
            source.skip_line(length)?;
            self.had_size_line = false;
        }
    }

    /// After an empty line, takes grids for as long as each has a row in each line, a label at the most
    /// above it, and an empty line after it. It leaves any that has not been read whole yet.
    pub(super) fn put_lone_grids(&mut self, sink: &mut Sink<'_, '_>) -> Outcome {
        if !self.lines.hand_over()? {
            return Ok(());
        }
        let (spelling, expected) = (self.context.options.spelling, self.expected());
        let source = &mut *self.lines.source;
        loop {
            let (label, rest) = source.ahead().split_at(label_length(source.ahead()));
            let Some((text, rows)) = paragraph(rest) else {
                return Ok(());
            };
            let first_line = source.line + u64::from(!label.is_empty());
            let lines = Origin::Lines((first_line..).take(rows).collect());
            let record = &mut Record::from(Entry::new(text, lines));
            record.board.declared_size = self.declared_size;
            record.board.read(spelling);
            let shape = record.board.board.as_ref().and_then(Spelled::shape);
            let is_expected =
                |size: Shape| size.0 == rows && expected.is_none_or(|it| it.shape == size);
            // A quote may make a field of the grid.
            let is_lone = !text.contains('"') && !may_have_label(text);
            if !is_lone || !shape.map(Into::into).is_some_and(is_expected) {
                return Ok(());
            }
            self.context.check_label(label, source.line);
            sink.put(record);
            source.consume(label.len() + text.len() + "\n\n".len());
            (self.was_grid, self.had_size_line) = (true, false);
        }
    }
}

/// Whether the next line has come whole, and is empty or has only tiles below 10. The row below a flat
/// board would have higher ones.
#[inline]
fn is_no_row_below(below: &str) -> bool {
    let mut has_digit = false;
    for pair in below.as_bytes().windows(2) {
        match *pair {
            [first, b'\n'] => return has_digit || first == b'\n',
            [b'0'..=b'9', b'0'..=b'9'] | [_, b'a'..=b'f' | b'A'..=b'F' | b'#'] => break,
            _ => has_digit |= pair[1].is_ascii_digit(),
        }
    }
    false
}

/// That of a first line of words, with its end. One of its letters must be no hexadecimal tile.
fn label_length(text: &str) -> usize {
    let is_label = |&(line, _): &(&str, &str)| {
        let is_no_row = line.contains(|it| matches!(it, 'g'..='z' | 'G'..='Z'));
        is_no_row && line.len() < MAX_BOARD_BYTES && !line.contains('#') && is_title(line)
    };
    let first = may_have_label(text).then(|| text.split_once('\n').filter(is_label));
    first.flatten().map_or(0, |(line, _)| line.len() + 1)
}

/// A label may hide a `#`.
#[inline]
fn may_have_label(text: &str) -> bool {
    let starts_with_tile =
        matches!(text.as_bytes(), [first, ..] if first.is_ascii_digit() | (*first == b'_'));
    !starts_with_tile && text.trim_start().starts_with(char::is_alphabetic)
}

/// The lines before the first empty one, and how many they are, if that is as many as a grid has.
fn paragraph(text: &str) -> Option<(&str, usize)> {
    let bytes = &text.as_bytes()[..text.len().min(MAX_BOARD_BYTES)];
    let line_ends = memchr::memchr_iter(b'\n', bytes).take(sliding_puzzle_lut::Size::MAX_SIDE);
    let is_last = |&(_, end): &(usize, usize)| bytes.get(end + 1) == Some(&b'\n');
    let (rows, end) = (1..).zip(line_ends).find(is_last)?;
    (rows > 1).then(|| (&text[..end], rows))
}
