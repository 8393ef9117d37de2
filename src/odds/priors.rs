//! The model's stated figures. `docs/odds.md` explains them.

use super::{Day, past::Status};
use crate::rules::{Entry, Form};

/// 2026-02-02, when the editors began to repeat answers.
const FIRST_REPEAT: Day = Day::from_number(1689);
const REPEAT_SHARE: f64 = 0.1;
const REPEAT_SHARE_BEFORE: f64 = 0.001;
/// With this many originals left, a new answer is as likely to be an outsider as an original.
const ORIGINALS_AT_PARITY: f64 = 180.0;
/// Originals that a day uses up, roughly.
pub const ORIGINALS_A_DAY: f64 = 0.8;

/// An answer counts for half after this many days.
pub const HALF_LIFE: f64 = 180.0;
/// The prior share of a kind counts for this many answers of that kind.
pub const PRIOR_ANSWERS: f64 = 10.0;
/// The chance that a list pasted today holds today's answer.
pub const LISTED_TODAY: f64 = 0.25;

/// The highest SCOWL level of each band of commonness but the last.
const BAND_LEVELS: [u8; 6] = [10, 20, 40, 50, 60, 70];
const ORIGINAL_WEIGHTS: [f64; BANDS] = [2.0, 1.3, 1.0, 0.5, 0.5, 0.15, 0.15];
const OUTSIDER_WEIGHTS: [f64; BANDS] = [1.0, 1.0, 1.0, 0.6, 0.15, 0.015, 0.002];
const INFLECTED_ORIGINAL: f64 = 0.15;
const INFLECTED_OUTSIDER: f64 = 0.005;
const BANDS: usize = BAND_LEVELS.len() + 1;

/// Nearly all repeats are of puzzles numbered below this.
const EARLY_PUZZLES: f64 = 200.0;
/// The weight of a late or already repeated answer, against 1 for an early one.
pub const LATE_WEIGHT: f64 = 0.02;
/// The mean of `earliness` over the packaged answers.
const UNDATED_WEIGHT: f64 = 0.15;

/// Every answer is of one of three kinds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// One of the original 2,315, for the first time.
    Original,
    /// Any other word, for the first time.
    Outsider,
    Repeat,
}

/// A figure for each kind, indexed by `Kind as usize`.
pub type ByKind = [f64; 3];

impl Kind {
    pub fn when_new(entry: &Entry) -> Self {
        if entry.original { Self::Original } else { Self::Outsider }
    }
}

/// Each kind's share of the answers, before any dated history is heard.
pub fn shares(day: Day, originals_left: f64) -> ByKind {
    let repeat = if day < FIRST_REPEAT { REPEAT_SHARE_BEFORE } else { REPEAT_SHARE };
    let plenty = (originals_left / ORIGINALS_AT_PARITY).powi(2);
    let outsider = (1.0 - repeat) / (1.0 + plenty);
    [outsider * plenty, outsider, repeat]
}

/// Words that the model cannot tell apart until they are played.
#[derive(Clone, Copy)]
pub struct Class(pub usize);

impl Class {
    pub const COUNT: usize = 4 * BANDS;

    pub fn of(entry: &Entry) -> Self {
        let band = BAND_LEVELS.iter().filter(|level| **level < entry.level).count();
        Self(band * 4 + usize::from(entry.form != Form::Base) * 2 + usize::from(entry.original))
    }

    pub fn kind(self) -> Kind {
        if self.0 % 2 == 1 { Kind::Original } else { Kind::Outsider }
    }

    /// Of one unplayed word, against others of its kind.
    pub fn new_weight(self) -> f64 {
        let (weights, inflected) = match self.kind() {
            Kind::Original => (&ORIGINAL_WEIGHTS, INFLECTED_ORIGINAL),
            _ => (&OUTSIDER_WEIGHTS, INFLECTED_OUTSIDER),
        };
        weights[self.0 / 4] * if self.0 & 2 == 0 { 1.0 } else { inflected }
    }

    /// Of one played word, before its `earliness`.
    pub fn repeat_weight(self) -> f64 {
        ORIGINAL_WEIGHTS[self.0 / 4]
    }
}

/// How much a past answer's date favours a repeat.
pub fn earliness(status: Status) -> f64 {
    match status {
        Status::Once(day) => LATE_WEIGHT + 1.0 / (1.0 + (f64::from(day.number()) / EARLY_PUZZLES).powi(4)),
        Status::Undated => UNDATED_WEIGHT,
        Status::Repeated(_) | Status::JustListed | Status::Unplayed => LATE_WEIGHT,
    }
}
