//! The tests of `games` play through a `Tab`, which stands for a page in a browser.

mod boards;
mod editing;
mod friends;
mod intake;
mod known;
mod model;
mod moving;
mod other_words;
mod record;
mod storing;

use super::saved::{Saved, from_json, to_json};
use super::*;
use crate::testing::{DAY_MILLIS, drafts, english, key_actions, noon, zone};
use leptordle_core::filter::Pool;
use leptordle_core::rules::Draft;
use leptordle_core::variant::Variant;
use serde::Serialize;
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::LazyLock;

const TODAY: u32 = 2016;
const WIN: &str = "crane22!vigor12345!";

static POOL: LazyLock<Pool> =
    LazyLock::new(|| Pool::uniform(english().originals()).or_any_accepted(english()));

type Items = Rc<RefCell<BTreeMap<String, String>>>;

/// Clones share everything, and `for_new_tab` shares all but the tab's own storage.
#[derive(Clone, Default)]
struct MemoryStorage {
    shared: Items,
    own: Items,
    /// The most bytes that the shared storage holds, if it has a limit.
    quota: Rc<Cell<Option<usize>>>,
    warnings: Rc<RefCell<Vec<StorageError>>>,
    /// Each tab draws its ids from another seed.
    tabs_opened: Rc<Cell<u64>>,
}

impl MemoryStorage {
    fn for_new_tab(&self) -> Self {
        Self { own: Items::default(), ..self.clone() }
    }

    fn used(&self) -> usize {
        self.shared.borrow().values().map(String::len).sum()
    }

    fn set(&self, kind: &str, text: &str) {
        self.shared.borrow_mut().insert(format!("leptordle.{kind}"), text.to_owned());
    }
}

impl Storage for MemoryStorage {
    fn keys(&self) -> Vec<String> {
        self.shared.borrow().keys().cloned().collect()
    }

    fn load<T: Saved>(&self, key: &str) -> Option<T> {
        self.shared.borrow().get(key).map(|text| from_json(text).unwrap())
    }

    fn save<T: Saved + Serialize>(&self, key: &str, data: &T) -> Result<(), StorageError> {
        let (text, freed) = (to_json(data), self.shared.borrow().get(key).map_or(0, String::len));
        if self.quota.get().is_some_and(|quota| self.used() - freed + text.len() > quota) {
            return Err(StorageError::Full);
        }
        self.shared.borrow_mut().insert(key.to_owned(), text);
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.shared.borrow_mut().remove(key);
    }

    fn load_for_tab<T: Saved>(&self) -> Option<T> {
        self.own.borrow().get(&T::key()).map(|text| from_json(text).unwrap())
    }

    fn save_for_tab<T: Saved + Serialize>(&self, data: &T) {
        self.own.borrow_mut().insert(T::key(), to_json(data));
    }

    fn warn(&self, error: StorageError) {
        self.warnings.borrow_mut().push(error);
    }
}

struct Tab {
    session: Session<MemoryStorage>,
    storage: MemoryStorage,
    settings: Settings,
    now: Moment,
}

fn text(rows: &[Draft]) -> String {
    rows.iter().map(Draft::to_string).collect::<Vec<_>>().join(" ")
}

fn given(rows: &str) -> Board {
    Board::from_rows(Variant::WORDLE, drafts(rows).into_iter().map(Row::given).collect(), english())
}

fn read(pasted: &str) -> Import {
    let reading = leptordle_import::read_game(pasted, Variant::WORDLE, english()).unwrap();
    Import {
        board: given(&text(reading.rows())).with_answer(reading.answer(), english()),
        date: reading.date(),
        hard: reading.is_hard_mode(),
        is_picture: false,
    }
}

impl Tab {
    fn open(storage: MemoryStorage, settings: Settings, now: Moment) -> Self {
        let library =
            Library::new(storage.clone(), storage.tabs_opened.replace(storage.tabs_opened.get() + 1));
        Self {
            session: Session::open(library, Variant::WORDLE, &settings, now, |library| {
                version1::migrate(library, &settings, zone)
            }),
            storage,
            settings,
            now,
        }
    }

    /// A first visit, with these keys pressed.
    fn with(keys: &str) -> Self {
        let mut tab = Self::open(MemoryStorage::default(), Settings::default(), noon(TODAY));
        tab.press(keys);
        tab
    }

    /// Says how many of a file's games were new, and how many it has.
    fn import_file(&mut self, text: &str) -> Result<(usize, usize), ImportError> {
        self.session.import_file(text, self.now).map(|imported| (imported.added, imported.total))
    }

    fn reload(&mut self) {
        *self = Self::open(self.storage.clone(), self.settings.clone(), self.now);
    }

    fn another(&self) -> Self {
        Self::open(self.storage.for_new_tab(), self.settings.clone(), self.now)
    }

    fn wait_a_day(&mut self) {
        self.now = zone(self.now.millis + DAY_MILLIS);
        self.session.follow_clock(self.now);
    }

    fn context(&self) -> Context<'static> {
        Context { lexicon: english(), pool: &POOL, now: self.now }
    }

    fn try_to(&mut self, action: Action) -> Result<(), Refusal> {
        self.session.act(action, &self.context())
    }

    fn act(&mut self, action: Action) {
        self.try_to(action).unwrap();
    }

    fn press(&mut self, keys: &str) {
        key_actions(keys).for_each(|action| self.act(action));
    }

    fn answer(&mut self, yes: bool) {
        self.session.answer(yes, &self.context()).unwrap();
    }

    fn follow_link(&mut self, rows: &str) {
        self.session.open_link(given(rows), None, self.session.defaults().clone(), self.now);
    }

    /// Says whether the text was joined to the board.
    fn paste(&mut self, pasted: &str) -> bool {
        self.session.import(read(pasted), &self.context()).unwrap()
    }

    fn set_owner(&mut self, owner: Owner) {
        self.session.set_owner(owner, english(), self.now);
    }

    fn game(&self) -> &Game {
        self.session.game()
    }

    fn board(&self) -> &Board {
        self.game().board()
    }

    fn shown(&self) -> String {
        text(&self.board().filled_rows())
    }

    fn games(&self) -> Vec<Game> {
        self.session.library().games().into_iter().filter(|game| !game.removed).collect()
    }

    /// The rows of every game in the list, in alphabetical order.
    fn listed(&self) -> Vec<String> {
        let mut listed: Vec<String> =
            self.games().iter().map(|game| text(&game.board().filled_rows())).collect();
        listed.sort();
        listed
    }

    fn summaries(&self) -> Vec<Summary> {
        self.games().iter().map(Summary::of).collect()
    }

    fn statistics(&self) -> statistics::Statistics {
        let totals = self.session.library().totals();
        statistics::Statistics::of(
            &self.summaries(),
            Owner::Mine,
            totals.as_ref(),
            Variant::WORDLE,
            self.now.day,
        )
    }

    fn played(&self) -> usize {
        self.statistics().played()
    }
}
