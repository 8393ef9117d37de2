//! All the words left. Only the lines in view are drawn, so thousands scroll smoothly.

use crate::app::play::words::{arranged, chip, order_choice};
use crate::app::reactive::memo;
use crate::app::store::Store;
use crate::app::text::counted;
use crate::app::widgets::{block, live, span, when};
use leptos::prelude::*;

const COLUMNS: usize = 3;
/// Lines are drawn and dropped this many at a time.
const STRETCH: usize = 12;
/// With the one at the top of the view, more than the tallest sheet shows.
const STRETCHES_BELOW: usize = 2;

pub fn word_list(store: Store, likely: bool) -> Vec<AnyView> {
    let words = memo(move || arranged(store, likely));
    let lines = memo(move || words.read().len().div_ceil(COLUMNS));
    let top_line = RwSignal::new(0usize);
    let top = memo(move || top_line.get() / STRETCH);
    let scroll = move |event| {
        let list = event_target::<web_sys::Element>(&event);
        let share = f64::from(list.scroll_top()) / f64::from(list.scroll_height());
        top_line.set((share * lines.get_untracked() as f64) as usize);
    };
    let stretch = move |index: usize| {
        let chips = move || {
            let (words, size) = (words.read(), STRETCH * COLUMNS);
            block("chips", words.iter().skip(index * size).take(size).map(|word| chip(store, word)).collect())
        };
        when(
            move || (top.get().saturating_sub(1)..=top.get() + STRETCHES_BELOW).contains(&index),
            move || {
                let place = (index * STRETCH).to_string();
                view! { <div class="stretch" style=("--place", place)>{live(chips)}</div> }.into_any()
            },
        )
    };
    let all = live(move || {
        let stretches: Vec<AnyView> = (0..lines.get().div_ceil(STRETCH)).map(stretch).collect();
        view! { <div class="lines" style=("--lines", lines.get().to_string())>{stretches}</div> }.into_any()
    });
    vec![
        block(
            "count",
            vec![live(move || span("strong", counted(words.read().len(), "word"))), order_choice(store)],
        ),
        view! { <div class="long-list" on:scroll=scroll>{all}</div> }.into_any(),
    ]
}
