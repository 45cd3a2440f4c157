//! Prints a solution, or why there is none.

use clap::builder::styling::{AnsiColor, Style};
use serde::{Serialize, Serializer};
use sliding_puzzle_lut::{AnyBoard, Notation, Push, ShortSolution, Size};

use super::effort::Effort;
use super::query::{Bounds, Measured, Query};
use super::reply::Reply;
use crate::args::{SolveOptions, name_of};
use crate::output::Page;
use crate::spelling::Spelling;

const UNPROVEN: &str = "are not known to be the shortest solution, which has at least";
const LEGAL: &str = "the library gives only legal moves";

/// Solves boards, and prints their solutions in the user's notation.
#[derive(Clone, Default)]
pub struct SolutionPrinter {
    notation: Notation,
    /// Whether the board is drawn after each move.
    pub draws_steps: bool,
    /// The solution of the current board. It and `best_moves` are fields so that each board reuses their
    /// buffers.
    solution: Named,
    best_moves: Named,
}

/// Some moves in the user's notation.
#[derive(Clone, Default)]
struct Named {
    /// The name of each move, with a space after it.
    names: String,
    /// The number on the tile that each move slides, or that is tapped for each push.
    tiles: Vec<u8>,
}

/// The JSON answer of `solve`.
#[derive(Serialize)]
struct Solved<'a> {
    #[serde(flatten)]
    start: Measured<'a>,
    notation: &'a str,
    moves: Option<&'a Named>,
    tiles: Option<&'a [u8]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    /// Whether the moves are proven to be the fewest. It is given only for a large board.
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
    /// Solves a board, and prints the solution.
    pub fn print(&mut self, query: &Query<'_>, effort: &Effort, reply: Reply<'_>) {
        let is_json = reply.page.format.json;
        if query.in_pushes || query.board.size().is_large() {
            let found = effort.search(query, is_json, reply.page);
            return self.print_found(query, found.bounds, found.solution, found.best, reply);
        }
        let mut solution = query.solution();
        let bounds = solution.as_ref().map(ShortSolution::distance_bounds);
        let best = (is_json && bounds.is_some()).then(|| query.closer_moves());
        // Iterate by reference, because a solution has room for that of a 10x10 board and is slow to move.
        self.print_found(query, bounds, solution.iter_mut().flatten(), best, reply);
    }

    /// Prints a solution. `best` has every move or push that starts a shortest one, if those are known.
    fn print_found(
        &mut self,
        query: &Query<'_>,
        bounds: Bounds,
        solution: impl IntoIterator<Item: Into<Push>>,
        best: Option<Vec<Push>>,
        mut reply: Reply<'_>,
    ) {
        let (is_json, notation, spelling) = (reply.page.format.json, self.notation, query.spelling);
        let start = query.measured(bounds);
        let reason = (start.distance == Some(-1)).then(|| why_unsolvable(query));
        let shortest = start.at_least.map(|_| start.distance.is_some());
        let solution = with_tiles(query.board, solution);
        let Named { names, tiles } = self.solution.set(solution, notation, query);
        if is_json {
            let with_tile = |it| with_tiles(query.board, [it]);
            let best_moves = best.map(|it| it.into_iter().flat_map(with_tile));
            return reply.write_json(&Solved {
                start,
                notation: name_of(notation),
                moves: reason.is_none().then_some(&self.solution),
                tiles: reason.is_none().then_some(&self.solution.tiles),
                reason,
                shortest,
                best_moves: best_moves.map(|moves| self.best_moves.set(moves, notation, query)),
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
        let length = tiles.len();
        let unit = if query.in_pushes { "pushes" } else { "moves" };
        match (start.at_least, start.distance) {
            (None, _) => {}
            (Some(_), Some(_)) => page.write_line("This is the shortest solution."),
            (Some(least), None) => writeln!(page, "These {length} {unit} {UNPROVEN} {least}."),
        }
        let mut board = *query.board;
        for (index, (&tile, name)) in tiles.iter().zip(names.split(' ')).enumerate() {
            let moves = board.moves_for_tile(tile + u8::from(spelling.is_from_zero()));
            let push = Push::from_moves(moves).next().expect(LEGAL);
            let (number, towards) = (index + 1, push.direction().opposite().word());
            let verb = if push.count() > 1 { "pushes" } else { "slides" };
            writeln!(page, "\n{number}. {name}: tile {tile} {verb} {towards}");
            board = board.play(push).expect(LEGAL);
            draw(&board, tile, spelling, page);
        }
    }
}

impl Named {
    /// Replaces the contents by `moves`, written in `notation`. Each move comes with the last tile that it
    /// slides.
    fn set(
        &mut self,
        moves: impl Iterator<Item = (Push, u8)>,
        notation: Notation,
        query: &Query<'_>,
    ) -> &Self {
        self.names.clear();
        self.tiles.clear();
        for (push, tile) in moves {
            let number = query.spelling.number(tile);
            self.tiles.push(number);
            match notation {
                Notation::Blank => self.names.push_str(push.direction().letter()),
                Notation::Tile => self.names.push_str(push.opposite().direction().letter()),
                Notation::Number => self.names.push_str(itoa::Buffer::new().format(number)),
            }
            if query.in_pushes && notation != Notation::Number {
                self.names.push(char::from(b'0' + push.count()));
            }
            self.names.push(' ');
        }
        self
    }
}

/// Serializes the moves as a list of their names.
impl Serialize for Named {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.names.split_ascii_whitespace())
    }
}

/// Pairs each legal move or push with the last tile that it slides. It plays them on bare cells, because
/// copying a board for each would be slow.
fn with_tiles(
    board: &AnyBoard,
    moves: impl IntoIterator<Item: Into<Push>>,
) -> impl Iterator<Item = (Push, u8)> {
    let (mut cells, columns) = ([0; Size::MAX_SIDE * Size::MAX_SIDE], board.size().columns());
    cells[..board.cells().len()].copy_from_slice(board.cells());
    let mut blank = board.blank().0 * columns + board.blank().1;
    let offsets = [-(columns as isize), columns as isize, -1, 1];
    moves.into_iter().map(Into::into).map(move |push: Push| {
        let mut tile = 0;
        for _ in 0..push.count() {
            let target = blank.wrapping_add_signed(offsets[push.direction() as usize]);
            tile = cells[target];
            (cells[blank], blank) = (tile, target);
        }
        (push, tile)
    })
}

/// Draws a board, and highlights the tile with the number `moved`.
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

/// Explains why a board cannot reach its goal.
fn why_unsolvable(query: &Query<'_>) -> String {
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
