//! The standing questions to the workers: the best guess, the typed word, repairs and the review.

use super::inquiry::Inquiry;
use super::reactive::{Derived, effect, memo};
use super::sheets::{Sheet, Subject};
use super::store::{Published, Store};
use crate::advice::{Advice, Effort, Plan, Report, Review, Reviewed, Share};
use crate::browser::crew;
use crate::profile::Score;
use crate::protocol::{Finding, Status, Task};
use crate::rules::Draft;
use leptos::prelude::*;

/// When the words that fit have less than this share of the odds of one average likely word, a slip
/// is the better explanation.
const IMPLAUSIBLE: f64 = 0.05;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thinking {
    /// A row lacks letters or colours, so no proof is begun.
    Partial,
    Book,
    Working,
    /// Stopped short of a proof; "Think longer" goes on.
    Resting,
    Proven,
}

#[derive(Clone, Copy)]
pub struct Counsel {
    /// There is a next guess to advise on.
    pub open: Derived<bool>,
    pub advice: Derived<Option<(Advice, Thinking)>>,
    pub search: Inquiry,
    pub typed: Inquiry,
    pub repairs: Inquiry,
    /// No plausible word fits.
    pub doubtful: Derived<bool>,
    pub review: Derived<Option<Review>>,
    pub reviewing: Inquiry,
    /// The rows for which the player asked for a proof however long it takes.
    insisted: RwSignal<Option<Vec<Draft>>>,
}

pub fn use_counsel() -> Counsel {
    expect_context()
}

impl Counsel {
    pub fn new(store: Store) -> Self {
        let insisted = RwSignal::new(None::<Vec<Draft>>);
        let open = memo(move || store.position.read().is_open() && !store.board.read().needs_no_guess());
        let book = memo(move || {
            Some(&*store.position.read())
                .filter(|start| start.is_start())
                .and_then(|start| store.openers(start))
        });
        let usual = memo(move || Plan::usual(&store.position.read(), &store.played.read()));
        let plan = memo(move || {
            let (position, played) = (store.position.read(), store.played.read());
            let from_book =
                position.is_start() && (book.read().is_some() || *store.book.read() == Published::Loading);
            let insisted = insisted.read().as_ref() == Some(&*played);
            (open.get() && !from_book).then(|| if insisted { Plan::new(Effort::Prove) } else { usual.get() })
        });
        let search = Inquiry::new(store, move || {
            let (Some(plan), position) = (plan.get(), store.position.read()) else { return Vec::new() };
            // A proof beyond the usual size needs the memory of all the workers.
            let count = usual.get().useful_shares(&position, crew::size());
            (0..count)
                .map(|index| Task::Advise { position: position.clone(), plan, share: Share { index, count } })
                .collect()
        });
        let advice = memo(move || match (book.get(), plan.get()) {
            (Some(openers), _) => Some((openers, Thinking::Book)),
            (None, plan) => merge(search, plan?),
        });

        let typed = Inquiry::new(store, move || {
            let word = store.board.read().typed_word().filter(|_| open.get());
            let rate = |word| {
                let position = store.position.get();
                let effort = usual.get().effort;
                (effort > Effort::Glance).then(|| Task::Rate {
                    position,
                    words: vec![word],
                    exact: effort == Effort::Prove,
                })
            };
            word.and_then(rate).into_iter().collect()
        });

        let doubtful = memo(move || {
            let (pool, left) = (store.pool.read(), store.left.read());
            let is_real = store.board.read().hidden.is_none() && store.board.read().ending().is_none();
            left.all().is_empty() || (is_real && left.likely_count() == 0 && pool.worth(&left) < IMPLAUSIBLE)
        });
        let repairs = Inquiry::new(store, move || {
            let wanted = *store.sheet.read() == Some(Sheet::Repairs) || (doubtful.get() && store.calm.get());
            let task =
                || Task::Repair { rows: store.board.read().rows_in_play(), pool: store.pool.read().odds() };
            wanted.then(task).into_iter().collect()
        });

        let (reviewing, review) = follow_review(store);
        Self { open, advice, search, typed, repairs, doubtful, review, reviewing, insisted }
    }

    pub fn think_longer(self, store: Store) {
        if self.search.reply().is_some_and(|(_, status)| status == Status::Done)
            && self.search.replies.read().len() == 1
        {
            self.insisted.set(Some(store.played.get_untracked()));
        } else {
            self.search.extend();
        }
    }
}

fn merge(search: Inquiry, plan: Plan) -> Option<(Advice, Thinking)> {
    let replies = search.replies.read();
    let report = |reply: &Option<(Finding, Status)>| match reply {
        Some((Finding::Report(report), _)) => report.clone(),
        _ => Report::default(),
    };
    let advice = Advice::from_reports(&replies.iter().map(report).collect::<Vec<_>>());
    let working =
        replies.iter().any(|reply| reply.as_ref().is_none_or(|(_, status)| *status == Status::Working));
    let thinking = match plan.effort {
        Effort::Glance => Thinking::Partial,
        _ if advice.proven => Thinking::Proven,
        _ if working => Thinking::Working,
        _ => Thinking::Resting,
    };
    advice.best().is_some().then_some((advice, thinking))
}

/// Reviews the game on show or, unasked, the one that just ended, whose totals the history keeps.
fn follow_review(store: Store) -> (Inquiry, Derived<Option<Review>>) {
    let subject = memo(move || match &*store.sheet.read() {
        Some(Sheet::Review(subject)) => Some(subject.clone()),
        _ => Subject::on_board(store).filter(|subject| subject.record.is_some()),
    });
    let inquiry = Inquiry::new(store, move || {
        let task = |subject: Subject| {
            let terms = crate::advice::Terms { hard: subject.hard, ..store.settings.read().terms() };
            let mut game = Reviewed::new(&store.pool_on(subject.date), &subject.clues, terms)?;
            game.opener = store.openers(&game.start).and_then(|openers| openers.best().map(|best| best.word));
            Some(Task::Review(game))
        };
        subject
            .get()
            .filter(|_| *store.book.read() != Published::Loading)
            .and_then(task)
            .into_iter()
            .collect()
    });
    let review = memo(move || match inquiry.reply()? {
        (Finding::Review(review), _) => Some(review),
        _ => None,
    });
    effect(move || {
        let totals = review.read().as_ref().and_then(Review::totals);
        let id = subject.read_untracked().as_ref().and_then(|subject| subject.record);
        let record = id.and_then(|id| store.finished.read_untracked().get(id).cloned());
        if let Some(((cost, luck), mut record)) = totals.zip(record.filter(|record| record.score.is_none())) {
            record.score = Some(Score::new(cost, luck));
            super::persist::change_games(store, |games| games.put(record));
        }
    });
    (inquiry, review)
}
