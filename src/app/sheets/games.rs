//! The player's finished games.

use crate::app::format::{counted, fixed, number, signed};
use crate::app::store::{Sheet, Store, use_store};
use crate::app::widgets::{BarChart, BarRow, Choice, CostAndLuckLegend, FileButton, swing};
use crate::browser::files::{self, Input};
use crate::games::saved::{Unreadable, from_json, to_json};
use crate::games::{FinishedGames, Record};
use crate::worker::reader_tasks::DecodeText;
use leptordle_core::variant::Variant;
use leptos::prelude::*;

/// This is far more than a century of daily games.
const MOST_FILE_BYTES: usize = 10_000_000;
const TREND_POINTS: usize = 24;
const FIRST_LISTED: usize = 15;
const MORE_LISTED: usize = 60;

/// The figures at the top, each with its caption. Cost and luck appear once a game has been reviewed.
fn totals(games: &FinishedGames) -> Vec<(String, &'static str)> {
    let played = games.all().len();
    let mean = games.all().iter().map(Record::guesses).sum::<usize>() as f64 / played as f64;
    let mut totals = vec![(number(played), "played"), (fixed(mean, 2), "guesses")];
    if let Some((cost, luck)) = games.trend(1).pop() {
        totals.extend([(fixed(cost, 2), "cost"), (signed(luck, 2), "luck")]);
    }
    totals
}

fn scores(games: &FinishedGames, variant: Variant) -> Vec<BarRow> {
    let label =
        |guesses: usize| if guesses <= variant.max_guesses() { guesses.to_string() } else { "X".to_owned() };
    let row = |(count, guesses)| BarRow { label: label(guesses), value: count as f64, figure: number(count) };
    games.distribution(variant).into_iter().zip(1..).map(row).collect()
}

/// A game's line in the list: how it ended, and when.
fn line(record: &Record) -> (String, String) {
    let result = record
        .answer()
        .map_or("Lost".to_owned(), |answer| format!("{} in {}", answer.upper(), record.guesses()));
    (result, format!("{}{}", record.date, if record.hard { " · hard" } else { "" }))
}

fn import(store: Store, file: Input) {
    store.read(DecodeText, file, MOST_FILE_BYTES, move |text| match from_json::<FinishedGames>(&text) {
        Ok(theirs) => store.change_games(|games| {
            let added = games.merge(&theirs);
            store.say(format!(
                "Added {}; {} were here already.",
                counted(added, "game"),
                number(theirs.all().len() - added)
            ));
        }),
        Err(Unreadable::Damaged) => {
            store.say("That is not a file of Leptordle games, or it is damaged. Nothing was changed.")
        }
        Err(Unreadable::Newer) => store.say("That file is from a newer Leptordle. Nothing was changed."),
    });
}

fn export(store: Store) {
    let name = format!("leptordle-games-{}.json", store.today.get_untracked());
    if files::save(&name, &to_json(&*store.finished.read_untracked())).is_err() {
        store.say("This browser would not save the file.");
    }
}

#[component]
pub fn GamesSheet() -> impl IntoView {
    let store = use_store();
    let shows_practice = RwSignal::new(store.board.read_untracked().is_practice());
    let games = Signal::derive(move || store.finished.read().only(shows_practice.get()));
    view! {
        <div class="actions">
            <Choice
                label="Which games"
                options=[(false, "Real games"), (true, "Practice")]
                chosen=move || shows_practice.get()
                on_choose=move |practice| shows_practice.set(practice)
            />
            <button type="button" class="button" on:click=move |_| export(store)>"Export"</button>
            <FileButton
                label="Import"
                accept=".json,application/json"
                on_input=Callback::new(move |file| import(store, file))
            />
        </div>
        <Show
            when=move || !games.read().all().is_empty()
            fallback=|| view! { <p>"Games that you finish are kept here, on this device."</p> }
        >
            <div class="stack">
                {move || games.with(|games| view! { <Summary games=games.clone() /> })}
                <Latest games />
            </div>
        </Show>
    }
}

#[component]
fn Summary(games: FinishedGames) -> impl IntoView {
    let total = |(figure, caption): (String, &'static str)| {
        view! {
            <div class="stat">
                <span class="strong">{figure}</span>
                <span class="fine">{caption}</span>
            </div>
        }
    };
    let (totals, rows, points) =
        (totals(&games), scores(&games, use_store().variant), games.trend(TREND_POINTS));
    view! {
        <div class="stats">{totals.into_iter().map(total).collect_view()}</div>
        <h2 class="heading">"Scores"</h2>
        <BarChart rows />
        {(!points.is_empty()).then(|| view! { <Trend points /> })}
    }
}

/// A column of cost and one of luck for each of the `points`.
#[component]
fn Trend(points: Vec<(f64, f64)>) -> impl IntoView {
    let scale = points.iter().fold(0.5, |scale: f64, (cost, luck)| scale.max(*cost).max(luck.abs()));
    let spoken: Vec<String> = points
        .iter()
        .map(|(cost, luck)| format!("cost {}, luck {}", fixed(*cost, 2), signed(*luck, 2)))
        .collect();
    let column = move |class: &'static str, value: f64| {
        let (bottom, height) = swing(value, scale);
        view! {
            <span class="column">
                <span class=class style:bottom=bottom style:height=height />
            </span>
        }
    };
    let point = |(cost, luck): (f64, f64)| view! { <div class="point">{column("fill cost", -cost)} {column("fill luck", luck)}</div> };
    view! {
        <h2 class="heading">"Cost and luck over time"</h2>
        <div class="chart">
            <CostAndLuckLegend />
            <div class="trend" role="img" aria-label=format!("Oldest first: {}", spoken.join("; "))>
                {points.into_iter().map(point).collect_view()}
            </div>
            <p class="fine">
                {format!("Oldest first. Up is guesses saved, down is guesses added; the edges are {}.", fixed(scale, 1))}
            </p>
        </div>
    }
}

#[component]
fn Latest(games: Signal<FinishedGames>) -> impl IntoView {
    let (store, listed) = (use_store(), RwSignal::new(FIRST_LISTED));
    let game = move |record: &Record| {
        let ((result, date), review) = (line(record), Sheet::Review(record.into()));
        view! {
            <button type="button" class="item pick" on:click=move |_| store.open_sheet(review.clone())>
                <span class="strong">{result}</span>
                <span class="fine">{date}</span>
            </button>
        }
    };
    view! {
        <h2 class="heading">"Latest"</h2>
        <div>{move || games.read().all().iter().rev().take(listed.get()).map(game).collect_view()}</div>
        <Show when=move || listed.get() < games.read().all().len()>
            <button type="button" class="link" on:click=move |_| *listed.write() += MORE_LISTED>
                "Show earlier games"
            </button>
        </Show>
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lost_game_counts_one_guess_more_than_it_had() {
        let games: FinishedGames =
            from_json(include_str!("../../../tests/fixtures/saved/games-1.json")).unwrap();
        assert_eq!(totals(&games)[..2], [("2".into(), "played"), ("4.50".into(), "guesses")]);
        let scores = scores(&games, Variant::WORDLE).into_iter().filter(|row| row.value > 0.0);
        assert_eq!(scores.map(|row| row.label).collect::<Vec<_>>(), ["2", "X"]);
        assert_eq!(
            games.all().iter().map(|record| line(record).0).collect::<Vec<_>>(),
            ["CIGAR in 2", "Lost"]
        );
    }
}
