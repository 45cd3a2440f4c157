//! Every subcommand with `--pushes`.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::oracle::{self, pushes};
use crate::{printed, run};

const LARGE: &str = "0,2,3,4/1,6,7,8/5,9,10,11";

fn cells(board: &Value) -> Vec<u8> {
    serde_json::from_value::<Vec<Vec<u8>>>(board.clone())
        .unwrap()
        .concat()
}

#[test]
fn distances_and_tables_are_the_oracles() {
    assert_eq!(printed("--pushes 415/708/632", ""), "10\n");
    assert_eq!(
        printed("--pushes", &format!("123/540\n{LARGE}\n123/045\n")),
        "-1\n2\n1\n"
    );
    let fewest = pushes::distances(&[4, 0, 3, 1, 2, 5], 3, 40);
    let table = run("table --pushes --json --goal 403/125", "").json();
    assert_eq!(table.len(), 720);
    for row in table {
        let distance = fewest
            .get(&cells(&row["board"]))
            .map_or(-1, |&it| i32::from(it));
        assert_eq!(
            (&row["distance"], &row["unit"]),
            (&json!(distance), &json!("push"))
        );
    }
    let bars = run(
        "table --pushes --json --goal 403/125 --histogram -d 3-4",
        "",
    )
    .json();
    let count = |distance| json!(fewest.values().filter(|&&it| it == distance).count());
    assert!(
        bars.iter()
            .map(|bar| bar["count"].clone())
            .eq([3, 4].map(count))
    );
}

#[test]
fn a_solution_names_each_push_in_every_notation() {
    assert_eq!(
        printed("solve --pushes --json 023/145", ""),
        "{\"board\":[[0,2,3],[1,4,5]],\"distance\":2,\"unit\":\"push\",\"notation\":\"blank\",\
         \"moves\":[\"D1\",\"R2\"],\"tiles\":[1,5],\"best_moves\":[\"D1\"]}\n"
    );
    for (notation, moves) in [
        ("blank", "D2 R3\n"),
        ("tile", "U2 L3\n"),
        ("number", "5 11\n"),
    ] {
        assert_eq!(
            printed(
                &format!("solve --pushes --lines --notation {notation}"),
                LARGE
            ),
            moves
        );
    }
    assert!(
        printed("solve --pushes 023/145", "")
            .ends_with("2. R2: tile 5 pushes left\n   1 2 3\n   4 5 0\n")
    );
    let unsolvable = run("solve --pushes --json 123/540", "").json().remove(0);
    assert!(unsolvable["moves"].is_null() && unsolvable["reason"].is_string());
}

#[test]
fn check_finds_the_solutions_of_dealt_boards_optimal() {
    for (size, notation) in [("3x3", "number"), ("4x4", "blank"), ("6x7", "tile")] {
        let boards = printed(
            &format!("scramble --pushes --size {size} -d 7 -n 4 --seed 1"),
            "",
        );
        let solved = printed(
            &format!("solve --pushes --json --notation {notation}"),
            &boards,
        );
        assert_eq!(
            run("check --pushes", solved).stdout,
            "optimal in 7 pushes\n".repeat(4)
        );
    }
    assert_eq!(
        printed("check --pushes 023/145 D R R", ""),
        "optimal in 2 pushes\n"
    );
    assert_eq!(printed("check 023/145 D R2", ""), "optimal in 3 moves\n");
}

#[test]
fn scramble_draws_and_walks_in_pushes_and_refuses_a_far_deal() {
    let fewest = pushes::distances(&oracle::solved(16), 4, 3);
    let expected = BTreeSet::from_iter(fewest.into_iter().filter(|it| it.1 == 3).map(|it| it.0));
    let call = |count| format!("scramble --pushes --size 4x4 -d 3 --unique --json -n {count}");
    let drawn = run(&call(expected.len()), "").json();
    assert_eq!(
        BTreeSet::from_iter(drawn.iter().map(|it| cells(&it["board"]))),
        expected
    );
    run(&call(expected.len() + 1), "").assert_fails(2, "there are only 54");
    for walked in run(
        "scramble --pushes --size 7x7 --walk 25 --quick --json -n 3",
        "",
    )
    .json()
    {
        assert!(
            (11..=25).contains(&walked["at_most"].as_u64().unwrap()),
            "{walked}"
        );
    }
    run("scramble --pushes --size 4x4 -d 21", "")
        .assert_fails(2, "at most 20 pushes for 4x4, because");
    run("scramble --pushes --size 3x3 -d 25", "").assert_fails(2, "at most 24 pushes for 3x3");
}

#[test]
fn a_seed_gives_the_same_boards_in_every_release() {
    for (options, board) in [
        ("--size 4x4 -d 8", "1 3 4 8/5 2 10 7/0 9 6 11/13 14 15 12\n"),
        ("--size 3x3 -d 20", "7 8 4/1 5 6/3 0 2\n"),
        (
            "--size 3x6 --walk 30",
            "1 12 0 4 10 5/7 2 15 11 8 16/13 14 3 9 17 6\n",
        ),
    ] {
        assert_eq!(
            printed(&format!("scramble --pushes --seed 1 {options}"), ""),
            board
        );
    }
}
