//! The migration from format version 1. `version_1.txt` has bytes that `0c4f108` wrote.

use std::fmt::Debug;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use sliding_puzzle_lut::{Board, Board3x3, Compact, Goal, Move};

/// Version 1 had the same fields without `Compact`.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Game<B = Compact<Board>, M = Compact<Move>> {
    board: B,
    large: Option<Compact<Board3x3>>,
    goal: Compact<Goal>,
    moves: Vec<M>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind")]
enum Tagged<T> {
    Saved(T),
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Flattened<T> {
    level: u8,
    #[serde(flatten)]
    game: T,
}

fn game() -> Game {
    Game {
        board: Compact("412503".parse().unwrap()),
        large: Some(Compact("867254301".parse().unwrap())),
        goal: Compact("142305".parse().unwrap()),
        moves: Move::ALL.map(Compact).into(),
    }
}

/// The format and the bytes of each save of a shape.
fn saves(shape: &str) -> Vec<(&'static str, Vec<u8>)> {
    let lines = include_str!("version_1.txt").lines();
    let saves = lines.filter_map(|line| {
        let (format, digits) = line.strip_prefix(&format!("{shape} "))?.split_once(' ')?;
        let byte = |start| u8::from_str_radix(&digits[start..start + 2], 16).unwrap();
        Some((format, (0..digits.len()).step_by(2).map(byte).collect()))
    });
    let saves: Vec<_> = saves.collect();
    assert!(saves.len() >= 2);
    saves
}

fn read<T: DeserializeOwned>(format: &str, bytes: &[u8]) -> Result<T, String> {
    match format {
        "postcard" => postcard::from_bytes(bytes).map_err(|error| error.to_string()),
        "bincode" => bincode::deserialize(bytes).map_err(|error| error.to_string()),
        "cbor" => ciborium::from_reader(bytes).map_err(|error| error.to_string()),
        _ => rmp_serde::from_slice(bytes).map_err(|error| error.to_string()),
    }
}

fn write(format: &str, value: &impl Serialize) -> Vec<u8> {
    let mut bytes = Vec::new();
    match format {
        "postcard" => bytes = postcard::to_slice(value, &mut [0; 99]).unwrap().into(),
        "bincode" => bincode::serialize_into(&mut bytes, value).unwrap(),
        "cbor" => ciborium::into_writer(value, &mut bytes).unwrap(),
        _ => rmp_serde::encode::write_named(&mut bytes, value).unwrap(),
    }
    bytes
}

fn check<T: Serialize + DeserializeOwned + PartialEq + Debug>(shape: &str, value: T) {
    for (format, bytes) in saves(shape) {
        assert_eq!(read(format, &bytes).as_ref(), Ok(&value), "{format}");
        assert_eq!(write(format, &value), bytes, "{format}");
    }
}

#[test]
fn compact_reads_and_writes_the_same_bytes() {
    check("game", game());
    check("tagged", Tagged::Saved(game()));
    let (level, game) = (1, game());
    check("flattened", Flattened { level, game });
}

/// Serde told version 1 that the format was readable there, so it wrote rows and letters.
#[test]
fn a_flattened_enums_fields_need_no_migration() {
    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    enum Variant {
        Saved { board: Board, last: Move },
    }
    let (board, last) = (game().board.0, Move::Left);
    let (level, game) = (1, Variant::Saved { board, last });
    check("flattened-variant", Flattened { level, game });
}

#[test]
fn without_compact_a_save_is_an_error() {
    fn check<T: DeserializeOwned + Debug>(shape: &str) {
        for (format, bytes) in saves(shape) {
            let error = read::<T>(format, &bytes).unwrap_err();
            let shows_numbers = matches!(format, "cbor" | "messagepack");
            assert_eq!(error.contains("integer"), shows_numbers, "{error}");
        }
    }
    check::<Game<Board>>("game");
    check::<Game<Compact<Board>, Move>>("game");
    check::<Tagged<Game<Board>>>("tagged");
    check::<Flattened<Game<Board>>>("flattened");
}
