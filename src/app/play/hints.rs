//! Help in small steps, for a player who wants to find the word themselves.

use crate::app::store::{Hint, Store};
use crate::app::text::percent;
use crate::app::widgets::{block, button, live, paragraph, when};
use crate::rules::Letter;
use leptos::prelude::*;

const STEPS: [(Hint, &str); 6] = [
    (Hint::Count, "How many words are left?"),
    (Hint::OwnWord, "How good is my word?"),
    (Hint::Letter, "Give me a letter to try"),
    (Hint::Pattern, "Show the likeliest pattern"),
    (Hint::BestGuess, "Show the best guess"),
    (Hint::Everything, "Show the whole list"),
];

fn letter_hint(store: Store) -> String {
    let marks = store.board.read().key_marks();
    match store.left.read().telling_letter(|letter| marks[letter.index()].is_some()) {
        Some((letter, chance)) => {
            format!("Try {}. The chance that it’s in the word is {}.", letter.upper(), percent(chance))
        }
        None => "You have tried every letter that the word could have.".to_owned(),
    }
}

fn pattern_hint(store: Store) -> String {
    let Some((letters, chance)) = store.left.read().likeliest_pattern() else { return String::new() };
    let tiles: Vec<String> =
        letters.iter().map(|letter| letter.map_or('_', Letter::upper).to_string()).collect();
    format!("Likeliest pattern: {} ({}).", tiles.join(" "), percent(chance))
}

fn own_word_hint(store: Store) -> String {
    let typed = store.board.read().typed_word().is_some();
    if typed {
        "Your word is rated under the board."
    } else {
        "Type a word, and it is rated under the board."
    }
    .to_owned()
}

pub fn hints(store: Store) -> AnyView {
    let told = |hint, text: fn(Store) -> String| {
        when(move || store.shows(hint), move || live(move || paragraph("hint", text(store))))
    };
    let told = [
        told(Hint::Pattern, pattern_hint),
        told(Hint::Letter, letter_hint),
        told(Hint::OwnWord, own_word_hint),
    ];
    let next = live(move || {
        let (hint, question) =
            STEPS.into_iter().find(|(hint, _)| !store.shows(*hint)).unwrap_or(STEPS[STEPS.len() - 1]);
        button("button wide", question, move || store.uncover(hint))
    });
    block(
        "stack hints",
        vec![next, view! { <div role="status">{told.into_iter().collect_view()}</div> }.into_any()],
    )
}
