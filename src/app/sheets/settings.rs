//! Settings.

use crate::app::format::{counted, number};
use crate::app::store::{Sheet, use_store};
use crate::app::widgets::{
    Choice, DateField, Fold, ListFold, MiniRow, Switch, WordListEntry, example, undated,
};
use crate::browser::clock::now;
use crate::games::{AnswerList, Answers, RuleChange, Settings, Theme};
use leptordle_core::rules::Word;
use leptordle_core::variant::Variant;
use leptordle_import::WordList;
use leptos::prelude::*;

const THEMES: [(Theme, &str); 3] =
    [(Theme::System, "Like the device"), (Theme::Light, "Light"), (Theme::Dark, "Dark")];

pub const ANSWER_LISTS: [(AnswerList, &str); 4] = [
    (AnswerList::Nyt, "NYT’s odds"),
    (AnswerList::Original, "The original 2,315"),
    (AnswerList::Any, "Any accepted word"),
    (AnswerList::Own, "My own list"),
];

#[component]
pub fn SettingsSheet() -> impl IntoView {
    let store = use_store();
    // "My own list" can be chosen before there is one, and only the settings know of that.
    let answers = move || match (store.session.read().adjustable_rules().answers, store.settings.read()) {
        (Answers::Any, settings)
            if settings.answers == AnswerList::Own && settings.own_answers.is_empty() =>
        {
            AnswerList::Own
        }
        (answers, _) => answers.list(),
    };
    view! {
        <h3 class="heading">"Advice"</h3>
        <div class="group">
            <Switch
                name="Protect my streak"
                detail="Play the safest word, even if it is slower"
                is_on=move || store.session.read().adjustable_rules().protect_streak
                on_change=Callback::new(move |on| store.change_rule(RuleChange::ProtectStreak(on)))
            />
            <Switch
                name="Always the very best word"
                detail="Even when a better-known one is nearly as good"
                is_on=move || store.settings.read().very_best
                on_change=Callback::new(move |on| store.change_settings(|settings| settings.very_best = on))
            />
        </div>
        <h3 class="heading">"Look"</h3>
        <div class="group">
            <Look />
        </div>
        // These are about Wordle's own words.
        <div class="group" hidden=move || store.shape.get() != Variant::WORDLE>
            <Fold name="Other word lists and old puzzles" open=untrack(answers) != AnswerList::Nyt>
                <div class="item pick">
                    <span class="strong">"Answers"</span>
                    <Choice
                        label="Answers"
                        options=ANSWER_LISTS
                        chosen=answers
                        on_choose=move |answers| store.change_rule(RuleChange::Answers(answers))
                    />
                </div>
                <Show when=move || answers() == AnswerList::Own>
                    <OwnAnswers />
                </Show>
                <Show when=move || answers() == AnswerList::Nyt>
                    <PuzzleDate />
                </Show>
            </Fold>
            <button type="button" class="item onward" on:click=move |_| store.push_sheet(Sheet::PastAnswers)>
                <span class="strong">"Past answers"</span>
            </button>
        </div>
        <Show when=move || !store.session.read().adjustable_rules().struck.is_empty()>
            <StruckWords />
        </Show>
    }
}

#[component]
fn Look() -> impl IntoView {
    let store = use_store();
    view! {
        <div class="item pick">
            <span class="strong">"Theme"</span>
            <Choice
                label="Theme"
                options=THEMES
                chosen=move || store.settings.read().theme
                on_choose=move |theme| store.change_settings(|settings| settings.theme = theme)
            />
        </div>
        <Switch
            name="High contrast"
            detail="Orange for green, blue for yellow"
            is_on=move || store.settings.read().high_contrast
            on_change=Callback::new(move |on| store.change_settings(|settings| settings.high_contrast = on))
        />
        <div class="preview">
            <MiniRow clue=example("crane:-Y-YG")[0] />
        </div>
    }
}

#[component]
fn OwnAnswers() -> impl IntoView {
    let store = use_store();
    let take = move |WordList { mut words, is_of_another_game, .. }| {
        if is_of_another_game {
            return super::own_game::start(store, words);
        }
        words.sort_unstable();
        let count = counted(words.len(), "word");
        if words.len() > Settings::MOST_OWN_ANSWERS {
            return store
                .say(format!("That list has {count}; the limit is {}.", number(Settings::MOST_OWN_ANSWERS)));
        }
        store.say(format!("Your list now has {count}."));
        store.change_settings(|settings| settings.own_answers = words);
        store.change_rule(RuleChange::Answers(AnswerList::Own));
    };
    let status = move || match store.settings.read().own_answers.len() {
        0 => "Until you give a list, every accepted word is equally likely.".to_owned(),
        count => format!("Your list has {}. A new one replaces it.", counted(count, "word")),
    };
    let own = Memo::new(move |_| undated(&store.settings.read().own_answers));
    view! {
        <div class="stack">
            <p class="fine">{status}</p>
            {move || Some(own.get()).filter(|words| !words.is_empty()).map(|words| view! { <ListFold name="See your list" words /> })}
            <WordListEntry label="Your game’s answers" on_accept=Callback::new(take) />
        </div>
    }
}

#[component]
fn PuzzleDate() -> impl IntoView {
    let store = use_store();
    let choose = Callback::new(move |date| store.session.write().choose_puzzle(date, now()));
    view! {
        <DateField on_change=choose />
        <Show when=move || store.date.get() != store.today.get()>
            <button type="button" class="link" on:click=move |_| store.session.write().new_game(now())>
                "Start today’s puzzle"
            </button>
        </Show>
    }
}

#[component]
fn StruckWords() -> impl IntoView {
    let store = use_store();
    let restore = move |word| store.change_rule(RuleChange::Restore(word));
    let button = move |word: Word| {
        view! {
            <button type="button" class="button" on:click=move |_| restore(word)>
                {format!("Restore {}", word.upper())}
            </button>
        }
    };
    let struck = move || store.session.read().adjustable_rules().struck;
    view! {
        <div class="stack">
            <h3 class="heading">"Words that your game refuses"</h3>
            <div class="actions">{move || struck().into_iter().map(button).collect_view()}</div>
        </div>
    }
}
