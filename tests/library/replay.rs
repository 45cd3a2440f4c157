//! Reading, playing and grading moves, against the oracle.

use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus as Random;
use sliding_puzzle_lut::ParseMovesErrorKind::*;
use sliding_puzzle_lut::{Board, BoardOf, Grade, Move, MoveText, Notation, Step, Verdict};

use crate::oracle::{self, Cells};

/// Moves are 0 to 3 here, for up, down, left and right. A text in each notation.
fn texts(start: &[u8], columns: usize, moves: &[usize]) -> [(Notation, String); 3] {
    let letters = |names: [&str; 4]| moves.iter().map(|&direction| names[direction]).collect();
    let (mut cells, mut tiles) = (start.to_vec(), Vec::new());
    for &direction in moves {
        let (blank, beside) = oracle::blank_and_beside(&cells, columns);
        // Off the board, name a tile that cannot move.
        let mut far =
            (0..cells.len()).filter(|&cell| cell != blank && !beside.contains(&Some(cell)));
        let cell = beside[direction].or(far.next()).unwrap();
        tiles.push(cells[cell]);
        cells.swap(blank, cell);
    }
    [
        (Notation::Blank, letters(["U", "D", "L", "R"])),
        (
            Notation::Tile,
            letters(["down, ", "up, ", "right, ", "left, "]),
        ),
        (Notation::Number, format!("{tiles:?}")),
    ]
}

/// The verdict, the end, the moves played, the fewest, the first wasted and the first illegal.
type Parts = (
    Verdict,
    Cells,
    usize,
    Option<u16>,
    Option<usize>,
    Option<usize>,
);

fn parts<B>(grade: &Grade<B>, end: &[u8]) -> Parts {
    let illegal = grade.error.map(|error| error.index);
    (
        grade.verdict,
        end.to_vec(),
        grade.moves,
        grade.fewest,
        grade.first_wasted,
        illegal,
    )
}

fn expected(start: &[u8], columns: usize, moves: &[usize], distances: &oracle::Distances) -> Parts {
    let after = |count| oracle::replay(start, columns, moves[..count].iter().copied());
    let boards: Vec<Cells> = (0..=moves.len()).map_while(after).collect();
    let (end, played) = (boards.last().unwrap().clone(), boards.len() - 1);
    let (fewest, illegal) = (
        distances.get(start),
        (played < moves.len()).then_some(played),
    );
    let wasted = fewest.and_then(|_| {
        boards.windows(2).position(|pair| {
            distances
                .get(&pair[1])
                .is_none_or(|after| Some(after) > distances.get(&pair[0]))
        })
    });
    let verdict = match fewest {
        None => Verdict::Unsolvable,
        Some(_) if illegal.is_some() => Verdict::Illegal,
        Some(_) if distances.get(&end) != Some(0) => Verdict::Unfinished,
        Some(fewest) if played == usize::from(fewest) => Verdict::Optimal,
        Some(_) => Verdict::Solved,
    };
    (verdict, end, played, fewest.map(u16::from), wasted, illegal)
}

/// Every way from these cells along which the oracle's distance falls to 0.
fn shortest_paths(cells: &Cells, distances: &oracle::Distances) -> Vec<Vec<usize>> {
    let mut paths = if distances.get(cells) == Some(0) {
        vec![vec![]]
    } else {
        vec![]
    };
    for (direction, next) in oracle::neighbours(cells, 3).into_iter().enumerate() {
        if let Some(next) = next.filter(|next| distances.get(next) < distances.get(cells)) {
            paths.extend(
                shortest_paths(&next, distances)
                    .into_iter()
                    .map(|rest| [vec![direction], rest].concat()),
            );
        }
    }
    paths
}

#[test]
fn every_optimal_solution_of_every_2x3_board_is_optimal() {
    let distances = oracle::Distances::to(&oracle::solved(6), 3);
    for (ref cells, fewest) in distances.iter() {
        let (board, paths) = (
            Board::from_cells(cells).unwrap(),
            shortest_paths(cells, &distances),
        );
        assert_eq!(paths.len(), board.solutions().count());
        for (notation, text) in paths.iter().flat_map(|path| texts(cells, 3, path)) {
            let grade = board.grade(MoveText::parse(&text, notation).unwrap());
            let optimal = (
                Verdict::Optimal,
                oracle::solved(6),
                fewest.into(),
                Some(fewest.into()),
                None,
                None,
            );
            assert_eq!(
                parts(&grade, &grade.end.cells()),
                optimal,
                "{cells:?} {text}"
            );
        }
        for solution in board.solutions() {
            let text = solution.to_string();
            assert!(
                MoveText::parse(&text, Notation::Blank)
                    .unwrap()
                    .eq(solution.map(Step::Move))
            );
        }
    }
}

/// Mostly towards the goal, with a detour, a step off the board or an early stop now and then.
fn walk(
    start: &Cells,
    columns: usize,
    distances: &oracle::Distances,
    random: &mut Random,
) -> Vec<usize> {
    let (mut cells, mut moves) = (start.clone(), Vec::new());
    while distances.get(&cells) != Some(0) && random.random_ratio(49, 50) {
        let mut next = oracle::neighbours(&cells, columns);
        let closer = distances.closer(&cells, columns);
        let best = closer.iter().position(|&is_closer| is_closer);
        let best = best.filter(|_| random.random_ratio(9, 10));
        moves.push(best.unwrap_or_else(|| random.random_range(0..4)));
        let Some(next) = next[moves[moves.len() - 1]].take() else {
            break;
        };
        cells = next;
    }
    moves
}

fn check_walks<const R: usize, const C: usize>(
    goal: &[u8],
    grade: impl Fn(BoardOf<R, C>, MoveText) -> Grade<BoardOf<R, C>>,
) {
    let (distances, mut random) = (oracle::Distances::to(goal, C), Random::seed_from_u64(17));
    let mut verdicts = std::collections::BTreeSet::new();
    for _ in 0..1500 {
        let mut cells = goal.to_vec();
        cells.shuffle(&mut random);
        let (board, moves) = (
            BoardOf::from_cells(&cells).unwrap(),
            walk(&cells, C, &distances, &mut random),
        );
        let expected = expected(&cells, C, &moves, &distances);
        for (notation, text) in texts(&cells, C, &moves) {
            let steps = MoveText::parse(&text, notation).unwrap();
            let grade = grade(board, steps.clone());
            assert_eq!(
                parts(&grade, &grade.end.cells()),
                expected,
                "{cells:?} {text}"
            );
            assert_eq!(board.play(steps), grade.error.map_or(Ok(grade.end), Err));
        }
        verdicts.insert(expected.0);
    }
    assert_eq!(verdicts.len(), 5);
}

fn check_size<const R: usize, const C: usize>() {
    check_walks::<R, C>(&oracle::solved(R * C), |board, steps| board.grade(steps));
    #[cfg(feature = "any-goal")]
    {
        let mut cells = oracle::solved(R * C);
        cells.swap(1, R * C - 1);
        let goal = BoardOf::from_cells(&cells).unwrap();
        check_walks::<R, C>(&cells, |board, steps| board.grade_to(goal, steps));
    }
}

#[test]
fn random_walks_get_the_grades_of_the_oracle() {
    check_size::<2, 3>();
    #[cfg(feature = "2x2")]
    check_size::<2, 2>();
    #[cfg(feature = "3x2")]
    check_size::<3, 2>();
    #[cfg(feature = "2x4")]
    check_size::<2, 4>();
    #[cfg(feature = "4x2")]
    check_size::<4, 2>();
    #[cfg(feature = "3x3")]
    check_size::<3, 3>();
}

/// Near the goal the oracle knows the fewest moves, so it can tell if a grade claims too much.
#[cfg(feature = "4x4")]
fn check_large<const R: usize, const C: usize>() {
    use sliding_puzzle_lut::StagedBoard;
    let (mut goal, mut random) = (oracle::solved(R * C), Random::seed_from_u64(17));
    goal.shuffle(&mut random);
    let (distances, target) = (
        oracle::Distances::within(&goal, C, 11),
        StagedBoard::<R, C>::from_cells(&goal).unwrap(),
    );
    for _ in 0..300 {
        let (ref cells, fewest) = distances.nth(random.random_range(0..distances.len()));
        let (board, moves) = (
            StagedBoard::<R, C>::from_cells(cells).unwrap(),
            walk(cells, C, &distances, &mut random),
        );
        let after = |count| oracle::replay(cells, C, moves[..count].iter().copied());
        let ends: Vec<Cells> = (0..=moves.len()).map_while(after).collect();
        let fewest = u16::from(fewest);
        #[cfg(feature = "search")]
        {
            let steps = moves.iter().map(|&direction| Move::ALL[direction]);
            let grade = board.grade_while(target, steps, sliding_puzzle_lut::Search::is_quick);
            let expected = expected(cells, C, &moves, &distances);
            assert_eq!(
                parts(&grade, &grade.end.cells()),
                expected,
                "{cells:?} {moves:?}"
            );
        }
        for (notation, text) in texts(cells, C, &moves) {
            let grade = board.grade_to(target, MoveText::parse(&text, notation).unwrap());
            assert_eq!(
                (grade.moves + 1, &*grade.end.cells()),
                (ends.len(), &**ends.last().unwrap())
            );
            assert!(
                grade.fewest.is_none_or(|known| known == fewest) && grade.first_wasted.is_none()
            );
            assert!(grade.distance_bounds().unwrap().contains(&fewest));
            match grade.verdict {
                verdict if grade.moves < moves.len() => assert_eq!(verdict, Verdict::Illegal),
                verdict if ends.last() != Some(&goal) => assert_eq!(verdict, Verdict::Unfinished),
                Verdict::Optimal => assert_eq!(grade.moves, usize::from(fewest)),
                verdict => {
                    assert!(verdict == Verdict::Solved && grade.fewest != Some(grade.moves as u16))
                }
            }
        }
        let text = board.solution_to(target).unwrap().to_string();
        assert_eq!(
            board.play(MoveText::parse(&text, Notation::Blank).unwrap()),
            Ok(target)
        );
    }
}

#[cfg(feature = "4x4")]
#[test]
fn a_large_board_is_never_called_optimal_without_proof() {
    check_large::<3, 4>();
    check_large::<4, 3>();
    check_large::<4, 4>();
    #[cfg(feature = "5x5")]
    {
        check_large::<2, 5>();
        check_large::<5, 3>();
        check_large::<4, 5>();
        check_large::<5, 5>();
    }
}

#[test]
fn moves_are_read_as_people_write_them() {
    let moves = [Move::Right, Move::Right, Move::Down, Move::Left, Move::Up].map(Step::Move);
    for text in [
        "RRDLU",
        "r r d l u",
        "R2DLU",
        "R2 D1 L U.",
        "right, right, down, left, up",
        "RightRightDownLeftUp",
        "[\"Right\", \"Right\", \"Down\", \"Left\", \"Up\"]",
        "('R','R','D','L','U')",
        "R-R-D-L-U",
        "R -> R -> D -> L -> U",
        "Right2 → Down → Left → Up",
        "\u{feff}R\r\nR\r\nD\r\nL\r\nU\r\n",
        "→→↓←↑",
        "→2 ↓ ← ↑",
        "➡\u{fe0f}➡\u{fe0f}⬇\u{fe0f}⬅\u{fe0f}⬆\u{fe0f}",
        ">>v<^",
        "-> -> v <- ^",
    ] {
        assert!(
            MoveText::parse(text, Notation::Blank).unwrap().eq(moves),
            "{text}"
        );
    }
    for text in [
        "5 6 13",
        "[5,6,13]",
        "[\"5\", \"6\", \"13\"]",
        "5-6-13",
        "05; 06; 13",
        "5 -> 6 → 13",
    ] {
        assert!(
            MoveText::parse(text, Notation::Number)
                .unwrap()
                .eq([5, 6, 13].map(Step::Tile)),
            "{text}"
        );
    }
    assert_eq!(MoveText::parse(" [] ", Notation::Tile).unwrap().count(), 0);
}

#[test]
fn an_error_has_its_place_and_its_cause() {
    for (notation, text, kind, place) in [
        (
            Notation::Blank,
            "R D\n L x",
            UnexpectedCharacter('x'),
            (2, 4),
        ),
        (Notation::Blank, "R 2", ExpectedWay, (1, 3)),
        (Notation::Blank, "2R", ExpectedWay, (1, 1)),
        (Notation::Tile, "U R0", CountOfZero, (1, 3)),
        (Notation::Blank, "up (↑)", ArrowsAndLetters, (1, 5)),
        (Notation::Number, "5 R", ExpectedNumber, (1, 3)),
        (Notation::Number, "563", NoSuchTile, (1, 1)),
        (Notation::Number, "5 0", NoSuchTile, (1, 3)),
        (Notation::Number, "5 -6", UnexpectedCharacter('-'), (1, 3)),
    ] {
        let error = MoveText::parse(text, notation).unwrap_err();
        assert_eq!(
            (error.kind(), (error.line(), error.character())),
            (kind, place),
            "{text}"
        );
    }
}

#[test]
fn a_huge_count_fails_at_the_edge() {
    let steps = MoveText::parse("L99999999999999999999999", Notation::Blank).unwrap();
    assert_eq!(Board::SOLVED.play(steps).unwrap_err().index, 2);
}

#[test]
fn any_text_is_steps_or_a_position_within_it() {
    let random = &mut rand::rngs::Xoshiro256PlusPlus::seed_from_u64(17);
    for _ in 0..1000 {
        let text = crate::text::random_text("-RDup0123456789 ,>→\n\u{fe0f}é", 12, random);
        for notation in [Notation::Blank, Notation::Number] {
            match MoveText::parse(&text, notation) {
                Ok(steps) => assert!(Board::SOLVED.grade(steps).moves <= 2 * text.len()),
                Err(error) => assert!(
                    text.split('\n')
                        .nth(error.line() - 1)
                        .unwrap()
                        .chars()
                        .count()
                        >= error.character()
                ),
            }
        }
    }
}
