//! The count of the words left, and the first of them.

use crate::app::format::counted;
use crate::app::store::{Published, Sheet, Store, use_store};
use crate::app::widgets::Choice;
use crate::app::word_text;
use crate::games::Answers;
use leptordle_core::filter::{Candidate, WordOrder};
use leptordle_core::lexicon::Language;
use leptos::prelude::*;

/// The first screen lists this many words of each kind, on a phone and on a desktop.
const FIRST: usize = 12;
const FIRST_WITH_ROOM: usize = 36;

/// The likely or the unlikely words, in the player's chosen order.
pub fn arranged(store: Store, likely: bool) -> Vec<Candidate> {
    // The game's id seeds the shuffle, so that the order holds still within one game.
    let seed = store.session.read_untracked().game().id;
    store.settings.read().order.arrange(&store.left.read(), likely, &store.lexicon(), seed)
}

pub fn history_status(store: Store) -> String {
    let (date, today, odds) = (store.date.get(), store.today.get(), store.odds.read());
    let file_failed = *store.published_history.read() == Published::Unavailable;
    word_text::history_status(date, today, odds.known_until(), odds.unknown_days(), file_failed)
}

fn count(store: Store, likely: bool) -> usize {
    store.left.with(|left| if likely { left.likely_count() } else { left.all().len() - left.likely_count() })
}

#[component]
pub fn Count() -> impl IntoView {
    let store = use_store();
    view! {
        <div class="strong" role="status" data-testid="remaining" data-count=move || store.left.read().all().len().to_string()>
            {move || word_text::count(&store.left.read())}
        </div>
    }
}

#[component]
pub fn OrderChoice() -> impl IntoView {
    let store = use_store();
    let is_english = untrack(|| store.variant()).language() == Language::English;
    let name = |order: WordOrder| {
        if order == WordOrder::TextLetters && !is_english { "Common letters" } else { order.name() }
    };
    let options: Vec<_> = WordOrder::ALL.iter().map(|order| (*order, name(*order))).collect();
    view! {
        <Choice
            label="Order of the words"
            options
            chosen=move || store.settings.read().order
            on_choose=move |order| store.change_settings(|settings| settings.order = order)
        />
    }
}

/// The unlikely words are listed only if no likely one is left, and are otherwise one tap away.
#[component]
pub fn FirstWords() -> impl IntoView {
    let store = use_store();
    let [likely, unlikely] = [true, false].map(|likely| Memo::new(move |_| count(store, likely)));
    let room = move || if store.is_roomy.get() { FIRST_WITH_ROOM } else { FIRST };
    let first = Signal::derive(move || arranged(store, likely.get() > 0).into_iter().take(room()).collect());
    view! {
        <div class="words">
            <Chips words=first />
            <Show when=move || room() < likely.get()>
                <AllWords likely=true />
            </Show>
            <Show when=move || unlikely.get() != 0 && (likely.get() != 0 || room() < unlikely.get())>
                <AllWords likely=false />
            </Show>
            <Show when=move || !store.left.read().all().is_empty()>
                <Legend />
            </Show>
        </div>
    }
}

#[component]
pub fn AllWords(likely: bool) -> impl IntoView {
    let store = use_store();
    let text = move || match likely {
        true => "See them all".to_owned(),
        false => counted(count(store, false), "unlikely word"),
    };
    view! { <button type="button" class="link more" on:click=move |_| store.open_sheet(Sheet::Words { likely })>{text}</button> }
}

/// Explains the marks that chips have under NYT's odds. With any other answers they have none.
#[component]
pub fn Legend() -> impl IntoView {
    let store = use_store();
    view! {
        <Show when=move || store.rules.read().answers == Answers::Nyt>
            <p class="fine">"Bolder words are likelier. ↺ marks a past Wordle answer."</p>
        </Show>
    }
}

#[component]
pub fn Chips(words: Signal<Vec<Candidate>>) -> impl IntoView {
    let store = use_store();
    let chip = move |candidate: &Candidate, best_odds: f64, was_answer: bool| {
        let word = candidate.word();
        view! {
            <div class="chip" data-band=candidate.band(best_odds).to_string() class:past=was_answer>
                <button
                    type="button"
                    class="word"
                    aria-label=was_answer.then(|| format!("{}, a past answer", word.upper()))
                    on:click=move |_| store.put_word(word)
                >
                    {store.spell(word)}
                </button>
                <button
                    type="button"
                    class="about"
                    aria-label=format!("About {}", word.upper())
                    on:click=move |_| store.open_sheet(Sheet::Word(word))
                />
            </div>
        }
    };
    // A tap changes nearly every chip, so they are rewritten in place. `For` would make each one anew.
    let chips = move || {
        let (words, odds) =
            (words.read(), (store.rules.read().answers == Answers::Nyt).then(|| store.odds.read()));
        let is_listed =
            |other: &&Candidate| words.first().is_some_and(|first| first.is_likely() == other.is_likely());
        let best_odds =
            store.left.read().all().iter().filter(is_listed).map(Candidate::odds).fold(0.0, f64::max);
        let was_answer = |word| odds.as_ref().is_some_and(|odds| odds.played(word).is_some());
        words.iter().map(|candidate| chip(candidate, best_odds, was_answer(candidate.word()))).collect_view()
    };
    view! { <div class="chips">{chips}</div> }
}
