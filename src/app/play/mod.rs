//! The first screen: the board, the keyboard and the results.

mod advice;
mod board;
mod ending;
mod footnote;
mod header;
mod held_advice;
mod hints;
mod keyboard;
mod keys;
mod letters;
mod note;
mod note_text;
mod opener;
mod picker;
mod prompts;
pub mod repairs;
mod welcome;
pub mod words;

use super::later::{Later, Part};
use super::queries::use_queries;
use super::store::{Hint, Store, use_store};
use super::widgets::Toasts;
use crate::browser::clock::after_paint;
use crate::games::Ending;
use advice::AdviceCard;
pub use advice::Refused;
pub use board::Board;
pub use ending::GameOver;
use footnote::{Footnote, StaleHistory};
use header::Header;
pub use held_advice::HeldAdvice;
pub use hints::{BestGuess, Hints};
use keyboard::Keyboard;
use leptos::html::Section;
use leptos::prelude::*;
pub use letters::LettersByPlace;
use note::Note;
pub use note_text::Detour;
pub use opener::OwnOpener;
pub use picker::GameList;
pub use prompts::{OwnerPrompt, Prompts};
pub use repairs::RepairOffer;
use welcome::Welcome;
use words::{AllWords, Count, FirstWords, OrderChoice};

/// With this many rows on the board, a short phone has to save room.
const LATE_ROWS: usize = 4;
/// With this many boards, the page takes all the width that a desktop has.
const WIDE_FROM_BOARDS: usize = 9;

#[component]
pub fn Play() -> impl IntoView {
    let store = use_store();
    keys::connect(store);
    // The outline in `index.html` has held this screen's place until now.
    if let Some(outline) = document().get_element_by_id("outline") {
        outline.remove();
    }
    let is_several = move || store.is_several.get();
    let waiting = move || {
        view! {
            <div class="note" />
            <div class="results" aria-busy=move || store.has_wordles_words().to_string()>
                <Show when=move || !store.has_wordles_words()>
                    <Later part=Part::WordsDownload />
                </Show>
            </div>
        }
    };
    view! {
        <div class="app" style=("--length", move || store.variant().length().to_string()) class:wide=move || WIDE_FROM_BOARDS <= store.shape.get().boards()>
            <Header />
            <main
                class="play"
                class:several=is_several
                class:practice=move || store.board.read().is_practice()
                class:late=move || !is_several() && LATE_ROWS <= store.board.read().rows.len()
            >
                <Show when=move || !is_several()>
                    <Board />
                </Show>
                <Show when=move || store.has_words() fallback=waiting>
                    <Show when=move || !is_several() fallback=|| view! { <Later part=Part::Boards /> }>
                        <Note />
                        <Results />
                    </Show>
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
    let advice = HeldAdvice::new(move || drop((store.position.read(), store.rules.read())), queries.advice);
    let question = Memo::new(move |_| store.session.read().question());
    // New clues bring a new best guess, which must not be left out of sight, and nor must a question.
    Effect::new(move || {
        store.played.read();
        store.known.read();
        question.read();
        // Scrolling before the paint would force the browser to lay the page out twice.
        after_paint(move || _ = pane.try_get_untracked().flatten().inspect(|pane| pane.set_scroll_top(0)));
    });
    let is_over =
        move || store.board.with(|board| board.ending().is_some() && board.words_awaiting_answer().is_none());
    view! {
        <section id="results" class="results" aria-label="Results" tabindex="0" node_ref=pane on:pointerdown=move |_| advice.hold()>
            <Show when=move || prompts::may_prompt(store)>
                <Later part=Part::Prompts />
            </Show>
            <Show when=is_over>
                <Later part=Part::GameOver />
            </Show>
            <Show when=move || store.position.read().is_start() && !store.board.read().is_practice()>
                <Welcome />
            </Show>
            <Show when=move || !store.settings.read().opener.is_empty() && store.has_wordles_words()>
                <Later part=Part::OwnOpener />
            </Show>
            <Show when=move || queries.needs_guess.get() && store.shows(Hint::Everything)>
                <AdviceCard advice />
            </Show>
            <Show when=offers_repairs(store)>
                <Later part=Part::RepairOffer />
            </Show>
            <Show when=move || store.shows(Hint::Everything) fallback=move || view! { <Later part=Part::Hints(advice) /> }>
                <WordsLeft />
            </Show>
            // It waits for the past answers, since a warning about those would push it down.
            <Show when=move || !store.published_history.read().is_loading() || !store.has_wordles_words()>
                <Footnote />
            </Show>
        </section>
    }
}

/// With hints, even the news that only unlikely words fit would be more than was asked for.
pub fn offers_repairs(store: Store) -> impl Fn() -> bool + Send + Sync {
    let queries = use_queries();
    move || {
        queries.is_slip_likely.get()
            && store.is_calm.get()
            && (store.is_several.get() || store.board.read().words_awaiting_answer().is_none())
            && (store.shows(Hint::Everything) || store.left.read().all().is_empty())
    }
}

#[component]
pub fn WordsLeft() -> impl IntoView {
    let (store, queries) = (use_store(), use_queries());
    let is_solved = move || matches!(store.board.read().ending(), Some(Ending::Solved { .. }));
    let is_start = Memo::new(move |_| !store.is_several.get() && store.position.read().is_start());
    let has_list = Memo::new(move |_| !is_start.get() && !is_solved());
    view! {
        <div class="count" class:unseen=is_solved>
            <Count />
            <Show when=move || is_start.get()>
                <AllWords likely=true />
            </Show>
            <Show when=move || has_list.get() && 1 < store.left.read().all().len()>
                <OrderChoice />
            </Show>
        </div>
        <Show when=move || has_list.get()>
            <FirstWords />
        </Show>
        <StaleHistory />
        <Show when=move || has_list.get() && queries.needs_guess.get()>
            <Later part=Part::LettersByPlace />
        </Show>
    }
}
