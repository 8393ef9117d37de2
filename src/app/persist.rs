//! Loads the store and keeps it saved, in step with other tabs.

use super::listen;
use super::reactive::effect;
use super::store::Store;
use crate::browser::page;
use crate::browser::storage::{self, Trouble};
use crate::game::{Board, Game, Session};
use crate::profile::{Answers, Finished, Kind, Record, Settings, Step, Theme};
use leptos::prelude::*;
use std::cell::Cell;

thread_local! {
    static REPORTED: Cell<Option<Trouble>> = const { Cell::new(None) };
    /// Whether some finished games are in memory only, because saving them failed.
    static UNSAVED_GAMES: Cell<bool> = const { Cell::new(false) };
}

/// Tells the player of a trouble once, not at every key.
fn report<T>(store: Store, outcome: Result<T, Trouble>) -> Option<T> {
    let tell = |trouble: &Trouble| {
        if REPORTED.replace(Some(*trouble)) != Some(*trouble) {
            store.trouble.set(Some(trouble.to_string()));
        }
    };
    outcome.inspect_err(tell).ok()
}

pub fn connect(store: Store) {
    let latest = report(store, storage::load::<Session>()).flatten();
    if let Some(mut session) = storage::load_for_tab().or(latest) {
        // Two tabs that open on one blank board are about to play two games.
        if session.real.board().is_blank() {
            session.real.renumber(page::new_game_id());
        }
        store.session.set(session);
    }
    load_settings(store);
    load_games(store);
    listen("storage", move |event: web_sys::StorageEvent| match event.key() {
        Some(key) if key == storage::key::<Settings>() => load_settings(store),
        Some(key) if key == storage::key::<Finished>() && !UNSAVED_GAMES.get() => load_games(store),
        _ => {}
    });

    // Nothing is written until something changes, so opening a tab never overwrites another's.
    let mut opening = true;
    effect(move || {
        store.session.track();
        if !std::mem::take(&mut opening) {
            save_session(store);
        }
    });
    effect(move || apply_theme(&store.settings.read()));
    record_endings(store, |session| Some(&mut session.real));
    record_endings(store, |session| session.practice.as_mut());
}

pub fn save_session(store: Store) {
    let mut session = store.session.write_untracked();
    let saved = storage::save(&mut *session, |session, stored| {
        stored.inspect(|stored| session.real.shelter(stored.real.board()));
    });
    storage::save_for_tab(&*session);
    report(store, saved);
}

fn load_settings(store: Store) {
    if let Some(settings) = report(store, storage::load()).flatten() {
        store.settings.set(settings);
    }
}

fn load_games(store: Store) {
    if let Some(games) = report(store, storage::load()).flatten() {
        store.finished.set(games);
    }
}

pub fn change_settings(store: Store, change: impl FnOnce(&mut Settings)) {
    let mut settings = store.settings.write();
    change(&mut settings);
    report(store, storage::save(&mut *settings, |_, _| {}));
}

pub fn change_games(store: Store, change: impl FnOnce(&mut Finished)) {
    let saved = storage::save(&mut *store.finished.write(), |games, stored| {
        match stored {
            Some(stored) if UNSAVED_GAMES.get() => _ = games.merge(&stored),
            Some(stored) => *games = stored,
            None => {}
        }
        change(games);
    });
    UNSAVED_GAMES.set(report(store, saved).is_none());
}

/// Keeps the finished games in step with one of the session's games.
fn record_endings(store: Store, game: fn(&mut Session) -> Option<&mut Game>) {
    let board = move || game(&mut store.session.write_untracked()).map(|game| game.board().clone());
    let (mut last, mut latest_record) = (board(), None);
    effect(move || {
        store.session.track();
        let (Some(before), Some(after)) = (std::mem::replace(&mut last, board()), &last) else { return };
        if before == *after {
            return;
        }
        let today = page::today();
        let step = Step {
            before_is_todays: page::day_begun(before.id) == today
                || latest_record == Some((before.id, today)),
            ended: record_of(&store.settings.read_untracked(), after),
            before: &before,
            after,
        };
        if !store.finished.read_untracked().is_changed_by(&step) {
            return;
        }
        let mut added = None;
        change_games(store, |games| added = games.follow(&step));
        latest_record = added.map(|id| (id, today));
        if let Some(id) = added.filter(|id| *id != after.id) {
            game(&mut store.session.write()).into_iter().for_each(|game| game.renumber(id));
        }
    });
}

fn record_of(settings: &Settings, board: &Board) -> Option<Record> {
    let rows = board.outcome()?;
    let kind = match settings.answers {
        _ if board.hidden.is_some() => Kind::Practice,
        Answers::Nyt => Kind::Nyt,
        _ => Kind::Other,
    };
    let date = settings.date.unwrap_or(page::day_begun(board.id));
    Some(Record { id: board.id, date, kind, hard: settings.hard, rows, score: None })
}

fn apply_theme(settings: &Settings) {
    let theme = Theme::NAMES[settings.theme as usize];
    if let Some(root) = page::document().document_element() {
        root.set_attribute("data-theme", theme).ok();
        root.toggle_attribute_with_force("data-high-contrast", settings.high_contrast).ok();
    }
}
