//! Rows of small tiles that can't be tapped.

use leptordle_core::rules::{Clue, Draft, Letter, Mark};
use leptos::prelude::*;

/// The rows of a picture that explains something, from clues that are separated by spaces.
pub fn example(clues: &str) -> Vec<Clue> {
    clues.split(' ').filter_map(|clue| clue.parse::<Draft>().ok()?.clue()).collect()
}

#[component]
pub fn MiniRow(clue: Clue, #[prop(optional)] hide_letters: bool) -> impl IntoView {
    let (word, feedback) = (clue.word(), clue.feedback());
    let colours = feedback.marks().iter().map(|mark| mark.name()).collect::<Vec<_>>().join(", ");
    let label = if hide_letters { colours } else { format!("{}: {colours}", word.upper()) };
    let tile = |(letter, mark): (&Letter, &Mark)| {
        let letter = (!hide_letters).then(|| letter.upper().to_string());
        view! { <span class="tile mini" data-state=mark.name()>{letter}</span> }
    };
    view! {
        <span class="mini-row" role="img" aria-label=label>
            {word.letters().iter().zip(feedback.marks()).map(tile).collect_view()}
        </span>
    }
}

#[component]
pub fn MiniGame(clues: Vec<Clue>, #[prop(optional)] hide_letters: bool) -> impl IntoView {
    view! {
        <div class="game">{clues.into_iter().map(|clue| view! { <MiniRow clue hide_letters /> }).collect_view()}</div>
    }
}
