//! A search that follows a game, through `think`, `hint` and `play`. `docs/performance.md` describes
//! the method.

#[path = "../tests/oracle/mod.rs"]
mod oracle;

use std::time::Instant;

use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus as Random;
use sliding_puzzle_lut::{AnyBoard, BeamSearch, Search, Size};

/// The milliseconds of each `think` that had work to do.
#[derive(Default)]
struct Slices(Vec<f64>);

impl Slices {
    fn think(&mut self, search: &mut BeamSearch<&mut [u8]>) -> bool {
        let (has_work, start) = (search.is_worth_thinking(), Instant::now());
        let goes_on = search.think();
        self.0
            .extend(has_work.then(|| start.elapsed().as_secs_f64() * 1e3));
        goes_on
    }

    /// The median, the 99th percentile and the slowest.
    fn summary(mut self) -> String {
        self.0.sort_by(f64::total_cmp);
        let at = |percent: usize| self.0[(self.0.len() - 1) * percent / 100];
        format!(
            "{} | {:.1} | {:.1} | {:.1}",
            self.0.len(),
            at(50),
            at(99),
            at(100)
        )
    }
}

/// Follows the hints, with one `think` after each. Before the first it thinks to the end, or just once.
fn follow(name: &str, boards: &[(oracle::Cells, u16)], thinks_first: bool) {
    let (mut workspace, mut slices) = (vec![0; Search::WORKSPACE_BYTES], Slices::default());
    let size = Size::with_cells(boards[0].0.len()).unwrap();
    let goal = AnyBoard::from_cells(size, &Vec::from_iter(0..size.cells())).unwrap();
    let mut sums = [0; 3];
    for (cells, fewest) in boards {
        let search = AnyBoard::from_cells(size, cells).unwrap().search_to(goal);
        let mut search = search.unwrap().unwrap().with_workspace(&mut workspace[..]);
        while slices.think(&mut search) && thinks_first {}
        let (par, mut moves) = (search.solution().len(), Vec::new());
        while let Some(hint) = search.hint() {
            search.play(hint).unwrap();
            moves.push(hint as usize);
            slices.think(&mut search);
        }
        assert!(moves.len() <= par);
        sums = [
            sums[0] + usize::from(*fewest),
            sums[1] + par,
            sums[2] + moves.len(),
        ];
        assert_eq!(
            oracle::replay(cells, size.columns(), moves).unwrap(),
            goal.cells()
        );
    }
    let over = (sums[2] as f64 / sums[0] as f64 - 1.0) * 100.0;
    let [fewest, par, played] = sums.map(|sum| sum as f64 / boards.len() as f64);
    let start = if thinks_first { "to the end" } else { "once" };
    println!(
        "| {name} | {start} | {fewest:.2} | {par:.2} | {played:.2} | {over:.2}% | {} |",
        slices.summary()
    );
}

/// Beside each board's search stands one that never gives up within the same budget.
fn think_without_workspace(name: &str, boards: impl Iterator<Item = AnyBoard>) {
    let (mut slices, mut count, mut proven, mut provable, mut steps) =
        (Slices::default(), 0, 0, 0, 0);
    for board in boards {
        let mut search = board.search().unwrap().with_workspace(&mut [][..]);
        while slices.think(&mut search) {}
        (count, steps) = (count + 1, steps + search.steps());
        proven += u32::from(search.distance().is_some());
        provable += u32::from(
            search
                .run(Search::BUDGET.saturating_sub(search.steps()))
                .is_some(),
        );
    }
    println!(
        "| {name} | {count} | {proven} | {provable} | {} | {} |",
        steps / count,
        slices.summary()
    );
}

fn main() {
    // `cargo test --benches` only checks the answers, and of one board in each row.
    let is_timed = std::env::args().any(|argument| argument == "--bench");
    let count = |boards: usize| if is_timed { boards } else { 1 };
    let slices = "slices | median ms | 99% | slowest |";
    println!("| boards | thinks first | fewest | par | played | over the fewest | {slices}");
    for thinks_first in [true, false] {
        follow(
            "Korf's",
            &Vec::from_iter(oracle::korf_boards().take(count(100))),
            thinks_first,
        );
        let boards = Vec::from_iter(oracle::korf_felner_boards().take(count(50)));
        follow("Korf and Felner's", &boards, thinks_first);
    }
    println!(
        "\n| with no workspace | boards | proven | provable in the budget | mean steps | {slices}"
    );
    let random = &mut Random::seed_from_u64(1);
    for (size, boards) in [("3x5", 100), ("4x4", 1000), ("4x5", 30), ("5x5", 10)] {
        let shuffle = |_| AnyBoard::shuffled(size.parse().unwrap(), random.random());
        think_without_workspace(&format!("shuffled {size}"), (0..count(boards)).map(shuffle));
    }
    let walk = |_| AnyBoard::walked("5x5".parse().unwrap(), 60, random.random());
    think_without_workspace("5x5, walks of 60 moves", (0..count(100)).map(walk));
    let walk = |_| AnyBoard::walked("6x6".parse().unwrap(), 45, random.random());
    think_without_workspace("6x6, walks of 45 moves", (0..count(500)).map(walk));

    println!("\n| with the default workspace | {slices}");
    let mut workspace = vec![0; Search::WORKSPACE_BYTES];
    for size in ["2x7", "6x6", "10x10"] {
        let mut slices = Slices::default();
        for _ in 0..count(20) {
            let search = AnyBoard::shuffled(size.parse().unwrap(), random.random()).search();
            let mut search = search.unwrap().with_workspace(&mut workspace[..]);
            while slices.think(&mut search) {}
        }
        println!("| shuffled {size} | {} |", slices.summary());
    }
}
