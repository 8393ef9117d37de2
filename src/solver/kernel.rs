//! The SIMD checker: colours a vector of guesses against one answer at a time.

use crate::rules::{HardRule, LENGTH, Word};
use fearless_simd::{Level, dispatch, prelude::*};

/// The widest vector, in bytes. Rows are padded to a multiple of it.
pub const BLOCK: usize = 64;

/// Guesses stored by position, so that one load holds one letter of many words.
#[derive(Default)]
pub struct Planes {
    letters: [Vec<u8>; LENGTH],
}

impl Planes {
    /// Pads with copies of the last word, which can never beat it.
    pub fn set(&mut self, words: impl Iterator<Item = Word>) {
        self.letters.iter_mut().for_each(Vec::clear);
        for word in words {
            for (plane, letter) in self.letters.iter_mut().zip(word.letters()) {
                plane.push(letter.index() as u8);
            }
        }
        for plane in &mut self.letters {
            plane.resize(plane.len().next_multiple_of(BLOCK), plane.last().copied().unwrap_or(0));
        }
    }

    /// The padded number of words.
    pub fn width(&self) -> usize {
        self.letters[0].len()
    }

    #[inline(always)]
    fn load<S: Simd>(&self, simd: S, at: usize) -> [S::u8s; LENGTH] {
        let [a, b, c, d, e] = &self.letters;
        [load(simd, a, at), load(simd, b, at), load(simd, c, at), load(simd, d, at), load(simd, e, at)]
    }

    /// Writes a row of `Feedback::code`s for each answer, `width` long.
    pub fn colour(&self, answers: &[Word], cells: &mut [u8]) {
        dispatch!(Level::new(), simd => colour(simd, self, answers, cells));
    }
}

#[inline(always)]
pub fn load<S: Simd>(simd: S, bytes: &[u8], at: usize) -> S::u8s {
    S::u8s::from_slice(simd, &bytes[at..at + S::u8s::LEN])
}

/// 255 in each lane where the two are equal, 0 elsewhere.
#[inline(always)]
pub fn equal<S: Simd>(a: S::u8s, b: S::u8s) -> S::u8s {
    a.simd_eq(b).to_vector().bitcast()
}

/// A loop over the five places, written out, since a build for size would not unroll it.
macro_rules! each_place {
    ($at:ident => $body:block) => {
        each_place!($at => $body: 0 1 2 3 4)
    };
    ($at:ident => $body:block: $($place:literal)*) => {
        $({
            let $at: usize = $place;
            $body
        })*
    };
}

#[inline(always)]
fn colour<S: Simd>(simd: S, planes: &Planes, answers: &[Word], cells: &mut [u8]) {
    let zero = S::u8s::splat(simd, 0);
    for (answer, row) in answers.iter().zip(cells.chunks_exact_mut(planes.width())) {
        let mut hidden = [zero; LENGTH];
        for (lanes, letter) in hidden.iter_mut().zip(answer.letters()) {
            *lanes = S::u8s::splat(simd, letter.index() as u8);
        }
        for (block, out) in row.chunks_exact_mut(S::u8s::LEN).enumerate() {
            let mut guess = planes.load(simd, block * S::u8s::LEN);
            // Greens drop out of both words: 255 in the answer, 128 and up in the guess.
            let (mut green, mut spare) = ([zero; LENGTH], hidden);
            each_place!(at => {
                green[at] = equal::<S>(guess[at], hidden[at]);
                spare[at] |= green[at];
                guess[at] |= green[at] & 128;
            });
            let mut code = zero;
            each_place!(at => {
                // `equal` is -1, so this counts the answer's spare copies less the guess's earlier ones.
                let mut copies = zero;
                each_place!(other => {
                    if other != at {
                        copies -= equal::<S>(guess[at], spare[other]);
                    }
                    if other < at {
                        copies += equal::<S>(guess[at], guess[other]);
                    }
                });
                let yellow: S::u8s = copies.bitcast::<S::i8s>().simd_gt(0).to_vector().bitcast();
                code = code + code + code - yellow - green[at] - green[at];
            });
            code.store_slice(out);
        }
    }
}

/// A hard-mode rule, laid out for testing a vector of guesses.
pub struct RuleTest {
    greens: ([(usize, u8); LENGTH], usize),
    copies: ([(u8, u8); LENGTH], usize),
}

impl RuleTest {
    /// `None` when guesses that keep to `known` keep to `rule` too.
    pub fn new(rule: &HardRule, known: &HardRule) -> Option<Self> {
        if rule == known {
            return None;
        }
        let mut test = Self { greens: Default::default(), copies: Default::default() };
        for (slot, (at, letter)) in test.greens.0.iter_mut().zip(rule.greens()) {
            *slot = (at, letter.index() as u8);
            test.greens.1 += 1;
        }
        for (slot, (letter, needed)) in test.copies.0.iter_mut().zip(rule.needed()) {
            *slot = (letter.index() as u8, needed as u8);
            test.copies.1 += 1;
        }
        Some(test)
    }

    /// 255 in the lanes of the guesses that break the rule.
    #[inline(always)]
    pub fn breakers<S: Simd>(&self, simd: S, planes: &Planes, at: usize) -> S::u8s {
        let mut legal = S::u8s::splat(simd, 255);
        for &(place, letter) in &self.greens.0[..self.greens.1] {
            legal &= equal::<S>(load(simd, &planes.letters[place], at), S::u8s::splat(simd, letter));
        }
        let guess = planes.load(simd, at);
        for &(letter, needed) in &self.copies.0[..self.copies.1] {
            let (letter, mut copies) = (S::u8s::splat(simd, letter), S::u8s::splat(simd, 0));
            for lanes in guess {
                copies -= equal::<S>(lanes, letter);
            }
            legal &= equal::<S>(copies.max(needed), copies);
        }
        !legal
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::check;
    use crate::testing::{accepted_word, random_letters};

    #[test]
    fn equals_the_plain_checker() {
        let mut rng = fastrand::Rng::with_seed(2);
        let mut pick = |count| -> Vec<Word> {
            (0..count)
                .map(|n| if n % 2 == 0 { random_letters(&mut rng, 4) } else { accepted_word(&mut rng) })
                .collect()
        };
        let (guesses, answers) = (pick(1001), pick(600));
        let mut planes = Planes::default();
        planes.set(guesses.iter().copied());
        for level in [Level::new(), Level::baseline()] {
            let mut cells = vec![0; planes.width() * answers.len()];
            dispatch!(level, simd => colour(simd, &planes, &answers, &mut cells));
            for (answer, row) in answers.iter().zip(cells.chunks(planes.width())) {
                for (guess, code) in guesses.iter().zip(row) {
                    assert_eq!(*code, check(*answer, *guess).code(), "{answer} {guess}");
                }
            }
        }
    }
}
