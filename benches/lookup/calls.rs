//! The other calls of each type of board, beside the obvious way to do the same by hand.

use std::fmt::Write;
use std::iter::successors;

use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;
use sliding_puzzle_lut::{AnyBoard, Board3x3, Board4x4, Move, Size};

use crate::by_hand::Plain;
use crate::race::Race;

const CASES: usize = 4096;
const WALK: u16 = 50;

/// One random board in both forms, and random arguments for the calls.
struct Case<Board, Plain> {
    board: Board,
    plain: Plain,
    tile: u8,
    direction: Move,
    /// Legal moves from the board.
    moves: Vec<Move>,
    seed: u64,
}

fn cases<Board, const CELLS: usize, const COLUMNS: usize>(
    from_cells: impl Fn(&[u8]) -> Board,
) -> Vec<Case<Board, Plain<CELLS, COLUMNS>>> {
    let random = &mut Xoshiro256PlusPlus::seed_from_u64(720);
    let case = |_| {
        let (mut cells, mut moves) = (Plain::<CELLS, COLUMNS>::solved().cells, Vec::new());
        cells.shuffle(random);
        let plain = Plain::from_cells(&cells).unwrap();
        plain.walk(WALK, random.random(), |direction| moves.push(direction));
        Case {
            board: from_cells(&cells),
            plain,
            tile: random.random_range(1..CELLS as u8),
            direction: Move::ALL[random.random_range(0..4)],
            moves,
            seed: random.random(),
        }
    };
    (0..CASES).map(case).collect()
}

/// Times a call beside its peer, after checking that `agree` holds for their answers to each case.
fn duel<Case, Ours, Theirs>(
    race: &mut Race,
    name: String,
    cases: &[Case],
    (call, by_hand): (impl Fn(&Case) -> Ours, impl Fn(&Case) -> Theirs),
    agree: impl Fn(Ours, Theirs) -> bool,
) {
    let cases = Vec::from_iter(cases);
    let all_agree = cases.iter().all(|case| agree(call(case), by_hand(case)));
    assert!(all_agree, "{name} gave a wrong answer");
    let peer = race.time_unchecked(format!("{name} by hand").leak(), &cases, by_hand);
    let call = race.time_unchecked(name.leak(), &cases, call);
    race.compare(call, peer);
}

/// Times one type of board. It is a macro because the types share their methods' names, but no
/// trait. `$size` is the argument that only the constructors of `AnyBoard` take.
macro_rules! race_type {
    ($race:ident, $name:literal, $Board:ty, $Plain:ty $(, $size:expr)?) => {{
        let cases: Vec<Case<$Board, $Plain>> =
            cases(|cells| <$Board>::from_cells($($size,)? cells).unwrap());
        macro_rules! time {
            ($call:literal, |$case:ident| $ours:expr, $theirs:expr, $agree:expr) => {{
                type Input = Case<$Board, $Plain>;
                let calls = (|$case: &Input| $ours, |$case: &Input| $theirs);
                duel($race, format!("{} call {}", $name, $call), &cases, calls, $agree)
            }};
        }
        let same_board = |ours: Option<$Board>, theirs: Option<$Plain>| {
            ours.map(|board| board.cells().to_vec()) == theirs.map(|plain| plain.cells.to_vec())
        };
        // Random boards differ between the two, so each side checks the other's.
        let both_solvable = |ours: $Board, theirs: $Plain| {
            <$Plain>::from_cells(&ours.cells()).unwrap().is_solvable()
                && <$Board>::from_cells($($size,)? &theirs.cells).unwrap().is_solvable()
        };
        time!("from_cells", |it| <$Board>::from_cells($($size,)? &it.plain.cells).ok(),
            <$Plain>::from_cells(&it.plain.cells), same_board);
        time!("is_solvable", |it| it.board.is_solvable(), it.plain.is_solvable(), equal);
        time!("position", |it| it.board.position(it.tile), it.plain.position(it.tile), equal);
        time!("move_for_tile", |it| it.board.move_for_tile(it.tile),
            it.plain.move_for_tile(it.tile), equal);
        time!("legal_moves", |it| it.board.legal_moves().len(),
            Move::ALL.into_iter().filter_map(|way| it.plain.target(way)).count(), equal);
        time!("slide", |it| it.board.slide(it.direction), it.plain.play(&[it.direction]), same_board);
        time!("play", |it| it.board.play(&it.moves).ok(), it.plain.play(&it.moves), same_board);
        time!("shuffled", |it| <$Board>::shuffled($($size,)? it.seed.into()),
            <$Plain>::shuffled(it.seed), both_solvable);
        time!("walked", |it| <$Board>::walked($($size,)? WALK, it.seed.into()),
            <$Plain>::solved().walk(WALK, it.seed, drop), both_solvable);
        time!("cmp", |it| it.board.cmp(&cases[0].board), it.plain.cells.cmp(&cases[0].plain.cells), equal);
        time!("Display", |it| text(|text| write!(text, "{}", it.board).unwrap()),
            text(|text| it.plain.write(text)), equal);
    }};
}

fn equal<T: PartialEq>(ours: T, theirs: T) -> bool {
    ours == theirs
}

fn text(write: impl Fn(&mut String)) -> String {
    let mut text = String::with_capacity(400);
    write(&mut text);
    text
}

/// Times the calls of small boards that read tables. The peers use `slide` and `distance` alone.
fn race_lookups(race: &mut Race) {
    type Input = Case<Board3x3, Plain<9, 3>>;
    let mut cases: Vec<Input> = cases(|cells| Board3x3::from_cells(cells).unwrap());
    cases.retain(|it| it.board.is_solvable());
    let name = |call: &str| format!("3x3 call {call}");
    let board = |plain: Plain<9, 3>| Board3x3::from_cells(&plain.cells).unwrap();
    let is_closer = |from: Board3x3, to: Board3x3| to.distance() < from.distance();

    let optimal_moves = (
        |it: &Input| it.board.optimal_moves().len(),
        |it: &Input| {
            let neighbours = Move::ALL.into_iter().filter_map(|way| it.board.slide(way));
            neighbours.filter(|&next| is_closer(it.board, next)).count()
        },
    );
    duel(race, name("optimal_moves"), &cases, optimal_moves, equal);

    let listing = (
        |it: &Input| {
            Board3x3::all()
                .skip(it.board.index() as usize)
                .take(100)
                .max()
        },
        |it: &Input| {
            successors(Some(it.plain), |plain| plain.next_permutation())
                .take(100)
                .map(board)
                .max()
        },
    );
    duel(race, name("100 boards of all"), &cases, listing, equal);

    let is_wanted = |board: &Board3x3| matches!(board.distance(), Some(18..=22));
    let deal = (
        |it: &Input| Board3x3::deal(18..=22, it.seed.into()).ok(),
        |it: &Input| (it.seed..).map(Plain::shuffled).map(board).find(is_wanted),
    );
    duel(race, name("deal"), &cases, deal, |ours, theirs| {
        [ours, theirs]
            .iter()
            .all(|board| board.as_ref().is_some_and(is_wanted))
    });
}

pub fn race(race: &mut Race) {
    // `black_box` makes each a size that is chosen at run time.
    let [small, large] = [3, 10].map(|side| std::hint::black_box(Size::new(side, side).unwrap()));
    race_type!(race, "3x3", Board3x3, Plain<9, 3>);
    race_type!(race, "4x4", Board4x4, Plain<16, 4>);
    race_type!(race, "any 3x3", AnyBoard, Plain<9, 3>, small);
    race_type!(race, "any 10x10", AnyBoard, Plain<100, 10>, large);
    race_lookups(race);
}
