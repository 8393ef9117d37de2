//! Help in small steps, for a player who wants to find the word themselves.

use super::keyboard::best_mark;
use super::letters::chances_at;
use crate::app::format::percent;
use crate::app::store::{Hint, use_store};
use leptordle_core::filter::{Candidate, WordsLeft};
use leptordle_core::lexicon::Alphabet;
use leptordle_core::rules::{Draft, Letter};
use leptos::prelude::*;

/// The next step of help, and the question that asks for it.
fn step_after(hint: Hint) -> (Hint, &'static str) {
    match hint {
        Hint::Nothing => (Hint::Count, "How many words are left?"),
        Hint::Count => (Hint::OwnWord, "How good is my word?"),
        Hint::OwnWord => (Hint::Letter, "Give me a letter to try"),
        Hint::Letter => (Hint::Pattern, "Show the likeliest pattern"),
        Hint::Pattern => (Hint::BestGuess, "Show the best guess"),
        Hint::BestGuess | Hint::Everything => (Hint::Everything, "Show the whole list"),
    }
}

fn chance_that(left: &WordsLeft, is_so: impl Fn(&[Letter]) -> bool) -> f64 {
    left.all().iter().filter(|candidate| is_so(candidate.word().letters())).map(Candidate::odds).sum()
}

/// Names the untried letter that comes nearest to halving the odds.
fn letter_hint(left: &WordsLeft, played: &[Draft], alphabet: &Alphabet) -> String {
    let untried = alphabet.letters().iter().filter(|letter| best_mark(played, **letter).is_none());
    let chances = untried.map(|letter| (letter, chance_that(left, |letters| letters.contains(letter))));
    match chances
        .filter(|(_, chance)| *chance > 0.0)
        .min_by(|a, b| (a.1 - 0.5).abs().total_cmp(&(b.1 - 0.5).abs()))
    {
        Some((letter, chance)) => {
            format!("Try {}. The chance that it’s in the word is {}.", letter.upper(), percent(chance))
        }
        None => "You have tried every letter that the word could have.".to_owned(),
    }
}

/// Shows the letters that are certain and the likeliest one more, each in its place. It never spells the whole word.
fn pattern_hint(left: &WordsLeft, alphabet: &Alphabet) -> Option<String> {
    let length = left.all().first()?.word().length();
    let likeliest: Vec<(Letter, f64)> = (0..length).map(|at| chances_at(left, at, alphabet)[0]).collect();
    // Odds that sum to 1 on paper may fall short of it by a rounding error.
    let mut pattern: Vec<Option<Letter>> =
        likeliest.iter().map(|&(letter, chance)| (chance > 1.0 - 1e-9).then_some(letter)).collect();
    let uncertain = (0..length).filter(|at| pattern[*at].is_none());
    if let Some(at) = uncertain.max_by(|a, b| likeliest[*a].1.total_cmp(&likeliest[*b].1)) {
        pattern[at] = Some(likeliest[at].0);
    }
    if !pattern.contains(&None) {
        pattern[length / 2] = None;
    }
    let chance = chance_that(left, |letters| {
        letters.iter().zip(&pattern).all(|(letter, shown)| shown.is_none_or(|shown| shown == *letter))
    });
    let tiles: Vec<String> =
        pattern.iter().map(|letter| letter.map_or('_', Letter::upper).to_string()).collect();
    Some(format!("Likeliest pattern: {} ({}).", tiles.join(" "), percent(chance)))
}

#[component]
pub fn Hints() -> impl IntoView {
    let store = use_store();
    let next = move || step_after(store.hint.get());
    let pattern = move || pattern_hint(&store.left.read(), store.lexicon().alphabet());
    let letter = move || letter_hint(&store.left.read(), &store.played.read(), store.lexicon().alphabet());
    let own_word = move || match store.board.read().typed_word() {
        Some(_) => "Your word is rated under the board.",
        None => "Type a word, and it is rated under the board.",
    };
    view! {
        <div class="stack hints">
            <button type="button" class="button wide" on:click=move |_| store.uncover(next().0)>
                {move || next().1}
            </button>
            <div role="status">
                <Show when=move || store.shows(Hint::Pattern)>
                    <p class="hint">{pattern}</p>
                </Show>
                <Show when=move || store.shows(Hint::Letter)>
                    <p class="hint">{letter}</p>
                </Show>
                <Show when=move || store.shows(Hint::OwnWord)>
                    <p class="hint">{own_word}</p>
                </Show>
            </div>
        </div>
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{drafts, english, words_left};

    #[test]
    fn the_letter_to_try_is_untried_and_comes_nearest_to_halving_the_odds() {
        let hint =
            |answers, played| letter_hint(&words_left(answers, ""), &drafts(played), english().alphabet());
        assert_eq!(hint("batch catch patch perch", ""), "Try P. The chance that it’s in the word is 50%.");
        assert_eq!(
            hint("batch catch patch perch", "pupil:_-___ plump:-____"),
            "Try A. The chance that it’s in the word is 75%."
        );
        assert_eq!(hint("batch", "batch:GGGGG"), "You have tried every letter that the word could have.");
    }

    #[test]
    fn the_pattern_adds_one_letter_to_the_certain_ones_and_never_spells_the_word() {
        let hint = |answers, clues| pattern_hint(&words_left(answers, clues), english().alphabet());
        assert_eq!(hint("batch catch patch perch", "").unwrap(), "Likeliest pattern: _ _ T C H (75%).");
        assert_eq!(hint("batch", "").unwrap(), "Likeliest pattern: B A _ C H (100%).");
        assert_eq!(hint("batch", "batch:-----"), None);
    }
}
