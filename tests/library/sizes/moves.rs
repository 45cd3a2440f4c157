//! Distances, hints and solutions against the oracle, for whichever goal they are asked of.

use sliding_puzzle_lut::{Move, Moves, Solution, Solutions};

use crate::oracle::{self, Cells};

/// The oracle's order of neighbours, and the documented tie-break.
pub const MOVES: [Move; 4] = [Move::Up, Move::Down, Move::Left, Move::Right];

/// What the library says about one board.
pub struct Answers<const R: usize, const C: usize> {
    pub distance: Option<u8>,
    pub hint: Option<Move>,
    pub optimal_moves: Moves,
    pub solution: Option<Solution<R, C>>,
    pub solutions: Solutions<R, C>,
}

/// What the oracle says about every board.
pub struct Expected {
    pub goal: Cells,
    pub distances: oracle::Distances,
}

impl Expected {
    pub fn new(goal: &[u8], columns: usize) -> Self {
        let (goal, distances) = (goal.to_vec(), oracle::Distances::to(goal, columns));
        Self { goal, distances }
    }

    pub fn check<const R: usize, const C: usize>(&self, cells: &Cells, given: Answers<R, C>) {
        let place = || format!("{cells:?} to {:?}", self.goal);
        let distance = self.distances.get(cells);
        assert_eq!(given.distance, distance, "{}", place());

        let optimal: Vec<Move> = (MOVES.into_iter().zip(self.distances.closer(cells, C)))
            .filter_map(|(direction, is_closer)| is_closer.then_some(direction))
            .collect();
        assert_eq!(given.hint, optimal.first().copied(), "{}", place());
        assert_eq!(given.optimal_moves.len(), optimal.len(), "{}", place());
        assert!(given.optimal_moves.eq(optimal), "{}", place());

        // As many as there are, each right and all different: so they are all there, in order.
        let replay = |solution| self.replay(cells, solution);
        let solutions: Vec<Vec<usize>> = given.solutions.map(replay).collect();
        let count = self.distances.solution_count(cells);
        assert_eq!(solutions.len(), count, "{}", place());
        assert!(solutions.is_sorted_by(|a, b| a < b), "{}", place());
        assert_eq!(
            given.solution.map(replay).as_ref(),
            solutions.first(),
            "{}",
            place()
        );
    }

    /// Each move is legal by the oracle's rules, and the goal comes after the fewest possible.
    fn replay<const R: usize, const C: usize>(
        &self,
        start: &Cells,
        mut solution: Solution<R, C>,
    ) -> Vec<usize> {
        let (mut cells, mut moves) = (start.clone(), Vec::with_capacity(solution.len()));
        for remaining in (1..=self.distances.get(start).unwrap().into()).rev() {
            assert_eq!(solution.len(), remaining);
            let direction = solution.next().unwrap();
            let index = MOVES.iter().position(|&known| known == direction).unwrap();
            let (blank, others) = oracle::blank_and_beside(&cells, C);
            cells.swap(blank, others[index].unwrap());
            moves.push(index);
        }
        assert_eq!(cells, self.goal, "from {start:?}");
        assert_eq!(
            (solution.len(), solution.next(), solution.next()),
            (0, None, None)
        );
        moves
    }
}
