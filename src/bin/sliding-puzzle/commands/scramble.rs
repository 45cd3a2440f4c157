//! Draws boards at random. A seed gives the same ones in every release.

use std::collections::{HashSet, TryReserveError};
use std::iter::successors;

use sliding_puzzle_lut::{AnyBoard, Move, Size};

use super::dispatch::{Dispatcher, Question};
use super::draws::Draws;
use super::listing::Listing;
use super::query::{Query, Target};
use crate::args::{DistanceRange, ScrambleOptions, usage};
use crate::failure::{Failure, Outcome};
use crate::output::Output;
use crate::record::Fields;

/// The most large boards that `--unique` draws, since it keeps them all in memory.
const MAX_UNIQUE: u64 = 10_000_000;
/// The most large boards that `--unique --distance` draws. It is lower than `MAX_UNIQUE`, because several
/// times as many boards may have to be listed.
const MAX_UNIQUE_AT_DISTANCE: u64 = 1_000_000;
/// The ratio of available boards to wanted ones above which `--unique` does not list them. Repeats are then
/// rare enough to handle by dealing again.
const PLENTY: u64 = 4;
/// The number of repeats in a row after which `--unique --walk` gives up. A limit is needed because the
/// number of boards that a walk can end at is not known exactly.
const MAX_REPEATS: u32 = 10_000;

/// Packs a board into `N` bytes. This saves memory when millions are kept, since an `AnyBoard` has room for
/// 10x10.
fn pack<const N: usize>(board: AnyBoard) -> [u8; N] {
    std::array::from_fn(|cell| board.cells().get(cell).copied().unwrap_or(0))
}

/// Some packed boards, or `None` if they are too many to list.
type List<const N: usize> = Outcome<Option<Vec<[u8; N]>>>;

fn unpack(cells: &[u8], size: Size) -> AnyBoard {
    AnyBoard::from_cells(size, &cells[..size.cells()]).expect("it was a board")
}

/// Runs the `scramble` subcommand, which prints random solvable boards.
pub fn scramble(target: &Target, options: &ScrambleOptions, output: &Output) -> Outcome {
    match target.goal.size().cells() {
        ..=25 => draw::<25>(target, options, output),
        _ => draw::<100>(target, options, output),
    }
}

/// Draws and prints the boards. `N` is the bytes of a packed board, and must be at least the number of
/// cells.
fn draw<const N: usize>(target: &Target, options: &ScrambleOptions, output: &Output) -> Outcome {
    let (goal, distances) = (target.goal, options.distance.as_ref());
    target.check(distances, output.format.json)?;
    let (mut list, mut draws) = (list::<N>(target, options)?, Draws::new(options.seed));
    let mut labels = Dispatcher::new(Question::Distance, options.effort, target, output);
    let (mut drawn, mut repeats, mut left) = (HashSet::new(), 0, options.count);
    while left > 0 {
        let mut walk = None;
        let board = if let Some(boards) = &mut list {
            let place = draws.index(boards.len());
            let board = unpack(&boards[place], goal.size());
            if options.unique {
                boards.swap_remove(place);
            }
            board
        } else if let Some(distances) = distances {
            output.tick();
            (target.deal(distances, draws.bits())).expect("it was checked")
        } else if let Some(moves) = options.walk {
            output.tick();
            // The twelve boards of 2x2 form a ring. After its first move a walk can only go round.
            let is_ring = goal.size().cells() == 4;
            let moves = if is_ring { moves % 12 } else { moves };
            target.walk(walk.insert((moves, draws.bits())))
        } else {
            AnyBoard::shuffled_to(goal, draws.bits())
        };
        if options.unique && list.is_none() {
            drawn.try_reserve(1).map_err(out_of_memory)?;
            if !drawn.insert(pack::<N>(board)) {
                output.tick();
                repeats += 1;
                if options.walk.is_some() && repeats == MAX_REPEATS {
                    let found = drawn.len();
                    return Err(Failure::Input(format!(
                        "--unique has found only {found} boards that such a walk ends at"
                    )));
                }
                continue;
            }
        }
        (repeats, left) = (0, left - 1);
        if output.format.json {
            let (walk, query) = (walk.as_ref(), target.of(&board));
            labels.answer(&Query { walk, ..query }, &Fields::default());
        } else {
            output.write(|page| {
                page.totals.answers += 1;
                writeln!(page, "{}", target.spelling.show(&board));
            });
        }
    }
    Ok(())
}

fn out_of_memory(_: TryReserveError) -> Failure {
    Failure::Input("--unique has run out of memory for the boards that it must remember".into())
}

/// Lists the boards to draw from, or returns `None` if each is to be generated on its own instead. It fails
/// if `--unique` asks for more boards than exist or than it can remember.
fn list<const N: usize>(target: &Target, options: &ScrambleOptions) -> List<N> {
    let ScrambleOptions { count, unique, .. } = *options;
    let check = |limit: u64, cause: &str| match unique && count > limit {
        true => usage(format!(
            "--unique cannot draw {count} boards: {cause} {limit}"
        )),
        false => Ok(()),
    };
    let (too_few, too_many) = ("there are only", "it keeps them in memory, so the limit is");
    let distances = options.distance.as_ref();
    let listing = Listing::new(target).filter(|_| options.walk.is_none());
    let boards = match (listing, distances) {
        (Some(listing), None) => Some(listing.solvable.map(pack).collect()),
        (Some(listing), Some(distances)) => {
            let is_wanted =
                |it: &_| (target.distance(it)).is_some_and(|it| distances.contains(&it));
            let mut boards = Vec::from_iter(listing.solvable.filter(is_wanted).map(pack));
            boards.sort_by_cached_key(|cells| target.distance(&unpack(cells, target.goal.size())));
            Some(boards)
        }
        (None, Some(distances)) if unique => {
            check(MAX_UNIQUE_AT_DISTANCE, too_many)?;
            few_within(target, distances, count)?
        }
        (None, _) => {
            let moves = options.walk.filter(|_| !target.in_pushes);
            check(count_reachable(target.goal, moves), too_few)?;
            check(MAX_UNIQUE, too_many)?;
            None
        }
    };
    if let Some(boards) = &boards {
        check(Vec::len(boards) as u64, too_few)?;
    }
    Ok(boards)
}

/// Counts the boards that can reach the goal, up to `u64::MAX`. Given the length of a `walk`, it counts
/// only those whose blank is on the right colour of a chessboard, since each move changes that colour. That
/// is an upper bound on the boards that the walk can end at.
fn count_reachable(goal: AnyBoard, walk: Option<u16>) -> u64 {
    let (cells, (row, column)) = (goal.size().cells(), goal.blank());
    let places = match walk {
        Some(moves) => (cells + 1 - (row + column + usize::from(moves)) % 2) / 2,
        None => cells,
    };
    (3..cells as u64).fold(places as u64, u64::saturating_mul)
}

/// Lists the large boards whose distance is in `distances`, by a breadth-first search from the goal.
/// Returns `None` as soon as one layer has more than [`PLENTY`] times `count` boards.
///
/// That layer may come before the range, which then still has enough boards: up to the greatest distance
/// that can be dealt, no layer has under a quarter of the boards of an earlier one.
fn few_within<const N: usize>(target: &Target, distances: &DistanceRange, count: u64) -> List<N> {
    let goal = target.goal;
    let reach = if target.in_pushes { Size::MAX_SIDE } else { 1 };
    let (mut closer, mut layer, mut found) = (Vec::new(), vec![pack(goal)], Vec::new());
    for distance in 0..=*distances.end() {
        if distance > 0 {
            let mut further = Vec::new();
            for board in layer.iter().map(|cells| unpack(cells, goal.size())) {
                further.try_reserve(4 * reach).map_err(out_of_memory)?;
                let along = |way| successors(board.slide(way), move |it| it.slide(way));
                let slides = Move::ALL.into_iter().flat_map(|it| along(it).take(reach));
                let is_in = |boards: &[_], it: &_| boards.binary_search(it).is_ok();
                let is_new = |it: &_| !is_in(&closer, it) && !is_in(&layer, it);
                further.extend(slides.map(pack).filter(is_new));
            }
            further.sort_unstable();
            further.dedup();
            closer = std::mem::replace(&mut layer, further);
        }
        if layer.len() as u64 > PLENTY * count {
            return Ok(None);
        }
        if distances.contains(&distance) {
            found.try_reserve(layer.len()).map_err(out_of_memory)?;
            found.extend(&layer);
        }
    }
    Ok(Some(found))
}
