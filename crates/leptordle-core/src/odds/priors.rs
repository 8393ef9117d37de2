//! The figures that the model assumes before it sees any history. The project's `docs/odds.md` lists them.

use super::past::PastUse;
use crate::history::Day;
use crate::lexicon::{Entry, Form};

/// 2026-02-02, when the editors began to repeat answers.
const FIRST_REPEAT: Day = Day::from_number(1689);
const REPEAT_SHARE: f64 = 0.1;
const REPEAT_SHARE_BEFORE: f64 = 0.001;
/// With this many originals left, a new answer is as likely to be an outsider as an original.
const ORIGINALS_AT_PARITY: f64 = 180.0;
/// Each day uses up about this many originals.
pub const ORIGINALS_A_DAY: f64 = 0.8;

/// An answer counts for less each day, and for half after some six months.
pub const DAILY_FADING: f64 = 0.996;
/// The prior share of a kind counts for this many answers of that kind.
pub const PRIOR_ANSWERS: f64 = 10.0;
/// The chance that a list pasted today holds today's answer.
pub const LISTED_TODAY: f64 = 0.25;

/// The highest SCOWL level of each band of commonness but the last.
const BAND_LEVELS: [u8; 6] = [10, 20, 40, 50, 60, 70];
const BANDS: usize = BAND_LEVELS.len() + 1;
const FORMS: usize = 4;

/// A word's weight is that of its band times that of its form: a noun, another plain word, a
/// comparative or -ING form, or a plain -S or -ED form.
struct Weights {
    band: [f64; BANDS],
    form: [f64; FORMS],
}

const ORIGINALS: Weights = Weights { band: [1.5, 1.2, 1.0, 0.6, 0.5, 0.2, 0.2], form: [1.0, 0.7, 0.25, 0.2] };
const OUTSIDERS: Weights =
    Weights { band: [1.0, 1.0, 1.0, 0.7, 0.15, 0.02, 0.003], form: [1.0, 0.4, 0.1, 0.003] };

/// Nearly all repeats are of puzzles numbered below this.
const EARLY_PUZZLES: u32 = 200;
/// The weight of a late or already repeated answer, against 1 for an early one.
const LATE_WEIGHT: f64 = 0.02;
/// `LATE_WEIGHT` is trusted as if it rested on this many repeats of early and of late puzzles.
const PRIOR_REPEATS: [f64; 2] = [18.0, 3.0];
/// About this part of the packaged answers are from early puzzles.
const EARLY_PART: f64 = 0.14;

/// Every answer is of one of three kinds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnswerKind {
    /// One of the original 2,315, for the first time.
    Original,
    /// Any other word, for the first time.
    Outsider,
    Repeat,
}

/// A figure for each kind, indexed by `AnswerKind as usize`.
pub type ByKind = [f64; 3];

impl AnswerKind {
    pub fn when_new(entry: &Entry) -> Self {
        if entry.original { Self::Original } else { Self::Outsider }
    }
}

/// Each kind's share of the answers, before any dated history is taken into account.
pub fn shares(day: Day, originals_left: f64) -> ByKind {
    let repeat = if day < FIRST_REPEAT { REPEAT_SHARE_BEFORE } else { REPEAT_SHARE };
    let plenty = (originals_left / ORIGINALS_AT_PARITY).powi(2);
    let outsider = (1.0 - repeat) / (1.0 + plenty);
    [outsider * plenty, outsider, repeat]
}

/// The words of one kind, band and form. The model cannot tell them apart until they are played.
#[derive(Clone, Copy)]
pub struct Class(pub usize);

impl Class {
    pub const COUNT: usize = 2 * BANDS * FORMS;

    pub fn of(entry: &Entry) -> Self {
        // The editors would never pick a shunned word, so it goes with the least likely: the rarest outsiders' plurals.
        if entry.is_shunned() {
            return Self(BANDS * FORMS - 1);
        }
        let band = BAND_LEVELS.iter().filter(|level| **level < entry.level).count();
        let form = match entry.form {
            Form::Noun => 0,
            Form::Base => 1,
            Form::Derived => 2,
            Form::Inflected => 3,
        };
        Self((usize::from(entry.original) * BANDS + band) * FORMS + form)
    }

    pub fn kind(self) -> AnswerKind {
        if self.0 >= BANDS * FORMS { AnswerKind::Original } else { AnswerKind::Outsider }
    }

    /// The weight of one unplayed word, against others of its kind.
    pub fn new_weight(self) -> f64 {
        self.weight(if self.kind() == AnswerKind::Original { &ORIGINALS } else { &OUTSIDERS })
    }

    /// The weight of one played word, before its `earliness`. An outsider that the editors have
    /// chosen once is weighed as an original is.
    pub fn repeat_weight(self) -> f64 {
        self.weight(&ORIGINALS)
    }

    fn weight(self, weights: &Weights) -> f64 {
        weights.band[self.0 / FORMS % BANDS] * weights.form[self.0 % FORMS]
    }
}

/// `LATE_WEIGHT`, updated by the days on which the repeated answers had been played before.
pub fn late_weight(repeated_days: &[Day]) -> f64 {
    let late = repeated_days.iter().filter(|day| day.number() >= EARLY_PUZZLES).count();
    let early = repeated_days.len() - late;
    LATE_WEIGHT * (1.0 + late as f64 / PRIOR_REPEATS[1]) / (1.0 + early as f64 / PRIOR_REPEATS[0])
}

/// How much a past answer's date favours a repeat.
pub fn earliness(status: PastUse, late_weight: f64) -> f64 {
    late_weight
        + match status {
            PastUse::Once(day) => 1.0 / (1.0 + (f64::from(day.number()) / f64::from(EARLY_PUZZLES)).powi(4)),
            PastUse::Undated => EARLY_PART,
            PastUse::Repeated(_) | PastUse::Pasted | PastUse::JustListed | PastUse::Unplayed => 0.0,
        }
}
