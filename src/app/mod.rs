//! The page: a reactive store, and components that draw it and post actions to it.
//!
//! The store and the queries import no view. What a screen says is worked out by plain functions,
//! which have unit tests. `docs/architecture.md` follows one tap through all of it.

mod format;
mod keys;
mod play;
mod queries;
mod sheets;
mod store;
mod widgets;

use crate::browser::{clock, page, worker_pool};
use crate::games::{Settings, Theme};
use leptordle_core::lexicon::{Alphabet, Lexicon};
use leptordle_core::variant::Variant;
use leptos::prelude::*;
use play::Play;
use queries::SolverQueries;
use sheets::Sheets;
use store::Store;

/// Fetches the words and starts the page. If it panics, `boot.js` tells the player.
pub fn mount() {
    console_error_panic_hook::set_once();
    wasm_bindgen_futures::spawn_local(async {
        let table = page::fetch_text(&page::build_file("words")).await.expect("the word table loads");
        let lexicon = Lexicon::from_table(Alphabet::english(), &table).expect("the word table is whole");
        worker_pool::set_words(table);
        // A worker that is starting would compete with the first frame, so it waits for that.
        clock::after_paint(worker_pool::warm_up);
        mount_to_body(move || view! { <App variant=Variant::WORDLE lexicon /> });
        if let Some(outline) = document().get_element_by_id("outline") {
            outline.remove();
        }
    });
}

#[component]
fn App(variant: Variant, lexicon: Lexicon) -> impl IntoView {
    let store = Store::open(variant, lexicon);
    provide_context(store);
    provide_context(SolverQueries::new(store));
    keys::connect(store);
    Effect::new(move || apply_theme(&store.settings.read()));
    view! {
        <Play />
        <Sheets />
    }
}

/// `boot.js` sets the same attributes before the first paint, so that a chosen theme never flashes.
fn apply_theme(settings: &Settings) {
    let theme = match settings.theme {
        Theme::System => "system",
        Theme::Light => "light",
        Theme::Dark => "dark",
    };
    if let Some(root) = document().document_element() {
        root.set_attribute("data-theme", theme).ok();
        root.toggle_attribute_with_force("data-high-contrast", settings.high_contrast).ok();
    }
}
