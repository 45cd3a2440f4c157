//! Skips what stands above the first board, and finds out the format of the rest.

use csv::ByteRecord;

use super::columns::NoColumn;
use super::source::{Source, count_line_ends, to_text};
use super::table::{self, DELIMITERS, Layout, Splitter};
use super::text_line::{self, is_empty, is_rule, is_title};
use super::{Options, Sink, advice, json};
use crate::args::Column;
use crate::board::Board;
use crate::failure::{Failure, MAX_BOARD_BYTES, MAX_RECORD_BYTES, Outcome};
use crate::record::{NOT_UTF8, echo};

pub enum Format {
    JsonArray,
    JsonLines,
    Table(Layout),
    Plain,
    /// The input has ended.
    Nothing,
}

struct Preamble<'a, 'b, 'c> {
    source: &'a mut Source<'b>,
    options: Options<'a>,
    sink: &'a Sink<'c>,
    splitter: Splitter,
    /// Whether the next line is the one that `--header` speaks of.
    expects_header: bool,
    /// After `--header`, or a board, words are a bad board and no title.
    skips_titles: bool,
    title_bytes: usize,
    /// The widest line so far, and why it was not the header with the wanted columns.
    missing_column: Option<(u64, NoColumn)>,
}

pub fn read(source: &mut Source<'_>, options: Options<'_>, sink: &Sink<'_>) -> Outcome<Format> {
    let is_start = sink.found == 0;
    let mut preamble = Preamble {
        source,
        options,
        sink,
        splitter: Splitter::default(),
        expects_header: is_start && options.input.header,
        skips_titles: is_start && !options.input.header,
        title_bytes: 0,
        missing_column: None,
    };
    loop {
        if let Some(format) = preamble.step()? {
            return Ok(format);
        }
    }
}

impl Preamble<'_, '_, '_> {
    /// Gives the format if the next line shows it, or else skips that line.
    fn step(&mut self) -> Outcome<Option<Format>> {
        let Some(start) = self.source.peek_line(MAX_BOARD_BYTES)? else {
            return self.end().map(Some);
        };
        let start = to_text(start).into_owned();
        if let Some(&[delimiter]) = start
            .trim()
            .trim_matches('"')
            .strip_prefix("sep=")
            .map(str::as_bytes)
        {
            self.splitter.only_delimiter = DELIMITERS.contains(&delimiter).then_some(delimiter);
            return self.skip_title(&start);
        }
        let is_blank = start.len() <= MAX_BOARD_BYTES && start.trim().is_empty();
        if !is_blank {
            if !self.expects_header {
                if let Some(format) = self.json(&start)? {
                    return Ok(Some(format));
                }
            }
            if self.options.input.wants_columns()
                || start.bytes().any(|byte| DELIMITERS.contains(&byte))
            {
                if let Some(layout) = self.table(&start)? {
                    return Ok(Some(Format::Table(layout)));
                }
            }
            if !std::mem::take(&mut self.expects_header) {
                return self.text();
            }
        }
        self.source.skip_line().map(|()| None)
    }

    fn json(&mut self, line: &str) -> Outcome<Option<Format>> {
        if !line.trim_start().starts_with(['[', '{']) || Board::parse(line).is_some() {
            return Ok(None);
        }
        loop {
            let ahead = self.source.ahead();
            let ahead = &ahead[..ahead.len().min(2 * MAX_BOARD_BYTES)];
            match (json::starts_object(ahead), json::starts_array(ahead)) {
                (Some(true), _) => return Ok(Some(Format::JsonLines)),
                (_, Some(true)) => return Ok(Some(Format::JsonArray)),
                (Some(false), Some(false)) => return Ok(None),
                _ if ahead.len() == 2 * MAX_BOARD_BYTES || !self.source.fill()? => return Ok(None),
                _ => {}
            }
        }
    }

    /// The layout, if the next row is a header with the wanted columns or is data that has them.
    fn table(&mut self, line: &str) -> Outcome<Option<Layout>> {
        let is_asked = self.options.input.wants_columns();
        let ends_in_comment = line
            .split_once(" #")
            .is_some_and(|(before, _)| !is_title(before));
        let is_remark = !is_asked && (line.starts_with("# ") || ends_in_comment);
        if !self.expects_header && (is_remark || is_empty(line)) {
            return Ok(None);
        }
        let (number, options) = (self.source.line, self.options);
        let bytes = self.peek_row(is_asked)?;
        let (mut layout, row) = match self.splitter.layout(&bytes, options) {
            Ok(found) => found,
            Err(error) if error.is_ambiguous => return Err(Failure::at(number, error.message)),
            Err(error) => {
                let is_widest = self
                    .missing_column
                    .as_ref()
                    .is_none_or(|(_, other)| error.width > other.width);
                if is_asked && is_widest {
                    self.missing_column = Some((number, error));
                }
                return Ok(None);
            }
        };
        let by_position = |column: &Column| matches!(column, Column::Positions(_));
        let input = options.input;
        let is_named = !input.column.as_ref().is_some_and(by_position)
            || !input.goal_column.as_ref().is_none_or(by_position);
        if !is_asked && (table::width(&row) < 2 || table::has_board(&row)) {
            return Ok(None);
        }
        if !is_named && !self.expects_header {
            let is_words = is_title(line) && is_worded(&row, &layout);
            if line.starts_with("# ") || (is_words && table::width(&row) < 2) || is_rule(line) {
                return Ok(None);
            }
            if !(is_words && self.skips_titles) {
                if self.skips_titles && advice::may_be_header(line) {
                    self.sink.note(&advice::read_as_board(number));
                }
                return Ok(Some(layout));
            }
            self.note_title(line);
        }
        layout.header_width = Some(row.len());
        for _ in 0..=count_line_ends(&bytes) {
            self.source.skip_line()?;
        }
        Ok(Some(layout))
    }

    /// The next line, and if `follows_quotes` those after it that a quoted field runs on to.
    fn peek_row(&mut self, follows_quotes: bool) -> Outcome<Vec<u8>> {
        let (number, mut is_quoted, mut previous) = (self.source.line, false, b',');
        let row = self.source.peek_until(MAX_RECORD_BYTES, |byte| {
            // A quote in the middle of a field is only a character.
            let starts_field = DELIMITERS.contains(&previous) || previous == b'"';
            is_quoted ^= follows_quotes && byte == b'"' && (is_quoted || starts_field);
            previous = byte;
            byte == b'\n' && !is_quoted
        })?;
        match row.unwrap_or_default() {
            row if row.len() > MAX_RECORD_BYTES => Err(Failure::record_too_long(number)),
            row => Ok(row.to_vec()),
        }
    }

    /// Skips an empty line, a comment, a rule or a title. Anything else starts plain text.
    fn text(&mut self) -> Outcome<Option<Format>> {
        let line = match text_line::peek(self.source) {
            Err(_) if self.missing_column.is_some() => return self.end().map(Some),
            line => line?.map(|line| line.text).unwrap_or_default(),
        };
        if is_empty(&line) || is_rule(&line) {
            self.source.skip_line().map(|()| None)
        } else if self.skips_titles && is_title(&line) {
            self.skip_title(&line)
        } else if self.missing_column.is_some() {
            self.end().map(Some)
        } else {
            Ok(Some(Format::Plain))
        }
    }

    fn skip_title(&mut self, line: &str) -> Outcome<Option<Format>> {
        self.title_bytes += line.len();
        if self.title_bytes > MAX_BOARD_BYTES {
            return Err(Failure::at(self.source.line, "4 KiB of text, and no board"));
        }
        self.note_title(line);
        self.source.skip_line().map(|()| None)
    }

    fn note_title(&self, line: &str) {
        let is_utf8 = !line.contains(char::REPLACEMENT_CHARACTER);
        let warning = if is_utf8 {
            String::new()
        } else {
            format!("; {NOT_UTF8}")
        };
        self.sink.note(&format!(
            "line {}: skipped the header {}{warning}",
            self.source.line,
            echo(line)
        ));
    }

    /// There is nothing more that could be read.
    fn end(&mut self) -> Outcome<Format> {
        match self.missing_column.take() {
            Some((line, error)) => Err(Failure::at(line, error.message)),
            None if self.title_bytes > 0 => {
                Err(Failure::Input("the input has words, but no board".into()))
            }
            None => Ok(Format::Nothing),
        }
    }
}

/// Whether the board's own fields are words, as they are in a header and not in a bad row.
fn is_worded(row: &ByteRecord, layout: &Layout) -> bool {
    let fields: Vec<_> = layout
        .selection
        .board
        .clone()
        .map(|index| to_text(&row[index]))
        .collect();
    is_title(&fields.join(","))
}
