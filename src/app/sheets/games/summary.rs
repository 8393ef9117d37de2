//! The statistics above the list of finished games.

use crate::app::format::{counted, fixed, number, signed};
use crate::app::store::use_store;
use crate::app::widgets::{BarChart, BarRow, CostAndLuckLegend, swing};
use crate::games::statistics::Statistics;
use leptordle_core::variant::Variant;
use leptos::prelude::*;

const TREND_POINTS: usize = 24;

/// The figures at the top, each with its caption. Cost and luck appear once a game has been reviewed.
fn totals(statistics: &Statistics) -> Vec<(String, &'static str)> {
    let mut totals =
        vec![(number(statistics.played()), "played"), (fixed(statistics.mean_guesses(), 2), "guesses")];
    if let Some((cost, luck)) = statistics.trend(1).pop() {
        totals.extend([(fixed(cost, 2), "cost"), (signed(luck, 2), "luck")]);
    }
    totals
}

/// How many games the averages of cost and luck cover.
fn coverage(statistics: &Statistics) -> String {
    let played = counted(statistics.played(), "game");
    match statistics.scored() {
        0 => "Cost and luck will appear once a game has been reviewed.".to_owned(),
        scored if scored == statistics.played() => format!("Cost and luck are averages over {played}."),
        scored => format!(
            "Cost and luck are averages over {} of {played}, the ones reviewed so far.",
            number(scored)
        ),
    }
}

fn scores(statistics: &Statistics, variant: Variant) -> Vec<BarRow> {
    let label =
        |guesses: usize| if guesses <= variant.max_guesses() { guesses.to_string() } else { "X".to_owned() };
    let row = |(count, guesses)| BarRow { label: label(guesses), value: count as f64, figure: number(count) };
    statistics.distribution(variant).into_iter().zip(1..).map(row).collect()
}

#[component]
pub fn Summary(statistics: Statistics) -> impl IntoView {
    let total = |(figure, caption): (String, &'static str)| {
        view! {
            <div class="stat">
                <span class="strong">{figure}</span>
                <span class="fine">{caption}</span>
            </div>
        }
    };
    let (rows, points) = (scores(&statistics, use_store().variant), statistics.trend(TREND_POINTS));
    view! {
        <h2 class="heading">"Your record"</h2>
        <div class="stats">{totals(&statistics).into_iter().map(total).collect_view()}</div>
        <p class="fine">{coverage(&statistics)}</p>
        <h2 class="heading">"Scores"</h2>
        <BarChart rows />
        {(points.len() > 1).then(|| view! { <Trend points /> })}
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::{Game, Owner, Rules, Score};
    use crate::testing::{board, noon};

    #[test]
    fn a_lost_game_counts_seven_and_an_average_says_what_it_covers() {
        let game = |keys: &str| Game::new(1, noon(0), Owner::Mine, Rules::default(), board(keys));
        let mut games = [game("crane22!vigor12345!"), game(&"fuzzy!".repeat(6)), game("crane!")];
        games[0].score = Some(Score::new(0.25, -0.5));
        let statistics = Statistics::of(&games, Owner::Mine);
        assert_eq!(
            totals(&statistics).into_iter().map(|total| total.0).collect::<Vec<_>>(),
            ["2", "4.50", "0.25", "−0.50"]
        );
        assert_eq!(
            coverage(&statistics),
            "Cost and luck are averages over 1 of 2 games, the ones reviewed so far."
        );
        let scores = scores(&statistics, Variant::WORDLE).into_iter().filter(|row| row.value > 0.0);
        assert_eq!(scores.map(|row| row.label).collect::<Vec<_>>(), ["2", "X"]);
    }
}
