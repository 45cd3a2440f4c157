//! Writes and reads pushes.

use core::fmt;
use core::str::FromStr;

use super::moves::ParseMoveError;
use crate::puzzle::{Move, Push, Pushes};

const NO_PUSH: ParseMoveError = ParseMoveError("push: U, D, L or R, and a count from 1 to 9");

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
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, ParseMoveError> {
        let text = text.trim();
        let (direction, count) = text.split_at(text.find(char::is_numeric).unwrap_or(text.len()));
        let count = count.parse().unwrap_or(u8::from(count.is_empty()));
        let push = direction.parse().ok().and_then(|it| Self::new(it, count));
        push.ok_or(NO_PUSH)
    }
}
