//! Groups the lines of a stream into boards.

use std::io::Read;

use sliding_puzzle_lut::BoardText;

use crate::answer::{Answerer, NOT_UTF8, Parsed, size_of_board};
use crate::failure::{Failure, MAX_BOARD_BYTES};
use crate::line_kind::{Brackets, LineKind, is_empty, is_title};
use crate::lines::{Line, Lines};
use crate::output::echo;

pub fn answer_all(mut lines: Lines<impl Read>, answerer: &mut Answerer<'_>) -> Result<(), Failure> {
    let mut grid = Grid::default();
    let (mut header_bytes, mut has_data) = (0, false);
    while let Some(Line {
        number,
        text,
        had_comment,
    }) = lines.next(answerer.output)?
    {
        if is_empty(&text) {
            if !had_comment {
                grid.finish(answerer)?;
            }
        } else if !has_data && is_title(&text) {
            header_bytes += text.len();
            if header_bytes > MAX_BOARD_BYTES {
                return Err(Failure::Input(format!(
                    "line {number}: 4 KiB of text, and no board"
                )));
            }
            let is_utf8 = !text.contains(char::REPLACEMENT_CHARACTER);
            let warning = if is_utf8 {
                String::new()
            } else {
                format!("; {NOT_UTF8}")
            };
            answerer.output.tell(format_args!(
                "note: line {number}: skipped the header {}{warning}",
                echo(&text)
            ));
        } else {
            has_data = true;
            grid.take(number, &text, answerer)?;
        }
    }
    if header_bytes > 0 && !has_data {
        return Err(Failure::Input("the input has words, but no board".into()));
    }
    grid.finish(answerer)
}

/// The lines of a board that may not be complete yet.
#[derive(Default)]
struct Grid {
    text: String,
    lines: Vec<u64>,
    open_brackets: isize,
    /// If the last line is [`LineKind::FourLowCells`], whether it is a good 2x2 board.
    last_is_good_2x2: Option<bool>,
}

impl Grid {
    fn take(
        &mut self,
        number: u64,
        line: &str,
        answerer: &mut Answerer<'_>,
    ) -> Result<(), Failure> {
        let parsed = BoardText::parse(line);
        let kind = LineKind::of(line, &parsed, answerer.size);
        let given = answerer.size;
        let is_good = |parsed: &Parsed<'_>| size_of_board(parsed, given).is_ok();

        // A size line or `name =` may stand above a board that is on one line.
        let completes_board = kind == LineKind::Whole
            && self.lines.len() == 1
            && is_good(&BoardText::parse(&format!("{}\n{line}", self.text)));
        if !self.lines.is_empty()
            && !completes_board
            && self.ends_before(line, kind, is_good(&parsed))
        {
            self.finish(answerer)?;
        }
        if self.lines.is_empty() && kind == LineKind::Whole {
            return answerer.answer(line, &parsed, &[number]);
        }

        if !self.lines.is_empty() {
            self.text.push('\n');
        }
        self.text.push_str(line);
        self.lines.push(number);
        if self.text.len() > MAX_BOARD_BYTES {
            return Err(Failure::too_long(self.lines[0]));
        }
        self.last_is_good_2x2 = (kind == LineKind::FourLowCells).then(|| is_good(&parsed));
        let was_open = self.open_brackets > 0;
        self.open_brackets += Brackets::of(line).left_open;
        if completes_board || (was_open && self.open_brackets <= 0) {
            self.finish(answerer)?;
        }
        Ok(())
    }

    /// Whether a line starts another board, although no empty line came first.
    fn ends_before(&self, line: &str, kind: LineKind, is_good: bool) -> bool {
        let is_good_board = kind == LineKind::Whole && is_good;
        if self.open_brackets > 0 {
            let has_tiles = || {
                self.text
                    .contains(|character: char| character.is_ascii_digit())
            };
            return Brackets::of(line).deepest >= 2 || (is_good_board && has_tiles());
        }
        match (self.last_is_good_2x2, kind) {
            // A 2x4 board has only four low tiles, so these are not both its rows.
            (Some(last_is_good), LineKind::FourLowCells) => last_is_good || is_good,
            (Some(_), LineKind::Whole) if self.lines.len() == 1 => true,
            _ => is_good_board,
        }
    }

    fn finish(&mut self, answerer: &mut Answerer<'_>) -> Result<(), Failure> {
        if !self.lines.is_empty() {
            answerer.answer(&self.text, &BoardText::parse(&self.text), &self.lines)?;
            self.text.clear();
            self.lines.clear();
            self.open_brackets = 0;
        }
        Ok(())
    }
}
