//! Known letters, alone and beside rows.

use super::*;
use crate::testing::known;
use leptordle_core::rules::KnownLetters;

const GAME: &str = include_str!("../../../tests/fixtures/saved/known-letters-2.json");

fn probe(used: usize) -> KnownLetters {
    known("_r___", "eo", "slatn", "3:e").with_guesses_used(used)
}

fn knowing(known: KnownLetters) -> Tab {
    let mut tab = Tab::with("");
    tab.act(Action::Know(known));
    tab
}

#[test]
fn they_make_a_game_that_is_saved_and_can_be_undone() {
    let mut tab = knowing(probe(2));
    tab.reload();
    assert_eq!((&tab.board().known, tab.games().len()), (&probe(2), 1));
    tab.session.undo();
    assert!(tab.board().is_blank() && tab.games().is_empty());
}

#[test]
fn the_stored_form_opens_and_is_written_unchanged() {
    let game: Game = from_json(GAME).unwrap();
    assert_eq!((&game.board().known, to_json(&game)), (&probe(2), GAME.trim_end().to_owned()));
    assert!(from_json::<Game>(&GAME.replace("\"used\":2", "\"used\":6")).is_err());
    assert!(from_json::<Game>(&GAME.replace("[[1,", "[[5,")).is_err());
}

#[test]
fn the_guesses_used_count_towards_the_win_and_the_loss() {
    let mut tab = knowing(probe(4));
    tab.press("probe1345!");
    assert_eq!((tab.game().guesses(), tab.game().review_subject()), (Some(5), None));

    let mut tab = knowing(probe(4));
    tab.press("drove35!broke!");
    assert_eq!((tab.board().ending(), tab.board().rows.len()), (Some(Ending::Lost), 2));
}

#[test]
fn no_row_is_dropped_to_make_room_for_guesses_used() {
    let mut tab = Tab::with("fuzzy!jumpy!");
    tab.act(Action::Know(probe(5)));
    assert!(tab.board().known.is_empty());
    tab.act(Action::Know(probe(4)));
    assert_eq!(
        (tab.shown(), tab.board().ending()),
        ("fuzzy:----- jumpy:-----".to_owned(), Some(Ending::Lost))
    );
    tab.act(Action::Know(probe(1)));
    assert_eq!((tab.board().ending(), tab.board().cursor), (None, 2));
}

#[test]
fn a_win_that_they_rule_out_is_disputed() {
    let mut tab = knowing(probe(1));
    tab.press("crane1345!");
    assert!(tab.board().disputed && !tab.game().is_finished());
}

#[test]
fn in_hard_mode_they_bind_the_guesses_that_came_after_them() {
    let mut tab = knowing(probe(1));
    tab.press("humid!");
    assert!(tab.board().refused_word(&POOL, true).is_some());

    let mut tab = Tab::with("fuzzy!");
    tab.act(Action::Know(probe(0)));
    assert_eq!(tab.board().refused_word(&POOL, true), None);
    tab.press("brick");
    assert_eq!(
        tab.board().refused_word(&POOL, true).unwrap().2.to_string(),
        "Hard mode: the guess must contain E."
    );
}

#[test]
fn a_paste_opens_beside_them_and_leaves_them_as_they_are() {
    let mut tab = knowing(probe(2));
    tab.press("drove");
    assert!(!tab.paste("⬛🟩🟩⬛🟩"));
    tab.set_owner(Owner::Mine);
    assert!(tab.games().iter().any(|game| game.board().known == probe(2)) && tab.games().len() == 2);
}
