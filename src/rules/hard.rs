//! Hard mode: what earlier rows oblige a guess to reuse.

use super::{Draft, LENGTH, Letter, Mark, Word};
use serde::{Deserialize, Serialize};
use std::fmt;

/// Greens stay in place, and each letter comes at least as often as one row showed it.
/// The default rule allows every word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct HardRule {
    /// The letter's index at each position that is known green.
    greens: [Option<u8>; LENGTH],
    /// The copies needed of each letter, three bits a letter.
    copies: u128,
}

/// The rule that a guess breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Breach {
    Green { at: usize, letter: Letter },
    Copies { letter: Letter, needed: usize },
}

impl fmt::Display for Breach {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Green { at, letter } => {
                let place = ["1st", "2nd", "3rd", "4th", "5th"][at];
                write!(out, "the {place} letter must be {}", letter.upper())
            }
            Self::Copies { letter, needed: 1 } => write!(out, "the guess must contain {}", letter.upper()),
            Self::Copies { letter, needed } => {
                write!(out, "the guess must contain {needed} {}s", letter.upper())
            }
        }
    }
}

impl HardRule {
    pub fn from_rows(rows: &[Draft]) -> Self {
        rows.iter().fold(Self::default(), |rule, row| rule.after(*row))
    }

    /// The rule once `row` has been played too.
    pub fn after(mut self, row: impl Into<Draft>) -> Self {
        let row: Draft = row.into();
        let shown: [Option<Letter>; LENGTH] =
            std::array::from_fn(|at| row.letters[at].filter(|_| row.marks[at] > Some(Mark::Grey)));
        for at in 0..LENGTH {
            let Some(letter) = shown[at] else { continue };
            if row.marks[at] == Some(Mark::Green) {
                self.greens[at] = Some(letter.index() as u8);
            }
            let copies = shown.iter().filter(|other| **other == Some(letter)).count();
            let more = copies.saturating_sub(self.copies_of(letter));
            self.copies += (more as u128) << (3 * letter.index());
        }
        self
    }

    fn copies_of(&self, letter: Letter) -> usize {
        (self.copies >> (3 * letter.index())) as usize & 7
    }

    pub fn greens(&self) -> impl Iterator<Item = (usize, Letter)> + use<> {
        let greens = self.greens;
        (0..LENGTH).filter_map(move |at| Some((at, Letter::at(greens[at]?.into()))))
    }

    /// Each letter that a guess must hold, with how many copies.
    pub fn needed(&self) -> impl Iterator<Item = (Letter, usize)> + use<> {
        let mut copies = self.copies;
        std::iter::from_fn(move || {
            let index = (copies != 0).then(|| copies.trailing_zeros() as usize / 3)?;
            let needed = (copies >> (3 * index)) as usize & 7;
            copies &= !(7 << (3 * index));
            Some((Letter::at(index), needed))
        })
    }

    pub fn breach(&self, guess: Word) -> Option<Breach> {
        let moved = self.greens().find(|(at, letter)| guess.letters()[*at] != *letter);
        moved.map(|(at, letter)| Breach::Green { at, letter }).or_else(|| {
            let short = self.needed().find(|(letter, needed)| guess.count(*letter) < *needed);
            short.map(|(letter, needed)| Breach::Copies { letter, needed })
        })
    }

    pub fn allows(&self, guess: Word) -> bool {
        self.breach(guess).is_none()
    }

    /// Whether every guess that this rule allows, `weaker` allows too.
    pub fn implies(&self, weaker: &Self) -> bool {
        (0..LENGTH).all(|at| weaker.greens[at].is_none() || weaker.greens[at] == self.greens[at])
            && weaker.needed().all(|(letter, needed)| self.copies_of(letter) >= needed)
    }

    /// A number that no other rule has.
    pub fn identity(&self) -> u128 {
        self.greens
            .iter()
            .fold(self.copies, |bits, green| bits << 5 | green.map_or(0, |index| u128::from(index) + 1))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{drafts, table, word};

    #[test]
    fn passes_the_hard_mode_cases() {
        for case in table(include_str!("../../tests/cases/hard-mode.tsv")) {
            let rule = HardRule::from_rows(&drafts(case[0]));
            assert_eq!(rule.allows(word(case[1])), case[2] == "yes", "{case:?}");
        }
    }

    #[test]
    fn names_the_rule_that_is_broken() {
        let why = |rows, guess| HardRule::from_rows(&drafts(rows)).breach(word(guess)).unwrap().to_string();
        assert_eq!(why("crane:--G--", "about"), "the 3rd letter must be A");
        assert_eq!(why("alley:-YY--", "slows"), "the guess must contain 2 Ls");
        assert_eq!(why("crane:-Y--- moist:-----", "bulky"), "the guess must contain R");
    }

    #[test]
    fn copies_do_not_add_up_across_rows() {
        assert!(HardRule::from_rows(&drafts("crane:----Y elbow:Y----")).allows(word("fetid")));
    }
}
