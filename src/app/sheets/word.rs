//! All that is known of one word, and the search box that leads to it.

use crate::app::format::percent;
use crate::app::game_text::game_name;
use crate::app::store::{Hint, Published, Sheet, use_store};
use crate::browser::clock::after_paint;
use leptordle_core::history::Day;
use leptordle_core::lexicon::Lexicon;
use leptordle_core::odds::Played;
use leptordle_core::rules::{NotationError, Word};
use leptos::html::Input;
use leptos::prelude::*;

/// Whether the word was the answer to a puzzle before that of `date`.
fn past_use(played: Option<Played>, known_until: Option<Day>, date: Day) -> String {
    match (played, known_until) {
        (Some(Played::On(day)), _) => format!("It was Wordle’s answer on {day}, in puzzle {}.", day.number()),
        (Some(Played::Undated), _) => "It has been Wordle’s answer, but my list doesn’t say when.".to_owned(),
        (None, Some(day)) if day.number() + 1 >= date.number() => {
            "It hasn’t been Wordle’s answer before.".to_owned()
        }
        (None, Some(day)) => {
            format!("It hadn’t been Wordle’s answer by {day}, which is as far as my list goes.")
        }
        (None, None) => "I have no past answers from before this puzzle.".to_owned(),
    }
}

/// `board` counts from 0.
fn chance_on_board(chance: Option<f64>, board: usize) -> String {
    chance.map_or(format!("It can’t be the answer to board {}.", board + 1), |chance| {
        format!("Its chance of being board {}’s answer is {}.", board + 1, percent(chance))
    })
}

fn chance(chance: Option<f64>) -> String {
    chance.map_or("It can’t be the answer to this game.".to_owned(), |chance| {
        format!("Its chance of being this game’s answer is {}.", percent(chance))
    })
}

/// The word that the search box holds, or what is wrong with it. Too few letters are no fault yet.
fn looked_up(text: &str, lexicon: &Lexicon) -> Result<Word, String> {
    let text = text.trim_matches(|character: char| !character.is_alphanumeric());
    lexicon.parse_word(text).map_err(|error| match error {
        NotationError::WordLength { expected, found } if found < expected => {
            format!("Type a word of {expected} letters.")
        }
        error => format!("I can’t look that up: {error}."),
    })
}

#[component]
pub fn WordSheet(word: Word) -> impl IntoView {
    let store = use_store();
    let meaning = move || match *store.meanings.read() {
        Published::Unavailable => "The meanings didn’t load. Check your connection.".to_owned(),
        _ => store.meaning(word).unwrap_or("Looking it up…".to_owned()),
    };
    let past_use =
        move || store.odds.with(|odds| past_use(odds.played(word), odds.known_until(), store.date.get()));
    let is_accepted = move || store.lexicon().contains(word) || store.pool.read().get(word).is_some();
    let refusal = move || match store.has_wordles_words() {
        true => format!("Wordle doesn’t accept {}, so it has never been the answer.", word.upper()),
        false => format!("{} is not in my word list.", word.upper()),
    };
    let refused = move || view! { <p>{refusal}</p> };
    let chance = move || match (store.left.read().chance_of(word), &*store.several.read()) {
        (odds, Some(several)) => chance_on_board(odds, several.focus),
        (odds, None) => chance(odds),
    };
    let is_refused_here = move || store.is_several.get() && store.pool.read().get(word).is_none();
    view! {
        <Show when=is_accepted fallback=refused>
            <p class="definition" hidden=move || !store.has_meanings() data-testid="definition">{meaning}</p>
            <ul class="facts">
                <Show when=is_refused_here>
                    <li>{move || format!("{} doesn’t take it.", game_name(store.shape.get()))}</li>
                </Show>
                <Show when=move || !store.is_several.get() && store.has_wordles_words()>
                    <li>{past_use}</li>
                </Show>
                <Show when=move || store.shows(Hint::Everything)>
                    <li>{chance}</li>
                </Show>
                <Show when=move || store.lexicon().entry(word).is_some_and(|entry| entry.is_shunned())>
                    <li>"It may be a valid guess, but it’s offensive or was dropped as an answer."</li>
                </Show>
            </ul>
            <WordActions word />
        </Show>
    }
}

#[component]
pub fn WordActions(word: Word) -> impl IntoView {
    let store = use_store();
    let strike = move |_| {
        store.close_sheet();
        store.set_struck(word, true);
    };
    view! {
        <div class="actions">
            <Show when=move || store.several.read().as_ref().map_or(!store.board.read().needs_no_guess(), |several| several.ending().is_none())>
                <button type="button" class="button primary" on:click=move |_| store.put_word(word)>
                    {format!("Play {}", store.spell(word))}
                </button>
            </Show>
            <button type="button" class="link" on:click=strike>"My game refuses it"</button>
        </div>
    }
}

#[component]
pub fn LookupSheet() -> impl IntoView {
    let (store, typed) = (use_store(), RwSignal::new(String::new()));
    let field = NodeRef::<Input>::new();
    // The sheet takes the focus as it opens, so the box asks for it afterwards.
    field.on_load(|field| after_paint(move || drop(field.focus())));
    let found = Memo::new(move |_| looked_up(&typed.read(), &store.lexicon()));
    view! {
        <label class="field">
            {move || if store.has_wordles_words() { "Has this word been used? What does it mean?" } else { "Could this word be the answer?" }}
            <input
                type="search"
                class="letters"
                maxlength="40"
                autocapitalize="characters"
                autocomplete="off"
                spellcheck="false"
                node_ref=field
                on:input=move |event| typed.set(event_target_value(&event))
            />
        </label>
        <div class="stack found" role="status">
            <p class="fine">{move || found.get().err()}</p>
            <For each=move || found.get().ok() key=|word| *word let:word>
                <WordSheet word />
            </For>
        </div>
        <Show when=move || store.has_wordles_words()>
            <button type="button" class="link" on:click=move |_| store.push_sheet(Sheet::PastAnswers)>"Update the past answers"</button>
        </Show>
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{english, word};

    #[test]
    fn a_word_is_called_unused_only_as_far_as_the_list_goes() {
        let text = |played, known_until: u32| {
            past_use(played, Some(Day::from_number(known_until)), Day::from_number(10))
        };
        assert_eq!(
            text(Some(Played::On(Day::from_number(0))), 9),
            "It was Wordle’s answer on 2021-06-19, in puzzle 0."
        );
        assert_eq!(text(None, 9), "It hasn’t been Wordle’s answer before.");
        assert!(text(None, 1).starts_with("It hadn’t been Wordle’s answer by 2021-06-20"));
    }

    #[test]
    fn the_search_box_takes_a_word_as_it_is_typed_or_pasted() {
        assert_eq!(looked_up(" “Raven”?\u{a0}", english()), Ok(word("raven")));
        assert_eq!(looked_up("rav", english()).unwrap_err(), "Type a word of 5 letters.");
        assert_eq!(
            looked_up("ravens", english()).unwrap_err(),
            "I can’t look that up: a word has 5 letters, not 6."
        );
    }
}
