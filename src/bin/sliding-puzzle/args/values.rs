//! Reads the values of options.

use std::{ffi::OsStr, fmt::Display, ops::RangeInclusive, str::FromStr, time::Duration};

use clap::CommandFactory;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use encoding_rs::Encoding;
use sliding_puzzle_lut::Notation;

use super::Args;

const NOTATIONS: [Notation; 3] = [Notation::Blank, Notation::Tile, Notation::Number];
const NOTATION_HELP: [&str; 3] = [
    "Where the blank goes: U, D, L or R",
    "Where the tile goes: U, D, L or R",
    "The number on the tile that slides",
];

pub fn name_of(notation: Notation) -> &'static str {
    ["blank", "tile", "number"][notation as usize]
}

pub fn notation_named(name: &str) -> Option<Notation> {
    (NOTATIONS.into_iter()).find(|&it| name_of(it).eq_ignore_ascii_case(name))
}

pub fn notation_parser() -> impl TypedValueParser<Value = Notation> {
    let names =
        NOTATIONS.map(|it| PossibleValue::new(name_of(it)).help(NOTATION_HELP[it as usize]));
    PossibleValuesParser::new(names).try_map(|name| notation_named(&name).ok_or("no notation"))
}

/// Refuses a value that is the name of an option. An option whose value may start with a hyphen would
/// otherwise swallow the next option.
pub fn no_option<T: AsRef<OsStr>>(value: T) -> Result<T, &'static str> {
    let (text, mut command) = (value.as_ref().to_string_lossy(), Args::command());
    command.build();
    let is_named = |option: &clap::Arg| match text.strip_prefix("--") {
        Some(long) => option.get_long() == long.split('=').next(),
        None => (option.get_short()).is_some_and(|short| text.starts_with(&format!("-{short}"))),
    };
    let mut commands = command.get_subcommands().chain([&command]);
    if commands.any(|command| command.get_arguments().any(is_named)) {
        return Err("that is an option, so the value is missing");
    }
    Ok(value)
}

pub fn parse_encoding(label: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(label.as_bytes())
        .ok_or("give a label that browsers know, such as windows-1252 (for Latin-1 too), utf-16le, shift_jis (for cp932), gbk, big5 or euc-kr")
}

pub fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    match text.parse::<f64>() {
        Ok(seconds @ 0.0..) => Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX)),
        _ => Err("give a number of seconds, such as 10, 0.5 or inf"),
    }
}

pub fn parse_range<T: FromStr<Err: Display> + PartialOrd>(
    text: &str,
) -> Result<RangeInclusive<T>, String> {
    let cause = |error| format!("{error}; give a number, or a range such as 2-7");
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    let range = first.parse().map_err(cause)?..=last.parse().map_err(cause)?;
    if range.is_empty() {
        return Err("the lower end of a range comes first".into());
    }
    Ok(range)
}
