//! The first screen: the board, the keyboard and the results.

mod board;
mod ending;
mod header;
mod held_advice;
mod hints;
mod keyboard;
mod keys;
mod letters;
mod note;
mod note_text;
mod opener;
mod prompts;
pub mod repairs;
mod suggestion_text;
mod suggestions;
pub mod word_text;
pub mod words;

use super::queries::use_queries;
use super::store::{Hint, use_store};
use super::widgets::Toasts;
use crate::browser::clock::after_paint;
use crate::games::Ending;
use board::Board;
use ending::GameOver;
use header::Header;
use held_advice::HeldAdvice;
use hints::Hints;
use keyboard::Keyboard;
use leptos::html::Section;
use leptos::prelude::*;
use letters::LettersByPlace;
use note::Note;
use opener::OwnOpener;
use prompts::Prompts;
use repairs::RepairOffer;
use suggestions::{BestGuess, OtherGuesses};
use words::{FirstWords, Footnote, WordCount};

#[component]
pub fn Play() -> impl IntoView {
    let store = use_store();
    keys::connect(store);
    // The outline in `index.html` has held this screen's place until now.
    if let Some(outline) = document().get_element_by_id("outline") {
        outline.remove();
    }
    let waiting = || {
        view! {
            <div class="note" />
            <div class="results" aria-busy="true" />
        }
    };
    view! {
        <div class="app">
            <Header />
            <main class="play">
                <Board />
                <Show when=move || store.has_words() fallback=waiting>
                    <Note />
                    <Results />
                </Show>
                <Keyboard />
                <Toasts in_sheet=false />
                <div class="unseen" role="status">{move || store.spoken.get()}</div>
            </main>
        </div>
    }
}

#[component]
fn Results() -> impl IntoView {
    let (store, queries, pane) = (use_store(), use_queries(), NodeRef::<Section>::new());
    let advice = HeldAdvice::new(store, queries);
    let question = Memo::new(move |_| store.session.read().question());
    // New clues bring a new best guess, which must not be left out of sight, and nor must a question.
    Effect::new(move || {
        store.played.read();
        question.read();
        // Scrolling before the paint would force the browser to lay the page out twice.
        after_paint(move || _ = pane.get_untracked().inspect(|pane| pane.set_scroll_top(0)));
    });
    let is_solved = move || matches!(store.board.read().ending(), Some(Ending::Solved { .. }));
    view! {
        <section id="results" class="results" aria-label="Results" tabindex="0" node_ref=pane>
            <Prompts />
            <Show when=move || store.board.read().ending().is_some()>
                <GameOver />
            </Show>
            <OwnOpener />
            <Show when=move || !store.shows(Hint::Everything)>
                <Hints />
            </Show>
            <Show when=move || queries.needs_guess.get() && store.shows(Hint::BestGuess)>
                <BestGuess advice />
            </Show>
            <Show when=move || store.shows(Hint::Count)>
                <WordCount />
            </Show>
            <Show when=move || queries.is_slip_likely.get() && store.is_calm.get()>
                <RepairOffer />
            </Show>
            <Show when=move || store.shows(Hint::Everything) && !is_solved()>
                <FirstWords />
            </Show>
            <Show when=move || queries.needs_guess.get() && store.shows(Hint::Everything)>
                <OtherGuesses advice />
                <LettersByPlace />
            </Show>
            <Footnote />
        </section>
    }
}
