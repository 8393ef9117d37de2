//! Playing the game on show, and what a new day does to it.

use super::Session;
use crate::games::{Action, Moment, Owner, Question, Refusal, Storage};
use leptordle_core::filter::Pool;
use leptordle_core::history::Day;
use leptordle_core::lexicon::Lexicon;

/// A player who pauses for less than this at midnight is still in the middle of the old day's puzzle.
const SAME_SITTING_MILLIS: u64 = 15 * 60 * 1000;

/// What an action needs besides the game.
pub struct Context<'a> {
    pub lexicon: &'a Lexicon,
    /// The words that the game on show may hide.
    pub pool: &'a Pool,
    pub now: Moment,
}

impl<S: Storage> Session<S> {
    /// What the page must ask before it can go on.
    pub fn question(&self) -> Option<Question> {
        self.question
    }

    /// A blank board from another day becomes today's.
    pub fn follow_clock(&mut self, now: Moment) {
        if self.game().is_blank() && self.place.last_played.day != now.day {
            // An undo must not bring another day's rows to today's puzzle, so this is a new game.
            let mut game = self.game().clone();
            (game.id, game.date, game.begun) = (self.library.new_id(), now.day, now.millis);
            if !game.is_practice() {
                (game.owner, game.rules) = (Owner::Mine, self.rules_on(game.variant(), &self.defaults));
            }
            self.show(game, now);
        }
    }

    /// The date of the game on show if it is left over from before today, until the player says to go on with it.
    pub fn leftover(&self, now: Moment) -> Option<Day> {
        let (game, last) = (self.game(), self.place.last_played);
        let is_new_sitting = last.day < now.day && now.millis.abs_diff(last.millis) > SAME_SITTING_MILLIS;
        (is_new_sitting && game.date != now.day && !game.is_practice() && !game.is_blank())
            .then_some(game.date)
    }

    pub fn go_on(&mut self, now: Moment) {
        self.place.last_played = now;
        self.save_place();
    }

    /// Applies `action` to the game on show, unless it raises a question. A word that is typed on a leftover
    /// or finished board starts today's game.
    pub fn act(&mut self, action: Action, context: &Context) -> Result<(), Refusal> {
        self.follow_clock(context.now);
        let (board, is_leftover) = (self.game().board(), self.leftover(context.now).is_some());
        let has_every_word = match self.game().several() {
            Some(several) => several.turns.all().iter().all(|turn| turn.word().is_some()),
            None => board.rows[board.cursor].draft.word().is_some(),
        };
        let is_full = self.game().is_finished() && has_every_word;
        match action {
            Action::Type(_) if is_leftover || (is_full && !self.game().is_practice()) => {
                self.new_game(context.now)
            }
            Action::PutWord(_) if is_leftover => self.new_game(context.now),
            // These keys are pressed without looking, and were meant for today's game.
            Action::Backspace | Action::TapColumn(_) if is_leftover => return Ok(()),
            _ if is_leftover => {}
            // The day stays as it is, since playing on past midnight is no choice to go on all the next day.
            _ => self.place.last_played.millis = context.now.millis,
        }
        if let Some(several) = self.game().several() {
            let boards = several.after(action, context.pool)?;
            self.replace_boards(boards);
            return Ok(());
        }
        let (asked, board) = (self.question.take(), self.game().board());
        match Question::raised_by(&action, board, context) {
            // A second tap on the same word answers the question.
            question @ Some(Question::Played { .. }) if question == asked => {}
            // Trying one suggestion after another is common, so it is not held up. The question is
            // still put if the word that goes looked played.
            question @ Some(Question::Played { word, .. }) if self.tapped_word == Some(word) => {
                self.question = question.filter(|_| board.shown()[board.cursor].has_marks());
            }
            question @ Some(_) => {
                self.question = question;
                return Ok(());
            }
            None => {}
        }
        self.apply(action, context)
    }

    pub fn answer(&mut self, yes: bool, context: &Context) -> Result<(), Refusal> {
        let enter = Action::Enter { hard_mode: false };
        match (self.question.take(), yes) {
            (Some(Question::Played { word, .. }), true) => {
                self.apply(Action::PutWord(word), context)?;
                self.act(enter, context)
            }
            (Some(Question::Played { replacement, .. }), false) => {
                self.apply(Action::PutWord(replacement), context)
            }
            (Some(Question::Won { row, .. }), true) => self.apply(Action::Win(row), context),
            (Some(Question::Won { .. }), false) => self.apply(enter, context),
            (Some(Question::Revealed(word)), true) => self.apply(Action::Reveal(word), context),
            (Some(Question::Revealed(_)), false) | (None, _) => Ok(()),
        }
    }

    fn apply(&mut self, action: Action, context: &Context) -> Result<(), Refusal> {
        self.tapped_word = if let Action::PutWord(word) = action { Some(word) } else { None };
        let (before, is_typing) =
            (self.game().board(), matches!(action, Action::Type(_) | Action::Backspace));
        let board = before.after(action, context.lexicon)?;
        self.has_typed_on =
            is_typing && (self.has_typed_on || (before.rows.len(), board.rows.len()) == (1, 2));
        self.change(|open| open.advance(board, open.game.date));
        Ok(())
    }

    pub fn can_undo(&self) -> bool {
        !self.place.open.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.place.open.future.is_empty()
    }

    pub fn undo(&mut self) {
        self.question = None;
        self.change(|open| open.undo());
    }

    pub fn redo(&mut self) {
        self.question = None;
        self.change(|open| open.redo());
    }
}
