//! Prints a solution, or why there is none.

use clap::builder::styling::{AnsiColor, Style};
use serde::{Serialize, Serializer};
use sliding_puzzle_lut::{AnyBoard, Move, Notation, ShortSolution, Size};

use super::effort::Effort;
use super::query::{Measured, Query};
use super::reply::Reply;
use crate::args::{SolveOptions, name_of};
use crate::output::Page;
use crate::spelling::Spelling;

const LEGAL: &str = "the library gives only legal moves";

#[derive(Clone, Default)]
pub struct SolutionPrinter {
    notation: Notation,
    pub draws_steps: bool,
    /// The buffers serve every board.
    solution: Named,
    best_moves: Named,
}

/// Some moves in the user's notation.
#[derive(Clone, Default)]
struct Named {
    /// With a space after each.
    names: String,
    /// The numbers on the tiles that slide.
    tiles: Vec<u8>,
}

#[derive(Serialize)]
struct Solved<'a> {
    #[serde(flatten)]
    start: Measured<'a>,
    notation: &'a str,
    moves: Option<&'a Named>,
    tiles: Option<&'a [u8]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    /// Whether that is known, for a large board.
    #[serde(skip_serializing_if = "Option::is_none")]
    shortest: Option<bool>,
    best_moves: Option<&'a Named>,
}

impl From<&SolveOptions> for SolutionPrinter {
    fn from(options: &SolveOptions) -> Self {
        Self {
            notation: options.notation,
            draws_steps: !options.input.lines,
            ..Self::default()
        }
    }
}

impl SolutionPrinter {
    pub fn print(&mut self, query: Query<'_>, effort: &mut Effort, mut reply: Reply<'_>) {
        let (is_json, notation, spelling) = (reply.page.format.json, self.notation, query.spelling);
        let (mut solution, best_moves) = match is_json {
            true => effort.solution_and_best_moves(query, reply.page).unzip(),
            false => (effort.solution(query, reply.page), None),
        };
        let start = query.measured(solution.as_ref().map(ShortSolution::distance_bounds));
        let reason = solution.is_none().then(|| why_unsolvable(query));
        let shortest = start.at_least.map(|_| start.distance.is_some());
        // By reference, because a solution has room for 10x10.
        let played = with_tiles(query.board, solution.iter_mut().flatten());
        let Named { names, tiles } = self.solution.set(played, notation, spelling);
        if is_json {
            let with_tile = |it| (it, query.board.tile_moved_by(it).expect(LEGAL));
            let best_moves = best_moves.flatten().map(|it| it.into_iter().map(with_tile));
            return reply.write_json(&Solved {
                start,
                notation: name_of(notation),
                moves: reason.is_none().then_some(&self.solution),
                tiles: reason.is_none().then_some(&self.solution.tiles),
                reason,
                shortest,
                best_moves: best_moves.map(|moves| self.best_moves.set(moves, notation, spelling)),
            });
        }
        if let Some(reason) = reason {
            return writeln!(reply, "unsolvable: {reason}");
        } else if names.is_empty() {
            return reply.write_line("already solved");
        }
        reply.write_line(names.trim_ascii_end());
        let page = reply.page;
        if !self.draws_steps {
            page.totals.may_be_longer |= shortest == Some(false);
            return;
        }
        match (start.at_least, start.distance) {
            (None, _) => {}
            (Some(_), Some(_)) => page.write_line("This is the shortest solution."),
            (Some(at_least), None) => writeln!(
                page,
                "These {} moves are not known to be the shortest solution, \
                 which has at least {at_least}.",
                tiles.len()
            ),
        }
        let mut board = *query.board;
        for (index, (&tile, name)) in tiles.iter().zip(names.split(' ')).enumerate() {
            let from_one = tile + u8::from(spelling.is_from_zero());
            let direction = board.move_for_tile(from_one).expect(LEGAL);
            let (number, towards) = (index + 1, direction.opposite().word());
            writeln!(page, "\n{number}. {name}: tile {tile} slides {towards}");
            board = board.slide(direction).expect(LEGAL);
            draw(&board, tile, spelling, page);
        }
    }
}

impl Named {
    /// Takes each move with the tile that it slides.
    fn set(
        &mut self,
        moves: impl Iterator<Item = (Move, u8)>,
        notation: Notation,
        spelling: &Spelling,
    ) -> &Self {
        self.names.clear();
        self.tiles.clear();
        for (direction, tile) in moves {
            let number = spelling.number(tile);
            self.tiles.push(number);
            match notation {
                Notation::Blank => self.names.push_str(direction.letter()),
                Notation::Tile => self.names.push_str(direction.opposite().letter()),
                Notation::Number => self.names.push_str(itoa::Buffer::new().format(number)),
            }
            self.names.push(' ');
        }
        self
    }
}

/// A list of the names.
impl Serialize for Named {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.names.split_ascii_whitespace())
    }
}

/// Each legal move in turn, with the tile that it slides. Copying a board for each would be slow.
fn with_tiles(
    board: &AnyBoard,
    moves: impl Iterator<Item = Move>,
) -> impl Iterator<Item = (Move, u8)> {
    let (mut cells, columns) = ([0; Size::MAX_SIDE * Size::MAX_SIDE], board.size().columns());
    cells[..board.cells().len()].copy_from_slice(board.cells());
    let mut blank = board.blank().0 * columns + board.blank().1;
    moves.map(move |direction| {
        let offset = [-(columns as isize), columns as isize, -1, 1][direction as usize];
        let target = blank.wrapping_add_signed(offset);
        let tile = cells[target];
        (cells[blank], blank) = (tile, target);
        (direction, tile)
    })
}

/// `moved` is the number on the tile that stands out.
fn draw(board: &AnyBoard, moved: u8, spelling: &Spelling, page: &mut Page) {
    let width = |tile: u8| spelling.cell(tile).to_string().chars().count();
    let width = width(0).max(width(board.size().cells() as u8 - 1));
    for row in board.rows() {
        write!(page, "  ");
        for &tile in row {
            let style = page.format.style(match tile {
                0 => Style::new().dimmed(),
                _ if spelling.number(tile) == moved => AnsiColor::Green.on_default().bold(),
                _ => Style::new(),
            });
            write!(page, " {style}{:>width$}{style:#}", spelling.cell(tile));
        }
        writeln!(page);
    }
}

fn why_unsolvable(query: Query<'_>) -> String {
    let goal = query.goal_or_solved();
    let blank_steps = |board: &AnyBoard| board.blank().0 + board.blank().1;
    let steps = (blank_steps(query.board) + blank_steps(&goal)) % 2;
    let (steps, swaps) = [("even", "odd"), ("odd", "even")][steps];
    let goal = query.spelling.show(&goal);
    format!(
        "the parity is wrong. Each move is one swap and one step of the blank, but {goal} is an \
         {swaps} number of swaps and an {steps} number of steps away. \
         Exchanging any two numbered tiles would make it solvable."
    )
}
