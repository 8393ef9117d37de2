//! Pastes, and whose they are.

use super::*;
use crate::testing::word;
use leptordle_core::rules::KnownLetters;

const GRID: &str = "⬛⬛⬛⬛⬛\n🟨🟨⬛🟨⬛\n🟩🟩🟩🟩🟩";
const WHOLE: &str = "slate:----- round:YY-Y- crown:GGGGG";

#[test]
fn an_import_counts_only_once_it_is_claimed_and_then_under_its_own_puzzle() {
    let mut tab = Tab::with("crane22!");
    assert!(!tab.paste(&format!("Wordle 1,234 3/6*\n{GRID}")));
    tab.press("slateroundcrown");
    assert_eq!((&tab.shown()[..], tab.game().owner), (WHOLE, Owner::Unknown));
    assert_eq!((tab.played(), statistics::solved_answers(&tab.summaries()).len()), (0, 0));
    tab.set_owner(Owner::Mine);
    let answers: Vec<_> = statistics::solved_answers(&tab.summaries())
        .dated()
        .map(|(day, word)| (day.number(), word))
        .collect();
    assert_eq!((answers, tab.game().rules.hard, tab.games().len()), (vec![(1234, word("crown"))], true, 2));
}

#[test]
fn a_number_from_the_future_is_another_games() {
    let mut tab = Tab::with("");
    tab.paste(&format!("Wordle 9,234 3/6\n{GRID}"));
    assert_eq!(tab.game().date.number(), TODAY);
}

#[test]
fn a_share_colours_the_words_that_were_typed_however_they_were() {
    for keys in ["slate!round!crown!", "slateroundcrown", "slate!round11", "slate!round112244!crown"] {
        let mut tab = Tab::with(keys);
        let before = tab.shown();
        assert!(tab.paste(&format!("Wordle {TODAY} 3/6\n{GRID}")), "{keys}");
        assert_eq!(tab.shown().replace("_____:GGGGG", "crown:GGGGG"), WHOLE, "{keys}");
        assert_eq!((tab.game().owner, tab.games().len()), (Owner::Mine, 1));
        tab.session.undo();
        assert_eq!(tab.shown(), before);
    }
}

#[test]
fn words_fill_in_pasted_colours_even_if_some_were_typed() {
    for keys in ["", "sla", "slate!"] {
        let mut tab = Tab::with("");
        tab.paste(GRID);
        tab.press(keys);
        assert!(tab.paste("slate round crown"));
        assert_eq!(tab.listed(), [WHOLE]);
    }
}

#[test]
fn a_grid_that_does_not_match_or_comes_after_the_end_leaves_the_game_alone() {
    for keys in ["slate1!round", "slate!round1!", "fuzzy!round112244!crown12345!", "slate!round!crown!frown!"]
    {
        let mut tab = Tab::with(keys);
        let own = tab.game().clone();
        assert!(!tab.paste(GRID), "{keys}");
        assert_eq!(tab.session.library().get(own.id), Some(own));
    }
}

#[test]
fn a_claimed_import_carries_on_the_game_that_it_began_as() {
    let mut tab = Tab::with("slate!round112244!");
    let own = tab.game().id;
    tab.act(Action::Mend(vec![(0, "slate:-----".parse().unwrap())]));
    tab.paste(WHOLE);
    assert_eq!(tab.games().len(), 2);
    tab.set_owner(Owner::Mine);
    assert_eq!((tab.listed(), tab.game().id), (vec![WHOLE.to_owned()], own));
}

#[test]
fn a_game_that_may_be_a_friends_is_joined_only_once_it_is_claimed() {
    let impossible = "🟨⬛⬛⬛🟩\n🟨🟨⬛🟨⬛\n🟩🟩🟩🟩🟩";
    for (keys, pasted) in [("slate!", GRID), ("slate!round!", WHOLE), ("slate!round112244!crown", impossible)]
    {
        let mut tab = Tab::with(keys);
        let own = tab.game().clone();
        assert!(!tab.paste(pasted), "{keys}");
        assert_eq!(tab.session.library().get(own.id).as_ref(), Some(&own));
        tab.set_owner(Owner::Mine);
        assert_eq!((tab.games().len(), tab.game().id), (1, own.id));
    }
}

#[test]
fn the_share_or_a_later_copy_of_a_finished_game_does_not_double_it() {
    let mut tab = Tab::with("slate!round112244!crown12345!");
    tab.paste(&format!("Wordle {TODAY} 3/6*\n{GRID}"));
    tab.set_owner(Owner::Mine);
    tab.wait_a_day();
    tab.session.new_game(tab.now);
    tab.paste(WHOLE);
    assert_eq!(
        (tab.listed(), tab.game().rules.hard, tab.game().date.number()),
        (vec![WHOLE.to_owned()], true, TODAY)
    );
}

/// Claims each picture in turn. A picture is the number of rows cut from its top, and the rows that it shows.
fn after_pictures(pictures: [(usize, &str); 2]) -> Tab {
    let mut tab = Tab::with("");
    for (missing, rows) in pictures {
        let known = KnownLetters::default().with_guesses_used(missing);
        let board = Board::from_rows_and_known(Variant::WORDLE, given(rows).rows, known, english());
        tab.session
            .import(Import { board, date: None, hard: None, is_picture: true }, &tab.context())
            .unwrap();
        tab.set_owner(Owner::Mine);
    }
    tab
}

#[test]
fn a_picture_that_is_cut_at_the_top_joins_the_rest_of_its_game() {
    let (foot, end) = ((1, "round:YY-Y- crown:GGGGG"), (2, "crown:GGGGG"));
    for pictures in [
        [foot, (0, WHOLE)],
        [(0, WHOLE), foot],
        [(0, "slate:-----"), foot],
        [foot, (0, "slate:-----")],
        [(0, "slate:----- round:YY-Y-"), end],
        [(1, "round:YY-Y-"), (0, WHOLE)],
    ] {
        let tab = after_pictures(pictures);
        assert_eq!((tab.listed(), tab.game().guesses()), (vec![WHOLE.to_owned()], Some(3)), "{pictures:?}");
        assert!(tab.game().review_subject().is_some(), "{pictures:?}");
    }
    for pictures in [[end, foot], [foot, (0, "_____:----- _____:YY-Y- _____:GGGGG")]] {
        let tab = after_pictures(pictures);
        assert_eq!((tab.games().len(), tab.game().guesses()), (1, Some(3)), "{pictures:?}");
    }
}

#[test]
fn a_cut_picture_stays_apart_from_rows_that_it_contradicts_or_does_not_reach() {
    let end = (2, "crown:GGGGG");
    for top in ["slate:-----", "slate:G---- round:YY-Y-", "slate:----- crown:GGGGG"] {
        for pictures in [[(0, top), end], [end, (0, top)]] {
            assert_eq!(after_pictures(pictures).games().len(), 2, "{pictures:?}");
        }
    }
}

#[test]
fn a_game_that_is_imported_twice_is_kept_once() {
    let mut tab = Tab::with("");
    for _ in 0..2 {
        tab.paste(WHOLE);
        tab.set_owner(Owner::Mine);
        tab.session.new_game(tab.now);
    }
    assert_eq!(tab.session.library().records().len(), 1);
}

#[test]
fn words_alone_are_coloured_by_the_answer() {
    let mut tab = Tab::with("");
    tab.paste("crane tiger poker mower");
    let mut by_hand = tab.board().clone();
    (0..5).for_each(|at| by_hand = by_hand.after(Action::Tap { row: 3, at }, english()).unwrap());
    tab.act(Action::Win(tab.board().possible_win().unwrap().0));
    assert_eq!(tab.shown(), "crane:-Y--Y tiger:---GG poker:-G-GG mower:GGGGG");
    assert_eq!([tab.board(), &by_hand].map(Board::ending), [Some(Ending::Solved { guesses: 4 }); 2]);
    assert_eq!(by_hand.outcome(), tab.board().outcome());
}

#[test]
fn typed_words_are_coloured_by_the_answer_however_they_were_entered() {
    for keys in ["cranemoistvigor", "crane!moist!vigor", "crane!moist!vigor!", "crane!moist!vigor12345"] {
        let mut tab = Tab::with(keys);
        let (row, answer) = tab.board().words_awaiting_answer().unwrap();
        tab.act(Action::Win(row));
        assert_eq!(
            (answer, &tab.shown()[..], tab.played()),
            (word("vigor"), "crane:-Y--- moist:-YY-- vigor:GGGGG", 1),
            "{keys}"
        );
    }
    assert_eq!(Tab::with("crane!moist!vigor12345!").shown(), "crane:-Y--- moist:-YY-- vigor:GGGGG");
    assert!(Tab::with("crane!light!might!night!sight!tight!").board().words_awaiting_answer().is_some());
    for playing in ["crane", "crane!", "crane!moist", "crane22!moist!vigor"] {
        assert_eq!(Tab::with(playing).board().words_awaiting_answer(), None, "{playing}");
    }
}

#[test]
fn a_lost_game_takes_an_answer_that_fits_and_keeps_it_until_its_rows_say_otherwise() {
    let mut tab = Tab::with("");
    tab.paste("fight light might night right sight");
    tab.act(Action::Reveal(word("tight")));
    tab.reload();
    assert_eq!((tab.board().ending(), tab.board().answer()), (Some(Ending::Lost), Some(word("tight"))));
    assert!(tab.shown().starts_with("fight:-GGGG light:-GGGG"));
    assert_eq!(tab.try_to(Action::Reveal(word("light"))), Err(Refusal::DoesNotFit(word("light"), 1)));
    tab.act(Action::Tap { row: 0, at: 4 });
    assert_eq!(tab.board().answer(), None);
}

#[test]
fn a_pasted_loss_keeps_the_answer_that_it_tells() {
    let link = format!("#r={}&answer=svtug", ["yvtug:-GGGG"; 6].join(","));
    for pasted in [&link[..], "light might night right sight tight\nAnswer: fight"] {
        let mut tab = Tab::with("");
        tab.paste(pasted);
        assert_eq!((tab.board().ending(), tab.board().answer()), (Some(Ending::Lost), Some(word("fight"))));
        let after_a_question = SharedGame::from(&read(pasted)).to_import(Variant::WORDLE, english());
        assert_eq!(after_a_question.board.answer(), Some(word("fight")));
    }
}

#[test]
fn a_word_that_is_tapped_after_a_loss_is_offered_as_the_answer() {
    let mut tab = Tab::with("");
    tab.follow_link(&["light:-GGGG"; 6].join(" "));
    for (yes, answer) in [(false, None), (true, Some(word("fight")))] {
        tab.act(Action::PutWord(word("fight")));
        assert_eq!(tab.session.question(), Some(Question::Revealed(word("fight"))));
        tab.answer(yes);
        assert_eq!((tab.board().ending(), tab.board().answer()), (Some(Ending::Lost), answer));
    }
    tab.act(Action::PutWord(word("tight")));
    assert_eq!((tab.session.question(), tab.board().answer()), (None, Some(word("fight"))));
}
