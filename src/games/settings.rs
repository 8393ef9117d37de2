//! What the player has chosen, and the answers that follow from it.

use crate::opener_book::Section;
use leptordle_core::filter::{Pool, WordOrder};
use leptordle_core::history::{Day, History};
use leptordle_core::lexicon::Lexicon;
use leptordle_core::odds::Odds;
use leptordle_core::rules::Word;
use leptordle_core::search::SolveOptions;
use serde::{Deserialize, Serialize};

/// Where the game's answers come from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum AnswerList {
    #[default]
    Nyt,
    Original,
    Any,
    Own,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

/// A field that a save lacks takes its default, so a setting can be added without a new version.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub hard: bool,
    pub protect_streak: bool,
    /// Words and suggestions stay hidden until the player asks for them.
    pub hints: bool,
    pub order: WordOrder,
    pub theme: Theme,
    pub high_contrast: bool,
    pub answers: AnswerList,
    /// These are sorted and distinct.
    pub own_answers: Vec<Word>,
    /// Words that the player's game refuses.
    pub struck: Vec<Word>,
    /// Past answers that the player has pasted or loaded.
    pub own_history: History,
    /// An archive puzzle's date. Without one, the puzzle is today's.
    pub date: Option<Day>,
    /// One to three words that the player always opens with.
    pub opener: Vec<Word>,
}

impl Settings {
    pub const MOST_OWN_ANSWERS: usize = 15_000;
    pub const MOST_OPENING_WORDS: usize = 3;

    pub fn solve_options(&self) -> SolveOptions {
        SolveOptions::default().with_hard_mode(self.hard).with_protect_streak(self.protect_streak)
    }

    /// The list that is in force. Until the player gives their own, any accepted word stands in for it.
    pub fn answers_in_force(&self) -> AnswerList {
        match self.answers {
            AnswerList::Own if self.own_answers.is_empty() => AnswerList::Any,
            answers => answers,
        }
    }

    /// The words that the game may hide. `odds` is asked for only if they are NYT's.
    pub fn pool(&self, lexicon: &Lexicon, odds: impl FnOnce() -> Odds) -> Pool {
        let pool = match self.answers_in_force() {
            AnswerList::Nyt => Pool::from_odds(&odds()),
            AnswerList::Original => Pool::uniform(lexicon.originals()).or_any_accepted(lexicon),
            AnswerList::Any => Pool::uniform(lexicon.words()),
            AnswerList::Own => Pool::uniform(self.own_answers.iter().copied()).or_any_accepted(lexicon),
        };
        if self.struck.is_empty() { pool } else { pool.filtered(|word| !self.struck.contains(&word)) }
    }

    /// The part of the book that has openers for these answers. It has none for the player's own.
    pub fn book_section(&self) -> Option<Section> {
        match self.answers_in_force() {
            AnswerList::Nyt => Some(Section::Nyt),
            AnswerList::Original => Some(Section::Original),
            AnswerList::Any => Some(Section::Any),
            AnswerList::Own => None,
        }
    }

    /// All the past answers that are known: the packaged ones, those that the player has `solved`
    /// or added, and the site's `published` file.
    pub fn known_history(&self, solved: &History, published: Option<&History>) -> History {
        let mut history = History::packaged();
        // Where two sources differ on a day the later wins, so the most trusted comes last.
        [solved, &self.own_history].into_iter().chain(published).for_each(|source| history.merge(source));
        history
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{english, word, words};

    fn likely_and_all(settings: &Settings) -> (usize, usize) {
        let odds = || Odds::nyt(english(), &History::packaged(), Day::from_number(2000));
        let left = settings.pool(english(), odds).words_left(&[]);
        (left.likely_count(), left.all().len())
    }

    #[test]
    fn each_list_of_answers_gives_its_pool_less_the_struck_words() {
        let with = |answers, own| Settings {
            answers,
            own_answers: words(own),
            struck: words("cigar"),
            ..Settings::default()
        };
        assert_eq!(likely_and_all(&with(AnswerList::Nyt, "")), (3_297, 14_854));
        assert_eq!(likely_and_all(&with(AnswerList::Original, "")), (2_314, 14_854));
        assert_eq!(likely_and_all(&with(AnswerList::Own, "crane zzzzz")), (2, 14_855));
        assert_eq!(likely_and_all(&with(AnswerList::Own, "")), (14_854, 14_854));
        assert_eq!(
            ["", "crane"].map(|own| with(AnswerList::Own, own).book_section()),
            [Some(Section::Any), None]
        );
    }

    #[test]
    fn the_published_answer_outranks_a_pasted_one_and_that_a_solved_one() {
        let day = Day::from_number(2000);
        let [solved, own_history, published] = ["crane", "moist", "vigor"].map(|answer| {
            let mut history = History::default();
            history.insert(day, word(answer));
            history
        });
        let settings = Settings { own_history, ..Settings::default() };
        assert_eq!(settings.known_history(&solved, Some(&published)).answer_on(day), Some(word("vigor")));
        assert_eq!(settings.known_history(&solved, None).answer_on(day), Some(word("moist")));
    }
}
