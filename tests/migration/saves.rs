//! Saves that format version 1 writes, opened by the changelog's recipe. `.ci/migration` builds this
//! with that release as `old`, and cuts `recipe.rs` from the changelog.

#![cfg(test)]

use std::collections::BTreeMap;
use std::fmt::Debug;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use sliding_puzzle_lut::{self as new, Compact};

include!("recipe.rs");

const WITH_TYPES: &[&str] = &["json", "cbor", "messagepack", "bson", "bson document"];
const WITHOUT_TYPES: &[&str] = &["postcard", "bincode"];

fn write(format: &str, value: &impl Serialize) -> Vec<u8> {
    let mut bytes = Vec::new();
    match format {
        "json" => serde_json::to_writer(&mut bytes, value).unwrap(),
        "cbor" => ciborium::into_writer(value, &mut bytes).unwrap(),
        "messagepack" => rmp_serde::encode::write_named(&mut bytes, value).unwrap(),
        "bson" => bytes = bson::to_vec(value).unwrap(),
        "bson document" => bson::to_document(value)
            .unwrap()
            .to_writer(&mut bytes)
            .unwrap(),
        "postcard" => bytes = postcard::to_allocvec(value).unwrap(),
        _ => bincode::serialize_into(&mut bytes, value).unwrap(),
    }
    bytes
}

fn read<T: DeserializeOwned>(format: &str, bytes: &[u8]) -> T {
    match format {
        "json" => serde_json::from_slice(bytes).unwrap(),
        "cbor" => ciborium::from_reader(bytes).unwrap(),
        "messagepack" => rmp_serde::from_slice(bytes).unwrap(),
        "bson" => bson::from_slice(bytes).unwrap(),
        "bson document" => {
            bson::from_document(bson::Document::from_reader(bytes).unwrap()).unwrap()
        }
        "postcard" => postcard::from_bytes(bytes).unwrap(),
        _ => bincode::deserialize(bytes).unwrap(),
    }
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Game<Board, Large, Goal, Move> {
    board: Board,
    large: Option<Large>,
    goal: Goal,
    moves: Vec<Move>,
}

type OldGame = Game<old::Board, old::Board3x3, old::Goal, old::Move>;
type NewGame = Game<new::Board, new::Board3x3, new::Goal, new::Move>;
type CompactGame =
    Game<Compact<new::Board>, Compact<new::Board3x3>, Compact<new::Goal>, Compact<new::Move>>;

fn game<B, L, G, M>() -> Game<B, L, G, M>
where
    B: std::str::FromStr<Err: Debug>,
    L: std::str::FromStr<Err: Debug>,
    G: std::str::FromStr<Err: Debug>,
    M: std::str::FromStr<Err: Debug>,
{
    Game {
        board: "412503".parse().unwrap(),
        large: Some("867254301".parse().unwrap()),
        goal: "142305".parse().unwrap(),
        moves: ["U", "D", "L", "R"].map(|it| it.parse().unwrap()).into(),
    }
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
enum Plain<T> {
    Saved { game: T },
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind")]
enum Tagged<T> {
    Saved { game: T },
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", content = "content")]
enum Adjacent<T> {
    Saved { game: T },
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
enum Untagged<T> {
    Saved { game: T },
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Flattened<T> {
    level: u8,
    #[serde(flatten)]
    inner: T,
}

fn flattened<T>(inner: T) -> Flattened<T> {
    Flattened { level: 1, inner }
}

/// Saves `old`, opens that by the recipe and saves it again, which must then read as `expected`.
fn check<Old, New>(formats: &[&str], old: &Old, expected: &New)
where
    Old: Serialize + DeserializeOwned,
    New: Serialize + DeserializeOwned + PartialEq + Debug,
{
    for format in formats {
        let opened: Old = read(format, &write(format, old));
        let converted: New = convert(&opened).unwrap();
        assert_eq!(
            &read::<New>(format, &write(format, &converted)),
            expected,
            "{format}"
        );
    }
}

fn check_alone_flattened_and_optional<Old, New>(old: fn(OldGame) -> Old, new: fn(NewGame) -> New)
where
    Old: Serialize + DeserializeOwned,
    New: Serialize + DeserializeOwned + PartialEq + Debug,
{
    check(WITH_TYPES, &old(game()), &new(game()));
    check(WITH_TYPES, &flattened(old(game())), &flattened(new(game())));
    check(
        WITH_TYPES,
        &flattened(Some(old(game()))),
        &flattened(Some(new(game()))),
    );
}

#[test]
fn a_whole_save_of_any_shape_converts() {
    check::<OldGame, NewGame>(WITHOUT_TYPES, &game(), &game());
    check_alone_flattened_and_optional(|game| game, |game| game);
    check_alone_flattened_and_optional(|game| Plain::Saved { game }, |game| Plain::Saved { game });
    check_alone_flattened_and_optional(
        |game| Tagged::Saved { game },
        |game| Tagged::Saved { game },
    );
    check_alone_flattened_and_optional(
        |game| Adjacent::Saved { game },
        |game| Adjacent::Saved { game },
    );
    check_alone_flattened_and_optional(
        |game| Untagged::Saved { game },
        |game| Untagged::Saved { game },
    );
}

#[test]
fn what_json_cannot_hold_converts_field_by_field() {
    let (old, new): (OldGame, NewGame) = (game(), game());
    for format in WITH_TYPES.iter().chain(WITHOUT_TYPES) {
        let seconds = if *format == "json" {
            1.5
        } else {
            f64::INFINITY
        };
        let (board, moves) = (old.board, old.moves.clone());
        let bytes = write(
            format,
            &OldSave {
                board,
                moves,
                seconds,
            },
        );
        let save: Save = read(
            format,
            &write(format, &upgrade(read(format, &bytes)).unwrap()),
        );
        assert_eq!(
            (save.board, &save.moves, save.seconds),
            (new.board, &new.moves, seconds)
        );
    }
    let scores: BTreeMap<old::Board, u8> =
        read("cbor", &write("cbor", &BTreeMap::from([(old.board, 7)])));
    let scores = scores
        .iter()
        .map(|(board, &score)| (convert(board).unwrap(), score));
    assert!(scores.eq([(new.board, 7)]));
}

#[test]
fn compact_has_the_bytes_of_version_1_where_the_changelog_says_so() {
    fn check<New: Serialize + DeserializeOwned>(formats: &[&str], old: impl Serialize) {
        for format in formats {
            let bytes = write(format, &old);
            assert_eq!(
                write(format, &read::<New>(format, &bytes)),
                bytes,
                "{format}"
            );
        }
    }
    let (game, with_types) = (|| -> OldGame { game() }, &["cbor", "messagepack"]);
    check::<Plain<CompactGame>>(WITHOUT_TYPES, Plain::Saved { game: game() });
    check::<Plain<CompactGame>>(with_types, Plain::Saved { game: game() });
    check::<Tagged<CompactGame>>(with_types, Tagged::Saved { game: game() });
    check::<Adjacent<CompactGame>>(with_types, Adjacent::Saved { game: game() });
    check::<Untagged<CompactGame>>(with_types, Untagged::Saved { game: game() });
}
