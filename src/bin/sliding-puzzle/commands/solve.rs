//! Prints a solution, or why there is none.

use clap::builder::styling::{AnsiColor, Style};
use serde::{Serialize, Serializer};
use sliding_puzzle_lut::{Move, ShortSolution};

use super::graded::{Graded, Problem, staged_goal, whole_goal};
use crate::args::Notation;
use crate::board::Board;
use crate::failure::Outcome;
use crate::output::Output;
use crate::size::Task;

/// Keeps its room from one board to the next.
pub struct Solver {
    notation: Notation,
    draws_steps: bool,
    is_first: bool,
    has_noted_length: bool,
    steps: Vec<Step>,
    text: String,
}

#[derive(Clone, Copy)]
struct Step {
    direction: Move,
    tile: u8,
}

impl Step {
    fn name(self, notation: Notation, room: &mut itoa::Buffer) -> &str {
        let letter = |direction| ["U", "D", "L", "R"][direction as usize];
        match notation {
            Notation::Blank => letter(self.direction),
            Notation::Tile => letter(self.direction.opposite()),
            Notation::Number => room.format(self.tile),
        }
    }
}

/// Writes steps to JSON: as strings in a notation, or else as the tiles that slide.
struct Listed<'a>(&'a [Step], Option<Notation>);

impl Serialize for Listed<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeSeq;
        let mut list = serializer.serialize_seq(Some(self.0.len()))?;
        self.0.iter().try_for_each(|step| match self.1 {
            Some(notation) => list.serialize_element(step.name(notation, &mut itoa::Buffer::new())),
            None => list.serialize_element(&step.tile),
        })?;
        list.end()
    }
}

#[derive(Serialize)]
struct Solved<'a> {
    #[serde(flatten)]
    start: Graded<'a>,
    notation: Notation,
    moves: Option<Listed<'a>>,
    tiles: Option<Listed<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    /// Whether that is known, for a board that has no whole table.
    #[serde(skip_serializing_if = "Option::is_none")]
    shortest: Option<bool>,
}

/// Fills in the steps, and gives the board with its distance.
struct Solve<'a, 'b>(Problem<'a>, &'b mut Vec<Step>);

impl<'a> Task for Solve<'a, '_> {
    type Output = Graded<'a>;

    fn whole<const ROWS: usize, const COLUMNS: usize>(self) -> Graded<'a> {
        let Self(problem, steps) = self;
        let board = problem.board.whole::<ROWS, COLUMNS>();
        let solution =
            whole_goal(problem.goal).map_or_else(|| board.solution(), |goal| goal.solution(board));
        let distance = solution.as_ref().map(|moves| moves.len() as u8);
        trace(problem.board, solution.into_iter().flatten(), steps);
        Graded::with_distance(problem, distance)
    }

    fn staged<const ROWS: usize, const COLUMNS: usize>(self) -> Graded<'a> {
        let Self(problem, steps) = self;
        let solution = problem
            .board
            .staged::<ROWS, COLUMNS>()
            .solution_to(staged_goal(problem.goal));
        let bounds = solution.as_ref().map(ShortSolution::distance_bounds);
        trace(problem.board, solution.into_iter().flatten(), steps);
        Graded::with_bounds(problem, bounds)
    }
}

/// Finds the tile that each move slides.
fn trace(start: &Board, moves: impl Iterator<Item = Move>, steps: &mut Vec<Step>) {
    let (mut board, mut blank) = (*start, start.cell_of(0));
    let (tiles, columns) = (board.tiles_mut(), start.size().shape().1 as isize);
    steps.clear();
    steps.extend(moves.map(|direction| {
        let from = blank.wrapping_add_signed([-columns, columns, -1, 1][direction as usize]);
        let tile = tiles[from];
        tiles[std::mem::replace(&mut blank, from)] = tile;
        Step { direction, tile }
    }));
}

impl Solver {
    pub fn new(notation: Notation, draws_steps: bool) -> Self {
        Self {
            notation,
            draws_steps,
            is_first: true,
            has_noted_length: false,
            steps: Vec::new(),
            text: String::new(),
        }
    }

    /// Puts an empty line between answers that take several.
    pub fn start_paragraph(&mut self, output: &Output) -> Outcome {
        if !std::mem::take(&mut self.is_first) && self.draws_steps && !output.json {
            output.write_line("")?;
        }
        Ok(())
    }

    pub fn print(&mut self, problem: Problem<'_>, output: &Output) -> Outcome {
        let start = problem.board.size().run(Solve(problem, &mut self.steps));
        let (steps, notation) = (&self.steps[..], self.notation);
        let reason = (start.distance == Some(-1)).then(|| why_unsolvable(problem));
        let shortest = start.at_least.map(|_| start.distance.is_some());
        if output.json {
            let listed = |notation| reason.is_none().then_some(Listed(steps, notation));
            return output.write_json(&Solved {
                start,
                notation,
                moves: listed(Some(notation)),
                tiles: listed(None),
                reason,
                shortest,
            });
        }
        if let Some(reason) = reason {
            return writeln!(output, "unsolvable: {reason}");
        }
        if steps.is_empty() {
            return output.write_line("already solved");
        }
        self.text.clear();
        for step in steps {
            self.text
                .extend([" ", step.name(notation, &mut itoa::Buffer::new())]);
        }
        output.write_line(&self.text[1..])?;
        if !self.draws_steps {
            if shortest == Some(false) && !std::mem::replace(&mut self.has_noted_length, true) {
                output.tell(format_args!(
                    "note: solutions of large boards are not all known to be the shortest; \
                     --json says which are"
                ));
            }
            return Ok(());
        }
        match (start.at_least, start.distance) {
            (None, _) => {}
            (Some(_), Some(_)) => output.write_line("This is the shortest solution.")?,
            (Some(at_least), None) => writeln!(
                output,
                "These {} moves are not known to be the shortest solution, \
                 which has at least {at_least}.",
                steps.len()
            )?,
        }
        self.draw_steps(*problem.board, output)
    }

    fn draw_steps(&self, mut board: Board, output: &Output) -> Outcome {
        for (number, &step) in (1..).zip(&self.steps) {
            let mut room = itoa::Buffer::new();
            let (name, tile) = (step.name(self.notation, &mut room), step.tile);
            let way = format!("{:?}", step.direction.opposite()).to_lowercase();
            writeln!(output, "\n{number}. {name}: tile {tile} slides {way}")?;
            let (blank, cell) = (board.cell_of(0), board.cell_of(tile));
            board.tiles_mut().swap(blank, cell);
            draw(&board, tile, output)?;
        }
        Ok(())
    }
}

fn draw(board: &Board, moved: u8, output: &Output) -> Outcome {
    let width = (board.size().cells() - 1).to_string().len();
    for row in board.rows() {
        write!(output, "  ")?;
        for &tile in row {
            let style = output.style(match tile {
                0 => Style::new().dimmed(),
                _ if tile == moved => AnsiColor::Green.on_default().bold(),
                _ => Style::new(),
            });
            write!(output, " {style}{tile:>width$}{style:#}")?;
        }
        writeln!(output)?;
    }
    Ok(())
}

fn why_unsolvable(problem: Problem<'_>) -> String {
    let (goal, columns) = (problem.goal_or_solved(), problem.board.size().shape().1);
    let colour_of_blank =
        |board: &Board| (board.cell_of(0) / columns + board.cell_of(0) % columns) % 2;
    let same_colour = colour_of_blank(problem.board) == colour_of_blank(&goal);
    let (steps, swaps) = if same_colour {
        ("even", "odd")
    } else {
        ("odd", "even")
    };
    format!(
        "the parity is wrong. Each move is one swap and one step of the blank, but {goal} is an \
         {swaps} number of swaps and an {steps} number of steps away. \
         Exchanging any two numbered tiles would make it solvable."
    )
}
