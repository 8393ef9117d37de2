//! What the components post to the store.

use super::{AskedHint, Hint, Sheet, Store};
use crate::browser::clock::DeviceClock;
use crate::browser::page;
use crate::games::{Action, Clock, Link};
use leptordle_core::rules::Word;
use leptos::prelude::*;
use leptos::task::spawn_local;

impl Store {
    pub fn act(self, action: Action) {
        let outcome = self.session.write().act(action, &self.lexicon(), &DeviceClock);
        self.toast.set(outcome.err().map(|refusal| refusal.to_string()));
    }

    /// Puts `word` on the board, and closes any sheet so that the player sees it there.
    pub fn put_word(self, word: Word) {
        self.close_sheet();
        self.act(Action::PutWord(word));
    }

    pub fn enter(self) {
        self.act(Action::Enter { hard_mode: self.settings.with_untracked(|settings| settings.hard) });
    }

    pub fn undo(self) {
        self.session.write().active_mut().undo();
        self.toast.set(None);
    }

    pub fn redo(self) {
        self.session.write().active_mut().redo();
    }

    pub fn new_game(self) {
        let is_practice = self.board.read_untracked().is_practice();
        let hidden = if is_practice { self.draw_word() } else { None };
        self.act(Action::New { id: DeviceClock.new_game_id(), hidden });
    }

    pub fn practise(self) {
        let word = self.draw_word();
        self.session.write().practise(word, &DeviceClock);
    }

    pub fn leave_practice(self) {
        self.session.write().practising = false;
    }

    fn draw_word(self) -> Option<Word> {
        self.pool.read_untracked().draw(js_sys::Math::random())
    }

    pub fn uncover(self, hint: Hint) {
        self.asked_hint.set(Some(AskedHint::new(hint, &self.board.read_untracked())));
    }

    pub fn say(self, message: impl ToString) {
        self.toast.set(Some(message.to_string()));
    }

    pub fn open_sheet(self, sheet: Sheet) {
        self.toast.set(None);
        self.sheet.set(Some(sheet));
    }

    pub fn close_sheet(self) {
        self.sheet.set(None);
    }

    /// Copies `text` and says `done`. Where copying is blocked, it shows the text instead.
    pub fn copy(self, text: String, done: &'static str) {
        spawn_local(async move {
            if page::copy(&text).await {
                self.say(done);
            } else {
                self.say(format!("Copying is blocked here, so select this: {text}"));
            }
        });
    }

    pub fn copy_link(self, link: &Link, done: &'static str) {
        self.copy(format!("{}{link}", page::address()), done);
    }
}
