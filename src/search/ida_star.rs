//! IDA* (Korf, 1985): tries every run of a given length that the lower bound does not rule out,
//! depth first, and then every run that is two moves longer. It can stop after any step.

use super::heuristic::{CELLS, Geometry, Node, TileByCell};
use crate::puzzle::{Move, in_bounds};
use crate::staged::{LongPath, StagedBoard};
use crate::tables::patterns::PRUNING;

#[derive(Clone)]
pub(super) struct IdaStar {
    node: Node,
    tiles: TileByCell,
    goal: TileByCell,
    /// The caller's name for each move of the node.
    directions: [Move; 4],
    /// The length of the runs that are being tried. No solution is shorter.
    length: u8,
    /// The detours that such a run has left.
    spare: u32,
    depth: u8,
    /// For each depth, four bits for the moves still to be tried there. Above them is its history:
    /// two bits for the move taken there, and for each before it. No board is 256 moves away.
    path: [u32; 256],
    /// A bit for each move from the node that is still to be looked up, and for each that passed.
    unseen: u32,
    promising: u32,
}

impl IdaStar {
    /// `board` must be able to reach `goal`.
    pub(super) fn new<const ROWS: usize, const COLUMNS: usize>(
        board: StagedBoard<ROWS, COLUMNS>,
        goal: StagedBoard<ROWS, COLUMNS>,
    ) -> Self {
        let geometry = const {
            &if ROWS > COLUMNS {
                Geometry::new(COLUMNS, ROWS)
            } else {
                Geometry::new(ROWS, COLUMNS)
            }
        };
        // A database knows only goals whose blank is in the corner. Walking it there adds so many
        // moves to a solution, so the bound to that goal, less the walk, is a true one.
        let (reflection, to_corner) = goal.corner();
        let walk = to_corner.filter(|_| !geometry.database.homes.is_empty());
        let cornered = walk.clone().try_fold(goal, StagedBoard::slide);
        debug_assert!(cornered.is_some());
        let cornered = cornered.unwrap_or(goal);

        let place = |(row, column): (usize, usize)| {
            let cell = reflection.of_cell(row * COLUMNS + column);
            if ROWS > COLUMNS {
                cell % COLUMNS * ROWS + cell / COLUMNS
            } else {
                cell
            }
        };
        let homes = cornered.homes();
        let rename = |board: StagedBoard<ROWS, COLUMNS>| {
            let mut tiles = [0; CELLS];
            for (cell, &tile) in board.cells().iter().enumerate() {
                let (row, column) = homes[in_bounds(tile, 32)];
                let home = place((row.into(), column.into())) as u8;
                tiles[place((cell / COLUMNS, cell % COLUMNS)) % CELLS] = home;
            }
            tiles
        };
        let (tiles, [up, down, left, right]) = (rename(board), reflection.undone_moves());
        let node = Node::new(geometry, &tiles, place(board.blank()));

        let manhattan = i32::from(node.manhattan(&tiles)) - walk.count() as i32;
        let from_tables = manhattan + 2 * node.detours() as i32;
        let length = from_tables.max(board.lower_bound(goal).into());
        Self {
            node,
            tiles,
            goal: rename(goal),
            directions: if ROWS > COLUMNS {
                [left, right, up, down]
            } else {
                [up, down, left, right]
            },
            length: length as u8,
            spare: (length - manhattan) as u32 / 2,
            depth: 0,
            path: [0; 256],
            unseen: node.legal_moves().0.into(),
            promising: 0,
        }
    }

    /// No solution has fewer moves.
    pub(super) fn at_least(&self) -> u16 {
        self.length.into()
    }

    /// Goes on until it has used up `steps`, has ruled out one more length, or has a solution.
    /// A step looks up one neighbour.
    pub(super) fn run(&mut self, steps: &mut u64) -> Option<LongPath> {
        if self.length == 0 {
            return Some(LongPath::EMPTY);
        }
        let (mut node, tiles) = (self.node, &mut self.tiles);
        let (mut unseen, mut promising) = (self.unseen, self.promising);
        let (mut depth, mut spare, mut steps_left) = (self.depth, self.spare, *steps);
        let mut history = self.path[usize::from(depth.wrapping_sub(1))] >> 4;
        let is_solved = 'search: loop {
            // Every neighbour is looked up before any is entered, so no branch waits for a lookup.
            while unseen != 0 {
                if steps_left == 0 {
                    break 'search false;
                }
                let direction = unseen.trailing_zeros();
                let (next, detour) = node.after(tiles, direction);
                promising |= u32::from(detour + next.detours() <= spare) << direction;
                (unseen, steps_left) = (unseen & (unseen - 1), steps_left - 1);
            }
            while promising == 0 {
                if depth == 0 {
                    (self.length, spare) = (self.length.saturating_add(2), spare + 1);
                    unseen = node.legal_moves().0.into();
                    break 'search false;
                }
                depth -= 1;
                let fork = self.path[usize::from(depth)];
                spare += 1 - node.slide(tiles, opposite(fork >> 4));
                (history, promising) = (fork >> 6, fork % 16);
            }
            let direction = promising.trailing_zeros();
            if depth == 0 {
                // No duplicate holds a move and its opposite, so none can match the older bits.
                history = opposite(direction);
            }
            history = history << 2 | direction;
            self.path[usize::from(depth)] = history << 4 | promising & (promising - 1);
            spare -= node.slide(tiles, direction);
            (depth, promising) = (depth + 1, 0);
            if depth < self.length {
                unseen = PRUNING.keep(node.legal_moves(), history).0.into();
            } else if *tiles == self.goal {
                break true;
            }
        };
        (self.node, self.unseen, self.promising) = (node, unseen, promising);
        (self.depth, self.spare, *steps) = (depth, spare, steps_left);
        is_solved.then(|| {
            let forks = self.path.iter().take(depth.into());
            LongPath::of(forks.map(|fork| self.directions[(fork >> 4) as usize % 4]))
        })
    }
}

/// Up and down differ in the lowest bit, and so do left and right.
fn opposite(direction: u32) -> u32 {
    direction ^ 1
}
