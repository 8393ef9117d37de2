//! A quick estimate of every guess from the groups that it makes, to order the search.

use super::Work;
use super::kernel::{BLOCK, Planes};
use super::problem::{AnswerId, GuessId, Problem};
use super::spelling::Spelling;

/// `SplitScore::crowding` counts in sixteenths of a doubling, and each doubling of a group beyond two
/// words adds about 0.14 guesses a word: a fit to proven totals.
pub const CROWDING_PER_GUESS: u64 = 115;

#[derive(Clone, Copy, Debug, Default)]
pub struct SplitScore {
    /// The weight of the words that share their colours with a heavier one.
    pub clashes: u32,
    /// The clashing weight times the logarithm of its group's size.
    pub crowding: u32,
}

/// Scores all guesses, a block at a time. Given several sets, it scores one guess played on each.
pub struct Ranking {
    pub scores: Vec<SplitScore>,
    /// Each set's words and weights, lightest first, so that a group's heaviest word is the last one met.
    sets: Vec<(Vec<Spelling>, Vec<u32>)>,
    planes: Planes,
    cells: Vec<u8>,
}

impl Ranking {
    pub fn new<'a>(problem: &Problem, sets: impl Iterator<Item = &'a [AnswerId]>) -> Self {
        let lay_out = |set: &[AnswerId]| {
            set.iter().rev().map(|id| (problem.spelling(*id), problem.weight(*id) as u32)).unzip()
        };
        Self {
            scores: Vec::new(),
            sets: sets.map(lay_out).collect(),
            planes: Planes::default(),
            cells: Vec::new(),
        }
    }

    pub fn is_done(&self, problem: &Problem) -> bool {
        self.scores.len() == problem.guesses.len()
    }

    pub fn score_block(&mut self, problem: &Problem) -> Work {
        let first = self.scores.len();
        let guesses = &problem.spellings[first..problem.guesses.len().min(first + BLOCK)];
        self.planes.set(guesses.iter().copied());
        self.scores.resize(first + guesses.len(), SplitScore::default());
        let (mut totals, mut heaviest, mut met) = ([0u32; 256], [0u32; 256], [0u8; 256]);
        let mut work = 0;
        for (answers, weights) in &self.sets {
            self.cells.resize(answers.len() * BLOCK, 0);
            self.planes.colour(answers, &mut self.cells);
            for (lane, score) in self.scores[first..].iter_mut().enumerate() {
                let mut groups = 0u8;
                for (row, weight) in self.cells.as_chunks::<BLOCK>().0.iter().zip(weights) {
                    let code = row[lane % BLOCK];
                    met[usize::from(groups)] = code;
                    groups += u8::from(totals[usize::from(code)] == 0);
                    totals[usize::from(code)] += weight;
                    heaviest[usize::from(code)] = *weight;
                }
                for &code in &met[..usize::from(groups)] {
                    let (total, top) =
                        (std::mem::take(&mut totals[usize::from(code)]), heaviest[usize::from(code)]);
                    score.clashes += total - top;
                    score.crowding +=
                        (total - top) * (rough_log(total) - rough_log(2 * top).min(rough_log(total)));
                }
            }
            work += 2 * BLOCK * (answers.len() + 4);
        }
        work as Work
    }

    /// An estimate of what `guess` costs, for comparing guesses. It is the weighted guesses beyond two
    /// for each word, times `CROWDING_PER_GUESS`, plus a constant that keeps it positive.
    pub fn estimate(&self, problem: &Problem, guess: GuessId) -> u64 {
        let score = self.scores[usize::from(guess)];
        (u64::from(score.clashes) + u64::from(u8::MAX) - problem.weight(guess)) * CROWDING_PER_GUESS
            + u64::from(score.crowding)
    }
}

/// About sixteen times log2, plus a constant. It is read off a float's bits, since `log2` may round
/// differently on another machine, and that would change the order of the search.
fn rough_log(value: u32) -> u32 {
    (value as i32 as f32).to_bits() >> 19
}
