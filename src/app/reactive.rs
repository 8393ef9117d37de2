//! Leptos's memos and effects, made to let go of their sources.
//!
//! Leptos leaves a dropped memo or effect on its sources' lists, so each part that comes and goes
//! would leak into the store. `clippy.toml` sends all memos and effects through here. A closure in
//! `view!` needs `tracked`. The boxes make each of these compile once, not once for each closure.

#![expect(clippy::disallowed_methods)]

use leptos::prelude::*;
use leptos::reactive::graph::{Observer, Subscriber};
use std::any::Any;
use std::marker::PhantomData;
use std::ops::Deref;
use std::sync::Arc;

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

type Erased = Arc<dyn Any + Send + Sync>;

/// A memo of a `T`. All of them are one `Memo` type underneath, which keeps the download small.
pub struct Derived<T>(Memo<Erased>, PhantomData<T>);

impl<T> Clone for Derived<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Derived<T> {}

impl<T: Send + Sync + 'static> Derived<T> {
    pub fn read(self) -> impl Deref<Target = T> {
        self.0.track();
        self.read_untracked()
    }

    pub fn read_untracked(self) -> impl Deref<Target = T> {
        self.0.get_untracked().downcast::<T>().expect("only `memo_from_last` fills it")
    }

    /// Reads it too, since a memo that has never run has no sources to hear from.
    pub fn track(self) {
        self.read();
    }
}

impl<T: Clone + Send + Sync + 'static> Derived<T> {
    pub fn get(self) -> T {
        T::clone(&self.read())
    }

    pub fn get_untracked(self) -> T {
        T::clone(&self.read_untracked())
    }
}

pub fn memo<T: PartialEq + Send + Sync + 'static>(
    work_out: impl Fn() -> T + Send + Sync + 'static,
) -> Derived<T> {
    memo_from_last(move |_| work_out())
}

/// A memo that is given its last value.
pub fn memo_from_last<T: PartialEq + Send + Sync + 'static>(
    work_out: impl Fn(Option<&T>) -> T + Send + Sync + 'static,
) -> Derived<T> {
    type WorkOut<T> = Box<dyn Fn(Option<&T>) -> T + Send + Sync>;
    fn start<T: PartialEq + Send + Sync + 'static>(work_out: WorkOut<T>) -> Memo<Erased> {
        Memo::new_owning(move |last: Option<Erased>| {
            unsubscribe_on_cleanup();
            let last = last.as_deref().and_then(<dyn Any + Send + Sync>::downcast_ref);
            let value = work_out(last);
            let changed = last != Some(&value);
            (Arc::new(value) as Erased, changed)
        })
    }
    Derived(start(Box::new(work_out)), PhantomData)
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
