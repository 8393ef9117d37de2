//! Offers to mend a mis-tap.

use crate::app::format::counted;
use crate::app::queries::WorkerQuery;
use crate::app::store::{Hint, Sheet, use_store};
use crate::games::Action;
use crate::worker::assistant_tasks::FindRepairs;
use leptordle_core::repair::Repair;
use leptos::either::Either;
use leptos::prelude::*;

#[component]
pub fn RepairList() -> impl IntoView {
    let store = use_store();
    let query = WorkerQuery::new(store, move || {
        Some(FindRepairs {
            rows: store.board.read().rows_in_play(),
            copied: store.board.read().copied_tiles(),
            pool: store.known.with(|known| store.pool.read().filtered(|word| known.admits(word))),
        })
    });
    let offer = move |repair: Repair| {
        // The full text names the words that the repair brings back, which would spoil a game with hints.
        let text = if store.shows(Hint::Everything) { repair.to_string() } else { repair.question() };
        // With several boards the rows are many, and may be out of sight, so a number alone won't find one.
        let word = store.board.read_untracked().rows.get(repair.row()).and_then(|row| row.draft.word());
        let text = match word.filter(|_| store.is_several.get_untracked()) {
            Some(word) => text.replacen(':', &format!(", {}:", word.upper()), 1),
            None => text,
        };
        let copies = match repair.followers().len() {
            0 => String::new(),
            count => format!(" This mends the same slip in {} too.", counted(count, "later row")),
        };
        let mend = move |_| {
            store.close_sheet();
            store.act(Action::Mend([&[(repair.row(), repair.mended())], repair.followers()].concat()));
        };
        view! { <button type="button" class="button repair" on:click=mend>{text + &copies}</button> }
    };
    move || match query.output() {
        Some(repairs) if !repairs.is_empty() => {
            Either::Left(view! { <div class="stack">{repairs.into_iter().map(offer).collect_view()}</div> })
        }
        none => {
            let text = match none {
                Some(_) => {
                    "No single change brings a word back. Check each row against your game.".to_owned()
                }
                None => query.failure().unwrap_or("Looking for a slip…".to_owned()),
            };
            Either::Right(view! { <p class="fine">{text}</p> })
        }
    }
}

#[component]
pub fn RepairOffer() -> impl IntoView {
    let store = use_store();
    // Enter on the winning word turns all its tiles grey, which is more than the single slip that a repair mends.
    let missed_win =
        move || store.board.with(|board| board.possible_win().filter(|(row, _)| board.rows[*row].entered));
    view! {
        <div class="repairs stack">
            <h2 class="heading">
                {move || if store.left.read().all().is_empty() { "Something’s off. A slip?" } else { "Only unlikely words fit. A slip?" }}
            </h2>
            <ShowLet some=missed_win let((row, word))>
                <button type="button" class="button repair" on:click=move |_| store.act(Action::Win(row))>
                    {format!("Row {}: was {} the answer?", row + 1, word.upper())}
                </button>
            </ShowLet>
            <Show when=move || !store.known.read().is_empty()>
                <button type="button" class="button repair" on:click=move |_| store.open_sheet(Sheet::Known)>
                    "Check the letters that you know"
                </button>
            </Show>
            <Show when=move || !store.played.read().is_empty()>
                <RepairList />
            </Show>
        </div>
    }
}
