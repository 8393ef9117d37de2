//! The chance of each word: a share for each kind of answer, divided among its words by weight.

use super::{
    Day, History,
    past::{Past, Played, Status},
    priors::{self, ByKind, Class, Kind},
};
#[cfg(test)]
use crate::rules::Word;
use crate::rules::lexicon;

/// Unknown days beyond ten years are left out: no forecast reaches so far.
const MOST_UNKNOWN_DAYS: u32 = 3650;

/// How likely each accepted word is to be the answer on one date.
#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    probabilities: Vec<f64>,
    statuses: Vec<Status>,
}

impl Odds {
    /// The odds of NYT's puzzle of `date`. Answers from that date on are ignored.
    pub fn nyt(history: &History, date: Day) -> Self {
        let past = Past::before(history, date);
        let classes: Vec<Class> = lexicon().entries().iter().map(Class::of).collect();
        let known = Pool::unplayed(&classes, &past.statuses);
        let pool = known.after_unknown_days(past.unknown_days, date);

        let late_weight = priors::late_weight(&past.repeated_days);
        let mut totals = ByKind::default();
        let mut weights = Vec::with_capacity(classes.len());
        for (class, status) in classes.iter().zip(&past.statuses) {
            let still_new = match status {
                Status::Unplayed => pool.0[class.0] / known.0[class.0],
                Status::JustListed => priors::LISTED_TODAY,
                _ => 0.0,
            };
            let as_new = still_new * class.new_weight();
            let as_repeat =
                (1.0 - still_new) * class.repeat_weight() * priors::earliness(*status, late_weight);
            totals[class.kind() as usize] += as_new;
            totals[Kind::Repeat as usize] += as_repeat;
            weights.push((class.kind(), as_new, as_repeat));
        }

        let mut shares = updated_shares(&past.kinds, date, pool.originals());
        // A kind without words gives up its share.
        let sum: f64 = shares.iter().zip(totals).filter(|(_, total)| *total > 0.0).map(|pair| pair.0).sum();
        for (share, total) in shares.iter_mut().zip(totals) {
            *share = if total > 0.0 { *share / sum / total } else { 0.0 };
        }
        let probabilities = (weights.iter())
            .map(|(kind, as_new, as_repeat)| {
                shares[*kind as usize] * as_new + shares[Kind::Repeat as usize] * as_repeat
            })
            .collect();
        Self { probabilities, statuses: past.statuses }
    }

    /// Aligned with `lexicon().words()`. All are above zero, and they sum to 1.
    pub fn probabilities(&self) -> &[f64] {
        &self.probabilities
    }

    /// Zero only for a word that the game does not accept.
    #[cfg(test)]
    pub fn probability(&self, word: Word) -> f64 {
        lexicon().index_of(word).map_or(0.0, |at| self.probabilities[at])
    }

    /// For the word at `index` in the lexicon.
    pub fn played_at(&self, index: usize) -> Option<Played> {
        self.statuses[index].played()
    }

    #[cfg(test)]
    pub fn played(&self, word: Word) -> Option<Played> {
        self.played_at(lexicon().index_of(word)?)
    }
}

/// The prior shares, each scaled by how often its kind has come lately against how often it was due.
fn updated_shares(kinds: &[(Day, Kind)], date: Day, originals_left: f64) -> ByKind {
    let (mut seen, mut due) = ([priors::PRIOR_ANSWERS; 3], [priors::PRIOR_ANSWERS; 3]);
    for (day, kind) in kinds {
        let age = date.number() - day.number();
        let weight = priors::DAILY_FADING.powi(age as i32);
        seen[*kind as usize] += weight;
        let shares = priors::shares(*day, originals_left + f64::from(age) * priors::ORIGINALS_A_DAY);
        due.iter_mut().zip(shares).for_each(|(due, share)| *due += weight * share);
    }
    let shares = priors::shares(date, originals_left);
    std::array::from_fn(|kind| shares[kind] * seen[kind] / due[kind])
}

/// The expected number of unplayed words in each class.
#[derive(Clone)]
struct Pool([f64; Class::COUNT]);

impl Pool {
    fn unplayed(classes: &[Class], statuses: &[Status]) -> Self {
        let mut counts = [0.0; Class::COUNT];
        for (class, status) in classes.iter().zip(statuses) {
            counts[class.0] += f64::from(*status == Status::Unplayed);
        }
        Self(counts)
    }

    fn classes(&self) -> impl Iterator<Item = (Class, f64)> {
        (0..).map(Class).zip(self.0)
    }

    fn originals(&self) -> f64 {
        self.classes().filter(|(class, _)| class.kind() == Kind::Original).map(|(_, count)| count).sum()
    }

    /// Plays the unknown days by the prior, as if they were the last before `date`.
    fn after_unknown_days(&self, days: u32, date: Day) -> Self {
        let mut pool = self.clone();
        for number in date.number() - days.min(MOST_UNKNOWN_DAYS)..date.number() {
            let shares = priors::shares(Day::from_number(number), pool.originals());
            let mut totals = ByKind::default();
            for (class, count) in pool.classes() {
                totals[class.kind() as usize] += count * class.new_weight();
            }
            for (class, count) in (0..).map(Class).zip(&mut pool.0).filter(|(_, count)| **count > 0.0) {
                let kind = class.kind() as usize;
                // Unlike a subtraction, this leaves something of even the last word.
                *count /= 1.0 + shares[kind] * class.new_weight() / totals[kind];
            }
        }
        pool
    }
}
