//! All the words left. Only the lines in view are drawn, so thousands scroll smoothly.

use crate::app::play::words::{arranged, chip, order_choice};
use crate::app::reactive::{memo, tracked};
use crate::app::store::Store;
use crate::app::text::counted;
use crate::app::widgets::{block, live, span};
use leptos::prelude::*;

const COLUMNS: usize = 3;
/// More than the tallest sheet shows.
const LINES_DRAWN: usize = 36;
const LINES_ABOVE: usize = 6;

pub fn word_list(store: Store, likely: bool) -> Vec<AnyView> {
    let words = memo(move || arranged(store, likely));
    let lines = move || words.read().len().div_ceil(COLUMNS);
    let scrolled = RwSignal::new(0usize);
    let first = memo(move || scrolled.get().saturating_sub(LINES_ABOVE));
    let scroll = move |event| {
        let list = event_target::<web_sys::Element>(&event);
        scrolled.set(
            (f64::from(list.scroll_top()) / f64::from(list.scroll_height()) * untrack(lines) as f64) as usize,
        );
    };
    let line = move |line: usize| {
        let chips = live(move || {
            block(
                "chips",
                words
                    .read()
                    .iter()
                    .skip(line * COLUMNS)
                    .take(COLUMNS)
                    .map(|word| chip(store, word))
                    .collect(),
            )
        });
        view! { <div class="line" style=("--place", line.to_string())>{chips}</div> }.into_any()
    };
    let list = view! {
        <div class="long-list" on:scroll=scroll>
            <div class="lines" style=("--lines", tracked(move || lines().to_string()))>
                <For each=move || first.get()..lines().min(first.get() + LINES_DRAWN) key=|line| *line children=line />
            </div>
        </div>
    };
    vec![
        block(
            "count",
            vec![live(move || span("strong", counted(words.read().len(), "word"))), order_choice(store)],
        ),
        list.into_any(),
    ]
}
