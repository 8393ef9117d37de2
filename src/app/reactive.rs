//! Leptos's memos and effects, made to let go of their sources.
//!
//! Leptos leaves a dropped memo or effect on its sources' lists, so each part that comes and goes
//! would leak into the store. `clippy.toml` sends all memos and effects through here. A closure in
//! `view!` needs `tracked`. The boxes make each of these compile once, not once for each closure.

#![expect(clippy::disallowed_methods)]

use leptos::prelude::*;
use leptos::reactive::graph::{Observer, Subscriber};

/// Owners clean up before they drop what they own, so the observer still knows its sources then.
fn unsubscribe_on_cleanup() {
    if let Some(observer) = Observer::get() {
        on_cleanup(move || observer.clear_sources(&observer));
    }
}

/// A closure for a changing attribute or child.
pub fn tracked<T: 'static>(read: impl Fn() -> T + Send + Sync + 'static) -> Box<dyn Fn() -> T + Send + Sync> {
    Box::new(move || {
        unsubscribe_on_cleanup();
        read()
    })
}

pub fn memo<T: PartialEq + Send + Sync + 'static>(
    work_out: impl Fn() -> T + Send + Sync + 'static,
) -> Memo<T> {
    memo_from_last(move |_| work_out())
}

/// A memo that is given its last value.
pub fn memo_from_last<T: PartialEq + Send + Sync + 'static>(
    work_out: impl Fn(Option<&T>) -> T + Send + Sync + 'static,
) -> Memo<T> {
    type WorkOut<T> = Box<dyn Fn(Option<&T>) -> T + Send + Sync>;
    fn start<T: PartialEq + Send + Sync + 'static>(work_out: WorkOut<T>) -> Memo<T> {
        Memo::new(move |last| {
            unsubscribe_on_cleanup();
            work_out(last)
        })
    }
    start(Box::new(work_out))
}

pub fn effect(run: impl FnMut() + 'static) {
    fn start(mut run: Box<dyn FnMut()>) {
        Effect::new(move |_: Option<()>| {
            unsubscribe_on_cleanup();
            run();
        });
    }
    start(Box::new(run));
}
