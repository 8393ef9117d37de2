//! What the player's actions do to several boards. Each action makes the next state.

use super::Boards;
use crate::games::{Action, Refusal};
use leptordle_core::boards::{Turn, Turns};
use leptordle_core::filter::Pool;
use leptordle_core::rules::{Draft, Feedback, Letter, Mark, Word};

impl Boards {
    /// `pool` tells which boards are known. A practice game refuses any guess that is not in it.
    pub fn after(&self, action: Action, pool: &Pool) -> Result<Self, Refusal> {
        let (mut boards, length) = (self.clone(), self.variant().length());
        let (focus, is_over) = (self.focus, self.ending().is_some());
        match action {
            Action::Focus(board) if board < self.variant().boards() && !self.turns.is_hidden(board) => {
                boards.focus = board
            }
            Action::MoveFocus(by) => boards.move_focus(by),
            _ if self.is_practice() && is_over => {}
            Action::Type(letter) => boards.type_letter(letter, pool),
            Action::Backspace => boards.backspace(),
            Action::PutWord(word) if word.length() == length => boards.put_word(word, pool),
            Action::Enter { .. } if self.is_practice() => boards.check_guess(pool)?,
            // In practice the checker gives the colours, so none of the actions below applies.
            _ if self.is_practice() => {}
            Action::Enter { .. } => boards.finish_rows(pool)?,
            Action::Tap { row, at } if at < length => boards.tap(row, at, pool),
            Action::TapColumn(at) if at < length => {
                let board = self.in_focus(pool);
                let is_blank = board.rows[board.cursor].draft.is_blank();
                boards.tap(board.cursor.saturating_sub(usize::from(is_blank)), at, pool);
            }
            Action::Retype(turn) if turn < self.turns.all().len() => {
                boards.set_letters(turn, Draft::blank(self.variant()))
            }
            Action::Remove(turn) => {
                boards.turns.remove(turn);
                boards.doubtful.clear();
            }
            Action::Mend(rows) => rows.into_iter().for_each(|(turn, row)| boards.set_row(turn, row)),
            Action::Win(turn) if turn < self.turns.all().len() => {
                let mut row = self.turns.all()[turn].row(focus);
                row.marks_mut().fill(Some(Mark::Green));
                boards.set_row(turn, row);
                boards.focus = boards.next_focus(focus, pool);
            }
            Action::ClearDoubts => {
                boards.doubtful.retain(|(board, ..)| *board != focus);
                boards.focus =
                    boards.doubtful.first().map_or_else(|| boards.next_focus(0, pool), |(board, ..)| *board);
            }
            _ => {}
        }
        boards.drop_blank_turns();
        if boards.turns.is_hidden(boards.focus) {
            boards.focus = boards.next_focus(0, pool);
        }
        Ok(boards)
    }

    pub(super) fn drop_blank_turns(&mut self) {
        while self.turns.all().last().is_some_and(Turn::is_blank) {
            self.turns.remove(self.turns.all().len() - 1);
        }
    }

    fn move_focus(&mut self, by: isize) {
        let stops: Vec<usize> = (0..self.variant().boards())
            .filter(|board| *board == self.focus || self.turns.open_boards().any(|open| open == *board))
            .collect();
        let place = stops.partition_point(|board| *board < self.focus) as isize;
        self.focus = stops[(place + by).rem_euclid(stops.len() as isize) as usize];
    }

    fn set_letters(&mut self, turn: usize, letters: Draft) {
        self.turns.turn_mut(turn).into_iter().for_each(|turn| turn.set_letters(letters));
        self.doubtful.retain(|(_, own, _)| *own != turn);
    }

    /// Gives a turn these letters on every board, and these colours on the one in focus.
    fn set_row(&mut self, index: usize, row: Draft) {
        let focus = self.focus;
        if let Some(turn) = self.turns.turn_mut(index).filter(|turn| turn.letters().length() == row.length())
        {
            turn.set_letters(row);
            turn.marks_mut(focus).copy_from_slice(row.marks());
            self.doubtful.retain(|(board, turn, _)| (*board, *turn) != (focus, index));
        }
    }

    /// Puts letters in a turn, unless the game is over. A whole word takes the focus to where its colours are needed.
    fn write(&mut self, turn: usize, letters: Draft, pool: &Pool) {
        if turn == self.turns.all().len() && self.ending().is_some() {
            return;
        }
        self.set_letters(turn, letters);
        // A solved board has stopped filling, so the letters could not be seen on it.
        let shows_turn = |board: &usize| turn < self.turns.rows(*board).len();
        self.focus =
            [self.focus].into_iter().chain(0..self.variant().boards()).find(shows_turn).unwrap_or(self.focus);
        if let Some(word) = letters.word().filter(|_| !self.is_practice()) {
            // Only a board that the word fits can be known to hide it, and that is far quicker to tell.
            let fits = |board: &usize| {
                self.turns.rows(*board).iter().filter_map(Draft::clue).all(|clue| clue.admits(word))
            };
            let solved =
                self.turns.open_boards().filter(fits).find(|board| self.known_on(*board, pool) == Some(word));
            self.focus = solved.unwrap_or_else(|| self.next_focus(self.focus, pool));
        }
    }

    fn type_letter(&mut self, letter: Letter, pool: &Pool) {
        // A practice guess is final, so the next one waits for its Enter.
        if self.is_practice() && self.typed_word().is_some() {
            return;
        }
        let turn = self.typing_turn();
        if turn == self.turns.all().len() {
            self.accept_offered_win(pool);
        }
        let mut letters = self.turns.all().get(turn).map_or(Draft::blank(self.variant()), Turn::letters);
        if let Some(gap) = letters.letters_mut().iter_mut().find(|tile| tile.is_none()) {
            *gap = Some(letter);
        }
        self.write(turn, letters, pool);
    }

    /// To start the next word accepts a row that is offered all green, as Enter does. Other rows may be coloured later.
    fn accept_offered_win(&mut self, pool: &Pool) {
        let board = self.in_focus(pool);
        let row = &board.rows[board.cursor];
        if !row.entered && row.draft.feedback().is_some_and(Feedback::is_win) {
            self.set_row(board.cursor, row.draft);
            self.focus = self.next_focus(self.focus, pool);
        }
    }

    fn backspace(&mut self) {
        let turn = self.typing_turn()
            - usize::from(self.typing_turn() == self.turns.all().len() && self.typed_word().is_some());
        if let Some(mut letters) = self.turns.all().get(turn).map(Turn::letters) {
            letters.letters_mut().iter_mut().rfind(|tile| tile.is_some()).map(Option::take);
            self.set_letters(turn, letters);
        }
    }

    /// A word that has no colours yet gives way, so that one suggestion after another can be tried.
    fn put_word(&mut self, word: Word, pool: &Pool) {
        let is_replaced = self.typing_turn() == self.turns.all().len() && self.typed_word().is_some();
        self.write(self.typing_turn() - usize::from(is_replaced), word.into(), pool);
    }

    fn tap(&mut self, turn: usize, at: usize, pool: &Pool) {
        let board = self.in_focus(pool);
        let Some((shown, row)) = board.shown().get(turn).copied().zip(board.rows.get(turn)) else { return };
        // The colour of an empty tile would go to whatever word came next.
        if shown.marks()[at].is_none() && shown.letters()[at].is_none() {
            return;
        }
        let focus = self.focus;
        let Some(marks) = self.turns.turn_mut(turn).map(|turn| turn.marks_mut(focus)) else { return };
        if row.entered {
            marks.copy_from_slice(shown.marks());
        }
        marks[at] = Some(match shown.marks()[at] {
            Some(Mark::Green) => Mark::Yellow,
            Some(Mark::Yellow) => Mark::Grey,
            Some(Mark::Grey) | None => Mark::Green,
        });
        self.doubtful.retain(|tile| *tile != (focus, turn, at));
    }

    /// Finishes the row in play, and those below it as far as the player has tapped, and goes on to the next row that waits.
    fn finish_rows(&mut self, pool: &Pool) -> Result<(), Refusal> {
        let is_half_tapped =
            |row: &Draft| row.word().is_some() && row.has_marks() && row.feedback().is_none();
        let last_tapped = self.turns.rows(self.focus).iter().rposition(is_half_tapped);
        self.finish_row(pool)?;
        let awaited =
            |boards: &Self| boards.awaited_turn(boards.focus, || boards.known_on(boards.focus, pool));
        for _ in 0..last_tapped.unwrap_or_default() {
            if awaited(self).is_none_or(|turn| Some(turn) > last_tapped) {
                break;
            }
            self.finish_row(pool)?;
        }
        self.focus = self.next_focus(self.focus, pool);
        Ok(())
    }

    /// Keeps the colours that the row in play shows, and turns its other tiles grey.
    fn finish_row(&mut self, pool: &Pool) -> Result<(), Refusal> {
        let board = self.in_focus(pool);
        let mut row = board.shown()[board.cursor];
        if row.word().is_none() && row.letters().iter().any(Option::is_some) {
            return Err(Refusal::TooShort { length: row.length() });
        }
        if row.word().is_some() && !board.rows[board.cursor].entered {
            row.marks_mut().iter_mut().for_each(|mark| *mark = mark.or(Some(Mark::Grey)));
            self.set_row(board.cursor, row);
        }
        Ok(())
    }

    fn check_guess(&mut self, pool: &Pool) -> Result<(), Refusal> {
        let Some(last) = self.turns.all().last().filter(|turn| !turn.has_marks()) else { return Ok(()) };
        let word = last.word().ok_or(Refusal::TooShort { length: self.variant().length() })?;
        if pool.get(word).is_none() && !self.hidden.contains(&word) {
            return Err(Refusal::NotAWord(word));
        }
        let guesses: Vec<Word> = self.turns.all().iter().filter_map(Turn::word).collect();
        self.turns = Turns::played(self.variant(), &self.hidden, &guesses);
        if self.turns.solving_turn(self.focus).is_some() {
            self.focus = self.next_focus(0, pool);
        }
        Ok(())
    }
}
