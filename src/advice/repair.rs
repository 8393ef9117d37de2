//! A single change that would mend a mis-tap.

use crate::rules::{Draft, Word};
use serde::{Deserialize, Serialize};
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Change {
    Colour { at: usize },
    Letter,
    SwappedColours { first: usize, second: usize },
    SwappedLetters,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Repair {
    /// From 0.
    pub row: usize,
    pub change: Change,
    /// The row as it would be.
    pub mended: Draft,
    /// The likeliest word that would fit, and how many would in all.
    pub likeliest: Word,
    pub fitting: usize,
}

impl Repair {
    /// Such as "R", or "second E" where the row has two.
    fn tile_name(&self, at: usize) -> String {
        let Some(letter) = self.mended.letters[at] else { return format!("{} tile", ORDINALS[at]) };
        let copies = |tiles: &[_]| tiles.iter().filter(|other| **other == Some(letter)).count();
        match copies(&self.mended.letters) {
            1 => letter.upper().to_string(),
            _ => format!("{} {}", ORDINALS[copies(&self.mended.letters[..at])], letter.upper()),
        }
    }
}

const ORDINALS: [&str; 5] = ["first", "second", "third", "fourth", "fifth"];

/// The alternate form, `{:#}`, names no answer.
impl fmt::Display for Repair {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let colour = |at: usize| self.mended.marks[at].map_or("unmarked", |mark| mark.name());
        write!(out, "Row {}: ", self.row + 1)?;
        match self.change {
            Change::Colour { at } => write!(out, "is the {} {}?", self.tile_name(at), colour(at))?,
            Change::SwappedColours { first, second } => {
                let (one, other) = (self.tile_name(first), self.tile_name(second));
                write!(out, "is the {one} {} and the {other} {}?", colour(first), colour(second))?;
            }
            Change::Letter | Change::SwappedLetters => {
                write!(out, "did you play {}?", self.mended.word().map(Word::upper).unwrap_or_default())?;
            }
        }
        match self.fitting - 1 {
            _ if out.alternate() => Ok(()),
            0 => write!(out, " Then {} fits.", self.likeliest.upper()),
            more => write!(out, " Then {} and {more} more fit.", self.likeliest.upper()),
        }
    }
}
