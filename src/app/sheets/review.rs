//! A finished game, split into skill and luck.

use super::menu::copy;
use super::{Sheet, review_text};
use crate::advice::{Review, ReviewRow, Reviewed};
use crate::app::counsel::use_counsel;
use crate::app::persist::change_games;
use crate::app::store::Store;
use crate::app::text::{estimate, fixed, number, share, signed};
use crate::app::widgets::{block, button, heading, live, mini_row, nothing, paragraph, span};
use crate::browser::page;
use crate::game::{GameId, Link};
use crate::odds::Day;
use crate::profile::Record;
use crate::rules::{Clue, Draft, Ignored};
use leptos::prelude::*;

const HOW_TO_READ: &str = "Guesses taken = par + cost − luck, where par is what best play expects. \
    Words left does not count the very unlikely ones. ≈ marks an estimate.";

/// A game to review.
#[derive(Clone, Debug, PartialEq)]
pub struct Subject {
    pub clues: Vec<Clue>,
    pub hard: bool,
    pub date: Day,
    /// Its place among the player's games, if it is one of them.
    pub record: Option<GameId>,
}

impl Subject {
    pub fn from_record(record: &Record) -> Self {
        Self { clues: record.rows.clone(), hard: record.hard, date: record.date, record: Some(record.id) }
    }

    /// The game on the board, once it is over.
    pub fn on_board(store: Store) -> Option<Self> {
        let board = store.board.read();
        let clues = board.outcome()?;
        let recorded = store
            .finished
            .read()
            .get(board.id)
            .map(Self::from_record)
            .filter(|subject| subject.clues == clues);
        recorded.or_else(|| {
            Some(Self { clues, hard: store.settings.read().hard, date: store.date.get(), record: None })
        })
    }
}

pub fn spoiler(store: Store, subject: Subject) -> Vec<AnyView> {
    vec![
        block("game", subject.clues.iter().map(|clue| mini_row(None, clue.feedback)).collect()),
        paragraph(
            "",
            format!(
                "This is someone’s game of {}. Its review shows their words, and so the answer.",
                subject.date
            ),
        ),
        block(
            "actions",
            vec![
                button("button primary", "Show the words", move || {
                    store.open(Sheet::Review(subject.clone()))
                }),
                button("button", "Not now", move || store.close_sheet()),
            ],
        ),
    ]
}

/// A bar to the left or right of a middle line: `value` out of `scale`.
fn swing(class: &'static str, value: f64, scale: f64) -> AnyView {
    let (left, width) = (share(0.5 + value.min(0.0) / scale / 2.0), share(value.abs() / scale / 2.0));
    view! { <span class="track swing"><span class=class style:left=left style:width=width /></span> }
        .into_any()
}

/// Each row's cost and luck, as guesses saved or added.
fn chart(review: &Review) -> AnyView {
    let rows = || review.rows.iter().flatten();
    let scale = rows().fold(0.5, |scale: f64, row| scale.max(row.cost).max(row.luck.abs()));
    let line = |row: &ReviewRow| {
        let bars =
            block("pair", vec![swing("fill cost", -row.cost, scale), swing("fill luck", row.luck, scale)]);
        block("swing-row", vec![span("word", row.clue.word.upper()), bars])
    };
    let axis = block(
        "swing-row",
        vec![
            span("", ""),
            block("axis fine", vec![span("", "← cost you guesses"), span("", "saved some →")]),
        ],
    );
    let parts: Vec<AnyView> = [legend()].into_iter().chain(rows().map(line)).chain([axis]).collect();
    view! { <div class="chart" role="img" aria-label="Cost and luck of each row; the figures follow">{parts}</div> }.into_any()
}

pub fn legend() -> AnyView {
    block(
        "legend fine",
        vec![span("fill cost", ""), span("", "your choice"), span("fill luck", ""), span("", "luck")],
    )
}

fn row(clues: &[Clue], turn: usize, row: Option<&ReviewRow>) -> AnyView {
    let clue = clues[turn];
    let tiles = mini_row(Some(clue.word), clue.feedback);
    let Some(row) = row else { return block("turn", vec![tiles, span("fine", "Working it out…")]) };
    let earlier: Vec<Draft> = clues[..turn].iter().map(|clue| (*clue).into()).collect();
    let after = if clue.is_win() { "solved".to_owned() } else { number(row.after) };
    let mut remark = match row.best == clue.word {
        true => "No word did better.".to_owned(),
        false => format!("{} was better.", row.best.upper()),
    };
    if let Some(ignored) = Ignored::find(&earlier, clue.word) {
        remark += &format!(" You {ignored}.");
    }
    let figures = format!(
        "cost {} · luck {}",
        estimate(fixed(row.cost, 2), row.exact),
        estimate(signed(row.luck, 2), row.exact)
    );
    block(
        "turn",
        vec![
            tiles,
            span("", figures),
            span("fine detail", format!("Words left: {} → {after}. {remark}", number(row.before))),
        ],
    )
}

fn actions(store: Store, subject: &Subject, review: &Review) -> AnyView {
    let Some(text) = review_text::spoiler_free(&subject.clues, subject.hard, review) else {
        return nothing();
    };
    let link = Link::Review { clues: subject.clues.clone(), hard: subject.hard, date: Some(subject.date) };
    let mut buttons = vec![
        button("button", "Copy as text", move || copy(store, text.clone(), "Copied, with no spoilers.")),
        button("button", "Copy a link", move || {
            copy(store, format!("{}{link}", page::address()), "Link copied. It asks before it shows words.")
        }),
    ];
    buttons.extend(subject.record.map(|id| {
        button("link", "Remove from my games", move || {
            change_games(store, |games| games.remove(id));
            store.open(Sheet::History);
        })
    }));
    block("actions", buttons)
}

pub fn review(store: Store, subject: Subject) -> Vec<AnyView> {
    if Reviewed::new(&store.pool_on(subject.date), &subject.clues, Default::default()).is_none() {
        return vec![paragraph(
            "",
            "No word fits all these rows, so there is nothing to review. “Not right?” may find the slip.",
        )];
    }
    let counsel = use_counsel();
    let body = live(move || {
        let review = counsel.review.get().unwrap_or_default();
        let sentence = review_text::sentence(&subject.clues, &review).or(counsel.reviewing.failure());
        let mut parts = vec![paragraph("verdict", sentence.unwrap_or("Going over your game…".to_owned()))];
        parts.push(block(
            "",
            (0..subject.clues.len())
                .map(|turn| row(&subject.clues, turn, review.rows.get(turn).and_then(Option::as_ref)))
                .collect(),
        ));
        if review.par.is_some() {
            parts.push(chart(&review));
            parts.push(paragraph("fine", HOW_TO_READ));
        }
        if review.done && !review.solver_game.is_empty() {
            parts.push(heading("How the solver would have played"));
            parts.push(block(
                "game",
                review.solver_game.iter().map(|clue| mini_row(Some(clue.word), clue.feedback)).collect(),
            ));
        }
        parts.push(actions(store, &subject, &review));
        block("stack", parts)
    });
    vec![body]
}
