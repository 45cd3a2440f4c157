//! Writes and reads pushes.

use core::fmt;
use core::str::FromStr;

use crate::puzzle::{Move, Push, Pushes};

/// Prints where the blank goes and how many tiles slide, such as `R2` or `U1`.
impl fmt::Display for Push {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let bytes = [self.direction.letter().as_bytes()[0], b'0' + self.count];
        f.pad(core::str::from_utf8(&bytes).unwrap_or_default())
    }
}

/// Prints the pushes still to come, with spaces between them. [`MoveText`](crate::MoveText) reads them back.
impl<I: Iterator<Item = Move> + Clone> fmt::Display for Pushes<I> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let space = |index| if index == 0 { "" } else { " " };
        (self.clone().enumerate()).try_for_each(|(index, push)| write!(f, "{}{push}", space(index)))
    }
}

/// Reads a [`Move`] and a count from 1 to 9. A count of 1 may be left out.
impl FromStr for Push {
    type Err = ParsePushError;

    fn from_str(text: &str) -> Result<Self, ParsePushError> {
        let text = text.trim();
        let (direction, count) = text.split_at(text.find(char::is_numeric).unwrap_or(text.len()));
        let count = if count.is_empty() {
            Ok(1)
        } else {
            count.parse()
        };
        let parts = direction.parse().ok().zip(count.ok());
        parts
            .and_then(|(direction, count)| Self::new(direction, count))
            .ok_or(ParsePushError)
    }
}

/// The error from parsing text that is not a valid [`Push`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct ParsePushError;

impl fmt::Display for ParsePushError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("expected one push: U, D, L or R, and a count from 1 to 9")
    }
}

impl core::error::Error for ParsePushError {}
