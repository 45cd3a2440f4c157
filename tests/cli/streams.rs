//! How the lines of plain text become boards.

use crate::{Run, assert_answers, command, printed, run};

#[test]
fn lines_and_grids_mix() {
    for (input, answers) in [
        ("", ""),
        ("123405\n1 2/0 3\n867254301", "1 1 31"),
        ("\u{feff}123405\r\n\r\n123\r\n540\r\n", "1 -1"),
        ("123405\r123450\r", "1 0"),
        ("1 2 3\n4 5 0\n7 8 6\n\n1 2 3\n4 5 0", "1 0"),
        ("# boards\n123405 # easy\n1 2 3\n# half\n4 5 0\n", "1 0"),
        ("1,2,3\n4,0,5\n,,\n1;2;3\n4;5;0\n\"\"\n", "1 0"),
        ("1|2|3\n4|0|5", "1"),
        (
            "\"12\n3x\"\n\n\"123\n4x6\n758\"\nint b[2][2] = {\n12/30\n}",
            "0 2 0",
        ),
        ("123405 # a, board\n\nb = \"123\n450\"", "1 0"),
        ("123,,\n405,,\n\n\"01,02\n03,00\"", "1 0"),
        (
            "board =\n[[1, 2, 3],\n [4, 0, 5]]\n[[1, 2, 3],\n [4, 5, 0]]",
            "1 0",
        ),
        ("[[1,2,3],[4,5,0],\n[7,8,6]]", "1"),
        ("[\n1,2,3,4,0,5\n]\n123450", "1 0"),
        ("3\n1 2 3\n4 5 6\n7 0 8", "1"),
        ("3x2\n123054\n123450", "1 0"),
    ] {
        assert_answers("", input, answers);
    }
}

#[test]
fn every_board_is_read_as_a_line_and_as_a_grid() {
    for size in ["2x2", "2x3", "3x2", "2x4", "4x2"] {
        let table = printed(&format!("table --size {size}"), "");
        let (mut lines, mut grids, mut distances) = (String::new(), String::new(), String::new());
        for (board, distance) in table.lines().map(|row| row.split_once('\t').unwrap()) {
            lines += &format!("{board}\n");
            grids += &format!("{}\n\n", board.replace('/', "\n"));
            distances += &format!("{distance}\n");
        }
        for input in [
            &lines,
            &grids,
            &grids.replace(' ', ""),
            &grids.replace(' ', ";"),
        ] {
            assert!(printed("", input) == distances, "{size}");
        }
    }
}

#[test]
fn four_cells_are_a_2x2_board_or_a_row() {
    for (arguments, input, answers) in [
        ("", "1230\n1203\n1032\n123405", "0 1 1 1"),
        ("", "1230\n1234\n1203", "0 invalid 1"),
        ("", "1230\n112345", "0 invalid"),
        ("", "1 2 3 0\n5 6 7 4", "1"),
        ("", "1 2 3 4\n5 6 0 7", "1"),
        ("", "5 6 7 0\n1 2 3 4", "-1"),
        ("", "2 4\n1 2 3 0\n5 6 7 4", "1"),
        ("", "1 2 3 0\n5 6 7 7", "invalid"),
        ("--size 2x2", "1123\n1223\n1230", "invalid invalid 0"),
        ("--size 2x4", "1230\n1203", "invalid invalid"),
    ] {
        assert_answers(arguments, input, answers);
    }
}

#[test]
fn a_bad_board_keeps_its_place() {
    for bad in [
        "112345",
        "12453",
        "1 2 3",
        "1 2/3",
        "oops",
        "[]",
        "[[1,2,3],[4,0,5]",
        "#N/A,1,2,3,4,0",
        "1 2 3\n4 q 0",
        "1 2 3\n4 5 256",
        "1 2 3 4\n5 6 7 8\n9 10 11 12\n13 14 15 15",
    ] {
        assert_answers("", &format!("123405\n{bad}\n123450"), "1 invalid 0");
        assert_answers("", &format!("123405\n{bad}\n\n{bad}"), "1 invalid invalid");
    }
    assert_answers(
        "",
        "[[1,2,3],[4,0,5]\n[[1,2,3],[4,0,5]\n",
        "invalid invalid",
    );
}

#[test]
fn an_error_gives_the_line_of_the_input() {
    let input = "123450\r\n\r\n1 2 3\r\n# half\r\n4 q 0\r\n";
    run("", input).assert_fails(1, "line 5, character 3: unexpected character 'q'");
}

#[test]
fn a_header_is_skipped_with_a_note() {
    for header in [
        "board",
        "\u{feff}\"Boards (easy)\",,,",
        "a,b,c,d,e,f",
        "t0\tt1\tt2\tt3\tt4\tt5",
        "tile 1,tile 2,tile 3,tile 4,tile 5,tile 6",
        "x0,x1,x2,x3,x4,x5",
        "None of these is hard",
        "100 boards of 2x3",
        "Exported 2026-03-14 09:30",
        "sep=;",
    ] {
        let run = run("", format!("Puzzles\n\n{header}\n123405"));
        assert_eq!((run.stdout.as_str(), run.status), ("1\n", 0), "{header}");
        assert!(
            run.stderr.contains("note: line 3: skipped the header"),
            "{header}"
        );
    }
    run("", "no boards today").assert_fails(1, "no board");
}

#[test]
fn a_malformed_board_is_never_a_header() {
    for board in [
        "q23450",
        "l 2 3 4 5 0",
        "1 2 3 4 5 blank",
        "board 123450",
        "board: 2213",
        "board = [[a,b,c],[d,e,f]]",
        "a b c/d e _",
        "1 two 3\n4 5 0",
        "q12\n344",
        "x x x x x x",
        "NaN",
        "null",
        "inf",
        "#REF!",
        "#SPILL!",
        "#WERT!,,",
        "start 412503 goal=123450",
        "1 2 3 4\n5 6 7 0\n10 11 12 13\n8 9 14 14",
    ] {
        assert_answers("", &format!("{board}\n\n123405"), "invalid 1");
    }
}

#[test]
fn utf16_with_a_mark_is_read_and_other_encodings_are_stray_characters() {
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
        text.encode_utf16().flat_map(bytes).collect()
    };
    for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let marked = run("", utf16("\u{feff}é,board\r\n1,412503\r\n2,123405", bytes));
        assert_eq!((marked.stdout.as_str(), marked.status), ("5\n1\n", 0));
        run("", utf16("123450\n", bytes)).assert_fails(1, r"unexpected character '\0'");
        let empty = run("", utf16("\u{feff}", bytes));
        assert_eq!((empty.stdout.as_str(), empty.status), ("", 0));
    }
    for text in ["\u{feff}123450\r\n", "123450\n"] {
        let utf32: Vec<u8> = text
            .chars()
            .flat_map(|c| u32::from(c).to_le_bytes())
            .collect();
        run("", utf32).assert_fails(1, r"unexpected character '\0'");
    }
    let latin1 = run("", b"# caf\xe9\n1\xa02\xa03/4 5 0\n123405");
    latin1.assert_fails(1, "line 2, character 2: unexpected character '\u{fffd}'");
    assert_eq!(latin1.stdout, "invalid\n1\n");
}

#[test]
fn echoed_input_is_escaped() {
    let run = run("", "title\u{1b}[2J\n12345\u{1b}[0m\u{9b}\u{202e}\n");
    run.assert_fails(1, r"12345\u{1b}[0m\u{9b}\u{202e}");
    assert!(
        run.stderr
            .chars()
            .all(|c| c == '\n' || c == ' ' || c.is_ascii_graphic())
    );
}

#[test]
fn the_limit_is_4096_bytes_of_board_text() {
    assert_eq!(printed("", &format!("{:4096}\r\n", "123405")), "1\n");
    assert_eq!(
        printed("", &format!("123405 #{}\n123450", "long".repeat(50_000))),
        "1\n0\n"
    );
    let run = run("", format!("123450\n{:4097}\n123450", "123405"));
    run.assert_fails(1, "line 2: a board's text is longer than 4 KiB");
    assert_eq!(run.stdout, "0\n");
}

#[test]
fn reads_several_files_each_by_itself() {
    let folder = env!("CARGO_TARGET_TMPDIR");
    for (name, text) in [
        ("a.txt", "3x2\n123054"),
        ("table", "412503"),
        ("b.csv", "id,board\n1,123054\n2,112345\n"),
    ] {
        std::fs::write(format!("{folder}/{name}"), text).unwrap();
    }
    let run = |arguments| Run::of(command(arguments).current_dir(folder).spawn().unwrap());
    for arguments in ["--file a.txt b.csv", "-f a.txt -f b.csv"] {
        assert_eq!(run(arguments).stdout, "1\n-1\ninvalid\n");
        run(arguments).assert_fails(1, "\"b.csv\", line 3: tile 1 appears twice");
    }
    assert_eq!(run("--json -f a.txt b.csv").json()[2]["file"], "b.csv");
    assert_eq!(run("--file table").stdout, "5\n");
    run("a.txt").assert_fails(1, "--file");
}

#[test]
fn a_size_line_holds_until_the_next() {
    for (arguments, input, answers) in [
        ("", "3x2\n123054\n123054\n2x3\n123054", "1 1 -1"),
        ("", "3 2\n\n112345\n123054", "invalid 1"),
        ("", "2x2\n1 2 3 0\n2x2\n1 2 0 3", "0 1"),
        (
            "",
            "2 3\n4 1 2\n5 0 3\n1 2 3\n4 0 5\n2 2\n1 2\n0 3",
            "5 1 1",
        ),
        ("", "3 2\n1 4\n5 0\n3 2\n3 2\n1 2\n3 0\n5 4", "15 1"),
        (
            "",
            "2 3\n4 1 2\n5 0 3\n\n1 2 3\n4 5 0\n7 8 6\n\n1230",
            "5 1 0",
        ),
        ("", "3 2\n4 1 2\n5 0 3\n\n123054", "invalid -1"),
        ("", "board =\n2 3\n123450\nboard = 3 2\n123054", "0 1"),
        ("", "3x2\n3 2\n1 5\n? 4\n1 2\n3 0\n5 4", "invalid 1"),
        ("--size 3x2", "123054\n\n3 2\n1 4\n5 0\n3 2", "1 15"),
        (
            "--size 2x3",
            "4 1 2\n5 0 3\n1 2\n4 0 5\n1 2 3\n4 0 5",
            "5 invalid 1",
        ),
        (
            "--size 2x2",
            "123\n132\n3 2\n1 0\n1230",
            "invalid invalid -1 0",
        ),
        (
            "--goal 12/30/54",
            "123054\n1 2\n3 4\n5 0\n1 2\n3 0\n5 4",
            "0 1 0",
        ),
    ] {
        assert_answers(arguments, input, answers);
    }
}

#[test]
fn borders_labels_and_counts_are_no_boards() {
    for (input, answers) in [
        ("=====\n4 1 2\n5 0 3\n=====\n1 2 3\n4 0 5\n=====", "5 1"),
        ("```text\n4 1 2\n5 0 3\n```\n```\n123405\n```", "5 1"),
        ("| 4 | 1 | 2 |\n|---|:-:|---|\n| 5 |   | 3 |", "5"),
        (
            "┌─┬─┐\n│1│2│\n├─┼─┤\n│ │3│\n└─┴─┘\n┌─┬─┐\n│1│2│\n├─┼─┤\n│3│ │\n└─┴─┘",
            "1 0",
        ),
        (
            "-------\n|4 1 2|\n|5 0 3|\n-------\n|1 2 3|\n|4 0 5|\n-------",
            "5 1",
        ),
        ("Board 1\n4 1 2\n5 0 3\nBoard 2\n-----\n1 2 3\n4 0 5", "5 1"),
        (
            "A =\n\n 4 1 2\n 5 0 3\n\nB =\n\n 1 2 3\n 4 0 5\nLast:\n123450",
            "5 1 0",
        ),
        ("123450\nA =\nB =\n1 2 3\n4 0 5\nC =", "0 invalid 1 invalid"),
        ("123450\nNaN\n1 2 3\n4 0 5", "0 invalid 1"),
        ("4 1 2\r\r\n5 0 3\r\r\n\r\r\n123\r405\r\r123\r450", "5 1 0"),
        ("2\n4 1 2\n5 0 3\n\n1 2 3\n4 0 5", "5 1"),
        ("2\n1 2\n3 0\n5 4\n\n1 2\n3 4\n5 0", "1 0"),
        ("1\n\n3\n1 2 3\n4 5 6\n7 0 8", "1"),
        ("3\n412503\n123405\n123450", "5 1 0"),
        ("4\n1 2 3 0\n1 2 0 3\n1 0 3 2\n0 2 1 3", "0 1 1 2"),
        ("4\n1 2 3 0\n1 2 2 3\n1 0 3 2\n0 2 1 3", "0 invalid 1 2"),
        ("4\n1 2 3 0\n5 6 7 4\n9 10 11 8\n13 14 15 12", "3"),
        ("x2\n31\n---\n1x\n32", "-1 1"),
        ("1 2 3\n4 0 5\n#####\n1 2 3\n4 5 0\n###\n123405", "1 0 1"),
        ("1 2 3\n4 5 6\n#####\n7 0 8", "1"),
        ("6 7 7\n-----\n1 2 3\n4 0 5", "invalid"),
    ] {
        assert_answers("", input, answers);
    }
    for arguments in ["", "--size 2x3"] {
        assert_answers(arguments, "4 2 1\n---\n1 2 3\n4 0 5", "invalid 1");
        assert_answers(arguments, "4 5 1\n---\n1 2 3\n\n123405", "invalid 1");
    }
    let wrong_count = run("", "12\n412503\n123405");
    wrong_count.assert_fails(1, "the count says 12 boards, but there are 2");
    assert!(wrong_count.stdout == "5\n1\n" && wrong_count.stderr.starts_with("note: line 1"));
    for input in ["", "#1 412503\n"] {
        run("", input).assert_fails(0, "note: the input has no board");
    }
}

#[test]
fn a_bad_line_takes_no_good_board_with_it() {
    for (input, answers) in [
        ("1230\n[[4 1 2]\n [5 0 3]]", "0 5"),
        ("1123\n1223\n1230", "invalid invalid 0"),
        ("[4 1 2]\n [5 0 3]]\n[[1 2 3]\n [4 0 5]]", "invalid 1"),
        ("[[4 1 2]\n [5 0 3]\n1 2 3\n4 0 5", "invalid 1"),
        (
            "4 1 2\n5 0 3\n112345\n1 2\n1 2 3\n4 0 5",
            "5 invalid invalid 1",
        ),
        ("((?, 3), (1, 2))\n1 ?\n0 3", "invalid invalid"),
        ("1 2 3\n4 5 0\n7 8", "invalid"),
        ("1 2 3 4\n5 6 7 0 8", "invalid"),
        ("1 2 3 4\n5 6 7 0\n9 1011 8\n13 14 15 12", "invalid"),
    ] {
        assert_answers("", input, answers);
    }
}

#[test]
fn an_ambiguous_input_names_the_option_that_settles_it() {
    for (input, answers, option, settled) in [
        ("1,412503\n2,123405", "invalid invalid", "--column 2", "5 1"),
        ("4 1 2/5 0 3\t5\n", "invalid", "--column 1", "5"),
        ("1 2 3 4 5 6 0 7\t8", "invalid", "--column 1", "1"),
        ("142305 012345", "invalid", "--pairs", "2"),
        ("7;4;1;2;5;0;3\n", "invalid", "--column 2-7", "5"),
        (
            "142305,012345",
            "invalid",
            "--column 1 --goal-column 2",
            "2",
        ),
        ("0,1,2\n4,1,2\n5,0,3", "invalid 5", "--header", "5"),
    ] {
        assert_answers("", input, answers);
        assert!(run("", input).stderr.contains(option), "{input:?}");
        assert_answers(option, input, settled);
    }
}

#[test]
fn with_lines_each_line_has_one_answer() {
    let input = "no idea\n412503\n\n# later\n1 2 3\n1230\n{\"board\":\"123405\"}";
    assert_answers("--lines", input, "invalid 5 invalid invalid invalid 0 1");
    assert_answers(
        "--lines --column 2",
        "1,\"412503\n2,123405\n\n3",
        "5 1 invalid invalid",
    );
    assert_eq!(
        run("solve --lines", "103425\n1\n123450").stdout,
        "D R\ninvalid\nalready solved\n"
    );
}

#[test]
fn with_pairs_each_board_is_followed_by_its_goal() {
    for (input, answers) in [
        ("1 4 2\n3 0 5\n\n0 1 2\n3 4 5", "2"),
        ("1\nStart:\n142305\nGoal:\n012345", "2"),
        (
            "1 4 2\n3 0 5\n0 1 2\n3 4 5\n\n1 4 2\n3 0 5\n0 1 2\n3 4 5",
            "2 2",
        ),
        (
            "142305 012345\n112345,012345\n123054 12/30/54",
            "2 invalid 0",
        ),
        (
            "112345\n123450\n412503\n123455\n412503\n1230\n412503\n123450",
            "invalid invalid invalid 5",
        ),
        ("412503\n123450\n123405", "5 invalid"),
    ] {
        assert_answers("--pairs", input, answers);
    }
}
