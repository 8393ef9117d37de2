//! Listens for games that arrive whole: by link, paste, drop or share.

use super::{Sheet, Store};
use crate::browser::clock::now;
use crate::browser::files::Input;
use crate::browser::page::{self, is_in_field};
use crate::games::{Answers, Board, Boards, Link, Owner, ReviewSubject, Row, words_of};
use leptordle_core::lexicon::Lexicon;
use leptordle_core::variant::Variant;
use leptos::ev;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::CustomEvent;

pub fn connect(store: Store) {
    open_link(store);
    window_event_listener(ev::hashchange, move |_| {
        store.toast.set(None);
        open_link(store);
    });
    window_event_listener(ev::paste, move |event| {
        let Some(input) = event.clipboard_data().as_ref().and_then(Input::from_transfer) else { return };
        let takes_paste =
            matches!(*store.sheet.read_untracked(), None | Some(Sheet::Import | Sheet::Games | Sheet::Past));
        if takes_paste && is_for_page(&input, &event) {
            event.prevent_default();
            store.arrived.set(Some(input));
        }
    });
    window_event_listener(ev::dragover, |event| event.prevent_default());
    window_event_listener(ev::drop, move |event| {
        let input = event.data_transfer().as_ref().and_then(Input::from_transfer);
        if let Some(input) = input.filter(|input| is_for_page(input, &event)) {
            event.prevent_default();
            store.arrived.set(Some(input));
        }
    });
    // `offline.js` sends this event, with what another app has shared.
    window_event_listener_untyped("leptordle-share", move |event| {
        store.close_sheet();
        store.arrived.set(Some(Input::File(event.unchecked_into::<CustomEvent>().detail().unchecked_into())));
    });
}

/// Text that lands in a field belongs to that field.
fn is_for_page(input: &Input, event: &web_sys::Event) -> bool {
    matches!(input, Input::File(_)) || !is_in_field(event)
}

fn open_link(store: Store) {
    let defaults = |game| store.session.with_untracked(|session| session.rules_on(game, session.defaults()));
    let link = Link::parse(&page::fragment(), defaults);
    // A link may come before its game's words do.
    let lexicon_of = |game: Variant| match untrack(|| store.variant()) == game.on_one_board() {
        true => store.lexicon.get_untracked(),
        false => Lexicon::empty(game.language().alphabet(), game),
    };
    let was_cut = link.is_ok() && Link::was_cut(&page::fragment());
    let lacks_list = matches!(
        &link,
        Ok(Some(Link::Position { game: Variant::WORDLE, rules, .. } | Link::Review { game: Variant::WORDLE, rules, .. }))
            if matches!(rules.answers, Answers::Own(list) if store.session.read_untracked().library().list(list).is_none())
    );
    match link {
        Ok(None) => return,
        Ok(Some(Link::NewGame)) => store.session.write().new_game_of(Variant::WORDLE, now()),
        Ok(Some(Link::Game(game))) => {
            store.close_sheet();
            store.session.write().choose_game(game, now());
        }
        Ok(Some(Link::Boards { turns, .. })) if turns.all().is_empty() => {
            store.close_sheet();
            store.session.write().new_game_of(turns.variant(), now());
        }
        Ok(Some(Link::Boards { turns, date, by_score })) => {
            let pool = words_of(turns.variant()).pool(&lexicon_of(turns.variant()));
            store.close_sheet();
            store.session.write().open_boards(
                Boards::given(turns, Vec::new(), &pool),
                date,
                Owner::Other,
                by_score,
                now(),
            );
        }
        Ok(Some(Link::Games)) => store.open_sheet(Sheet::Games),
        Ok(Some(Link::Position { game, rows, known, date, rules })) => {
            let board = Board::from_rows_and_known(
                game,
                rows.into_iter().map(Row::given).collect(),
                known,
                &lexicon_of(game),
            );
            store.close_sheet();
            store.session.write().open_link(board, date, rules, now());
        }
        Ok(Some(Link::Review { game, clues, answer, date, rules, is_practice })) => {
            // A review needs its game's words, and the page holds only those of the game on show.
            if untrack(|| store.variant()) != game {
                store.session.write().choose_game(game, now());
            }
            let date = date.unwrap_or(now().day);
            store.open_sheet(Sheet::Spoiler(ReviewSubject {
                variant: game,
                clues,
                answer,
                is_practice,
                date,
                rules,
                game: None,
            }));
        }
        Err(error) => store.say(error),
    }
    if was_cut {
        store.say("This link had lost its end, so I made the missing tiles grey. Check the last row.");
    } else if lacks_list {
        store.say("This game used its player’s own list of answers, which you don’t have. Every accepted word stands in for it.");
    }
    page::clear_fragment();
}
