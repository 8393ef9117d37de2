//! The questions and notices at the top of the results.

use crate::app::store::{Sheet, Store, use_store};
use crate::browser::clock::now;
use crate::games::{Action, Owner, Question};
use leptos::prelude::*;

/// A question's text, and the labels of its two answers.
fn wording(question: Question) -> (String, String, String) {
    match question {
        Question::Played { word, replacement } => (
            format!("Did you play {}?", word.upper()),
            "Yes, keep it".to_owned(),
            format!("No, use {}", replacement.upper()),
        ),
        Question::Won { word, .. } => {
            (format!("Was {} the answer?", word.upper()), "Yes, I won".to_owned(), "No".to_owned())
        }
        Question::Revealed(word) => {
            (format!("Was {} the answer?", word.upper()), "Yes, it was".to_owned(), "No".to_owned())
        }
    }
}

/// Whether `Prompts` may have something to say. Its code is loaded only then.
pub fn may_prompt(store: Store) -> bool {
    let (session, board) = (store.session.read(), store.board.read());
    session.question().is_some()
        || session.longer_word().is_some()
        || session.game().owner == Owner::Unknown
        || board.disputed
        || board.words_awaiting_answer().is_some()
        || store.warns_of_eviction.get()
}

#[component]
pub fn Prompts() -> impl IntoView {
    let store = use_store();
    let question = Memo::new(move |_| store.session.read().question());
    let awaiting_answer =
        Memo::new(move |_| store.board.read().words_awaiting_answer().filter(|_| question.read().is_none()));
    let play_longer = move || {
        let lexicon = store.lexicon();
        store.session.write().move_to_longer_word(&lexicon, now());
    };
    let is_between_games = move || store.board.with(|board| board.is_blank() || board.ending().is_some());
    view! {
        <ShowLet some=move || question.get().map(wording) let((text, yes, no))>
            <Prompt text>
                <button type="button" class="button primary" on:click=move |_| store.answer(true)>{yes}</button>
                <button type="button" class="button" on:click=move |_| store.answer(false)>{no}</button>
            </Prompt>
        </ShowLet>
        <ShowLet some=move || store.session.read().longer_word().filter(|_| store.is_calm.get()) let:word>
            <Prompt text=format!("Is your word {}? This game has {} letters.", word.upper(), store.variant().length())>
                <button type="button" class="button primary" on:click=move |_| untrack(play_longer)>
                    {format!("Play with {} letters", word.length())}
                </button>
            </Prompt>
        </ShowLet>
        <ShowLet some=awaiting_answer let((row, word))>
            <Prompt text="A finished game? Its answer will colour every row.">
                <button type="button" class="button primary" on:click=move |_| store.act(Action::Win(row))>
                    {format!("{} was the answer", word.upper())}
                </button>
                <Show when=move || row + 1 == store.variant().max_guesses()>
                    <button type="button" class="button" on:click=move |_| store.open_sheet(Sheet::Answer)>"I lost"</button>
                </Show>
            </Prompt>
        </ShowLet>
        <Show when=move || store.board.read().disputed && store.is_calm.get() && awaiting_answer.read().is_none()>
            <Prompt text="This game won’t count until its rows agree.">
                <button type="button" class="button" on:click=move |_| store.act(Action::AcceptEnding)>
                    "Count it anyway"
                </button>
            </Prompt>
        </Show>
        <OwnerPrompt />
        <Show when=move || store.warns_of_eviction.get() && is_between_games()>
            <EvictionWarning />
        </Show>
    }
}

#[component]
pub fn OwnerPrompt() -> impl IntoView {
    let store = use_store();
    view! {
        <Show when=move || store.session.read().game().owner == Owner::Unknown>
            <Prompt text="Whose game is this?">
                <button type="button" class="button primary" on:click=move |_| store.set_owner(Owner::Mine)>"Mine"</button>
                <button type="button" class="button" on:click=move |_| store.set_owner(Owner::Other)>
                    "Someone else’s"
                </button>
            </Prompt>
        </Show>
    }
}

#[component]
fn EvictionWarning() -> impl IntoView {
    let store = use_store();
    view! {
        <Prompt text="This browser may clear your games if you stay away for a while. To keep them, export a copy, \
            or install Leptordle with “Add to Home Screen” in the browser’s menu.">
            <button type="button" class="button primary" on:click=move |_| store.export_games()>"Export my games"</button>
            <button type="button" class="button" on:click=move |_| store.warns_of_eviction.set(false)>"Got it"</button>
        </Prompt>
    }
}

#[component]
fn Prompt(#[prop(into)] text: String, children: Children) -> impl IntoView {
    view! {
        <div class="prompt" data-testid="prompt">
            <span role="alert">{text}</span>
            <div class="actions">{children()}</div>
        </div>
    }
}
