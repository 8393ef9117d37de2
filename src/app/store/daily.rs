//! Keeps up with the date and with the site's daily files, since the page may stay open for weeks.

use super::Store;
use crate::browser::clock::DeviceClock;
use crate::browser::page;
use crate::games::Clock;
use crate::opener_book::OpenerBook;
use leptordle_import::read_history_file;
use leptos::prelude::*;
use leptos::task::spawn_local;

/// A static file that the page loads after it starts.
#[derive(Clone, Debug, PartialEq)]
pub enum Published<T> {
    Loading,
    Unavailable,
    Loaded(T),
}

impl<T> Published<T> {
    pub fn loaded(&self) -> Option<&T> {
        if let Self::Loaded(contents) = self { Some(contents) } else { None }
    }

    pub fn is_loading(&self) -> bool {
        matches!(self, Self::Loading)
    }

    /// Takes the outcome of a fetch. A failure leaves an earlier day's copy in place.
    fn refresh(&mut self, fetched: Option<T>) {
        match fetched {
            Some(contents) => *self = Self::Loaded(contents),
            None if self.is_loading() => *self = Self::Unavailable,
            None => {}
        }
    }
}

pub fn connect(store: Store) {
    for coming_back in ["visibilitychange", "focus"] {
        window_event_listener_untyped(coming_back, move |_| {
            let today = DeviceClock.today();
            if today != store.today.get_untracked() {
                store.today.set(today);
            }
        });
    }
    Effect::new(move || {
        store.today.track();
        // Both files are checked against the words.
        if !store.has_words() {
            return;
        }
        spawn_local(async move {
            let history = page::fetch_text("history.tsv")
                .await
                .and_then(|text| read_history_file(&text, &store.lexicon()).ok());
            store.published_history.write().refresh(history);
        });
        spawn_local(async move {
            let book = page::fetch_text("openers.tsv")
                .await
                .and_then(|text| OpenerBook::parse(&text, &store.lexicon()));
            store.book.write().refresh(book);
        });
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failed_fetch_keeps_an_earlier_copy() {
        let mut file = Published::Loading;
        let states = [None, Some(1), None, Some(2)].map(|fetched| {
            file.refresh(fetched);
            file.clone()
        });
        assert_eq!(
            states,
            [Published::Unavailable, Published::Loaded(1), Published::Loaded(1), Published::Loaded(2)]
        );
    }
}
