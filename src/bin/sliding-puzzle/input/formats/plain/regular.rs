//! Short cuts for most of a regular file: good boards that need no look ahead, and so no
//! `LookAhead`.

use super::Reader;
use super::line::stands_alone;
use crate::failure::{MAX_BOARD_BYTES, Outcome};
use crate::input::lines::{may_be_two_columns, refuse_two_columns};
use crate::input::records::Sink;
use crate::record::{Entry, Place, Record};
use crate::spelling::Spelled;

impl Reader<'_, '_> {
    /// Takes lines for as long as each is a whole board.
    pub(super) fn put_lone_boards(&mut self, sink: &mut Sink<'_, '_>) -> Outcome {
        let (source, spelling) = (&mut *self.lines.source, self.context.options.spelling);
        let takes_boards = sink.takes_boards() && self.declared_size.is_none();
        loop {
            let line = source.line;
            let text = source.peek_line(MAX_BOARD_BYTES)?.unwrap_or_default();
            if text.len() > MAX_BOARD_BYTES || may_have_label(text) {
                return Ok(());
            }
            let is_taken = spelling.read_with(
                text,
                #[inline(always)]
                |board, has_shape| {
                    let is_alone = stands_alone(board, has_shape);
                    if is_alone && takes_boards && (has_shape || !may_be_two_columns(text, board)) {
                        sink.put_board(board);
                    } else if is_alone {
                        let board = Some(Spelled::new(*board, has_shape));
                        let mut entry = Entry::new(text, Place::Line(line), board);
                        entry.declared_size = self.declared_size;
                        refuse_two_columns(&mut entry, spelling);
                        sink.put(&mut entry.into());
                    }
                    is_alone
                },
            );
            let (Ok(true), length) = (is_taken, text.len()) else {
                return Ok(());
            };
            source.skip_line(length)?;
            self.had_size_line = false;
        }
    }

    /// After an empty line, takes grids for as long as each has a row in each line, and an empty
    /// line after it. It leaves any that has not been read whole yet.
    pub(super) fn put_lone_grids(&mut self, sink: &mut Sink<'_, '_>) {
        let (spelling, expected) = (self.context.options.spelling, self.expected());
        let source = &mut *self.lines.source;
        while let Some((text, rows)) = paragraph(source.ahead()) {
            let is_expected =
                |size: (usize, usize)| size.0 == rows && expected.is_none_or(|it| it.shape == size);
            let record =
                &mut Record::unread(text, Place::Lines((source.line..).take(rows).collect()));
            (record.board.board, record.board.declared_size) =
                (spelling.board(text), self.declared_size);
            let shape = record.board.board.as_ref().and_then(Spelled::shape);
            // A quote may make a field of the grid.
            if !shape.is_some_and(|it| is_expected(it.into()))
                || text.contains('"')
                || may_have_label(text)
            {
                break;
            }
            sink.put(record);
            let length = text.len();
            source.consume(length + "\n\n".len());
            (self.was_grid, self.had_size_line) = (true, false);
        }
    }
}

/// A label may hide a `#`.
#[inline]
fn may_have_label(text: &str) -> bool {
    let starts_plainly =
        matches!(text.as_bytes(), [first, ..] if first.is_ascii_digit() | (*first == b'_'));
    !starts_plainly && text.trim_start().starts_with(char::is_alphabetic)
}

/// The lines before the first empty one, and how many they are, if that is as many as a grid has.
fn paragraph(text: &str) -> Option<(&str, usize)> {
    let bytes = &text.as_bytes()[..text.len().min(MAX_BOARD_BYTES)];
    let line_ends = memchr::memchr_iter(b'\n', bytes).take(sliding_puzzle_lut::Size::MAX_SIDE);
    let (rows, end) = (1..)
        .zip(line_ends)
        .find(|&(_, end)| bytes.get(end + 1) == Some(&b'\n'))?;
    (rows > 1).then(|| (&text[..end], rows))
}
