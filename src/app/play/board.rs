//! The rows of tiles.

use crate::app::reactive::{Derived, memo, tracked};
use crate::app::store::use_store;
use crate::app::widgets::{icon_button, icons, live, when};
use crate::game::{Action, Row};
use crate::rules::{Conflict, Draft, LENGTH, Mark, ROWS, Spot};
use leptos::prelude::*;

/// All that a `GuessRow` draws.
#[derive(Clone, Copy, Default, PartialEq)]
struct RowState {
    shown: Draft,
    row: Row,
    has_cursor: bool,
    /// Coloured by the checker, not by taps.
    locked: bool,
    conflicting: [bool; LENGTH],
}

#[component]
pub fn Board() -> impl IntoView {
    let store = use_store();
    let conflict =
        memo(move || super::note::conflict(store).map_or(Vec::new(), |conflict: Conflict| conflict.spots()));
    let row = move |index: usize| {
        let state = memo(move || {
            let (board, spots): (_, &Vec<Spot>) = (store.board.read(), &conflict.read());
            RowState {
                shown: store.shown.read().get(index).copied().unwrap_or_default(),
                row: board.rows.get(index).copied().unwrap_or_default(),
                has_cursor: board.cursor == index,
                locked: board.hidden.is_some(),
                conflicting: std::array::from_fn(|at| spots.contains(&(index, at))),
            }
        });
        when(
            move || index < store.board.read().rows.len(),
            move || {
                view! { <GuessRow index state post=Callback::new(move |action| store.act(action)) /> }
                    .into_any()
            },
        )
    };
    view! {
        <section class="board" aria-label="Board" data-rows=tracked(move || store.board.read().rows.len().to_string())>
            {(0..ROWS).map(row).collect_view()}
        </section>
    }
}

/// One guess. It holds no rules: it draws `state` and posts what the player does.
#[component]
fn GuessRow(index: usize, state: Derived<RowState>, post: Callback<Action>) -> impl IntoView {
    let tile = move |at: usize| {
        let letter = move || state.read().shown.letters[at].map(|letter| letter.upper().to_string());
        let colour = move || state.read().shown.marks[at].map_or("unmarked", Mark::name);
        let flag = move || match state.get() {
            state if state.conflicting[at] => Some("conflict"),
            state if state.row.doubtful[at] => Some("doubtful"),
            _ => None,
        };
        let label = move || {
            let flag = flag().map(|flag| format!(", {flag}")).unwrap_or_default();
            format!(
                "Row {}, letter {}: {}, {}{flag}",
                index + 1,
                at + 1,
                letter().as_deref().unwrap_or("empty"),
                colour()
            )
        };
        let is_next = move || {
            state.read().has_cursor && state.read().shown.letters.iter().position(Option::is_none) == Some(at)
        };
        view! {
            <button
                type="button"
                class=tracked(move || if is_next() { "tile next" } else if letter().is_some() { "tile filled" } else { "tile" })
                data-testid=format!("tile-{}-{}", index + 1, at + 1)
                data-state=tracked(colour)
                data-flag=tracked(flag)
                aria-label=tracked(label)
                disabled=tracked(move || state.read().locked)
                on:click=move |_| post.run(Action::Tap { row: index, at })
            >
                {live(move || letter().unwrap_or_default().into_any())}
            </button>
        }
    };
    let tool = move |path, verb: &'static str, action: fn(usize) -> Action| {
        when(
            move || !state.read().locked && !state.read().row.draft.is_blank(),
            move || icon_button(path, format!("{verb} row {}", index + 1), move || post.run(action(index))),
        )
    };
    view! {
        <div class=tracked(move || if state.read().has_cursor { "row open" } else { "row" }) role="group" aria-label=format!("Row {}", index + 1)>
            <span class="side">{tool(icons::RETYPE, "Retype", Action::Retype)}</span>
            {(0..LENGTH).map(tile).collect_view()}
            <span class="side">{tool(icons::CLOSE, "Remove", Action::Remove)}</span>
        </div>
    }
}
