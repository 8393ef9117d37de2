//! All that lies behind the first screen, each part in a sheet of its own.

mod check_picture;
mod custom_game;
mod friends;
mod game;
mod game_words;
mod games;
mod help;
mod import;
mod known;
mod menu;
mod openers;
mod own_game;
mod past;
mod past_answers;
mod place_boards;
mod review;
mod settings;
mod share;
mod spoiler;
mod why;
mod word;
mod word_list;

use super::play::repairs::RepairList;
use super::queries::use_queries;
use super::store::{Sheet, Store, use_store};
use super::widgets::{DropTarget, IconButton, Toasts, icons};
use crate::browser::{back, page, worker_pool};
use check_picture::CheckPictureSheet;
use custom_game::CustomGameSheet;
use friends::{AddFriendSheet, FriendSheet};
use game::GameSheet;
use game_words::{AnswerSheet, GameWordsSheet};
use games::GamesSheet;
use help::HelpSheet;
use import::ImportSheet;
use known::KnownSheet;
use leptos::ev::{self, MouseEvent};
use leptos::html::Dialog;
use leptos::prelude::*;
use menu::MenuSheet;
use openers::OpenersSheet;
use own_game::OwnGameSheet;
use past::{FoundSheet, PastSheet, TotalsSheet};
use past_answers::PastAnswersSheet;
use place_boards::PlaceBoardsSheet;
use review::{BoardsReviewSheet, ReviewSheet, TurnSheet, WhatIfSheet};
use settings::SettingsSheet;
use share::{BoardsShareSheet, ShareSheet};
use spoiler::{BoardsSpoilerSheet, PastedSpoilerSheet, SpoilerSheet};
use wasm_bindgen::JsCast;
use web_sys::{HtmlInputElement, InputEvent};
use why::WhySheet;
use word::{LookupSheet, WordSheet};
use word_list::WordListSheet;

fn title(store: Store, sheet: &Sheet) -> String {
    let title = match sheet {
        Sheet::Why(word) => return format!("Why {}?", store.spell(*word)),
        Sheet::Word(word) => return store.spell(*word),
        Sheet::Turn { turn, row, .. } => return format!("Guess {}: {}", turn + 1, row.clue().word().upper()),
        Sheet::Lookup => "Look up a word",
        Sheet::Known => "Letters that you know",
        Sheet::PastAnswers => "Past answers",
        Sheet::Menu => "Menu",
        Sheet::Import => "Import a game",
        Sheet::Words { likely: true } => "Likely words",
        Sheet::Words { likely: false } => "Unlikely words",
        Sheet::Repairs => "Not right?",
        Sheet::GameWords => "Review a game",
        Sheet::Answer => "What was the answer?",
        Sheet::Spoiler(_) | Sheet::PastedSpoiler(_) | Sheet::BoardsSpoiler { .. } => "A shared game",
        Sheet::Review(_) | Sheet::BoardsReview => "Skill or luck?",
        Sheet::CustomGame => "A custom game",
        Sheet::OwnGame(_) => "My own word list",
        Sheet::PlaceBoards { .. } => "Which boards?",
        Sheet::CheckPicture { .. } => "Your screenshot",
        Sheet::WhatIf { .. } => "What if?",
        Sheet::Share(..) | Sheet::BoardsShare(_) => "Share",
        Sheet::AddFriend(_) => "Compare with a friend",
        Sheet::Friend { .. } => "Side by side",
        Sheet::Past => "Bring your past along",
        Sheet::Totals => "Your totals from NYT",
        Sheet::Found(_) => "Results that I found",
        Sheet::Openers => "Openers",
        Sheet::Game => "This game",
        Sheet::Games => "Your games",
        Sheet::Settings => "Settings",
        Sheet::Help => "How it works",
    };
    title.to_owned()
}

#[component]
pub fn Sheets() -> impl IntoView {
    let (store, dialog) = (use_store(), NodeRef::<Dialog>::new());
    worker_pool::start_assistant();
    review::score_when_idle(store);
    provide_context(why::follow_plan(store));
    store.read_arrivals();
    use_queries().rate_typed_words();
    let depth = move || store.sheets.read().open.len();
    let on_show = Memo::new(move |_| store.sheets.read().open.last().map(|(number, _)| *number));
    Effect::new(move || {
        let (is_wanted, Some(dialog)) = (on_show.read().is_some(), dialog.get()) else { return };
        if !is_wanted {
            return dialog.close();
        }
        if !dialog.open() {
            dialog.show_modal().ok();
        }
        back::catch_next(untrack(depth));
        // The button that led here may be gone, and the focus with it.
        dialog.focus().ok();
    });
    window_event_listener(ev::popstate, move |_| match back::follow(untrack(depth) > 0) {
        true => store.leave_sheet(),
        false => store.close_sheet(),
    });
    // Escape and Android's Back close the dialog. It opens again if there is a sheet to return to.
    let leave = move |_| {
        if dialog.get_untracked().is_some_and(|dialog| !dialog.open()) {
            store.leave_sheet();
        }
    };
    // A click that lands on the dialog itself, and not on anything in it, is on its backdrop.
    let close_on_backdrop = move |event: MouseEvent| {
        if event.target() == event.current_target() {
            store.close_sheet();
        }
    };
    view! {
        <dialog
            class="sheet"
            style=("--length", move || store.variant().length().to_string())
            aria-labelledby="sheet-title"
            tabindex="-1"
            node_ref=dialog
            on:input:capture=compose_accents
            on:close=leave
            on:click=close_on_backdrop
        >
            <div class="sheet-head">
                <Show when=move || 1 < depth()>
                    <IconButton icon=icons::BACK label="Back" on_click=move || store.leave_sheet() />
                </Show>
                <h2 id="sheet-title">{move || store.sheet.read().as_ref().map_or("Sheet".to_owned(), |sheet| title(store, sheet))}</h2>
                <IconButton icon=icons::CLOSE label="Close" on_click=move || store.close_sheet() />
            </div>
            <Toasts in_sheet=true />
            // A sheet that is covered is only hidden, so that Back finds it as it was left.
            <For each=move || store.sheets.read().open.clone() key=|(number, _)| *number let((number, sheet))>
                <SheetPane sheet is_hidden=move || on_show.get() != Some(number) />
            </For>
        </dialog>
    }
}

#[component]
fn SheetPane(sheet: Sheet, #[prop(into)] is_hidden: Signal<bool>) -> impl IntoView {
    let target = DropTarget::default();
    provide_context(target);
    view! {
        <div class="sheet-body" tabindex="0" hidden=is_hidden on:drop=move |event| target.take(&event)>
            <WithWords sheet />
        </div>
    }
}

/// Nearly every sheet is about the words of the game on show, so it waits for those.
#[component]
fn WithWords(sheet: Sheet) -> impl IntoView {
    let (store, needs_none) =
        (use_store(), matches!(sheet, Sheet::Games | Sheet::CustomGame | Sheet::OwnGame(_) | Sheet::Help));
    view! {
        <Show when=move || needs_none || store.has_words() fallback=|| view! { <p>"This needs the game’s words, which aren’t here yet."</p> }>
            <SheetBody sheet=sheet.clone() />
        </Show>
    }
}

/// Some keyboards type an accent as a character of its own, so every field joins it to its letter.
fn compose_accents(event: web_sys::Event) {
    let is_composing = event.dyn_ref::<InputEvent>().is_some_and(InputEvent::is_composing);
    if let Some(field) =
        event.target().and_then(|target| target.dyn_into::<HtmlInputElement>().ok()).filter(|_| !is_composing)
    {
        let composed = page::composed(&field.value().into());
        if composed != field.value() {
            field.set_value(&composed);
        }
    }
}

#[component]
fn SheetBody(sheet: Sheet) -> impl IntoView {
    match sheet {
        Sheet::Menu => view! { <MenuSheet /> }.into_any(),
        Sheet::Import => view! { <ImportSheet /> }.into_any(),
        Sheet::Words { likely } => view! { <WordListSheet likely /> }.into_any(),
        Sheet::Why(word) => view! { <WhySheet word /> }.into_any(),
        Sheet::Word(word) => view! { <WordSheet word /> }.into_any(),
        Sheet::Lookup => view! { <LookupSheet /> }.into_any(),
        Sheet::Known => view! { <KnownSheet /> }.into_any(),
        Sheet::PastAnswers => view! { <PastAnswersSheet /> }.into_any(),
        Sheet::Repairs => view! { <RepairsSheet /> }.into_any(),
        Sheet::Spoiler(subject) => view! { <SpoilerSheet subject /> }.into_any(),
        Sheet::PastedSpoiler(game) => view! { <PastedSpoilerSheet game /> }.into_any(),
        Sheet::BoardsSpoiler { game, fragment } => view! { <BoardsSpoilerSheet game fragment /> }.into_any(),
        Sheet::GameWords => view! { <GameWordsSheet /> }.into_any(),
        Sheet::Answer => view! { <AnswerSheet /> }.into_any(),
        Sheet::Review(subject) => view! { <ReviewSheet subject /> }.into_any(),
        Sheet::Turn { subject, turn, row } => view! { <TurnSheet subject turn row /> }.into_any(),
        Sheet::WhatIf { subject, turn, first } => view! { <WhatIfSheet subject turn first /> }.into_any(),
        Sheet::Share(subject, review) => view! { <ShareSheet subject review /> }.into_any(),
        Sheet::AddFriend(own) => view! { <AddFriendSheet own /> }.into_any(),
        Sheet::Friend { own, theirs, name } => view! { <FriendSheet own theirs name /> }.into_any(),
        Sheet::BoardsReview => view! { <BoardsReviewSheet /> }.into_any(),
        Sheet::BoardsShare(scores) => view! { <BoardsShareSheet scores /> }.into_any(),
        Sheet::CustomGame => view! { <CustomGameSheet /> }.into_any(),
        Sheet::PlaceBoards { placements, count } => {
            view! { <PlaceBoardsSheet placements count /> }.into_any()
        }
        Sheet::OwnGame(mixed) => view! { <OwnGameSheet mixed /> }.into_any(),
        Sheet::CheckPicture { reading, own } => view! { <CheckPictureSheet reading own /> }.into_any(),
        Sheet::Past => view! { <PastSheet /> }.into_any(),
        Sheet::Totals => view! { <TotalsSheet /> }.into_any(),
        Sheet::Found(results) => view! { <FoundSheet results /> }.into_any(),
        Sheet::Openers => view! { <OpenersSheet /> }.into_any(),
        Sheet::Game => view! { <GameSheet /> }.into_any(),
        Sheet::Games => view! { <GamesSheet /> }.into_any(),
        Sheet::Settings => view! { <SettingsSheet /> }.into_any(),
        Sheet::Help => view! { <HelpSheet /> }.into_any(),
    }
}

#[component]
fn RepairsSheet() -> impl IntoView {
    view! {
        <p class="fine">"The likeliest slips come first. Tap one to mend it."</p>
        <RepairList />
    }
}
