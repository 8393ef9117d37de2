//! A board with its undo and redo.

use super::{Action, Board, GameId, Refusal};
use leptordle_core::lexicon::Lexicon;
use serde::{Deserialize, Serialize, Serializer};

/// This is enough for several whole games, key by key.
const UNDO_STEPS: usize = 100;
/// Only the latest steps are saved, since the game is written at every key.
const SAVED_STEPS: usize = 12;
/// From before those, this many unfinished games are saved as they were left.
const SAVED_UNFINISHED_GAMES: usize = 2;

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Game {
    board: Board,
    pub(super) past: Vec<Board>,
    #[serde(skip)]
    future: Vec<Board>,
}

impl Game {
    pub fn new(board: Board) -> Self {
        Self { board, past: Vec::new(), future: Vec::new() }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn apply(&mut self, action: Action, lexicon: &Lexicon) -> Result<(), Refusal> {
        let next = self.board.after(action, lexicon)?;
        let before = std::mem::replace(&mut self.board, next);
        // A practice guess can't be taken back, but starting another practice game can.
        if before.is_practice() && before.id == self.board.id {
            self.past.clear();
            self.future.clear();
        } else if before.rows != self.board.rows {
            self.past.push(before);
            self.past.drain(..self.past.len().saturating_sub(UNDO_STEPS));
            self.future.clear();
        }
        Ok(())
    }

    /// Gives the game another id, in its undo steps too.
    pub fn renumber(&mut self, id: GameId) {
        let old = self.board.id;
        let boards = self.past.iter_mut().chain(&mut self.future).chain([&mut self.board]);
        boards.filter(|board| board.id == old).for_each(|board| board.id = id);
    }

    /// Keeps another tab's unfinished game as the earliest step of undo, so that saving this one can't wipe it.
    pub fn keep_other_tabs(&mut self, other: &Board) {
        let is_known = other.id == self.board.id || self.past.contains(other) || self.future.contains(other);
        if !is_known && other.is_under_way() {
            self.past.retain(|board| board.id != other.id);
            self.past.insert(0, other.clone());
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(earlier) = self.past.pop() {
            self.future.push(std::mem::replace(&mut self.board, earlier));
        }
    }

    pub fn redo(&mut self) {
        if let Some(later) = self.future.pop() {
            self.past.push(std::mem::replace(&mut self.board, later));
        }
    }

    fn steps_to_save(&self) -> Vec<&Board> {
        let (earlier, latest) = self.past.split_at(self.past.len().saturating_sub(SAVED_STEPS));
        let was_left = |(board, next): &(&Board, &Board)| board.id != next.id && board.is_under_way();
        let left: Vec<_> = earlier.iter().zip(self.past.iter().skip(1)).filter(was_left).collect();
        let left = left[left.len().saturating_sub(SAVED_UNFINISHED_GAMES)..].iter().map(|(board, _)| *board);
        left.chain(latest).collect()
    }
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Trimmed<'a> {
            board: &'a Board,
            past: Vec<&'a Board>,
        }
        Trimmed { board: &self.board, past: self.steps_to_save() }.serialize(serializer)
    }
}
