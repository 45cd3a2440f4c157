//! The stored forms, which every release must keep reading.

use serde_test::{Configure, Token, assert_tokens};
use sliding_puzzle_lut::{Board, BoardOf, Move};

fn bytes(value: &impl serde::Serialize) -> Vec<u8> {
    postcard::to_slice(value, &mut [0; 16]).unwrap().to_vec()
}

#[test]
fn the_readable_forms_are_rows_and_letters() {
    let json = r#"[[[1,2,3],[4,5,0]],["U","D","L","R"]]"#;
    let value = (Board::SOLVED, Move::ALL);
    assert_eq!(serde_json::to_string(&value).unwrap(), json);
    assert_eq!(serde_json::from_str(json).ok(), Some(value));
    // A reader, unlike a `&str`, lends no text.
    assert_eq!(serde_json::from_reader(json.as_bytes()).ok(), Some(value));
}

#[test]
fn the_binary_forms_are_indices() {
    assert_tokens(&Board::SOLVED.compact(), &[Token::U32(153)]);
    for (index, direction) in (0..).zip([Move::Up, Move::Down, Move::Left, Move::Right]) {
        assert_tokens(&direction.compact(), &[Token::U8(index)]);
    }
    assert_eq!(bytes(&(Board::SOLVED, Move::Left)), [0x99, 0x01, 2]);
}

fn check_round_trips<const R: usize, const C: usize>() {
    for (index, board) in (0_u32..).zip(BoardOf::<R, C>::all()) {
        let json = serde_json::to_string(&board).unwrap();
        assert_eq!(json, format!("{:?}", board.rows()).replace(' ', ""));
        assert_eq!(serde_json::from_str(&json).ok(), Some(board));
        assert_eq!(bytes(&board), bytes(&index));
        assert_eq!(postcard::from_bytes(&bytes(&index)), Ok(board));
    }
}

#[test]
fn every_2x3_board_comes_back_from_both_forms() {
    check_round_trips::<2, 3>();
}

#[test]
#[ignore = "a sweep"]
fn so_does_every_board_of_the_other_sizes() {
    #[cfg(feature = "2x2")]
    check_round_trips::<2, 2>();
    #[cfg(feature = "3x2")]
    check_round_trips::<3, 2>();
    #[cfg(feature = "2x4")]
    check_round_trips::<2, 4>();
    #[cfg(feature = "4x2")]
    check_round_trips::<4, 2>();
    #[cfg(feature = "3x3")]
    check_round_trips::<3, 3>();
}

#[cfg(feature = "any-goal")]
#[test]
fn a_goal_is_stored_as_its_board() {
    let goal = sliding_puzzle_lut::Goal::new(Board::from_index(0).unwrap());
    assert_tokens(&goal.compact(), &[Token::U32(0)]);
    assert_eq!(serde_json::to_string(&goal).unwrap(), "[[0,1,2],[3,4,5]]");
}

#[cfg(feature = "4x4")]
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

#[cfg(feature = "any-size")]
#[test]
fn a_board_of_any_size_is_its_rows_in_every_format() {
    use sliding_puzzle_lut::{AnyBoard, Size};
    let board = AnyBoard::from(Board::SOLVED);
    assert_eq!(bytes(&board), [2, 3, 1, 2, 3, 3, 4, 5, 0]);
    assert_eq!(serde_json::to_string(&board).unwrap(), "[[1,2,3],[4,5,0]]");
    for board in Size::ALL.map(|size| AnyBoard::shuffled(size, 1 << 100)) {
        let mut buffer = [0; 100];
        let stored = postcard::to_slice(&board, &mut buffer).unwrap();
        assert_eq!(postcard::from_bytes(stored), Ok(board));
        let length = serde_json_core::to_slice(&board, &mut buffer).unwrap();
        let read = serde_json_core::from_slice(&buffer[..length]);
        assert_eq!(read, Ok((board, length)));
        buffered::check(board);
    }
    for (json, cause) in [
        ("[]", "0x0 is not supported"),
        ("[[1,2,3,4,5,6],[7,8,9,10,11,0]]", "2x6 is not supported"),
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
        ("153", "a list of rows"),
        ("-1", "a list of rows"),
    ] {
        let error = serde_json::from_str::<Board>(json).unwrap_err().to_string();
        assert!(error.contains(cause), "{json}: {error}");
    }
    let error = serde_json::from_str::<Move>(r#""N""#)
        .unwrap_err()
        .to_string();
    assert!(error.contains("U, D, L or R"), "{error}");
    serde_test::assert_de_tokens_error::<serde_test::Compact<Board>>(
        &[Token::U32(720)],
        "index 720 is out of range: 2x3 has 720 boards, counted from 0",
    );
    serde_test::assert_de_tokens_error::<serde_test::Compact<Move>>(
        &[Token::U8(4)],
        "invalid value: integer `4`, expected a move, 0 to 3",
    );
}

/// These formats cannot say what comes next, so the reader must ask for the right thing.
mod undescribed {
    use std::collections::BTreeMap;

    use serde::{Deserialize, Serialize};
    use sliding_puzzle_lut::{Board, Move};

    #[track_caller]
    fn check_json_core<T>(value: T)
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
        #[cfg(feature = "any-goal")]
        check_json_core(sliding_puzzle_lut::Goal::new(Board::SOLVED));
        #[cfg(feature = "4x4")]
        check_json_core(sliding_puzzle_lut::Board4x4::shuffled(7));
    }

    #[test]
    fn a_move_comes_back_from_xml() {
        #[derive(Debug, PartialEq, Serialize, Deserialize)]
        struct Game {
            #[serde(rename = "@first")]
            first: Move,
            last: Move,
        }
        let (first, last) = (Move::Left, Move::Up);
        let (game, xml) = (
            Game { first, last },
            r#"<Game first="L"><last>U</last></Game>"#,
        );
        assert_eq!(quick_xml::se::to_string(&game).unwrap(), xml);
        assert_eq!(quick_xml::de::from_str::<Game>(xml).unwrap(), game);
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
    fn csv_gives_back_moves_and_never_another_board() {
        #[derive(Debug, PartialEq, Serialize, Deserialize)]
        #[serde(untagged)]
        enum Untagged {
            Saved(Board),
        }
        assert_eq!(through_csv(Move::ALL), Some(Move::ALL));
        for board in Board::all() {
            assert_eq!(through_csv(board), None);
            assert_eq!(through_csv(Untagged::Saved(board)), None);
        }
    }
}

/// Each of these makes serde read into a buffer that always says that it is human-readable.
/// They fail if that buffer's type is renamed.
#[cfg(feature = "any-goal")]
mod buffered {
    use std::fmt::Debug;

    use serde::de::DeserializeOwned;
    use serde::{Deserialize, Serialize};
    use sliding_puzzle_lut::{Board, Goal, Move};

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
        Board::all().for_each(|board| check((board, Goal::new(board), Move::ALL)));
    }

    #[cfg(feature = "4x4")]
    #[test]
    fn a_large_board_comes_back() {
        (0..100).for_each(|seed| {
            check(sliding_puzzle_lut::Board4x4::shuffled(
                seed * 987_654_321_987,
            ))
        });
    }

    #[test]
    fn what_is_written_is_still_the_index() {
        let mut cbor = Vec::new();
        ciborium::into_writer(
            &Tagged::Saved {
                state: Board::SOLVED,
            },
            &mut cbor,
        )
        .unwrap();
        assert_eq!(cbor, b"\xa2\x64kind\x65Saved\x65state\x18\x99");
    }
}
