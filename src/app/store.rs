//! The shared reactive store: what the player has done, and all that follows from it.

use super::reactive::{Derived, effect, memo, memo_from_last};
use super::sheets::Sheet;
use crate::advice::{Advice, Book, Position, Shelf};
use crate::browser::page;
use crate::filter::{Pool, WordsLeft};
use crate::game::{Action, Board, Game, Session};
use crate::odds::{Day, History, Odds};
use crate::profile::{Answers, Finished, Settings};
use crate::rules::{Draft, lexicon};
use leptos::prelude::*;

/// Every yellow passes through green, so warnings wait for the tapping to stop.
const CALM_AFTER_MILLIS: i32 = 600;

/// A static file that the page loads after it starts.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Published<T> {
    #[default]
    Loading,
    Unavailable,
    Loaded(T),
}

/// What a player who asked for hints has uncovered, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Hint {
    Nothing,
    Count,
    OwnWord,
    Letter,
    Pattern,
    BestGuess,
    Everything,
}

#[derive(Clone, Copy)]
pub struct Store {
    pub session: RwSignal<Session>,
    pub settings: RwSignal<Settings>,
    pub finished: RwSignal<Finished>,
    pub dated_history: RwSignal<Published<History>>,
    pub book: RwSignal<Published<Book>>,
    pub today: RwSignal<Day>,
    pub sheet: RwSignal<Option<Sheet>>,
    /// A message about something that just happened.
    pub toast: RwSignal<Option<String>>,
    /// For screen readers alone.
    pub spoken: RwSignal<String>,
    /// A lasting problem, shown until it is dismissed.
    pub trouble: RwSignal<Option<String>>,

    pub board: Derived<Board>,
    pub shown: Derived<Vec<Draft>>,
    pub played: Derived<Vec<Draft>>,
    /// The board has not changed for a moment.
    pub calm: Derived<bool>,
    pub hint: Derived<Hint>,
    /// The puzzle's date.
    pub date: Derived<Day>,
    pub history: Derived<History>,
    pub pool: Derived<Pool>,
    pub left: Derived<WordsLeft>,
    pub position: Derived<Position>,
    /// When the player last changed a board.
    last_acted: RwSignal<Option<Day>>,
    /// The hint asked for, and on which rows of which game.
    asked: RwSignal<(Hint, u64, Vec<Draft>)>,
}

pub fn use_store() -> Store {
    expect_context()
}

fn pool_for(settings: &Settings, history: &History, date: Day) -> Pool {
    let pool = match settings.answers {
        Answers::Nyt => Pool::nyt(&Odds::nyt(history, date)),
        Answers::Original => Pool::even(lexicon().originals()).or_any_accepted(),
        Answers::Own if !settings.own_answers.is_empty() => {
            Pool::even(settings.own_answers.iter().copied()).or_any_accepted()
        }
        Answers::Any | Answers::Own => Pool::even(lexicon().words().iter().copied()),
    };
    pool.without(&settings.struck)
}

fn calm_after_changes(board: Derived<Board>) -> Derived<bool> {
    let changes = memo_from_last(move |count: Option<&u32>| {
        board.track();
        count.map_or(1, |count| count + 1)
    });
    let settled = RwSignal::new(0);
    effect(move || {
        let change = changes.get();
        page::later(CALM_AFTER_MILLIS, move || settled.set(change));
    });
    memo(move || settled.get() == changes.get())
}

impl Store {
    pub fn new() -> Self {
        let session = RwSignal::new(Session::new(page::new_game_id()));
        let (settings, finished) = (RwSignal::new(Settings::default()), RwSignal::new(Finished::default()));
        let (dated_history, today) =
            (RwSignal::new(Published::<History>::Loading), RwSignal::new(page::today()));
        let asked = RwSignal::new((Hint::Nothing, 0, Vec::new()));

        let board = memo(move || session.read().active().board().clone());
        let played = memo(move || board.read().played());
        let hint = memo(move || {
            let (board, (hint, game, rows)) = (board.read(), &*asked.read());
            let hidden = (settings.read().hints || board.hidden.is_some()) && board.ending().is_none();
            match hidden {
                false => Hint::Everything,
                true if *game == board.id && *rows == *played.read() => *hint,
                true => Hint::Nothing,
            }
        });
        let date = memo(move || settings.read().date.unwrap_or(today.get()));
        let history = memo(move || {
            // Later sources win a day, so the most trusted comes last.
            let mut history = History::packaged();
            history.merge(&finished.read().answers());
            history.merge(&settings.read().own_history);
            if let Published::Loaded(dated) = &*dated_history.read() {
                history.merge(dated);
            }
            history
        });
        let pool = memo(move || pool_for(&settings.read(), &history.read(), date.get()));
        let left = memo(move || pool.read().left_after(&played.read()));
        Self {
            book: RwSignal::default(),
            last_acted: RwSignal::default(),
            sheet: RwSignal::default(),
            toast: RwSignal::default(),
            spoken: RwSignal::default(),
            trouble: RwSignal::default(),
            shown: memo(move || board.read().shown()),
            calm: calm_after_changes(board),
            position: memo(move || Position::new(&left.read(), &played.read(), settings.read().terms())),
            session,
            settings,
            finished,
            dated_history,
            today,
            board,
            played,
            hint,
            date,
            history,
            pool,
            left,
            asked,
        }
    }

    pub fn act(self, action: Action) {
        let (mut session, today) = (self.session.write(), page::today());
        let game = session.active_mut();
        if page::day_begun(game.board().id) < today {
            if game.board().is_blank() {
                game.renumber(page::new_game_id());
            } else if matches!(action, Action::Type(_))
                && game.board().hidden.is_none()
                && game.board().ending().is_some()
            {
                game.apply(Action::New { id: page::new_game_id(), hidden: None }).ok();
            }
        }
        let refusal = game.apply(action).err();
        self.toast.set(refusal.map(|refusal| refusal.to_string()));
        self.last_acted.set(Some(today));
    }

    /// The day of a real game that is left over from before today, until the player goes on with it.
    pub fn leftover(self) -> Option<Day> {
        let (board, today) = (self.board.read(), self.today.get());
        let is_untouched =
            board.hidden.is_none() && !board.is_blank() && self.last_acted.get() != Some(today);
        is_untouched.then(|| page::day_begun(board.id)).filter(|begun| *begun < today)
    }

    pub fn enter(self) {
        self.act(if self.settings.read_untracked().hard { Action::EnterHard } else { Action::Enter });
    }

    pub fn undo(self) {
        self.session.write().active_mut().undo();
        self.toast.set(None);
    }

    pub fn redo(self) {
        self.session.write().active_mut().redo();
    }

    pub fn new_game(self) {
        let hidden =
            self.board.read_untracked().hidden.and_then(|_| self.pool.read_untracked().draw(page::random()));
        self.act(Action::New { id: page::new_game_id(), hidden });
    }

    /// Goes back to the practice game under way, or starts one.
    pub fn practise(self) {
        let hidden = self.pool.read_untracked().draw(page::random());
        let mut session = self.session.write();
        if session.practice.as_ref().is_none_or(|game| game.board().ending().is_some()) {
            session.practice = Some(Game::new(Board::new(page::new_game_id(), hidden)));
        }
        session.practising = true;
    }

    pub fn leave_practice(self) {
        self.session.write().practising = false;
    }

    pub fn uncover(self, hint: Hint) {
        self.asked.set((hint, self.board.read_untracked().id, self.played.get_untracked()));
    }

    pub fn shows(self, hint: Hint) -> bool {
        self.hint.get() >= hint
    }

    pub fn say(self, message: impl ToString) {
        self.toast.set(Some(message.to_string()));
    }

    pub fn open(self, sheet: Sheet) {
        self.toast.set(None);
        self.sheet.set(Some(sheet));
    }

    pub fn close_sheet(self) {
        self.sheet.set(None);
    }

    pub fn pool_on(self, date: Day) -> Pool {
        pool_for(&self.settings.read(), &self.history.read(), date)
    }

    /// The ranked openers for `start`, if the book has this game.
    pub fn openers(self, start: &Position) -> Option<Advice> {
        let settings = self.settings.read();
        let shelf = match settings.answers {
            Answers::Nyt => Shelf::Nyt(self.date.get()),
            Answers::Original => Shelf::Original,
            Answers::Own if !settings.own_answers.is_empty() => return None,
            Answers::Any | Answers::Own => Shelf::Any,
        };
        let Published::Loaded(book) = &*self.book.read() else { return None };
        book.advice(shelf, start, &settings.struck)
    }
}
