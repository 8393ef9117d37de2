//! Reviews the game on show or, unasked, the one that has just ended, whose totals its record keeps.

use super::WorkerQuery;
use crate::app::store::{Sheet, Store};
use crate::games::{ReviewSubject, Score};
use crate::worker::solver_tasks::ReviewGame;
use leptordle_core::review::{ReviewError, ReviewRequest};
use leptos::prelude::*;

impl Store {
    /// The game on the board, once it is over.
    pub fn subject_on_board(self) -> Option<ReviewSubject> {
        self.finished.read().subject_on(&self.board.read(), self.settings.read().hard, self.date.get())
    }

    pub fn review_request(self, subject: &ReviewSubject) -> Result<ReviewRequest, ReviewError> {
        let options = self.settings.read().solve_options().with_hard_mode(subject.hard);
        let request = ReviewRequest::new(self.variant, &self.pool_on(subject.date), &subject.clues, options)?;
        Ok(match self.openers(request.start()).and_then(|openers| openers.best().copied()) {
            Some(opener) => request.with_opener(opener.word()),
            None => request,
        })
    }
}

pub fn follow(store: Store) -> WorkerQuery<ReviewGame> {
    let subject = Memo::new(move |_| match store.sheet.get() {
        Some(Sheet::Review(subject)) => Some(subject),
        _ => store.subject_on_board().filter(|subject| subject.record.is_some()),
    });
    let query = WorkerQuery::new(store, move || {
        // Without the book's opener, the review would begin with a long search of the empty board.
        let subject = subject.get().filter(|_| !store.book.read().is_loading())?;
        store.review_request(&subject).ok().map(ReviewGame)
    });
    Effect::new(move || {
        let Some((cost, luck)) = query.output().and_then(|review| review.totals()) else { return };
        let id = subject.get_untracked().and_then(|subject| subject.record);
        let record = id.and_then(|id| store.finished.read_untracked().get(id).cloned());
        if let Some(mut record) = record.filter(|record| record.score.is_none()) {
            record.score = Some(Score::new(cost, luck));
            store.change_games(|games| games.put(record));
        }
    });
    query
}
