//! One game, with all that is needed to go on with it or to review it.

use super::saved::stable_hash;
use super::{Board, Boards, Ending, Link, Moment, Rules, WordSource};
use leptordle_core::history::Day;
use leptordle_core::review::Review;
use leptordle_core::rules::{Clue, Word};
use leptordle_core::variant::Variant;
use serde::{Deserialize, Serialize};
use std::sync::LazyLock;

/// A random number under 2^53, so that any JSON reader keeps it whole.
pub type GameId = u64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Owner {
    Mine,
    Other,
    /// The game was imported, and counts as someone else's until the player says whose it is.
    Unknown,
    Practice,
}

/// A review's totals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Score {
    /// These two are in thousandths of a guess. A review of several boards has no such figure for luck, and gives 0.
    pub cost: i32,
    pub luck: i32,
    /// A game that was migrated from format version 1 lacks these until it is reviewed again.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub out_of_99: Option<SkillAndLuck>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct SkillAndLuck {
    pub skill: u8,
    pub luck: u8,
}

impl SkillAndLuck {
    /// Gives `None` until every row has been reviewed.
    pub fn of(review: &Review) -> Option<Self> {
        Some(Self { skill: review.skill()?, luck: review.luck_score()? })
    }
}

impl Score {
    pub fn of(review: &Review) -> Option<Self> {
        let ((cost, luck), thousandths) =
            (review.totals()?, |guesses: f64| (guesses * 1000.0).round() as i32);
        Some(Self { cost: thousandths(cost), luck: thousandths(luck), out_of_99: SkillAndLuck::of(review) })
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
    /// A game has either one of these, or else `several`.
    boards: Vec<Board>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) several: Option<Boards>,
    pub score: Option<Score>,
    /// A removed game is kept out of sight, so that it can be brought back.
    pub removed: bool,
}

/// A game to review, which may be a stored one or one from a link.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ReviewSubject {
    pub variant: Variant,
    pub clues: Vec<Clue>,
    /// A lost game may not have it.
    pub answer: Option<Word>,
    pub is_practice: bool,
    pub date: Day,
    pub rules: Rules,
    pub game: Option<GameId>,
}

impl ReviewSubject {
    pub fn link(&self) -> Link {
        Link::Review {
            game: self.variant,
            clues: self.clues.clone(),
            answer: self.answer,
            date: Some(self.date),
            rules: self.rules.clone(),
            is_practice: self.is_practice,
        }
    }

    /// The guesses that it took, or `None` if it was lost.
    pub fn guesses(&self) -> Option<usize> {
        self.clues.last().filter(|clue| clue.is_win()).map(|_| self.clues.len())
    }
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
            language: board.variant.language().code().to_owned(),
            rules,
            boards: vec![board],
            several: None,
            score: None,
            removed: false,
        }
    }

    pub fn on_boards(id: GameId, now: Moment, owner: Owner, rules: Rules, boards: Boards) -> Self {
        let game = Self::new(id, now, owner, rules, Board::new(boards.variant(), None));
        Self { boards: Vec::new(), several: Some(boards), ..game }
    }

    /// Whether this release can play it. Any other game is left as it is stored, for a release that can.
    pub fn is_playable(&self) -> bool {
        let has_its_boards = match &self.several {
            Some(several) => {
                self.boards.is_empty() && several.variant() == self.variant && self.variant.boards() > 1
            }
            None => {
                self.boards.len() == 1
                    && [self.board().variant, self.variant.on_one_board()] == [self.variant; 2]
            }
        };
        has_its_boards && self.language == self.variant.language().code()
    }

    pub fn variant(&self) -> Variant {
        self.variant
    }

    pub fn word_source(&self) -> WordSource {
        WordSource::of(self.variant, &self.rules)
    }

    /// Its one board. A game of several gives a blank one, which no other game matches or joins.
    pub fn board(&self) -> &Board {
        static BLANK: LazyLock<Board> = LazyLock::new(|| Board::new(Variant::WORDLE, None));
        self.boards.first().unwrap_or(&BLANK)
    }

    /// Has no effect on a game of several boards.
    pub fn set_board(&mut self, board: Board) {
        self.boards.first_mut().into_iter().for_each(|own| own.clone_from(&board));
    }

    pub fn several(&self) -> Option<&Boards> {
        self.several.as_ref()
    }

    pub fn is_blank(&self) -> bool {
        self.board().is_blank() && self.several().is_none_or(Boards::is_blank)
    }

    pub fn is_practice(&self) -> bool {
        self.owner == Owner::Practice
    }

    pub fn is_finished(&self) -> bool {
        self.several().map_or_else(|| self.board().ending(), Boards::ending).is_some()
    }

    /// The guesses that it took, if it is over, even as a grid with no words. A lost game counts one more than it allowed.
    pub fn guesses(&self) -> Option<usize> {
        Some(match self.several().map_or_else(|| self.board().result(), Boards::ending)? {
            Ending::Solved { guesses } => guesses,
            Ending::Lost => self.variant.max_guesses() + 1,
        })
    }

    /// What there is to review, once the game is over and has no gaps.
    pub fn review_subject(&self) -> Option<ReviewSubject> {
        Some(ReviewSubject {
            variant: self.variant,
            clues: self.board().outcome()?,
            answer: self.board().answer(),
            is_practice: self.is_practice(),
            date: self.date,
            rules: self.rules.clone(),
            game: Some(self.id),
        })
    }

    /// Two records with one fingerprint are the same game, however each came here.
    pub fn fingerprint(&self) -> u64 {
        match self.several() {
            Some(several) => stable_hash(&(self.owner, self.date, &several.turns)),
            None => stable_hash(&(
                self.owner,
                self.date,
                self.variant,
                self.board().filled_rows(),
                &self.board().known,
            )),
        }
    }

    /// A game that is over and was entered twice is listed once. Both records then have this key.
    pub(super) fn twin_key(&self) -> Option<u64> {
        (!self.removed && self.guesses().is_some()).then(|| self.fingerprint())
    }

    pub(super) fn has_entries_of(&self, other: &Self) -> bool {
        match self.several().zip(other.several()) {
            Some((own, other)) => own.has_entries_of(other),
            None => self.variant == other.variant && self.board().has_entries_of(other.board()),
        }
    }

    /// Whether this game is unfinished, and `later` is the same game as it went on.
    pub(super) fn leads_to(&self, later: &Self) -> bool {
        match self.several().zip(later.several()) {
            Some((own, later)) => own.leads_to(later),
            None => self.variant == later.variant && self.board().leads_to(later.board()),
        }
    }
}
