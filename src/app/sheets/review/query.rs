//! Has a worker review the game that the player asks about or, in idle moments, one that still lacks its scores.

use crate::app::queries::{WorkerQuery, use_queries};
use crate::app::store::{Sheet, Store};
use crate::games::{GameId, ReviewSubject, Score};
use crate::worker::assistant_tasks::ReviewGame;
use crate::worker::protocol::Status;
use leptordle_core::review::{Review, ReviewError, ReviewRequest};
use leptos::prelude::*;
use std::collections::HashSet;

/// To spare the battery, one visit scores no more old games than this, unless their list is open.
const MOST_SCORED_UNSEEN: usize = 10;

fn request(store: Store, subject: &ReviewSubject) -> Result<ReviewRequest, ReviewError> {
    let ReviewSubject { clues, date, rules, answer, .. } = subject;
    let mut request =
        ReviewRequest::new(store.variant(), &store.pool_of(rules, *date), clues, rules.solve_options())?;
    if let Some(answer) = answer {
        request = request.with_answer(*answer)?;
    }
    Ok(match store.openers(request.start(), rules) {
        Some(openers) => request.with_openers(&openers),
        None => request,
    })
}

/// A game's review as it fills in. Its scores are kept with the game, if that is a stored one.
#[derive(Clone, Copy)]
pub struct ReviewQuery {
    pub review: Memo<Review>,
    request: Memo<Option<Result<ReviewRequest, ReviewError>>>,
    worker: WorkerQuery<ReviewGame>,
}

impl ReviewQuery {
    pub fn new(store: Store, subject: Option<ReviewSubject>) -> Self {
        Self::with_ending(store, Signal::stored(subject), |_| {})
    }

    /// Follows a `subject` that changes, and calls `on_end` with each once it has its scores or has failed.
    fn with_ending(
        store: Store,
        subject: Signal<Option<ReviewSubject>>,
        on_end: impl Fn(ReviewSubject) + 'static,
    ) -> Self {
        let request = Memo::new(move |_| {
            // Without the book's opener, a review would begin with a long search of the empty board.
            subject
                .get()
                .filter(|subject| {
                    subject.variant == store.variant() && store.has_words() && !store.book.read().is_loading()
                })
                .map(|subject| request(store, &subject))
        });
        let worker = WorkerQuery::with_struck(
            move || request.get()?.ok().map(ReviewGame),
            move || subject.get().map(|subject| subject.rules.struck).unwrap_or_default(),
        );
        let review = Memo::new(move |_| worker.output().unwrap_or_default());
        let query = Self { review, request, worker };
        Effect::new(move || {
            let Some(subject) = subject.get() else { return };
            let (score, has_failed) = (Score::of(&review.read()), query.failure().is_some());
            // A review turns to rough estimates after a set amount of work, so even on a slow phone it ends.
            if worker.update().is_some_and(|update| update.status == Status::Resting) {
                worker.extend();
            }
            if let Some(score) = score {
                store.session.write().set_score(&subject, score);
            }
            if score.is_some() || has_failed {
                on_end(subject);
            }
        });
        query
    }

    /// Whether nothing more will come. The solver's own game comes after the scores.
    pub fn has_ended(self) -> bool {
        self.failure().is_some() || self.worker.update().is_some_and(|update| update.status == Status::Done)
    }

    /// Why there is no review, in words for the player.
    pub fn failure(self) -> Option<String> {
        match *self.request.read() {
            Some(Err(_)) => Some(
                "No word fits all these rows, so there is nothing to review. “Not right?” may find the slip."
                    .to_owned(),
            ),
            _ => self.worker.failure(),
        }
    }
}

pub fn score_when_idle(store: Store) {
    let queries = use_queries();
    // A game that can't be reviewed must not hold up the others, so each is tried once a visit.
    let tried = RwSignal::new(HashSet::<ReviewSubject>::new());
    let is_busy = Memo::new(move |_| {
        let has_own_review =
            |(_, sheet): &(u32, Sheet)| matches!(sheet, Sheet::Review(_) | Sheet::Friend { .. });
        !queries.is_idle() || store.sheets.read().open.iter().any(has_own_review)
    });
    let subject = Memo::new(move |_| {
        if is_busy.get() {
            return None;
        }
        let (digest, tried, is_listed) =
            (store.digest.read(), tried.read(), *store.sheet.read() == Some(Sheet::Games));
        // Only a game that has the words on show can be reviewed now.
        let (source, session) = (store.word_source.get(), store.session.read_untracked());
        let is_due =
            |id: &&GameId| **id == session.game().id || tried.len() < MOST_SCORED_UNSEEN || is_listed;
        let mut subjects = digest.unscored.iter().filter(is_due).filter_map(|id| {
            session.library().get(*id).filter(|game| game.word_source() == source)?.review_subject()
        });
        subjects.find(|subject| !tried.contains(subject))
    });
    ReviewQuery::with_ending(store, subject.into(), move |subject| _ = tried.write().insert(subject));
}
