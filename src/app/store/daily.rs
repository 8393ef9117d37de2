//! Keeps up with the date and with the site's daily files, since the page may stay open for weeks.

use super::Store;
use crate::browser::clock::{later, now};
use crate::browser::files::blob_of;
use crate::browser::{page, worker_pool};
use crate::opener_book::OpenerBook;
use crate::worker::reader_tasks::ReadPastAnswers;
use leptordle_import::read_history_file;
use leptos::prelude::*;
use leptos::task::spawn_local;

const CLOCK_CHECK_MILLIS: i32 = 5000;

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
    pub(super) fn refresh(&mut self, fetched: Option<T>) {
        match fetched {
            Some(contents) => *self = Self::Loaded(contents),
            None if self.is_loading() => *self = Self::Unavailable,
            None => {}
        }
    }
}

impl Store {
    /// Brings the date up to date, and tries again to save whatever there was no room for.
    pub(super) fn follow_clock(self) {
        let now = now();
        if now.day != self.today.get_untracked() {
            self.today.set(now.day);
        }
        let mut session = self.session.write();
        session.follow_clock(now);
        session.retry_saving();
    }
}

/// A page that stays in front gets no event at midnight, so it looks at the clock now and then.
fn watch_clock(store: Store) {
    later(CLOCK_CHECK_MILLIS, move || {
        store.follow_clock();
        watch_clock(store);
    });
}

/// A file with any bad row counts as damaged, since nobody is shown what was passed over.
fn read_edited_history(store: Store, text: &str) {
    let task = worker_pool::read(ReadPastAnswers, &blob_of(text), move |list| {
        let sound = list.ok().filter(|list| list.passed_over.is_empty() && list.warnings.is_empty());
        store.published_history.write().refresh(sound.map(|list| list.history(store.today.get_untracked())));
    });
    // Dropping the handle would cancel the task, which ends by itself.
    std::mem::forget(task);
}

pub fn connect(store: Store) {
    watch_clock(store);
    for coming_back in ["visibilitychange", "focus"] {
        window_event_listener_untyped(coming_back, move |_| {
            store.follow_clock();
            store.session.write().come_back(now());
        });
    }
    Effect::new(move || {
        store.today.track();
        // Both files are checked against Wordle's words.
        if !store.has_words() || !store.has_wordles_words() {
            return;
        }
        let (lexicon, for_book) = (store.lexicon(), store.lexicon());
        spawn_local(async move {
            let text = page::fetch_text("history.tsv").await;
            match (text.as_ref().and_then(|text| read_history_file(text, &lexicon)), text) {
                // The site's owner may have saved the file with a spreadsheet.
                (None, Some(text)) => read_edited_history(store, &text),
                (history, _) => store.published_history.write().refresh(history),
            }
        });
        spawn_local(async move {
            let book =
                page::fetch_text("openers.tsv").await.and_then(|text| OpenerBook::parse(&text, &for_book));
            if untrack(|| store.has_wordles_words()) {
                store.book.write().refresh(book);
            }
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
