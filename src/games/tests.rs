//! Tests of editing a board, key by key.

use super::*;
use crate::testing::{TestClock, board, drafts, english, key_actions, word, words};
use leptordle_core::filter::Pool;
use leptordle_core::lexicon::{Alphabet, Lexicon};
use leptordle_core::rules::Draft;
use leptordle_core::variant::Variant;

const ENTER: Action = Action::Enter { hard_mode: false };

fn press(game: &mut Game, keys: &str) {
    key_actions(keys).for_each(|action| apply(game, action).unwrap());
}

fn apply(game: &mut Game, action: Action) -> Result<(), Refusal> {
    game.apply(action, english())
}

fn game(keys: &str) -> Game {
    let mut game = Game::new(board(""));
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
        apply(&mut game, Action::Win(1)).unwrap();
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
    apply(&mut game, Action::Tap { row: 0, at: 4 }).unwrap();
    assert_eq!(shown(&game), "crane:----Y spore:----- _____:_____");
    assert_eq!(shown(&self::game("crane5!spore5")), "crane:----G spore:____Y");
}

#[test]
fn words_are_typed_over_pasted_colours() {
    let mut game = game("");
    apply(&mut game, load("_____:----- _____:YY-Y- _____:GGGGG")).unwrap();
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
            let action = game.board().import(2, drafts(rows), Vec::new());
            apply(&mut game, action).unwrap();
        }
        assert_eq!(shown(&game), "slate:----- round:YY-Y- crown:_____");
    }
}

#[test]
fn any_row_can_be_retyped_or_removed() {
    let mut game = game("crane22!moist1!");
    apply(&mut game, Action::Retype(0)).unwrap();
    press(&mut game, "brave!m");
    assert_eq!(shown(&game), "brave:-Y--- moist:G---- m____:G____");
    apply(&mut game, Action::Remove(1)).unwrap();
    assert_eq!(shown(&game), "brave:-Y--- m____:_____");
}

#[test]
fn a_tapped_word_replaces_a_typed_one_but_follows_a_coloured_one() {
    let mut game = game("cra");
    apply(&mut game, Action::PutWord(word("slate"))).unwrap();
    press(&mut game, "11");
    apply(&mut game, Action::PutWord(word("moist"))).unwrap();
    assert_eq!(shown(&game), "slate:Y---- moist:_____");
}

#[test]
fn a_new_game_can_be_undone_and_redone() {
    let mut game = game("crane22!");
    apply(&mut game, Action::New { id: 2, hidden: None }).unwrap();
    game.undo();
    assert_eq!((shown(&game), game.board().id), ("crane:-Y--- _____:_____".to_owned(), 1));
    game.redo();
    assert!(game.board().is_blank());
}

#[test]
fn another_tabs_game_is_saved_behind_this_one() {
    use super::saved::{from_json, to_json};
    let mut session = Session::new(Variant::WORDLE, &TestClock::on_puzzle(9));
    for keys in ["crane22!", "crane22!moist!"] {
        session.real.keep_other_tabs(game(keys).board());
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
    apply(&mut game, Action::PutWord(word("moist"))).unwrap();
    assert_eq!(game.board().outcome().unwrap()[5].word(), word("crane"));
    assert_eq!(apply(&mut self::game("cra"), ENTER).unwrap_err().to_string(), "A guess needs five letters.");
}

#[test]
fn the_latest_word_that_the_game_would_refuse_is_found() {
    let pool = Pool::uniform(english().words());
    let refused =
        |keys, hard_mode| board(keys).refused_word(&pool, hard_mode).map(|(_, why)| why.to_string());
    assert_eq!(refused("crane22!moist", false), None);
    assert_eq!(refused("crane22!moist", true).unwrap(), "Hard mode: the guess must contain R.");
    assert_eq!(refused("abcde!moist!", true).unwrap(), "ABCDE is not in the word list.");
}

#[test]
fn a_board_follows_its_variant_and_lexicon() {
    let lexicon =
        Lexicon::new(Alphabet::new("абвгдежзиклмнопрстш").unwrap(), words("молоко корова")).unwrap();
    let empty = Board::new(1, Variant::new(6, 2).unwrap(), Some(word("молоко")));
    let after =
        |keys| key_actions(keys).try_fold(empty.clone(), |board, action| board.after(action, &lexicon));
    assert_eq!(after("молок!").unwrap_err().to_string(), "A guess needs six letters.");
    assert_eq!(format!("{:?}", after("корова!").unwrap().played()), "[корова:YG-G--]");
    assert_eq!(after("корова!корова!").unwrap().ending(), Some(Ending::Lost));
}

#[test]
fn practice_is_coloured_by_the_checker_and_keeps_the_rules() {
    let mut game = Game::new(Board::new(1, Variant::WORDLE, Some(word("vigor"))));
    press(&mut game, "crane!11<abcde");
    assert_eq!(apply(&mut game, ENTER), Err(Refusal::NotAWord(word("abcde"))));
    apply(&mut game, Action::PutWord(word("moist"))).unwrap();
    assert_eq!(
        apply(&mut game, Action::Enter { hard_mode: true }).unwrap_err().to_string(),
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
            8..14 => ENTER,
            14..18 => Action::PutWord(rng.choice(english().entries()).unwrap().word()),
            18..28 => Action::Tap { row, at },
            _ => Action::Type(*rng.choice(english().alphabet().letters()).unwrap()),
        };
        let before = game.board().clone();
        apply(&mut game, action).ok();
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
