//! Properties of plain text, on seeded random files in every documented layout.

use std::ops::Range;

use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus as Random;
use serde_json::{Value, json};

use crate::{feed, oracle};

type Rows = Vec<Vec<String>>;

const SIZES: [(usize, usize); 9] = [
    (2, 3),
    (3, 3),
    (2, 4),
    (4, 4),
    (4, 3),
    (2, 6),
    (6, 6),
    (2, 2),
    (3, 2),
];
/// The sizes before this index have three or more columns. In the others, one typo can change half of a row.
const WIDE_SIZES: usize = 7;
const TITLES: [&str; 7] = [
    "",
    "My boards\n",
    "Assignment 2: 8-puzzle\nExported 3/5/24\n",
    "Results (n=20)\n\n",
    "# a comment\n",
    "Homework 2 (10 points)\n=====\n",
    "Year: 2023\n",
];
/// What stands above and below a board. `N` is a random number, and `R` and `C` are the size.
const FRAMES: [(&str, &str); 14] = [
    ("", ""),
    ("", "\n"),
    ("", ",,\n"),
    ("", "-----\n"),
    ("```\n", "```\n"),
    ("# N easy\n", ""),
    ("## Puzzle N\n\n", "\n"),
    ("RxC\n", ""),
    ("R C\n", "\n"),
    ("start:\n", ""),
    // Only a grid can have these labels.
    ("Seed N\n", ""),
    ("Puzzle N/20\n", "\n"),
    ("Level N (easy)\n", ""),
    ("Case #N:\n", ""),
];
const ANY_BOARD_FRAMES: usize = 10;
/// What stands before the first cell, between cells, between rows and after the last cell.
const SPELLINGS: [[&str; 4]; 11] = [
    ["", " ", "/", ""],
    ["[[", ",", "],[", "]]"],
    // The rest are grids.
    ["", " ", "\n", ""],
    ["", ",", "\n", ""],
    [" ", "\t", "\n ", ""],
    ["[", ", ", "]\n[", "]"],
    ["[[", " ", "]\n [", "]]"],
    ["array([[", ", ", "],\n   [", "]])"],
    ["", " ", "\n# next row\n", ""],
    ["| ", " | ", " |\n| ", " |"],
    ["+--+\n| ", " | ", " |\n+--+\n| ", " |\n+--+"],
];

/// Returns boards of one size. They are unsolvable, so that none of them takes a search.
fn boards(random: &mut Random, sizes: &[(usize, usize)]) -> Vec<Vec<Vec<u8>>> {
    let (rows, columns) = *sizes.choose(random).unwrap();
    let (goal, mut boards) = (oracle::solved(rows * columns), Vec::new());
    while boards.len() < 40 {
        let mut cells = goal.clone();
        cells.shuffle(random);
        if !oracle::can_reach(&cells, &goal, columns) {
            boards.push(cells.chunks(columns).map(<[u8]>::to_vec).collect());
        }
    }
    boards
}

fn spelled(boards: &[Vec<Vec<u8>>]) -> Vec<Rows> {
    let row = |tiles: &Vec<u8>| tiles.iter().map(u8::to_string).collect();
    Vec::from_iter(boards.iter().map(|it| it.iter().map(row).collect()))
}

fn file(random: &mut Random, boards: &[Rows]) -> String {
    let [start, cell, row, end] = *SPELLINGS.choose(random).unwrap();
    let frames = if row.contains('\n') {
        FRAMES.len()
    } else {
        ANY_BOARD_FRAMES
    };
    let (above, below) = FRAMES[random.random_range(0..frames)];
    let rows = boards[0].len().to_string();
    let columns = boards[0][0].len().to_string();
    let above = above
        .replace("C\n", &format!("{columns}\n"))
        .replace('R', &rows);
    let mut text = TITLES.choose(random).unwrap().to_string();
    if random.random_bool(0.2) {
        text += &format!("{}\n", boards.len());
    }
    for board in boards {
        let above = above.replace('N', &random.random_range(0..1_000_000).to_string());
        let cells = Vec::from_iter(board.iter().map(|cells| cells.join(cell))).join(row);
        text += &format!("{above}{start}{cells}{end}\n{below}");
    }
    text
}

/// Returns the board in each answer to `text`, or null for a bad one, and the status.
fn read(text: &str) -> (Vec<Value>, i32) {
    let run = feed("--json --quick --threads 1", text.as_bytes(), usize::MAX);
    let boards = run.json().into_iter().map(|mut it| it["board"].take());
    (boards.collect(), run.status)
}

fn check_good_files(seeds: Range<u64>) {
    for seed in seeds {
        let random = &mut Random::seed_from_u64(seed);
        let boards = boards(random, &SIZES);
        let text = file(random, &spelled(&boards));
        let expected = Vec::from_iter(boards.iter().map(|it| json!(it)));
        assert!(read(&text) == (expected, 0), "seed {seed}:\n{text}");
    }
}

fn check_typos(seeds: Range<u64>) {
    for seed in seeds {
        let random = &mut Random::seed_from_u64(seed);
        let boards = boards(random, &SIZES[..WIDE_SIZES]);
        let (mut spelled, bad) = (spelled(&boards), random.random_range(1..boards.len()));
        let tiles = spelled[bad].concat();
        let row = spelled[bad].choose_mut(random).unwrap();
        let at = random.random_range(0..row.len());
        match random.random_range(0..5) {
            0 => row[at] = tiles.iter().find(|it| **it != row[at]).unwrap().clone(),
            1 => row[at] = "?".into(),
            2 => row[at] = "77".into(),
            3 => row.insert(at, row[at].clone()),
            _ => drop(row.remove(at)),
        }
        let mut expected = Vec::from_iter(boards.iter().map(|it| json!(it)));
        expected[bad] = Value::Null;
        let text = file(random, &spelled);
        assert!(read(&text) == (expected, 1), "seed {seed}, {bad}:\n{text}");
    }
}

/// The fast path takes no line with a comment, so one on each line leaves all to the general path.
fn check_paths(seeds: Range<u64>) {
    let strays = [
        "", "3 2", "3", "2x3", "1 2 3 0", "6 7 8", "412503", "Goal", "# Goal 2", "---", "_ _ _",
    ];
    for seed in seeds {
        let random = &mut Random::seed_from_u64(seed);
        let boards = spelled(&boards(random, &SIZES));
        let text = file(random, &boards);
        let mut lines = Vec::from_iter(text.lines());
        for _ in 0..6 {
            let at = random.random_range(8..lines.len());
            match random.random_range(0..3) {
                0 => drop(lines.remove(at)),
                1 => lines.insert(at, lines[at - 1]),
                _ => lines.insert(at, strays.choose(random).unwrap()),
            }
        }
        let commented = |(index, line): (usize, &&str)| match line.contains(char::is_numeric) {
            true if index >= 8 => format!("{line} # a comment\n"),
            _ => format!("{line}\n"),
        };
        let general = String::from_iter(lines.iter().enumerate().map(commented));
        let text = lines.join("\n") + "\n";
        assert!(read(&text) == read(&general), "seed {seed}:\n{text}");
    }
}

#[test]
fn boards_in_any_layout_read_back_the_same() {
    check_good_files(0..120);
}

#[test]
fn a_stray_comma_in_a_row_does_not_split_its_grid() {
    let grid = "1 2, 3 4\n5 6 0 7\n";
    assert_eq!(crate::printed("", grid), "1\n");
    let commented = format!("# Board 1\n{grid}").repeat(3);
    assert_eq!(crate::printed("", &commented), "1\n1\n1\n");
}

#[test]
fn one_typo_changes_one_answer() {
    check_typos(0..120);
}

#[test]
fn the_fast_path_and_the_general_path_agree() {
    check_paths(0..60);
}

#[test]
#[ignore = "a sweep"]
fn the_properties_hold_in_thousands_of_files() {
    check_good_files(120..4000);
    check_typos(120..4000);
    check_paths(60..4000);
}

#[test]
fn an_object_is_read_if_and_only_if_serde_json_reads_it() {
    let object = r#"{"id": 10, "board":412503, "a":[[1,20], [0,"x"]],"b":[],"c":-0.5e1,"d":"\n"}"#;
    let (random, mut lines) = (&mut Random::seed_from_u64(1), Vec::new());
    for _ in 0..5000 {
        let mut line = object.to_owned();
        let at = random.random_range(r#"{"id":"#.len()..line.len());
        let typo = char::from(*br#"0 1,:"\[]{}.e-	"#.choose(random).unwrap());
        match random.random_range(0..3) {
            0 => line.insert(at, typo),
            1 => line.replace_range(at..=at, &typo.to_string()),
            _ => drop(line.remove(at)),
        }
        lines.push(line);
    }
    let answers = feed("--json --lines", lines.join("\n").as_bytes(), usize::MAX).json();
    assert_eq!(answers.len(), lines.len());
    for (line, answer) in lines.iter().zip(answers) {
        let is_broken = (answer["error"].as_str()).is_some_and(|it| it.contains("not JSON"));
        let parsed = serde_json::from_str::<serde::de::IgnoredAny>(line);
        assert_eq!(is_broken, parsed.is_err(), "{line}");
    }
}
