//! One game, with all that is needed to go on with it or to review it.

use super::saved::stable_hash;
use super::{Board, Ending, Moment, Rules};
use leptordle_core::history::Day;
use leptordle_core::rules::Clue;
use leptordle_core::variant::Variant;
use serde::{Deserialize, Serialize};

/// A random number under 2^53, so that any JSON reader keeps it whole.
pub type GameId = u64;

const ENGLISH: &str = "en";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Owner {
    Mine,
    Other,
    /// The game was imported, and counts as someone else's until the player says whose it is.
    Unknown,
    Practice,
}

/// A review's totals, in thousandths of a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub cost: i32,
    pub luck: i32,
}

impl Score {
    pub fn new(cost: f64, luck: f64) -> Self {
        Self { cost: (cost * 1000.0).round() as i32, luck: (luck * 1000.0).round() as i32 }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Game {
    pub id: GameId,
    /// This changes at each save, so a tab can tell that another has saved the game since it last looked.
    pub(super) revision: u32,
    /// When it was begun, in milliseconds. This only orders the games of one date.
    pub begun: u64,
    /// The puzzle's date.
    pub date: Day,
    pub owner: Owner,
    variant: Variant,
    language: String,
    pub rules: Rules,
    /// The stored form has room for several boards. The games that this release opens have one.
    boards: Vec<Board>,
    pub score: Option<Score>,
    /// A removed game is kept out of sight, so that it can be brought back.
    pub removed: bool,
}

/// A game to review, which may be a stored one or one from a link.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ReviewSubject {
    pub clues: Vec<Clue>,
    pub date: Day,
    pub rules: Rules,
    pub game: Option<GameId>,
}

impl Game {
    pub fn new(id: GameId, now: Moment, owner: Owner, rules: Rules, board: Board) -> Self {
        Self {
            id,
            revision: 0,
            begun: now.millis,
            date: now.day,
            owner,
            variant: board.variant,
            language: ENGLISH.to_owned(),
            rules,
            boards: vec![board],
            score: None,
            removed: false,
        }
    }

    /// Whether this release can play it. Any other game is left as it is stored, for a release that can.
    pub fn is_playable(&self) -> bool {
        (self.variant, &self.language[..], self.boards.len()) == (Variant::WORDLE, ENGLISH, 1)
    }

    pub fn board(&self) -> &Board {
        &self.boards[0]
    }

    pub fn board_mut(&mut self) -> &mut Board {
        &mut self.boards[0]
    }

    pub fn is_practice(&self) -> bool {
        self.owner == Owner::Practice
    }

    pub fn is_finished(&self) -> bool {
        self.board().ending().is_some()
    }

    /// The guesses that a finished game took. A lost game counts one more than it allowed.
    pub fn guesses(&self) -> Option<usize> {
        Some(match self.board().ending()? {
            Ending::Solved { guesses } => guesses,
            Ending::Lost => self.variant.max_guesses() + 1,
        })
    }

    /// What there is to review, once the game is over and has no gaps.
    pub fn review_subject(&self) -> Option<ReviewSubject> {
        Some(ReviewSubject {
            clues: self.board().outcome()?,
            date: self.date,
            rules: self.rules.clone(),
            game: Some(self.id),
        })
    }

    /// Two records with one fingerprint are the same game, however each came here.
    pub fn fingerprint(&self) -> u64 {
        stable_hash(&(self.owner, self.date, self.board().filled_rows(), &self.board().known))
    }

    pub(super) fn has_rows_of(&self, other: &Self) -> bool {
        self.board().has_entries_of(other.board())
    }
}
