//! A bar chart of the groups that a guess makes.

use crate::advice::{Group, Split};
use crate::app::persist::change_settings;
use crate::app::store::Store;
use crate::app::text::{counted, joined, number, percent};
use crate::app::widgets::{bar, block, button, mini_row, paragraph, span};
use crate::game::Action;
use crate::rules::Word;
use leptos::prelude::*;

/// How many of a group's words are named.
const NAMED: usize = 3;

pub fn split(store: Store, word: Word) -> Vec<AnyView> {
    let position = store.position.read();
    let groups = Split::new(&position, word).groups;
    let largest = groups.first().map_or(1, |group| group.words.len()) as f64;
    let row = |Group { feedback, words, chance }: &Group| {
        let named =
            joined(&words[..NAMED.min(words.len())], " ") + if words.len() > NAMED { " …" } else { "" };
        let parts = vec![
            mini_row(Some(word), *feedback),
            bar("fill", words.len() as f64 / largest),
            span("figure", number(words.len())),
            span("fine detail", format!("{} · {named}", percent(*chance))),
        ];
        block("bar-row", parts)
    };
    let play = move || {
        store.close_sheet();
        store.act(Action::PutWord(word));
    };
    let strike = move || {
        store.close_sheet();
        change_settings(store, |settings| settings.struck.push(word));
        store.say(format!("{} is struck off. Settings can restore it.", word.upper()));
    };
    vec![
        block(
            "actions",
            vec![
                button("button primary", format!("Play {}", word.upper()), play),
                button("button", "My game refuses it", strike),
            ],
        ),
        paragraph(
            "fine",
            format!(
                "The {}{} in {}, by the colours that you would see.",
                if position.answers.len() < store.left.read().all().len() { "likeliest " } else { "" },
                counted(position.answers.len(), "word"),
                counted(groups.len(), "group")
            ),
        ),
        block("bar-chart", groups.iter().map(row).collect()),
    ]
}
