//! The chance of each word: a share for each kind of answer, divided among its words by weight.

use super::past::{Past, PastUse, Played};
use super::priors::{self, AnswerKind, ByKind, Class};
use crate::history::{Day, History};
use crate::lexicon::Lexicon;
use crate::rules::Word;

/// Unknown days beyond ten years are left out, since no forecast reaches so far.
const MOST_UNKNOWN_DAYS: u32 = 3650;

/// How likely each accepted word is to be the answer on one date.
///
/// ```
/// use leptordle_core::{history::History, lexicon::Lexicon, odds::Odds};
///
/// let odds = Odds::nyt(&Lexicon::english(), &History::packaged(), "2026-03-01".parse()?);
/// assert!(odds.probability("fight".parse()?) > 100.0 * odds.probability("cakes".parse()?));
/// assert!(odds.played("cigar".parse()?).is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    lexicon: Lexicon,
    /// This and `statuses` are in the order of the lexicon's words.
    probabilities: Vec<f64>,
    statuses: Vec<PastUse>,
    known_until: Option<Day>,
    unknown_days: u32,
}

impl Odds {
    /// The odds of NYT's puzzle of `date`. Answers from that date on are ignored.
    pub fn nyt(lexicon: &Lexicon, history: &History, date: Day) -> Self {
        let past = Past::before(lexicon, history, date);
        let classes: Vec<Class> = lexicon.entries().iter().map(Class::of).collect();
        let known = Unplayed::count(&classes, &past.statuses);
        let expected = known.after_unknown_days(past.unknown_days, date);

        let late_weight = priors::late_weight(&past.repeated_days);
        let mut totals = ByKind::default();
        let mut weights = Vec::with_capacity(classes.len());
        for (class, status) in classes.iter().zip(&past.statuses) {
            let still_new = match status {
                PastUse::Unplayed => expected.0[class.0] / known.0[class.0],
                PastUse::JustListed => priors::LISTED_TODAY,
                _ => 0.0,
            };
            let as_new = still_new * class.new_weight();
            let as_repeat =
                (1.0 - still_new) * class.repeat_weight() * priors::earliness(*status, late_weight);
            totals[class.kind() as usize] += as_new;
            totals[AnswerKind::Repeat as usize] += as_repeat;
            weights.push((class.kind(), as_new, as_repeat));
        }

        let mut shares = updated_shares(&past.kinds, date, expected.originals());
        // A kind that has no words left gives up its share to the others.
        let sum: f64 = shares.iter().zip(totals).filter(|(_, total)| *total > 0.0).map(|pair| pair.0).sum();
        for (share, total) in shares.iter_mut().zip(totals) {
            *share = if total > 0.0 { *share / sum / total } else { 0.0 };
        }
        let probabilities = (weights.iter())
            .map(|(kind, as_new, as_repeat)| {
                shares[*kind as usize] * as_new + shares[AnswerKind::Repeat as usize] * as_repeat
            })
            .collect();
        Self {
            lexicon: lexicon.clone(),
            probabilities,
            known_until: past.known_until(),
            unknown_days: past.unknown_days,
            statuses: past.statuses,
        }
    }

    /// The chance that `word` is the answer. It is zero only for a word that the game does not accept.
    pub fn probability(&self, word: Word) -> f64 {
        self.lexicon.index_of(word).map_or(0.0, |at| self.probabilities[at])
    }

    /// When `word` was the answer before, if it has been.
    pub fn played(&self, word: Word) -> Option<Played> {
        self.statuses[self.lexicon.index_of(word)?].played()
    }

    /// How recent the past answers behind these odds are. Stray answers after a long gap, such as a
    /// player's own games, do not count.
    pub fn known_until(&self) -> Option<Day> {
        self.known_until
    }

    /// How many earlier puzzles have an answer that these odds don't know. With undated lists it is an estimate.
    pub fn unknown_days(&self) -> u32 {
        self.unknown_days
    }

    pub(crate) fn lexicon(&self) -> &Lexicon {
        &self.lexicon
    }

    pub(crate) fn probabilities(&self) -> &[f64] {
        &self.probabilities
    }
}

/// Scales each kind's prior share by how often it has come lately, against how often it was due.
fn updated_shares(kinds: &[(Day, AnswerKind)], date: Day, originals_left: f64) -> ByKind {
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
struct Unplayed([f64; Class::COUNT]);

impl Unplayed {
    fn count(classes: &[Class], statuses: &[PastUse]) -> Self {
        let mut counts = [0.0; Class::COUNT];
        for (class, status) in classes.iter().zip(statuses) {
            counts[class.0] += f64::from(*status == PastUse::Unplayed);
        }
        Self(counts)
    }

    fn classes(&self) -> impl Iterator<Item = (Class, f64)> {
        (0..).map(Class).zip(self.0)
    }

    fn originals(&self) -> f64 {
        self.classes().filter(|(class, _)| class.kind() == AnswerKind::Original).map(|(_, count)| count).sum()
    }

    /// Plays the unknown days by the prior, as if they were the last before `date`.
    fn after_unknown_days(&self, days: u32, date: Day) -> Self {
        let mut expected = self.clone();
        for number in date.number() - days.min(MOST_UNKNOWN_DAYS)..date.number() {
            let shares = priors::shares(Day::from_number(number), expected.originals());
            let mut totals = ByKind::default();
            for (class, count) in expected.classes() {
                totals[class.kind() as usize] += count * class.new_weight();
            }
            for (class, count) in (0..).map(Class).zip(&mut expected.0).filter(|(_, count)| **count > 0.0) {
                let kind = class.kind() as usize;
                // A subtraction could use up a class's last word, but every word must keep some chance.
                *count /= 1.0 + shares[kind] * class.new_weight() / totals[kind];
            }
        }
        expected
    }
}
