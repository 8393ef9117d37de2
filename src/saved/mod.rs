//! The versioned envelope round everything that is stored. See `docs/architecture.md`.

mod json;

pub use json::Json;

/// Something kept in the browser's storage or in an exported file.
pub trait Saved: Sized {
    /// Its name in storage, and in the envelope.
    const KIND: &'static str;

    fn write(&self) -> Json;

    /// `None` for anything that we could not have written: a save is opened whole or not at all.
    fn read(json: &Json) -> Option<Self>;
}

/// Raise this, and migrate in `open`, when old data can no longer be read as it stands.
const VERSION: i64 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    Newer,
}

pub fn to_json<T: Saved>(data: &T) -> String {
    Json::object([
        ("leptordle", Json::text(&T::KIND)),
        ("version", Json::Number(VERSION)),
        ("data", data.write()),
    ])
    .to_string()
}

/// Whether a later release wrote it, so that it must be left alone. The version comes before the
/// data, which need not be anything that this release can read.
fn is_newer(text: &str) -> bool {
    let Some((_, rest)) = text.split_once("\"version\"") else { return false };
    let digits = rest
        .bytes()
        .skip_while(|byte| *byte == b':' || byte.is_ascii_whitespace())
        .take_while(u8::is_ascii_digit);
    digits.take(9).fold(0, |version, digit| version * 10 + i64::from(digit - b'0')) > VERSION
}

fn open(text: &str, kind: &str) -> Result<Json, Unreadable> {
    if is_newer(text) {
        return Err(Unreadable::Newer);
    }
    let is_ours = |envelope: &Json| {
        envelope.get("leptordle").as_str() == Some(kind)
            && envelope.get("version").as_number() == Some(VERSION)
    };
    Json::parse(text).filter(is_ours).ok_or(Unreadable::Damaged)
}

pub fn from_json<T: Saved>(text: &str) -> Result<T, Unreadable> {
    T::read(open(text, T::KIND)?.get("data")).ok_or(Unreadable::Damaged)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Action, Session};
    use crate::profile::{Answers, Finished, Settings, Theme};
    use crate::testing::{mangle, word};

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
        assert_eq!((settings.hard, settings.answers, settings.theme), (true, Answers::Own, Theme::Dark));
        assert_eq!(
            (settings.own_answers.len(), settings.own_history.len(), settings.opener.len()),
            (2, 3, 2)
        );

        let games: Finished = from_json(GAMES).unwrap();
        assert_eq!(games.distribution(), [0, 1, 0, 0, 0, 0, 1]);

        let same = |saved: String, fixture: &str| {
            let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
            assert_eq!(json(&saved), json(fixture));
        };
        same(to_json(&session), SESSION);
        same(to_json(&settings), SETTINGS);
        same(to_json(&games), GAMES);
    }

    #[test]
    fn what_cannot_be_read_is_refused_with_its_reason() {
        let refusal = |text: &str| from_json::<Session>(text).err();
        assert_eq!(refusal(r#"{"version":2,"data":"anything"}"#), Some(Unreadable::Newer));
        assert_eq!(refusal(GAMES), Some(Unreadable::Damaged));
        assert_eq!(refusal(&SESSION.replace(r#""cursor": 1"#, r#""cursor": 9"#)), Some(Unreadable::Damaged));
    }

    #[test]
    fn mangled_saves_are_refused_or_usable() {
        let (mut rng, mut opened) = (fastrand::Rng::with_seed(7), 0);
        for _ in 0..5000 {
            if let Ok(mut session) = from_json::<Session>(&mangle(&mut rng, SESSION)) {
                opened += 1;
                session.active_mut().apply(Action::Enter).ok();
                session.real.undo();
                assert!(from_json::<Session>(&to_json(&session)).is_ok());
            }
            if let Ok(games) = from_json::<Finished>(&mangle(&mut rng, GAMES)) {
                assert_eq!(games.distribution().iter().sum::<usize>(), games.all().len());
            }
            if let Ok(settings) = from_json::<Settings>(&mangle(&mut rng, SETTINGS)) {
                assert_eq!(from_json(&to_json(&settings)), Ok(settings));
            }
        }
        assert!(opened > 100);
    }
}
