//! Keeps up with the date, since the page may stay open for weeks.

use super::listen;
use super::reactive::{effect, memo};
use super::store::{Published, Store};
use crate::advice::Book;
use crate::browser::page;
use crate::odds::History;
use leptos::prelude::*;
use leptos::task::spawn_local;

pub fn connect(store: Store) {
    for coming_back in ["visibilitychange", "focus"] {
        listen(coming_back, move |_: web_sys::Event| store.today.set(page::today()));
    }
    let today = memo(move || store.today.get());
    effect(move || {
        today.track();
        spawn_local(fetch(store.dated_history, "history.tsv", |text| History::parse_file(text).ok()));
        spawn_local(fetch(store.book, "openers.tsv", Book::parse));
    });
}

/// A failure leaves an earlier day's copy in place.
async fn fetch<T: Send + Sync + 'static>(
    target: RwSignal<Published<T>>,
    file: &str,
    parse: fn(&str) -> Option<T>,
) {
    let loaded = page::fetch_text(file).await.and_then(|text| parse(&text));
    target.update(|published| match loaded {
        Some(loaded) => *published = Published::Loaded(loaded),
        None if matches!(published, Published::Loading) => *published = Published::Unavailable,
        None => {}
    });
}
