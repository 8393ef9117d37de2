//! Settings.

use crate::app::intake::read_text;
use crate::app::persist::change_settings;
use crate::app::play::words::history_status;
use crate::app::reactive::{memo, tracked};
use crate::app::store::Store;
use crate::app::text::{counted, number};
use crate::app::widgets::{
    block, button, choice, heading, live, nothing, paragraph, span, text_intake, when,
};
use crate::odds::{Day, History};
use crate::profile::{Answers, Settings, Theme};
use crate::protocol::{Finding, Task};
use leptos::prelude::*;

pub fn switch(
    store: Store,
    name: &'static str,
    detail: &'static str,
    get: fn(&Settings) -> bool,
    set: fn(&mut Settings, bool),
) -> AnyView {
    let change = move |event| change_settings(store, |settings| set(settings, event_target_checked(&event)));
    view! {
        <label class="item switch">
            {span("strong", name)}
            {span("fine", detail)}
            <input type="checkbox" role="switch" prop:checked=tracked(move || get(&store.settings.read())) on:change=change />
        </label>
    }
    .into_any()
}

fn pick(
    store: Store,
    name: &'static str,
    names: &[&'static str],
    get: fn(&Settings) -> usize,
    set: fn(&mut Settings, usize),
) -> AnyView {
    let choose = move |index| change_settings(store, |settings| set(settings, index));
    block(
        "item pick",
        vec![
            span("strong", name),
            choice(name, names.to_vec(), memo(move || get(&store.settings.read())), Box::new(choose)),
        ],
    )
}

pub fn settings(store: Store) -> Vec<AnyView> {
    let answers_are = move |answers| move || store.settings.read().answers == answers;
    vec![
        pick(
            store,
            "Theme",
            &["Like the device", "Light", "Dark"],
            |settings| settings.theme as usize,
            |settings, index| {
                settings.theme = Theme::ALL[index];
            },
        ),
        switch(
            store,
            "High contrast",
            "Orange for green, blue for yellow",
            |settings| settings.high_contrast,
            |settings, on| settings.high_contrast = on,
        ),
        switch(
            store,
            "Protect my streak",
            "Put fewest losses before fewest guesses. Otherwise a loss counts as ten extra guesses",
            |settings| settings.protect_streak,
            |settings, on| settings.protect_streak = on,
        ),
        pick(
            store,
            "Answers",
            &["NYT’s odds", "The original 2,315", "Any accepted word", "My own list"],
            |settings| settings.answers as usize,
            |settings, index| settings.answers = Answers::ALL[index],
        ),
        when(answers_are(Answers::Own), move || own_answers(store)),
        when(answers_are(Answers::Nyt), move || past_answers(store)),
        live(move || struck_words(store)),
    ]
}

fn own_answers(store: Store) -> AnyView {
    let take = move |finding| match finding {
        Finding::Words(words) if words.len() > Settings::MOST_OWN_ANSWERS => {
            store.say(format!(
                "That list has {}; the limit is {}.",
                counted(words.len(), "word"),
                number(Settings::MOST_OWN_ANSWERS)
            ));
        }
        Finding::Words(words) => {
            store.say(format!("Your list now has {}.", counted(words.len(), "word")));
            change_settings(store, |settings| settings.own_answers = words);
        }
        _ => {}
    };
    let status = live(move || match store.settings.read().own_answers.len() {
        0 => paragraph("fine", "Until you give a list, every accepted word is equally likely."),
        count => {
            paragraph("fine", format!("Your list has {}. A new one replaces it.", counted(count, "word")))
        }
    });
    block(
        "stack",
        vec![
            status,
            text_intake("Your game’s answers", "Use this list", move |delivery| {
                read_text(store, delivery, Task::ReadWords, take)
            }),
        ],
    )
}

fn past_answers(store: Store) -> AnyView {
    let set_date = move |event| {
        let text = event_target_value(&event);
        match text.parse::<Day>() {
            Ok(day) => change_settings(store, |settings| {
                settings.date = Some(day).filter(|day| *day != store.today.get_untracked())
            }),
            Err(_) if text.is_empty() => change_settings(store, |settings| settings.date = None),
            // A year is typed digit by digit.
            Err(_) if text.starts_with('0') => {}
            Err(error) => store.say(format!("That date can’t be used: {error}.")),
        }
    };
    let date = view! {
        <label class="item pick">
            {span("strong", "Puzzle’s date")}
            <input type="date" min="2021-06-19" prop:value=tracked(move || store.date.get().to_string()) on:change=set_date />
        </label>
    };
    let today = when(
        move || store.settings.read().date.is_some(),
        move || {
            button("link", "Back to today’s puzzle", move || {
                change_settings(store, |settings| settings.date = None)
            })
        },
    );
    let take = move |finding| {
        let Finding::PastAnswers(mut list) = finding else { return };
        list.stamp(store.today.get_untracked());
        store.say(format!(
            "Added {}, {} of them with dates.",
            counted(list.len(), "past answer"),
            number(list.dated().len())
        ));
        change_settings(store, |settings| settings.own_history.merge(&list));
    };
    let forget = live(move || match store.settings.read().own_history.len() {
        0 => nothing(),
        count => button("link", format!("Forget the {} you added", counted(count, "answer")), move || {
            change_settings(store, |settings| settings.own_history = History::default());
        }),
    });
    let intake = text_intake("Paste a list of past answers", "Add them", move |delivery| {
        read_text(store, delivery, Task::ReadPastAnswers, take)
    });
    let status =
        live(move || paragraph("fine", history_status(store) + " Games that you solve here are added."));
    block("stack", vec![date.into_any(), today, heading("Past answers"), status, intake, forget])
}

fn struck_words(store: Store) -> AnyView {
    let struck = store.settings.read().struck.clone();
    if struck.is_empty() {
        return nothing();
    }
    let restore = |word: crate::rules::Word| {
        button("button", format!("Restore {}", word.upper()), move || {
            change_settings(store, |settings| settings.struck.retain(|other| *other != word))
        })
    };
    block("stack", vec![heading("Struck off"), block("actions", struck.into_iter().map(restore).collect())])
}
