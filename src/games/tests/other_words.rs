//! Other lengths and languages, and the player's own lists.

use super::*;
use crate::testing::{word, words};
use leptordle_core::boards::Preset;

const STORED: &str = include_str!("../../../tests/fixtures/saved/other-words-2.json");

impl Tab {
    fn choose(&mut self, game: Variant) {
        self.session.choose_game(game, self.now);
    }
}

#[test]
fn typing_on_past_the_first_row_offers_a_longer_game() {
    for keys in ["plane!t", "plane2t", "planetary", "crane!planet", "planet<"] {
        assert_eq!(Tab::with(keys).session.longer_word(), None, "{keys}");
    }
    let mut tab = Tab::with("planet");
    assert_eq!(tab.session.longer_word(), Some(word("planet")));
    tab.session.move_to_longer_word(english(), tab.now);
    tab.press("6!");
    tab.reload();
    assert_eq!(text(&tab.board().played()), "planet:-----G");
    assert_eq!(tab.session.library().games().len(), 1);
}

#[test]
fn only_wordle_itself_gives_the_days_answer() {
    for (game, answers) in [(Variant::WORDLE, 1), (Variant::CUSTOM_PUZZLE, 0), (Preset::Woordle.variant(), 0)]
    {
        let mut tab = Tab::with("");
        tab.choose(game);
        tab.press(WIN);
        let finished = tab.session.library().finished();
        assert_eq!((finished.len(), statistics::solved_answers(&finished).dated().count()), (1, answers));
    }
}

#[test]
fn a_refused_word_stays_struck_in_its_own_language_alone() {
    let mut tab = Tab::with("");
    tab.choose(Preset::Termo.variant());
    tab.session.change_rule(RuleChange::Strike(word("serao")), &mut tab.settings);
    for (game, struck) in
        [(Variant::WORDLE, ""), (Preset::Palabra.variant(), ""), (Preset::Dueto.variant(), "serao")]
    {
        tab.choose(game);
        tab.reload();
        assert_eq!(tab.game().rules.struck, words(struck));
    }
}

#[test]
fn an_own_game_keeps_its_list_through_new_games_and_other_lists() {
    let (mut tab, list) = (Tab::with(""), OwnList(words("кино окно")));
    tab.session.start_own_game(list.clone(), &mut tab.settings, tab.now);
    let source = tab.game().word_source();
    tab.choose(Variant::WORDLE);
    for answers in ["crane", "moist"] {
        tab.settings.own_answers = words(answers);
        tab.session.follow_settings(&tab.settings);
    }
    tab.reload();
    tab.choose(source.game);
    tab.wait_a_day();
    assert_eq!((tab.game().word_source(), tab.session.library().list(list.id())), (source, Some(list)));
}

#[test]
fn a_stored_file_of_other_words_opens_whole() {
    let mut tab = Tab::with("");
    assert_eq!(tab.import_file(STORED), Ok((2, 2)));
    let json = |text: &str| {
        let mut file: serde_json::Value = serde_json::from_str(text).unwrap();
        file["data"]["games"].as_array_mut().unwrap().iter_mut().for_each(|game| game["revision"] = 0.into());
        file
    };
    assert_eq!(json(&to_json(&tab.session.library().export())), json(STORED));
}
