//! A position with its words numbered for the search.

use super::cost::{Cost, Objective};
use crate::advice::Position;
use crate::rules::{HardRule, LENGTH, Letter, Word, lexicon};

/// An index into `Problem::answers`. Sets of them are kept in order, so heaviest first.
pub type AnswerId = u16;
/// An index into `Problem::guesses`.
pub type GuessId = u16;

pub struct Problem {
    pub answers: Vec<Word>,
    pub weights: Vec<u8>,
    /// Random numbers whose sum names a set of answers.
    pub keys: Vec<u64>,
    /// For each answer and place, a number for its *family*: the words that differ only there.
    pub families: Vec<[u32; LENGTH]>,
    pub family_count: usize,
    /// The legal guesses. The answers come first, so an `AnswerId` is a `GuessId` too.
    pub guesses: Vec<Word>,
    pub objective: Objective,
    pub hard: bool,
    pub start: Situation,
}

/// All that decides a set of answers' value, besides the set.
#[derive(Clone, Copy, Debug, Default)]
pub struct Situation {
    pub guesses_left: u8,
    /// Allows everything in normal mode.
    pub rule: HardRule,
}

impl Situation {
    /// Added to a set's key, since the same words cost more with fewer guesses or fewer legal ones.
    pub fn key(&self) -> u64 {
        let identity = self.rule.identity();
        scramble(scramble(identity as u64) ^ (identity >> 64) as u64 ^ u64::from(self.guesses_left) << 56)
    }
}

/// SplitMix64's output function.
pub fn scramble(seed: u64) -> u64 {
    let mut bits = seed.wrapping_add(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

fn number_families(answers: &[Word]) -> (Vec<[u32; LENGTH]>, usize) {
    let mut patterns: Vec<(u64, u64)> = Vec::new();
    for (id, word) in answers.iter().enumerate() {
        for at in 0..LENGTH {
            let mut letters = word.letters();
            letters[at] = Letter::at(0);
            patterns.push(((at as u64) << 32 | u64::from(Word::from_letters(letters).value()), id as u64));
        }
    }
    patterns.sort_unstable();
    let (mut families, mut count) = (vec![[0; LENGTH]; answers.len()], 0);
    for family in patterns.chunk_by(|a, b| a.0 == b.0) {
        family.iter().for_each(|(pattern, id)| families[*id as usize][(pattern >> 32) as usize] = count);
        count += 1;
    }
    (families, count as usize)
}

impl Problem {
    /// `accepted` is in alphabetical order. Every answer counts as a guess, listed there or not.
    pub fn new(position: &Position, accepted: &[Word]) -> Self {
        let (answers, weights): (Vec<Word>, Vec<u8>) = position.answers.iter().copied().unzip();
        let mut is_answer = vec![false; accepted.len()];
        for index in answers.iter().filter_map(|answer| accepted.binary_search(answer).ok()) {
            is_answer[index] = true;
        }
        let others = accepted.iter().zip(is_answer).filter(|(word, taken)| !taken && position.allows(**word));
        let guesses: Vec<Word> = answers.iter().copied().chain(others.map(|(word, _)| *word)).collect();
        assert!(guesses.len() < usize::from(GuessId::MAX), "word lists are limited where they are read");
        let (families, family_count) = number_families(&answers);
        Self {
            families,
            family_count,
            keys: answers.iter().map(|answer| scramble(answer.value().into())).collect(),
            answers,
            weights,
            guesses,
            objective: Objective::new(position.losses_first),
            hard: position.hard.is_some(),
            start: Situation { guesses_left: position.guesses_left, rule: position.hard.unwrap_or_default() },
        }
    }

    pub fn all_answers(&self) -> Vec<AnswerId> {
        (0..self.answers.len() as AnswerId).collect()
    }

    pub fn all_guesses(&self) -> Vec<GuessId> {
        (0..self.guesses.len() as GuessId).collect()
    }

    pub fn answer(&self, id: AnswerId) -> Word {
        self.answers[usize::from(id)]
    }

    pub fn guess(&self, id: GuessId) -> Word {
        self.guesses[usize::from(id)]
    }

    /// 0 for a guess that is no answer.
    pub fn weight(&self, id: GuessId) -> u64 {
        self.weights.get(usize::from(id)).map_or(0, |weight| u64::from(*weight))
    }

    pub fn weight_of(&self, set: &[AnswerId]) -> u64 {
        set.iter().map(|id| self.weight(*id)).sum()
    }

    pub fn key_of(&self, set: &[AnswerId], situation: &Situation) -> u64 {
        set.iter().fold(situation.key(), |key, id| key.wrapping_add(self.keys[usize::from(*id)]))
    }

    /// The expected guesses and the chance of losing that `cost`, over all answers, stands for.
    pub fn means(&self, cost: Cost) -> (f64, f64) {
        let total = self.weights.iter().map(|weight| f64::from(*weight)).sum::<f64>();
        let (guesses, lost) = self.objective.unpack(cost);
        (guesses as f64 / total, lost as f64 / total)
    }

    /// For each guess, its place among equals (possible answers, then better-known words, then
    /// A to Z), and whether it is familiar.
    pub fn preferences(&self) -> Vec<(u32, bool)> {
        let entries = lexicon().entries();
        // The guesses that are no answers are in order, so one walk finds them all.
        let mut walk = entries.iter().peekable();
        (self.guesses.iter().enumerate())
            .map(|(id, word)| {
                let possible = id < self.answers.len();
                let entry = if possible {
                    lexicon().entry(*word)
                } else {
                    while walk.next_if(|entry| entry.word < *word).is_some() {}
                    walk.next_if(|entry| entry.word == *word)
                };
                let obscurity = u32::from(entry.map_or(100, |entry| entry.obscurity()));
                let familiar = entry.map_or(possible, |entry| entry.is_familiar());
                (u32::from(!possible) << 31 | obscurity << 24 | word.value(), familiar)
            })
            .collect()
    }
}
