//! Tile colours, and the plain checker that every faster one is tested against.

use super::{ALPHABET, LENGTH, Word};
use serde::{Deserialize, Serialize};
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Mark {
    Grey,
    Yellow,
    Green,
}

impl Mark {
    pub const ALL: [Self; 3] = [Self::Grey, Self::Yellow, Self::Green];

    /// Reads the clue notation and the squares of a share, high contrast included.
    pub fn from_char(character: char) -> Option<Self> {
        match character.to_ascii_uppercase() {
            'G' | '🟩' | '🟧' => Some(Self::Green),
            'Y' | '🟨' | '🟦' => Some(Self::Yellow),
            '-' | 'B' | '.' | '⬛' | '⬜' => Some(Self::Grey),
            _ => None,
        }
    }

    pub fn symbol(self) -> char {
        ['-', 'Y', 'G'][self as usize]
    }

    pub fn square(self) -> char {
        ['⬛', '🟨', '🟩'][self as usize]
    }

    pub fn name(self) -> &'static str {
        ["grey", "yellow", "green"][self as usize]
    }
}

/// The five colours of a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Feedback(pub [Mark; LENGTH]);

impl Feedback {
    pub const WIN: Self = Self([Mark::Green; LENGTH]);
    /// How many values `code` can take.
    pub const CODES: usize = 243;

    /// The colours as a base-3 number, first tile highest: 0 is all grey, 242 a win.
    pub fn code(self) -> u8 {
        self.0.iter().fold(0, |code, mark| code * 3 + *mark as u8)
    }

    pub fn from_code(mut code: u8) -> Self {
        let mut marks = [Mark::Grey; LENGTH];
        for mark in marks.iter_mut().rev() {
            *mark = Mark::ALL[usize::from(code % 3)];
            code /= 3;
        }
        Self(marks)
    }

    /// The checker's notation: a capital for green, a small letter for yellow, a dot for grey.
    pub fn spell(self, guess: Word) -> String {
        let tiles = guess.letters().into_iter().zip(self.0);
        tiles.map(|(letter, mark)| ['.', letter.lower(), letter.upper()][mark as usize]).collect()
    }
}

impl fmt::Display for Feedback {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|mark| fmt::Write::write_char(out, mark.symbol()))
    }
}

/// Colours `guess` as the game does: greens first, then yellows from the left while copies last.
pub fn check(hidden: Word, guess: Word) -> Feedback {
    let (hidden, guess) = (hidden.letters(), guess.letters());
    let mut marks = [Mark::Grey; LENGTH];
    let mut spare = [0u8; ALPHABET];
    for at in 0..LENGTH {
        if guess[at] == hidden[at] {
            marks[at] = Mark::Green;
        } else {
            spare[hidden[at].index()] += 1;
        }
    }
    for at in 0..LENGTH {
        let copies = &mut spare[guess[at].index()];
        if marks[at] == Mark::Grey && *copies > 0 {
            *copies -= 1;
            marks[at] = Mark::Yellow;
        }
    }
    Feedback(marks)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{table, word};

    #[test]
    fn passes_the_checker_cases() {
        for case in table(include_str!("../../tests/cases/checker.tsv")) {
            let guess = word(case[1]);
            assert_eq!(check(word(case[0]), guess).spell(guess), case[2], "{case:?}");
        }
    }

    #[test]
    fn codes_round_trip() {
        assert_eq!(Feedback::WIN.code(), 242);
        assert!((0..243).all(|code| Feedback::from_code(code).code() == code));
    }
}
