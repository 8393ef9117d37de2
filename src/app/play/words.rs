//! The count of words left, and the first of them.

use crate::app::persist::change_settings;
use crate::app::reactive::{memo, tracked};
use crate::app::sheets::Sheet;
use crate::app::store::{Hint, Published, Store};
use crate::app::text::{counted, number, percent};
use crate::app::widgets::{block, button, choice, heading, live, paragraph, rich_button, span, when};
use crate::filter::{Candidate, Order};
use crate::game::Action;
use crate::profile::Answers;
use leptos::prelude::*;

/// How many words the first screen lists.
const FIRST: usize = 12;

pub fn arranged(store: Store, likely: bool) -> Vec<Candidate> {
    let seed = store.board.read_untracked().id;
    store.settings.read().order.arrange(store.left.read().all(), likely, &store.played.read(), seed)
}

pub fn chip(store: Store, candidate: &Candidate) -> AnyView {
    let word = candidate.word;
    let played = candidate.played.map(|played| match played.day {
        Some(day) => format!("played {day}"),
        None => "played before".to_owned(),
    });
    let parts = vec![
        span("word", word.upper()),
        span("chance", percent(candidate.odds)),
        span("played", played.unwrap_or_default()),
    ];
    rich_button("chip", parts, move || {
        store.close_sheet();
        store.act(Action::PutWord(word));
    })
}

pub fn order_choice(store: Store) -> AnyView {
    let chosen = memo(move || store.settings.read().order as usize);
    let choose = move |index: usize| change_settings(store, |settings| settings.order = Order::ALL[index]);
    choice("Order of the words", Order::ALL.map(Order::name).to_vec(), chosen, Box::new(choose))
}

pub fn count(store: Store) -> AnyView {
    let counts = memo(move || store.left.read().counts());
    let text = live(move || {
        let (main, rest) = match counts.get() {
            (_, 0) => ("No word fits".to_owned(), String::new()),
            (0, all) => (counted(all, "unlikely word"), String::new()),
            (likely, all) if likely == all => (counted(all, "word") + " left", String::new()),
            (likely, all) => {
                (format!("{} likely", number(likely)), format!(" + {} unlikely", number(all - likely)))
            }
        };
        block("", vec![span("strong", main), span("muted", rest)])
    });
    let count = view! { <div role="status" data-testid="remaining" data-count=tracked(move || counts.get().1.to_string())>{text}</div> };
    block(
        "count",
        vec![
            count.into_any(),
            when(move || store.shows(Hint::Everything) && counts.get().1 > 1, move || order_choice(store)),
        ],
    )
}

pub fn first_words(store: Store) -> AnyView {
    live(move || {
        let (likely, all) = store.left.read().counts();
        let section = |is_likely: bool, count: usize| {
            let words = arranged(store, is_likely);
            let chips =
                block("chips", words.iter().take(FIRST).map(|candidate| chip(store, candidate)).collect());
            let more = (count > FIRST).then(|| more_button(store, is_likely, count));
            [chips].into_iter().chain(more).collect::<Vec<_>>()
        };
        let mut parts = if likely > 0 { section(true, likely) } else { Vec::new() };
        match (likely, all - likely) {
            (0, 0) => parts.push(paragraph(
                "fine",
                "Check the colours against your game. Tap a tile to change it, or undo.",
            )),
            (_, 0) => {}
            (0, unlikely) => parts.extend(section(false, unlikely)),
            (1..=FIRST, unlikely) => {
                parts.push(heading("Unlikely"));
                parts.extend(section(false, unlikely));
            }
            (_, unlikely) => parts.push(more_button(store, false, unlikely)),
        }
        block("words", parts)
    })
}

fn more_button(store: Store, likely: bool, count: usize) -> AnyView {
    let text = format!("All {}", counted(count, if likely { "likely word" } else { "unlikely word" }));
    button("link more", text, move || store.open(Sheet::Words { likely }))
}

/// How recent the history behind the odds is.
pub fn history_status(store: Store) -> String {
    let date = store.date.get();
    let odds = if date == store.today.get() { "The odds".to_owned() } else { format!("The odds for {date}") };
    let known = match store.history.read().known_until(date) {
        Some(day) => format!("{odds} use past answers up to {day}."),
        None => format!("{odds} use no past answers."),
    };
    let trouble = matches!(*store.dated_history.read(), Published::Unavailable);
    known + if trouble { " The file of newer answers could not be read." } else { "" }
}

fn answers_note(store: Store) -> String {
    match store.settings.read().answers {
        Answers::Nyt => history_status(store),
        Answers::Original => "The original 2,315 answers are equally likely.".to_owned(),
        Answers::Own if !store.settings.read().own_answers.is_empty() => {
            "The words on your list are equally likely.".to_owned()
        }
        Answers::Any | Answers::Own => "Every accepted word is equally likely.".to_owned(),
    }
}

pub fn footnote(store: Store) -> AnyView {
    let can_repair = move || !store.played.read().is_empty() && store.board.read().hidden.is_none();
    let repair = move || {
        let ask = button("link", "Not right?", move || store.open(Sheet::Repairs));
        block("actions", vec![ask, span("fine", "Look for a mis-tapped tile.")])
    };
    block("footnote", vec![when(can_repair, repair), live(move || paragraph("fine", answers_note(store)))])
}
