//! From text to a board, beside the five lines that a user would write by hand, and `serde_json`.

use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;
use sliding_puzzle_lut::{AnyBoard, BoardOf, BoardText, StagedBoard};

use crate::BOARDS;
use crate::race::{Questions, Race};

fn race_size<Board, const R: usize, const C: usize>(
    race: &mut Race,
    from_cells: impl Fn(&[u8]) -> Option<Board>,
    from_text: impl Fn(&BoardText<'_>) -> Option<Board>,
) where
    Board: Copy
        + PartialEq
        + std::str::FromStr
        + std::fmt::Display
        + Into<AnyBoard>
        + Into<[[u8; C]; R]>,
{
    let name = |call: &str| &*format!("{R}x{C} text {call}").leak();
    let random = &mut Xoshiro256PlusPlus::seed_from_u64(720);
    let shuffle = |_| {
        let mut cells = Vec::from_iter(0..(R * C) as u8);
        cells.shuffle(random);
        from_cells(&cells).unwrap()
    };
    let boards = Vec::from_iter((0..BOARDS).map(shuffle));
    let json =
        |board: Board| serde_json::json!(Into::<[[u8; C]; R]>::into(board).map(Vec::from).to_vec());

    let lines = Questions::from_iter(boards.iter().map(|&it| (it.to_string(), Some(it))));
    let lines = lines.borrowed::<str>();
    let split = race.time_throughput(name("split"), &lines, |text| {
        let (mut cells, mut words) = ([0; 25], text.split([' ', '/']));
        for cell in &mut cells[..R * C] {
            *cell = words.next()?.parse().ok()?;
        }
        from_cells(&cells[..R * C]).filter(|_| words.next().is_none())
    });
    let parse = race.time_throughput(name("parse"), &lines, |text| text.parse().ok());
    let by_text = race.time_throughput(name("BoardText"), &lines, |text| {
        from_text(&BoardText::parse(text).ok()?)
    });
    let lines = Questions::from_iter(boards.iter().map(|&it| (it.to_string(), Some(it.into()))));
    let any = race.time_throughput(name("AnyBoard"), &lines.borrowed::<str>(), |text| {
        text.parse::<AnyBoard>().ok()
    });
    for contender in [parse, by_text, any] {
        race.compare(contender, split);
    }

    let arrays = Questions::from_iter(boards.iter().map(|&it| (json(it).to_string(), Some(it))));
    let parse = race.time_throughput(name("parse of JSON"), &arrays.borrowed::<str>(), |text| {
        text.parse().ok()
    });
    // This peer only reads the lists, and makes no board.
    let arrays = Questions::from_iter(boards.iter().map(|&it| (json(it).to_string(), Some(R))));
    let serde_json = race.time_throughput(name("serde_json"), &arrays.borrowed::<str>(), |text| {
        serde_json::from_str::<Vec<Vec<u8>>>(text)
            .ok()
            .map(|rows| rows.len())
    });
    race.compare(parse, serde_json);
}

pub fn race(race: &mut Race) {
    race_size::<_, 2, 3>(
        race,
        |cells| BoardOf::<2, 3>::from_cells(cells).ok(),
        |text| text.to_board().ok(),
    );
    race_size::<_, 3, 3>(
        race,
        |cells| BoardOf::<3, 3>::from_cells(cells).ok(),
        |text| text.to_board().ok(),
    );
    race_size::<_, 4, 4>(
        race,
        |cells| StagedBoard::<4, 4>::from_cells(cells).ok(),
        |text| text.to_staged_board().ok(),
    );
}
