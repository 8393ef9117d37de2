//! Brings the list of past answers up to date.

use crate::app::format::counted;
use crate::app::play::words::history_status;
use crate::app::store::use_store;
use crate::app::widgets::{ListFold, ListPreview, ListedWord, TextOrFile};
use crate::app::word_text::history_outlook;
use crate::worker::reader_tasks::ReadPastAnswers;
use leptordle_core::history::History;
use leptordle_import::{MAX_TEXT_BYTES, PastAnswers};
use leptos::prelude::*;

fn listed(history: &History) -> Vec<ListedWord> {
    let dated = history.dated().map(|(day, word)| (word, Some(day)));
    dated.chain(history.undated().map(|word| (word, None))).collect()
}

#[component]
pub fn PastAnswersSheet() -> impl IntoView {
    let (store, found) = (use_store(), RwSignal::new(None));
    let text = RwSignal::new(String::new());
    let added = Memo::new(move |_| store.settings.read().own_history.clone());
    let on_input = Callback::new(move |input| {
        store.read(ReadPastAnswers, input, MAX_TEXT_BYTES, move |list| drop(found.try_set(Some(list))))
    });
    let preview = move |mut list: PastAnswers| {
        let today = store.today.get_untracked();
        let history = list.history(today);
        // Tomorrow's puzzle is out already in some parts of the world.
        if let Some((day, word)) = history.dated().find(|(day, _)| day.number() > today.number() + 1) {
            list.warnings.push(format!(
                "{} is dated {day}, which is still to come. Check the list’s dates.",
                word.upper()
            ));
        }
        // A list that may be misread gets no promise of what it would bring.
        let missing = list.warnings.is_empty().then(|| untrack(|| store.unknown_days_with(&history)));
        let has_dates = history.dated().len() > 0;
        let noun = if has_dates { "past answer" } else { "undated past answer" };
        let caution = if has_dates {
            ""
        } else {
            " With no dates they all count as played, so leave out today’s answer."
        };
        let add = Callback::new(move |()| {
            found.set(None);
            text.set(String::new());
            let before = added.get_untracked();
            store.change_settings(|settings| settings.own_history.merge(&history));
            store.say(match *added.read_untracked() == before {
                true => "You had added all of those already.".to_owned(),
                false => format!("Added {}.", counted(history.len(), "past answer")),
            });
        });
        view! {
            <ListPreview
                words=list.answers
                noun
                outlook=missing.map(|missing| history_outlook(missing) + caution)
                passed_over=list.passed_over
                warnings=list.warnings
                action="Add them"
                on_accept=add
                on_cancel=Callback::new(move |()| found.set(None))
            />
        }
    };
    let forget = move |_| store.change_settings(|settings| settings.own_history = History::default());
    let own_list = move |history: History| {
        view! {
            <ListFold name="See the answers that you added" words=listed(&history) />
            <p class="fine">"They stay on this device, and aren’t in an export of your games."</p>
            <button type="button" class="link" on:click=forget>{format!("Forget the {} you added", counted(history.len(), "answer"))}</button>
        }
    };
    view! {
        <div class="stack" hidden=move || found.read().is_some()>
            <p>"Wordle seldom repeats an answer, so the more of them I know, the better my advice."</p>
            <ol class="steps-list">
                <li>"Search the web for “past Wordle answers”."</li>
                <li>"Copy the list, with its dates if it has them."</li>
                <li>"Paste it here. You’ll see what I found before I add it."</li>
            </ol>
            <TextOrFile label="Paste a list of past answers" action="Read the list" on_input text />
            <p class="fine">{move || history_status(store) + " Games that you solve here are added."}</p>
            {move || Some(added.get()).filter(|history| !history.is_empty()).map(own_list)}
        </div>
        {move || found.get().map(preview)}
    }
}
