//! Brings the list of past answers up to date.

use crate::app::format::{counted, number};
use crate::app::play::words::history_status;
use crate::app::store::use_store;
use crate::app::widgets::TextOrFile;
use crate::worker::reader_tasks::ReadPastAnswers;
use leptordle_core::history::History;
use leptordle_import::MAX_TEXT_BYTES;
use leptos::prelude::*;

#[component]
pub fn PastAnswersSheet() -> impl IntoView {
    let store = use_store();
    let take = move |mut list: History| {
        list.stamp(store.today.get_untracked());
        store.say(format!(
            "Added {}, {} of them with dates.",
            counted(list.len(), "past answer"),
            number(list.dated().len())
        ));
        store.change_settings(|settings| settings.own_history.merge(&list));
    };
    let on_input = Callback::new(move |input| store.read(ReadPastAnswers, input, MAX_TEXT_BYTES, take));
    let added = move || store.settings.read().own_history.len();
    let forget = move |_| store.change_settings(|settings| settings.own_history = History::default());
    view! {
        <p>"Wordle seldom repeats an answer, so the more of them I know, the better my advice."</p>
        <ol class="steps-list">
            <li>"Search the web for “past Wordle answers”."</li>
            <li>"Copy the list, with its dates if it has them."</li>
            <li>"Paste it here."</li>
        </ol>
        <TextOrFile label="Paste a list of past answers" action="Add them" on_input />
        <p class="fine">{move || history_status(store) + " Games that you solve here are added."}</p>
        <Show when=move || added() != 0>
            <button type="button" class="link" on:click=forget>
                {move || format!("Forget the {} you added", counted(added(), "answer"))}
            </button>
        </Show>
    }
}
