//! Just enough JSON for the saved forms: no fractions. serde_json would add 25 KB to the page.

use std::fmt::{self, Write};
use std::str::FromStr;

/// Deeper than any saved form, and shallow enough for any stack.
const DEEPEST: usize = 16;

#[derive(Clone, Debug, PartialEq)]
pub enum Json {
    Null,
    Bool(bool),
    Number(i64),
    Text(String),
    List(Vec<Json>),
    Object(Vec<(String, Json)>),
}

impl Json {
    pub fn parse(text: &str) -> Option<Self> {
        let mut reader = Reader(text);
        reader.value(DEEPEST).filter(|_| reader.rest().is_empty())
    }

    pub fn object<const N: usize>(fields: [(&str, Self); N]) -> Self {
        Self::Object(fields.into_iter().map(|(name, value)| (name.to_owned(), value)).collect())
    }

    pub fn list<T>(items: &[T], write: impl Fn(&T) -> Self) -> Self {
        Self::List(items.iter().map(write).collect())
    }

    pub fn text(value: &impl fmt::Display) -> Self {
        Self::Text(value.to_string())
    }

    /// `Null` for a field that is absent.
    pub fn get(&self, name: &str) -> &Self {
        let Self::Object(fields) = self else { return &Self::Null };
        fields.iter().find(|(own, _)| own == name).map_or(&Self::Null, |(_, value)| value)
    }

    pub fn as_bool(&self) -> Option<bool> {
        if let Self::Bool(value) = self { Some(*value) } else { None }
    }

    pub fn as_number<T: TryFrom<i64>>(&self) -> Option<T> {
        if let Self::Number(value) = self { T::try_from(*value).ok() } else { None }
    }

    pub fn as_str(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    pub fn parsed<T: FromStr>(&self) -> Option<T> {
        self.as_str()?.parse().ok()
    }

    /// The one of `values` whose name, in `names`, this is.
    pub fn named<T: Copy, const N: usize>(&self, names: [&str; N], values: [T; N]) -> Option<T> {
        names.iter().position(|name| Some(*name) == self.as_str()).map(|index| values[index])
    }

    pub fn each<T>(&self, read: impl Fn(&Self) -> Option<T>) -> Option<Vec<T>> {
        let Self::List(items) = self else { return None };
        let mut all = Vec::new();
        for item in items {
            all.push(read(item)?);
        }
        Some(all)
    }

    /// `Some(None)` for null; `None` for a value that `read` refuses.
    pub fn optional<T>(&self, read: impl Fn(&Self) -> Option<T>) -> Option<Option<T>> {
        if matches!(self, Self::Null) { Some(None) } else { read(self).map(Some) }
    }
}

fn write_text(out: &mut fmt::Formatter<'_>, text: &str) -> fmt::Result {
    out.write_char('"')?;
    for character in text.chars() {
        match character {
            '"' | '\\' | ..' ' => write!(out, "\\u{:04x}", u32::from(character))?,
            _ => out.write_char(character)?,
        }
    }
    out.write_char('"')
}

impl fmt::Display for Json {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let comma = |index: usize| if index == 0 { "" } else { "," };
        match self {
            Self::Null => out.write_str("null"),
            Self::Bool(value) => value.fmt(out),
            Self::Number(value) => value.fmt(out),
            Self::Text(text) => write_text(out, text),
            Self::List(items) => {
                out.write_char('[')?;
                items
                    .iter()
                    .enumerate()
                    .try_for_each(|(index, item)| write!(out, "{}{item}", comma(index)))?;
                out.write_char(']')
            }
            Self::Object(fields) => {
                out.write_char('{')?;
                for (index, (name, value)) in fields.iter().enumerate() {
                    out.write_str(comma(index))?;
                    write_text(out, name)?;
                    write!(out, ":{value}")?;
                }
                out.write_char('}')
            }
        }
    }
}

/// Holds the text not yet read.
struct Reader<'a>(&'a str);

impl<'a> Reader<'a> {
    fn rest(&self) -> &'a str {
        self.0.trim_ascii_start()
    }

    fn take(&mut self, token: &str) -> bool {
        self.rest().strip_prefix(token).map(|rest| self.0 = rest).is_some()
    }

    fn value(&mut self, depth: usize) -> Option<Json> {
        let inner = depth.checked_sub(1)?;
        if self.take("\"") {
            self.text().map(Json::Text)
        } else if self.take("[") {
            let mut items = Vec::new();
            while self.goes_on("]", items.is_empty())? {
                items.push(self.value(inner)?);
            }
            Some(Json::List(items))
        } else if self.take("{") {
            let mut fields = Vec::new();
            while self.goes_on("}", fields.is_empty())? {
                let name = self.take("\"").then(|| self.text())??;
                fields.push((name, self.take(":").then(|| self.value(inner))??));
            }
            Some(Json::Object(fields))
        } else {
            let length =
                self.rest().bytes().take_while(|byte| byte.is_ascii_alphanumeric() || *byte == b'-').count();
            let (word, rest) = self.rest().split_at_checked(length)?;
            self.0 = rest;
            match word {
                "null" => Some(Json::Null),
                "true" | "false" => Some(Json::Bool(word == "true")),
                _ => word.parse().ok().filter(|number: &i64| number.to_string() == word).map(Json::Number),
            }
        }
    }

    /// Whether another item follows; `None` if neither that nor the end does.
    fn goes_on(&mut self, end: &str, first: bool) -> Option<bool> {
        if self.take(end) { Some(false) } else { (first || self.take(",")).then_some(true) }
    }

    /// Reads up to and past the closing quote.
    fn text(&mut self) -> Option<String> {
        let (mut text, mut characters) = (String::new(), self.0.chars());
        loop {
            text.push(match characters.next()? {
                '"' => break,
                '\\' => match characters.next()? {
                    'u' => char::from_u32(
                        (0..4).try_fold(0, |code, _| Some(code * 16 + characters.next()?.to_digit(16)?))?,
                    )?,
                    'n' => '\n',
                    'r' => '\r',
                    't' => '\t',
                    plain @ ('"' | '\\' | '/') => plain,
                    _ => return None,
                },
                plain => plain,
            });
        }
        self.0 = characters.as_str();
        Some(text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::mangle;
    use serde_json::Value;

    #[test]
    fn agrees_with_serde_json() {
        let seed = r#" {"a": [1, -20, true, null, {}, []], "b\n\u00e9\"": "x\\y\/ 🟩", "c": {"d": false}} "#;
        let (mut rng, mut agreed) = (fastrand::Rng::with_seed(10), 0);
        for text in [seed.to_owned()].into_iter().chain((0..20_000).map(|_| mangle(&mut rng, seed))) {
            if let (Some(ours), Ok(theirs)) = (Json::parse(&text), serde_json::from_str::<Value>(&text)) {
                assert_eq!(serde_json::from_str::<Value>(&ours.to_string()).unwrap(), theirs, "{text}");
                agreed += 1;
            }
        }
        assert!(agreed > 2000);
    }

    #[test]
    fn refuses_what_is_not_whole() {
        for text in ["", "[1,]", "[1 2]", r#"{"a" 1}"#, r#""a"#, "1.5", "[]]", &"[".repeat(100_000)] {
            assert_eq!(Json::parse(text), None);
        }
    }
}
