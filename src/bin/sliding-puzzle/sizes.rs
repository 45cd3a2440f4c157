//! From a size chosen at run time to the code compiled for it.

use std::fmt;

use sliding_puzzle_lut::{BoardText, ParseBoardError, ParseBoardErrorKind};

use crate::answer::{Answerer, Goal, Refusal};
use crate::args::Scramble;
use crate::failure::Failure;
use crate::listing;
use crate::output::Output;

/// A flat list takes the first size with as many cells.
static SIZES: [Size; 6] = [
    Size::of::<2, 2>(),
    Size::of::<2, 3>(),
    Size::of::<3, 2>(),
    Size::of::<2, 4>(),
    Size::of::<4, 2>(),
    Size::of::<3, 3>(),
];

pub const DEFAULT: &Size = &Size::of::<2, 3>();

type Outcome = Result<(), Failure>;

pub struct Size {
    pub shape: (usize, usize),
    pub check: fn(&BoardText<'_>) -> Result<(), ParseBoardError>,
    pub answer: fn(&mut Answerer<'_>, &BoardText<'_>) -> Result<Outcome, Refusal>,
    pub scramble: fn(&Scramble, &mut Output) -> Outcome,
    pub table: fn(Option<&Goal<'_>>, bool, &mut Output) -> Outcome,
}

impl Size {
    const fn of<const ROWS: usize, const COLUMNS: usize>() -> Self {
        Self {
            shape: (ROWS, COLUMNS),
            check: |text| text.to_board::<ROWS, COLUMNS>().map(drop),
            answer: |answerer, text| answerer.answer_sized::<ROWS, COLUMNS>(text),
            scramble: listing::scramble::<ROWS, COLUMNS>,
            table: listing::table::<ROWS, COLUMNS>,
        }
    }

    pub fn parse(text: &str) -> Result<&'static Self, String> {
        let named = SIZES
            .iter()
            .find(|size| size.to_string().eq_ignore_ascii_case(text));
        named.ok_or_else(supported)
    }

    /// The size to read a text as: the one `given` by `--size`, or else its own.
    pub fn of_text(
        text: &BoardText<'_>,
        given: Option<&'static Self>,
    ) -> Result<&'static Self, Refusal> {
        if let Some(size) = given {
            return Ok(size);
        }
        if let Some(shape @ (rows, columns)) = text.size() {
            let unsupported = || format!("{rows}x{columns} is not supported; {}", supported());
            let size = SIZES.iter().find(|size| size.shape == shape);
            return size.ok_or_else(|| Refusal::Size(unsupported()));
        }
        let cells = text.cell_count();
        let with_cells = |cells| {
            SIZES
                .iter()
                .find(|size| size.shape.0 * size.shape.1 == cells)
        };
        with_cells(cells).ok_or_else(|| {
            match with_cells(cells + 1).map(|size| (size.check)(text)) {
                Some(Err(error))
                    if matches!(error.kind(), ParseBoardErrorKind::MissingBlank { .. }) =>
                {
                    Refusal::Text(error)
                }
                _ => Refusal::Size(format!(
                    "no board has {cells} cells in all; {}",
                    supported()
                )),
            }
        })
    }
}

fn supported() -> String {
    let names: Vec<String> = SIZES.iter().map(Size::to_string).collect();
    format!("the sizes are {} (rows x columns)", names.join(", "))
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.shape.0, self.shape.1)
    }
}
