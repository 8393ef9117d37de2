//! What the components post to the store.

use super::{AskedHint, Hint, Sheet, Store};
use crate::browser::clock::now;
use crate::browser::storage::DeviceStorage;
use crate::browser::{files, page};
use crate::games::saved::to_json;
use crate::games::{Action, Context, GameId, Link, Owner, Refusal, RuleChange, Session, draw_for_practice};
use leptordle_core::rules::Word;
use leptordle_core::variant::Variant;
use leptos::prelude::*;
use leptos::task::spawn_local;

impl Store {
    /// Makes a move in the session, and tells the player if the game refuses it.
    pub(super) fn play<T>(
        self,
        play: impl FnOnce(&mut Session<DeviceStorage>, &Context) -> Result<T, Refusal>,
    ) -> Option<T> {
        self.follow_clock();
        let (lexicon, pool) = (self.lexicon.get_untracked(), self.telling_pool.get_untracked());
        let outcome =
            play(&mut self.session.write(), &Context { lexicon: &lexicon, pool: &pool, now: now() });
        self.clear_messages();
        outcome.inspect_err(|refusal| self.say(refusal)).ok()
    }

    pub fn act(self, action: Action) {
        self.play(|session, context| session.act(action, context));
    }

    pub fn answer(self, yes: bool) {
        self.play(|session, context| session.answer(yes, context));
    }

    /// Puts `word` on the board, and closes any sheet so that the player sees it there.
    pub fn put_word(self, word: Word) {
        self.close_sheet();
        self.act(Action::PutWord(word));
    }

    pub fn enter(self) {
        self.act(Action::Enter { hard_mode: self.rules.get_untracked().hard });
    }

    pub fn undo(self) {
        self.session.write().undo();
        self.clear_messages();
    }

    pub fn redo(self) {
        self.session.write().redo();
    }

    /// In practice, the new game is practice too.
    pub fn new_game(self) {
        self.follow_clock();
        self.clear_messages();
        let is_practice = self.session.read_untracked().game().is_practice();
        match is_practice.then(|| self.draw_words()).flatten() {
            Some(words) => self.session.write().new_practice(&words, now()),
            None => self.session.write().new_game(now()),
        }
    }

    pub fn choose_game(self, game: Variant) {
        self.follow_clock();
        self.clear_messages();
        self.close_sheet();
        // A paste that still waits for another game's words must not be read as this game.
        self.arrived.set(None);
        self.session.write().choose_game(game, now());
    }

    pub fn practise(self) {
        if let Some(words) = self.draw_words() {
            self.session.write().practise(&words, now());
        }
    }

    /// A different word for each board of the game on show.
    fn draw_words(self) -> Option<Vec<Word>> {
        let (shape, lexicon) = (self.shape.get_untracked(), self.lexicon.get_untracked());
        let rules = self.session.with_untracked(|session| session.rules_on(shape, session.practice_rules()));
        let pool =
            untrack(|| if self.is_several.get() { self.pool.get() } else { self.pool_of(&rules, now().day) });
        let mut words = Vec::new();
        for _ in 0..shape.boards() {
            words.push(draw_for_practice(
                &pool.filtered(|word| !words.contains(&word)),
                &lexicon,
                js_sys::Math::random(),
            )?);
        }
        Some(words)
    }

    pub fn edit_known_letters(self) {
        self.session.write().leave_old_game(now());
        self.open_sheet(Sheet::Known);
    }

    pub fn go_back(self) {
        self.close_sheet();
        self.session.write().go_back(now());
    }

    pub fn reopen(self, game: GameId) {
        self.close_sheet();
        self.session.write().reopen(game, now());
    }

    pub fn set_owner(self, owner: Owner) {
        let lexicon = self.lexicon.get_untracked();
        self.session.write().set_owner(owner, &lexicon, now());
    }

    /// A message offers to bring a removed game back.
    pub fn set_removed(self, game: GameId, removed: bool) {
        self.session.write().set_removed(game, removed, now());
        self.just_removed.set(removed.then_some(game));
    }

    /// A message offers to bring a struck word back.
    pub fn set_struck(self, word: Word, struck: bool) {
        self.change_rule(if struck { RuleChange::Strike(word) } else { RuleChange::Restore(word) });
        self.just_struck.set(struck.then_some(word));
    }

    pub fn export_games(self) {
        let (name, file) =
            (format!("leptordle-games-{}.json", now().day), self.session.read_untracked().library().export());
        if files::save(&name, &files::blob_of(&to_json(&file))).is_err() {
            self.say("This browser would not save the file.");
        }
    }

    pub fn uncover(self, hint: Hint) {
        self.asked_hint.set(Some(AskedHint::new(hint, self.session.read_untracked().game())));
    }

    pub fn say(self, message: impl ToString) {
        self.toast.set(Some(message.to_string()));
    }

    pub fn clear_messages(self) {
        self.toast.set(None);
        self.just_removed.set(None);
        self.just_struck.set(None);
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
