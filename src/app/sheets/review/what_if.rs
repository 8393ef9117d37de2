//! Plays a game again from one of its rows, against its real answer. Nothing here is saved.

use super::text;
use crate::app::queries::{Stage, StagedAdvice, WorkerQuery};
use crate::app::store::{Store, use_store};
use crate::app::typed_words::read_word;
use crate::app::widgets::{MiniGame, MiniRow, TextEntry};
use crate::browser::clock::later;
use crate::games::{Refusal, ReviewSubject, Rules};
use crate::word_count::{left_after, words_left};
use crate::worker::solver_tasks::FindGuess;
use leptordle_core::rules::{Clue, Draft, Word};
use leptordle_core::search::{Position, SearchConfig, Shard};
use leptos::prelude::*;

/// The solver plays the best word that it has found in this time, even if it has yet to prove it.
const PATIENCE_MILLIS: i32 = 1500;
/// A custom game may allow more guesses than a phone has room for.
const MOST_BLANK_ROWS: usize = 6;

/// How the game that was tried has ended beside the real one, once it has.
fn ending(tried: &[Clue], real: &ReviewSubject, max_guesses: usize) -> Option<String> {
    let guesses = tried.last().filter(|clue| clue.is_win()).map(|_| tried.len());
    let text = match (guesses, real.guesses()) {
        (None, _) if tried.len() < max_guesses => return None,
        (None, _) => "That runs out of guesses.".to_owned(),
        (Some(guesses), None) => format!("Solved in {guesses}, where the real game was lost."),
        (Some(guesses), Some(real)) if guesses == real => {
            format!("Solved in {guesses}, just as the real game was.")
        }
        (Some(guesses), Some(real)) => format!("Solved in {guesses}, where the real game took {real}."),
    };
    Some(text)
}

/// The word that the solver would play in `position`, once it has made up its mind.
fn solvers_word(store: Store, position: Memo<Option<Position>>, rules: Rules) -> Memo<Option<Word>> {
    let struck = rules.struck.clone();
    let book = Memo::new(move |_| {
        store.openers(position.read().as_ref().filter(|position| position.is_start())?, &rules)
    });
    let search = WorkerQuery::with_struck(
        move || {
            let position = position.get().filter(|_| book.read().is_none())?;
            Some(FindGuess { config: SearchConfig::usual(&position), position, shard: Shard::WHOLE })
        },
        move || struck.clone(),
    );
    let waited_for = RwSignal::new(None);
    Effect::new(move || {
        let position = position.get();
        later(PATIENCE_MILLIS, move || _ = waited_for.try_set(position));
    });
    Memo::new(move |_| {
        let position = position.get()?;
        let staged = match book.get() {
            Some(advice) => StagedAdvice::new(advice, Stage::Book { proven_on: None }),
            None => StagedAdvice::from_updates(&search.updates(), SearchConfig::usual(&position).effort())?,
        };
        let is_decided =
            !matches!(staged.stage, Stage::Searching { .. }) || *waited_for.read() == Some(position);
        let wants_very_best = store.settings.read().very_best;
        is_decided.then(|| Some(StagedAdvice { wants_very_best, ..staged }.recommended()?.word()))?
    })
}

#[component]
pub fn WhatIfSheet(subject: ReviewSubject, turn: usize, first: Option<Word>) -> impl IntoView {
    let (store, answer) =
        (use_store(), subject.answer.expect("a game is played again only against its answer"));
    let (rules, real_game) = (subject.rules.clone(), subject.clues.clone());
    let pool = StoredValue::new(untrack(|| store.pool_of(&rules, subject.date)));
    let clues = RwSignal::new(subject.clues[..turn].to_vec());
    let play = move |word| clues.write().push(Clue::against(answer, word));
    first.into_iter().for_each(play);

    let ending = Memo::new(move |_| ending(&clues.read(), &subject, store.variant().max_guesses()));
    let options = rules.solve_options();
    let position = Memo::new(move |_| {
        let left = left_after(&pool.read_value(), &clues.read());
        ending.read().is_none().then(|| Position::new(store.variant(), &left, options))
    });
    let (solvers_word, is_solver_playing) = (solvers_word(store, position, rules), RwSignal::new(false));
    Effect::new(move || {
        position.read();
        if let Some(word) = solvers_word.get().filter(|_| is_solver_playing.get()) {
            play(word);
        }
    });
    let on_submit = Callback::new(move |text: String| {
        let word = read_word(&text, &store.lexicon(), &pool.read_value())?;
        let breach =
            position.read_untracked().as_ref().and_then(|position| position.hard_rule()?.breach(word));
        breach.map_or(Ok(()), |breach| Err(Refusal::Illegal(breach).to_string()))?;
        play(word);
        Ok(())
    });
    let take_back = move |rows: usize| {
        is_solver_playing.set(false);
        clues.write().truncate(rows);
    };
    let rows = move || {
        let counts = words_left(&pool.read_value(), &clues.read());
        let row = |(index, clue): (usize, Clue)| {
            view! {
                <div class="counted-row">
                    <MiniRow clue />
                    <span class="fine" class:strong=turn <= index>{text::outcome(clue, counts[index + 1])}</span>
                </div>
            }
        };
        clues.get().into_iter().enumerate().map(row).collect_view()
    };
    // The rows to come keep their room, so that the solver's words can be played by tapping one spot.
    let blank_rows = move || {
        let count = store.variant().max_guesses().min(MOST_BLANK_ROWS).saturating_sub(clues.read().len());
        (0..count).map(|_| view! { <MiniRow clue=Draft::blank(store.variant()) /> }).collect_view()
    };
    let controls = move || {
        view! {
            <TextEntry label="Try a word" action="Play it" on_submit />
            // Side by side, these would wrap and move when the solver's word arrives.
            <div class="stack">
                <button type="button" class="button" disabled=move || solvers_word.read().is_none() on:click=move |_| solvers_word.get_untracked().into_iter().for_each(play)>
                    {move || solvers_word.get().map_or("Thinking…".to_owned(), |word| format!("Solver’s pick: {}", word.upper()))}
                </button>
                <button type="button" class="button" on:click=move |_| is_solver_playing.set(true)>"Let the solver finish"</button>
            </div>
        }
    };
    view! {
        <p class="fine">{format!("Play on from guess {}, against {}. Your own game stays as it is.", turn + 1, answer.upper())}</p>
        <div class="game what-if">
            <div class="game" data-testid="what-if">{rows}</div>
            <div class="game" aria-hidden="true">{blank_rows}</div>
        </div>
        <p class="verdict" role="status">{move || ending.get()}</p>
        <Show when=move || ending.read().is_none()>{controls()}</Show>
        <Show when=move || turn < clues.read().len()>
            <div class="actions">
                <button type="button" class="button" on:click=move |_| take_back(clues.with_untracked(Vec::len) - 1)>"Take one back"</button>
                <button type="button" class="button" on:click=move |_| take_back(turn)>"Start again"</button>
            </div>
        </Show>
        <h3 class="heading">"The real game"</h3>
        <MiniGame clues=real_game />
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{clues, subject};

    #[test]
    fn a_game_that_is_tried_ends_with_a_win_or_its_last_guess() {
        let ending = |tried: &str| ending(&clues(tried), &subject("light:-GGGG might:GGGGG"), 6);
        assert_eq!([ending(""), ending("night:-GGGG")], [None, None]);
        assert_eq!(ending("might:GGGGG").unwrap(), "Solved in 1, where the real game took 2.");
        assert_eq!(ending(&"night:-GGGG ".repeat(6)).unwrap(), "That runs out of guesses.");
    }
}
