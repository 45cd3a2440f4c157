//! How an option names a column of a table, or a member of JSON.

use std::{borrow::Cow, ops::RangeInclusive, str::FromStr};

use super::values::parse_range;

/// The most dots in the path of a column. Each takes one more pass over a JSON value, and more stack.
const MAX_PATH_DOTS: usize = 32;

#[derive(Clone, PartialEq)]
pub enum Column {
    Name(Cow<'static, str>),
    /// A range of positions, counted from 1.
    Positions(RangeInclusive<usize>),
}

impl Column {
    /// The position at which an open range such as `2-` ends.
    pub const LAST: usize = usize::MAX;

    /// Returns how many fields a row needs to have these positions.
    pub fn last_needed(positions: &RangeInclusive<usize>) -> usize {
        match *positions.end() {
            Self::LAST => *positions.start(),
            last => last,
        }
    }
}

impl FromStr for Column {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.trim();
        if text.matches('.').count() > MAX_PATH_DOTS {
            return Err(format!(
                "a name or a path may have {MAX_PATH_DOTS} dots at the most"
            ));
        } else if text.contains(|mark: char| !mark.is_ascii_digit() && mark != '-') {
            return Ok(Self::Name(text.to_owned().into()));
        }
        let open = text.ends_with('-').then(|| format!("{text}{}", Self::LAST));
        match parse_range(open.as_deref().unwrap_or(text))? {
            positions if *positions.start() == 0 => Err("positions are counted from 1".into()),
            positions => Ok(Self::Positions(positions)),
        }
    }
}
