//! The count of the words left, and the first of them.

use super::word_text::{self, ChipText};
use crate::app::format::counted;
use crate::app::store::{Hint, Published, Sheet, Store, use_store};
use crate::app::widgets::Choice;
use crate::games::Answers;
use leptordle_core::filter::{Candidate, WordOrder};
use leptos::prelude::*;

/// The first screen lists this many words of each kind.
const FIRST: usize = 12;

/// The likely or the unlikely words, in the player's chosen order.
pub fn arranged(store: Store, likely: bool) -> Vec<Candidate> {
    // The game's id seeds the shuffle, so that the order holds still within one game.
    let seed = store.session.read_untracked().game().id;
    store.settings.read().order.arrange(&store.left.read(), likely, &store.lexicon(), seed)
}

pub fn history_status(store: Store) -> String {
    let archive_date = Some(store.date.get()).filter(|date| *date != store.today.get());
    let file_failed = *store.published_history.read() == Published::Unavailable;
    word_text::history_status(archive_date, store.odds.read().known_until(), file_failed)
}

fn count(store: Store, likely: bool) -> usize {
    store.left.with(|left| if likely { left.likely_count() } else { left.all().len() - left.likely_count() })
}

#[component]
pub fn WordCount() -> impl IntoView {
    let store = use_store();
    let all = move || store.left.read().all().len();
    let text = move || word_text::count(count(store, true), all());
    view! {
        <div class="count">
            <div role="status" data-testid="remaining" data-count=move || all().to_string()>
                <span class="strong">{move || text().0}</span>
                <span class="muted">{move || text().1}</span>
            </div>
            <Show when=move || store.shows(Hint::Everything) && 1 < all()>
                <OrderChoice />
            </Show>
        </div>
    }
}

#[component]
pub fn OrderChoice() -> impl IntoView {
    let store = use_store();
    let options: Vec<_> = WordOrder::ALL.iter().map(|order| (*order, order.name())).collect();
    view! {
        <Choice
            label="Order of the words"
            options
            chosen=move || store.settings.read().order
            on_choose=move |order| store.change_settings(|settings| settings.order = order)
        />
    }
}

/// The unlikely words are listed only if all the likely ones are, and are otherwise one tap away.
#[component]
pub fn FirstWords() -> impl IntoView {
    let store = use_store();
    let [likely, unlikely] = [true, false].map(|likely| Memo::new(move |_| count(store, likely)));
    let first =
        move |likely| Signal::derive(move || arranged(store, likely).into_iter().take(FIRST).collect());
    let lists_unlikely = move || unlikely.get() > 0 && likely.get() <= FIRST;
    let has_more_unlikely = move || unlikely.get() > if lists_unlikely() { FIRST } else { 0 };
    view! {
        <div class="words">
            <Show when=move || likely.get() != 0>
                <Chips words=first(true) />
            </Show>
            <Show when=move || FIRST < likely.get()>
                <AllWords likely=true />
            </Show>
            <Show when=lists_unlikely>
                <Show when=move || likely.get() != 0>
                    <h2 class="heading">"Unlikely"</h2>
                </Show>
                <Chips words=first(false) />
            </Show>
            <Show when=has_more_unlikely>
                <AllWords likely=false />
            </Show>
            <Show when=move || store.left.read().all().is_empty()>
                <p class="fine">"Check the colours against your game. Tap a tile to change it, or undo."</p>
            </Show>
        </div>
    }
}

#[component]
fn AllWords(likely: bool) -> impl IntoView {
    let store = use_store();
    let noun = if likely { "likely word" } else { "unlikely word" };
    view! {
        <button type="button" class="link more" on:click=move |_| store.open_sheet(Sheet::Words { likely })>
            {move || format!("All {}", counted(count(store, likely), noun))}
        </button>
    }
}

#[component]
pub fn Chips(words: Signal<Vec<Candidate>>) -> impl IntoView {
    let store = use_store();
    let chip = move |ChipText { word, chance, played }| {
        view! {
            <button type="button" class="chip" on:click=move |_| store.put_word(word)>
                <span class="word">{word.upper()}</span>
                <span class="chance">{chance}</span>
                <span class="played">{played}</span>
            </button>
        }
    };
    // A tap changes nearly every chip, so they are rewritten in place. `For` would make each one anew.
    let chips = move || {
        let odds = (store.rules.read().answers == Answers::Nyt).then(|| store.odds.read());
        words.read().iter().map(|candidate| chip(ChipText::new(candidate, odds.as_deref()))).collect_view()
    };
    view! { <div class="chips">{chips}</div> }
}

#[component]
pub fn Footnote() -> impl IntoView {
    let store = use_store();
    let odds_note = move || {
        word_text::even_odds_note(store.rules.read().answers.list())
            .map_or_else(|| history_status(store), str::to_owned)
    };
    view! {
        <div class="footnote">
            <Show when=move || !store.played.read().is_empty() && !store.board.read().is_practice()>
                <div class="actions">
                    <button type="button" class="link" on:click=move |_| store.open_sheet(Sheet::Repairs)>
                        "Not right?"
                    </button>
                    <span class="fine">"Look for a mis-tapped tile."</span>
                </div>
            </Show>
            <p class="fine">{odds_note}</p>
        </div>
    }
}
