//! The shared reactive store: what the player has done, and all that follows from it.

mod actions;
mod daily;
mod digest;
mod hint;
mod intake;
mod links;
mod meanings;
mod migration;
mod persist;
mod reading;
mod reading_boards;
mod sheet;
mod words;

pub use daily::Published;
pub use hint::Hint;
pub use migration::migration;
pub use reading::{needs_check, rows_of};
pub use sheet::Sheet;

use crate::browser::clock::{later, now};
use crate::browser::files::Input;
use crate::browser::page;
use crate::browser::storage::DeviceStorage;
use crate::browser::worker_pool::TaskHandle;
use crate::games::saved::Saved;
use crate::games::{Board, Boards, GameId, Library, Rules, Session, Settings, Storage, WordSource};
use crate::opener_book::OpenerBook;
use digest::Digest;
use hint::AskedHint;
use leptordle_core::filter::{Pool, WordsLeft};
use leptordle_core::history::{Day, History};
use leptordle_core::lexicon::{Lexicon, Meanings};
use leptordle_core::odds::Odds;
use leptordle_core::rules::{Conflict, Draft, KnownLetters, Word};
use leptordle_core::search::{Advice, Position, SolveOptions};
use leptordle_core::variant::Variant;
use leptos::prelude::*;
use migration::Migrate;
use sheet::SheetStack;

/// A tile passes through green on its way to yellow, so warnings wait this long after the last tap.
const CALM_AFTER_MILLIS: i32 = 600;

#[derive(Clone, Copy)]
pub struct Store {
    /// Which words the game on show needs, and the last that have come.
    pub word_source: Memo<WordSource>,
    loaded_words: RwSignal<Option<(WordSource, Lexicon)>>,
    /// This has no words until those of the game on show have come. Like every memo here it may read the session, so get it
    /// before `session.write()`, and never in the same statement.
    lexicon: Memo<Lexicon>,

    pub session: RwSignal<Session<DeviceStorage>>,
    pub settings: RwSignal<Settings>,
    pub published_history: RwSignal<Published<History>>,
    pub book: RwSignal<Published<OpenerBook>>,
    pub meanings: RwSignal<Published<Meanings>>,
    /// Whether the first advice has come, so that the downloads which waited for it may start.
    pub is_ready: RwSignal<bool>,
    /// Whether the window is as large as a desktop's.
    pub is_roomy: RwSignal<bool>,
    pub today: RwSignal<Day>,
    pub sheets: RwSignal<SheetStack>,
    /// The sheet on show.
    pub sheet: Memo<Option<Sheet>>,
    /// A message about something that has just happened.
    pub toast: RwSignal<Option<String>>,
    /// A problem with saving, which is shown until it is dismissed.
    pub storage_warning: RwSignal<Option<String>>,
    /// The game that was removed a moment ago, which a message offers to bring back.
    pub just_removed: RwSignal<Option<GameId>>,
    /// The same for a word that was struck off.
    pub just_struck: RwSignal<Option<Word>>,
    /// Whether to tell the player that the browser may clear their games.
    pub warns_of_eviction: RwSignal<bool>,
    /// A message for screen readers alone.
    pub spoken: RwSignal<String>,
    /// What has been pasted, dropped or shared, until the code that reads it takes it.
    pub arrived: RwSignal<Option<Input>, LocalStorage>,
    asked_hint: RwSignal<Option<AskedHint>>,
    storage: StoredValue<DeviceStorage>,
    /// The file or text that is being read. A newer one replaces it, which cancels it.
    reading: StoredValue<Option<TaskHandle>>,

    library_version: Memo<u32>,
    pub digest: Memo<Digest>,
    /// The variant of the game on show, and its boards if it has several.
    pub shape: Memo<Variant>,
    pub is_several: Memo<bool>,
    pub several: Memo<Option<Boards>>,
    /// The board of the game on show, or the one in focus, and the game's rules.
    pub board: Memo<Board>,
    pub rules: Memo<Rules>,
    /// The board's rows as they look.
    pub shown: Memo<Vec<Draft>>,
    /// The rows that have been played, which are the clues.
    pub played: Memo<Vec<Draft>>,
    pub known: Memo<KnownLetters>,
    /// Whether the board has stayed the same for a moment.
    pub is_calm: Memo<bool>,
    /// The tiles that contradict each other, once the tapping has stopped.
    pub conflict: Memo<Option<Conflict>>,
    pub hint: Memo<Hint>,
    /// The puzzle's date.
    pub date: Memo<Day>,
    history: Memo<History>,
    /// NYT's odds on the puzzle's date. A memo is lazy, so other lists of answers never pay for them.
    pub odds: Memo<Odds>,
    pub pool: Memo<Pool>,
    /// The same, less the words that have solved a board.
    pub open_pool: Memo<Pool>,
    /// The words from which a board's colours may be offered. There are none for a player who wants hints only.
    telling_pool: Memo<Pool>,
    pub left: Memo<WordsLeft>,
    /// With several boards this is empty, so Wordle's searches rest.
    pub position: Memo<Position>,
}

pub fn use_store() -> Store {
    expect_context()
}

impl Store {
    /// Loads what the player has saved, opens the link in the address, and keeps up with both from then on.
    pub fn open(migrate: Option<Migrate>) -> Self {
        let store = Self::new(migrate);
        words::connect(store);
        persist::connect(store);
        daily::connect(store);
        intake::connect(store);
        meanings::connect(store);
        window_event_listener_untyped("resize", move |_| store.is_roomy.set(page::is_roomy()));
        store
    }

    fn new(migrate: Option<Migrate>) -> Self {
        let storage_warning = RwSignal::new(None);
        let storage = persist::device_storage(storage_warning);
        let settings: Settings = storage.load(&Settings::key()).unwrap_or_default();
        let library = Library::new(storage.clone(), js_sys::Math::random().to_bits());
        let migrate =
            |library: &mut _| migrate.map(|migrate| migrate(library, &settings)).unwrap_or_default();
        let session = RwSignal::new(Session::open(library, Variant::WORDLE, &settings, now(), migrate));
        let settings = RwSignal::new(settings);
        let published_history = RwSignal::new(Published::Loading);
        let asked_hint = RwSignal::new(None);
        let sheets = RwSignal::new(SheetStack::default());

        let word_source = Memo::new(move |_| session.read().game().word_source());
        let loaded_words = RwSignal::new(None::<(WordSource, Lexicon)>);
        let lexicon = Memo::new(move |_| match (word_source.get(), &*loaded_words.read()) {
            (wanted, Some((source, lexicon))) if *source == wanted => lexicon.clone(),
            (WordSource { game, .. }, _) => Lexicon::empty(game.language().alphabet(), game),
        });
        let shape = Memo::new(move |_| session.read().game().variant());
        let is_several = Memo::new(move |_| shape.read().boards() > 1);
        let several = Memo::new(move |_| session.read().game().several().cloned());
        let rules = Memo::new(move |_| session.read().game().rules.clone());
        let date = Memo::new(move |_| session.read().game().date);
        let library_version = Memo::new(move |_| session.read().library_version());
        let digest = Memo::new(move |_| {
            library_version.read();
            // Reading every game can wait until the board is on the screen and the words have come.
            if lexicon.read().entries().is_empty() {
                Digest::default()
            } else {
                Digest::of(&session.read_untracked().library().finished())
            }
        });
        // A new score changes the digest, and must not have the odds worked out again.
        let solved = Memo::new(move |_| digest.read().solved.clone());
        let history = Memo::new(move |_| {
            settings.read().known_history(&solved.read(), published_history.read().loaded())
        });
        let odds = Memo::new(move |_| Odds::nyt(&lexicon.read(), &history.read(), date.get()));
        let pool = Memo::new(move |_| {
            rules.read().pool(
                shape.get(),
                &lexicon.read(),
                || odds.get(),
                |id| session.read_untracked().library().list(id),
            )
        });
        let taken = Memo::new(move |_| several.read().as_ref().map(Boards::answers).unwrap_or_default());
        let open_pool =
            Memo::new(move |_| taken.with(|taken| pool.read().filtered(|word| !taken.contains(&word))));
        let is_discreet = Memo::new(move |_| {
            is_several.get() && settings.read().hints && !session.read().game().is_practice()
        });
        let telling_pool = Memo::new(move |_| if is_discreet.get() { Pool::uniform([]) } else { pool.get() });
        let board = Memo::new(move |_| match &*several.read() {
            Some(several) => several.in_focus(&telling_pool.read()),
            None => session.read().game().board().clone(),
        });
        let played = Memo::new(move |_| board.read().played());
        let known = Memo::new(move |_| board.read().known.clone());
        let is_open_board = Memo::new(move |_| {
            several.read().as_ref().is_some_and(|several| several.turns.answer(several.focus).is_none())
        });
        let left = Memo::new_owning(move |earlier: Option<WordsLeft>| {
            let pool = if is_open_board.get() { open_pool } else { pool };
            let is_first = earlier.is_none();
            let mut left = earlier.unwrap_or_else(|| Pool::uniform([]).words_left(&[]));
            let has_changed = pool.read().refill(&mut left, &played.read(), &known.read());
            (left, is_first || has_changed)
        });
        let position = Memo::new(move |_| match is_several.get() {
            true => {
                Position::new(Variant::WORDLE, &Pool::uniform([]).words_left(&[]), SolveOptions::default())
            }
            false => Position::new(shape.get(), &left.read(), rules.read().solve_options()),
        });
        let is_calm = calm_after_changes(board);
        let conflict = Memo::new(move |_| {
            let is_stuck = is_calm.get() && left.read().all().is_empty();
            is_stuck.then(|| {
                Conflict::find_with_known(&board.read().rows_in_play(), &known.read(), &lexicon.read())
            })?
        });
        Self {
            word_source,
            loaded_words,
            lexicon,
            session,
            settings,
            published_history,
            book: RwSignal::new(Published::Loading),
            meanings: RwSignal::new(Published::Loading),
            is_ready: RwSignal::default(),
            is_roomy: RwSignal::new(page::is_roomy()),
            today: RwSignal::new(now().day),
            sheets,
            sheet: Memo::new(move |_| sheets.read().open.last().map(|(_, sheet)| sheet.clone())),
            toast: RwSignal::default(),
            storage_warning,
            just_removed: RwSignal::default(),
            just_struck: RwSignal::default(),
            warns_of_eviction: RwSignal::default(),
            spoken: RwSignal::default(),
            arrived: RwSignal::new_local(None),
            asked_hint,
            storage: StoredValue::new(storage),
            reading: StoredValue::default(),
            library_version,
            digest,
            shape,
            is_several,
            several,
            board,
            rules,
            shown: Memo::new(move |_| board.read().shown()),
            played,
            known,
            is_calm,
            conflict,
            hint: Memo::new(move |_| {
                Hint::uncovered(session.read().game(), settings.read().hints, asked_hint.read().as_ref())
            }),
            date,
            history,
            odds,
            pool,
            open_pool,
            telling_pool,
            left,
            position,
        }
    }

    pub fn shows(self, hint: Hint) -> bool {
        self.hint.get().shows(hint)
    }

    /// Reads from the stored games, and again whenever one of them has changed.
    pub fn with_library<T>(self, read: impl FnOnce(&Library<DeviceStorage>) -> T) -> T {
        self.library_version.read();
        read(self.session.read_untracked().library())
    }

    /// The pool of another game of one board that has the words on show.
    pub fn pool_of(self, rules: &Rules, date: Day) -> Pool {
        // Today's games share the pool on show, since a second one takes half a megabyte.
        let on_show = untrack(|| (self.shape.get(), self.rules.get(), self.date.get()));
        if on_show == (self.variant(), rules.clone(), date) {
            return self.pool.get();
        }
        let lexicon = self.lexicon();
        rules.pool(
            self.variant(),
            &lexicon,
            || self.odds_on(date),
            |id| self.session.read_untracked().library().list(id),
        )
    }

    pub fn odds_on(self, date: Day) -> Odds {
        Odds::nyt(&self.lexicon(), &self.history.read(), date)
    }

    /// How many past answers today's odds would still lack, if these were `added`.
    pub fn unknown_days_with(self, added: &History) -> u32 {
        let mut history = self.history.get();
        history.merge(added);
        Odds::nyt(&self.lexicon(), &history, self.today.get()).unknown_days()
    }

    /// The day for whose odds the book's best opener for the game on show was proven.
    pub fn opener_proven_on(self) -> Option<Day> {
        let section =
            self.rules.with(|rules| rules.answers.book_section().filter(|_| rules.struck.is_empty()))?;
        self.book.read().loaded()?.proven_on(section, &self.position.read())
    }

    /// The ranked openers for the empty board `start`, if the book has the answers that `rules` name.
    pub fn openers(self, start: &Position, rules: &Rules) -> Option<Advice> {
        self.book.read().loaded()?.advice(
            rules.answers.book_section()?,
            start,
            &rules.struck,
            &self.lexicon(),
        )
    }
}

fn calm_after_changes(board: Memo<Board>) -> Memo<bool> {
    let changes = Memo::new(move |count: Option<&u32>| board.with(|_| count.map_or(1, |count| count + 1)));
    let settled = RwSignal::new(0);
    Effect::new(move || {
        let change = changes.get();
        later(CALM_AFTER_MILLIS, move || settled.set(change));
    });
    Memo::new(move |_| settled.get() == changes.get())
}
