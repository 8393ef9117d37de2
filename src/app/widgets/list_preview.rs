//! Shows what a list holds, before it is added and afterwards.

use super::{Fold, TextOrFile};
use crate::app::format::counted;
use crate::app::store::use_store;
use crate::browser::clock;
use crate::worker::reader_tasks::ReadWordList;
use leptordle_core::history::Day;
use leptordle_core::rules::Word;
use leptordle_import::{MAX_TEXT_BYTES, WordList};
use leptos::html::Div;
use leptos::prelude::*;

/// A word, with the day on which it was the answer if that is known.
pub type ListedWord = (Word, Option<Day>);

pub fn undated(words: &[Word]) -> Vec<ListedWord> {
    words.iter().map(|word| (*word, None)).collect()
}

/// A copied page may have answers that the player has yet to find. Tomorrow's is out in some parts of the world.
fn describe(&(word, day): &ListedWord, today: Day) -> String {
    match day {
        None => word.upper(),
        Some(day) if day == today => "today’s answer".to_owned(),
        Some(day) if day.number() == today.number() + 1 => "tomorrow’s answer".to_owned(),
        Some(day) => format!("{} on {day}", word.upper()),
    }
}

/// Names the first and the last word, of those with dates and of those without.
fn ends(words: &[ListedWord], today: Day) -> Vec<String> {
    let groups = Vec::from_iter(words.chunk_by(|one, next| one.1.is_some() == next.1.is_some()));
    let line = |group: &&[ListedWord]| {
        let range = match group {
            [first, .., last] => format!("{} to {}", describe(first, today), describe(last, today)),
            _ => describe(&group[0], today),
        };
        match (groups.len(), group[0].1) {
            (1, _) if group.len() > 1 => format!("From {range}"),
            (1, _) => format!("It is {range}"),
            (_, Some(_)) => format!("{}: {range}", counted(group.len(), "dated answer")),
            (_, None) => format!("{} with no date: {range}", counted(group.len(), "answer")),
        }
    };
    groups.iter().map(line).collect()
}

/// The whole list, folded away. It is one piece of text, so that thousands of words cost nothing to draw.
#[component]
pub fn ListFold(name: &'static str, words: Vec<ListedWord>) -> impl IntoView {
    let piece = |(word, day): &ListedWord| {
        day.map_or(format!("{} ", word.upper()), |day| format!("{day}  {}\n", word.upper()))
    };
    let text: String = words.iter().map(piece).collect();
    view! {
        <Fold name>
            <div class="list-text" role="group" aria-label="The list" tabindex="0">{text}</div>
        </Fold>
    }
}

/// What was found in a list. Nothing is kept until the player taps the button that says `action`.
#[component]
pub fn ListPreview(
    words: Vec<ListedWord>,
    noun: &'static str,
    /// What adding the list would achieve.
    #[prop(optional_no_strip)]
    outlook: Option<String>,
    passed_over: Vec<String>,
    warnings: Vec<String>,
    action: &'static str,
    on_accept: Callback<()>,
    on_cancel: Callback<()>,
) -> impl IntoView {
    let (store, preview, is_sound) = (use_store(), NodeRef::<Div>::new(), warnings.is_empty());
    // A message about an earlier list would seem to be about this one.
    store.clear_messages();
    // The button that led here is hidden now, and the preview may lie below the fold.
    preview.on_load(|preview| clock::after_paint(move || drop(preview.focus())));
    // A date would otherwise break at one of its hyphens.
    let whole = |piece: &str| view! { <span class="whole">{piece.to_owned()}</span> " " };
    let lines = |lines: Vec<String>| lines.into_iter().map(|line| view! { <li>{line}</li> }).collect_view();
    view! {
        <div class="stack list-preview" data-testid="list-preview" tabindex="-1" node_ref=preview>
            <p class="verdict">{format!("I found {}.", counted(words.len(), noun))}</p>
            {ends(&words, store.today.get_untracked()).iter().chain(&outlook).map(|line| view! { <p>{line.split(' ').map(whole).collect_view()}</p> }).collect_view()}
            {warnings.into_iter().map(|warning| view! { <p class="outlook risk" role="alert">{warning}</p> }).collect_view()}
            <div class="actions">
                <button type="button" class="button" class:primary=is_sound on:click=move |_| on_accept.run(())>
                    {action} {(!is_sound).then_some(" anyway")}
                </button>
                <button type="button" class="button" on:click=move |_| on_cancel.run(())>"Cancel"</button>
            </div>
            <ListFold name="See them all" words />
            {(!passed_over.is_empty()).then(|| view! {
                <h3 class="heading">"Passed over"</h3>
                <ul class="facts fine">{lines(passed_over)}</ul>
            })}
        </div>
    }
}

/// Takes a list of words, and hands it to `on_accept` once the player has seen what is in it.
#[component]
pub fn WordListEntry(label: &'static str, on_accept: Callback<WordList>) -> impl IntoView {
    let (store, found) = (use_store(), RwSignal::new(None));
    let on_input = Callback::new(move |input| {
        store.read(ReadWordList, input, MAX_TEXT_BYTES, move |list| drop(found.try_set(Some(list))))
    });
    let preview = move |list: WordList| {
        let (words, passed_over, warnings) =
            (undated(&list.words), list.passed_over.clone(), list.warnings.clone());
        let accept = Callback::new(move |()| {
            found.set(None);
            on_accept.run(list.clone());
        });
        view! { <ListPreview words noun="word" passed_over warnings action="Use this list" on_accept=accept on_cancel=Callback::new(move |()| found.set(None)) /> }
    };
    view! {
        <div hidden=move || found.read().is_some()>
            <TextOrFile label action="Read the list" on_input />
        </div>
        {move || found.get().map(preview)}
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::words;

    #[test]
    fn the_first_and_the_last_are_named_with_their_dates() {
        let mut list = undated(&words("cigar rebut sissy zebra"));
        assert_eq!(ends(&list, Day::from_number(4)), ["From CIGAR to ZEBRA"]);
        (0..3).for_each(|day| list[day].1 = Some(Day::from_number(day as u32)));
        let dated = "3 dated answers: CIGAR on 2021-06-19 to SISSY on 2021-06-21";
        assert_eq!(ends(&list, Day::from_number(4)), [dated, "1 answer with no date: ZEBRA"]);
    }

    #[test]
    fn an_answer_that_the_player_may_have_yet_to_find_is_not_named() {
        let list = Vec::from_iter(
            words("cigar rebut").into_iter().zip([0, 1].map(|day| Some(Day::from_number(day)))),
        );
        assert_eq!(ends(&list, Day::from_number(1)), ["From CIGAR on 2021-06-19 to today’s answer"]);
        assert_eq!(ends(&list, Day::from_number(0)), ["From today’s answer to tomorrow’s answer"]);
    }
}
