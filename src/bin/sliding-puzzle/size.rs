//! From a size chosen at run time to the code compiled for it.

use std::fmt;
use std::str::FromStr;

pub const MAX_SIDE: usize = 5;
pub const MAX_CELLS: usize = MAX_SIDE * MAX_SIDE;

/// Rows and columns, of a size that may not be supported.
pub type Shape = (usize, usize);

/// One of [`Size::ALL`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Size {
    rows: u8,
    columns: u8,
}

/// Work that is generic over the size, as a closure cannot be.
pub trait Task {
    type Output;

    /// For a size that has a whole table.
    fn whole<const ROWS: usize, const COLUMNS: usize>(self) -> Self::Output;

    /// For a size that is too large for a whole table.
    fn staged<const ROWS: usize, const COLUMNS: usize>(self) -> Self::Output;
}

impl Size {
    pub const DEFAULT: Self = Self::new(2, 3);
    /// A flat list takes the first size with as many cells.
    const ALL: [Self; 16] = [
        Self::new(2, 2),
        Self::new(2, 3),
        Self::new(3, 2),
        Self::new(2, 4),
        Self::new(4, 2),
        Self::new(3, 3),
        Self::new(2, 5),
        Self::new(5, 2),
        Self::new(3, 4),
        Self::new(4, 3),
        Self::new(3, 5),
        Self::new(5, 3),
        Self::new(4, 4),
        Self::new(4, 5),
        Self::new(5, 4),
        Self::new(5, 5),
    ];

    pub const fn new(rows: u8, columns: u8) -> Self {
        Self { rows, columns }
    }

    pub fn run<T: Task>(self, task: T) -> T::Output {
        match self.shape() {
            (2, 2) => task.whole::<2, 2>(),
            (2, 3) => task.whole::<2, 3>(),
            (3, 2) => task.whole::<3, 2>(),
            (2, 4) => task.whole::<2, 4>(),
            (4, 2) => task.whole::<4, 2>(),
            (3, 3) => task.whole::<3, 3>(),
            (2, 5) => task.staged::<2, 5>(),
            (5, 2) => task.staged::<5, 2>(),
            (3, 4) => task.staged::<3, 4>(),
            (4, 3) => task.staged::<4, 3>(),
            (3, 5) => task.staged::<3, 5>(),
            (5, 3) => task.staged::<5, 3>(),
            (4, 4) => task.staged::<4, 4>(),
            (4, 5) => task.staged::<4, 5>(),
            (5, 4) => task.staged::<5, 4>(),
            (5, 5) => task.staged::<5, 5>(),
            _ => unreachable!("{self} is not in `ALL`"),
        }
    }

    pub fn with_shape(shape: Shape) -> Option<Self> {
        Self::ALL.into_iter().find(|size| size.shape() == shape)
    }

    pub fn with_cells(cells: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|size| size.cells() == cells)
    }

    pub fn shape(self) -> Shape {
        (self.rows.into(), self.columns.into())
    }

    pub fn cells(self) -> usize {
        usize::from(self.rows * self.columns)
    }

    pub fn list() -> String {
        format!("the sizes are 2x2 to {MAX_SIDE}x{MAX_SIDE} (rows x columns)")
    }
}

impl FromStr for Size {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let is_named = |size: &Self| size.to_string().eq_ignore_ascii_case(text);
        Self::ALL.into_iter().find(is_named).ok_or_else(Self::list)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.columns)
    }
}
