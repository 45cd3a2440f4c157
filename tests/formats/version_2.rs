//! The stored forms, which every release must keep reading.

use serde_test::{Token, assert_de_tokens_error, assert_tokens};
use sliding_puzzle_lut::{Board, BoardOf, Compact, Move};

fn bytes(value: &impl serde::Serialize) -> Vec<u8> {
    postcard::to_slice(value, &mut [0; 16]).unwrap().to_vec()
}

#[test]
fn json_has_rows_and_letters() {
    let json = r#"[[[1,2,3],[4,5,0]],["U","D","L","R"]]"#;
    let value = (Board::SOLVED, Move::ALL);
    assert_eq!(serde_json::to_string(&value).unwrap(), json);
    assert_eq!(serde_json::from_str(json).ok(), Some(value));
    // A reader, unlike a `&str`, lends no text.
    assert_eq!(serde_json::from_reader(json.as_bytes()).ok(), Some(value));
}

/// `serde_test` panics if a type asks whether the format is readable.
#[test]
fn each_type_has_one_form_whatever_the_format() {
    let row = |[a, b, c]: [u8; 3]| {
        let start = Token::Seq { len: Some(3) };
        [
            start,
            Token::U8(a),
            Token::U8(b),
            Token::U8(c),
            Token::SeqEnd,
        ]
    };
    let (start, end) = ([Token::Seq { len: Some(2) }], [Token::SeqEnd]);
    let rows = [&start[..], &row([1, 2, 3]), &row([4, 5, 0]), &end].concat();
    assert_tokens(&Board::SOLVED, &rows);
    assert_tokens(&Compact(Board::SOLVED), &[Token::U32(153)]);
    let moves = [Move::Up, Move::Down, Move::Left, Move::Right];
    for ((number, letter), direction) in (0..).zip(["U", "D", "L", "R"]).zip(moves) {
        assert_tokens(&direction, &[Token::Str(letter)]);
        assert_tokens(&Compact(direction), &[Token::U8(number)]);
    }
    {
        use sliding_puzzle_lut::{AnyBoard, Goal, Size};
        assert_tokens(&Goal::new(Board::SOLVED), &rows);
        assert_tokens(&AnyBoard::from(Board::SOLVED), &rows);
        assert_tokens(&Compact(Goal::new(Board::SOLVED)), &[Token::U32(153)]);
        assert_tokens(&Size::new(3, 4).unwrap(), &[Token::Str("3x4")]);
        assert_de_tokens_error::<Size>(
            &[Token::Str("11x6")],
            "invalid value: string \"11x6\", expected a size from 2x2 to 10x10",
        );
    }
}

fn check_round_trips<const R: usize, const C: usize>() {
    for (index, board) in (0_u32..).zip(BoardOf::<R, C>::all()) {
        let json = serde_json::to_string(&board).unwrap();
        assert_eq!(json, format!("{:?}", board.rows()).replace(' ', ""));
        assert_eq!(serde_json::from_str(&json).ok(), Some(board));
        assert_eq!(postcard::from_bytes(&bytes(&board)), Ok(board));
        assert_eq!(bytes(&Compact(board)), bytes(&index));
        assert_eq!(postcard::from_bytes(&bytes(&index)), Ok(Compact(board)));
        assert!(postcard::from_bytes::<BoardOf<R, C>>(&bytes(&index)).is_err());
    }
}

#[test]
fn every_2x3_board_comes_back_from_both_forms() {
    check_round_trips::<2, 3>();
}

#[test]
#[ignore = "a sweep"]
fn every_board_of_the_other_sizes_comes_back_from_both_forms() {
    check_round_trips::<2, 2>();
    check_round_trips::<3, 2>();
    check_round_trips::<2, 4>();
    check_round_trips::<4, 2>();
    check_round_trips::<3, 3>();
}

#[test]
fn a_save_is_an_any_board_and_no_board_of_another_size() {
    use sliding_puzzle_lut::{AnyBoard, Board3x2, Board3x3, Board4x4};
    for board in Board::all() {
        let saved = bytes(&board);
        assert_eq!(postcard::from_bytes(&saved), Ok(AnyBoard::from(board)));
        assert!(postcard::from_bytes::<Board3x2>(&saved).is_err());
        assert!(postcard::from_bytes::<Board3x3>(&saved).is_err());
        assert!(postcard::from_bytes::<Board4x4>(&saved).is_err());
    }
}

#[test]
fn a_large_board_is_its_rows_in_every_format() {
    use sliding_puzzle_lut::Board3x4;
    let json = "[[1,2,3,4],[5,6,7,8],[9,10,11,0]]";
    let stored = [3, 4, 1, 2, 3, 4, 4, 5, 6, 7, 8, 4, 9, 10, 11, 0];
    assert_eq!(serde_json::to_string(&Board3x4::SOLVED).unwrap(), json);
    assert_eq!(serde_json::from_str(json).ok(), Some(Board3x4::SOLVED));
    assert_eq!(bytes(&Board3x4::SOLVED), stored);
    assert_eq!(postcard::from_bytes(&stored), Ok(Board3x4::SOLVED));
    let error = serde_json::from_str::<Board3x4>(&json.replace("11", "10")).unwrap_err();
    assert!(error.to_string().contains("tile 10 appears twice"));
}

#[test]
fn a_board_of_any_size_is_its_rows_in_every_format() {
    use sliding_puzzle_lut::{AnyBoard, Size};
    let board = AnyBoard::from(Board::SOLVED);
    assert_eq!(bytes(&board), [2, 3, 1, 2, 3, 3, 4, 5, 0]);
    assert_eq!(serde_json::to_string(&board).unwrap(), "[[1,2,3],[4,5,0]]");
    for board in Size::ALL.map(|size| AnyBoard::shuffled(size, 1 << 100)) {
        let mut buffer = [0; 400];
        let stored = postcard::to_slice(&board, &mut buffer).unwrap();
        assert_eq!(postcard::from_bytes(stored), Ok(board));
        let length = serde_json_core::to_slice(&board, &mut buffer).unwrap();
        let read = serde_json_core::from_slice(&buffer[..length]);
        assert_eq!(read, Ok((board, length)));
        buffered::check((board, board.size()));
        undescribed::check_json_core(board.size());
        assert_eq!(
            postcard::from_bytes(&bytes(&board.size())),
            Ok(board.size())
        );
    }
    for (json, cause) in [
        ("[]", "0x0 is not supported"),
        ("[[1,2,3,4,5,6,7,8,9,10,11],[0]]", "2x11 is not supported"),
        ("[[1,2],[3,4,0]]", "expected 2 cells in row 2, found 3"),
        ("[[1,2],[2,0]]", "tile 2 appears twice"),
    ] {
        let error = serde_json::from_str::<AnyBoard>(json).unwrap_err();
        assert!(error.to_string().contains(cause), "{json}: {error}");
    }
}

#[test]
fn a_bad_value_is_an_error_with_its_cause() {
    for (json, cause) in [
        ("[[1,2,3],[4,1,0]]", "tile 1 appears twice"),
        ("[[1,2,3],[4,-5,0]]", "tile -5 is out of range"),
        ("[[1,2,3],[4,261,0]]", "tile 261 is out of range"),
        ("[[1,2,3],[4,4294967301,0]]", "too large"),
        ("[[1,2,3],[4,4.5,0]]", "floating point `4.5`"),
        ("[[1,2,3],[4,5]]", "expected 3 cells in row 2, found 2"),
        ("[[1,2,3,4,5],[0]]", "expected 3 cells in row 1, found 5"),
        ("[[1,2],[3,4],[5,0]]", "expected 2 rows, found 3"),
        ("[]", "expected 2 rows, found 0"),
        ("[1,2,3,4,5,0]", "a list of rows"),
        ("153", "integer `153`, expected a board as a list of rows"),
        ("true", "a list of rows"),
    ] {
        let error = serde_json::from_str::<Board>(json).unwrap_err().to_string();
        assert!(error.contains(cause), "{json}: {error}");
    }
    assert!(serde_json::from_str::<Board>("").unwrap_err().is_eof());
    let error = serde_json::from_str::<Move>(r#""N""#)
        .unwrap_err()
        .to_string();
    assert!(error.contains("U, D, L or R"), "{error}");
    assert_de_tokens_error::<Compact<Board>>(
        &[Token::U32(720)],
        "index 720 is out of range: 2x3 has 720 boards, counted from 0",
    );
    assert_de_tokens_error::<Compact<Move>>(
        &[Token::U8(4)],
        "4 is no move: up is 0, down 1, left 2 and right 3",
    );
}

/// These formats cannot say what comes next, so the reader must ask for the right thing.
mod undescribed {
    use std::collections::BTreeMap;

    use serde::{Deserialize, Serialize};
    use sliding_puzzle_lut::{Board, Compact, Move};

    #[track_caller]
    pub fn check_json_core<T>(value: T)
    where
        T: Serialize + serde::de::DeserializeOwned + PartialEq + std::fmt::Debug,
    {
        let mut json = [0; 100];
        let length = serde_json_core::to_slice(&value, &mut json).unwrap();
        assert_eq!(json[..length], serde_json::to_vec(&value).unwrap());
        let read = serde_json_core::from_slice(&json[..length]);
        assert_eq!(read, Ok((value, length)));
    }

    #[test]
    fn json_without_an_allocator_comes_back() {
        Board::all().for_each(check_json_core);
        check_json_core(Move::ALL);
        check_json_core(BTreeMap::from(Move::ALL.map(|key| (key, 1))));
        check_json_core(sliding_puzzle_lut::Goal::new(Board::SOLVED));
        check_json_core(sliding_puzzle_lut::Board4x4::shuffled(7));
    }

    #[test]
    fn xml_gives_back_moves_and_compact_boards_and_never_another_board() {
        #[derive(Debug, PartialEq, Serialize, Deserialize)]
        struct Game<T> {
            #[serde(rename = "@first")]
            first: Move,
            last: Move,
            board: T,
        }
        fn game<T>(board: T) -> Game<T> {
            let (first, last) = (Move::Left, Move::Up);
            Game { first, last, board }
        }
        let xml = r#"<Game first="L"><last>U</last><board>153</board></Game>"#;
        let compact = game(Compact(Board::SOLVED));
        assert_eq!(quick_xml::se::to_string(&compact).unwrap(), xml);
        assert_eq!(quick_xml::de::from_str(xml).ok(), Some(compact));
        for board in Board::all() {
            // XML writes the tiles without their rows, so reading them back is the error.
            let xml = quick_xml::se::to_string(&game(board)).unwrap();
            assert!(
                quick_xml::de::from_str::<Game<Board>>(&xml).is_err(),
                "{xml}"
            );
        }
    }

    fn through_csv<T: Serialize + serde::de::DeserializeOwned>(value: T) -> Option<T> {
        let mut writer = csv::WriterBuilder::new();
        let mut writer = writer.has_headers(false).from_writer(Vec::new());
        writer.serialize(value).unwrap();
        let text = writer.into_inner().unwrap();
        let mut reader = csv::ReaderBuilder::new();
        let mut reader = reader.has_headers(false).from_reader(&text[..]);
        reader.deserialize().next().unwrap().ok()
    }

    /// CSV loses the ends of the rows, and the first tile must not be taken for an index.
    #[test]
    fn csv_gives_back_moves_and_compact_boards_and_never_another_board() {
        #[derive(Debug, PartialEq, Serialize, Deserialize)]
        #[serde(untagged)]
        enum Untagged {
            Saved(Board),
        }
        assert_eq!(through_csv(Move::ALL), Some(Move::ALL));
        for board in Board::all() {
            let compact = (Compact(board), Compact(Move::Left));
            assert_eq!(through_csv(compact), Some(compact));
            assert_eq!(through_csv(board), None);
            assert_eq!(through_csv(Untagged::Saved(board)), None);
        }
    }
}

/// Each of these makes serde read into a buffer, which hides the format.
mod buffered {
    use std::fmt::Debug;

    use serde::de::DeserializeOwned;
    use serde::{Deserialize, Serialize};
    use sliding_puzzle_lut::{Board, Compact, Goal, Move};

    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    struct Game<T> {
        state: T,
    }

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    #[serde(tag = "kind")]
    enum Tagged<T> {
        Saved { state: T },
    }

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    #[serde(untagged)]
    enum Untagged<T> {
        Name(String),
        Saved(Game<T>),
    }

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Flattened<T> {
        level: u8,
        #[serde(flatten)]
        game: Game<T>,
    }

    fn check_formats<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) {
        let mut cbor = Vec::new();
        ciborium::into_writer(value, &mut cbor).unwrap();
        assert_eq!(&ciborium::from_reader::<T, _>(&cbor[..]).unwrap(), value);
        let message_pack = rmp_serde::to_vec_named(value).unwrap();
        assert_eq!(&rmp_serde::from_slice::<T>(&message_pack).unwrap(), value);
        let json = serde_json::to_string(value).unwrap();
        assert_eq!(&serde_json::from_str::<T>(&json).unwrap(), value);
    }

    pub fn check<T: Copy + Serialize + DeserializeOwned + PartialEq + Debug>(state: T) {
        let game = Game { state };
        check_formats(&game);
        check_formats(&Tagged::Saved { state });
        check_formats(&Untagged::Saved(game.clone()));
        check_formats(&Flattened { level: 1, game });
    }

    #[test]
    fn a_saved_game_comes_back() {
        for board in Board::all() {
            let goal = Goal::new(board);
            check((board, goal, Move::ALL));
            check((Some(Compact(board)), Compact(goal), Move::ALL.map(Compact)));
        }
    }

    #[test]
    fn a_large_board_comes_back() {
        (0..100).for_each(|seed| {
            check(sliding_puzzle_lut::Board4x4::shuffled(
                seed * 987_654_321_987,
            ))
        });
    }

    #[test]
    fn the_variants_of_an_untagged_enum_are_told_apart() {
        #[derive(Debug, PartialEq, Serialize, Deserialize)]
        #[serde(untagged)]
        enum Start {
            Level(u32),
            Custom(Board),
            Large(sliding_puzzle_lut::Board3x3),
            Hint(Move),
        }
        (0..4)
            .map(Start::Level)
            .for_each(|start| check_formats(&start));
        Board::all().for_each(|board| check_formats(&Start::Custom(board)));
        check_formats(&Start::Large("012345678".parse().unwrap()));
        check_formats(&Move::ALL.map(Start::Hint));
    }
}

#[test]
fn saved_moves_are_played_and_graded_as_they_are() {
    let moves: Vec<Compact<Move>> = serde_json::from_str("[1, 3]").unwrap();
    let board: Board = "103/425".parse().unwrap();
    assert_eq!(board.play(&moves), Ok(Board::SOLVED));
    assert_eq!(board.grade(moves).to_string(), "optimal in 2 moves");
}
