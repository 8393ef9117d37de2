//! Asks which of a larger game's boards a picture shows, where their colours don't tell.

use crate::app::store::use_store;
use crate::app::widgets::MiniGrid;
use leptordle_import::Placement;
use leptos::prelude::*;
use std::sync::Arc;

/// The picture or the text has `count` boards. The likeliest of the `placements` comes first.
#[component]
pub fn PlaceBoardsSheet(placements: Arc<[Placement]>, count: usize) -> impl IntoView {
    let (store, likeliest) = (use_store(), placements[0].first_board());
    let mut in_order = placements.to_vec();
    in_order.sort_by_key(Placement::first_board);
    let choice = move |placement: Placement| {
        let first = placement.first_board();
        let name = if count == 1 {
            format!("Board {}", first + 1)
        } else {
            format!("Boards {} to {}", first + 1, first + count)
        };
        let place = move |_| store.place_boards(&placement);
        view! { <button type="button" class="button" class:primary=first == likeliest on:click=place>{name}</button> }
    };
    let board = |board| view! { <MiniGrid rows=placements[0].turns().rows(board) /> };
    view! {
        <p>"That has only some of your boards. Which are they?"</p>
        <div class="actions">{in_order.into_iter().map(choice).collect_view()}</div>
        <div class="sides">{(likeliest..likeliest + count).map(board).collect_view()}</div>
    }
}
