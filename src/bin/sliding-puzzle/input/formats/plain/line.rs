//! One line of plain text, lexed once, and what it looks like by itself.

use sliding_puzzle_lut::lexing::{CellValue, Gap, Marks, ParsedGrid, Run, lex, size_line};
use sliding_puzzle_lut::{ParseBoardErrorKind, Size};

use super::Shape;
use crate::input::lines::{Outline, is_empty, is_missing, is_rule, is_title};
use crate::spelling::{Spelled, Spelling};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Kind {
    #[default]
    Empty,
    /// `""`: a missing board, or the empty row between two grids.
    Missing,
    Rule,
    /// A label, a bad board, or a row whose tiles are letters.
    Words,
    /// It may be one row of a grid. It may also be a size, a count or a board.
    Row,
    /// The start of a board whose brackets close in a later line.
    Open,
    /// A board, good or bad, that can be no row.
    Whole,
}

#[derive(Clone, Default)]
pub struct Line {
    pub number: u64,
    pub text: String,
    pub runs: Vec<Run>,
    pub marks: Marks,
    pub kind: Kind,
    pub board: Option<Spelled>,
    /// Of its cells as a row, if it may be one.
    pub outline: Outline,
    /// The size that this line gives, if it is a size line.
    pub size: Option<Shape>,
    /// Such as `2x3`, as opposed to `2 3` and `3`.
    pub is_written_as_size: bool,
    /// Whether `###` stood above it. That is a rule between boards, but a comment within one.
    pub follows_hashes: bool,
}

impl Line {
    /// `None` for a line that neither is part of a grid nor ends one.
    pub fn new(number: u64, text: &str, has_comment: bool, spelling: &Spelling) -> Option<Self> {
        let mut line = Self {
            number,
            ..Self::default()
        };
        if is_empty(text) && !is_missing(text) && spelling.blank() != Some("") {
            return (!has_comment).then_some(line);
        }
        line.marks = lex(text, spelling.numbering(), |run| line.runs.push(run));
        let grid = ParsedGrid::of_runs(text, spelling.numbering(), |push| {
            line.runs.iter().copied().for_each(push);
            line.marks
        });
        (line.text, line.board) = (text.into(), Spelled::of(&grid));
        let row = line.as_row(&grid);
        line.outline = row.unwrap_or_else(|| Outline::of(&grid));
        let has_no_cells = line.runs.is_empty();
        let has_other_marks = || text.contains(|it: char| it.is_ascii_punctuation() && it != '|');
        let is_row =
            |row: Outline| text.contains(char::is_numeric) || (row.cells > 0 && row.words == 0);
        line.kind = match row {
            _ if line.board.is_some() => row.map_or(Kind::Whole, |_| Kind::Row),
            _ if is_missing(text) => Kind::Missing,
            _ if line.outline.cells == 0 && is_empty(text) => {
                (!has_comment).then_some(Kind::Empty)?
            }
            // The sides of a box, with nothing between them.
            _ if has_no_cells && line.marks.has_bar && !has_other_marks() => return None,
            _ if is_rule(text) => Kind::Rule,
            _ if (has_no_cells && text.trim_end().ends_with('=')) || is_title(text) => Kind::Words,
            _ if line.marks.left_open > 0 => Kind::Open,
            Some(row) if is_row(row) => Kind::Row,
            _ => Kind::Whole,
        };
        let cells = text[line.marks.label_end..].trim();
        // An `x` is a sign only between two numbers. In `2 x` and `x 2 3` it is the blank.
        let has_blank = cells.starts_with(['x', 'X']) || cells.ends_with(['x', 'X']);
        line.size = size_line(cells).filter(|_| line.board.is_none() && !has_blank);
        line.is_written_as_size = line.size.is_some()
            && (cells.contains('×') || (grid.is_bare && cells.contains(['x', 'X'])));
        Some(line)
    }

    /// Its cells as one row of a grid, if it could be one. There `03 12` is two cells, though by itself it
    /// is two rows.
    fn as_row(&self, alone: &ParsedGrid) -> Option<Outline> {
        let Some((_, strongest)) = Gap::range(&self.runs).filter(|_| alone.is_bare) else {
            let is_ragged = |it| matches!(it, ParseBoardErrorKind::RaggedRows { .. });
            let has_rows = matches!(alone.size, Some((2.., 2..)))
                || alone.marks.fault.is_some_and(|fault| is_ragged(fault.0));
            let row = self.with_empty_cell(Outline::of(alone));
            return (!has_rows && self.marks.deepest < 2 && row.may_be_row()).then_some(row);
        };
        let row = self.with_empty_cell(Outline::of_cells(&self.runs));
        let typos = u32::from(self.board.is_none() && (row.cells > 3 || self.marks.has_bar));
        let are_tiles = row.tiles_beyond((Size::MAX_SIDE + 1) * row.cells + 1) <= typos;
        let are_cells = strongest <= Gap::RowMark && !self.text.contains(['/', ':']);
        (are_tiles && are_cells && row.highest < 100).then_some(row)
    }

    /// Marks also pad the ends of a row, so nothing at all is its blank only if there is one such place.
    fn with_empty_cell(&self, mut row: Outline) -> Outline {
        let is_counted = row.cells > self.runs.len() && !row.is_bare;
        if let ([1, _], true, false) | ([1, 0] | [0, 1], false, false) =
            (self.marks.empty_cells, self.marks.has_bar, is_counted)
        {
            row.add(CellValue::Number(0));
            row.is_bare = false;
        }
        row
    }

    /// Whether this line, which could be a size, could also be the row above `below`.
    pub fn may_be_row_above(&self, below: &Self) -> bool {
        let is_as_wide = below.kind == Kind::Row && below.outline.cells == self.outline.cells;
        is_as_wide && (below.outline.is_bare || !self.is_written_as_size)
    }
}
