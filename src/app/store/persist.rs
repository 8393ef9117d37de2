//! Loads the store and keeps it saved, in step with other tabs.

use super::Store;
use crate::browser::clock::DeviceClock;
use crate::browser::storage::{self, StorageError};
use crate::games::saved::Saved;
use crate::games::{FinishedGames, Game, Recorder, Session, Settings};
use leptos::ev;
use leptos::prelude::*;

#[derive(Default)]
pub struct SaveState {
    /// The last error that the player was told of, so that it is not repeated at every key.
    reported: Option<StorageError>,
    /// Whether some finished games are in memory only, because saving them failed.
    has_unsaved_games: bool,
}

pub fn connect(store: Store) {
    let latest = store.report(storage::load::<Session>()).flatten();
    if let Some(session) = storage::load_for_tab().or(latest) {
        store.session.set(session.reopened(&DeviceClock));
    }
    store.load(store.settings);
    store.load(store.finished);
    window_event_listener(ev::storage, move |event| match event.key() {
        Some(key) if key == storage::key::<Settings>() => store.load(store.settings),
        Some(key) if key == storage::key::<FinishedGames>() && !store.has_unsaved_games() => {
            store.load(store.finished)
        }
        _ => {}
    });

    // Nothing is written until something changes, so opening a tab never overwrites another's game.
    Effect::new(move |has_run: Option<()>| {
        store.session.track();
        if has_run.is_some() {
            store.save_session();
        }
    });
    record_endings(store, |session| Some(&mut session.real));
    record_endings(store, |session| session.practice.as_mut());
}

/// Keeps the finished games in step with one of the session's games.
fn record_endings(store: Store, game: fn(&mut Session) -> Option<&mut Game>) {
    let board = move || game(&mut store.session.write_untracked()).map(|game| game.board().clone());
    let mut recorder = Recorder::new(board());
    Effect::new(move || {
        store.session.track();
        let change = recorder.observe(
            board(),
            &store.finished.read_untracked(),
            &store.settings.read_untracked(),
            &DeviceClock,
        );
        let Some(change) = change else { return };
        let mut new_id = None;
        store.change_games(|games| new_id = recorder.apply(&change, games));
        if let Some(id) = new_id
            && let Some(game) = game(&mut store.session.write())
        {
            game.renumber(id);
        }
    });
}

impl Store {
    pub fn change_settings(self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.settings.write();
        change(&mut settings);
        self.report(storage::save(&mut *settings, |_, _| {}));
    }

    /// Applies `change` to the games as they are stored, since another tab may just have added one.
    pub fn change_games(self, change: impl FnOnce(&mut FinishedGames)) {
        let saved = storage::save(&mut *self.finished.write(), |games, stored| {
            match stored {
                Some(stored) if self.has_unsaved_games() => _ = games.merge(&stored),
                Some(stored) => *games = stored,
                None => {}
            }
            change(games);
        });
        self.save_state.write_value().has_unsaved_games = saved.is_err();
        self.report(saved);
    }

    pub(super) fn save_session(self) {
        let mut session = self.session.write_untracked();
        let saved = storage::save(&mut *session, |session, stored| {
            if let Some(stored) = stored {
                session.real.keep_other_tabs(stored.real.board());
            }
        });
        storage::save_for_tab(&*session);
        self.report(saved);
    }

    fn load<T: Saved + Send + Sync + 'static>(self, signal: RwSignal<T>) {
        if let Some(data) = self.report(storage::load()).flatten() {
            signal.set(data);
        }
    }

    fn has_unsaved_games(self) -> bool {
        self.save_state.read_value().has_unsaved_games
    }

    fn report<T>(self, outcome: Result<T, StorageError>) -> Option<T> {
        if let Err(error) = outcome
            && self.save_state.write_value().reported.replace(error) != Some(error)
        {
            self.storage_warning.set(Some(error.to_string()));
        }
        outcome.ok()
    }
}
