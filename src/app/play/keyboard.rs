//! The on-screen keyboard.

use crate::app::reactive::{memo, tracked};
use crate::app::store::Store;
use crate::app::widgets::{block, icon, icons};
use crate::game::Action;
use crate::rules::{Letter, Mark};
use leptos::prelude::*;

pub fn keyboard(store: Store) -> AnyView {
    let marks = memo(move || store.board.read().key_marks());
    let key = move |letter: Letter| {
        let mark = move || marks.read()[letter.index()].map(Mark::name);
        let label = move || mark().map(|mark| format!("{}, {mark}", letter.upper()));
        // Out of the tab order: whoever has a Tab key has letter keys too.
        view! {
            <button type="button" class="key" tabindex="-1" data-state=tracked(mark) aria-label=tracked(label) on:click=move |_| store.act(Action::Type(letter))>
                {letter.upper().to_string()}
            </button>
        }
        .into_any()
    };
    let keys = |letters: &str| letters.chars().filter_map(Letter::from_char).map(key).collect::<Vec<_>>();
    let awaits_enter = memo(move || {
        let board = store.board.read();
        let row = board.rows[board.cursor];
        !row.entered
            && row.draft.word().is_some()
            && (row.is_played() || board.hidden.is_some())
            && board.ending().is_none()
    });
    let wide = move |label: &'static str, face: AnyView, press: fn(Store)| {
        let class =
            tracked(move || if label == "Enter" && awaits_enter.get() { "key wide due" } else { "key wide" });
        view! { <button type="button" class=class tabindex="-1" aria-label=label on:click=move |_| press(store)>{face}</button> }.into_any()
    };
    let mut bottom = keys("zxcvbnm");
    bottom.insert(0, wide("Enter", "Enter".into_any(), Store::enter));
    bottom.push(wide("Backspace", icon(icons::ERASE), |store| store.act(Action::Backspace)));
    let rows = vec![
        block("keys", keys("qwertyuiop")),
        block("keys inset", keys("asdfghjkl")),
        block("keys", bottom),
    ];
    view! { <section class="keyboard" aria-label="Keyboard">{rows}</section> }.into_any()
}
