//! What the player has chosen.

use crate::advice::Terms;
use crate::filter::Order;
use crate::odds::{Day, History};
use crate::rules::Word;
use crate::saved::Saved;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Answers {
    #[default]
    Nyt,
    Original,
    Any,
    Own,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

/// A field that a save lacks takes its default, so settings can be added without a new version.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub hard: bool,
    pub protect_streak: bool,
    /// Words and suggestions stay hidden until asked for.
    pub hints: bool,
    pub order: Order,
    pub theme: Theme,
    pub high_contrast: bool,
    pub answers: Answers,
    /// In alphabetical order.
    pub own_answers: Vec<Word>,
    /// Words that the player's game refuses.
    pub struck: Vec<Word>,
    /// Past answers that the player has pasted or loaded.
    pub own_history: History,
    /// An archive puzzle's date; today when absent.
    pub date: Option<Day>,
    /// One to three words that the player always opens with.
    pub opener: Vec<Word>,
}

impl Settings {
    pub const MOST_OWN_ANSWERS: usize = 15_000;
    pub const MOST_OPENING_WORDS: usize = 3;

    pub fn terms(&self) -> Terms {
        Terms { hard: self.hard, protect_streak: self.protect_streak }
    }
}

impl Saved for Settings {
    const KIND: &'static str = "settings";

    fn is_sound(&self) -> bool {
        self.own_answers.len() <= Self::MOST_OWN_ANSWERS
            && self.own_answers.is_sorted_by(|a, b| a < b)
            && self.opener.len() <= Self::MOST_OPENING_WORDS
    }
}
