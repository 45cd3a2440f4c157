//! Checks the library against the oracle's answers, with no `std` and no allocator.

#![no_std]

#[cfg(target_arch = "arm")]
pub mod cortex_m;

use core::hint::black_box;

#[cfg(feature = "any-goal")]
use sliding_puzzle_lut::Goal;
use sliding_puzzle_lut::{Board, BoardOf, Compact, Move, Solution, min_moves};

include!(concat!(env!("OUT_DIR"), "/cases.rs"));

#[cfg(feature = "any-goal")]
pub const GOAL: Goal<3, 3> = match BoardOf::new(GOAL_ROWS) {
    Ok(board) => Goal::new(board),
    Err(_) => panic!("not a board"),
};

// Neither is 1, which an emulator gives when it cannot start.
pub const WRONG_ANSWER: u8 = 3;
pub const PANICKED: u8 = 4;

/// The exit status: 0 if every answer is right.
pub fn check() -> u8 {
    // `black_box` makes the target do the lookups, not the compiler.
    let mut passed = black_box(&CASES_2X3).iter().all(|&(cells, distance)| {
        let [a, b, c, d, e, f] = cells;
        let (rows, repeated, aliased) = (
            [[a, b, c], [d, e, f]],
            [[a, b, c], [d, e, a]],
            [[a, b, c + 8], [d, e, f]],
        );
        min_moves(rows) == Ok(distance.map_or(-1, |moves| moves as i8))
            && solves::<2, 3>(&cells, distance)
            && [repeated, aliased]
                .iter()
                .all(|&bad| min_moves(bad).is_err() && Board::new(bad).is_err())
    });
    passed &= black_box("4 1 2/5 _ 3").parse().ok() == Board::new([[4, 1, 2], [5, 0, 3]]).ok();
    #[cfg(feature = "3x3")]
    for (cells, distance) in black_box(&CASES_3X3) {
        passed &= solves::<3, 3>(cells, *distance);
    }
    // A goal chosen at run time links every class's table, which is more than the M0's flash.
    #[cfg(all(feature = "any-goal", not(target_arch = "arm")))]
    {
        passed &= reaches(Goal::new(black_box(GOAL.board())));
    }
    // The micro:bit has no room for these tables beside the others.
    #[cfg(all(feature = "4x4", not(target_arch = "arm")))]
    {
        passed &= check_4x4() == 0;
    }
    #[cfg(feature = "search")]
    for (cells, distance) in black_box(&NEAR_4X4) {
        let search = sliding_puzzle_lut::Board4x4::from_cells(cells).map(|board| board.search());
        passed &=
            search.ok().flatten().and_then(|mut it| it.run(u64::MAX)) == distance.map(u16::from);
    }
    if passed { 0 } else { WRONG_ANSWER }
}

/// The exit status for 4x4 alone.
#[cfg(feature = "4x4")]
pub fn check_4x4() -> u8 {
    let goal = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 0];
    let passed = black_box(&CASES_4X4).iter().all(|(cells, is_solvable)| {
        sliding_puzzle_lut::Board4x4::from_cells(cells).is_ok_and(|board| {
            let reaches_goal = |moves| count_moves(board.rows(), moves, &goal).is_some();
            board.solution().map(reaches_goal) == is_solvable.then_some(true)
        })
    });
    if passed { 0 } else { WRONG_ANSWER }
}

/// The exit status for a `const` goal alone.
#[cfg(feature = "any-goal")]
pub fn check_goal() -> u8 {
    if reaches(GOAL) { 0 } else { WRONG_ANSWER }
}

#[cfg(feature = "any-goal")]
fn reaches(goal: Goal<3, 3>) -> bool {
    let mut cases = black_box(&CASES_TO_GOAL).iter().zip(&CLOSER_TO_GOAL);
    cases.all(|((cells, distance), closer)| {
        let mut optimal = Move::ALL
            .into_iter()
            .filter(|&direction| closer[direction as usize]);
        BoardOf::from_cells(cells).is_ok_and(|board| {
            goal.distance(board) == *distance
                && goal.optimal_moves(board).eq(optimal.clone())
                && goal.hint(board) == optimal.next()
                && replays(
                    board,
                    goal.solution(board),
                    GOAL_ROWS.as_flattened(),
                    *distance,
                )
        })
    })
}

/// Whether the board comes back from its index, its packed tiles and its compact form.
fn is_restored<const ROWS: usize, const COLUMNS: usize>(board: BoardOf<ROWS, COLUMNS>) -> bool {
    let mut buffer = [0; 3];
    let saved = postcard::to_slice(&Compact(board), &mut buffer);
    BoardOf::from_index(black_box(board.index())) == Some(board)
        && BoardOf::from_packed(black_box(board.packed())) == Ok(board)
        && BoardOf::<ROWS, COLUMNS>::from_packed(black_box(board.packed() | (1 << 56))).is_err()
        && saved.and_then(|bytes| postcard::from_bytes(black_box(bytes))) == Ok(Compact(board))
}

fn solves<const ROWS: usize, const COLUMNS: usize>(cells: &[u8], distance: Option<u8>) -> bool {
    let mut goal = [1, 2, 3, 4, 5, 6, 7, 8, 9];
    goal[cells.len() - 1] = 0;
    BoardOf::<ROWS, COLUMNS>::from_cells(cells).is_ok_and(|board| {
        board.distance() == distance
            && is_restored(board)
            && replays(board, board.solution(), &goal[..cells.len()], distance)
    })
}

/// Whether there is a solution just when there is a distance, and it takes that many moves.
fn replays<const ROWS: usize, const COLUMNS: usize>(
    board: BoardOf<ROWS, COLUMNS>,
    solution: Option<Solution<ROWS, COLUMNS>>,
    goal: &[u8],
    distance: Option<u8>,
) -> bool {
    solution.map(|moves| count_moves(board.rows(), moves, goal)) == distance.map(Some)
}

/// Makes the moves on a plain array, and counts them if they are legal and reach the goal.
fn count_moves<const ROWS: usize, const COLUMNS: usize>(
    mut rows: [[u8; COLUMNS]; ROWS],
    solution: impl Iterator<Item = Move>,
    goal: &[u8],
) -> Option<u8> {
    let cells = rows.as_flattened_mut();
    let mut count = 0;
    for direction in solution {
        let blank = cells.iter().position(|&tile| tile == 0)?;
        let target = match direction {
            Move::Up => blank.checked_sub(COLUMNS)?,
            Move::Down => (blank / COLUMNS + 1 < ROWS).then(|| blank + COLUMNS)?,
            Move::Left => (blank % COLUMNS > 0).then(|| blank - 1)?,
            Move::Right => (blank % COLUMNS + 1 < COLUMNS).then(|| blank + 1)?,
        };
        cells.swap(blank, target);
        count += 1;
    }
    (cells == goal).then_some(count)
}
