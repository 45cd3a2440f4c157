//! Boards of more than nine cells.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::{assert_answers, assert_says, oracle, printed, run};

const NEAR: &str = "1 2 3 4/5 6 7 8/9 10 0 11/13 14 15 12";
const FAR: &str = "14 13 15 7/11 12 9 5/6 0 2 1/4 8 10 3";
const BLANK_FIRST: &str = "--goal 0123456789abcdef";
/// Leaves `FAR` unproven.
const QUICKLY: &str = "--quick --goal 0123456789abcdef";

#[test]
fn every_size_is_read_in_every_spelling() {
    for size in [
        "2x5", "5x2", "3x4", "4x3", "3x5", "5x3", "4x4", "4x5", "5x4", "5x5",
    ] {
        let boards = printed(&format!("scramble --size {size} --seed 1 -n 60"), "");
        let answers = printed("--quick", &boards);
        assert!(
            answers.lines().count() == 60 && !answers.contains("-1\n"),
            "{size}"
        );
        let each = |spell: &dyn Fn(&str) -> String| boards.lines().map(spell).collect::<String>();
        let grid = |board: &str| board.replace('/', "\n") + "\n";
        let nested = |board: &str| format!("[[{}]]", board.replace(' ', ",").replace('/', "],["));
        let boxed = |board: &str| {
            let cell = |tile| format!("| {:>2} ", if tile == "0" { "" } else { tile });
            let row = |row| str::split(row, ' ').map(cell).collect::<String>() + "|\n+----+\n";
            format!(
                "+----+\n{}\n",
                board.split('/').map(row).collect::<String>()
            )
        };
        let with_size = format!("--size {size}");
        for (arguments, input) in [
            ("", each(&|board| grid(board) + "\n")),
            ("", each(&|board| grid(board).replace(' ', ",") + "-----\n")),
            ("", each(&|board| format!("{size}\n{}", grid(board)))),
            ("", format!("60\n\n{}", each(&|board| grid(board) + "\n"))),
            ("", each(&|board| board.replace('/', "; ") + "\n")),
            (
                "",
                each(&|board| nested(board).replace("],", "],\n ") + "\n"),
            ),
            ("", each(&boxed)),
            (
                "",
                format!("id,board\n{}", each(&|board| format!("1,{board}\n"))),
            ),
            (
                "",
                each(&|board| format!("{{\"board\":{}}}\n", nested(board))),
            ),
            (
                "",
                format!(
                    "[{}]",
                    each(&|board| nested(board) + ",").trim_end_matches(',')
                ),
            ),
            (&with_size, each(&grid)),
            (&with_size, each(&|board| board.replace('/', " ") + "\n")),
        ] {
            assert_eq!(
                run(&format!("--quick {arguments}"), &input).stdout,
                answers,
                "{arguments} < {input:.200}"
            );
        }
    }
    assert_answers("", "4\n1 2 3 4\n5 6 7 8\n9 10 0 11\n13 14 15 12", "2");
    assert_answers("", "123456789a0bdefc\n\n1234\n5678\n9a0b\ndefc", "2 2");
    assert_answers("--blank 16", &NEAR.replace(" 0", " 16"), "2");
    assert_answers("--pairs", &format!("{NEAR}\n{NEAR}\n{FAR} {FAR}"), "0 0");
}

#[test]
fn a_range_stands_for_a_distance_that_is_not_known() {
    assert_answers("", &format!("{NEAR}\n{FAR}"), "2 -1");
    let object = &run(&format!("--json {QUICKLY}"), FAR).json()[0];
    let [least, most] = ["at_least", "at_most"].map(|key| object[key].as_u64().unwrap());
    // Korf's first board, which takes 57 moves.
    assert!(object["distance"].is_null() && least < 57 && 57 < most);
    assert_says(QUICKLY, FAR, &format!("{least}-{most}"), "--exact");
    let twice = printed(QUICKLY, &format!("{FAR}\n{FAR}"));
    assert_eq!(twice, format!("{least}-{most}\n").repeat(2));
    let near = &run("--json", NEAR).json()[0];
    assert_eq!(
        [&near["distance"], &near["at_least"], &near["at_most"]],
        [2; 3]
    );
}

#[test]
fn solve_says_whether_it_knows_the_shortest() {
    let text = printed("solve", NEAR);
    assert!(
        text.starts_with("R D\nThis is the shortest solution.\n\n1. R"),
        "{text}"
    );
    assert!(text.ends_with("    9 10 11 12\n   13 14 15  0\n"), "{text}");
    assert_eq!(run("solve --json", NEAR).json()[0]["shortest"], true);

    let solve = format!("solve {QUICKLY}");
    assert!(
        run(&solve, FAR)
            .stdout
            .contains("not known to be the shortest")
    );
    assert!(
        run(&format!("{solve} --lines"), FAR)
            .stderr
            .contains("shortest")
    );
    let object = &run(&format!("{solve} --json"), FAR).json()[0];
    assert_eq!(
        [&object["shortest"], &object["distance"]],
        [&json!(false), &Value::Null]
    );
    let rows: Vec<Vec<u8>> = serde_json::from_value(object["board"].clone()).unwrap();
    let moves = object["moves"].as_array().unwrap().iter();
    let moves = moves.map(|name| "UDLR".find(name.as_str().unwrap()).unwrap());
    assert_eq!(
        oracle::replay(&rows.concat(), 4, moves),
        Some((0..16).collect())
    );
}

#[test]
fn scramble_deals_for_a_goal_and_without_repeats() {
    let boards = printed(&format!("scramble -n 50 {BLANK_FIRST}"), "");
    assert_eq!(printed("", &boards), "-1\n".repeat(50));
    let distinct = |call| printed(call, "").lines().collect::<BTreeSet<_>>().len();
    assert!(distinct("scramble --size 2x5 --seed 1 -n 10000") < 10_000);
    assert_eq!(
        distinct("scramble --size 2x5 --seed 1 -n 10000 --unique"),
        10_000
    );
    run("scramble --size 2x5 --unique -n 2000000", "").assert_fails(2, "only 1814400");
}

#[test]
fn what_needs_the_fewest_moves_says_why_it_cannot() {
    for call in ["table --size 4x4", "table --histogram --size 4x4"] {
        run(call, "").assert_fails(2, "4x4 has none");
    }
}

#[test]
fn a_board_past_the_limit_is_one_error() {
    for (rows, columns) in [(11, 11), (11, 3), (3, 11), (11, 2)] {
        let cells: Vec<String> = oracle::solved(rows * columns)
            .iter()
            .map(u8::to_string)
            .collect();
        let grid = cells
            .chunks(columns)
            .map(|row| row.join(" "))
            .collect::<Vec<_>>()
            .join("\n");
        for input in [grid.clone(), grid.replace('\n', "/"), cells.join(",")] {
            assert_answers("", &format!("{input}\n\n123405"), "invalid 1");
            run("", &input).assert_fails(1, "10x10");
        }
    }
}

#[test]
fn a_typo_in_a_large_grid_is_one_error() {
    for typo in ["11", "?", "oops", "99"] {
        let grid = format!("1 2 3 4\n5 6 7 8\n9 0 10 11\n13 14 15 {typo}\n\n123405");
        assert_answers("", &grid, "invalid 1");
        let boxed = format!("| {typo} | 1 | 3 |\n| 0 | 2 | 4 |\n| 5 | 8 | 6 |\n| 7 | 11 | 9 |");
        assert_answers("", &boxed, "invalid");
    }
}

#[test]
fn hexadecimal_tiles_may_fill_a_row_or_have_a_prefix() {
    for grid in [
        "1 2 3 4\n5 6 7 8\n9 A B 0\nD E F C",
        "f,e,d,c\nb,a,9,8\n7,6,5,4\n3,1,2,0",
    ] {
        let flat = grid.replace([' ', ',', '\n'], "");
        assert_eq!(run("--json --quick", grid), run("--json --quick", flat));
    }
    assert_answers("", "a,b,c,d\n1,2,3,0", "0");
    assert_answers("", "123456789AB0DEFC\n0x123456789ab0defc", "1 1");
    assert_answers(BLANK_FIRST, "0x0123456789abcdef", "0");
    assert_answers("", "0x123456789ab0defc0", "invalid");
}
