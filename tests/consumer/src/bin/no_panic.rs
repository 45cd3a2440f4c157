//! Links only if the optimiser removes every panic path from the lookups.

#![no_std]
#![no_main]

use core::hint::black_box;

use sliding_puzzle_lut::{BoardError, BoardOf, Move};

fn min_moves(rows: [[u8; 3]; 2]) -> Result<i8, BoardError> {
    #[cfg(feature = "can-panic")]
    sliding_puzzle_lut::Board::new(rows).unwrap();
    sliding_puzzle_lut::min_moves(rows)
}

/// `black_box` hides from each call what the one before has established.
fn board_methods<const ROWS: usize, const COLUMNS: usize>() {
    let board = BoardOf::<ROWS, COLUMNS>::SOLVED;
    let _ = black_box(BoardOf::new(black_box(board.rows())));
    let _ = black_box(BoardOf::<ROWS, COLUMNS>::from_cells(black_box(&[0; 6][..])));
    let _ = black_box(BoardOf::<ROWS, COLUMNS>::from_rows(black_box(
        &[&[0_usize; 3][..]][..],
    )));
    black_box(black_box(board).distance());
    black_box(black_box(board).slide(black_box(Move::Up)));
    black_box(black_box(board).hint());
    black_box(black_box(board).index());
    black_box(BoardOf::<ROWS, COLUMNS>::from_index(black_box(0)));
    black_box(black_box(board).packed());
    let _ = black_box(BoardOf::<ROWS, COLUMNS>::from_packed(black_box(0)));
    black_box(black_box(board).blank());
    black_box(black_box(board).get(black_box(0), black_box(0)));
    black_box(black_box(board).move_for_tile(black_box(1)));
    black_box(black_box(board).moves_for_tile(black_box(1)).last());
    black_box(black_box(board).tile_moved_by(black_box(Move::Up)));
    black_box(black_box(board).optimal_moves().last());
    black_box(black_box(board).solution().map(Iterator::last));
    black_box(black_box(board).legal_moves().last());
    black_box(black_box(board).cells());
    black_box(black_box(board).grade(black_box([Move::Up; 2])));
    black_box(BoardOf::<ROWS, COLUMNS>::at_distance(black_box(1)).nth(black_box(1)));
    black_box(BoardOf::<ROWS, COLUMNS>::solvable().nth(black_box(1)));
    black_box(BoardOf::<ROWS, COLUMNS>::shuffled(black_box(1)));
    let _ = black_box(BoardOf::<ROWS, COLUMNS>::deal(
        black_box(1..9),
        black_box(1),
    ));
    black_box(BoardOf::<ROWS, COLUMNS>::walked(black_box(9), black_box(1)));
    #[cfg(feature = "any-goal")]
    {
        let goal = sliding_puzzle_lut::Goal::new(black_box(board));
        black_box(black_box(goal).distance(black_box(board)));
        black_box(black_box(goal).max_distance());
        black_box(black_box(goal).hint(black_box(board)));
        black_box(black_box(goal).solution(black_box(board)));
        black_box(black_box(goal).at_distance(black_box(1)).nth(black_box(1)));
        black_box(black_box(board).distance_to(black_box(board)));
        #[cfg(feature = "pushes")]
        {
            black_box((
                black_box(board).push_distance(),
                black_box(board).push_hint(),
            ));
            black_box(black_box(board).push_solution().map(Iterator::last));
            black_box((
                black_box(goal).push_distance(board),
                black_box(goal).push_hint(board),
            ));
            black_box(black_box(goal).push_solution(board).map(Iterator::last));
        }
    }
}

#[cfg(feature = "every-size")]
fn staged_methods<const ROWS: usize, const COLUMNS: usize>() {
    use sliding_puzzle_lut::StagedBoard;
    let board = StagedBoard::<ROWS, COLUMNS>::shuffled(black_box(1));
    let _ = black_box(StagedBoard::new(black_box(board.rows())));
    black_box(black_box(board).slide(black_box(Move::Up)));
    black_box(black_box(board).blank());
    black_box(black_box(board).get(black_box(0), black_box(0)));
    black_box(black_box(board).move_for_tile(black_box(1)));
    black_box(black_box(board).moves_for_tile(black_box(1)).last());
    black_box(black_box(board).legal_moves().last());
    black_box(StagedBoard::walked_to(
        black_box(board),
        black_box(9),
        black_box(1),
    ));
    black_box(black_box(board).is_solvable());
    black_box(black_box(board).hint());
    black_box(black_box(board).hint_to(black_box(board)));
    black_box(black_box(board).distance_bounds());
    black_box(
        black_box(board)
            .solution_to(black_box(board))
            .map(Iterator::last),
    );
    black_box(black_box(board).grade(black_box([Move::Up; 2])));
}

#[cfg(feature = "search")]
fn search_methods<const ROWS: usize, const COLUMNS: usize>() {
    use sliding_puzzle_lut::{Search, StagedBoard, Step};
    let goal = StagedBoard::<ROWS, COLUMNS>::SOLVED;
    let dealt = StagedBoard::deal_to(black_box(goal), black_box(1..9), black_box(1));
    let board = dealt.unwrap_or(goal);
    let _ = black_box(black_box(board).shortest_solution_to(black_box(goal), black_box(9)));
    black_box(black_box(board).grade_while(black_box(goal), [Move::Up; 2], Search::is_quick));
    if let Some(mut search) = black_box(black_box(board).search_to(black_box(goal))) {
        black_box(search.run(black_box(9)));
        black_box(search.think());
        let _ = black_box(search.play(black_box(Step::Tile(1))));
        black_box((search.hint(), search.moves_wasted()));
        black_box(search.undo());
        black_box(search.cells());
        let mut search = search.walked(black_box(9), black_box(1));
        black_box(search.run_while(Search::is_quick));
        black_box(search.solution().last());
        black_box(search.offer(black_box([Move::Up; 2])));
        black_box(search.optimal_moves_while(Search::is_quick));
        let mut workspace = [0; 1000];
        let mut search = black_box(search).with_workspace(black_box(&mut workspace[..]));
        black_box(black_box(&mut search).run(black_box(9)));
        black_box(search.run_while(|search| search.is_worth(black_box(9))));
        black_box(black_box(&mut search).think());
        let _ = black_box(black_box(&mut search).play(black_box(Move::Up)));
        #[cfg(feature = "pushes")]
        {
            let mut search = black_box(search.in_pushes().walked(black_box(9), black_box(1)));
            let _ = black_box(search.play(black_box(Step::Tile(1))));
            black_box((
                search.think(),
                search.hint(),
                search.undo(),
                search.solution().last(),
            ));
            black_box(
                search
                    .optimal_pushes_while(Search::is_quick)
                    .map(Iterator::last),
            );
        }
    }
}

#[cfg(feature = "any-size")]
fn any_size_methods() {
    use sliding_puzzle_lut::{AnyBoard, Size};
    let size = Size::new(black_box(4), black_box(4)).unwrap_or_default();
    let goal = AnyBoard::shuffled(black_box(size), black_box(1));
    let dealt = AnyBoard::deal_to(black_box(goal), black_box(1..9), black_box(1));
    let board = dealt.unwrap_or(goal);
    let _ = black_box(AnyBoard::from_cells(
        black_box(size),
        black_box(board.cells()),
    ));
    let _ = black_box(AnyBoard::from_rows(black_box(&[[1, 2], [3, 0]][..])));
    black_box(AnyBoard::walked_to(
        black_box(goal),
        black_box(9),
        black_box(1),
    ));
    black_box(black_box(board).distance_bounds());
    black_box(black_box(board).rows().next());
    black_box(black_box(board).get(black_box(0), black_box(0)));
    black_box(black_box(board).slide(black_box(Move::Up)));
    black_box(black_box(board).legal_moves().last());
    black_box(black_box(board).moves_for_tile(black_box(1)).last());
    black_box(black_box(board).is_solvable());
    let _ = black_box(black_box(board).distance_bounds_to(black_box(goal)));
    let _ = black_box(black_box(board).hint_to(black_box(goal)));
    let _ = black_box(black_box(board).solution_to(black_box(goal)));
    if let Ok(Some(mut search)) = black_box(black_box(board).search_to(black_box(goal))) {
        black_box(search.think());
        let _ = black_box(search.play(black_box(sliding_puzzle_lut::Step::Tile(1))));
        black_box(search.offer(black_box([Move::Up; 2])));
        black_box(search.board());
    }
    let _ = black_box(black_box(board).grade_to(black_box(goal), black_box([Move::Up; 2])));
    #[cfg(feature = "pushes")]
    {
        let (steps, is_quick) = (
            [sliding_puzzle_lut::Step::Tile(1); 2],
            sliding_puzzle_lut::Search::is_quick,
        );
        let _ = black_box(black_box(board).push_distance_bounds(black_box(goal)));
        let _ = black_box(AnyBoard::deal_in_pushes(
            black_box(goal),
            black_box(1..9),
            black_box(1),
        ));
        let _ =
            black_box(board.grade_in_pushes(black_box(goal), black_box(steps), &mut [], is_quick));
    }
}

/// Nothing defines this, so the program links only if nothing calls the handler.
#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    unsafe extern "C" {
        safe fn a_panic_path_is_left() -> !;
    }
    a_panic_path_is_left()
}

/// The prebuilt `core` names it, although nothing unwinds.
#[unsafe(no_mangle)]
extern "C" fn rust_eh_personality() {}

// Each of these has the code that calls `main`.
#[cfg(not(target_os = "none"))]
#[link(name = "c")]
unsafe extern "C" {}
#[cfg(target_os = "none")]
use cortex_m_rt as _;

#[unsafe(no_mangle)]
extern "C" fn main() -> i32 {
    let _ = black_box(min_moves(black_box([[4, 1, 2], [5, 0, 3]])));
    board_methods::<2, 3>();
    #[cfg(feature = "every-size")]
    {
        board_methods::<2, 2>();
        board_methods::<3, 2>();
        board_methods::<2, 4>();
        board_methods::<4, 2>();
        board_methods::<3, 3>();
        staged_methods::<4, 3>();
        staged_methods::<4, 4>();
        staged_methods::<5, 5>();
    }
    #[cfg(feature = "search")]
    {
        search_methods::<4, 3>();
        search_methods::<4, 4>();
    }
    #[cfg(feature = "any-size")]
    {
        search_methods::<5, 5>();
        any_size_methods();
    }
    0
}
