//! The true distance of a large board: by default, with `--quick` and `--exact`, and in deals.

use std::collections::BTreeSet;

use crate::{assert_answers, feed, oracle, printed, run};

/// Its staged solution has 21 moves.
const NINE: &str = "1,6,2,3/5,7,11,4/9,0,10,8/13,14,15,12";
/// Korf's board 12, which takes 45 moves.
const KORF: &str = "14,1,9,6/4,8,12,5/7,2,3,0/10,11,13,15 --goal 0123456789abcdef";
pub const HARD_5X5: &str = "11,16,23,18,8/14,6,0,10,7/1,17,12,5,15/22,24,4,20,21/19,9,3,2,13";

#[test]
fn a_near_board_gets_its_number_its_shortest_solution_and_an_exact_verdict() {
    assert_eq!([printed(NINE, ""), printed("", NINE)], ["9\n"; 2]);
    assert_eq!(printed("solve --lines", NINE), "R U L U R R D D D\n");
    let check = |moves: &str| printed(&format!("check {NINE} {moves}"), "");
    assert_eq!(check("RULURRDDD"), "optimal in 9 moves\n");
    assert_eq!(
        check("RUDULURRDDD"),
        "solved in 11 moves; the fewest is 9; move 3 was the first to waste a step\n"
    );
}

#[test]
fn every_size_is_dealt_at_a_distance_and_answered_within_30_moves() {
    for size in [
        "2x5", "5x2", "3x4", "4x3", "3x5", "5x3", "4x4", "4x5", "5x4", "5x5",
    ] {
        let boards = printed(&format!("scramble --size {size} -d 30 -n 3 --seed 1"), "");
        assert_answers("--quick", &boards, "30 30 30");
    }
    let goal = "--goal 1,2,3,4/12,13,14,5/11,0,15,6/10,9,8,7";
    for object in run(
        &format!("scramble {goal} -d 31-33 -n 5 --seed 1 --json"),
        "",
    )
    .json()
    {
        let cells = |key: &str| serde_json::from_value::<Vec<Vec<u8>>>(object[key].clone());
        let [board, goal] = ["board", "goal"].map(|key| cells(key).unwrap().concat());
        let distance = oracle::ida_star(&board, &goal, 4);
        assert!((31..=33).contains(&distance) && object["distance"] == distance);
    }
}

#[test]
fn a_deal_that_cannot_be_made_is_refused() {
    let distinct = |call: &str| printed(call, "").lines().collect::<BTreeSet<_>>().len();
    assert_eq!(distinct("scramble --size 4x4 -d 10 --unique -n 1948"), 1948);
    assert_eq!(distinct("scramble --size 4x4 -d 0-12 --unique -n 200"), 200);
    for (options, cause) in [
        ("4x4 -d 10 --unique -n 1949", "only 1948"),
        ("4x4 -d 0-2 --unique -n 8", "only 7"),
        ("4x4 -d 30 --unique -n 1000001", "the limit is 1000000"),
        ("4x4 -d 35-41", "at most 40 for 4x4"),
        ("5x5 -d 31", "at most 30 for 5x5"),
    ] {
        run(&format!("scramble --size {options}"), "").assert_fails(2, cause);
    }
}

#[test]
fn exact_goes_on_until_the_fewest_is_proven() {
    assert_eq!(printed(&format!("--exact {KORF}"), ""), "45\n");
    let solved = printed(&format!("solve --exact --json {KORF}"), "");
    assert_eq!(
        run("check --exact", &solved).stdout,
        "optimal in 45 moves\n"
    );

    let staged = run(&format!("solve --quick --json {KORF}"), "").stdout;
    let quick = &run("check --quick --json", &staged).json()[0];
    let [least, most] = ["at_least", "at_most"].map(|key| quick[key].as_u64().unwrap());
    assert!(quick["distance"].is_null() && least <= 45 && 45 < most);
    let range = format!("the fewest is between {least} and {most}");
    assert!(run("check --quick", &staged).stdout.contains(&range));
    let exact = &run("check --exact --json", &staged).json()[0];
    assert!(quick["first_wasted"].is_null() && quick.get("any_wasted").unwrap().is_null());
    assert!(exact["distance"] == 45 && exact["any_wasted"] == true);

    // The first wasted move is the first after which the oracle's distance is not one less.
    let (start, goal) = (
        [14, 1, 9, 6, 4, 8, 12, 5, 7, 2, 3, 0, 10, 11, 13, 15],
        Vec::from_iter(0..16),
    );
    let moves: Vec<String> = serde_json::from_value(
        serde_json::from_str::<serde_json::Value>(&staged).unwrap()["moves"].take(),
    )
    .unwrap();
    let distance_after = |played: usize| {
        let moves = moves[..played]
            .iter()
            .map(|name| "UDLR".find(name).unwrap());
        oracle::ida_star(&oracle::replay(&start, 4, moves).unwrap(), &goal, 4)
    };
    let first = exact["first_wasted"].as_u64().unwrap() as usize;
    assert_eq!(
        [first - 1, first].map(distance_after),
        [46 - first, 47 - first]
    );
}

#[test]
fn past_the_time_limit_a_board_keeps_its_range_and_the_run_goes_on() {
    let late = run("--exact --time-limit 0", format!("{HARD_5X5}\n{NINE}"));
    assert_eq!(late.stdout, run("--quick", HARD_5X5).stdout + "9\n");
    late.assert_fails(1, "--time-limit allows more");
    for no_limit in ["inf", "1e20"] {
        assert_eq!(
            printed(&format!("--exact --time-limit {no_limit} {KORF}"), ""),
            "45\n"
        );
    }
    run("--exact --time-limit nan 123405", "").assert_fails(2, "a number of seconds");
    run("--time-limit 5 123405", "").assert_fails(2, "--exact");
    run("--exact --time-limit=-1 123405", "").assert_fails(2, "a number of seconds");
}

#[test]
fn by_default_a_far_board_gets_its_number_or_a_narrower_range_with_status_0() {
    assert_eq!(printed(KORF, ""), "45\n");
    let [default, quick] =
        ["", "--quick"].map(|effort| run(&format!("solve --json {effort} {HARD_5X5}"), ""));
    assert_eq!((default.status, quick.status), (0, 0));
    let (default, quick) = (&default.json()[0], &quick.json()[0]);
    let number = |object: &serde_json::Value, key: &str| object[key].as_u64().unwrap();
    assert!(default["distance"].is_null() && default["best_moves"].is_null());
    assert!(number(default, "at_least") >= number(quick, "at_least"));
    assert!(number(default, "at_most") + 20 < number(quick, "at_most"));
    let checked = run("check --quick", default.to_string()).stdout;
    assert!(checked.starts_with(&format!("solved in {} moves", default["at_most"])));
    run("--quick --exact 123405", "").assert_fails(2, "cannot be used with");
}

#[test]
fn check_counts_what_the_moves_prove() {
    for effort in ["", "--quick", "--exact --time-limit 0"] {
        let call = format!("check 2763/beA4/0df8/159c URDLDRRULULDDRUURULLDDDRUURURDDD {effort}");
        assert_eq!(printed(&call, ""), "optimal in 32 moves\n");
    }
}

#[test]
fn a_walk_is_labelled_with_its_distance_and_never_with_its_length() {
    let walks = run("scramble --size 3x3 --walk 200 -n 20 --seed 1 --json", "").json();
    assert!(walks.iter().all(|it| {
        it["distance"]
            .as_u64()
            .is_some_and(|it| it <= 31 && it % 2 == 0)
    }));
    assert_answers(
        "",
        &printed("scramble --size 5x5 --walk 5 -n 3", ""),
        "5 5 5",
    );
    let unique = printed("scramble --size 4x4 --walk 4 -n 24 --unique", "");
    assert_eq!(unique.lines().collect::<BTreeSet<_>>().len(), 24);
    run("scramble --size 4x4 --walk 4 -n 25 --unique", "").assert_fails(1, "only 24 boards");
    run("scramble --walk 4 -d 4", "").assert_fails(2, "cannot be used with");
}

#[test]
fn a_dealt_board_is_labelled_as_asking_for_it_would() {
    for (options, effort) in [
        ("4x4", ""),
        ("4x4", "--quick"),
        ("3x4 -d 40", "--quick"),
        ("3x5", "--exact"),
        ("5x5", ""),
    ] {
        let call = format!("scramble --seed 3 -n 2 --size {options}");
        let labelled = printed(&format!("{call} --json {effort}"), "");
        let asked = feed(
            &format!("--json {effort}"),
            printed(&call, "").as_bytes(),
            usize::MAX,
        );
        assert_eq!(labelled, asked.stdout);
    }
}
