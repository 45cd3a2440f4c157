//! Skips what stands above the first board, and finds out the format of the rest.

use csv::StringRecord;

use super::json;
use super::plain::FirstLine;
use super::table::{self, Layout};
use crate::failure::{Failure, MAX_BOARD_BYTES, Outcome};
use crate::input::bytes::Source;
use crate::input::context::Context;
use crate::input::lines::{
    BAR, DELIMITERS, HEADER_OR_BOARD, Outline, SEPARATORS, SPACES, counts_up_from, fields_of,
    is_empty, is_missing, is_rule, is_title, peek_row, peek_text, width,
};
use crate::input::records::NoColumn;
use crate::record::echo;

pub enum Format {
    JsonArray { has_header: bool },
    JsonLines,
    Table(Layout),
    Plain(FirstLine),
    NothingMore,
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
    /// Whether the first row counts 0, 1, 2, and no line above it has a name for each of its fields.
    is_numbered: bool,
    /// The widest line so far, and why it was not the header with the wanted columns.
    missing_column: Option<(u64, NoColumn)>,
}

pub fn read(source: &mut Source<'_>, context: &Context<'_>, is_start: bool) -> Outcome<Format> {
    let numbered_below = is_start.then(|| titles_above_numbers(source, context));
    let numbered_below = numbered_below.transpose()?.flatten();
    // Then that row is what `--header` speaks of, and the titles are skipped as ever.
    let has_header =
        context.options.input.header && numbered_below.is_none_or(|titles| titles == 0);
    let mut preamble = Preamble {
        source,
        context,
        only_delimiter: None,
        expects_header: is_start && has_header,
        skips_titles: is_start && !has_header,
        title_bytes: 0,
        is_numbered: numbered_below.is_some() && !has_header,
        missing_column: None,
    };
    loop {
        if let Some(format) = preamble.read_line()? {
            return Ok(format);
        }
    }
}

/// Looks past the lines that `is_passed` says, from the byte `seen` on. Gives all up to the next one.
fn look_past<'a>(
    source: &'a mut Source<'_>,
    mut seen: usize,
    is_passed: impl Fn(&str) -> bool,
) -> Outcome<Option<&'a str>> {
    let limit = seen + 2 * MAX_BOARD_BYTES;
    while let Some(text) = source.peek_lines(seen, limit)? {
        let end = text.len();
        if end >= limit || !is_passed(&text[seen..]) {
            return Ok(Some(&source.ahead()[..end]));
        }
        seen = end + 1;
    }
    Ok(None)
}

/// How many lines stand above the first row, if that has fields that count 0, 1, 2 and none of those lines
/// has as many. Such a line would be its header.
fn titles_above_numbers(source: &mut Source<'_>, context: &Context<'_>) -> Outcome<Option<usize>> {
    let is_above = |line: &str| {
        let is_comment =
            line.trim_start().starts_with('#') && context.options.spelling.has_comments();
        let is_words = || line.len() <= MAX_BOARD_BYTES && is_title(line);
        is_empty(line) || is_rule(line) || is_comment || line.contains("sep=") || is_words()
    };
    let mut lines = look_past(source, 0, is_above)?.unwrap_or_default().lines();
    let row = Vec::from_iter(fields_of(lines.next_back().unwrap_or_default()));
    let counts_up = (row.windows(3)).any(|it| counts_up_from(it.iter().copied()) == Some(0));
    let titles = lines.filter(|line| !line.trim().is_empty());
    let is_header = |line: &str| is_title(line) && fields_of(line).count() == row.len();
    Ok((counts_up && !titles.clone().any(is_header)).then(|| titles.count()))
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
            let start = may_be_json.then(|| json::start(self.source, options));
            match start.transpose()?.flatten() {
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
        let ends_in_comment = line.split_once(" #").is_some_and(|it| !is_title(it.0));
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
        Vec::from_iter((DELIMITERS.into_iter()).filter(|it| is_worth_it && is_tried(it)))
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
                (self.context).note_at(number, format_args!("skipped the remark {}", echo(line)));
            }
            return Ok(FirstRow::NoTable);
        }
        let is_words = is_title(line) && layout.is_worded(row);
        let is_skipped = match self.expects_header {
            true => row[0].trim().contains([' ', '|']),
            false => is_words,
        };
        // One field does not show the delimiter, so the next line decides. So does a header of numbers.
        if (is_narrow || self.is_numbered) && is_skipped && !row[0].contains('\n') {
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
            let header = options.input.header.then_some(FirstRow::Header);
            return header.ok_or(Failure::at(number, HEADER_OR_BOARD));
        }
        self.context.numbered_row.set(first_number.map(|_| number));
        Ok(FirstRow::Data)
    }

    /// Whether anything but empty rows and rules follows the next line.
    fn has_more_below(&mut self) -> Outcome<bool> {
        let seen = self.source.peek_long_line()?.unwrap_or_default().len() + 1;
        Ok(look_past(self.source, seen, |line| is_empty(line) || is_rule(line))?.is_some())
    }

    /// Skips an empty line, a comment, a rule or a title. Anything else starts plain text.
    fn text(&mut self) -> Outcome<Option<Format>> {
        let line = match peek_text(self.source, self.context) {
            Err(_) if self.missing_column.is_some() => return self.end().map(Some),
            line => line?.unwrap_or_default().0.to_owned(),
        };
        let is_board = self.context.options.spelling.board(&line).is_some();
        if (is_empty(&line) && !is_missing(&line)) || is_rule(&line) {
            self.source.skip_line(0).map(|()| None)
        } else if self.skips_titles && !is_board && is_title(&line) {
            match self.may_be_row(&line)? {
                true => Ok(Some(Format::Plain(FirstLine::TitleOrRow))),
                false => self.skip_title(&line),
            }
        } else if self.missing_column.is_some() {
            self.end().map(Some)
        } else {
            let is_numbered = self.is_numbered
                && !self.context.options.input.no_header
                && counts_up_from(fields_of(&line)) == Some(0);
            // Lists of all permutations start with `0 1 2 3 4 5`, so with spaces it stays a board.
            let has_fields = line.contains(SEPARATORS);
            Ok(Some(Format::Plain(match is_numbered {
                true if has_fields && self.has_more_below()? => FirstLine::HeaderOrRow,
                true => FirstLine::Numbered,
                false => FirstLine::Other,
            })))
        }
    }

    fn skip_title(&mut self, line: &str) -> Outcome<Option<Format>> {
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
        let grid = spelling.grid(line);
        let row = Outline::of(&grid);
        if !row.is_spelled_like(&row) || self.context.options.wants_columns() {
            return Ok(false);
        }
        let lines = (self.source).peek_lines(line.len() + 1, 2 * MAX_BOARD_BYTES)?;
        let below = lines.and_then(|it| it.lines().nth(1)).unwrap_or_default();
        Ok(row.is_spelled_like(&Outline::of(&spelling.grid(below)))
            || (grid.marks.has_bar && is_rule(below)))
    }

    /// There is nothing more that could be read.
    fn end(&mut self) -> Outcome<Format> {
        match self.missing_column.take() {
            Some((line, error)) => Err(Failure::at(line, error.message)),
            None if self.title_bytes == 0 => Ok(Format::NothingMore),
            None => Err(Failure::Input("the input has words, but no board".into())),
        }
    }
}
