//! Hard mode: what earlier rows oblige a guess to reuse.

use super::known::Ordinal;
use super::{Draft, KnownLetters, Letter, Mark, Word};
use serde::{Deserialize, Serialize};
use std::fmt;

/// Greens must stay in place, and each letter must come at least as often as one row showed it.
/// The default rule allows every word.
///
/// ```
/// use leptordle_core::rules::HardRule;
///
/// let rule = HardRule::from_rows(&["crane:-Y--G".parse()?]);
/// assert!(rule.allows("spore".parse()?));
/// assert_eq!(rule.breach("spoke".parse()?).unwrap().to_string(), "the guess must contain R");
/// # Ok::<(), leptordle_core::rules::NotationError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct HardRule {
    greens: [Option<Letter>; Word::MAX_LENGTH],
    /// The letters that a guess must hold, in order, each as often as it is needed.
    needed: Vec<Letter>,
}

/// The part of hard mode that a guess breaks. It prints as a clause, such as "the 3rd letter must be A".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Breach(Requirement);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Requirement {
    Green { at: usize, letter: Letter },
    Copies { letter: Letter, needed: usize },
}

impl fmt::Display for Breach {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Requirement::Green { at, letter } => {
                write!(out, "the {} letter must be {}", Ordinal(at), letter.upper())
            }
            Requirement::Copies { letter, needed: 1 } => {
                write!(out, "the guess must contain {}", letter.upper())
            }
            Requirement::Copies { letter, needed } => {
                write!(out, "the guess must contain {needed} {}s", letter.upper())
            }
        }
    }
}

impl HardRule {
    /// The rule in force after these rows.
    pub fn from_rows(rows: &[Draft]) -> Self {
        rows.iter().fold(Self::default(), |rule, row| rule.after(*row))
    }

    /// This rule, and also the letters that are `known` to be in a place or in the word.
    pub fn with_known(mut self, known: &KnownLetters) -> Self {
        for &(at, letter) in known.placed().iter().filter(|(at, _)| *at < Word::MAX_LENGTH) {
            self.greens[at] = Some(letter);
            self.need(letter, self.greens.iter().filter(|green| **green == Some(letter)).count());
        }
        known.present().iter().for_each(|letter| self.need(*letter, known.copies(*letter)));
        self
    }

    /// Makes a guess hold `letter` once more, unless it must hold that many `copies` already.
    fn need(&mut self, letter: Letter, copies: usize) {
        if copies > self.needed.iter().filter(|other| **other == letter).count() {
            self.needed.insert(self.needed.partition_point(|other| *other < letter), letter);
        }
    }

    pub(crate) fn after(mut self, row: Draft) -> Self {
        let shown = || row.known_tiles().filter(|(_, _, mark)| *mark != Mark::Grey);
        for (at, letter, mark) in shown() {
            if mark == Mark::Green {
                self.greens[at] = Some(letter);
            }
            self.need(letter, shown().filter(|(_, other, _)| *other == letter).count());
        }
        self
    }

    pub(crate) fn greens(&self) -> impl Iterator<Item = (usize, Letter)> {
        self.greens.iter().enumerate().filter_map(|(at, letter)| Some((at, (*letter)?)))
    }

    pub(crate) fn needed(&self) -> &[Letter] {
        &self.needed
    }

    /// The first thing that makes `guess` illegal, if anything does.
    pub fn breach(&self, guess: Word) -> Option<Breach> {
        if let Some((at, letter)) =
            self.greens().find(|(at, letter)| guess.letters().get(*at) != Some(letter))
        {
            return Some(Breach(Requirement::Green { at, letter }));
        }
        let short =
            self.needed.chunk_by(|a, b| a == b).find(|copies| guess.count(copies[0]) < copies.len())?;
        Some(Breach(Requirement::Copies { letter: short[0], needed: short.len() }))
    }

    /// Whether `guess` is legal.
    pub fn allows(&self, guess: Word) -> bool {
        self.breach(guess).is_none()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{drafts, known, table, word};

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
        assert_eq!(why("солнышко:-------G", "колосник"), "the 8th letter must be О");
    }

    #[test]
    fn known_letters_bind_as_rows_do() {
        let from_known = HardRule::default().with_known(&known("_e__e", "eee", "gs", "3:e"));
        assert_eq!(from_known, HardRule::from_rows(&drafts("geese:-GY-G")));
    }

    #[test]
    fn copies_do_not_add_up_across_rows() {
        assert!(HardRule::from_rows(&drafts("crane:----Y elbow:Y----")).allows(word("fetid")));
    }
}
