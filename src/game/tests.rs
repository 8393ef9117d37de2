use super::*;
use crate::rules::{Draft, Letter, Mark};
use crate::testing::{accepted_word, drafts, word};

/// Letters type, digits tap, `!` is Enter and `<` Backspace.
fn press(game: &mut Game, keys: &str) {
    for key in keys.chars() {
        let action = match key {
            '!' => Action::Enter,
            '<' => Action::Backspace,
            '1'..='5' => Action::TapColumn(key as usize - '1' as usize),
            _ => Action::Type(Letter::from_char(key).unwrap()),
        };
        game.apply(action).unwrap();
    }
}

fn game(keys: &str) -> Game {
    let mut game = Game::new(Board::new(1, None));
    press(&mut game, keys);
    game
}

fn shown(game: &Game) -> String {
    game.board().shown().iter().map(Draft::to_string).collect::<Vec<_>>().join(" ")
}

fn load(rows: &str) -> Action {
    Action::Load { id: 2, rows: drafts(rows), doubtful: Vec::new(), borrowed: false }
}

#[test]
fn taps_cycle_and_enter_greys_the_rest() {
    assert_eq!(shown(&game("crane1223334444")), "crane:GY-__");
    assert_eq!(shown(&game("crane225!")), "crane:-Y--G _____:_____");
    assert_eq!(shown(&game("crane!225")), "crane:-Y--G _____:_____");
    assert_eq!(shown(&game("crane!1111")), "crane:G---- _____:_____");
}

#[test]
fn a_letter_after_a_coloured_word_starts_the_next_row() {
    assert_eq!(shown(&game("crane225ti")), "crane:-Y--G ti___:_____");
    assert_eq!(shown(&game("craneti")), "crane:_____");
}

#[test]
fn an_untouched_word_that_fits_can_be_called_the_answer() {
    assert_eq!(
        [game("crane22!moist"), game("crane22!vigor1")].map(|game| game.board().possible_win()),
        [None; 2]
    );
    for mut game in [game("crane22!vigor"), game("crane22!vigor!")] {
        assert_eq!(game.board().possible_win(), Some((1, word("vigor"))));
        game.apply(Action::Win(1)).unwrap();
        assert_eq!(shown(&game), "crane:-Y--- vigor:GGGGG");
    }
}

#[test]
fn an_untouched_row_is_queried() {
    assert!(game("crane!").board().may_lack_colours());
    assert!(!game("crane!1").board().may_lack_colours() && !game("crane!m").board().may_lack_colours());
}

#[test]
fn proven_greens_are_derived_and_can_be_overridden() {
    let mut game = game("crane5!spore");
    assert_eq!(shown(&game), "crane:----G spore:____G");
    assert_eq!((game.board().played().len(), game.board().typed_word()), (1, Some(word("spore"))));
    press(&mut game, "!");
    game.apply(Action::Tap { row: 0, at: 4 }).unwrap();
    assert_eq!(shown(&game), "crane:----Y spore:----- _____:_____");
    assert_eq!(shown(&self::game("crane5!spore5")), "crane:----G spore:____Y");
}

#[test]
fn words_are_typed_over_pasted_colours() {
    let mut game = game("");
    game.apply(load("_____:----- _____:YY-Y- _____:GGGGG")).unwrap();
    assert!(game.board().needs_no_guess() && game.board().ending().is_none());
    press(&mut game, "slateround!crowm<n");
    assert_eq!(shown(&game), "slate:----- round:YY-Y- crown:GGGGG");
    assert_eq!(game.board().ending(), Some(Ending::Solved { guesses: 3 }));
}

#[test]
fn pasted_words_and_pasted_colours_join_up() {
    let (words, colours) = ("slate round", "_____:----- _____:YY-Y-");
    for pastes in [[words, colours, "crown"], [colours, words, "crown"]] {
        let mut game = game("");
        for rows in pastes {
            game.apply(game.board().intake(2, drafts(rows), Vec::new())).unwrap();
        }
        assert_eq!(shown(&game), "slate:----- round:YY-Y- crown:_____");
    }
}

#[test]
fn any_row_can_be_retyped_or_removed() {
    let mut game = game("crane22!moist1!");
    game.apply(Action::Retype(0)).unwrap();
    press(&mut game, "brave!m");
    assert_eq!(shown(&game), "brave:-Y--- moist:G---- m____:G____");
    game.apply(Action::Remove(1)).unwrap();
    assert_eq!(shown(&game), "brave:-Y--- m____:_____");
}

#[test]
fn a_tapped_word_replaces_a_typed_one_but_follows_a_coloured_one() {
    let mut game = game("cra");
    game.apply(Action::PutWord(word("slate"))).unwrap();
    press(&mut game, "11");
    game.apply(Action::PutWord(word("moist"))).unwrap();
    assert_eq!(shown(&game), "slate:Y---- moist:_____");
}

#[test]
fn a_new_game_can_be_undone_and_redone() {
    let mut game = game("crane22!");
    game.apply(Action::New { id: 2, hidden: None }).unwrap();
    game.undo();
    assert_eq!((shown(&game), game.board().id), ("crane:-Y--- _____:_____".to_owned(), 1));
    game.redo();
    assert!(game.board().is_blank());
}

#[test]
fn another_tabs_game_is_saved_behind_this_one() {
    use crate::saved::{from_json, to_json};
    let mut session = Session::new(2);
    for keys in ["crane22!", "crane22!moist!"] {
        session.real.shelter(game(keys).board());
        press(&mut session.real, "slate!round!");
    }
    let mut reopened = from_json::<Session>(&to_json(&session)).unwrap().real;
    assert_eq!(reopened.past.len(), 13);
    (0..13).for_each(|_| reopened.undo());
    assert_eq!(shown(&reopened), "crane:-Y--- moist:----- _____:_____");
}

#[test]
fn six_misses_lose() {
    let mut game = game(&"crane!".repeat(6));
    assert_eq!((game.board().ending(), game.board().rows.len()), (Some(Ending::Lost), 6));
    game.apply(Action::PutWord(word("moist"))).unwrap();
    assert_eq!(game.board().clues().unwrap()[5].word, word("crane"));
    assert_eq!(self::game("cra").apply(Action::Enter), Err(Refusal::TooShort));
}

#[test]
fn the_keyboard_shows_each_letters_best_colour() {
    let marks = game("geese3!e").board().key_marks();
    assert_eq!([marks[4], marks[6], marks[0]], [Some(Mark::Green), Some(Mark::Grey), None]);
}

#[test]
fn practice_is_coloured_by_the_checker_and_keeps_the_rules() {
    let mut game = Game::new(Board::new(1, Some(word("vigor"))));
    press(&mut game, "crane!11<abcde");
    assert_eq!(game.apply(Action::Enter), Err(Refusal::NotAWord(word("abcde"))));
    game.apply(Action::PutWord(word("moist"))).unwrap();
    assert_eq!(
        game.apply(Action::EnterHard).unwrap_err().to_string(),
        "Hard mode: the guess must contain R."
    );
    press(&mut game, "<<<<<vigor!<");
    assert_eq!((shown(&game), game.can_undo()), ("crane:-Y--- vigor:GGGGG".to_owned(), false));
}

#[test]
fn any_run_of_actions_leaves_a_sound_board_and_can_be_undone() {
    let (mut rng, mut game) = (fastrand::Rng::with_seed(9), game(""));
    for id in 0..20_000 {
        let (row, at) = (rng.usize(..7), rng.usize(..5));
        let action = match rng.u8(..40) {
            0 => Action::New { id, hidden: None },
            1 => load("_____:GGGGG crane:_____ mo___:Y-___"),
            2 => Action::Remove(row),
            3 => Action::Retype(row),
            4 => Action::MoveCursor(rng.isize(-1..2)),
            5..8 => Action::Backspace,
            8..14 => Action::Enter,
            14..18 => Action::PutWord(accepted_word(&mut rng)),
            18..28 => Action::Tap { row, at },
            _ => Action::Type(Letter::at(rng.usize(..26))),
        };
        let before = game.board().clone();
        game.apply(action).ok();
        let after = game.board().clone();
        assert!(after.rows.len() <= 6 && after.cursor < after.rows.len());
        if after.rows != before.rows {
            game.undo();
            assert_eq!(*game.board(), before);
            game.redo();
            assert_eq!(*game.board(), after);
        }
    }
}
