//! From a size chosen at run time to the code compiled for it.

use std::fmt;
use std::str::FromStr;

pub const MAX_SIDE: usize = 5;
pub const MAX_CELLS: usize = MAX_SIDE * MAX_SIDE;

/// One of [`Size::ALL`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Size {
    rows: u8,
    columns: u8,
}

/// Work that is generic over the size, as a closure cannot be.
pub trait Task {
    type Output;

    fn whole<const ROWS: usize, const COLUMNS: usize>(self) -> Self::Output;
}

impl Size {
    pub const DEFAULT: Self = Self::new(2, 3);
    /// A flat list takes the first size with as many cells.
    const ALL: [Self; 6] = [
        Self::new(2, 2),
        Self::new(2, 3),
        Self::new(3, 2),
        Self::new(2, 4),
        Self::new(4, 2),
        Self::new(3, 3),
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
            _ => unreachable!("{self} is not in `ALL`"),
        }
    }

    pub fn with_shape(shape: (usize, usize)) -> Option<Self> {
        Self::ALL.into_iter().find(|size| size.shape() == shape)
    }

    pub fn with_cells(cells: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|size| size.cells() == cells)
    }

    pub fn shape(self) -> (usize, usize) {
        (self.rows.into(), self.columns.into())
    }

    pub fn cells(self) -> usize {
        usize::from(self.rows * self.columns)
    }

    pub fn list() -> String {
        let names = Self::ALL.map(|size| size.to_string());
        format!("the sizes are {} (rows x columns)", names.join(", "))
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
