//! Keeps the advice still while a finger is on it, so that a tap never lands on another word than was meant.

use crate::app::queries::{SolverQueries, StagedAdvice};
use crate::app::store::Store;
use crate::browser::clock::later;
use leptos::prelude::*;

/// A tap's click comes a little after the finger lifts.
const HELD_AFTER_LIFT_MILLIS: i32 = 350;

#[derive(Clone, Copy)]
pub struct HeldAdvice {
    /// The advice on show, with the count of the position that it is for.
    shown: Memo<(u32, Option<StagedAdvice>)>,
    is_held: RwSignal<bool>,
}

impl HeldAdvice {
    pub fn new(store: Store, queries: SolverQueries) -> Self {
        let is_held = RwSignal::new(false);
        release_after_lift(is_held);
        // The positions are counted, so that advice is never held from one to the next.
        let positions = Memo::new(move |count: Option<&u32>| {
            store.position.read();
            store.rules.read();
            count.map_or(0, |count| count + 1)
        });
        let shown = Memo::new(move |last: Option<&(u32, Option<StagedAdvice>)>| {
            let latest = (positions.get(), queries.advice.get());
            last.filter(|last| is_held.get() && last.0 == latest.0 && last.1.is_some())
                .cloned()
                .unwrap_or(latest)
        });
        Self { shown, is_held }
    }

    pub fn get(self) -> Option<StagedAdvice> {
        self.shown.read().1.clone()
    }

    /// Holds the advice until shortly after the finger lifts.
    pub fn hold(self) {
        self.is_held.set(true);
    }
}

fn release_after_lift(is_held: RwSignal<bool>) {
    let touches = StoredValue::new(0u32);
    window_event_listener_untyped("pointerdown", move |_| *touches.write_value() += 1);
    for lift in ["pointerup", "pointercancel"] {
        window_event_listener_untyped(lift, move |_| {
            let touch = touches.get_value();
            later(HELD_AFTER_LIFT_MILLIS, move || {
                if touches.get_value() == touch {
                    is_held.set(false);
                }
            });
        });
    }
}
