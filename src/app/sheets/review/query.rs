//! Reviews the game that the player asks about or, in idle moments, one that still lacks its score.

use crate::app::queries::{WorkerQuery, use_queries};
use crate::app::store::{Sheet, Store};
use crate::games::{GameId, ReviewSubject, Score};
use crate::worker::protocol::Status;
use crate::worker::solver_tasks::ReviewGame;
use leptordle_core::review::{ReviewError, ReviewRequest};
use leptos::prelude::*;

/// To spare the battery, one visit scores no more old games than this, unless their list is open.
const MOST_SCORED_UNSEEN: usize = 10;

impl Store {
    pub fn review_request(
        self,
        ReviewSubject { clues, date, rules, .. }: &ReviewSubject,
    ) -> Result<ReviewRequest, ReviewError> {
        let request =
            ReviewRequest::new(self.variant, &self.pool_of(rules, *date), clues, rules.solve_options())?;
        Ok(match self.openers(request.start(), rules) {
            Some(openers) => request.with_openers(&openers),
            None => request,
        })
    }
}

pub fn follow(store: Store) -> WorkerQuery<ReviewGame> {
    let queries = use_queries();
    // A game that can't be reviewed must not hold up the others, so each is tried once a visit.
    let tried = RwSignal::new(Vec::<ReviewSubject>::new());
    let subject = Memo::new(move |_| match store.sheet.get() {
        Some(Sheet::Review(subject)) => Some(subject),
        // Without the book's opener, a review would begin with a long search of the empty board.
        _ if store.book.read().is_loading() || !queries.is_idle() => None,
        sheet => {
            let (digest, tried, session) = (store.digest.get(), tried.read(), store.session.read_untracked());
            let is_due = |id: &&GameId| {
                **id == session.game().id || tried.len() < MOST_SCORED_UNSEEN || sheet == Some(Sheet::Games)
            };
            let mut subjects = digest
                .unscored
                .iter()
                .filter(is_due)
                .filter_map(|id| session.library().get(*id)?.review_subject());
            subjects.find(|subject| !tried.contains(subject))
        }
    });
    let request = Memo::new(move |_| {
        subject
            .get()
            .filter(|_| !store.book.read().is_loading())
            .map(|subject| store.review_request(&subject))
    });
    let query = WorkerQuery::with_struck(
        move || request.get()?.ok().map(ReviewGame),
        move || subject.get().map(|subject| subject.rules.struck).unwrap_or_default(),
    );
    Effect::new(move || {
        let Some(subject) = subject.get() else { return };
        if let Some((cost, luck)) = query.output().and_then(|review| review.totals()) {
            store.session.write().set_score(&subject, Score::new(cost, luck));
        }
        let is_over = matches!(*request.read(), Some(Err(_)))
            || query.update().is_some_and(|update| update.status != Status::Working);
        if is_over && !tried.read_untracked().contains(&subject) {
            tried.write().push(subject);
        }
    });
    query
}
