//! The standing questions to the solver workers: the best guess, the typed word, repairs and the review.

mod advice;
mod review;
mod worker_query;

pub use advice::{Stage, StagedAdvice};
pub use worker_query::WorkerQuery;

use super::store::{Sheet, Store};
use crate::browser::{clock, page, worker_pool};
use crate::games;
use crate::worker::protocol::{Status, Update};
use crate::worker::solver_tasks::{FindGuess, FindRepairs, RateWords, ReviewGame};
use leptordle_core::rules::Draft;
use leptordle_core::search::{Effort, SearchConfig};
use leptos::prelude::*;

/// The downloads that wait for the first advice start after this long even if none has come.
const READY_AFTER_MILLIS: i32 = 5000;

#[derive(Clone, Copy)]
pub struct SolverQueries {
    store: Store,
    /// Whether there is a next guess to advise on.
    pub needs_guess: Memo<bool>,
    pub advice: Memo<Option<StagedAdvice>>,
    pub search: WorkerQuery<FindGuess>,
    /// The rating of the word that is typed but not yet coloured.
    pub typed_word: WorkerQuery<RateWords>,
    pub is_slip_likely: Memo<bool>,
    pub repairs: WorkerQuery<FindRepairs>,
    pub review: WorkerQuery<ReviewGame>,
    /// The rows for which the player has asked for a proof, however long it takes.
    rows_to_prove: RwSignal<Option<Vec<Draft>>>,
}

pub fn use_queries() -> SolverQueries {
    expect_context()
}

impl SolverQueries {
    pub fn new(store: Store) -> Self {
        let rows_to_prove = RwSignal::new(None);
        let needs_guess =
            Memo::new(move |_| store.position.read().is_open() && !store.board.read().needs_no_guess());
        let (search, advice) = follow_advice(store, needs_guess, rows_to_prove);

        let typed_word = WorkerQuery::new(store, move || {
            let word = store.board.read().typed_word().filter(|_| needs_guess.get())?;
            let position = store.position.get();
            let effort = SearchConfig::usual(&position).effort();
            (effort > Effort::Glance).then(|| RateWords {
                position,
                words: vec![word],
                exact: effort == Effort::Prove,
            })
        });

        let is_slip_likely = Memo::new(move |_| {
            games::is_slip_likely(&store.board.read(), &store.pool.read(), &store.left.read())
        });
        let repairs = WorkerQuery::new(store, move || {
            let is_wanted =
                *store.sheet.read() == Some(Sheet::Repairs) || (is_slip_likely.get() && store.is_calm.get());
            is_wanted.then(|| FindRepairs {
                rows: store.board.read().rows_in_play(),
                copied: store.board.read().copied_tiles(),
                pool: store.pool.get(),
            })
        });

        let is_idle = move || {
            !needs_guess.get()
                || advice
                    .read()
                    .as_ref()
                    .is_some_and(|staged| !matches!(staged.stage, Stage::Searching { .. }))
        };
        announce_first_advice(move || !needs_guess.get() || advice.read().is_some());
        window_event_listener_untyped("visibilitychange", |_| worker_pool::follow_visibility());
        Self {
            store,
            needs_guess,
            advice,
            search,
            typed_word,
            is_slip_likely,
            repairs,
            review: review::follow(store, is_idle),
            rows_to_prove,
        }
    }

    /// A search that is over was only an estimate, so a proof is begun. One that rests gets more time.
    pub fn think_longer(self) {
        match untrack(|| self.search.updates())[..] {
            [Some(Update { status: Status::Done, .. })] => {
                self.rows_to_prove.set(Some(self.store.played.get_untracked()))
            }
            _ => self.search.extend(),
        }
    }
}

/// The advice comes from the book on an empty board, and otherwise from a search.
fn follow_advice(
    store: Store,
    needs_guess: Memo<bool>,
    rows_to_prove: RwSignal<Option<Vec<Draft>>>,
) -> (WorkerQuery<FindGuess>, Memo<Option<StagedAdvice>>) {
    let openers = move || {
        store
            .position
            .with(|position| position.is_start().then(|| store.openers(position, &store.rules.read()))?)
    };
    let config = Memo::new(move |_| {
        let position = store.position.read();
        let is_for_book = position.is_start() && (store.book.read().is_loading() || openers().is_some());
        let wants_proof = rows_to_prove.read().as_ref() == Some(&*store.played.read());
        let config =
            if wants_proof { SearchConfig::new(Effort::Prove) } else { SearchConfig::usual(&position) };
        (needs_guess.get() && !is_for_book).then_some(config)
    });
    let search = WorkerQuery::new(store, move || {
        let Some(config) = config.get() else { return Vec::new() };
        let position = store.position.read();
        // A proof beyond the usual size needs as much memory as all the workers may have, so it gets only one.
        let shards = SearchConfig::usual(&position).shards(&position, worker_pool::solver_count());
        shards.into_iter().map(|shard| FindGuess { position: position.clone(), config, shard }).collect()
    });
    let advice = Memo::new(move |_| match openers() {
        Some(advice) => Some(StagedAdvice { advice, stage: Stage::Book }),
        None => StagedAdvice::from_updates(&search.updates(), config.get()?.effort()),
    });
    (search, advice)
}

/// Tells `boot.js` that the rest of the app may be downloaded now, without holding up the first advice.
fn announce_first_advice(has_come: impl Fn() -> bool + 'static) {
    let announce = || page::announce("leptordle-ready");
    clock::later(READY_AFTER_MILLIS, announce);
    Effect::new(move |had_come: Option<bool>| {
        let is_first = had_come != Some(true) && has_come();
        if is_first {
            announce();
        }
        is_first || had_come == Some(true)
    });
}
