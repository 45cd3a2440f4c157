//! Splits a JSON object or array into fields, like those of a table's row.

use std::borrow::Cow;
use std::fmt;

use csv::StringRecord;
use serde::Deserialize;
use serde::de::{Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use crate::args::Column;
use crate::input::context::Options;
use crate::input::records::find;

/// A string's content, or else the JSON itself, which the library reads once its strings are decoded.
pub fn board_text(json: &str) -> Cow<'_, str> {
    if json.starts_with('"') {
        return serde_json::from_str(json).map_or(json.into(), |Text(text)| text);
    } else if memchr::memchr2(b'\n', b'\\', json.as_bytes()).is_none() {
        return json.into();
    }
    // In JSON a line end is only white space, and must not split rows.
    let (json, mut text, mut done) = (json.replace('\n', " "), String::new(), 0);
    while let Some(quote) = json[done..].find('"').map(|offset| done + offset) {
        let mut strings = serde_json::Deserializer::from_str(&json[quote..]).into_iter();
        let Some(Ok(Text(string))) = strings.next() else {
            break;
        };
        text.extend([&json[done..=quote], &string, "\""]);
        done = quote + strings.byte_offset();
    }
    (text + &json[done..]).into()
}

/// A string that is borrowed unless it has escapes.
#[derive(Deserialize)]
struct Text<'a>(#[serde(borrow)] Cow<'a, str>);

/// An object's members in their order, or an array's elements, whose names are empty.
#[derive(Default)]
pub struct Members {
    pub names: StringRecord,
    pub values: StringRecord,
    /// The values as they were written, only for `--keep` and for paths.
    pub raw: Option<StringRecord>,
    /// How many of the last fields come from inside the others, and are named by their paths.
    pub nested: usize,
}

impl Members {
    pub fn new(needs_raw: bool) -> Self {
        Self {
            raw: needs_raw.then(StringRecord::new),
            ..Self::default()
        }
    }

    pub fn read(&mut self, json: &str, options: Options<'_>) -> serde_json::Result<()> {
        self.split(json)?;
        if self.raw.is_none() {
            return Ok(());
        }
        for path in paths(&options) {
            let is_key = !matches!(find(path, self.names.iter()), Ok(None));
            if let Some(json) = self.follow(path).filter(|_| !is_key) {
                self.push(path, &json);
                self.nested += 1;
            }
        }
        Ok(())
    }

    fn split(&mut self, json: &str) -> serde_json::Result<()> {
        self.raw.iter_mut().for_each(StringRecord::clear);
        self.names.clear();
        self.values.clear();
        self.nested = 0;
        let mut deserializer = serde_json::Deserializer::from_str(json);
        deserializer.deserialize_any(self)?;
        deserializer.end()
    }

    /// The JSON at a path such as `kept.id`. At each level, a key that has more of its dots wins.
    fn follow(&self, path: &str) -> Option<String> {
        let member = |name| self.raw.as_ref()?.get(find(name, self.names.iter()).ok()??);
        let inside = |(dot, _)| {
            let mut inner = Self::new(true);
            inner.split(member(&path[..dot])?).ok()?;
            inner.follow(&path[dot + 1..])
        };
        (member(path).map(String::from)).or_else(|| path.rmatch_indices('.').find_map(inside))
    }

    fn push(&mut self, name: &str, json: &str) {
        self.names.push_field(name);
        self.values.push_field(&board_text(json));
        if let Some(raw) = &mut self.raw {
            raw.push_field(json);
        }
    }
}

pub fn paths<'a>(options: &'a Options<'_>) -> impl Iterator<Item = &'a str> {
    options.columns().filter_map(|column| match column {
        Column::Name(name) if name.contains('.') => Some(&**name),
        _ => None,
    })
}

impl<'de> Visitor<'de> for &mut Members {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object or an array, to take a column from")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut members: A) -> Result<(), A::Error> {
        while let Some((Text(name), value)) = members.next_entry::<_, &RawValue>()? {
            self.push(&name, value.get());
        }
        Ok(())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut elements: A) -> Result<(), A::Error> {
        while let Some(value) = elements.next_element::<&RawValue>()? {
            self.push("", value.get());
        }
        Ok(())
    }
}
