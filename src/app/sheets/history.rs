//! The player's finished games.

use super::review::legend;
use super::{Sheet, Subject};
use crate::app::persist::change_games;
use crate::app::reactive::memo;
use crate::app::store::Store;
use crate::app::text::{counted, fixed, number, share, signed};
use crate::app::widgets::{
    bar_chart, block, button, choice, file_button, heading, live, paragraph, rich_button, span,
};
use crate::browser::files;
use crate::profile::{Finished, Record};
use crate::rules::ROWS;
use crate::saved::{Unreadable, from_json, to_json};
use leptos::prelude::*;
use leptos::task::spawn_local;

/// Far more than a century of daily games.
const MOST_FILE_BYTES: usize = 10_000_000;
const TREND_POINTS: usize = 24;
const PAGE: usize = 15;

fn import(store: Store, file: web_sys::Blob) {
    spawn_local(async move {
        let read = |text: String| {
            from_json::<Finished>(&text).map_err(|why| match why {
                Unreadable::Damaged => {
                    "That is not a file of Leptordle games, or it is damaged. Nothing was changed.".to_owned()
                }
                Unreadable::Newer => "That file is from a newer Leptordle. Nothing was changed.".to_owned(),
            })
        };
        match files::read_text(&file, MOST_FILE_BYTES).await.and_then(read) {
            Ok(theirs) => change_games(store, |games| {
                let added = games.merge(&theirs);
                store.say(format!(
                    "Added {}; {} were here already.",
                    counted(added, "game"),
                    number(theirs.all().len() - added)
                ));
            }),
            Err(message) => store.say(message),
        }
    });
}

fn export(store: Store) {
    let name = format!("leptordle-games-{}.json", store.today.get_untracked());
    if files::save(&name, &to_json(&*store.finished.read_untracked())).is_err() {
        store.say("This browser would not save the file.");
    }
}

fn trend(games: &Finished) -> AnyView {
    let points = games.trend(TREND_POINTS);
    let scale = points.iter().fold(0.5, |scale: f64, (cost, luck)| scale.max(*cost).max(luck.abs()));
    let column = move |class: &'static str, value: f64| {
        let (bottom, height) = (share(0.5 + value.min(0.0) / scale / 2.0), share(value.abs() / scale / 2.0));
        view! { <span class="column"><span class=class style:bottom=bottom style:height=height /></span> }
            .into_any()
    };
    let spoken: Vec<String> = points
        .iter()
        .map(|(cost, luck)| format!("cost {}, luck {}", fixed(*cost, 2), signed(*luck, 2)))
        .collect();
    let point = |(cost, luck): &(f64, f64)| {
        block("point", vec![column("fill cost", -cost), column("fill luck", *luck)])
    };
    let chart = view! { <div class="trend" role="img" aria-label=format!("Oldest first: {}", spoken.join("; "))>{points.iter().map(point).collect_view()}</div> };
    let scale = format!(
        "Oldest first. Up is guesses saved, down is guesses added; the edges are {}.",
        fixed(scale, 1)
    );
    block("chart", vec![legend(), chart.into_any(), paragraph("fine", scale)])
}

fn summary(games: &Finished) -> Vec<AnyView> {
    let (counts, played) = (games.distribution(), games.all().len());
    let mean = games.all().iter().map(Record::guesses).sum::<usize>() as f64 / played as f64;
    let stat =
        |figure: String, name: &'static str| block("stat", vec![span("strong", figure), span("fine", name)]);
    let mut stats = vec![stat(number(played), "played"), stat(fixed(mean, 2), "guesses")];
    let overall = games.trend(1).pop();
    stats.extend(
        overall
            .into_iter()
            .flat_map(|(cost, luck)| [stat(fixed(cost, 2), "cost"), stat(signed(luck, 2), "luck")]),
    );
    let score = |(index, count): (usize, usize)| {
        (
            span("", if index < ROWS { (index + 1).to_string() } else { "X".to_owned() }),
            count as f64,
            number(count),
        )
    };
    let mut parts = vec![
        block("stats", stats),
        heading("Scores"),
        bar_chart(counts.into_iter().enumerate().map(score).collect()),
    ];
    if overall.is_some() {
        parts.extend([heading("Cost and luck over time"), trend(games)]);
    }
    parts
}

fn line(store: Store, record: &Record) -> AnyView {
    let subject = Subject::from_record(record);
    let result = record
        .answer()
        .map_or("Lost".to_owned(), |answer| format!("{} in {}", answer.upper(), record.guesses()));
    let detail = format!("{}{}", record.date, if record.hard { " · hard" } else { "" });
    rich_button("item pick", vec![span("strong", result), span("fine", detail)], move || {
        store.open(Sheet::Review(subject.clone()))
    })
}

pub fn history(store: Store) -> Vec<AnyView> {
    let (kind, listed) =
        (RwSignal::new(usize::from(store.board.read().hidden.is_some())), RwSignal::new(PAGE));
    let body = live(move || {
        let games = store.finished.read().only(kind.get() == 1);
        if games.all().is_empty() {
            return paragraph("", "Games that you finish are kept here, on this device.");
        }
        let mut parts = summary(&games);
        parts.push(heading("Latest"));
        parts.push(block(
            "",
            games.all().iter().rev().take(listed.get()).map(|record| line(store, record)).collect(),
        ));
        if games.all().len() > listed.get() {
            parts.push(button("link", "Show earlier games", move || *listed.write() += 4 * PAGE));
        }
        block("stack", parts)
    });
    let tools = vec![
        choice(
            "Which games",
            vec!["Real games", "Practice"],
            memo(move || kind.get()),
            Box::new(move |index| kind.set(index)),
        ),
        button("button", "Export", move || export(store)),
        file_button("button", "Import", ".json,application/json", Box::new(move |file| import(store, file))),
    ];
    vec![block("actions", tools), body]
}
