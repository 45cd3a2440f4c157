//! How the lines of a stream become boards.

use crate::{Run, command, printed, run};

#[track_caller]
fn assert_answers(arguments: &str, input: &str, answers: &str) {
    let run = run(arguments, input);
    assert_eq!(
        run.stdout.lines().collect::<Vec<_>>().join(" "),
        answers,
        "{input:?}"
    );
    assert_eq!(
        run.status,
        i32::from(answers.contains("invalid")),
        "{input:?}"
    );
    assert_eq!(
        run.stderr.matches("error: ").count(),
        answers.matches("invalid").count()
    );
}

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
        ("--size 2x2", "1123\n4567\n1230", "invalid invalid 0"),
        ("--size 2x4", "1230\n1203", "invalid"),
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
        "1 2 3 4\n5 6 7 8\n9 10 11 12\n13 14 15 0",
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
        "board: 2013",
        "my best board: 123/450",
        "board = [[a,b,c],[d,e,f]]",
        "a b c/d e _",
        "1 two 3\n4 5 0",
        "q12\n345",
        "x x x x x x",
    ] {
        assert_answers("", &format!("{board}\n\n123405"), "invalid 1");
    }
}

#[test]
fn other_encodings_are_named() {
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
        text.encode_utf16().flat_map(bytes).collect()
    };
    for text in ["\u{feff}123450\r\n", "123450\n"] {
        run("", utf16(text, u16::to_le_bytes)).assert_fails(1, "UTF-16");
        run("", utf16(text, u16::to_be_bytes)).assert_fails(1, "UTF-16");
        let utf32: Vec<u8> = text
            .chars()
            .flat_map(|c| u32::from(c).to_le_bytes())
            .collect();
        run("", utf32).assert_fails(1, "UTF-32");
    }
    let latin1 = run("", b"# caf\xe9\n1\xa02\xa03/4 5 0\n123405");
    latin1.assert_fails(
        1,
        "line 2, character 2: the text is not UTF-8 (it may be Latin-1",
    );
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
fn reads_a_file() {
    let path = concat!(env!("CARGO_TARGET_TMPDIR"), "/boards.txt");
    std::fs::write(path, "123405\n123540\n").unwrap();
    assert_eq!(
        Run::of(command("--file").arg(path).spawn().unwrap()).stdout,
        "1\n-1\n"
    );
}
