//! A game with its undo and redo, which never reach beyond that game.

use super::{Board, Boards, Game};
use leptordle_core::history::Day;
use serde::{Deserialize, Serialize, Serializer};

/// This is enough for a whole game, key by key.
const UNDO_STEPS: usize = 100;
/// Only the latest steps outlast a reload, since they are written at every key.
const SAVED_STEPS: usize = 12;

/// What an undo brings back. The date is part of it, since a pasted share may change that too.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Step {
    pub board: Board,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub several: Option<Boards>,
    pub date: Day,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OpenGame {
    pub game: Game,
    #[serde(serialize_with = "latest_steps")]
    pub past: Vec<Step>,
    /// These are all saved, since after enough undos they are all that is left of a game.
    #[serde(default)]
    pub future: Vec<Step>,
}

fn latest_steps<S: Serializer>(past: &[Step], serializer: S) -> Result<S::Ok, S::Error> {
    past[past.len().saturating_sub(SAVED_STEPS)..].serialize(serializer)
}

impl OpenGame {
    pub fn new(game: Game) -> Self {
        Self { game, past: Vec::new(), future: Vec::new() }
    }

    /// Takes the game as it is stored. If its rows are not those that the steps led to, the steps are dropped.
    pub fn refresh(&mut self, mut stored: Game) {
        if stored.has_entries_of(&self.game) {
            stored.set_board(Board { cursor: self.game.board().cursor, ..stored.board().clone() });
            stored.several.clone_from(&self.game.several);
            self.game = stored;
        } else {
            *self = Self::new(stored);
        }
    }

    pub fn advance(&mut self, board: Board, date: Day) {
        self.step_to(Step { board, several: self.game.several.clone(), date });
    }

    pub fn advance_boards(&mut self, boards: Boards) {
        self.step_to(Step { board: self.game.board().clone(), several: Some(boards), date: self.game.date });
    }

    pub fn step_to(&mut self, step: Step) {
        let earlier = self.game.clone();
        let before = self.swap(step);
        let is_news = !self.game.has_entries_of(&earlier) || self.game.date != earlier.date;
        // A practice guess can't be taken back.
        if is_news && !self.game.is_practice() {
            self.past.push(before);
            self.past.drain(..self.past.len().saturating_sub(UNDO_STEPS));
            self.future.clear();
        }
    }

    pub fn undo(&mut self) {
        if let Some(earlier) = self.past.pop() {
            let later = self.swap(earlier);
            self.future.push(later);
        }
    }

    pub fn redo(&mut self) {
        if let Some(later) = self.future.pop() {
            let earlier = self.swap(later);
            self.past.push(earlier);
        }
    }

    fn swap(&mut self, Step { board, several, date }: Step) -> Step {
        let earlier = self.game.board().clone();
        self.game.set_board(board);
        Step {
            board: earlier,
            several: std::mem::replace(&mut self.game.several, several),
            date: std::mem::replace(&mut self.game.date, date),
        }
    }
}
