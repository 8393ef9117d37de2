//! Drops guesses that split a set of answers just as another does, or more coarsely.
//!
//! A letter's tiles depend only on where that letter stands in the guess and in the answer. So a
//! guess is up to five independent *probes*, each a letter and its places, and comparing two
//! guesses comes down to comparing their probes, with no pass over the answers.
//!
//! In hard mode a finer split also narrows the legal guesses, so there two guesses count as alike
//! only when they differ just in letters that no answer has.

use super::Work;
use super::problem::{AnswerId, GuessId, Problem, scramble};
use crate::rules::{ALPHABET, LENGTH, Word};

/// A letter's index times 32, plus a bit for each of its places. 0 is no probe.
type Probe = u16;
const PLACINGS: usize = 1 << LENGTH;
const PROBES: usize = ALPHABET * PLACINGS;
const PROBE_BITS: usize = 10;

/// A word's probes in alphabetical order.
fn probes(word: Word) -> [Probe; LENGTH] {
    let (mut places, mut present) = ([0; ALPHABET], 0u32);
    for (at, letter) in word.letters().into_iter().enumerate() {
        places[letter.index()] |= 1 << at;
        present |= 1 << letter.index();
    }
    let mut probes = [0; LENGTH];
    for (probe, letter) in probes.iter_mut().zip(bits(present)) {
        *probe = (letter * PLACINGS) as Probe | places[letter];
    }
    probes
}

fn bits(mut set: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(bit)
    })
}

/// What a letter's tiles show: which are green, and how many are yellow.
fn outcome(guessed: usize, hidden: usize) -> usize {
    let yellows = (guessed & !hidden).count_ones().min((hidden & !guessed).count_ones());
    guessed & hidden | (yellows as usize) << LENGTH
}

/// The probes that are not 0, packed into one number.
fn signature(probes: [Probe; LENGTH]) -> u64 {
    probes
        .into_iter()
        .fold(1, |bits, probe| if probe == 0 { bits } else { bits << PROBE_BITS | u64::from(probe) })
}

/// The guesses that share a signature.
struct Kind {
    probes: [Probe; LENGTH],
    first: GuessId,
    /// A kind that splits more finely, or this one's own index.
    finer: u16,
}

pub struct Dominance {
    probes: Vec<[Probe; LENGTH]>,
    /// For each letter, a bit for each placing that some guess has.
    guessed: [u32; ALPHABET],
    /// Each probe's stand-in: the first that tells the same, or 0 if it tells nothing.
    stand_in: [Probe; PROBES],
    /// For each stand-in, a bit for each placing of its letter that tells something, but less.
    coarser: [u32; PROBES],
    kinds: Vec<Kind>,
    /// An open-addressed map from signature to kind.
    slots: Vec<(u64, u16)>,
    kind_of: Vec<u16>,
    in_set: Vec<bool>,
}

impl Dominance {
    pub fn new() -> Self {
        Self {
            probes: Vec::new(),
            guessed: [0; ALPHABET],
            stand_in: [0; PROBES],
            coarser: [0; PROBES],
            kinds: Vec::new(),
            slots: Vec::new(),
            kind_of: Vec::new(),
            in_set: Vec::new(),
        }
    }

    /// Left until it is needed, so that the first suggestions don't wait for it.
    fn learn_guesses(&mut self, problem: &Problem) {
        self.probes = problem.guesses.iter().map(|word| probes(*word)).collect();
        for probe in self.probes.as_flattened().iter().filter(|probe| **probe != 0) {
            self.guessed[usize::from(*probe) / PLACINGS] |= 1 << (usize::from(*probe) % PLACINGS);
        }
        self.in_set = vec![false; self.probes.len()];
    }

    /// Keeps, in order, the guesses that may be best for `set` or any part of it. Tells `dropped`
    /// of each other one, with a kept guess that does at least as well.
    pub fn reduce(
        &mut self,
        problem: &Problem,
        set: &[AnswerId],
        guesses: &mut Vec<GuessId>,
        mut dropped: impl FnMut(GuessId, GuessId),
    ) -> Work {
        if self.probes.is_empty() {
            self.learn_guesses(problem);
        }
        self.compare_probes(set, problem.hard);
        self.sort_into_kinds(guesses);
        if !problem.hard {
            self.link_coarser_kinds();
        }
        let work = 20_000 + 15 * guesses.len() + 40 * self.kinds.len();

        // A word that may be the answer is always worth trying.
        set.iter().for_each(|id| self.in_set[usize::from(*id)] = true);
        let mut kind_of = self.kind_of.iter();
        guesses.retain(|&guess| {
            let mut kind = kind_of.next().map_or(0, |kind| usize::from(*kind));
            while usize::from(self.kinds[kind].finer) != kind {
                kind = usize::from(self.kinds[kind].finer);
            }
            let keep = self.kinds[kind].first == guess || self.in_set[usize::from(guess)];
            if !keep {
                dropped(guess, self.kinds[kind].first);
            }
            keep
        });
        set.iter().for_each(|id| self.in_set[usize::from(*id)] = false);
        work as Work
    }

    fn compare_probes(&mut self, set: &[AnswerId], hard: bool) {
        // For each letter, the placings among the answers, and how many answers have it.
        let (mut hidden, mut holders) = ([0u32; ALPHABET], [0; ALPHABET]);
        for probe in set.iter().flat_map(|id| self.probes[usize::from(*id)]).filter(|probe| *probe != 0) {
            hidden[usize::from(probe) / PLACINGS] |= 1 << (usize::from(probe) % PLACINGS);
            holders[usize::from(probe) / PLACINGS] += 1;
        }
        for letter in 0..ALPHABET {
            let placings = hidden[letter] | u32::from(holders[letter] < set.len());
            let base = letter * PLACINGS;
            // Whether the outcome of `fine` fixes that of `coarse`, for every answer.
            let settles = |fine: usize, coarse: usize| {
                let mut implied = [u8::MAX; 3 * PLACINGS];
                bits(placings).all(|placing| {
                    let (slot, seen) = (&mut implied[outcome(fine, placing)], outcome(coarse, placing) as u8);
                    [u8::MAX, seen].contains(&std::mem::replace(slot, seen))
                })
            };
            let mut stand_ins = 0u32;
            for placing in bits(self.guessed[letter]) {
                let silent = if hard { holders[letter] == 0 } else { settles(0, placing) };
                let twin = || {
                    bits(stand_ins).find(|&other| !hard && settles(other, placing) && settles(placing, other))
                };
                self.stand_in[base + placing] = if silent {
                    0
                } else {
                    let stand_in = twin().unwrap_or(placing);
                    stand_ins |= 1 << stand_in;
                    (base + stand_in) as Probe
                };
            }
            for fine in bits(stand_ins).filter(|_| !hard) {
                let coarser = bits(stand_ins).filter(|&coarse| coarse != fine && settles(fine, coarse));
                self.coarser[base + fine] = coarser.fold(0, |set, coarse| set | 1 << coarse);
            }
        }
    }

    fn slot(&self, signature: u64) -> usize {
        let mask = self.slots.len() - 1;
        let mut slot = scramble(signature) as usize & mask;
        while self.slots[slot].0 != 0 && self.slots[slot].0 != signature {
            slot = (slot + 1) & mask;
        }
        slot
    }

    fn sort_into_kinds(&mut self, guesses: &[GuessId]) {
        self.slots.clear();
        self.slots.resize((2 * guesses.len()).next_power_of_two(), (0, 0));
        self.kinds.clear();
        self.kind_of.clear();
        for &guess in guesses {
            let probes = self.probes[usize::from(guess)].map(|probe| self.stand_in[usize::from(probe)]);
            let signature = signature(probes);
            let slot = self.slot(signature);
            if self.slots[slot].0 == 0 {
                let index = self.kinds.len() as u16;
                self.slots[slot] = (signature, index);
                self.kinds.push(Kind { probes, first: guess, finer: index });
            }
            self.kind_of.push(self.slots[slot].1);
        }
    }

    /// Looks for each kind with one probe weakened or gone. Longer chains mostly pass through those.
    fn link_coarser_kinds(&mut self) {
        for index in (0..self.kinds.len()).rev() {
            let probes = self.kinds[index].probes;
            for at in (0..LENGTH).filter(|at| probes[*at] != 0) {
                let probe = usize::from(probes[at]);
                let weaker =
                    bits(self.coarser[probe]).map(|placing| (probe / PLACINGS * PLACINGS + placing) as Probe);
                for weaker in weaker.chain([0]) {
                    let mut weakened = probes;
                    weakened[at] = weaker;
                    let (signature, kind) = self.slots[self.slot(signature(weakened))];
                    if signature != 0 {
                        self.kinds[usize::from(kind)].finer = index as u16;
                    }
                }
            }
        }
    }
}
