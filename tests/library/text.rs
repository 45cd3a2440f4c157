//! Board and move text: what is read, what is refused, and what survives a round trip.

use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus as Random;
use sliding_puzzle_lut::{Board, BoardOf, BoardText, Move, MoveText, Notation};

#[test]
fn reads_ordinary_spellings() {
    let expected = Board::new([[3, 5, 1], [2, 0, 4]]).unwrap();
    for text in [
        "[[3,5,1],[2,0,4]]",
        "((3, 5, 1), (2, 0, 4))",
        "[(3, 5, 1), (2, 0, 4)]",
        "<3 5 1> <2 0 4>",
        "[[3 5 1]\n [2 0 4]]",
        "[3 5 1; 2 0 4]",
        "[[3; 5; 1]; [2; 0; 4]]",
        "[\n  [3, 5, 1],\n  [2, 0, 4],\n]\n",
        "[\n [\n  3,\n  5,\n  1\n ],\n [\n  2,\n  0,\n  4\n ]\n]",
        "[\n 3,\n 5,\n 1,\n 2,\n 0,\n 4\n]",
        "[[3, 5,\n 1], [2, 0, 4]]",
        "board = [[3,5,1],[2,0,4]]",
        "Input: board =\n[[3,5,1],[2,0,4]]",
        "int board[2][3] = {{3, 5, 1}, {2, 0, 4}};",
        "351204",
        "351204.0",
        "dtype = 351204",
        "3512x4",
        "351 2.4",
        "351|2_4",
        "351:204",
        "351;204",
        "351\r2-4",
        "3 5 1 2 X 4",
        "3,5,1,2,-,4,",
        "3;5;1;2;.;4",
        "3, 5 1,2\t0 4",
        "3,5,1 2,0,4",
        "3 5 1, 2 0 4",
        "3,5,1 / 2 0 4",
        "3;5;1\n2;0;4",
        "3,5,1,,\n2,0,4,,",
        "| 3 | 5 | 1 |\n| 2 | 0 | 4 |",
        "03 05 01/02 00 04",
        "'351204'",
        "“351/204”",
        r#"["351", "204"]"#,
        r#"[["3","5","1"],["2","_","4"]]"#,
        r#""3","5","1","2","0","4""#,
        "[3, 5, 1, 2, 'x', 4]",
        "array([[3, 5, 1],\n       [2, 0, 4]])",
        "b = np.array([3, 5, 1, 2, 0, 4], dtype=np.uint8)",
        "[array([3, 5, 1]), array([2, 0, 4])]",
        "let b: Vec<Vec<u8>> = vec![vec![3, 5, 1], vec![2, 0, 4]];",
        "listOf(listOf(3, 5, 1), listOf(2, 0, 4))",
        "array([[3, 5, 1], [2, 0, 4]], dtype=int8)",
        "Board([[3, 5, 1], [2, 0, 4]])",
        "Case 1234, boards[10] = 351204",
        "[[3. 5. 1.]\n [2. 0. 4.]]",
        "3.0,5.0,1.0,2.0,0.0,4.0",
        "3.000e+00 5.000e+00 1.000e+00\n2E+00 0e0 4e-00",
        "3 5 1 2 * 4",
        "351/2b4",
        "351/2e4",
        "3 5 1/2 空 4",
        "3 5 1/2 __ 4",
        "[[3, 5, 1], [2, None, 4]]",
        "[[3,5,1],[2,null,4]]",
        "3|5|1|2|0|4",
        "| 3 | 5 | 1 |\n| 2 |   | 4 |",
        "│3│5│1│\n│2││4│",
        "3 | 5 | 1\n2 |   | 4",
        "start: 351204",
        "My best board: 351/204",
        "S: 3 5 1 2 0 4",
        "|| 3 | 5 | 1 | |\n|| 2 | 0 | 4 | |",
        "3 5 1\t2 0 4",
        r#""['351', '204']""#,
        "2 3\n3 5 1\n2 0 4",
        "2x3\r\n351\r\n204",
        "2 × 3\n351204",
        "\u{feff} \r\n\t3\u{a0}5\t1 \r\n 2  0  4\r\n\r\n",
    ] {
        assert_eq!(text.parse(), Ok(expected), "{text:?}");
    }
}

#[test]
fn a_first_line_is_a_size_only_if_it_is_no_row() {
    let size = |text| BoardText::parse(text).unwrap().size();
    assert_eq!(size("3 2\n1 0"), Some((2, 2)));
    assert_eq!(size("3 2\n1 4\n5 0"), Some((3, 2)));
    assert_eq!(size("3 2\n1 2\n3 4\n5 0"), Some((3, 2)));
    assert_eq!(size("3 2\n1 4\n5 6\n7 0"), Some((4, 2)));
    assert_eq!(size("3x2\n123450"), Some((3, 2)));
    assert_eq!(size("3\n1 2 3\n4 5 6\n7 8 0"), Some((3, 3)));
    assert_eq!(
        "2x3\n145".parse::<Board>().unwrap().rows(),
        [[2, 0, 3], [1, 4, 5]]
    );
}

#[cfg(feature = "2x2")]
#[test]
fn four_long_words_are_cells_if_each_is_one_tile() {
    for text in [
        "01 02 03 00",
        "1. 2. 3. 0.",
        "1.0,2.0,3.0,None",
        "01 02 03 __",
        "12 3.",
    ] {
        assert_eq!(
            text.parse(),
            Ok(sliding_puzzle_lut::Board2x2::SOLVED),
            "{text:?}"
        );
    }
}

#[test]
fn an_empty_cell_may_be_anywhere_in_a_box() {
    for board in Board::all() {
        let text = format!(
            "| {} |",
            board.to_string().replace(' ', " | ").replace('/', " |\n| ")
        );
        assert_eq!(text.replace('0', " ").parse(), Ok(board), "{text}");
    }
}

/// With two columns, a first row can look like a size line.
#[cfg(all(feature = "3x2", feature = "4x2"))]
#[test]
fn every_narrow_grid_parses_back() {
    for board in BoardOf::<3, 2>::all() {
        assert_eq!(format!("{board:#}").parse(), Ok(board));
    }
    for board in BoardOf::<4, 2>::all() {
        assert_eq!(format!("{board:#}").parse(), Ok(board));
    }
}

#[test]
fn refuses_with_the_cause_and_its_position() {
    for (text, line, character, cause) in [
        ("", 1, 1, "there are no tiles"),
        ("board =", 1, 8, "there are no tiles"),
        ("351234", 1, 5, "tile 3 appears twice"),
        ("3 5 1\r\n2 _ 0", 2, 5, "the blank (tile 0) appears twice"),
        ("3 5 1 2 6 4", 1, 9, "tile 6 is out of range"),
        ("3 5 1/2 256 4", 1, 9, "tile 256 is out of range"),
        ("3 5 1/2 0 -4", 1, 11, "tile -4 is out of range"),
        ("3 5 1/2 4294967296 4", 1, 9, "too large"),
        ("3 5 1/2 18446744073709551616 4", 1, 9, "too large"),
        ("35124", 1, 1, "5 cells, and no blank"),
        ("35120", 1, 1, "expected 6 cells, found 5"),
        ("3512045351204535", 1, 1, "expected 6 cells, found 16"),
        ("3 5 1\n2 0", 2, 1, "the rows differ in length"),
        ("351/2", 1, 5, "the rows differ in length"),
        ("3 5/1 2 0 4", 1, 5, "the rows differ in length"),
        (
            "3 5/1 2/0 4",
            1,
            1,
            "expected 2x3 (rows x columns), found 3x2",
        ),
        ("3,5 1,2 0,4", 1, 1, "found 3x2"),
        ("3/5/1/2/0/4", 1, 1, "found 6x1"),
        ("[[3,5,1,2,0,4]]", 1, 3, "found 1x6"),
        ("3 2\n3 5 1\n2 0 4", 1, 1, "the size line says 3x2"),
        ("2 3\n3 5 1\n2 0", 3, 1, "the rows differ in length"),
        ("\u{feff}3 5 é", 1, 5, "unexpected character 'é'"),
        ("3 5 1/2 \u{1b} 4", 1, 9, r"unexpected character '\u{1b}'"),
        ("3 5 1/2 0 4.5", 1, 12, "unexpected character '.'"),
        ("3 5 1/2 -0 4", 1, 9, "unexpected character '-'"),
        ("1 = 351204", 1, 3, "unexpected character '='"),
        ("[[[3,5,1],[2,0,4]]]", 1, 3, "unexpected character '['"),
        ("[[3,5,1],[2,0,4]", 1, 1, "unmatched '['"),
        ("[[3,5,1],[2,0,4)]", 1, 16, "unmatched ')'"),
        ("351204]", 1, 7, "unmatched ']'"),
        ("\"351204", 1, 1, "unmatched '\"'"),
        ("\"351204'", 1, 1, "unmatched '\"'"),
        ("“351204\"", 1, 1, "unmatched '“'"),
        ("array([3,5,1,2,0,4]", 1, 6, "unmatched '('"),
        (
            "m = array([3,5,1,2,0,4], order='F')",
            1,
            26,
            "unexpected character 'o'",
        ),
        (
            "listOf(listOf(3,5), listOf(1,2), listOf(0,4))",
            1,
            15,
            "found 3x2",
        ),
        ("3 5\t1 2\t0 4", 1, 1, "found 3x2"),
        ("start 412503 goal=351204", 1, 18, "both sides of the `=`"),
        (
            "start 4 1 2 5 x 4 goal = 351204",
            1,
            24,
            "both sides of the `=`",
        ),
        ("3 5 1/2 q 0", 1, 9, "unexpected character 'q'"),
        ("3 5 1/2 q 3", 1, 9, "unexpected character 'q'"),
        ("3 5 1/2 * None", 1, 9, "unexpected character '*'"),
        ("3 5 1/2 NaN 4", 1, 9, "unexpected character 'N'"),
        ("3 5 1/2 0 4e-01", 1, 12, "unexpected character 'e'"),
        ("3 5 1/2 0 4.01", 1, 12, "unexpected character '.'"),
        ("| 3 | 5 | 1 |\n| 2 |   | 2 |", 2, 9, "empty"),
        ("3|5|1\n2||0", 2, 3, "empty"),
        ("[[3,5,1],2,0,4]", 1, 10, "equally many brackets"),
        ("3,5,1,,2,0,4", 1, 7, "empty"),
        ("[[3,5,1],[],[2,0,4]]", 1, 11, "empty"),
    ] {
        let error = text.parse::<Board>().unwrap_err();
        assert!(error.to_string().contains(cause), "{text:?}: {error}");
        assert_eq!(
            (error.line(), error.character()),
            (line, character),
            "{text:?}: {error}"
        );
    }
}

#[test]
fn moves_print_and_parse() {
    assert_eq!(
        Move::ALL.map(|direction| direction.to_string()),
        ["U", "D", "L", "R"]
    );
    for names in [
        ["U", "D", "L", "R"],
        ["u", "d", "l", " r\n"],
        ["up", "Down", "LEFT", "right"],
    ] {
        assert_eq!(names.map(str::parse), Move::ALL.map(Ok));
    }
    for text in ["", "UD", "N", "le"] {
        assert!(text.parse::<Move>().is_err(), "{text:?}");
    }
}

#[test]
fn a_move_is_read_from_its_letter_alone() {
    let moves =
        (char::MIN..=char::MAX).filter_map(|letter| Some((letter, Move::try_from(letter).ok()?)));
    let expected = [Move::Down, Move::Left, Move::Right, Move::Up].repeat(2);
    assert!(moves.eq("DLRUdlru".chars().zip(expected)));
}

#[test]
fn a_board_is_padded_as_its_text_would_be() {
    let (board, text) = (Board::SOLVED, "1 2 3/4 5 0");
    for width in 0..16 {
        assert_eq!(
            format!("{board:width$}|{board:>width$}|{board:é^width$}|{board:.2}"),
            format!("{text:width$}|{text:>width$}|{text:é^width$}|{text}")
        );
    }
    assert_eq!(format!("{board:.>#7}"), "..1 2 3\n..4 5 0");
}

/// Brackets around the board, then around a row; what splits rows; what splits cells; the blank.
type Spelling = ([&'static str; 4], &'static str, &'static str, &'static str);

fn spelling(random: &mut Random) -> Spelling {
    let brackets = [
        ["", "", "", ""],
        ["b = [", "]", "[", "]"],
        ["\"{", "}\"", "(", ")"],
    ];
    (
        *brackets.choose(random).unwrap(),
        ["/", " | ", ";", ":", "\n", "\r\n"].choose(random).unwrap(),
        ["", " ", "\t", ",", " , "].choose(random).unwrap(),
        ["0", "_", "x", "-", ".", "*", "b", "e"]
            .choose(random)
            .unwrap(),
    )
}

/// Up to so many characters of an alphabet.
pub fn random_text(alphabet: &str, longest: usize, random: &mut Random) -> String {
    let length = random.random_range(0..=longest);
    String::from_iter((0..length).map(|_| alphabet.chars().choose(random).unwrap()))
}

fn assert_round_trips<const R: usize, const C: usize>(index: usize, spelling: Spelling) {
    let board = BoardOf::<R, C>::all()
        .nth(index % BoardOf::<R, C>::all().len())
        .unwrap();
    let ([open, close, open_row, close_row], row_break, cell_break, blank) = spelling;
    let rows = board.rows().map(|row| {
        let cells = row.map(|tile| tile.to_string().replace('0', blank));
        format!("{open_row}{}{close_row}", cells.join(cell_break))
    });
    let spelled = format!("{open}{}{close}", rows.join(row_break));
    for text in [
        format!("{board}"),
        format!("{board:#}"),
        format!("{R} {C}\n{board:#}"),
        spelled,
    ] {
        assert_eq!(text.parse(), Ok(board), "{text:?}");
    }
}

#[test]
fn every_size_round_trips() {
    let random = &mut Random::seed_from_u64(720);
    for _ in 0..5000 {
        let (index, spelling) = (random.random::<u32>() as usize, spelling(random));
        assert_round_trips::<2, 3>(index, spelling);
        #[cfg(feature = "2x2")]
        assert_round_trips::<2, 2>(index, spelling);
        #[cfg(feature = "3x2")]
        assert_round_trips::<3, 2>(index, spelling);
        #[cfg(feature = "2x4")]
        assert_round_trips::<2, 4>(index, spelling);
        #[cfg(feature = "4x2")]
        assert_round_trips::<4, 2>(index, spelling);
        #[cfg(feature = "3x3")]
        assert_round_trips::<3, 3>(index, spelling);
    }
}

#[test]
fn any_text_gives_a_board_or_a_position_within_it() {
    let random = &mut Random::seed_from_u64(720);
    for round in 0..10_000 {
        let mut text = random_text("0123456x_.e+*! ,;/|\r\n[]()=\"é\u{feff}-", 24, random);
        if round % 2 == 0 {
            // Characters of each length in UTF-8.
            let any = |_| {
                let last = *['\x7f', '\u{7ff}', '\u{ffff}', char::MAX]
                    .choose(random)
                    .unwrap();
                random.random_range('\0'..=last)
            };
            text = text.chars().map(any).collect();
        }
        match text.parse::<Board>() {
            Ok(board) => assert_eq!(board.to_string().parse(), Ok(board), "{text:?}"),
            Err(error) => {
                let text = text.replace("\r\n", "\n");
                let line = text.split(['\r', '\n']).nth(error.line() - 1).unwrap();
                assert!(error.character() <= line.chars().count() + 1, "{text:?}");
            }
        }
    }
}

/// Every way to put one of these marks before, between and after the tiles.
#[test]
#[ignore = "a sweep"]
fn punctuation_never_reorders_the_tiles() {
    let marks = ["", " ", ",", "/", "\n", "[", "]"];
    let mut read = 0;
    for choice in 0..marks.len().pow(7) {
        let gaps = (0..7).map(|gap| marks[choice / marks.len().pow(gap) % marks.len()]);
        let cells = gaps.zip(["3", "5", "1", "2", "0", "4", ""]);
        let text: String = cells.flat_map(|(gap, cell)| [gap, cell]).collect();
        if let Ok(board) = text.parse::<Board>() {
            assert_eq!(board.rows(), [[3, 5, 1], [2, 0, 4]], "{text:?}");
            read += 1;
        }
    }
    // More would mean that text is now read that was refused, which needs a look at what it is.
    assert_eq!(read, 1769);
}

#[test]
fn the_caller_may_spell_the_blank() {
    for (blank, texts) in [
        ("#", &["3512#4", "351/2#4", "3 5 1 2 # 4", "351204"][..]),
        (
            "-1",
            &["[3, 5, 1, 2, -1, 4]", "3512-14", "3. 5. 1./2. -1. 4."],
        ),
        ("6", &["351264", "03 05 01 02 06 04"]),
        ("16", &["3 5 1 2 16 4"]),
        ("empty", &["3 5 1 2 empty 4", "351/2empty4"]),
        ("[]", &["[[3, 5, 1], [2, [], 4]]"]),
        (
            "",
            &[
                "3,5,1,2,,4",
                "[[3,5,1],[2,\"\",4]]",
                "(3,5,1,2,' ',4)",
                "3\t5\t1\n2\t\t4",
            ],
        ),
    ] {
        for text in texts {
            let text = sliding_puzzle_lut::BoardText::parse_with_blank(text, Some(blank));
            assert_eq!(
                text.unwrap().to_board(),
                Ok(Board::new([[3, 5, 1], [2, 0, 4]]).unwrap())
            );
        }
    }
}

#[test]
fn a_colon_after_a_row_is_no_label() {
    for text in ["x12:345", "b12:345", "b 1 2:3 4 5", "None 1 2:3 4 5"] {
        assert_eq!(
            text.parse::<Board>().unwrap().rows(),
            [[0, 1, 2], [3, 4, 5]]
        );
    }
}

#[test]
fn tokens_point_into_their_text() {
    use sliding_puzzle_lut::lexing::{Numbering, ParsedGrid, Token};
    let text = "é = array([[10, x],\n │ oops/3]])";
    let grid = ParsedGrid::read(text, Numbering::default());
    let describe = |it: &Token| format!("{:?} {} {:?}", it.delimiter, it.spelling(text), it.value);
    assert_eq!(
        Vec::from_iter(grid.cells().iter().map(describe)).join(", "),
        "Bracket 10 Number(10), Comma x Number(0), Bracket oops Word, RowMark 3 Number(3)"
    );
    let found = grid.punctuation;
    assert_eq!((found.label_end, found.left_open), (4, -1));
    assert_eq!((found.deepest, found.has_bar), (3, true));
}

/// The cells of each row of the table in `docs/text.md` that follows this heading.
fn documented_table(heading: &str) -> Vec<Vec<String>> {
    let page = include_str!("../../docs/text.md").replace("\\|", "¦");
    let lines = page.lines().skip_while(|line| !line.starts_with(heading));
    let cells = |line: &str| {
        line.split('|')
            .skip(1)
            .map(|cell| cell.trim().replace('¦', "|"))
            .collect()
    };
    let rows: Vec<_> = lines
        .skip(2)
        .take_while(|line| line.starts_with('|'))
        .map(cells)
        .collect();
    assert!(!rows.is_empty(), "{heading}");
    rows
}

fn quoted(cell: &str) -> Vec<String> {
    let texts = cell
        .split('`')
        .skip(1)
        .step_by(2)
        .map(|text| text.replace('⏎', "\n"));
    let texts: Vec<String> = texts.collect();
    assert!(!texts.is_empty(), "{cell}");
    texts
}

#[test]
fn the_tables_of_the_guide_hold() {
    for row in documented_table("| part of a board") {
        for text in quoted(&row[2]) {
            assert_eq!(
                text.parse(),
                Ok(Board::new([[4, 1, 2], [5, 0, 3]]).unwrap()),
                "{text}"
            );
        }
    }
    for row in documented_table("| text | the message") {
        for text in quoted(&row[0]) {
            let message = text.parse::<Board>().unwrap_err().to_string();
            assert!(message.contains(&row[1]), "{text}: {message}");
        }
    }
    let board: Board = "1 2 3/0 4 5".parse().unwrap();
    let solves = |text: &str, notation| {
        board.play(MoveText::parse(text, notation).unwrap()) == Ok(Board::SOLVED)
    };
    let notations = [Notation::Blank, Notation::Tile, Notation::Number];
    for (row, notation) in documented_table("| notation").iter().zip(notations) {
        assert!(solves(&quoted(&row[2])[0], notation));
    }
    for row in documented_table("| part of a sequence") {
        for text in quoted(&row[2]) {
            let is_numbers = text.contains('4');
            assert!(
                solves(&text, notations[2 * usize::from(is_numbers)]),
                "{text}"
            );
        }
    }
}

#[test]
fn a_very_long_word_is_read_whole() {
    let error = "é".repeat(70_000).parse::<Board>().unwrap_err();
    assert!(error.to_string().ends_with("unexpected character 'é'"));
    let digits = "412503".repeat(20_000);
    assert_eq!(BoardText::parse(&digits).unwrap().cell_count(), 120_000);
}
