//! One row of a review: the player's word beside better ones, and the words that were left.

use super::turn_text::{Group, SplitText, contenders, likeliest_first};
use super::{BigScores, Grade, remark, text};
use crate::app::format::{css_percent, fixed, percent};
use crate::app::store::{Sheet, use_store};
use crate::app::widgets::{Fold, MiniRow, ShowMore};
use crate::app::word_text;
use crate::games::{ReviewSubject, SkillAndLuck};
use crate::review_figures::grade;
use crate::word_count::left_after;
use leptordle_core::filter::{Candidate, WordsLeft};
use leptordle_core::review::ReviewRow;
use leptordle_core::rules::{Clue, Word};
use leptos::prelude::*;

const FIRST_WORDS: usize = 12;
const FIRST_GROUPS: usize = 8;

#[component]
pub fn TurnSheet(subject: ReviewSubject, turn: usize, row: ReviewRow) -> impl IntoView {
    let store = use_store();
    let left = untrack(|| left_after(&store.pool_of(&subject.rules, subject.date), &subject.clues[..turn]));
    let (remark, answer) = (remark(store, &subject, turn, &row), subject.answer);
    let cost = (row.cost() >= 0.005)
        .then(|| format!(" Yours takes {} guesses more than the best, on average.", fixed(row.cost(), 2)));
    let what_if =
        Callback::new(move |first| store.push_sheet(Sheet::WhatIf { subject: subject.clone(), turn, first }));
    let contender = |(heading, word): (&'static str, Word)| {
        let is_own = word == row.clue().word();
        let actual = if is_own { Some(row.clue()) } else { answer.map(|answer| Clue::against(answer, word)) };
        let on_try = (!is_own && answer.is_some()).then_some(what_if);
        view! { <Contender heading word split=SplitText::of(word, &left, actual) on_try /> }
    };
    let contenders = contenders(&row).into_iter().map(contender).collect_view();
    view! {
        <BigScores scores=Some(SkillAndLuck { skill: row.skill(), luck: row.luck_score() }) />
        <p><Grade name=grade(&row) /> " " {remark} {cost}</p>
        {answer.map(|_| view! {
            <button type="button" class="button" on:click=move |_| what_if.run(None)>"What if I had played another word?"</button>
        })}
        <div class="contenders">{contenders}</div>
        <p class="fine">"Each piece of a bar is one set of colours, as wide as its chance. "
            {if answer.is_some() { "The answer was in the bright one." } else { "You got the bright one." }}
        </p>
        <WordsBefore left answer />
    }
}

#[component]
fn Contender(
    heading: &'static str,
    word: Word,
    split: SplitText,
    on_try: Option<Callback<Option<Word>>>,
) -> impl IntoView {
    let (store, SplitText { sentence, groups, against_answer }) = (use_store(), split);
    let piece = |group: &Group| view! { <span class:actual=group.has_answer style:width=css_percent(group.chance) /> };
    let pieces = groups.iter().map(piece).collect_view();
    let (total, listed) = (groups.len(), RwSignal::new(FIRST_GROUPS));
    let line = move |index: usize| {
        let Group { clue, chance, words, has_answer } = groups[index].clone();
        view! {
            <div class="split-group" class:strong=has_answer>
                <MiniRow clue />
                <span>{percent(chance)}</span>
                <span class="detail">{words}</span>
            </div>
        }
    };
    view! {
        <section class="contender" data-testid="contender" data-word=word.to_string()>
            <h3><span class="fine">{heading}</span> " " <span class="word">{word.upper()}</span></h3>
            <p class="fine">{move || store.meaning(word)}</p>
            <div class="split" aria-hidden="true">{pieces}</div>
            <p>{sentence}</p>
            {against_answer.map(|(clue, count)| view! {
                <div class="counted-row">
                    <MiniRow clue />
                    <span class="fine">{text::outcome(clue, count)}</span>
                </div>
            })}
            {on_try.map(|on_try| view! {
                <button type="button" class="link" on:click=move |_| on_try.run(Some(word))>{format!("Play on from {}", word.upper())}</button>
            })}
            <Fold name="Its groups">
                <For each=move || 0..listed.get().min(total) key=|index| *index children=line />
                <ShowMore listed total label="More groups" />
            </Fold>
        </section>
    }
}

#[component]
fn WordsBefore(left: WordsLeft, answer: Option<Word>) -> impl IntoView {
    let (store, words, listed) = (use_store(), likeliest_first(&left), RwSignal::new(FIRST_WORDS));
    let total = words.len();
    let line = move |index: usize| {
        let candidate: Candidate = words[index];
        let word = candidate.word();
        view! {
            <li class="item">
                <span>
                    <span class="word">{word.upper()}</span> " "
                    <span class="fine">{percent(candidate.odds())} {(Some(word) == answer).then_some(" · the answer")}</span>
                </span>
                <span class="fine">{move || store.meaning(word)}</span>
            </li>
        }
    };
    view! {
        <h3 class="heading">{format!("{} before this guess", word_text::count(&left))}</h3>
        <ul class="plain-list" data-testid="words-before">
            <For each=move || 0..listed.get().min(total) key=|index| *index children=line />
        </ul>
        <ShowMore listed total label="More words" />
    }
}
