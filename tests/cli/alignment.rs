//! Random boards in random layouts, some of them spoiled: each gets its own answer, in its place.

use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;

use crate::oracle;
use crate::run;

type Random = Xoshiro256PlusPlus;
type Rows = Vec<Vec<String>>;

struct Sample {
    rows: Rows,
    answer: String,
}

fn pick<T: Copy>(random: &mut Random, choices: &[T]) -> T {
    *choices.choose(random).unwrap()
}

fn sample(
    random: &mut Random,
    (rows, columns): (usize, usize),
    distances: &oracle::Distances,
) -> Sample {
    let mut cells = oracle::solved(rows * columns);
    cells.shuffle(random);
    // Of a large size the oracle knows the boards near the goal, and those that are unsolvable.
    if distances.get(&cells).is_none() && oracle::can_reach(&cells, &distances.nth(0).0, columns) {
        cells = distances.nth(random.random_range(0..distances.len())).0;
    }
    let answer = distances
        .get(&cells)
        .map_or("-1".into(), |moves| moves.to_string());
    spoil(random, &cells, columns, answer)
}

/// A board beyond 5x5. The oracle's table cannot hold it, so it is unsolvable or near the goal.
fn wide_sample(random: &mut Random, (rows, columns): (usize, usize)) -> Sample {
    let goal = oracle::solved(rows * columns);
    let (mut cells, mut answer) = (goal.clone(), "-1".into());
    cells.shuffle(random);
    if oracle::can_reach(&cells, &goal, columns) {
        cells = goal.clone();
        // Mostly up, so that the blank often ends in the top row.
        for _ in 0..12 {
            let direction = pick(random, &[0, 0, 0, 1, 2, 3]);
            cells = oracle::replay(&cells, columns, [direction]).unwrap_or(cells);
        }
        answer = oracle::ida_star(&cells, &goal, columns).to_string();
    }
    spoil(random, &cells, columns, answer)
}

fn spoil(random: &mut Random, cells: &[u8], columns: usize, mut answer: String) -> Sample {
    let mut words: Vec<String> = cells.iter().map(u8::to_string).collect();
    if random.random_bool(0.25) {
        let cell = random.random_range(0..words.len());
        let repeated = words[(cell + 1) % words.len()].clone();
        let too_high = words.len().max(9).to_string();
        words[cell] = pick(random, &[&*repeated, &*too_high, "?"]).into();
        answer = "invalid".into();
    }
    let rows = words.chunks(columns).map(<[String]>::to_vec).collect();
    Sample { rows, answer }
}

fn join(rows: &Rows, [open, cell, close, row]: [&str; 4]) -> String {
    let rows = rows
        .iter()
        .map(|cells| format!("{open}{}{close}", cells.join(cell)));
    rows.collect::<Vec<_>>().join(row)
}

/// One of these, or nothing if every tile is one digit.
fn gap<'a>(random: &mut Random, rows: &Rows, gaps: &[&'a str]) -> &'a str {
    let choices = gaps.len() + usize::from(rows.concat().len() <= 9);
    gaps.get(random.random_range(0..choices)).unwrap_or(&"")
}

fn on_one_line(random: &mut Random, rows: &Rows) -> String {
    match random.random_range(0..4) {
        0 => join(rows, ["", gap(random, rows, &[" ", ","]), "", "/"]),
        1 => format!("[{}]", join(rows, ["[", ",", "]", ","])),
        2 => format!("b = ({})", join(rows, ["(", ", ", ")", ", "])),
        _ => format!("vec![{}]", join(rows, ["vec![", ", ", "]", ", "])),
    }
}

fn as_grid(random: &mut Random, rows: &Rows) -> String {
    let border = format!("+{}", "---+".repeat(rows[0].len()));
    match random.random_range(0..6) {
        0 | 1 => join(
            rows,
            ["", gap(random, rows, &[" ", ",", "\t", ";"]), "", "\n"],
        ),
        2 => format!("array([{}])", join(rows, ["[", ", ", "]", ",\n       "])),
        3 => format!("[{}]", join(rows, ["[", ". ", ".]", "\n "])),
        4 => format!("```\n{}\n```", join(rows, ["", " ", "", "\n"])),
        _ => format!(
            "{border}\n{}\n{border}",
            join(rows, ["| ", " | ", " |", &format!("\n{border}\n")])
        ),
    }
}

/// The arguments and the text of a file with these boards, which are all of one size.
fn of_one_size(random: &mut Random, samples: &[Sample]) -> (String, String) {
    let (rows, columns) = (samples[0].rows.len(), samples[0].rows[0].len());
    let (size, gap) = (format!("{rows}x{columns}"), pick(random, &[" ", ",", "\t"]));
    let all = |marks: [&str; 4], between: &str| {
        let boards: Vec<String> = samples
            .iter()
            .map(|sample| join(&sample.rows, marks))
            .collect();
        boards.join(between)
    };
    let (grids, flat) = (["", gap, "", "\n"], ["", gap, "", gap]);
    match random.random_range(0..6) {
        0 => (format!("--size {size}"), all(grids, "\n")),
        1 => (format!("--size {size} --lines"), all(flat, "\n")),
        2 => (String::new(), format!("{size}\n{}", all(flat, "\n"))),
        3 => (String::new(), format!("{size}\n{}", all(grids, "\n"))),
        4 => (
            String::new(),
            format!("{size}\n{}", all(grids, &format!("\n{size}\n"))),
        ),
        _ => (
            format!(
                "--size {size} --no-header --column 2-{}",
                rows * columns + 1
            ),
            format!("7,{},end", all(["", ",", "", ","], ",end\n7,")),
        ),
    }
}

/// The arguments and the text of a file with these boards, which may differ in size.
fn of_any_size(random: &mut Random, samples: &[Sample]) -> (String, String) {
    let (layout, delimiter) = (random.random_range(0..6), pick(random, &[",", ";", "\t"]));
    let mut records = Vec::new();
    for (number, Sample { rows, .. }) in samples.iter().enumerate() {
        let (line, grid) = (on_one_line(random, rows), as_grid(random, rows));
        records.push(match layout {
            0 => line,
            1 if random.random() => format!("{line}  # number {number}"),
            1 => format!("{grid}\n"),
            2 => format!("Board {number}\n{grid}"),
            3 => format!(
                "{number}{delimiter}\"{}\"{delimiter}\"a\nb\"",
                pick(random, &[&line, &join(rows, ["", " ", "", "\n"])])
            ),
            _ => serde_json::json!({"id": number, "Board": line}).to_string(),
        });
    }
    let text = match layout {
        0..=2 if random.random() => {
            format!("{}\n\n{}", records.len(), records.join("\n"))
        }
        3 => format!("id{delimiter}board{delimiter}note\n{}", records.join("\n")),
        4 => format!("[{}]", records.join(pick(random, &[",", ",\n  "]))),
        _ => records.join("\n"),
    };
    (String::new(), text)
}

#[test]
fn answers_stay_aligned_with_their_boards() {
    check_files(0..40);
}

#[test]
#[ignore = "a sweep"]
fn answers_stay_aligned_in_thousands_of_files() {
    check_files(40..4500);
}

fn check_files(seeds: std::ops::Range<u64>) {
    let sizes: [(usize, usize); 16] = std::array::from_fn(|size| (2 + size / 4, 2 + size % 4));
    let wide_size = |random: &mut Random| {
        let (long, other) = (random.random_range(6..=10), random.random_range(2..=10));
        pick(random, &[(long, other), (other, long)])
    };
    let distances = sizes.map(|(rows, columns)| {
        let limit = if rows * columns > 9 { 14 } else { u8::MAX };
        oracle::Distances::within(&oracle::solved(rows * columns), columns, limit)
    });
    for seed in seeds {
        let random = &mut Random::seed_from_u64(seed);
        let only_size = random
            .random_bool(0.4)
            .then(|| random.random_range(0..sizes.len()));
        // Every third file has boards beyond 5x5.
        let only_wide = (seed % 3 == 0).then(|| wide_size(random));
        let samples: Vec<Sample> = (0..random.random_range(4..14))
            .map(|_| {
                if let Some(size) = only_wide.filter(|_| only_size.is_some() || random.random()) {
                    let size = only_size.map_or_else(|| wide_size(random), |_| size);
                    return wide_sample(random, size);
                }
                let size = only_size.unwrap_or_else(|| random.random_range(0..sizes.len()));
                sample(random, sizes[size], &distances[size])
            })
            .collect();
        let (arguments, text) = match only_size {
            Some(_) => of_one_size(random, &samples),
            None => of_any_size(random, &samples),
        };
        let text =
            (text + pick(random, &["", "\n"])).replace('\n', pick(random, &["\n", "\r\n", "\r"]));
        let bytes: Vec<u8> = match random.random_range(0..4) {
            0 => format!("\u{feff}{text}")
                .encode_utf16()
                .flat_map(u16::to_le_bytes)
                .collect(),
            _ => text.clone().into(),
        };

        let run = run(&arguments, bytes);
        let expected: Vec<&str> = samples.iter().map(|sample| &*sample.answer).collect();
        let context = format!("seed {seed}: {arguments} < {text:?}\n{}", run.stderr);
        assert_eq!(
            run.stdout.lines().collect::<Vec<_>>(),
            expected,
            "{context}"
        );
        assert_eq!(
            run.status,
            i32::from(expected.contains(&"invalid")),
            "{context}"
        );
    }
}
