//! The line under the board: a warning, a verdict on the typed word, or what to do next.
//!
//! Its height is fixed, so nothing moves when it changes.

use crate::advice::{Advice, Rating};
use crate::app::counsel::{Counsel, use_counsel};
use crate::app::reactive::memo;
use crate::app::store::{Hint, Store};
use crate::app::text::{estimate, fixed, percent};
use crate::app::widgets::{button, live, span, when};
use crate::game::Action;
use crate::rules::{Conflict, HardRule, LENGTH, Word};
use leptos::prelude::*;

#[derive(Clone, PartialEq)]
enum Note {
    Warning(String),
    Plain(String),
}

/// The tiles that contradict each other, once the tapping has stopped.
pub fn conflict(store: Store) -> Option<Conflict> {
    (store.calm.get() && store.left.read().all().is_empty())
        .then(|| Conflict::find(&store.board.read().rows_in_play()))?
}

/// About the latest row that the game would have refused.
fn refused_word(store: Store) -> Option<String> {
    let (rows, shown) = (store.board.read().rows_in_play(), store.shown.read());
    let (pool, hard) = (store.pool.read(), store.settings.read().hard);
    (0..shown.len()).rev().find_map(|row| {
        let word = shown[row].word()?;
        let breach = HardRule::from_rows(&rows[..row]).breach(word).filter(|_| hard);
        let breach = breach.map(|breach| format!("{} breaks hard mode: {breach}.", word.upper()));
        breach.or_else(|| {
            pool.get(word)
                .is_none()
                .then(|| format!("{} is not in the word list. Its colours still count.", word.upper()))
        })
    })
}

fn verdict(store: Store, word: Word, rating: &Rating, advice: &Advice) -> Option<(String, bool)> {
    let best = advice.best()?;
    if let Some(trap) = rating.avoidable_trap(best) {
        let name = if store.shows(Hint::BestGuess) {
            format!("the {} trap", trap.pattern)
        } else {
            "a trap".to_owned()
        };
        return Some((
            format!("{} can walk into {name}, and loses {} of games.", word.upper(), percent(rating.loss)),
            true,
        ));
    }
    // A listed word has its figure already, and two that differ would only puzzle.
    let listed =
        advice.suggestions.iter().find(|listed| listed.word == word && (listed.exact || !rating.exact));
    let (expected, exact) =
        listed.map_or((rating.expected, rating.exact), |listed| (listed.expected, listed.exact));
    let standing = match expected - best.expected {
        ..0.0005 => "as good as the best".to_owned(),
        gap => format!("{} more than the best", fixed(gap, if gap < 0.01 { 3 } else { 2 })),
    };
    let possible = if store.left.read().chance_of(word).is_some() { "could" } else { "can’t" };
    Some((
        format!(
            "{} {possible} be the answer. It takes {} guesses, {standing}.",
            word.upper(),
            estimate(fixed(expected, 2), exact)
        ),
        false,
    ))
}

fn typed_verdict(store: Store, counsel: Counsel) -> Option<Note> {
    let word = store.board.read().typed_word().filter(|_| store.shows(Hint::OwnWord))?;
    let (text, warns) = verdict(store, word, &counsel.typed.rating()?, &counsel.advice.read().as_ref()?.0)?;
    Some(if warns { Note::Warning(text) } else { Note::Plain(text + &first_row_help(store)) })
}

fn first_row_help(store: Store) -> String {
    let board = store.board.read();
    if board.rows.len() == 1 && board.hidden.is_none() {
        " Now tap its tiles.".to_owned()
    } else {
        String::new()
    }
}

fn has_doubts(store: Store) -> bool {
    store.board.read().rows.iter().any(|row| row.doubtful != [false; LENGTH])
}

fn choose(store: Store, counsel: Counsel) -> Note {
    let warning = conflict(store).map(|conflict| conflict.to_string());
    let doubts = || has_doubts(store).then(|| "Check the tiles marked “?” against your game.".to_owned());
    if let Some(text) = warning.or_else(doubts).or_else(|| store.calm.get().then(|| refused_word(store))?) {
        return Note::Warning(text);
    }
    if let Some(note) = typed_verdict(store, counsel) {
        return note;
    }
    let board = store.board.read();
    let row = board.rows[board.cursor];
    let text = match () {
        () if board.ending().is_some() => "",
        () if board.hidden.is_some() && board.played().is_empty() => {
            "Practice: guess the hidden word. Your real game is kept."
        }
        () if board.hidden.is_some() => "",
        () if board.may_lack_colours() && store.calm.get() => {
            "All grey? If not, tap the tiles to colour them."
        }
        () if board.is_blank() => {
            "Type your guess, then tap its tiles to match the game’s colours. Or import a screenshot."
        }
        () if row.entered && row.draft.word().is_none() => "Type this row’s word over its colours.",
        () if !row.entered && row.draft.word().is_some() => {
            "One tap for green, two for yellow. Enter turns the rest grey."
        }
        () => "",
    };
    Note::Plain(text.to_owned())
}

pub fn note(store: Store) -> AnyView {
    let counsel = use_counsel();
    let note = memo(move || choose(store, counsel));
    let text = live(move || match note.get() {
        Note::Warning(text) => span("warning", text),
        Note::Plain(text) => span("", text),
    });
    let confirm = when(
        move || has_doubts(store),
        move || button("link", "All correct", move || store.act(Action::ClearDoubts)),
    );
    view! { <div class="note" data-testid="note" role="status">{text}{confirm}</div> }.into_any()
}
