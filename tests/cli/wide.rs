//! Boards with more than five rows or columns, in every subcommand and layout.

use serde_json::{Value, json};

use crate::{assert_answers, assert_says, oracle, printed, run};

fn text(cells: &[u8], columns: usize, [cell, row]: [&str; 2]) -> String {
    let line = |tiles: &[u8]| Vec::from_iter(tiles.iter().map(u8::to_string)).join(cell);
    Vec::from_iter(cells.chunks(columns).map(line)).join(row)
}

#[test]
fn every_size_is_dealt_solved_and_checked() {
    for size in ["2x6", "7x2", "6x6", "4x9", "10x10"] {
        let dealt = printed(
            &format!("scramble --size {size} -d 30 -n 3 --unique --seed 1"),
            "",
        );
        assert_eq!(printed("--exact", &dealt), "30\n".repeat(3));
        assert_eq!(printed("--quick", &dealt), "30\n".repeat(3));
        let solved = printed("solve --json --notation number", &dealt);
        assert_eq!(
            run("check", solved).stdout,
            "optimal in 30 moves\n".repeat(3)
        );

        let shuffled = printed(&format!("scramble --size {size} -n 3 --seed 1"), "");
        let solved = run("solve --quick --json --notation number", shuffled);
        for object in solved.json() {
            assert_eq!(
                (&object["distance"], &object["best_moves"]),
                (&Value::Null, &Value::Null)
            );
        }
        let checked = run("check --quick", solved.stdout);
        assert_eq!(
            (
                checked.status,
                checked.stdout.matches("the fewest is between").count()
            ),
            (0, 3)
        );
    }
    run("scramble --size 6x6 -d 31", "").assert_fails(2, "at most 30");
    run("scramble --size 6x6 -d 1 -n 3 --unique", "").assert_fails(2, "only 2");
    run("table --size 6x6", "").assert_fails(2, "6x6 has none");
}

#[test]
fn the_three_efforts_mean_what_they_do_on_5x5() {
    let board = printed("scramble --size 6x6 --seed 1", "");
    let at_most = |effort: &str| {
        run(&format!("--json {effort}"), " ".repeat(300) + &board).json()[0]["at_most"].as_u64()
    };
    assert!(at_most("").unwrap() + 50 < at_most("--quick").unwrap());
    run("--exact --time-limit 0.1", " ".repeat(300) + &board)
        .assert_fails(1, "--time-limit allows more");
    let walked = printed("scramble --size 6x6 --walk 44 --seed 1", "");
    assert!(printed("--exact", &walked).trim().parse::<u16>().unwrap() > 30);
}

#[test]
fn no_walk_is_labelled_with_more_moves_than_it_has() {
    for (size, walk) in [
        ("6x6", 22),
        ("4x4", 60),
        ("5x5", 80),
        ("10x10", 100),
        ("2x9", 90),
    ] {
        let call = format!("scramble --size {size} --walk {walk} --seed 4 -n 20 --quick");
        let objects = run(&format!("{call} --json"), "").json();
        assert!(
            objects
                .iter()
                .all(|it| it["at_most"].as_u64().unwrap() <= walk)
        );
        let asked = run("--json --quick", printed(&call, "")).json();
        assert!(
            objects
                .iter()
                .map(|it| &it["board"])
                .eq(asked.iter().map(|it| &it["board"]))
        );
    }
}

#[test]
fn a_row_that_could_be_a_board_stays_in_its_grid() {
    for side in [6, 8, 9, 10] {
        let ordered = Vec::from_iter(0..(side * side) as u8);
        for place in [0, 1, side - 1] {
            let mut cells = ordered.clone();
            cells.rotate_right(place * side);
            let rows = json!(Vec::from_iter(cells.chunks(side)));
            let grid = text(&cells, side, [" ", "\n"]);
            let mut layouts = vec![
                (String::new(), format!("{side}\n{grid}")),
                (String::new(), format!("{side} {side}\n{grid}")),
                (String::new(), format!("{side}x{side}\n{grid}")),
                (format!("--size {side}x{side}"), grid.clone()),
                (
                    format!("--goal {}", text(&ordered, side, [",", "/"])),
                    grid.clone(),
                ),
                (
                    String::new(),
                    format!("[[{}]]", text(&cells, side, [" ", "]\n ["])),
                ),
                (
                    String::new(),
                    format!("[\n[{}]\n]", text(&cells, side, [", ", "],\n["])),
                ),
                (String::new(), format!("{rows:#}")),
                (String::new(), text(&cells, side, [",", "\n"]) + "\n"),
            ];
            layouts.extend((place > 0).then(|| (String::new(), grid.clone() + "\n")));
            for (arguments, input) in layouts {
                let twice = if input.contains(',') && !input.contains('[') {
                    ""
                } else {
                    &input
                };
                let objects = run(
                    &format!("--json --quick {arguments}"),
                    format!("{input}\n{twice}"),
                )
                .json();
                let boards = Vec::from_iter(objects.iter().map(|object| &object["board"]));
                assert_eq!(
                    boards,
                    vec![&rows; 1 + usize::from(!twice.is_empty())],
                    "{input}"
                );
            }
        }
    }
    let padded = "6 2\n03 10\n05 01\n02 11\n04 06\n07 08\n09 00\n7x2\n03 12\n01 02\n04 05\n06 07\n08 09\n10 11\n13 00";
    assert_eq!(run("--json", padded).json()[1]["board"][0], json!([3, 12]));
    let grid = text(&Vec::from_iter(0..36), 6, [" ", "\n"]);
    assert_answers("", &grid, "-1");
    assert_answers(
        "",
        "1 2 3 4 5 6\n7 8 9 10 11 0\n\n1 2 3 4 5 0\n7 8 9 10 11 6\n4 1 2 5 0 3",
        "0 1 5",
    );
}

#[test]
fn a_count_of_flat_boards_is_no_size_line() {
    for count in [6, 10] {
        let boards = format!("{count}\n{}", "4 1 2 5 0 3\n".repeat(count));
        assert_says("", &boards, &vec!["5"; count].join(" "), "number of boards");
    }
    assert_answers("", "10\n23", "-1");
}

#[test]
fn a_flat_list_that_is_no_square_needs_its_size() {
    let list = text(&oracle::solved(24), 24, [" ", ""]);
    assert_says("", &list, "invalid", "--size");
    assert_says("", &format!("412503\n{list}"), "5 invalid", "--size");
    assert_answers("--size 4x6", &format!("{list}\n{list}"), "0 0");
    assert_answers("", &format!("8x3\n{list}\n{list}"), "0 0");
    assert_answers("--size 6x4 --pairs", &format!("{list} {list}"), "0");
    assert_answers(
        &format!("--goal {}", text(&oracle::solved(24), 8, [",", "/"])),
        &list,
        "0",
    );
    let header = text(&Vec::from_iter(0..24), 24, [",", ""]);
    run("--size 4x6 --column 1-24", format!("{header}\n{header}")).assert_fails(1, "--no-header");
    // numpy wraps this list into two lines of one length.
    assert_answers(
        "",
        &format!("[{}]", text(&oracle::solved(36), 18, [". ", ".\n "])),
        "0",
    );
}

#[test]
fn solve_lines_up_its_tiles() {
    let steps = printed("solve 1,2,3,4,5,6/7,8,9,10,0,11", "");
    assert!(
        steps.ends_with("    1  2  3  4  5  6\n    7  8  9 10 11  0\n"),
        "{steps}"
    );
}

#[test]
fn two_digits_are_a_tile_only_where_a_board_has_it() {
    assert!(
        run("check --notation number 123/045 45", "")
            .stdout
            .contains("put a space")
    );
    let mut cells = oracle::solved(49);
    cells.swap(47, 48);
    let call = format!("check --notation number {} 48", text(&cells, 7, [",", "/"]));
    assert_eq!(printed(&call, ""), "optimal in 1 move\n");
}
