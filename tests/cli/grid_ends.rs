//! Where a grid ends.

use std::io::{BufRead, BufReader, Write};
use std::sync::mpsc;
use std::time::Duration;

use serde_json::{Value, json};

use crate::{assert_answers, assert_says, command, run};

fn boards(arguments: &str, input: &str) -> Value {
    let run = run(&format!("--json --quick {arguments}"), input);
    assert_eq!(run.status, 0, "{input:?}: {}", run.stderr);
    run.json().iter().map(|it| it["board"].clone()).collect()
}

#[test]
fn a_top_row_that_is_a_board_stays_in_its_grid() {
    assert_answers("", "1 2 3 4 5 0\n7 8 9 10 11 6", "1");
    assert_answers(
        "",
        "412503\n1,2,3,4,5,0\n7,8,9,10,11,6\n1,2,3,4,5,0",
        "5 1 0",
    );
    assert_answers("", "1 2 3 4 5 0\n1 2 3 4 0 5", "0 1");
    assert_answers("--lines", "1 2 3 4 5 0\n7 8 9 10 11 6", "0 invalid");
}

#[test]
fn a_larger_grid_is_told_from_a_good_one_above_it_by_a_border_a_comment_or_its_width() {
    for between in ["---", "# next", "Next one", ""] {
        let grids = format!("4 1 2\n5 0 3\n{between}\n6 7 8\n1 2 3\n4 5 0");
        let expected = json!([[[4, 1, 2], [5, 0, 3]], [[6, 7, 8], [1, 2, 3], [4, 5, 0]]]);
        assert_eq!(boards("", &grids), expected, "{between}");
    }
    assert_answers("", "1 2\n3 0\n4 5 0\n1 2 3", "0 21");
    assert_answers("", "1 2 3\n4 5 6\n---\n7 0 8", "1");
}

#[test]
fn a_size_line_cuts_no_grid_of_another_size_and_holds_wherever_it_stands() {
    assert_answers("", "3\n1 2 3\n4 5 6\n7 0 8\n1 2 3 0\n5 6 7 4", "1 1");
    let flat = "1 2 3 4 5 0 7 8 9 10 11 6";
    assert_answers(
        "",
        &format!("4 1 2\n5 0 3\n\n2 6\n{flat}\n\n{flat}"),
        "5 1 1",
    );
}

#[test]
fn padded_tiles_make_a_grid_of_two_columns() {
    let rows = [[2, 13], [1, 3], [4, 5], [6, 7], [8, 9], [10, 11], [12, 0]];
    let grid = rows.map(|[left, right]| format!("{left:02} {right:02}\n"));
    assert_eq!(boards("", &grid.concat()), json!([rows]));
    assert_eq!(boards("", "02 13"), json!([[[0, 2], [1, 3]]]));
}

#[test]
fn a_count_above_taller_grids_is_no_size_line() {
    let grids = "3\n1 2 3\n4 5 6\n7 0 9\n10 8 11\n\n1 2 3\n4 5 6\n7 8 9\n10 11 0\n\n\
                 1 2 3\n4 5 6\n7 8 0\n10 11 9";
    assert_says("", grids, "2 0 1", "took 3 for the number of boards");
    assert_answers("", "3\n1 2 3\n4 5 6\n7 0 8", "1");
}

#[test]
fn an_empty_cell_between_bars_is_the_blank_of_a_wide_grid() {
    for arguments in ["", "--size 2x6"] {
        let grid = "| 1 | 2 | 3 | 4 | 5 |  |\n| 7 | 8 | 9 | 10 | 11 | 6 |";
        assert_answers(arguments, grid, "1");
        let grid = "| 1 | 2 | 3 | 4 | 5 | 6 |\n| 7 | 8 |  | 9 | 10 | 11 |";
        assert_answers(arguments, grid, "3");
    }
}

#[test]
fn a_grid_that_is_too_large_is_one_invalid_that_names_its_size() {
    let tiles = Vec::from_iter((1..=144).map(|tile| (tile % 144).to_string()));
    let grid = Vec::from_iter(tiles.chunks(12).map(|row| row.join(" "))).join("\n");
    for size_line in ["", "12\n", "12 12\n", "12x12\n"] {
        let input = format!("{size_line}{grid}\n412503");
        assert_says("", &input, "invalid 5", "12x12 is not supported");
    }
}

#[test]
fn a_label_above_a_regular_grid_changes_nothing_but_its_lines() {
    let grids =
        "a\n4 1 2\n5 0 3\n\nBoard 2\n1 2 3\n4 0 5\n\nGoal\n1 2 3\n4 5 0\n\nBad\n1 1 3\n4 5 0\n\n";
    assert_says("", grids, "5 1 0 invalid", "line 9: a board named goal");
    assert_says("", grids, "5 1 0 invalid", "error: line 14");
}

/// The first answer, while the input is still open.
pub fn first_answer(mut child: std::process::Child) -> String {
    let (mut stdout, (sender, answers)) = (child.stdout.take().unwrap(), mpsc::channel());
    std::thread::spawn(move || sender.send(BufReader::new(&mut stdout).lines().next()));
    let answer = answers.recv_timeout(Duration::from_secs(60));
    child.kill().unwrap();
    child.wait().unwrap();
    answer.expect("the command waits").unwrap().unwrap()
}

#[test]
fn a_board_that_can_be_no_row_is_answered_at_once() {
    for (arguments, line) in [
        ("--lines", "4 1 2 5 0 3\n"),
        ("--size 2x3", "4 1 2 5 0 3\n"),
        ("", "4 1 2/5 0 3\n"),
        ("", "412503\n"),
    ] {
        let mut child = command(arguments).spawn().unwrap();
        let stdin = child.stdin.as_mut().unwrap();
        stdin.write_all(line.as_bytes()).unwrap();
        assert_eq!(first_answer(child), "5", "{arguments} < {line}");
    }
}
