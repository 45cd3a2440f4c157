//! The search against the oracle. `src/tables/patterns.rs` checks every entry of its tables.

use std::collections::BTreeSet;

use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus as Random;
use sliding_puzzle_lut::{Board4x4, DealError, OutOfReach, Search, ShortSolution, StagedBoard};

use crate::oracle::{self, Cells, Distances};
use crate::staged::{board, shuffle};

/// No move takes back the one before it.
fn walk(goal: &[u8], columns: usize, moves: usize, random: &mut Random) -> Cells {
    let mut boards = vec![goal.to_vec(); 2];
    for last in 1..=moves {
        let next = oracle::neighbours(&boards[last], columns).into_iter();
        let next = next.flatten().filter(|next| *next != boards[last - 1]);
        boards.push(next.choose(random).unwrap());
    }
    boards.pop().unwrap()
}

fn check_distance<const R: usize, const C: usize>(cells: &[u8], goal: &[u8], distance: u16) {
    let (start, target) = (board::<R, C>(cells), board(goal));
    let check = |solution: ShortSolution| {
        assert_eq!(
            solution.distance_bounds(),
            distance..=distance,
            "{cells:?} to {goal:?}"
        );
        let end = oracle::replay(cells, C, solution.map(|direction| direction as usize));
        assert_eq!(end.as_deref(), Some(goal));
    };
    check(start.shortest_solution_to(target, distance).unwrap());
    if let Some(fewer) = distance.checked_sub(1) {
        let proof = start.shortest_solution_to(target, fewer).err();
        assert_eq!(proof, Some(OutOfReach::TooFar { at_least: distance }));
    }
    let mut search = start.search_to(target).unwrap();
    search.run_while(|search| search.distance_bounds().contains(&distance));
    check(search.solution());
}

fn check_size<const R: usize, const C: usize>() {
    let random = &mut Random::seed_from_u64(21);
    for round in 0..2 * R * C {
        // The goal's blank comes into every cell.
        let mut goal = shuffle(R * C, random);
        let blank = oracle::blank_and_beside(&goal, C).0;
        goal.swap(blank, round % (R * C));
        let cells = walk(&goal, C, random.random_range(0..32), random);
        check_distance::<R, C>(&cells, &goal, oracle::ida_star(&cells, &goal, C) as u16);

        let distance = random.random_range(0..=24);
        let dealt =
            StagedBoard::<R, C>::deal_to(board(&goal), distance..=distance, random.random());
        assert_eq!(
            oracle::ida_star(&dealt.unwrap().cells(), &goal, C),
            usize::from(distance)
        );
    }
    let max = if R * C <= 16 { 40 } else { 30 };
    for bits in 0..3 {
        let furthest = StagedBoard::<R, C>::deal(max.., bits).unwrap().cells();
        assert_eq!(
            oracle::ida_star(&furthest, &oracle::solved(R * C), C),
            usize::from(max)
        );
    }
    assert_eq!(
        StagedBoard::<R, C>::deal(..=max + 1, 1),
        Err(DealError::TooFar { max })
    );
}

#[test]
fn seeded_boards_goals_and_deals_of_every_size() {
    check_size::<3, 4>();
    check_size::<4, 3>();
    check_size::<4, 4>();
    #[cfg(feature = "5x5")]
    {
        check_size::<2, 5>();
        check_size::<5, 2>();
        check_size::<3, 5>();
        check_size::<5, 3>();
        check_size::<4, 5>();
        check_size::<5, 4>();
        check_size::<5, 5>();
    }
}

#[cfg(feature = "5x5")]
#[test]
#[ignore = "a sweep"]
fn a_sample_of_2x5_distances() {
    let (goal, mut random) = (oracle::solved(10), Random::seed_from_u64(25));
    let distances = Distances::to(&goal, 5);
    for _ in 0..300 {
        let (cells, moves) = distances.nth(random.random_range(0..distances.len()));
        check_distance::<2, 5>(&cells, &goal, moves.into());
    }
}

#[cfg(feature = "5x5")]
#[test]
#[ignore = "a sweep"]
fn every_2x5_distance() {
    let distances = &Distances::to(&oracle::solved(10), 5);
    let threads = std::thread::available_parallelism().map_or(1, usize::from);
    let check_share = |first: usize| {
        for place in (first..distances.len()).step_by(threads) {
            let (cells, moves) = distances.nth(place);
            let solution = board::<2, 5>(&cells).shortest_solution(u16::MAX).unwrap();
            assert_eq!(solution.len(), usize::from(moves), "{cells:?}");
        }
    };
    std::thread::scope(|scope| {
        for first in 0..threads {
            scope.spawn(move || check_share(first));
        }
    });
}

fn check_korf(stride: usize) {
    let goal: Cells = (0..16).collect();
    for (cells, fewest) in oracle::korf_boards().step_by(stride) {
        check_distance::<4, 4>(&cells, &goal, fewest);
    }
}

#[test]
fn ten_of_korfs_boards() {
    check_korf(10);
}

#[test]
#[ignore = "a sweep"]
fn korfs_hundred_boards() {
    check_korf(1);
}

/// Korf and Schultze, 2005.
#[test]
fn the_4x4_boards_near_the_goal_are_as_many_as_published() {
    let mut counts = [0; 11];
    for (cells, _) in Distances::within(&oracle::solved(16), 4, 12).iter() {
        if let Ok(solution) = board::<4, 4>(&cells).shortest_solution(10) {
            counts[solution.len()] += 1;
        }
    }
    assert_eq!(counts, [1, 2, 4, 10, 24, 54, 107, 212, 446, 946, 1948]);
}

#[test]
fn stopping_at_every_step_changes_nothing() {
    let random = &mut Random::seed_from_u64(3);
    for _ in 0..40 {
        let goal = shuffle(16, random);
        let start = board::<4, 4>(&walk(&goal, 4, 32, random));
        let mut whole = start.search_to(board(&goal)).unwrap();
        let (mut stopped, distance) = (whole.clone(), whole.run(u64::MAX).unwrap());
        for steps in 0..whole.steps() {
            assert_eq!(stopped.steps(), steps);
            assert!(stopped.distance_bounds().contains(&distance));
            stopped.run(0);
            stopped.run(1);
        }
        assert_eq!(stopped.distance(), Some(distance));
        assert!(stopped.solution().eq(whole.solution()));
    }
}

#[test]
fn a_search_that_is_cut_short_has_a_solution_and_a_grade_claims_no_more() {
    let start: Board4x4 = "14 13 15 7/11 12 9 5/6 0 2 1/4 8 10 3".parse().unwrap();
    let goal = Board4x4::BLANK_FIRST;
    let mut search = start.search_to(goal).unwrap();
    assert_eq!((search.run(1000), search.steps()), (None, 1000));
    assert_eq!(start.play(search.solution()), Ok(goal));

    let grade = start.grade_while(goal, search.solution(), Search::is_quick);
    assert_eq!((grade.fewest, grade.first_wasted), (None, None));
    assert!(grade.distance_bounds().unwrap().contains(&57));
    let shortest = start.shortest_solution_to(goal, 57).unwrap();
    let grade = start.grade_while(goal, shortest, Search::is_quick);
    assert_eq!(
        (grade.fewest, *grade.distance_bounds().unwrap().end()),
        (None, 57)
    );

    assert!(start.search().is_none());
    assert_eq!(
        start.shortest_solution(80).err(),
        Some(OutOfReach::Unsolvable)
    );
}

#[test]
fn every_board_in_a_range_comes_up() {
    let deal = |level| Board4x4::deal(4..7, level).unwrap().cells().to_vec();
    let near = Distances::within(&oracle::solved(16), 4, 6);
    let in_range = near.iter().filter(|&(_, moves)| moves >= 4);
    assert_eq!(
        (0..10_000).map(deal).collect::<BTreeSet<_>>(),
        in_range.map(|(cells, _)| cells).collect()
    );
    assert_eq!(Board4x4::deal(5..5, 0), Err(DealError::EmptyRange));
}
