//! Takes a finished game as its words alone, and the answer of one that was lost.

use crate::app::format::joined;
use crate::app::store::{Sheet, Store, use_store};
use crate::app::typed_words::{read_word, read_words};
use crate::app::widgets::{DateField, Switch, TextEntry};
use crate::browser::clock::after_paint;
use crate::games::{Action, Owner, ReviewSubject, Rules, SharedGame, coloured};
use leptordle_core::rules::{Draft, Word};
use leptordle_core::variant::Variant;
use leptos::html::Input;
use leptos::prelude::*;

/// What is wrong with `words` as the guesses of one game, if anything is.
fn fault(words: &[Word], variant: Variant) -> Option<String> {
    let Some((last, earlier)) = words.split_last() else {
        return Some("Type your guesses, with a space between them.".to_owned());
    };
    if words.len() > variant.max_guesses() {
        return Some(format!(
            "A game has at most {} guesses, and that is {}. If you lost, leave the answer out, and I’ll ask for it.",
            variant.max_guesses(),
            words.len()
        ));
    }
    (earlier.contains(last) && words.len() < variant.max_guesses())
        .then(|| format!("{} is there twice, but the answer would have ended the game.", last.upper()))
}

/// Keeps the game if it `is_mine`, and opens its review.
fn review(store: Store, subject: ReviewSubject, is_mine: bool) -> Result<(), String> {
    if !is_mine {
        store.open_sheet(Sheet::Review(subject));
        return Ok(());
    }
    // A puzzle has one answer, so a second one means that the date was left as it was.
    let games = store.session.read_untracked().library().finished();
    let mut answers = games.iter().filter(|own| {
        own.counts_for(Owner::Mine) && own.date == subject.date && own.variant == subject.variant
    });
    if answers.any(|own| own.answer.is_some() && own.answer != subject.answer) {
        return Err(format!(
            "Your game of {} had another answer. Set this one’s date, or turn off “It’s my own game”.",
            subject.date
        ));
    }
    let rows = subject.clues.iter().copied().map(Draft::from).collect();
    store.claim(&SharedGame {
        rows,
        revealed: None,
        date: Some(subject.date),
        hard: Some(subject.rules.hard),
    });
    if let Some(answer) = subject.answer.filter(|_| subject.guesses().is_none()) {
        store.act(Action::Reveal(answer));
    }
    let kept = store.session.read_untracked().game().review_subject();
    store.open_sheet(Sheet::Review(kept.unwrap_or(subject)));
    Ok(())
}

#[component]
pub fn GameWordsSheet() -> impl IntoView {
    let store = use_store();
    let variant = untrack(|| store.variant());
    let rules = store.session.with_untracked(|session| session.rules_on(variant, session.defaults()));
    let (day, is_mine, hard) =
        (RwSignal::new(store.today.get_untracked()), RwSignal::new(true), RwSignal::new(rules.hard));
    // These fill the board, so their last may or may not have won.
    let full_game = RwSignal::new(None::<Vec<Word>>);
    let date_fault = RwSignal::new(None);
    let finish = Callback::new(move |(words, answer): (Vec<Word>, Word)| {
        if let Some(message) = date_fault.get_untracked() {
            return Err(message);
        }
        let (clues, rules) =
            (coloured(&words, answer), Rules { hard: hard.get_untracked(), ..rules.clone() });
        let date = day.get_untracked();
        let subject = ReviewSubject {
            variant,
            clues,
            answer: Some(answer),
            is_practice: false,
            date,
            rules,
            game: None,
        };
        review(store, subject, is_mine.get_untracked())
    });
    let on_submit = Callback::new(move |text: String| {
        let words = read_words(&text, &store.lexicon(), &store.pool.read_untracked())?;
        if let Some(message) = fault(&words, variant) {
            return Err(message);
        }
        match words[words.len() - 1] {
            _ if words.len() == variant.max_guesses() => full_game.set(Some(words)),
            answer => finish.run((words, answer))?,
        }
        Ok(())
    });
    let ask = move |words: Vec<Word>| {
        let (last, listed) = (words[words.len() - 1], joined(&words, " "));
        let words = StoredValue::new(words);
        let on_answer = Callback::new(move |answer| finish.run((words.get_value(), answer)));
        view! {
            <p class="word">{listed}</p>
            <button type="button" class="button primary" on:click=move |_| on_answer.run(last).unwrap_or_else(|message| store.say(message))>
                {format!("{} was the answer", last.upper())}
            </button>
            <AnswerForm label="Or, if you lost, what was it?" on_answer />
        }
    };
    view! {
        <TextEntry label="Your guesses, in order" placeholder="Such as crane moist vigor" action="Review" on_submit />
        <p class="fine">"The words are enough. The answer gives every row its colours."</p>
        {move || full_game.get().map(ask)}
        <div class="group">
            <DateField day fault=date_fault on_change=Callback::new(move |date| day.set(date)) />
            <Switch name="Played in hard mode" detail="Each guess had to reuse the clues" is_on=hard on_change=Callback::new(move |on| hard.set(on)) />
            <Switch name="It’s my own game" detail="Keep it, and count it in my record" is_on=is_mine on_change=Callback::new(move |on| is_mine.set(on)) />
        </div>
    }
}

/// `on_answer` takes the word, or says why it can't be the answer.
#[component]
pub fn AnswerForm(
    label: &'static str,
    #[prop(optional)] field: NodeRef<Input>,
    on_answer: Callback<Word, Result<(), String>>,
) -> impl IntoView {
    let store = use_store();
    let on_submit = Callback::new(move |text: String| {
        let answer = read_word(&text, &store.lexicon(), &store.pool.read_untracked())?;
        on_answer.run(answer)
    });
    view! { <TextEntry label action="Use it" field on_submit /> }
}

#[component]
pub fn AnswerSheet() -> impl IntoView {
    let (store, misfit) = (use_store(), RwSignal::new(None::<Word>));
    let review = move || {
        let subject = store.session.read_untracked().game().review_subject();
        subject.map_or_else(|| store.close_sheet(), |subject| store.open_sheet(Sheet::Review(subject)));
    };
    let on_answer = Callback::new(move |answer| {
        let (game, lexicon) = (store.session.read_untracked().game().id, store.lexicon());
        let outcome = store.session.write().reveal(game, answer, &lexicon);
        misfit.set((outcome.is_err() && store.board.read_untracked().can_be_recoloured()).then_some(answer));
        outcome.map(|()| review()).map_err(|refusal| refusal.to_string())
    });
    let recolour = move |answer| {
        store.act(Action::Recolour(answer));
        review();
    };
    // The field is all that this sheet has. It waits for the paint, since a sheet takes the focus as it opens.
    let field = NodeRef::<Input>::new();
    field.on_load(|field| after_paint(move || drop(field.focus())));
    view! {
        <AnswerForm label="The game shows it after your last guess" field on_answer />
        <ShowLet some=misfit let:answer>
            <button type="button" class="button" on:click=move |_| recolour(answer)>
                {format!("Recolour my rows for {}", answer.upper())}
            </button>
        </ShowLet>
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::words;

    #[test]
    fn words_that_make_no_game_get_a_message() {
        let fault = |text: &str| fault(&words(text), Variant::WORDLE).unwrap_or_default();
        assert_eq!([fault("crane moist vigor"), fault(&"crane ".repeat(6))], ["", ""]);
        assert!(fault("").starts_with("Type your guesses"));
        assert!(fault(&"crane ".repeat(7)).contains("that is 7"));
        assert!(fault("vigor crane vigor").starts_with("VIGOR is there twice"));
    }
}
