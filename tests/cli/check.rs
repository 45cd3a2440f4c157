//! `check`: a verdict for each record.

use serde_json::json;

use crate::{Run, command, printed, run};

#[track_caller]
fn assert_verdicts(arguments: &str, input: &str, expected: &str) {
    let run = run(&format!("check {arguments}"), input);
    let verdicts: Vec<&str> = run
        .stdout
        .lines()
        .map(|line| line.split(' ').next().unwrap())
        .collect();
    assert_eq!(verdicts.join(" "), expected, "{}{}", run.stdout, run.stderr);
    let has_failed = ["unfinished", "illegal", "invalid"]
        .iter()
        .any(|bad| verdicts.contains(bad));
    assert_eq!(run.status, i32::from(has_failed));
}

#[test]
fn a_line_is_the_verdict_and_its_reason() {
    for (arguments, line) in [
        ("412503 LURRD", "optimal in 5 moves"),
        ("123405 right", "optimal in 1 move"),
        ("123450", "optimal in 0 moves"),
        ("103425 2 5 --notation number", "optimal in 2 moves"),
        ("1#3425 UL --notation tile --blank #", "optimal in 2 moves"),
        ("142305 U L --goal 012345", "optimal in 2 moves"),
        (
            "103425 DLR2",
            "solved in 4 moves; the fewest is 2; move 2 was the first to waste a step",
        ),
        (
            "103425 D",
            "unfinished after 1 move, at 1 2 3/4 0 5; the fewest is 2",
        ),
        (
            "123045 R999999999",
            "illegal move 3: the blank cannot go right, off the board",
        ),
        (
            "103425 5 --notation number",
            "illegal move 1: there is no tile 5 beside the blank",
        ),
        (
            "103425 D,x",
            "illegal moves: character 3 of \"D,x\": unexpected character 'x'",
        ),
        (
            "123540 nonsense",
            "unsolvable whatever the moves: the parity is wrong",
        ),
        ("123456789a0bdefc RD", "optimal in 2 moves"),
        (
            "123456789a0bdefc RLRD",
            "solved in 4 moves; the fewest is 2; move 2 was the first to waste a step",
        ),
    ] {
        let run = run(&format!("check {arguments}"), "");
        assert_eq!((run.stdout.trim_end(), run.stderr.as_str()), (line, ""));
        assert_verdicts(arguments, "", line.split(' ').next().unwrap());
    }
    assert_verdicts("112345 R", "", "invalid");
    let spaced = Run::of(
        command("check")
            .args(["1 0 3/4 2 5", "[\"Down\", \"Right\"]"])
            .spawn()
            .unwrap(),
    );
    assert_eq!(spaced.stdout, "optimal in 2 moves\n");
}

#[test]
fn a_mix_up_of_notations_is_pointed_out() {
    for (arguments, advice) in [
        ("103425 UL", "would solve it: --notation tile"),
        (
            "103425 DR --notation tile",
            "would solve it: --notation blank",
        ),
        ("103425 2 5", "--notation number"),
        ("1 0 3 4 2 5 DR", "one argument"),
    ] {
        assert!(
            run(&format!("check {arguments}"), "")
                .stdout
                .contains(advice),
            "{arguments}"
        );
    }
    assert!(!run("check 103425 UR", "").stdout.contains("--notation"));
}

#[test]
fn what_solve_prints_is_checked_in_its_own_notation() {
    let boards =
        "412503\n123450\n123540\n112345\n867254301\n7 8 3 6/2 13 10 9/0 1 14 15/12 11 5 4\n";
    for notation in ["blank", "tile", "number"] {
        let solved = run(&format!("solve --json --notation {notation}"), boards).stdout;
        assert_verdicts(
            "",
            &solved,
            "optimal optimal unsolvable invalid optimal optimal",
        );
        let for_goal = printed(
            &format!("solve --json --notation {notation} --goal 012345"),
            "142305",
        );
        assert_verdicts("", &for_goal, "optimal");
    }
}

#[test]
fn a_bad_record_keeps_its_line_and_a_file_ends_with_counts() {
    let table = "id,board,moves\n1,103425,\"D, R\"\n2,103425,DLRR\n3,103425,\n4,103425,UU\n5,123540,R\n6,oops,R\n7,103425\n8,123450,\n";
    assert_verdicts(
        "",
        table,
        "optimal solved unfinished illegal unsolvable invalid illegal optimal",
    );
    assert_eq!(
        run("check", table).stderr,
        "2 optimal, 1 solved, 1 unfinished, 2 illegal, 1 unsolvable, 1 invalid\n"
    );
    let objects = "{\"board\":103425,\"moves\":[\"D\",\"R\"]}\n{broken}\n{\"board\":103425}\n{\"board\":123540}\n\
                   {\"board\":103425,\"moves\":[2,5],\"notation\":\"Number\"}\n{\"board\":103425,\"moves\":\"D\\nR\",\"notation\":\"?\"}\n";
    assert_verdicts(
        "",
        objects,
        "optimal invalid illegal unsolvable optimal illegal",
    );
}

#[test]
fn columns_are_chosen_as_elsewhere() {
    assert_verdicts(
        "--column start --goal-column end --moves-column answer",
        "start;end;answer\n142305;012345;UL",
        "optimal",
    );
    assert_verdicts(
        "--column 1 --moves-column 2",
        "103425\tD R\n123450\talready solved",
        "optimal optimal",
    );
    assert_verdicts(
        "",
        "| board | moves |\n|---|---|\n| 103425 | ↓ → |",
        "optimal",
    );
    run("check", "board\n103425").assert_fails(1, "no column \"moves\"");
    run("check --pairs", "").assert_fails(2, "--pairs");
}

#[test]
fn json_has_every_part_of_a_grade() {
    let objects = run("check --json", "board,moves\n103425,DLRR\n103425,UL\n1,R").json();
    let (start, solved) = (json!([[1, 0, 3], [4, 2, 5]]), json!([[1, 2, 3], [4, 5, 0]]));
    assert_eq!(
        objects[0],
        json!({"verdict": "solved", "board": start, "distance": 2, "played": 4, "end": solved, "first_wasted": 2, "any_wasted": true})
    );
    assert_eq!(
        [
            &objects[1]["verdict"],
            &objects[1]["solves_as"],
            &objects[2]["verdict"]
        ],
        ["illegal", "tile", "invalid"]
    );
}
