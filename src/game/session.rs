//! Undo and redo, and the real and practice games side by side.

use super::{Action, Board, GameId, Refusal};

/// Enough for several whole games, key by key.
const UNDO_STEPS: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    board: Board,
    pub(super) past: Vec<Board>,
    future: Vec<Board>,
}

impl Game {
    pub fn new(board: Board) -> Self {
        Self { board, past: Vec::new(), future: Vec::new() }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn apply(&mut self, action: Action) -> Result<(), Refusal> {
        let next = self.board.after(action)?;
        let before = std::mem::replace(&mut self.board, next);
        // A practice guess can't be taken back, but a practice game that was dropped can.
        let undoable = before.hidden.is_none() || before.id != self.board.id;
        if !undoable {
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

    /// Keeps another tab's game as the earliest step of undo, so that saving this one can't wipe it.
    pub fn shelter(&mut self, other: &Board) {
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
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Session {
    pub real: Game,
    pub practice: Option<Game>,
    pub practising: bool,
}

impl Session {
    pub fn new(id: GameId) -> Self {
        Self { real: Game::new(Board::new(id, None)), practice: None, practising: false }
    }

    pub fn active(&self) -> &Game {
        self.practice.as_ref().filter(|_| self.practising).unwrap_or(&self.real)
    }

    pub fn active_mut(&mut self) -> &mut Game {
        self.practice.as_mut().filter(|_| self.practising).unwrap_or(&mut self.real)
    }
}
