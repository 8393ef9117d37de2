//! Games of several boards: entering them, moving between them, and keeping them.

use super::*;
use crate::testing::{boards, boards_pool, word, words};
use leptordle_core::boards::{Preset, Turns};
use leptordle_core::history::Day;
use leptordle_core::rules::{Mark, Word, check};

const STORED: &str = include_str!("../../../tests/fixtures/saved/several-boards-2.json");

impl Tab {
    fn of(game: Preset, keys: &str) -> Self {
        let mut tab = Self::with("");
        tab.session.choose_game(game.variant(), tab.now);
        tab.press(keys);
        tab
    }

    fn several(&self) -> &Boards {
        self.game().several().unwrap()
    }

    /// The turns, and the board in focus counted from 1.
    fn turns(&self) -> String {
        format!("{:?} on {}", self.several().turns.all(), self.several().focus + 1)
    }
}

#[test]
fn another_game_s_answers_are_a_spoiler_while_the_player_has_theirs_to_finish() {
    let (solved, begun) =
        (boards(Preset::Dordle, "vigor:GGGGG/-----"), boards(Preset::Dordle, "vigor:-----/-----"));
    let tabs = ["", "crane22!", "crane12345!!moist12345!"].map(|keys| Tab::of(Preset::Dordle, keys));
    let spoils = |boards, puzzle: Option<u32>| {
        tabs.each_ref()
            .map(|tab| tab.session.would_spoil_boards(boards, puzzle.map(Day::from_number), tab.now))
    };
    assert_eq!(spoils(&solved, Some(TODAY)), [true, true, false]);
    assert_eq!(spoils(&solved, None), [false, true, false]);
    assert_eq!([spoils(&solved, Some(TODAY - 1)), spoils(&begun, Some(TODAY))], [[false; 3]; 2]);
}

#[test]
fn a_claimed_game_takes_the_place_of_the_one_that_it_carries_on() {
    let games_after_claiming = |turns| {
        let mut tab = Tab::of(Preset::Dordle, "crane22!!");
        let claimed = boards(Preset::Dordle, turns);
        tab.session.open_boards(claimed.clone(), None, Owner::Other, false, tab.now);
        tab.session.set_owner(Owner::Mine, crate::testing::english(), tab.now);
        assert_eq!((&tab.several().turns, tab.game().owner), (&claimed.turns, Owner::Mine));
        tab.session.library().games().len()
    };
    assert_eq!(games_after_claiming("crane:-Y---/----- moist:-YY--/GGGGG vigor:GGGGG/"), 1);
    assert_eq!(games_after_claiming("moist:-YY--/GGGGG vigor:GGGGG/"), 2);
}

#[test]
fn a_guess_is_typed_once_and_enter_goes_from_board_to_board() {
    let mut tab = Tab::of(Preset::Quordle, "crane22!");
    assert_eq!(tab.turns(), "[crane:-Y---///] on 2");
    tab.press("!12345!3");
    assert_eq!(tab.turns(), "[crane:-Y---/-----/GGGGG/__G__] on 4");
    tab.press("!mo<oist!!");
    assert_eq!(tab.turns(), "[crane:-Y---/-----/GGGGG/--G--, moist:-----/-----//] on 4");
    tab.session.undo();
    assert_eq!(tab.turns(), "[crane:-Y---/-----/GGGGG/--G--, moist:-----///] on 2");
}

#[test]
fn a_known_board_is_passed_over_until_its_word_is_played_and_then_needs_no_tap() {
    let mut tab = Tab::of(Preset::Dordle, "vigil123!!crane");
    assert_eq!(tab.turns(), "[vigil:GGG--/-----, crane:/] on 2");
    tab.press("!vigor");
    assert_eq!(text(&tab.several().in_focus(&POOL).shown()), "vigil:GGG-- crane:_____ vigor:GGGGG");
    tab.press("!");
    assert_eq!(tab.turns(), "[vigil:GGG--/-----, crane:/-----, vigor:GGGGG/] on 2");
    assert_eq!(tab.several().filled_in().all()[1].to_string(), "crane:-Y---/-----");
}

#[test]
fn starting_the_next_word_accepts_a_known_word_but_leaves_other_colours_for_later() {
    let tab = Tab::of(Preset::Dordle, "vigil123!!vigorcra");
    assert_eq!(tab.turns(), "[vigil:GGG--/-----, vigor:GGGGG/, cra__:/] on 2");
    assert_eq!(
        Tab::of(Preset::Dordle, "vigil123!!cranemo").turns(),
        "[vigil:GGG--/-----, crane:/, mo___:/] on 2"
    );
}

#[test]
fn one_enter_finishes_all_the_rows_that_are_tapped_and_those_between() {
    let mut tab = Tab::of(Preset::Dordle, "fuzzyqueuecranemoist");
    tab.act(Action::Tap { row: 2, at: 0 });
    tab.press("!");
    assert_eq!(tab.turns(), "[fuzzy:-----/, queue:-----/, crane:G----/, moist:/] on 1");
}

#[test]
fn a_sequence_asks_for_every_earlier_row_of_a_board_that_it_reveals() {
    let mut tab = Tab::of(Preset::QuordleSequence, "crane22!vigor12345!");
    tab.act(Action::Focus(2));
    assert_eq!(tab.turns(), "[crane:-Y---///, vigor:GGGGG///] on 2");
    tab.press("1!!");
    assert_eq!(tab.turns(), "[crane:-Y---/G----//, vigor:GGGGG/-----//] on 2");
}

/// Plays `guesses` as a player would who colours just the rows that are asked for.
fn enter(game: Preset, answers: &[Word], guesses: &[Word]) -> Boards {
    let mut boards = Boards::new(game.variant(), Vec::new());
    let act = |boards: &mut Boards, action| *boards = boards.after(action, boards_pool()).unwrap();
    for guess in guesses {
        act(&mut boards, Action::PutWord(*guess));
        loop {
            let board = boards.in_focus(boards_pool());
            let (row, draft) = (board.cursor, board.rows[board.cursor].draft);
            let Some(word) = draft.word().filter(|_| !board.rows[row].entered) else { break };
            let truth = check(answers[boards.focus], word);
            for (at, mark) in truth.marks().iter().enumerate() {
                while boards.in_focus(boards_pool()).shown()[row].marks()[at].unwrap_or(Mark::Grey) != *mark {
                    act(&mut boards, Action::Tap { row, at });
                }
            }
            act(&mut boards, Action::Enter { hard_mode: false });
        }
    }
    boards
}

#[test]
fn random_games_that_are_entered_as_asked_end_as_the_real_ones_did() {
    let (mut rng, originals) = (fastrand::Rng::with_seed(5), Vec::from_iter(english().originals()));
    for game in [Preset::Dordle, Preset::Quordle, Preset::Octordle, Preset::QuordleSequence].repeat(3) {
        let variant = game.variant();
        let mut words = rng.choose_multiple(originals.clone(), variant.boards() + 3);
        rng.shuffle(&mut words);
        let answers = words[3..].to_vec();
        rng.shuffle(&mut words[3..]);
        let (entered, real) = (enter(game, &answers, &words), Turns::played(variant, &answers, &words));
        assert_eq!(
            (entered.filled_in(), entered.ending()),
            (real, Some(Ending::Solved { guesses: words.len() }))
        );
    }
}

#[test]
fn any_actions_leave_boards_that_are_sound_and_can_be_drawn() {
    let mut rng = fastrand::Rng::with_seed(6);
    let pool = Pool::uniform(words("light might night crane vigor"));
    for round in 0..60 {
        let variant = Variant::WORDLE.resized(Some(3), Some(4)).unwrap().with_sequence(round % 2 == 0);
        let mut boards =
            Boards::new(variant, if round % 5 == 0 { words("light crane night") } else { Vec::new() });
        for _ in 0..200 {
            let (row, at) = (rng.usize(..6), rng.usize(..6));
            let action = match rng.u8(..14) {
                0 => Action::Focus(row),
                1 => Action::MoveFocus(at as isize - 3),
                2 => Action::Tap { row, at },
                3 => Action::Retype(row),
                4 => Action::Remove(row),
                5 => Action::Win(row),
                6 | 7 => Action::PutWord(rng.choice(pool.candidates()).unwrap().word()),
                _ => key_actions("a<!!13").nth(at).unwrap(),
            };
            boards = boards.after(action, &pool).unwrap_or(boards);
            let board = boards.in_focus(&pool);
            assert!(
                boards.is_sound() && board.cursor < board.rows.len() && board.rows.len() <= 4,
                "{boards:?}"
            );
        }
    }
}

#[test]
fn practice_colours_every_board_and_takes_only_the_games_words() {
    let mut tab = Tab::of(Preset::Dordle, "");
    tab.session.practise(&words("vigor crane"), tab.now);
    tab.press("crane!");
    assert_eq!((tab.turns(), tab.session.can_undo()), ("[crane:-Y---/GGGGG] on 1".to_owned(), false));
    let typed = tab.several().after(Action::PutWord(word("tarse")), boards_pool()).unwrap();
    assert_eq!(
        typed.after(Action::Enter { hard_mode: false }, boards_pool()),
        Err(Refusal::NotAWord(word("tarse")))
    );
}

#[test]
fn each_game_is_kept_and_counted_apart() {
    let mut tab = Tab::with(WIN);
    tab.session.choose_game(Preset::Dordle.variant(), tab.now);
    tab.press("crane22!12345!vigor12345!");
    tab.reload();
    assert_eq!((tab.game().guesses(), tab.played()), (Some(2), 1));
    let dordle = statistics::Statistics::of(
        &tab.summaries(),
        Owner::Mine,
        None,
        Preset::Dordle.variant(),
        tab.now.day,
    );
    assert_eq!((dordle.distribution, dordle.streak), (vec![0, 1, 0, 0, 0, 0, 0, 0], 1));

    tab.session.choose_game(Variant::WORDLE, tab.now);
    assert_eq!(tab.shown(), "crane:-Y--- vigor:GGGGG");
    tab.session.choose_game(Preset::Dordle.variant(), tab.now);
    tab.wait_a_day();
    tab.press("s");
    assert_eq!(
        (tab.turns(), tab.game().date, tab.games().len()),
        ("[s____:/] on 1".to_owned(), tab.now.day, 3)
    );
}

#[test]
fn a_word_that_another_game_refuses_stays_good_in_wordle() {
    let mut tab = Tab::of(Preset::Octordle, "");
    tab.session.change_rule(RuleChange::Strike(word("crane")), &mut tab.settings);
    tab.session.change_rule(RuleChange::ByScore(true), &mut tab.settings);
    tab.session.new_game(tab.now);
    assert_eq!(
        (&tab.game().rules.struck, tab.game().rules.by_score, &tab.settings.struck),
        (&words("crane"), true, &Vec::new())
    );
}

#[test]
fn a_link_opens_once_beside_the_players_game() {
    let mut tab = Tab::with("crane22!");
    for _ in 0..2 {
        tab.session.open_boards(
            boards(Preset::Dordle, "crane:-Y---/-----"),
            None,
            Owner::Other,
            false,
            tab.now,
        );
    }
    tab.session.go_back(tab.now);
    assert_eq!((&tab.shown()[..], tab.games().len()), ("crane:-Y---", 2));
}

#[test]
fn a_stored_file_of_several_boards_opens_whole() {
    let mut tab = Tab::with("");
    assert_eq!(tab.import_file(STORED), Ok((2, 2)));
    assert_eq!(tab.import_file(STORED), Ok((0, 2)));
    let json = |text: &str| {
        let mut file: serde_json::Value = serde_json::from_str(text).unwrap();
        file["data"]["games"].as_array_mut().unwrap().iter_mut().for_each(|game| game["revision"] = 0.into());
        file
    };
    assert_eq!(json(&to_json(&tab.session.library().export())), json(STORED));
    assert_eq!(tab.import_file(&STORED.replace(r#""focus": 1"#, r#""focus": 4"#)), Err(ImportError::Damaged));
}
