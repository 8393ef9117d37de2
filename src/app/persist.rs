//! Loads the store and keeps it saved, in step with other tabs.

use super::listen;
use super::reactive::effect;
use super::store::{Published, Store};
use crate::advice::Book;
use crate::browser::page;
use crate::browser::storage::{self, Trouble};
use crate::game::{Action, Board, Session};
use crate::odds::History;
use crate::profile::{Answers, Finished, Kind, Record, Settings, Theme};
use leptos::prelude::*;
use leptos::task::spawn_local;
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
    if let Some(mut session) = report(store, storage::load_for_tab::<Session>()).flatten() {
        // Two tabs that open on one blank board are about to play two games.
        if session.real.board().is_blank() {
            session.real.apply(Action::New { id: page::new_game_id(), hidden: None }).ok();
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
    let mut before = store.board.get_untracked();
    effect(move || {
        let board = store.board.get();
        untrack(|| record(store, &before, &board));
        before = board;
    });

    spawn_local(async move {
        let history = page::fetch_text("history.tsv").await.and_then(|text| History::parse_file(&text).ok());
        store.dated_history.set(history.map_or(Published::Unavailable, Published::Loaded));
    });
    spawn_local(async move {
        let book = page::fetch_text("openers.tsv").await.and_then(|text| Book::parse(&text));
        store.book.set(book.map_or(Published::Unavailable, Published::Loaded));
    });
}

pub fn save_session(store: Store) {
    report(store, storage::save_for_tab(&*store.session.read_untracked()));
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
    change(&mut store.settings.write());
    report(store, storage::save(&*store.settings.read_untracked()));
}

/// Starts from what is stored, which another tab may just have added to.
pub fn change_games(store: Store, change: impl FnOnce(&mut Finished)) {
    let mut games = match storage::load::<Finished>() {
        Ok(Some(stored)) if UNSAVED_GAMES.get() => {
            let mut games = store.finished.get_untracked();
            games.merge(&stored);
            games
        }
        Ok(Some(stored)) => stored,
        _ => store.finished.get_untracked(),
    };
    change(&mut games);
    UNSAVED_GAMES.set(report(store, storage::save(&games)).is_none());
    store.finished.set(games);
}

/// Keeps a game once it ends, and lets it go if an edit reopens it.
fn record(store: Store, before: &Board, board: &Board) {
    if board == before || board.borrowed {
        return;
    }
    let known = store.finished.read().get(board.id).cloned();
    let Some(clues) = board.ending().and(board.clues()) else {
        if known.is_some() && before.id == board.id && before.ending().is_some() {
            change_games(store, |games| games.remove(board.id));
        }
        return;
    };
    if known.as_ref().is_some_and(|known| known.rows == clues) {
        return;
    }
    let (hard, answers) = store.settings.with(|settings| (settings.hard, settings.answers));
    let kind = match answers {
        _ if board.hidden.is_some() => Kind::Practice,
        Answers::Nyt => Kind::Nyt,
        _ => Kind::Other,
    };
    let date = known.map_or(store.date.get(), |known| known.date);
    let record = Record { id: board.id, date, kind, hard, rows: clues, score: None };
    change_games(store, |games| games.put(record));
}

fn apply_theme(settings: &Settings) {
    let theme = Theme::NAMES[settings.theme as usize];
    if let Some(root) = page::document().document_element() {
        root.set_attribute("data-theme", theme).ok();
        root.toggle_attribute_with_force("data-high-contrast", settings.high_contrast).ok();
    }
}
