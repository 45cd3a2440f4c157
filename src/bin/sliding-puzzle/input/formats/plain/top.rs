//! Reads what may stand only at the top of plain text: titles, a header and the count of boards.

use super::heading::{Above, MAX_LEAD};
use super::line::Line;
use super::look_ahead::LookAhead;
use crate::failure::{Failure, Outcome};
use crate::input::lines::{HEADER_OR_BOARD, counts_up_from, fields_of};
use crate::input::records::Sink;

impl LookAhead<'_, '_> {
    /// Skips the first `count` queued lines as titles, each with a note. A title such as `Size: 3x2`
    /// is a size line.
    pub fn skip_as_titles(&mut self, count: usize, sink: &mut Sink<'_, '_>) {
        for line in self.queue.drain(..count).filter(|line| !line.is_empty) {
            match line.size.filter(|_| line.has_times_sign) {
                Some(shape) => sink.declare_size(shape),
                None => sink.context.note_title(line.number, &line.text),
            }
        }
    }

    /// Skips the line of `--header`, which has this `text`. It is queued as an empty line, so that a row of
    /// numbers below it can be compared with it.
    pub fn skip_header(&mut self, text: String) -> Outcome {
        let mut line = Line::default();
        (line.text, line.is_empty) = (text, true);
        self.queue.push_back(line);
        self.source()?.skip_line()
    }

    /// Skips the titles, any header and any count of boards. Returns that count, after its line.
    pub fn read_top(&mut self, sink: &mut Sink<'_, '_>) -> Outcome<Option<(u64, u64)>> {
        let has_header = self.options.input.header;
        if let Some(header) = self.lone_header()?.filter(|_| !has_header) {
            self.skip_as_titles(header + 1, sink);
            self.is_column = true;
            return Ok(None);
        }
        let mut titles = 0;
        while let Some(line) = self.peek(titles)? {
            if !(line.is_empty || (line.is_title() && self.is_only_words(titles)?)) {
                break;
            } else if let Some(shape) = self.size_line(titles, Above::Other)? {
                sink.declare_size(shape);
            }
            titles += 1;
        }
        if self.is_numbered_header(titles)? {
            titles += 1;
        } else if has_header {
            // The line that `--header` skipped was the only title.
            titles = self.queue.iter().take_while(|line| line.is_empty).count();
        } else if titles == self.queue.len() && self.queue.iter().any(|line| !line.is_empty) {
            return Err(Failure::Input("the input has words, but no board".into()));
        }
        self.skip_as_titles(titles, sink);
        let count = self.count()?.map(|count| (self[0].number, count));
        if let Some((line, count)) = count {
            (sink.context).note_at(line, format_args!("took {count} for the number of boards"));
            self.queue.pop_front();
        }
        Ok(count)
    }

    /// Returns the queued line that heads a table of one column: a lone `board` that no grid follows.
    fn lone_header(&mut self) -> Outcome<Option<usize>> {
        let is_header = |text: &str| fields_of(text).join(",").eq_ignore_ascii_case("board");
        let header = self.queue.iter().position(|line| is_header(&line.text));
        let (mut at, last) = (header, header.map(|at| at + MAX_LEAD));
        while let Some(start) = at.map_or(Ok(None), |at| self.next_cells(at, true))? {
            if self.is_grid(start)? {
                // A grid in quotes is one field of the table.
                return Ok(header.filter(|_| self[start].has_lone_quote()));
            }
            // A short line may be a count or a size line, with the grid below it.
            at = Some(start).filter(|_| self[start].cells.cells <= 3 && Some(start) < last);
        }
        Ok(header)
    }

    /// Returns whether the line `at` counts 0, 1, 2 and on, and `--header` skips it. Without that option,
    /// such a line is an error if it is a board with more below it. It is neither if it is the top row of
    /// a good grid, or if a line above it has a name for each of its fields.
    fn is_numbered_header(&mut self, at: usize) -> Outcome<bool> {
        let fields = self.queue.get(at).map_or(vec![], |it| fields_of(&it.text));
        let is_header =
            |it: &Line| fields_of(&it.text).len() == fields.len() || it.text.parse::<u64>().is_ok();
        let is_named = self.options.input.no_header || self.queue.range(..at).any(is_header);
        if is_named || counts_up_from(&fields) != Some(0) || self.next_cells(at, true)?.is_none() {
            return Ok(false);
        }
        match (self.starts_good_board(at)?, self.options.input.header) {
            (true, _) if self.is_grid(at)? => Ok(false),
            (true, false) => Err(Failure::at(self[at].number, HEADER_OR_BOARD)),
            (_, has_header) => Ok(has_header),
        }
    }

    /// Returns the count of boards, if the first queued line is one.
    pub fn count(&mut self) -> Outcome<Option<u64>> {
        // A longer number is more likely a board with a typo in it, unless it is round.
        let longest = self.options.size.map_or(3, |it| (it.cells() - 2).min(3));
        let first = self.peek(0)?.map_or("", |line| line.text.trim());
        let digits = first.trim_end_matches([',', ';']);
        let is_plausible = digits.len() <= longest || digits.ends_with("000");
        let count = digits.parse::<u32>().ok().filter(|_| is_plausible);
        if count.is_none() || self.peek(1)?.is_none() {
            return Ok(None);
        }
        let is_row = self[0].cells.cells > 1 && self[1].is_row && self[0].is_spelled_like(&self[1]);
        let is_count = !is_row && self.size_line(0, Above::Other)?.is_none();
        Ok(count.filter(|_| is_count).map(u64::from))
    }
}
