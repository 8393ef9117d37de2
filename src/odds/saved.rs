//! A history as one compact string, for storage and for messages.
//!
//! Groups are separated by spaces. Each is a mark, a puzzle number, a colon and words run together:
//! `d0:cigarrebut` holds dated answers from puzzle 0 on; `c`, `p` and `u` hold undated ones.

use super::{Day, History, history::End};
use crate::rules::{LENGTH, Word};
use serde::{Deserialize, Serialize};

impl History {
    pub fn to_saved(&self) -> String {
        let mut text = String::new();
        let mut group = |mark: char, day: Day, words: &mut dyn Iterator<Item = Word>| {
            text += &format!("{mark}{}:", day.number());
            words.for_each(|word| text += &word.to_string());
            text.push(' ');
        };
        for run in self.dated.chunk_by(|one, next| one.0.number() + 1 == next.0.number()) {
            group('d', run[0].0, &mut run.iter().map(|(_, word)| *word));
        }
        for list in &self.undated {
            let (mark, day) = match list.end {
                End::Complete(day) => ('c', day),
                End::Pasted(day) => ('p', day),
                End::Unknown => ('u', Day::from_number(0)),
            };
            group(mark, day, &mut list.words.iter().copied());
        }
        text.pop();
        text
    }

    pub fn from_saved(text: &str) -> Option<Self> {
        let mut history = Self::default();
        for group in text.split_terminator(' ') {
            let (head, letters) = group.split_once(':')?;
            let (mark, number) = head.split_at_checked(1)?;
            let day = Day::from_number(number.parse().ok()?);
            for (number, word) in (day.number()..).zip(letters.as_bytes().chunks(LENGTH)) {
                let word = str::from_utf8(word).ok()?.parse().ok()?;
                let end = match mark {
                    "d" => {
                        history.add(Day::from_number(number), word);
                        continue;
                    }
                    "c" => End::Complete(day),
                    "p" => End::Pasted(day),
                    "u" => End::Unknown,
                    _ => return None,
                };
                history.add_undated(end, [word]);
            }
        }
        Some(history)
    }
}

impl Serialize for History {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_saved())
    }
}

impl<'de> Deserialize<'de> for History {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        Self::from_saved(&text).ok_or_else(|| serde::de::Error::custom("the saved answers are damaged"))
    }
}
