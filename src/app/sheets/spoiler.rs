//! Asks before someone's game shows its words.

use crate::app::game_text::{game_name, puzzle};
use crate::app::store::{Sheet, use_store};
use crate::app::widgets::{MiniGame, MiniGrid};
use crate::games::{Owner, ReviewSubject, SharedGame};
use leptordle_core::variant::Variant;
use leptos::prelude::*;

#[component]
pub fn SpoilerSheet(subject: ReviewSubject) -> impl IntoView {
    let (store, clues) = (use_store(), subject.clues.clone());
    let text = match subject.is_practice {
        true => "This is someone’s practice game. Its review shows their words.".to_owned(),
        false => format!(
            "This is someone’s game of {}. Its review shows their words, and so the answer.",
            subject.date
        ),
    };
    let review = Sheet::Review(subject);
    view! {
        <MiniGame clues hide_letters=true />
        <p>{text}</p>
        <div class="actions">
            <button type="button" class="button primary" on:click=move |_| store.open_sheet(review.clone())>
                "Show the words"
            </button>
            <button type="button" class="button" on:click=move |_| store.close_sheet()>"Not now"</button>
        </div>
    }
}

#[component]
pub fn PastedSpoilerSheet(game: SharedGame) -> impl IntoView {
    let (store, rows) = (use_store(), game.rows.clone());
    let name = match (untrack(|| store.variant()), game.date) {
        (Variant::WORDLE, Some(date)) => puzzle(date),
        (variant, _) => format!("this puzzle of {}", game_name(variant)),
    };
    let game = StoredValue::new(game);
    let show = move |_| store.import(game.read_value().to_import(store.variant(), &store.lexicon()));
    view! {
        <MiniGrid rows hide_letters=true />
        <p>{format!("You haven’t finished {name} here, and this game has its words. If it’s a friend’s, finish yours first and paste it again.")}</p>
        <div class="actions">
            <button type="button" class="button primary" on:click=move |_| store.claim(&game.get_value())>"It’s my own game"</button>
            <button type="button" class="button" on:click=move |_| store.close_sheet()>"Not now"</button>
            <button type="button" class="link" on:click=show>"Show the words anyway"</button>
        </div>
    }
}

#[component]
pub fn BoardsSpoilerSheet(game: Variant, fragment: String) -> impl IntoView {
    let (store, fragment) = (use_store(), StoredValue::new(fragment));
    let show = move || _ = store.open_link(&fragment.get_value());
    let claim = move |_| {
        show();
        store.set_owner(Owner::Mine);
    };
    view! {
        <p>{format!("This game of {} may be a friend’s. It shows their words, and so the answers that they found.", game_name(game))}</p>
        <div class="actions">
            <button type="button" class="button primary" on:click=move |_| show()>"Show the words"</button>
            <button type="button" class="button" on:click=move |_| store.close_sheet()>"Not now"</button>
            <button type="button" class="link" on:click=claim>"It’s my own game"</button>
        </div>
    }
}
