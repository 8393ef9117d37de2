//! The way to everything else.

use super::Sheet;
use super::settings::switch;
use crate::app::store::Store;
use crate::app::widgets::{rich_button, span};
use crate::browser::page;
use crate::game::Link;
use leptos::prelude::*;
use leptos::task::spawn_local;

pub fn copy(store: Store, text: String, done: &'static str) {
    spawn_local(async move {
        store.say(if page::copy(&text).await {
            done.to_owned()
        } else {
            format!("Copying is blocked here, so select this: {text}")
        });
    });
}

pub fn menu(store: Store) -> Vec<AnyView> {
    let item = move |name: &'static str, detail: &'static str, press: fn(Store)| {
        rich_button("item", vec![span("strong", name), span("fine", detail)], move || press(store))
    };
    let practice = match store.board.read().hidden {
        Some(_) => item("Back to your game", "The practice game is kept", |store| {
            store.leave_practice();
            store.close_sheet();
        }),
        None => item("Practice", "Play against a hidden word", |store| {
            store.practise();
            store.close_sheet();
        }),
    };
    vec![
        switch(
            store,
            "Hard mode",
            "Suggest only guesses that reuse your clues",
            |settings| settings.hard,
            |settings, on| settings.hard = on,
        ),
        switch(
            store,
            "Hints only",
            "Hide the words until you ask, as practice does",
            |settings| settings.hints,
            |settings, on| settings.hints = on,
        ),
        practice,
        item("Openers", "Rate and compare first words", |store| store.open(Sheet::Openers)),
        item("Your games", "Scores, skill and luck over time", |store| store.open(Sheet::History)),
        item("Copy a link", "To the position on the board", |store| {
            let rows = store.shown.read_untracked().iter().copied().filter(|row| !row.is_blank()).collect();
            copy(store, format!("{}{}", page::address(), Link::Position(rows)), "Link copied.");
        }),
        item("Settings", "Colours, word lists and past answers", |store| store.open(Sheet::Settings)),
        item("Help and credits", "Keys, terms and sources", |store| store.open(Sheet::About)),
    ]
}
