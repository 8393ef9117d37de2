//! The line under the board: a warning, a verdict on the typed word, or what to do next.
//!
//! Its height is fixed, so nothing moves when it changes.

use crate::advice::{Advice, Rating};
use crate::app::counsel::{Counsel, use_counsel};
use crate::app::reactive::memo;
use crate::app::store::{Hint, Store};
use crate::app::text::{estimate, fixed, percent};
use crate::app::widgets::{button, live, nothing, span};
use crate::game::Action;
use crate::rules::{Conflict, HardRule, LENGTH, Word};
use leptos::prelude::*;

#[derive(Clone, PartialEq)]
enum Note {
    Warning(String),
    Plain(String),
}

/// The button beside the text.
#[derive(Clone, Copy, PartialEq)]
enum Offer {
    FreshBoard,
    Confirm,
    Win(usize),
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
            let counts = if store.board.read().hidden.is_none() { " Its colours still count." } else { "" };
            pool.get(word).is_none().then(|| format!("{} is not in the word list.{counts}", word.upper()))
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
        gap => format!("{} over the best", fixed(gap, if gap < 0.01 { 3 } else { 2 })),
    };
    let possible = if store.left.read().chance_of(word).is_some() { "could" } else { "can’t" };
    Some((
        format!(
            "{} {possible} be the answer: {} guesses, {standing}.",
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
    if let Some(day) = store.leftover() {
        let is_yesterdays = day.number() + 1 == store.today.get().number();
        return Note::Plain(if is_yesterdays {
            "This is yesterday’s board.".to_owned()
        } else {
            format!("This board is from {day}.")
        });
    }
    let warning = conflict(store).map(|conflict| conflict.to_string());
    let doubts = || has_doubts(store).then(|| "Check the tiles marked “?” against your game.".to_owned());
    if let Some(text) = warning.or_else(doubts).or_else(|| store.calm.get().then(|| refused_word(store))?) {
        return Note::Warning(text);
    }
    if let Some(note) = typed_verdict(store, counsel) {
        return note;
    }
    let board = store.board.read();
    if let Some(row) = board.row_lacking_word() {
        return Note::Plain(format!("Type guess {} over its colours.", row + 1));
    }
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
        () if !row.entered && row.draft.word().is_some() => {
            "One tap for green, two for yellow. Enter turns the rest grey."
        }
        () => "",
    };
    Note::Plain(text.to_owned())
}

fn choose_offer(store: Store) -> Option<Offer> {
    if store.leftover().is_some() {
        return Some(Offer::FreshBoard);
    }
    if has_doubts(store) {
        return Some(Offer::Confirm);
    }
    let board = store.board.read();
    // A first guess hardly ever wins, and its line is needed for help.
    let (row, word) = board.possible_win().filter(|(row, _)| *row > 0 && store.shows(Hint::OwnWord))?;
    (board.typed_word().is_some() && store.left.read().chance_of(word).is_some()).then_some(Offer::Win(row))
}

pub fn note(store: Store) -> AnyView {
    let counsel = use_counsel();
    let note = memo(move || choose(store, counsel));
    let text = live(move || match note.get() {
        Note::Warning(text) => span("warning", text),
        Note::Plain(text) => span("", text),
    });
    let offer = memo(move || choose_offer(store));
    let button = live(move || match offer.get() {
        Some(Offer::FreshBoard) => button("button primary", "Start today’s", move || store.new_game()),
        Some(Offer::Confirm) => button("button", "All correct", move || store.act(Action::ClearDoubts)),
        Some(Offer::Win(row)) => button("button", "All green", move || store.act(Action::Win(row))),
        None => nothing(),
    });
    view! { <div class="note" data-testid="note" role="status">{text}{button}</div> }.into_any()
}
