//! Tiles that are counted from 0.

use serde_json::json;

use crate::{assert_answers, assert_says, printed, run};

const FROM_ZERO: &str = "--first-tile 0 --blank=-1";

#[test]
fn they_are_read_with_the_flag_and_refused_without_it() {
    for (blank, board, moves) in [
        ("-1", "0 1 2 3 4 -1 6 7 5", "1"),
        ("8", "0 1 2 3 8 4 6 7 5", "2"),
    ] {
        assert_answers(&format!("--first-tile 0 --blank={blank}"), board, moves);
        assert_says(
            &format!("--blank={blank}"),
            board,
            "invalid",
            "--first-tile 0",
        );
    }
    assert_says(
        "",
        "0 1 2 3 4 -1 6 7 5",
        "invalid",
        "--blank='-1' --first-tile 0",
    );
    assert_answers("--first-tile 0 --blank f", "0123456789abcdfe", "1");
    assert_answers("--first-tile 1", "123405", "1");
    run("--first-tile 0 123405", "").assert_fails(2, "--blank");
    run("--first-tile 2 123405", "").assert_fails(2, "0..=1");
    run("scramble --size 4x4 --first-tile 0 --blank 8", "").assert_fails(2, "also a tile");
}

#[test]
#[ignore = "a sweep"]
fn what_is_written_reads_back_at_every_size_and_in_every_layout() {
    for (rows, columns) in (2..=5).flat_map(|rows| (2..=5).map(move |columns| (rows, columns))) {
        let deal = format!("scramble --size {rows}x{columns} --walk 9 -n 40 --seed 1");
        let distances = printed("", &printed(&deal, ""));
        for blank in ["-1", &(rows * columns - 1).to_string(), "#", ""] {
            let flags = format!("--first-tile 0 --blank={blank}");
            let boards = printed(&format!("{deal} {flags}"), "");
            let grids = boards.replace('\n', "\n\n").replace('/', "\n");
            let sized = boards
                .lines()
                .map(|it| format!("{rows}x{columns}\n{}\n", it.replace('/', "\n")));
            for input in [
                printed(&format!("{deal} {flags} --json"), ""),
                grids,
                sized.collect(),
                boards.clone(),
            ] {
                assert_eq!(run(&flags, &input).stdout, distances, "{flags} < {input}");
            }
            let solved = printed(&format!("solve --json --notation number {flags}"), &boards);
            assert!(
                run(&format!("check {flags}"), solved)
                    .stderr
                    .starts_with("40 optimal")
            );
        }
    }
}

#[test]
fn boards_goals_tiles_and_messages_are_written_that_way() {
    let said = |arguments: &str| {
        let run = run(&format!("{arguments} {FROM_ZERO}"), "");
        run.stdout + &run.stderr
    };
    let object = &run(
        &format!("solve --json --notation number 0,1/2,-1 --goal=-1,1/0,2 {FROM_ZERO}"),
        "",
    )
    .json()[0];
    let expected = json!([
        [[0, 1], [2, -1]],
        [[-1, 1], [0, 2]],
        ["2", "0"],
        [2, 0],
        ["2"]
    ]);
    assert_eq!(
        json!(["board", "goal", "moves", "tiles", "best_moves"].map(|key| &object[key])),
        expected
    );
    for (arguments, says) in [
        (
            "solve 0,1/-1,2",
            "1. R: tile 2 slides left\n    0  1\n    2 -1\n",
        ),
        ("solve 1,0/2,-1", "but 0 1/2 -1 is"),
        ("check --notation number 0,1/-1,2 0", "at -1 1/0 2"),
        ("check --notation number 0,1/-1,2 1", "no tile 1 beside"),
        ("table --size 2x2 -d 0", "0 1/2 -1\t0"),
        ("0,0/2,-1", "tile 0 appears twice"),
        ("0,-1/2,-1", "the blank -1 appears twice"),
        (
            "1,2/3,-1",
            "tile 3 is out of range in row 2, column 1: tiles are 0 to 2, and the blank is -1",
        ),
        ("1,2,3,4,-1 --size 2x3", "tile 0 is not there"),
    ] {
        assert!(said(arguments).contains(says), "{}", said(arguments));
    }
}
