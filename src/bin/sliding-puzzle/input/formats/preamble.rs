//! Skips what stands above the first board, and finds out the format of the rest.

use csv::StringRecord;

use super::json;
use super::table::{self, Layout};
use crate::failure::{Failure, MAX_BOARD_BYTES, MAX_RECORD_BYTES, Outcome};
use crate::input::bytes::Source;
use crate::input::context::Context;
use crate::input::lines::{
    BAR, DELIMITERS, HEADER, Outline, SPACES, header_or_board, is_empty, is_missing, is_numbered,
    is_rule, is_title, peek_row, peek_text, width,
};
use crate::input::records::NoColumn;
use crate::record::echo;

pub enum Format {
    JsonArray {
        has_header: bool,
    },
    JsonLines,
    Table(Layout),
    Plain {
        /// Its first line is words, which could as well be a row.
        may_be_title: bool,
        /// Its first line counts up from 0, more follows, and no option says what that line is.
        may_be_header: bool,
    },
    /// The input has ended.
    Nothing,
}

enum FirstRow {
    Header,
    Data,
    NoTable,
}

struct Preamble<'a, 'b> {
    source: &'a mut Source<'b>,
    context: &'a Context<'a>,
    /// From Excel's `sep=;` line.
    only_delimiter: Option<u8>,
    /// Whether the next line is the one that `--header` speaks of.
    expects_header: bool,
    /// After `--header`, or a board, words are a bad board and no title.
    skips_titles: bool,
    title_bytes: usize,
    /// Whether no line so far had a field for each cell of a board, as a header of words has.
    may_be_header: bool,
    /// The widest line so far, and why it was not the header with the wanted columns.
    missing_column: Option<(u64, NoColumn)>,
}

pub fn read(source: &mut Source<'_>, context: &Context<'_>, is_start: bool) -> Outcome<Format> {
    let has_header = context.options.input.header;
    let mut preamble = Preamble {
        source,
        context,
        only_delimiter: None,
        expects_header: is_start && has_header,
        skips_titles: is_start && !has_header,
        title_bytes: 0,
        may_be_header: is_start && !has_header && !context.options.input.no_header,
        missing_column: None,
    };
    loop {
        if let Some(format) = preamble.read_line()? {
            return Ok(format);
        }
    }
}

impl Preamble<'_, '_> {
    /// Gives the format if the next line shows it, or else skips that line.
    fn read_line(&mut self) -> Outcome<Option<Format>> {
        let Some(line) = self.source.peek_line(MAX_BOARD_BYTES)?.map(String::from) else {
            return self.end().map(Some);
        };
        let separator = line.trim().trim_matches('"').strip_prefix("sep=");
        if let Some(&[delimiter]) = separator.map(str::as_bytes) {
            self.only_delimiter = DELIMITERS.contains(&delimiter).then_some(delimiter);
            return self.skip_title(&line);
        }
        if line.len() > MAX_BOARD_BYTES || !line.trim().is_empty() {
            let (options, has_header) = (self.context.options, self.expects_header);
            let may_be_json = line.trim_start().starts_with(['[', '{'])
                && (options.wants_columns() || !has_header);
            match may_be_json
                .then(|| json::start(self.source, options))
                .transpose()?
                .flatten()
            {
                Some(json::Start::Array) => return Ok(Some(Format::JsonArray { has_header })),
                Some(json::Start::Lines) if has_header => {}
                Some(json::Start::Lines) => return Ok(Some(Format::JsonLines)),
                None => {
                    if let Some(layout) = self.table(&line)? {
                        return Ok(Some(Format::Table(layout)));
                    }
                }
            }
            if !std::mem::take(&mut self.expects_header) {
                return self.text();
            }
        }
        self.source.skip_line(0).map(|()| None)
    }

    /// The delimiters with which a row that starts with this line is worth splitting.
    fn delimiters(&self, line: &str) -> Vec<u8> {
        let options = self.context.options;
        let is_asked = options.wants_columns();
        let has_comments = options.spelling.blank() != Some("#");
        let ends_in_comment = line
            .split_once(" #")
            .is_some_and(|(before, _)| !is_title(before));
        let is_remark = has_comments && (line.starts_with("# ") || ends_in_comment);
        let is_skipped = if options.names_a_column() {
            (is_remark && !is_asked) || is_empty(line)
        } else {
            (is_empty(line) && !is_missing(line)) || is_rule(line)
        };
        // Unasked, only a header can start a table.
        let may_start = is_asked || line.contains(char::is_alphabetic);
        let is_likely = |delimiter| match delimiter {
            BAR => is_asked || line.trim_start().starts_with('|'),
            SPACES => is_asked && !is_remark,
            _ => true,
        };
        let is_tried = |&delimiter: &u8| {
            (self.only_delimiter).map_or_else(|| is_likely(delimiter), |only| only == delimiter)
        };
        let is_worth_it = may_start && (self.expects_header || !is_skipped);
        Vec::from_iter(
            DELIMITERS
                .into_iter()
                .filter(|it| is_worth_it && is_tried(it)),
        )
    }

    /// The layout, if the next row is a header with the wanted columns or is data that has them.
    fn table(&mut self, line: &str) -> Outcome<Option<Layout>> {
        let (number, options) = (self.source.line, self.context.options);
        let delimiters = self.delimiters(line);
        // A remark is a row only if it has a board where one is asked for.
        let is_asked = options.wants_columns() && !self.may_be_remark(line);
        let (mut row, mut row_end) = (StringRecord::new(), None);
        let mut split = |delimiter, skipped, row: &mut StringRecord| {
            row_end = match peek_row(self.source, delimiter, skipped, row) {
                // A title may start with a quote that nothing closes.
                Err(Failure::Input(_)) if !is_asked && line.len() <= MAX_BOARD_BYTES => None,
                end => end?,
            };
            Ok(())
        };
        let mut layout = match table::layout(options, &delimiters, &mut split, &mut row)? {
            Ok(layout) => layout,
            Err(error) if error.is_ambiguous => return Err(Failure::at(number, error.message)),
            Err(error) => {
                let widest = self.missing_column.as_ref().map(|(_, other)| other.width);
                if is_asked && error.width > widest.unwrap_or(0) {
                    self.missing_column = Some((number, error));
                }
                return Ok(None);
            }
        };
        let header_width = match self.first_row(line, &row, &layout)? {
            FirstRow::NoTable => return Ok(None),
            FirstRow::Data => return Ok(Some(layout)),
            FirstRow::Header if layout.delimiter == BAR => width(&row),
            FirstRow::Header => row.len(),
        };
        layout.names = row.iter().take(header_width).collect();
        let row_end = row_end.ok_or_else(|| Failure::at(number, "a quote is never closed"))?;
        self.source.consume(row_end);
        Ok(Some(layout))
    }

    /// Whether a line starts with `# ` where the first row of data could stand.
    fn may_be_remark(&self, line: &str) -> bool {
        let options = self.context.options;
        let may_be_data = !options.names_a_column() && !self.expects_header;
        may_be_data && options.spelling.blank() != Some("#") && line.starts_with("# ")
    }

    /// What a row that has the wanted columns is.
    fn first_row(&mut self, line: &str, row: &StringRecord, layout: &Layout) -> Outcome<FirstRow> {
        let (options, is_narrow) = (self.context.options, width(row) < 2);
        let is_board = |field| options.spelling.board(field).is_some();
        let is_plain = || (is_narrow && layout.delimiter != BAR) || row.iter().any(is_board);
        if !options.wants_columns() && is_plain() {
            return Ok(FirstRow::NoTable);
        }
        if options.names_a_column() {
            return Ok(FirstRow::Header);
        }
        let number = self.source.line;
        if self.may_be_remark(line) {
            if !is_narrow && layout.has_tiles(row, options.spelling) {
                return Ok(FirstRow::Data);
            } else if !is_narrow {
                self.context
                    .note_at(number, format_args!("skipped the remark {}", echo(line)));
            }
            return Ok(FirstRow::NoTable);
        }
        let is_words = is_title(line) && layout.is_worded(row);
        let is_skipped = match self.expects_header {
            true => row[0].trim().contains([' ', '|']),
            false => is_words,
        };
        // One field does not show the delimiter, so the next line decides.
        if is_narrow && is_skipped && !row[0].contains('\n') {
            return Ok(FirstRow::NoTable);
        } else if self.expects_header {
            return Ok(FirstRow::Header);
        } else if !self.skips_titles || options.input.no_header {
            return Ok(FirstRow::Data);
        }
        let first_number = layout.counts_up_from(row);
        if is_words || (first_number.is_some() && !layout.is_good(row, options.spelling)) {
            self.context.note_title(number, line);
            return Ok(FirstRow::Header);
        } else if first_number == Some(0) && self.has_more_below()? {
            return Err(header_or_board(number));
        } else if first_number.is_some() {
            self.context
                .note_at(number, format_args!("read as a board; {HEADER}"));
        }
        Ok(FirstRow::Data)
    }

    /// Whether anything but empty rows and rules follows the next line.
    fn has_more_below(&mut self) -> Outcome<bool> {
        let mut seen = self.source.peek_long_line()?.unwrap_or_default().len() + 1;
        while let Some(text) = self.source.peek_lines(seen, MAX_RECORD_BYTES)? {
            let below = &text[seen..];
            if text.len() >= MAX_RECORD_BYTES || !(is_empty(below) || is_rule(below)) {
                return Ok(true);
            }
            seen = text.len() + 1;
        }
        Ok(false)
    }

    /// Skips an empty line, a comment, a rule or a title. Anything else starts plain text.
    fn text(&mut self) -> Outcome<Option<Format>> {
        let line = match peek_text(self.source, self.context) {
            Err(_) if self.missing_column.is_some() => return self.end().map(Some),
            line => line?.map(|line| line.text.to_owned()).unwrap_or_default(),
        };
        let is_board = self.context.options.spelling.board(&line).is_some();
        if (is_empty(&line) && !is_missing(&line)) || is_rule(&line) {
            self.source.skip_line(0).map(|()| None)
        } else if self.skips_titles && !is_board && is_title(&line) {
            match self.may_be_row(&line)? {
                true => self.plain(&line, true),
                false => self.skip_title(&line),
            }
        } else if self.missing_column.is_some() {
            self.end().map(Some)
        } else {
            self.plain(&line, false)
        }
    }

    fn plain(&mut self, line: &str, may_be_title: bool) -> Outcome<Option<Format>> {
        let may_be_header = self.may_be_header && is_numbered(line) && self.has_more_below()?;
        Ok(Some(Format::Plain {
            may_be_title,
            may_be_header,
        }))
    }

    fn skip_title(&mut self, line: &str) -> Outcome<Option<Format>> {
        let fields = line
            .split(['\t', ';', ','])
            .filter(|field| !field.is_empty());
        self.may_be_header &= fields.count() < 4;
        self.title_bytes += line.len();
        if self.title_bytes > MAX_BOARD_BYTES {
            return Err(Failure::at(self.source.line, "4 KiB of text, and no board"));
        }
        self.context.note_title(self.source.line, line);
        self.source.skip_line(0).map(|()| None)
    }

    /// Whether the words in `line` may be the first row of a grid, which only the rest can show.
    fn may_be_row(&mut self, line: &str) -> Outcome<bool> {
        let spelling = self.context.options.spelling;
        let row = Outline::of(line, spelling);
        if !row.is_spelled_like(&row) || self.context.options.wants_columns() {
            return Ok(false);
        }
        let lines = self
            .source
            .peek_lines(line.len() + 1, 2 * MAX_BOARD_BYTES)?;
        let below = lines
            .and_then(|lines| lines.lines().nth(1))
            .unwrap_or_default();
        Ok(row.is_spelled_like(&Outline::of(below, spelling)) || (row.has_bar && is_rule(below)))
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
