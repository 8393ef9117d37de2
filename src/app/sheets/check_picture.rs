//! Asks what a screenshot could not tell, before its game goes on the board.

use super::friends::compare;
use crate::app::format::counted;
use crate::app::store::{rows_of, use_store};
use crate::app::widgets::MiniGrid;
use crate::games::{Board, Import, ReviewSubject, SharedGame};
use leptordle_core::rules::{KnownLetters, Mark};
use leptordle_import::Reading;
use leptos::prelude::*;

#[component]
pub fn CheckPictureSheet(reading: Reading, own: Option<ReviewSubject>) -> impl IntoView {
    let (store, own) = (use_store(), StoredValue::new(own));
    let colours = RwSignal::new(reading.rival_colours().map(|names| names.map(str::to_owned)));
    let most_missing = if reading.may_lack_top_rows() {
        untrack(|| store.variant()).max_guesses() - reading.rows().len()
    } else {
        0
    };
    let rows = RwSignal::new(rows_of(&reading));
    let finish = move |missing: usize| {
        let known = KnownLetters::default().with_guesses_used(missing);
        let board =
            untrack(|| Board::from_rows_and_known(store.variant(), rows.get(), known, &store.lexicon()));
        let import = Import { board, date: None, hard: None, is_picture: true };
        // A game that lacks rows can't be set beside another, since it would seem the shorter.
        match (own.get_value(), missing) {
            (None, 0) => store.take_game(import),
            (None, _) => store.import(import),
            (Some(own), 0) => {
                store.leave_sheet();
                compare(store, own, None, SharedGame::from(&import));
            }
            (Some(_), _) => {
                store.leave_sheet();
                store.say("To compare the games I need all the rows. Ask for a picture of the whole board.");
            }
        }
    };
    let settle_colours = move |are_swapped: bool| {
        if are_swapped {
            for mark in rows.write().iter_mut().flat_map(|row| row.draft.marks_mut()).flatten() {
                *mark = match *mark {
                    Mark::Green => Mark::Yellow,
                    Mark::Yellow => Mark::Green,
                    Mark::Grey => Mark::Grey,
                };
            }
        }
        if most_missing == 0 { finish(0) } else { colours.set(None) }
    };
    let ask_colours = move |[right, misplaced]: [String; 2]| {
        let capitalised = |name: &str| name[..1].to_uppercase() + &name[1..];
        view! {
            <p class="verdict">"In your game, which colour means the right letter in the right place?"</p>
            <div class="actions">
                <button type="button" class="button" on:click=move |_| settle_colours(false)>{capitalised(&right)}</button>
                <button type="button" class="button" on:click=move |_| settle_colours(true)>{capitalised(&misplaced)}</button>
            </div>
        }
    };
    let ask_rows = move || {
        let button = move |missing: usize| view! { <button type="button" class="button" on:click=move |_| finish(missing)>{counted(missing, "row")}</button> };
        view! {
            <p class="verdict">"The picture may be cut at the top. Is this the whole game?"</p>
            <MiniGrid rows=rows.read().iter().map(|row| row.draft).collect() />
            <button type="button" class="button primary" on:click=move |_| finish(0)>"Yes, that’s all of it"</button>
            <p>"If not, how many rows are missing? A picture of the whole board gives better advice."</p>
            <div class="actions">{(1..=most_missing).map(button).collect_view()}</div>
        }
    };
    move || colours.get().map_or_else(|| ask_rows().into_any(), |names| ask_colours(names).into_any())
}
