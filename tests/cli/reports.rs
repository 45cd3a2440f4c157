//! Kinds of file that people have reported, and what must be said about those that stay refused.

use crate::{assert_answers, assert_says, printed, run};

#[test]
fn blank_says_how_boards_and_goals_spell_it() {
    assert_answers("--blank #", "#23\n145\n\n1234#5\n# 1 2 3 4 5", "3 1 15");
    assert_answers("--blank -1", "[4, 1, 2, 5, -1, 3]", "5");
    assert_answers(
        "--blank 6",
        "412563\n123450\n123456\n123406",
        "5 0 0 invalid",
    );
    assert_answers("--blank 9 --goal 912345678", "192\n345\n678", "1");
    assert_answers("--blank b", "board,goal\n1234b5,12345b", "1");
    assert_answers(
        "--blank=",
        "4,1,2\n5,,3\n\n1,2,3\n4,5,\n\n,2,3\n1,4,5",
        "5 0 3",
    );
    assert_answers("--blank= --column 2-7", "a,4,1,2,5,,3\nb,1,2,3,4,5,", "5 0");
    assert_answers("--blank=", "{\"board\": [1, 2, 3, 4, \"\", 5]}", "1");
    assert_eq!(
        printed("--blank # solve 1234#5 --json", ""),
        printed("solve 123405 --json", "")
    );
}

#[test]
fn an_error_that_blank_would_cure_points_to_it() {
    for (input, blank) in [
        ("4 1 2 5 6 3", "'6'"),
        ("412/5?3", "'?'"),
        ("4 1 2\n5 -1 3", "'-1'"),
        ("4,1,2,5,,3", "''"),
        ("4 1 2\n5 # 3", "'#'"),
        ("#23\n145\n786", "'#'"),
        ("id,board\n1,4125#3", "'#'"),
    ] {
        assert_says("", input, "invalid", &format!("--blank={blank}"));
    }
    for input in ["112345", "4 1 2 5 6 0", "4,1,2,5,,0", "1 2 3\n4 5 6 7\n"] {
        assert!(!run("", input).stderr.contains("--"), "{input}");
    }
}

#[test]
fn a_line_of_one_mark_is_a_border() {
    for border in ["/////", "-----", "=====", "***", "- - -", "%%%%", "•••"] {
        assert_answers(
            "",
            &format!("412503\n{border}\n1230\n{border}\n1203"),
            "5 0 1",
        );
        assert_answers("", &format!("4 1 2\n5 0 3\n{border}\n1 2 3\n4 0 5"), "5 1");
        assert_answers(
            "",
            &format!("4 1 2\n{border}\n5 0 3\n{border}\n1 2 3\n{border}\n4 0 5"),
            "5 1",
        );
        assert_answers(
            "",
            &format!("id,board\n1,412503\n{border}\n2,123405"),
            "5 1",
        );
        assert_answers(
            "",
            &format!("{{\"board\":123405}}\n{border}\n{{\"board\":1230}}"),
            "1 0",
        );
    }
}

#[test]
fn columns_may_be_split_by_white_space_or_bars() {
    let spaced = "id  solver  board   time\n--- ------- ------- ----\n1   bfs\t412503  0.1\n22  a*      112345  0.2\n";
    let markdown =
        "| id | solver | board |\n|:--|--:|---|\n| 1 | b f s | 4 1 2/5 0 3 |\n| 2 | | |\n";
    for arguments in ["--column 3", "--column board", "--header --column 3"] {
        assert_answers(arguments, spaced, "5 invalid");
        assert_answers(arguments, markdown, "5 invalid");
    }
    assert_answers("", markdown, "5 invalid");
    assert_answers("--column 1", "112345 9\n412503 5", "invalid 5");
    assert_answers("--column 2-7", " 1  4 1 2 5 0 3\n10  1 2 3 4 0 5", "5 1");
    assert_answers("--column 2", "a \"4 1 2 5 0 3\" 7", "5");
    assert_answers("--column 2 --lines", "a 412503\nb|123405", "5 1");
    assert_answers("--column board", "The board list\nid,board\n1,412503", "5");
    assert_answers("--column 2", "Run 2026 results\n1,412503", "5");
    assert_says("", "1 bfs 412503 0.1", "invalid", "--column 3");
}

#[test]
fn a_board_named_goal_points_to_pairs() {
    for input in [
        "start: 412503\nGoal: 123405",
        "412503\ngoal_state = 123405",
        "412503\nGoal:\n123\n405",
    ] {
        assert_says("", input, "5 1", "--pairs");
        assert_eq!(printed("--pairs", input), "6\n");
    }
    assert_eq!(printed("--pairs", "start: 412503 goal: 123405"), "6\n");
}

#[test]
fn an_empty_cell_needs_no_outer_bars() {
    assert_answers(
        "",
        "4 | 1 | 2\n5 |   | 3\n\n1 | 2 | 3\n4 | 5 |\n\n  | 2 | 3\n1 | 4 | 5",
        "5 0 3",
    );
}

#[test]
fn a_missing_tile_is_named() {
    assert_says(
        "--goal 123456780",
        "1 2 3 4 5 0 7 8",
        "invalid",
        "tile 6 is not there",
    );
    assert_says(
        "--goal 123456780",
        "12345067",
        "invalid",
        "tile 8 is not there",
    );
    assert_says("--size 2x3", "12450", "invalid", "a cell is missing");
    let no_blank = "a cell is missing: 3x3 has 9, and there is no blank";
    for arguments in ["--goal 123456780", "--size 3x3", ""] {
        assert_says(arguments, "12345678", "invalid", no_blank);
        // As the blank, the 8 would make a 2x4 board.
        let is_advised = run(arguments, "12345678").stderr.contains("--blank");
        assert_eq!(is_advised, arguments.is_empty());
    }
}

#[test]
fn no_record_vanishes_without_a_word() {
    for arguments in ["", "--column board", "--column 1"] {
        assert_answers(
            arguments,
            "board\n\"\"\n123405\n\"\"\n412503",
            "invalid 1 invalid 5",
        );
    }
    assert_answers("", "4,1,2\n5,0,3\n\"\"\n1,2,3\n4,0,5", "5 1");
}

#[test]
fn only_csv_decides_what_a_quote_is() {
    assert_answers("", "board,5\" disk\n412503,a\n123450,\"b\"", "5 0");
    assert_answers("", "\"two\nlines\",board\na,412503", "5");
    assert_answers("", "\"My boards\n412503", "5");
    assert_answers("--column 1", "0 1 3 2;\n\"1 0 2 3\";5", "2 -1");
    run("", "id,board\n1,412503\n2,\"123405\n").assert_fails(1, "line 3: a quote is never closed");
}

#[test]
fn json_arrays_keep_their_lines_and_survive_a_stray_byte() {
    assert_says(
        "",
        "[\n412503,\n112345\n,\n123405\n]",
        "5 invalid 1",
        "line 3:",
    );
    assert_answers("", "[412503.0, 123405.0]", "5 1");
    let latin1 = run(
        "",
        b"[{\"by\":\"Jos\xe9\",\"board\":412503},{\"board\":123405}]",
    );
    assert_eq!((latin1.stdout.as_str(), latin1.status), ("5\n1\n", 0));
}

#[test]
fn a_line_like_the_last_is_still_checked() {
    assert_answers(
        "",
        "412503\n412553\n412563\n41250x\n4125 3\n123405",
        "5 invalid invalid invalid invalid 1",
    );
    assert_answers("", "case0: x12345\ncase1: x02345", "15 invalid");
}

#[test]
fn what_would_take_a_guess_is_refused_with_its_cause() {
    assert_says("", "A B C/D E _", "invalid", "tiles must be numbers");
    assert_says("", "A B C\nD E _", "invalid", "tiles must be numbers");
    assert_says(
        "",
        "{'board': [4, 1, 2, 5, 0, 3]}",
        "invalid",
        "Python dict",
    );
    assert_says("", "1 | 4 1 2\n2 | 5 0 3", "invalid", "number of its row");
}

#[test]
fn a_spreadsheet_may_leave_the_blank_empty_in_any_cell() {
    let boards = crate::printed("scramble --size 3x3 --seed 1 -n 200", "");
    let grids = boards.replace('\n', "\n\n").replace('/', "\n");
    for delimiter in ["\t", ",", ";"] {
        let sheet = grids.replace(' ', delimiter).replace('0', "");
        assert_eq!(
            crate::printed("--blank=", &sheet),
            crate::printed("", &boards)
        );
    }
}
