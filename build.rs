//! Searches backwards from each goal and writes the tables that `src/tables.rs` includes.

// The modules shared with the library hold more than the search needs.
#![allow(dead_code)]

#[path = "src/inversions.rs"]
mod inversions;
#[path = "src/moves.rs"]
mod moves;
#[path = "src/rank.rs"]
mod rank;
#[path = "src/row_codes.rs"]
mod row_codes;
#[path = "src/symmetry.rs"]
mod symmetry;
#[path = "src/tiles.rs"]
mod tiles;

use std::collections::VecDeque;
use std::path::PathBuf;
use std::{env, fs, io};

use inversions::Inversions;
use moves::Move;
use row_codes::RowCodes;
use symmetry::Symmetry;
use tiles::{MAX_CELLS, Tiles};

fn main() -> io::Result<()> {
    // Cargo also reruns the script whenever a shared module makes it recompile.
    println!("cargo::rerun-if-changed=build.rs");

    let mut source = Source::default();
    let distances = source.add_size::<2, 3>();
    source.add_phf_map(&distances);
    source.add_row_hash(&distances);
    source.add_hints(&distances);

    source.add_optional_size::<2, 2>();
    source.add_optional_size::<3, 2>();
    source.add_optional_size::<2, 4>();
    source.add_optional_size::<4, 2>();
    source.add_optional_size::<3, 3>();

    let Source { statics, sizes } = source;
    let directory = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    let code = format!("{statics}const SIZES: &[Size] = &[\n{sizes}];\n");
    fs::write(directory.join("tables.rs"), code)
}

/// Every arrangement's distance to one goal, by [`Inversions::number`].
struct Distances<const ROWS: usize, const COLUMNS: usize>(Vec<Option<u8>>);

impl<const ROWS: usize, const COLUMNS: usize> Distances<ROWS, COLUMNS> {
    /// Searches breadth first from the goal. Moves are reversible, so from is as far as to.
    fn search(goal: Tiles<ROWS, COLUMNS>) -> Self {
        let mut distances = vec![None; Tiles::<ROWS, COLUMNS>::COUNT as usize];
        let mut queue = VecDeque::from([(goal, 0)]);
        distances[Self::index(goal)] = Some(0);
        while let Some((tiles, distance)) = queue.pop_front() {
            for next in Move::ALL.into_iter().filter_map(|step| tiles.slide(step)) {
                if let unseen @ None = &mut distances[Self::index(next)] {
                    *unseen = Some(distance + 1);
                    queue.push_back((next, distance + 1));
                }
            }
        }
        Self(distances)
    }

    fn index(tiles: Tiles<ROWS, COLUMNS>) -> usize {
        Inversions::new(tiles.unpack()).number() as usize
    }

    fn of(&self, tiles: Tiles<ROWS, COLUMNS>) -> Option<u8> {
        self.0[Self::index(tiles)]
    }

    fn max(&self) -> u8 {
        *self.0.iter().flatten().max().expect("the goal is reached")
    }

    fn by_rank(&self) -> impl Iterator<Item = (Tiles<ROWS, COLUMNS>, Option<u8>)> {
        let all = (0..Tiles::<ROWS, COLUMNS>::COUNT).map(Tiles::from_rank);
        all.map(|tiles| (tiles, self.of(tiles)))
    }
}

/// The generated code. `src/tables.rs` describes each layout.
#[derive(Default)]
struct Source {
    statics: String,
    sizes: String,
}

impl Source {
    fn add_optional_size<const ROWS: usize, const COLUMNS: usize>(&mut self) {
        if env::var_os(format!("CARGO_FEATURE_{ROWS}X{COLUMNS}")).is_some() {
            self.add_size::<ROWS, COLUMNS>();
        }
    }

    /// Returns the distances to the standard goal.
    fn add_size<const ROWS: usize, const COLUMNS: usize>(&mut self) -> Distances<ROWS, COLUMNS> {
        const { assert!(ROWS >= 2 && COLUMNS >= 2 && ROWS * COLUMNS <= MAX_CELLS) };
        let corner = ROWS * COLUMNS - 1;
        let goal_name = |blank: usize| format!("GOAL_{ROWS}X{COLUMNS}_{blank}");
        let standard = Distances::search(Tiles::<ROWS, COLUMNS>::ordered(corner));
        self.add_goal(&goal_name(corner), corner, &standard);

        let mut any_goal = String::new();
        if cfg!(feature = "any-goal") {
            let mut goals = Vec::new();
            for cell in 0..=corner {
                let blank = Symmetry::<ROWS, COLUMNS>::normalising(cell).apply(cell);
                if blank == cell && blank != corner {
                    let distances = Distances::search(Tiles::<ROWS, COLUMNS>::ordered(blank));
                    self.add_goal(&goal_name(blank), blank, &distances);
                }
                goals.push(goal_name(blank));
            }
            any_goal = format!("goals: &[{}]", goals.join(", "));
        }

        let census = format!("CENSUS_{ROWS}X{COLUMNS}");
        self.add_census(&census, &standard);
        self.sizes += &format!(
            "Size {{ rows: {ROWS}, columns: {COLUMNS}, max_distance: {}, standard: {}, \
             census: &{census}, {any_goal} }},\n",
            standard.max(),
            goal_name(corner),
        );
        standard
    }

    fn add_goal<const ROWS: usize, const COLUMNS: usize>(
        &mut self,
        name: &str,
        blank: usize,
        distances: &Distances<ROWS, COLUMNS>,
    ) {
        let mut halves: Vec<u8> = distances
            .0
            .iter()
            .flatten()
            .map(|moves| moves / 2)
            .collect();
        let nibbles = distances.max() / 2 < 16;
        if nibbles {
            halves = halves
                .chunks(2)
                .map(|pair| pair[0] | (pair[1] << 4))
                .collect();
        }
        self.add_bytes(&format!("{name}_HALVES"), &halves);
        self.statics += &format!(
            "const {name}: Goal = \
             Goal {{ blank: {blank}, nibbles: {nibbles}, halves: &{name}_HALVES }};\n"
        );
    }

    fn add_census<const ROWS: usize, const COLUMNS: usize>(
        &mut self,
        name: &str,
        distances: &Distances<ROWS, COLUMNS>,
    ) {
        let block_length = Tiles::<ROWS, COLUMNS>::BLOCK as usize;
        let blocks = distances.0.len().div_ceil(block_length);
        let mut counts = vec![0_u8; blocks * (usize::from(distances.max()) + 1)];
        for (rank, (_, distance)) in distances.by_rank().enumerate() {
            if let Some(distance) = distance {
                let count = &mut counts[usize::from(distance) * blocks + rank / block_length];
                *count = count.checked_add(1).expect("a block's count fits a byte");
            }
        }
        self.add_bytes(name, &counts);
    }

    fn add_phf_map(&mut self, distances: &Distances<2, 3>) {
        let mut map = phf_codegen::Map::new();
        for (tiles, distance) in distances.by_rank() {
            let moves = distance.map_or(-1, i16::from);
            map.entry(RowCodes::new(tiles).phf_key(), moves.to_string());
        }
        self.statics += &format!("static PHF_MAP: phf::Map<u16, i8> = {};\n", map.build());
    }

    fn add_row_hash(&mut self, distances: &Distances<2, 3>) {
        // A row that repeats a tile gets a set that no row matches: empty on top, full below.
        let tag = |tile_set: u16| tile_set << 10;
        let (mut top, mut bottom) = ([tag(0); 256], [tag(0b11_1111).wrapping_neg(); 256]);
        for (rank, (tiles, _)) in (0..).zip(distances.by_rank()) {
            let top_set = tiles.unpack()[0].iter().map(|tile| 1 << tile).sum();
            let codes = RowCodes::new(tiles);
            top[usize::from(codes.top)] = (rank - rank % 6) + tag(top_set);
            bottom[usize::from(codes.bottom)] = u16::wrapping_sub(rank % 6, tag(top_set));
        }
        let distances: Vec<u8> = distances
            .by_rank()
            .map(|(_, moves)| moves.unwrap_or(u8::MAX))
            .collect();
        self.statics += &format!(
            "static ROW_HASH: RowHash = \
             RowHash {{ top: {top:?}, bottom: {bottom:?}, distances: {distances:?} }};\n"
        );
    }

    fn add_hints(&mut self, distances: &Distances<2, 3>) {
        let hints: Vec<Option<Move>> = distances
            .by_rank()
            .map(|(tiles, distance)| {
                let is_closer = |next: Tiles<2, 3>| distances.of(next) < distance;
                Move::ALL
                    .into_iter()
                    .find(|&step| tiles.slide(step).is_some_and(is_closer))
            })
            .collect();
        self.statics +=
            &format!("static HINTS: [Option<Move>; 720] = {{ use Move::*; {hints:?} }};\n");
    }

    fn add_bytes(&mut self, name: &str, bytes: &[u8]) {
        let (length, text) = (bytes.len(), bytes.escape_ascii());
        self.statics += &format!("static {name}: [u8; {length}] = *b\"{text}\";\n");
    }
}
