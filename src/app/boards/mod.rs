//! The screen of a game of several boards. It shares the header, the rows, the keyboard and the words left with
//! Wordle's, all of which show the board in focus.

mod advice;
mod cards;
mod ending;
mod note;
mod state;
pub mod text;
mod why;

use super::play::{Board, Hints, OwnerPrompt, RepairOffer, WordsLeft, offers_repairs};
use super::store::{Hint, Sheet, use_store};
use super::widgets::{Icon, icons};
use crate::app::word_text::even_odds_note;
use crate::browser::clock::after_paint;
use crate::browser::page;
use crate::games::Action;
use advice::{AdviceCard, BestGuess};
use cards::Cards;
use ending::GameOver;
use leptos::html::Section;
use leptos::prelude::*;
use note::Note;
use state::BoardsState;

#[component]
pub fn BoardsScreen() -> impl IntoView {
    let store = use_store();
    // Each board has its own memos, so a game with other boards is drawn afresh.
    let screen = move |variant| {
        let state = BoardsState::new(store, variant);
        let in_view = Memo::new(move |_| {
            (state.boards.read().focus, store.board.read().cursor, store.board.read().rows.len())
        });
        Effect::new(move || {
            in_view.read();
            after_paint(|| {
                page::scroll_to_show(".cards", "[aria-current=true]");
                page::scroll_to_show(".board", ".row.open");
            });
        });
        view! {
            <Cards state />
            <Board />
            <Note state />
            <Results state />
        }
    };
    let variant = move || store.several.read().as_ref().map(|boards| boards.variant());
    view! { <For each=variant key=|variant| *variant children=screen /> }
}

/// Leads to the first board that looks mis-tapped, since repairs are offered only for the one in focus.
#[component]
fn Suspect(state: BoardsState) -> impl IntoView {
    let store = use_store();
    let suspect = Memo::new(move |_| {
        let (boards, may_tell) = (state.boards.read(), store.shows(Hint::Everything));
        let others = (0..boards.variant().boards()).filter(|board| *board != boards.focus);
        let suspects = others.filter_map(|board| {
            Some((board, text::suspicion(&boards, board, &state.left_on(board), may_tell)?))
        });
        // A board that no word fits comes first, since it holds up the advice.
        suspects.min_by_key(|(board, _)| !state.left_on(*board).all().is_empty())
    });
    // Colouring is not interrupted, since the notice would come and go with each board.
    view! {
        <ShowLet some=move || suspect.get().filter(|_| state.awaiting.read().is_empty()) let((board, text))>
            <div class="prompt" data-testid="suspect">
                <span class="warning" role="alert">{text}</span>
                <button type="button" class="button" on:click=move |_| store.act(Action::Focus(board))>"Check it"</button>
            </div>
        </ShowLet>
    }
}

#[component]
fn Results(state: BoardsState) -> impl IntoView {
    let (store, pane) = (use_store(), NodeRef::<Section>::new());
    let is_over = Memo::new(move |_| state.boards.read().ending().is_some());
    let turns =
        Memo::new(move |_| (state.boards.read().turns.guesses_used(), state.awaiting.read().is_empty()));
    // A new turn brings a new best guess, which must not be left out of sight.
    Effect::new(move || {
        turns.read();
        after_paint(move || _ = pane.try_get_untracked().flatten().inspect(|pane| pane.set_scroll_top(0)));
    });
    let is_start = move || turns.get().0 == 0;
    let heading = move || format!("Board {}", state.boards.read().focus + 1);
    let shows_words = move || {
        let is_open = state.boards.with(|boards| boards.turns.solving_turn(boards.focus).is_none());
        is_open && !is_start() && store.board.read().answer().is_none()
    };
    let hints = move || {
        view! {
            <h2 class="heading">"Hints for " {heading}</h2>
            <Hints best_guess=move || view! { <BestGuess state /> } />
        }
    };
    view! {
        <section
            id="results"
            class="results"
            aria-label="Results"
            tabindex="0"
            node_ref=pane
            on:pointerdown=move |_| state.advice.hold()
        >
            <OwnerPrompt />
            <Show when=move || is_over.get()>
                <GameOver state />
            </Show>
            <Suspect state />
            <Show when=offers_repairs(store)>
                <RepairOffer />
            </Show>
            <Show when=move || store.shows(Hint::Everything) fallback=hints>
                <Show when=move || !is_over.get()>
                    <AdviceCard state />
                </Show>
                <Show when=shows_words>
                    <h2 class="heading">{heading}</h2>
                    <WordsLeft />
                </Show>
            </Show>
            <Show when=move || !state.boards.read().is_practice()>
                <div class="welcome">
                    <Show when=move || !is_over.get()>
                        <button type="button" class="button" on:click=move |_| store.open_sheet(Sheet::Import)>
                            <Icon path=icons::IMPORT />
                            "Use a screenshot"
                        </button>
                    </Show>
                    <Show when=move || !store.played.read().is_empty()>
                        <button type="button" class="button" on:click=move |_| store.open_sheet(Sheet::Repairs)>"Not right?"</button>
                    </Show>
                </div>
            </Show>
            <Show when=move || !store.has_wordles_words()>
                <p class="fine">{move || even_odds_note(store.rules.read().answers, store.variant())}</p>
            </Show>
        </section>
    }
}
