//! No row is lost or misread with status 0, and a refusal names its cause.

use crate::{assert_answers, assert_says, printed, run};

#[test]
fn every_row_of_a_table_of_one_column_gets_a_line() {
    for (rows, answers) in [
        ("timeout\n412503", "invalid 5"),
        ("2\n412503\n123405", "invalid 5 1"),
        (
            "412503\n12\n34\nlater:\n123405 # easy",
            "5 invalid invalid invalid 1",
        ),
        ("412503\n???\n...\n123405", "5 invalid invalid 1"),
        (
            "\"4 1 2\n5 0 3\"\ntimeout\n\"[[1 2 3]\n [4 0 5]]\"",
            "5 invalid 1",
        ),
    ] {
        for header in ["board", "Run 7\n2024\n\"Board\",,"] {
            assert_answers("", &format!("{header}\n{rows}"), answers);
        }
    }
    assert_answers("", "board\n4 1 2\n5 0 3\nboard\n1 2 3\n4 0 5", "5 1");
    assert_answers("", "board\n3\n1 2 3\n4 5 6\n7 0 8", "1");
}

#[test]
fn a_stray_quote_that_swallows_a_row_is_an_error() {
    for table in [
        "id,note,board\n1,\",123405\n2,\",412503",
        "id,note,board\n1,\"big,123405\n2,ok,412503\n3,\"x\",123450",
        "id;board;note\n1;123405;\"big\n2;4,1,2,5,0,3;x\n3;oops;y\"",
        "id,board,note\n1,123405,\"big\n2,412503,5\"",
    ] {
        let run = run("--keep id", table);
        run.assert_fails(1, "line 2: a stray quote swallows the row in line 3");
        assert_eq!(run.stdout, "");
    }
    let real = "id,note,board\n1,\"First, go left.\nthen, up\",412503\n2,,123405";
    assert_says("", real, "5 1", "line 2: a quoted field runs on");
}

#[test]
fn a_size_among_the_titles_holds() {
    for size in ["Size: 3x2", "My boards\nSize: 3x2\nAuthor: Bob\n", "3x2"] {
        for boards in ["1 2 3 0 5 4", "board\n123054", "id,board\n1,123054"] {
            assert_answers("", &format!("{size}\n{boards}"), "1");
        }
    }
    assert_answers("", "size = 3 2\n123054", "1");
}

#[test]
fn a_comment_that_would_be_a_board_is_refused() {
    for comment in ["#12345", "# 1 2 3 4 5", "#12/345"] {
        let says = "--blank='#'";
        assert_says("", &format!("{comment}\n123450"), "invalid 0", says);
        assert_says("", &format!("board\n{comment}\n123450"), "invalid 0", says);
    }
    assert_says(
        "",
        "id,board\n# 1 2 3 4 5\n1,123450",
        "invalid 0",
        "--blank",
    );
    assert_eq!(printed("--blank=-1", "#12345\n123450"), "0\n");
}

#[test]
fn all_above_a_header_is_a_title_unless_it_holds_a_board() {
    for title in [
        "Assignment 2: 8-puzzle",
        "Exported 3/5/24",
        "2024-03-14",
        "n = 20",
        "Seed 123456",
    ] {
        assert_answers("", &format!("{title}\nid,board\n1,412503"), "5");
    }
    for board in [
        "412503",
        "112345",
        "easy 412503",
        "7,4,1,2,5,0,3,easy",
        "4 1 2\n5 0 3",
    ] {
        let run = run("", format!("{board}\nid,board\n1,412503"));
        assert_eq!((run.stdout.lines().count(), run.status), (3, 1), "{board}");
    }
}

#[test]
fn a_bad_board_above_a_grid_is_no_label() {
    for board in [
        "???",
        "...",
        "start: 112345",
        "1 2 3 4 5 blank",
        "easy 4 1 2 5 0 3",
        "NaN",
    ] {
        let text = format!("412503\n{board}\n1 2 3\n4 0 5");
        assert_answers("", &text, "5 invalid 1");
    }
}

#[test]
fn a_refusal_names_what_the_input_is() {
    for (arguments, input, says) in [
        (
            "",
            r#"{"board":"412503","goal":null}"#,
            "null; this is the board's goal",
        ),
        (
            "",
            "PK\u{3}\u{4}\u{14}\0[Content_Types].xml",
            "save the sheet as CSV",
        ),
        (
            "",
            r#"{"boards":[[4,1,2,5,0,3],[1,2,3,4,0,5]]}"#,
            "taken out first",
        ),
        ("", r#"{"set":[{"board":412503}]}"#, "taken out first"),
        (
            "--column all",
            r#"{"all":["412503","123405"]}"#,
            "taken out first",
        ),
        (
            "",
            "[[[4 1 2]\n  [5 0 3]]\n\n [[1 2 3]\n  [4 0 5]]]",
            "stack of boards",
        ),
        ("", "[[4 1 2 5 0 3]\n [1 2 3 4 0 5]]", "stack of boards"),
        (
            "",
            "[np.int64(1), np.int64(2), np.int64(3), np.int64(0)]",
            ".tolist()",
        ),
        ("", "4 1 2 +5 0 3", "without its plus sign"),
    ] {
        let run = run(arguments, input);
        run.assert_fails(1, says);
        assert!(!run.stderr.contains("--blank"), "{run:?}");
    }
}

#[test]
fn a_long_list_inside_an_object_is_named_too_but_a_board_is_not() {
    let long = format!(r#"{{"all": [{}"412503"]}}"#, r#""412503", "#.repeat(1000));
    run("", long).assert_fails(1, "taken out first");
    let board = run("", r#"{"state":[[4,1,2],[5,0,3]]}"#);
    assert!(board.status == 1 && !board.stderr.contains("taken out"));
}

/// To parse each of these lines to the end of the input would take minutes.
#[test]
fn thousands_of_open_json_lines_each_get_a_line() {
    let run = run("", "{\"board\":\n".repeat(50_000));
    assert_eq!(run.stdout, "invalid\n".repeat(50_000));
}

#[test]
fn a_fence_after_a_json_array_is_no_error() {
    let run = run(
        "check",
        "```json\n[{\"board\":123405,\"moves\":\"R\"}]\n```",
    );
    assert_eq!((&*run.stdout, run.status), ("optimal in 1 move\n", 0));
}
