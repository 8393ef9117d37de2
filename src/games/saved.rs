//! The versioned envelope round everything that is stored. `docs/stored-data.md` describes the formats.

use super::{Board, FinishedGames, Game, Record, Row, Session, Settings};
use leptordle_core::rules::{Letter, Word};
use leptordle_core::variant::Variant;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// Raise this, and migrate in `Envelope::open`, when old data can no longer be read as it stands.
const VERSION: u64 = 1;

/// Something that is kept in the browser's storage or in an exported file.
pub trait Saved: Serialize + DeserializeOwned {
    /// Its name in storage, and in the envelope.
    const KIND: &'static str;

    /// Whether Leptordle could have written it. A save is opened whole or not at all.
    fn is_sound(&self) -> bool;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    /// A later release wrote it, so it must be left alone.
    Newer,
}

impl Unreadable {
    /// Why `text` could not be opened. Only its version is looked at, since a later release's data
    /// need not be anything that this one can read.
    pub fn diagnose(text: &str) -> Self {
        #[derive(Deserialize)]
        struct Header {
            version: u64,
        }
        match serde_json::from_str(text) {
            Ok(Header { version }) if version > VERSION => Self::Newer,
            _ => Self::Damaged,
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct Envelope<T> {
    leptordle: String,
    version: u64,
    data: T,
}

impl<T: Saved> Envelope<T> {
    pub fn seal(data: &T) -> Envelope<&T> {
        Envelope { leptordle: T::KIND.to_owned(), version: VERSION, data }
    }

    pub fn open(self) -> Option<T> {
        (self.leptordle == T::KIND && self.version == VERSION && self.data.is_sound()).then_some(self.data)
    }
}

pub fn to_json<T: Saved>(data: &T) -> String {
    serde_json::to_string(&Envelope::seal(data)).expect("saved data has only strings for keys")
}

pub fn from_json<T: Saved>(text: &str) -> Result<T, Unreadable> {
    serde_json::from_str(text).ok().and_then(Envelope::open).ok_or_else(|| Unreadable::diagnose(text))
}

/// Version 1 holds only games of Wordle itself, in the letters A to Z.
pub(super) fn stored_variant() -> Variant {
    Variant::WORDLE
}

fn is_stored_letter(letter: &Letter) -> bool {
    letter.lower().is_ascii()
}

fn is_stored_word(word: Word) -> bool {
    word.length() == stored_variant().length() && word.letters().iter().all(is_stored_letter)
}

fn is_sound_board(board: &Board) -> bool {
    let length = board.variant.length();
    let is_sound_row = |row: &Row| {
        (row.draft.length(), row.doubtful.len()) == (length, length)
            && row.draft.letters().iter().flatten().all(is_stored_letter)
    };
    board.rows.len() <= board.variant.max_guesses()
        && board.cursor < board.rows.len()
        && board.rows.iter().all(is_sound_row)
        && board.hidden.is_none_or(is_stored_word)
}

impl Saved for Session {
    const KIND: &'static str = "session";

    fn is_sound(&self) -> bool {
        let is_sound = |game: &Game| game.past.iter().chain([game.board()]).all(is_sound_board);
        is_sound(&self.real) && self.practice.as_ref().is_none_or(is_sound)
    }
}

impl Saved for Settings {
    const KIND: &'static str = "settings";

    fn is_sound(&self) -> bool {
        let listed = [&self.own_answers, &self.struck, &self.opener].into_iter().flatten().copied();
        let past = self.own_history.dated().map(|(_, word)| word).chain(self.own_history.undated());
        listed.chain(past).all(is_stored_word)
            && self.own_answers.len() <= Self::MOST_OWN_ANSWERS
            && self.own_answers.is_sorted_by(|a, b| a < b)
            && self.opener.len() <= Self::MOST_OPENING_WORDS
    }
}

impl Saved for FinishedGames {
    const KIND: &'static str = "games";

    fn is_sound(&self) -> bool {
        let most = stored_variant().max_guesses();
        let is_over = |record: &Record| {
            record.rows.len() == most || (record.rows.len() < most && record.answer().is_some())
        };
        self.all()
            .iter()
            .all(|record| is_over(record) && record.rows.iter().all(|clue| is_stored_word(clue.word())))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::{Action, AnswerList, Theme};
    use crate::testing::{english, mangle, word};

    const SESSION: &str = include_str!("../../tests/fixtures/saved/session-1.json");
    const SETTINGS: &str = include_str!("../../tests/fixtures/saved/settings-1.json");
    const GAMES: &str = include_str!("../../tests/fixtures/saved/games-1.json");

    #[test]
    fn version_1_opens_whole() {
        let session: Session = from_json(SESSION).unwrap();
        let rows: Vec<String> = session.real.board().shown().iter().map(ToString::to_string).collect();
        assert_eq!(rows, ["crane:-Y--G", "spore:Y_-_G"]);
        assert_eq!(session.practice.as_ref().unwrap().board().hidden, Some(word("vigor")));
        assert!(session.real.can_undo());

        let settings: Settings = from_json(SETTINGS).unwrap();
        assert_eq!((settings.hard, settings.answers, settings.theme), (true, AnswerList::Own, Theme::Dark));
        assert_eq!(
            (settings.own_answers.len(), settings.own_history.len(), settings.opener.len()),
            (2, 3, 2)
        );

        let games: FinishedGames = from_json(GAMES).unwrap();
        assert_eq!(games.distribution(Variant::WORDLE), [0, 1, 0, 0, 0, 0, 1]);

        let same = |saved: String, fixture: &str| {
            let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
            assert_eq!(json(&saved), json(fixture));
        };
        same(to_json(&session), SESSION);
        same(to_json(&settings), SETTINGS);
        same(to_json(&games), GAMES);
    }

    #[test]
    fn every_order_that_version_1_names_is_read() {
        let names =
            ["frequency", "odds", "english", "whole-list", "vowels", "commonest", "alphabetical", "shuffled"];
        let orders = names
            .map(|name| from_json::<Settings>(&SETTINGS.replace("whole-list", name)).unwrap().order.name());
        let shown = [
            "Useful letters",
            "Odds",
            "English letters",
            "List letters",
            "New vowels",
            "Commonest",
            "A–Z",
            "Shuffled",
        ];
        assert_eq!(orders, shown);
    }

    #[test]
    fn what_cannot_be_read_is_refused_with_its_reason() {
        let refusal = |text: &str| from_json::<Session>(text).err();
        assert_eq!(refusal(r#"{"version":2,"data":"anything"}"#), Some(Unreadable::Newer));
        assert_eq!(refusal(&SESSION.replace(r#""version": 1"#, r#""version": 2"#)), Some(Unreadable::Newer));
        assert_eq!(refusal(GAMES), Some(Unreadable::Damaged));
        assert_eq!(refusal(&"[".repeat(100_000)), Some(Unreadable::Damaged));
        for (sound, damaged) in [
            (r#""cursor": 1"#, r#""cursor": 9"#),
            ("vigor", "vigour"),
            ("sl___:_____", "sl__:____"),
            ("crane", "crâne"),
        ] {
            assert_eq!(refusal(&SESSION.replace(sound, damaged)), Some(Unreadable::Damaged), "{damaged}");
        }
    }

    #[test]
    fn mangled_saves_are_refused_or_usable() {
        let (mut rng, mut opened) = (fastrand::Rng::with_seed(7), 0);
        for _ in 0..5000 {
            if let Ok(mut session) = from_json::<Session>(&mangle(&mut rng, SESSION)) {
                opened += 1;
                session.active_mut().apply(Action::Enter { hard_mode: false }, english()).ok();
                session.real.undo();
                assert!(from_json::<Session>(&to_json(&session)).is_ok());
            }
            if let Ok(games) = from_json::<FinishedGames>(&mangle(&mut rng, GAMES)) {
                assert_eq!(games.distribution(Variant::WORDLE).iter().sum::<usize>(), games.all().len());
            }
            if let Ok(settings) = from_json::<Settings>(&mangle(&mut rng, SETTINGS)) {
                assert_eq!(from_json(&to_json(&settings)), Ok(settings));
            }
        }
        assert!(opened > 100);
    }
}
