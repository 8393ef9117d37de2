//! The first screen: the board, the keyboard and the results.

mod board;
mod ending;
mod hints;
mod keyboard;
mod letters;
mod note;
pub mod repairs;
mod suggestions;
pub mod words;

use super::counsel::use_counsel;
use super::sheets::Sheet;
use super::store::{Hint, Store, use_store};
use super::widgets::{button, icon, icons, live, nothing, span, toast, when};
use crate::app::reactive::{effect, memo, tracked};
use crate::browser::page;
use crate::game::{Action, Ending};
use leptos::prelude::*;

#[component]
pub fn Play() -> impl IntoView {
    let store = use_store();
    // New clues bring a new best guess, which must not be left out of sight.
    effect(move || {
        store.played.track();
        // After the paint, when it forces no second layout.
        page::after_paint(|| {
            page::document().get_element_by_id("results").inspect(|pane| pane.set_scroll_top(0));
        });
    });
    view! {
        <div class="app">
            {header(store)}
            <main class="play">
                <board::Board />
                {note::note(store)}
                <section id="results" class="results" aria-label="Results" tabindex="0">{results(store)}</section>
                {keyboard::keyboard(store)}
                {toast(false)}
                <div class="unseen" role="status">{live(move || span("", store.spoken.get()))}</div>
            </main>
        </div>
    }
}

fn header(store: Store) -> AnyView {
    let tool = move |path, label: &'static str, enabled: fn(Store) -> bool, press: fn(Store)| {
        view! {
            <button type="button" class="icon-button" aria-label=label title=label disabled=tracked(move || !enabled(store)) on:click=move |_| press(store)>
                {icon(path)}
            </button>
        }
    };
    let mode = live(move || {
        let settings = store.settings.read();
        match (store.board.read().hidden.is_some(), settings.hard, settings.hints) {
            (true, hard, _) => {
                button("pill", if hard { "Hard practice ✕" } else { "Practice ✕" }, move || {
                    store.leave_practice()
                })
            }
            (false, true, true) => span("pill", "Hard · Hints"),
            (false, true, false) => span("pill", "Hard"),
            (false, false, true) => span("pill", "Hints"),
            (false, false, false) => nothing(),
        }
    });
    view! {
        <header class="bar">
            <h1>"Leptordle"</h1>
            {mode}
            <div class="tools">
                {tool(icons::UNDO, "Undo", |store| store.session.read().active().can_undo(), Store::undo)}
                {tool(icons::REDO, "Redo", |store| store.session.read().active().can_redo(), Store::redo)}
                {tool(icons::NEW, "New game", |_| true, Store::new_game)}
                {tool(icons::IMPORT, "Import a game", |_| true, |store| store.open(Sheet::Import))}
                {tool(icons::MENU, "Menu", |_| true, |store| store.open(Sheet::Menu))}
            </div>
        </header>
    }
    .into_any()
}

fn results(store: Store) -> Vec<AnyView> {
    let counsel = use_counsel();
    let over = memo(move || store.board.read().ending().is_some());
    let open = counsel.open;
    let solved = move || matches!(store.board.read().ending(), Some(Ending::Solved { .. }));
    let shown = suggestions::Shown::new(counsel, store);
    vec![
        when(move || over.get(), move || ending::ending(store)),
        live(move || own_opener(store)),
        when(move || !store.shows(Hint::Everything), move || hints::hints(store)),
        when(move || open.get() && store.shows(Hint::BestGuess), move || suggestions::best(store, shown)),
        when(move || store.shows(Hint::Count), move || words::count(store)),
        when(move || counsel.doubtful.get() && store.calm.get(), move || repairs::offer(store)),
        when(move || store.shows(Hint::Everything) && !solved(), move || words::first_words(store)),
        when(move || open.get() && store.shows(Hint::Everything), move || suggestions::others(store, shown)),
        when(move || open.get() && store.shows(Hint::Everything), move || letters::picture(store)),
        words::footnote(store),
    ]
}

/// Offers the next word of the player's saved opener, for as long as they have kept to it.
fn own_opener(store: Store) -> AnyView {
    let (played, settings) = (store.played.read(), store.settings.read());
    let kept_to = played.iter().zip(&settings.opener).all(|(row, word)| row.word() == Some(*word));
    let next =
        settings.opener.get(played.len()).filter(|word| kept_to && store.position.read().allows(**word));
    match next.copied().filter(|_| store.board.read().ending().is_none()) {
        Some(word) => button("button wide", format!("Your opener: {}", word.upper()), move || {
            store.act(Action::PutWord(word))
        }),
        None => nothing(),
    }
}
