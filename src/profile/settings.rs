//! What the player has chosen.

use crate::advice::Terms;
use crate::filter::Order;
use crate::odds::{Day, History};
use crate::rules::Word;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Answers {
    #[default]
    Nyt,
    Original,
    Any,
    Own,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

#[derive(Clone, Debug, Default, PartialEq)]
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

impl Answers {
    pub const ALL: [Self; 4] = [Self::Nyt, Self::Original, Self::Any, Self::Own];
}

impl Theme {
    pub const ALL: [Self; 3] = [Self::System, Self::Light, Self::Dark];
    /// As the saved form and the stylesheet spell them.
    pub const NAMES: [&str; 3] = ["system", "light", "dark"];
}

impl Settings {
    pub const MOST_OWN_ANSWERS: usize = 15_000;
    pub const MOST_OPENING_WORDS: usize = 3;

    pub fn terms(&self) -> Terms {
        Terms { hard: self.hard, protect_streak: self.protect_streak }
    }
}
