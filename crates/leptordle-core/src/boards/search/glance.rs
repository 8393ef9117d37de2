//! Judges a guess by one look at the groups that it makes on each board.

use super::problem::Problem;
use crate::search::engine::{Colours, WIN};

/// What it is worth, in bits, to be sure of a word for the next turn, and to solve a board now. These, and the
/// worth of a bit, were fitted by playing random games.
const BITS_FOR_A_KNOWN_WORD: f32 = 1.3;
const BITS_FOR_A_HIT: f32 = 3.5;

/// A group's size and its weight are counted in the two halves of one number.
const HALF: u32 = 32;

/// What a guess does to the boards, summed over them.
#[derive(Clone, Copy)]
pub struct Glance {
    /// The chance that it solves a board.
    pub hit: f32,
    /// The bits that are still needed to tell the boards' words.
    bits_left: f32,
    /// The chance that it leaves no unsolved board with just one word.
    stuck: f32,
    boards: f32,
}

impl Glance {
    pub const OF_NO_BOARD: Self = Self { hit: 0.0, bits_left: 0.0, stuck: 1.0, boards: 0.0 };

    /// Lower is better. The unit is a bit on one or two boards.
    pub fn score(self) -> f32 {
        // With many boards, the guesses that solve them bring all the bits that are needed, so a bit is worth far less.
        let worth_of_a_bit = (8.0 / (self.boards * self.boards)).min(1.0);
        worth_of_a_bit * self.bits_left + BITS_FOR_A_KNOWN_WORD * self.stuck
            - BITS_FOR_A_HIT * self.hit.min(1.0)
    }

    /// As `score`, where clues count for nothing, as on the last guess.
    pub fn score_for_a_hit(self) -> f32 {
        -self.hit
    }
}

/// The working space for glances.
pub struct Tally {
    /// These are all 0 between calls.
    groups: Vec<u64>,
    bits_by_size: Vec<f32>,
}

impl Tally {
    pub fn new(problem: &Problem) -> Self {
        let bits = |size: usize| (size.max(1) as f64).log2() as f32;
        Self {
            groups: vec![0; problem.colourings],
            bits_by_size: (0..=problem.words.len()).map(bits).collect(),
        }
    }

    /// Adds a set that `open` boards share, and `hidden` ones besides. It has each word's colours and weight.
    #[inline]
    pub fn add(
        &mut self,
        glance: &mut Glance,
        set: impl Iterator<Item = (Colours, u8)> + Clone,
        open: f32,
        hidden: f32,
    ) {
        let mut total = 0;
        for (colours, weight) in set.clone() {
            self.groups[usize::from(colours)] += u64::from(weight) << HALF | 1;
            total += u32::from(weight);
        }
        let hit = (std::mem::take(&mut self.groups[usize::from(WIN)]) >> HALF) as u32;
        let (mut bits, mut alone) = (0.0, 0);
        for (colours, _) in set {
            // The first word of a group takes its count, so the others add nothing.
            let group = std::mem::take(&mut self.groups[usize::from(colours)]);
            let (size, weight) = (group as u32, (group >> HALF) as u32);
            bits += weight as f32 * self.bits_by_size[size as usize];
            alone += if size == 1 { weight } else { 0 };
        }
        let share = 1.0 / total as f32;
        glance.boards += open + hidden;
        glance.hit += open * hit as f32 * share;
        glance.bits_left += (open + hidden) * bits * share;
        for _ in 0..open as usize {
            glance.stuck *= 1.0 - alone as f32 * share;
        }
    }
}
