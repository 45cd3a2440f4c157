//! Finds out a file's format, and skips the titles above a table or JSON.

use super::json::{self, Start};
use super::plain::LookAhead;
use super::table::{Layout, OPEN_QUOTE, second_row};
use crate::failure::{Failure, MAX_BOARD_BYTES, Outcome};
use crate::input::context::Context;
use crate::input::lines::{
    BAR, DELIMITERS, HEADER, HEADER_OR_BOARD, Likeness, SPACES, Splitter, counts_up_from,
    is_border, is_empty, is_missing, is_title, likeness, width,
};
use crate::input::records::{NoColumn, Row, Sink, board_in};
use crate::input::source::Source;

pub enum Format {
    /// JSON, and whether `--header` skips its first element.
    Json(Start, bool),
    Table(Layout),
    Plain,
}

/// What the first row with the wanted columns is.
enum FirstRow {
    Header,
    Data,
    Title,
}

struct Preamble<'a> {
    context: &'a Context<'a>,
    /// The delimiter that Excel's `sep=;` line has named.
    only_delimiter: Option<u8>,
    /// Whether the next line is the one that `--header` skips.
    expects_header: bool,
    /// Whether each line so far is a title by itself. If not, only a header can show that it is one.
    has_only_titles: bool,
    /// The widest line so far, and why it was not the header with the wanted columns.
    missing_column: Option<(u64, NoColumn)>,
}

/// Reads on until the format is known. For plain text, the lines so far stay queued in `lines`. For
/// any other format they are skipped, along with a table's header.
pub fn read(lines: &mut LookAhead<'_, '_>, sink: &mut Sink<'_, '_>) -> Outcome<Format> {
    let (context, is_start) = (sink.context, sink.found == 0);
    let mut preamble = Preamble {
        context,
        only_delimiter: None,
        expects_header: is_start && context.options.input.header,
        has_only_titles: true,
        missing_column: None,
    };
    while let Some(line) = lines.source()?.peek_line(MAX_BOARD_BYTES)? {
        let (line, source) = (line.to_owned(), lines.source()?);
        let separator = line.trim().trim_matches('"').strip_prefix("sep=");
        if let Some(&[delimiter]) = separator.map(str::as_bytes) {
            preamble.only_delimiter = DELIMITERS.contains(&delimiter).then_some(delimiter);
            context.note_title(source.line, &line);
            source.skip_line()?;
        } else if let Some(format) = preamble.format(source, &line)? {
            lines.skip_as_titles(lines.queue.len(), sink);
            return Ok(format);
        } else if !line.trim().is_empty() && std::mem::take(&mut preamble.expects_header) {
            lines.skip_header(line)?;
        } else if !preamble.queue_line(lines, is_start)? {
            break;
        }
    }
    let Some((line, error)) = preamble.missing_column else {
        return Ok(Format::Plain);
    };
    Err(Failure::at(line, error.message))
}

impl Preamble<'_> {
    /// Queues the next line as plain text, and returns whether a table or JSON may still start below it.
    fn queue_line(&mut self, lines: &mut LookAhead<'_, '_>, is_start: bool) -> Outcome<bool> {
        let queued = lines.queue.len();
        if let Err(error) = lines.read_line() {
            // The missing column is the better thing to say about a line that is too long.
            return self.missing_column.as_ref().map(|_| false).ok_or(error);
        }
        let Some(line) = lines.queue.get(queued).filter(|line| !line.is_empty) else {
            return Ok(true);
        };
        self.has_only_titles &= line.is_title();
        let above = lines.queue.range(..queued).rfind(|line| !line.is_empty);
        let may_be_grid = above.is_some_and(|it| it.is_row || !it.is_words);
        let may_be_title = match likeness(&line.text) {
            Likeness::None => line.is_words || !(line.is_board || may_be_grid),
            likeness => line.is_words && likeness == Likeness::OneTypo,
        };
        let bytes: usize = lines.queue.iter().map(|line| line.text.len()).sum();
        if may_be_title && bytes > MAX_BOARD_BYTES && self.missing_column.is_none() {
            return Err(Failure::at(line.number, "4 KiB of text, and no board"));
        }
        Ok(may_be_title && is_start && bytes <= MAX_BOARD_BYTES)
    }

    /// Returns the format of the JSON or the table that starts with `line`, which is next in `source`.
    fn format(&mut self, source: &mut Source<'_>, line: &str) -> Outcome<Option<Format>> {
        let (options, has_header) = (self.context.options, self.expects_header);
        let may_be_json = line.trim_start().starts_with(['[', '{'])
            && self.has_only_titles
            && (options.wants_columns() || !has_header);
        let start = may_be_json.then(|| json::start(source, options));
        Ok(match start.transpose()?.flatten() {
            Some(Start::Lines) if has_header => None,
            Some(start) => Some(Format::Json(start, has_header)),
            None => self.table(source, line)?.map(Format::Table),
        })
    }

    /// Returns the delimiters with which a row that starts with `line` is worth splitting.
    fn delimiters(&self, line: &str) -> Vec<u8> {
        let (options, is_asked) = (self.context.options, self.context.options.wants_columns());
        let is_comment = options.spelling.is_comment(line);
        // If no option asks for a column, only a header can start a table.
        let text = line.split_once(" #").map_or(line, |(text, _)| text);
        let may_be_header = text.contains(char::is_alphabetic) && likeness(text) != Likeness::Board;
        let is_skipped = (is_empty(line) && !is_missing(line)) || is_border(line);
        let may_start = !is_skipped && (is_asked || (may_be_header && !is_comment));
        let is_tried = |&delimiter: &u8| match self.only_delimiter {
            Some(only) => may_start && delimiter == only,
            None => may_start && (delimiter != SPACES || (is_asked && !is_comment)),
        };
        DELIMITERS.into_iter().filter(is_tried).collect()
    }

    /// Returns the table's layout, if the next row has the wanted columns. A header is consumed.
    fn table(&mut self, source: &mut Source<'_>, line: &str) -> Outcome<Option<Layout>> {
        let (number, options) = (source.line, self.context.options);
        let (delimiters, splitter) = (self.delimiters(line), &mut Splitter::default());
        if delimiters.is_empty() {
            return Ok(None);
        }
        // The row may have quoted line ends, and a header with spaces is judged by the row below it.
        let needs_second = options.wants_columns() && options.names_a_column();
        let peeked = source.peek(|text| {
            let mut quotes = 0;
            let is_last = |line: &&str| {
                quotes += line.matches('"').count();
                quotes % 2 == 0 && line.ends_with('\n')
            };
            text.split_inclusive('\n').find(is_last)?;
            (!needs_second || second_row(text).is_some()).then_some(())
        });
        // A title may have a quote that nothing closes, so only a long line is an error.
        peeked.or_else(|error| (line.len() <= MAX_BOARD_BYTES).then_some(None).ok_or(error))?;
        let mut layout = match Layout::find(options, &delimiters, source.ahead(), splitter) {
            Ok(layout) => layout,
            Err(error) if error.is_ambiguous => return Err(Failure::at(number, error.message)),
            Err(error) => {
                let widest = self.missing_column.as_ref().map_or(0, |it| it.1.width);
                if options.wants_columns() && error.width > widest {
                    self.missing_column = Some((number, error));
                }
                return Ok(None);
            }
        };
        let length = splitter.read(layout.delimiter, source.ahead());
        let mut fields = splitter.fields(layout.delimiter, source.ahead());
        // The plain reader knows a lone `board`, which may also be the label of a grid.
        let is_lone = !options.wants_columns() && width(&fields) < 2 && layout.delimiter != BAR;
        let kind = match options.names_a_column() {
            true if is_lone => FirstRow::Title,
            true => FirstRow::Header,
            false => self.first_row(source, line, layout.row(&fields, number), &layout)?,
        };
        match kind {
            FirstRow::Title => return Ok(None),
            FirstRow::Data => return Ok(Some(layout)),
            FirstRow::Header => source.consume(length.ok_or(Failure::at(number, OPEN_QUOTE))?),
        }
        if layout.delimiter == BAR {
            fields.truncate(width(&fields));
        }
        layout.names = Vec::from_iter(fields.iter().map(|it| it.to_string().into()));
        Ok(Some(layout))
    }

    /// Decides what `row` is. It starts with `line`, and has the columns that options give by position.
    fn first_row(
        &self,
        source: &mut Source<'_>,
        line: &str,
        row: Row<'_>,
        layout: &Layout,
    ) -> Outcome<FirstRow> {
        let (context, options, fields) = (self.context, self.context.options, row.values);
        let board = row.fields(&layout.selection.board, true);
        let fit = layout.likeness(fields, options.spelling);
        let is_words = is_title(line) && is_title(&board.join(","));
        // A row with too few fields does not show the delimiter, so the next line decides.
        let is_narrow =
            width(fields) < layout.selection.width().max(2) && !fields[0].contains('\n');
        let is_comment = options.spelling.is_comment(line) && fit == Likeness::None;
        if self.expects_header && !(is_narrow && fields[0].trim().contains([' ', '|'])) {
            return Ok(FirstRow::Header);
        } else if is_comment && !is_narrow {
            context.note_title(row.line, line);
        }
        let is_title = is_comment || (is_narrow && is_words && !options.input.header);
        if is_title || self.expects_header || !self.has_only_titles {
            return Ok(FirstRow::Title);
        }
        let counted = if board.len() == 1 { fields } else { board };
        let first_number = counts_up_from(counted).filter(|_| !options.input.no_header);
        let is_numbered = |goal: &&_| counts_up_from(row.fields(goal, true)).is_some();
        let goal = layout.selection.goal.as_ref().filter(is_numbered);
        let is_bad = fit != Likeness::Board
            || goal.is_some_and(|it| board_in(row, it, options.spelling).is_none());
        let is_named = is_words && !options.input.header && !options.input.no_header;
        if is_named || (first_number.is_some() && is_bad) {
            context.note_title(row.line, line);
            return Ok(FirstRow::Header);
        }
        match first_number {
            None => {}
            _ if source.peek(|text| second_row(text).map(drop))?.is_none() => {}
            Some(0) if options.input.header => return Ok(FirstRow::Header),
            Some(0) => return Err(Failure::at(row.line, HEADER_OR_BOARD)),
            Some(_) => context.note_at(row.line, format_args!("read as a board; {HEADER}")),
        }
        Ok(FirstRow::Data)
    }
}
