//! Tables and JSON.

use crate::{assert_answers, assert_says, printed, run};

#[test]
fn a_table_gives_the_columns_that_are_named_or_asked_for() {
    for (arguments, input, answers) in [
        (
            "",
            "id,board,note\n1,\"[[4,1,2],[5,0,3]]\",\"a, b\"\n2,,c\n3,\"1 2 3\n4 0 5\",\n",
            "5 invalid 1",
        ),
        (
            "",
            "\u{feff}Goal;BOARD\r\n012345;142305\r\n;\r\n12/30/54;123054\r\n;123450",
            "2 0 invalid",
        ),
        (
            "",
            "Puzzles,,\n\n# from class\n#\tboard\n#1\t4,1,2,5,0,3\n# half\n#2\t#N/A",
            "5 invalid",
        ),
        ("", "sep=;\n,board;board\n1;412503", "5"),
        (
            "",
            "id,board\n1,4,1,2,5,0,3\n2\n3,123405,,",
            "invalid invalid 1",
        ),
        ("", "board,412503\nboard,123405", "invalid invalid"),
        ("--goal 123450", "board,goal\n412503,012345", "5"),
        (
            "--column start --goal-column Target",
            "Start;Target\n142305;012345",
            "2",
        ),
        ("", "```csv\nid,board\n1,412503\n```", "5"),
        ("--column b", "B,b\n123450,412503", "5"),
        (
            "--column board",
            "board\n4,1,2,5,0,3\n\"1,2,3,4,0,5\"",
            "5 1",
        ),
        (
            "--column 2",
            "Puzzles\nid,state\n1,412503\n2,oops",
            "5 invalid",
        ),
        ("--column 2", "easy,NaN\nhard,412503", "invalid 5"),
        (
            "--column 2",
            "1,\"4 1 2;5 0 0\"\n2,\"4 1 2;5 0 3\"",
            "invalid 5",
        ),
        ("--column 1", "\"1 2 3\n4 0 5\",1\n412503,5", "1 5"),
        (
            "--column 1-3",
            "12,30,54,a\n\"1,2\",\"3,0\",\"5,4\",b",
            "1 1",
        ),
        (
            "--header --column 2-7",
            ",0,1,2,3,4,5\n0,4,1,2,5,0,3\n1,1,2,3,0,,",
            "5 invalid",
        ),
        ("--header", "412503\noops\n123405", "invalid 1"),
    ] {
        assert_answers(arguments, input, answers);
    }
}

#[test]
fn json_is_lines_or_an_array() {
    for (arguments, input, answers) in [
        (
            "",
            "{\"board\":[[4,1,2],[5,0,3]]}\n{\"id\":2}\n\n{\"Board\":\"142305\",\"GOAL\":\"012345\"}",
            "5 invalid 2",
        ),
        (
            "",
            "{\"board\":[[4,1,\n{\"board\":[4,1,2,5,null,3]}\noops\n\"123405\"",
            "invalid 5 invalid 1",
        ),
        (
            "",
            "{\n  \"board\": [\n    4, 1,\n    2, 5,\n    0, 3\n  ]\n}\n{\n  \"board\": 123405\n}",
            "5 1",
        ),
        (
            "",
            "{\"board\":\"412\\/503\"} {\"board\":123405,\"goal\":null}",
            "5 invalid",
        ),
        (
            "",
            "[[[4,1,2],[5,0,3]],null,[[1,2,3],[4,0,5]]]",
            "5 invalid 1",
        ),
        (
            "",
            "[\n  [4,1,2,5,0,3],\n  [1,2,3,4,0,5]\n]\n[\"1230\"]\n123450",
            "5 1 0 0",
        ),
        ("", "[\"oops\",\"412503\"]", "invalid 5"),
        ("", "[[1,2,3,0],[1,2,0,3]]\n[[1,2,3,0],[5,6,7,4]]", "0 1 1"),
        (
            "",
            "[\n\"412\",\n\"503\"\n]\n{\"4\",\"1\",\"2\",\"5\",\"0\",\"3\"}",
            "5 5",
        ),
        ("", "[]", ""),
        ("", "[\"1 2 3 0\"\n\"5 6 7 4\"]", "1"),
        ("", "```json\n{\"board\":412503.0}\n```", "5"),
        (
            "--column start",
            "[{\"start\":[4,1,2,5,0,3]},{\"start\":[1,2,3,4,0,5]}]",
            "5 1",
        ),
        (
            "--column 2-5",
            "{\"id\":9,\"d\":1,\"c\":2,\"b\":0,\"a\":3}",
            "1",
        ),
    ] {
        assert_answers(arguments, input, answers);
    }
}

#[test]
fn the_command_reads_its_own_output() {
    for options in ["--size 3x2", "--size 2x2 --goal 0123", "--goal 503/142"] {
        let table = printed(&format!("table {options}"), "");
        let distances: String = table
            .lines()
            .map(|row| format!("{}\n", row.split_once('\t').unwrap().1))
            .collect();
        assert_eq!(printed(&format!("--column 1 {options}"), &table), distances);
        let objects = printed(&format!("table --json {options}"), "");
        assert_eq!(printed("--json", &objects), objects);
        assert_eq!(
            printed("--json", &printed("solve --json", &objects)),
            objects
        );
    }
}

#[test]
fn a_fault_names_its_line_and_cause() {
    for (arguments, input, cause) in [
        (
            "--column state",
            "Title\nid,start\n1,412503",
            r#"line 2: there is no column "state""#,
        ),
        (
            "--column state",
            "id,start\n1,412503",
            r#"choose from: 1 "id", 2 "start""#,
        ),
        ("--column 3", "1,412503", "no column 3"),
        (
            "--goal-column end",
            "id,board\n1,412503",
            r#"no column "end""#,
        ),
        (
            "--column state",
            r#"{"id":1,"start":"412503"}"#,
            r#"1 "id", 2 "start""#,
        ),
        ("", "Board,BOARD\n412503,123450", "several columns"),
        (
            "",
            "id,board\r\n\r\n\"a\r\nb\",412503\r\n\r\n\"c\r\n\",112345",
            "line 6: tile 1 appears twice",
        ),
        (
            "",
            "board,note\n412503,\"open\n123405,b\n",
            "line 2: a quote is never closed",
        ),
        (
            "",
            "[\n{\"board\":\"412503\"},\n{\n\"board\":\"112345\"}]",
            "line 3: tile 1 appears twice",
        ),
        (
            "",
            "[\n{\"board\":\"412503\"},\n{\"board\"",
            "line 3: the JSON array is broken",
        ),
    ] {
        run(arguments, input).assert_fails(1, cause);
    }
}

#[test]
fn a_record_may_have_a_mebibyte_but_its_board_only_4_kib() {
    let forms = [
        ("note,board\n", "", ",412503", "\n"),
        ("", "{\"note\":\"", "\",\"board\":412503}", "\n"),
        ("[", "{\"note\":\"", "\",\"board\":412503}", "]"),
    ];
    for (start, before, after, end) in forms {
        let input = |length: usize| {
            let note = "n".repeat(length - before.len() - after.len());
            [start, before, &note, after, end].concat()
        };
        assert_eq!(printed("", &input(1 << 20)), "5\n");
        run("", input((1 << 20) + 1)).assert_fails(1, "1 MiB");
    }
    assert_eq!(
        printed("", &format!("id,board\n1,{:4096}", "412503")),
        "5\n"
    );
    run("", format!("id,board\n1,{:4097}", "412503")).assert_fails(1, "4 KiB");
    run("", format!("{{\"board\":\"{:4097}\"}}", "412503")).assert_fails(1, "4 KiB");
}

#[test]
fn a_first_row_that_counts_up_is_a_header_if_it_is_no_board() {
    for (columns, input, answers) in [
        ("2-7", "id,1,2,3,4,5,6\nx,4,1,2,5,0,3", "5"),
        ("2-", "0,1,2,3,4,5,6\n7,4,1,2,5,0,3", "5"),
        ("2", "0,1\na,412503", "5"),
        (
            "1-4 --goal-column 5-8",
            "0,1,2,3,4,5,6,7\n1,2,0,3,1,2,3,0",
            "1",
        ),
    ] {
        assert_says(
            &format!("--column {columns}"),
            input,
            answers,
            "skipped the header",
        );
    }
    assert_answers("--column 1-6", "4,1,2,5,0,3,x\n1,2,3,4,5,6,7", "5 invalid");
}

#[test]
fn a_first_row_that_counts_up_and_is_a_board_stops_the_file_until_an_option_says_which_it_is() {
    for (arguments, input) in [
        ("", "0,1,2,3,4,5\n4,1,2,5,0,3"),
        ("", "\n\"0\";\"1\";\"2\";\"3\";\"4\";\"5\"\n\n4;1;2;5;0;3"),
        ("", "0\t1\t2\t3\t4\t5\n4\t1\t2\t5\t0\t3"),
        ("", ",0,1,2,3,4,5\n,4,1,2,5,0,3"),
        ("--column 1-6", "0,1,2,3,4,5,cost\n4,1,2,5,0,3,5"),
        ("--column 1-6", "0,1,2,3,4,5,timeout\n4,1,2,5,0,3,easy"),
        ("--column 1-6", "0 1 2 3 4 5 15\n4 1 2 5 0 3 5"),
        (
            "--column 1-6",
            "|0|1|2|3|4|5|\n|-|-|-|-|-|-|\n|4|1|2|5|0|3|",
        ),
        (
            "--column 1-6",
            "0.0,1.0,2.0,3.0,4.0,5.0\n4.0,1.0,2.0,5.0,0.0,3.0",
        ),
        ("--column 2-7", ",0,1,2,3,4,5\n0,4,1,2,5,0,3"),
        ("--column 2-7", "id,0,1,2,3,4,5\n7,4,1,2,5,0,3"),
    ] {
        let asked = run(arguments, input);
        asked.assert_fails(1, "--header");
        asked.assert_fails(1, "--no-header");
        assert_eq!(asked.stdout, "", "{input}");
        assert_eq!(printed(&format!("{arguments} --header"), input), "5\n");
        assert_eq!(
            printed(&format!("{arguments} --no-header"), input),
            "15\n5\n"
        );
    }
    for input in ["0,1,2,3\n1,2,0,3", "My boards\n0,1,2,3,4,5\n4,1,2,5,0,3"] {
        run("", input).assert_fails(1, "--no-header");
    }
    run("--header --no-header", "").assert_fails(2, "cannot be used with");
}

#[test]
fn nothing_is_asked_where_the_input_can_tell() {
    for (arguments, input, answers) in [
        ("", "0,1,2,3,4,5\n\n", "15"),
        ("--column 1-6", "0,1,2,3,4,5,hard\n\n", "15"),
        ("", "0,1,2,3\n4,5,6,7", "-1"),
        ("", "[0,1,2,3,4,5]\n[4,1,2,5,0,3]", "15 5"),
        ("--lines", "0,1,2,3,4,5\n4,1,2,5,0,3", "15 5"),
        ("", "x0,x1,x2,x3,x4,x5\n0,1,2,3,4,5\n4,1,2,5,0,3", "15 5"),
        ("", "2x3\n0,1,2,3,4,5\n4,1,2,5,0,3", "15 5"),
        ("", "4,1,2,5,0,3\n0,1,2,3,4,5\n4,1,2,5,0,3", "5 15 5"),
    ] {
        assert_answers(arguments, input, answers);
    }
}

#[test]
fn a_board_that_waits_for_its_goal_gets_its_line_however_the_file_ends() {
    for input in [
        "2\n412503\n123450\n103425",
        "id,board\n1,412503\n2,123450\n3,103425\n4,\"",
    ] {
        let run = run("--pairs", input);
        assert_eq!(
            (&*run.stdout, run.stderr.matches("error: ").count()),
            ("5\ninvalid\n", 2)
        );
    }
}

#[test]
fn a_first_row_that_starts_like_a_remark_is_answered_if_it_has_a_board() {
    let arguments = "--keep 1 --column 2";
    assert_eq!(printed(arguments, "# 1,412503\nb,123405"), "# 1\t5\nb\t1\n");
    assert_eq!(
        run(arguments, "# 1,112345\nb,123405").stdout,
        "# 1\tinvalid\nb\t1\n"
    );
    assert_eq!(printed(arguments, "# from class\nb,123405"), "b\t1\n");
    assert_says(
        "--column 2",
        "# easy, all\nid,board\nb,123405",
        "1",
        "line 1: skipped",
    );
}

#[test]
fn a_json_line_that_is_a_row_is_one_record() {
    for rows in [
        "[1,[[4,1,2],[5,0,3]]]\n[2,[[1,2,3],[4,0,5]]]",
        "[\"a\",\"412503\"]\n[\"b\",\"123405\"]",
        "[[\"a\"], [4,1,2,5,0,3], 5]\n[[], [1,2,3,4,0,5], 1]",
    ] {
        assert_answers("--column 2", rows, "5 1");
        assert_answers("--column 2 --lines", rows, "5 1");
        assert_answers("", rows, "invalid invalid");
    }
    assert_says("", "[1,[[4,1,2],[5,0,3]]]", "invalid 5", "--column");
    assert_answers("", "[[4,1,2,5,0,3],-1,[1,2,3,4,0,5]]", "5 invalid 1");
    assert_answers("--column 2", "[1,\"112345\"]\n[2,\"123405\"]", "invalid 1");
    // A list with a typo stays a list, whatever follows it.
    assert_answers(
        "",
        "[\"412503\",\"112345\",null]\n[\"123405\"]",
        "5 invalid invalid 1",
    );
    assert_answers(
        "--column 2",
        "[[1,112345],[2,412503]]\n[[3,123405]]",
        "invalid 5 1",
    );
    assert_answers("--column 2-7", "[9,4,1,2,5,0,3]", "5");
    assert_answers(
        "--column 1 --goal-column 2",
        "[[1,4,2,3,0,5],[0,1,2,3,4,5]]",
        "2",
    );
    assert_answers("--column 2", "[[1,\"112345\"],[2,\"123405\"]]", "invalid 1");
    assert_answers("--column 1", "[[\"412503\"],[\"123405\"]]", "5 1");
}

#[test]
fn json_is_never_split_as_csv() {
    let rows = serde_json::json!([[1, "412503", "LURRD"], [2, "103425", "UUU"]]);
    let (first, second) = (&rows[0], &rows[1]);
    let call = "check --column 2 --moves-column 3 --keep 1";
    for (input, more) in [
        (format!("{rows}"), ""),
        (format!("{rows:#}"), ""),
        (format!("{first}\n{second}"), ""),
        (format!("{first}\n{second}"), "--lines"),
        (format!("{first:#}\n{second:#}"), ""),
        (
            format!("[\"id\",\"board\",\"moves\"]\n{first}\n{second}"),
            "--header",
        ),
        (
            format!("[[\"id\",\"board\",\"moves\"],{first},{second}]"),
            "--header",
        ),
    ] {
        let stdout = run(&format!("{call} {more}"), &input).stdout;
        let starts = Vec::from_iter(stdout.lines().map(|line| &line[..9]));
        assert_eq!(starts, ["1\toptimal", "2\tillegal"], "{input}");
    }
    let long = format!("[{}{first}]", format!("{first},").repeat(60_000));
    assert_eq!(printed("--column 2", &long), "5\n".repeat(60_001));

    for (arguments, input, answers) in [
        ("--column 1-9 --keep 1", "[5,1,2,3,0,4,6,7,8]", "5\t20"),
        (
            "--column 1-9 --keep 1 --lines",
            "[5,1,2,3,0,4,6,7,8]",
            "5\t20",
        ),
        ("--column 1-4", "[[1,2,3,0],[1,2,0,3]]", "0 1"),
        ("--column 1", "[[\"412503\"],[\"112345\"]]", "5 invalid"),
        ("--column 1", "[[[1,2,3,0],[5,6,7,4]],1]", "1"),
        ("--column 2", "[[1,412503],-1,[2,123405]]", "5 invalid 1"),
        ("--column 2", "[1,\"4125\n[2,\"123405\"]", "invalid 1"),
        // A table may have a board in brackets.
        ("--column 1", "[4,1,2,5,0,3]\n[[1,2,3],[4,0,5]]", "5 1"),
        ("--column 1 --keep 2", "[[4,1,2],[5,0,3]];a", "a\t5"),
    ] {
        assert_answers(arguments, input, answers);
    }
    for broken in [
        "[[1,'412503','R'],[2,'123405','R']]",
        "[[1,412503,0],[2,123405,0]],",
    ] {
        let run = run("--column 2", broken);
        assert_eq!((&*run.stdout, run.status), ("", 1), "{broken}");
    }
}

#[test]
fn a_json_column_may_be_a_path() {
    let solved = printed("solve --json --keep id", "id,board\na,123405");
    assert_eq!(
        run("check --keep kept.id", &solved).stdout,
        "a\toptimal in 1 move\n"
    );
    assert!(
        run("check --keep id", &solved)
            .stdout
            .contains("a path such as kept.id")
    );
    let again = printed("--json --keep kept.id", &solved);
    assert_eq!(printed("--keep kept.kept.id", &again), "a\t1\n");

    let nested = r#"{"a":{"B":{"c":"123405"},"to":"123045"},"reply":{"moves":["L"]}}"#;
    let call = "check --column a.b.c --goal-column a.to --moves-column reply.moves";
    assert_eq!(run(call, nested).stdout, "optimal in 1 move\n");
    assert_answers("--column a.b", r#"{"a":{"b":412503},"a.b":123405}"#, "1");
    assert_answers(
        "--column a.b",
        "{\"a\":7}\n{\"a\":{\"b\":412503}}",
        "invalid 5",
    );
    // What a path reaches has no position.
    let cells = r#"{"meta":{"id":7},"a":1,"b":2,"c":0,"d":3}"#;
    assert_eq!(printed("--column 2- --keep meta.id,5-", cells), "7\t3\t1\n");
}

#[test]
fn a_first_key_may_have_escapes() {
    for key in [r#"a\"b"#, r"a\\", r#"\\\""#] {
        let object = format!("{{\"{key}\":1,\"board\":412503}}");
        assert_answers("", &object, "5");
        assert_answers("--lines", &object, "5");
        assert_answers("", &format!("[{object}]"), "5");
    }
}
