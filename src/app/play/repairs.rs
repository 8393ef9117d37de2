//! Offers to mend a mis-tap.

use crate::app::counsel::use_counsel;
use crate::app::store::{Hint, Store};
use crate::app::widgets::{block, button, heading, live, nothing, paragraph};
use crate::game::Action;
use crate::protocol::Finding;
use leptos::prelude::*;

pub fn list(store: Store) -> AnyView {
    let counsel = use_counsel();
    live(move || match counsel.repairs.reply() {
        Some((Finding::Repairs(repairs), _)) if repairs.is_empty() => {
            paragraph("fine", "No single change brings a word back. Check each row against your game.")
        }
        Some((Finding::Repairs(repairs), _)) => {
            let offer = |repair: crate::advice::Repair| {
                let text =
                    if store.shows(Hint::Everything) { format!("{repair}") } else { format!("{repair:#}") };
                button("button repair", text, move || {
                    store.close_sheet();
                    store.act(Action::Mend { row: repair.row, draft: repair.mended });
                })
            };
            block("stack", repairs.into_iter().map(offer).collect())
        }
        _ => paragraph("fine", counsel.repairs.failure().unwrap_or("Looking for a slip…".to_owned())),
    })
}

pub fn offer(store: Store) -> AnyView {
    let title = live(move || {
        heading(if store.left.read().all().is_empty() {
            "A slip? Tap a fix"
        } else {
            "Only rare words fit. A slip?"
        })
    });
    // Enter on the winning word turns it grey, which is more than a single slip.
    let win = live(move || match store.board.read().possible_win() {
        Some((row, word)) if store.board.read().rows[row].entered => {
            let text = format!("Row {}: was {} the answer?", row + 1, word.upper());
            button("button repair", text, move || store.act(Action::Win(row)))
        }
        _ => nothing(),
    });
    block("repairs stack", vec![title, win, list(store)])
}
