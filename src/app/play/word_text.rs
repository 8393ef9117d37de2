//! What is said about the words that are left, and about their odds.

use crate::app::format::{counted, number, percent};
use crate::games::AnswerList;
use leptordle_core::filter::Candidate;
use leptordle_core::history::Day;
use leptordle_core::odds::{Odds, Played};
use leptordle_core::rules::Word;

/// The count of the words left: its main part, and a quieter rest.
pub fn count(likely: usize, all: usize) -> (String, String) {
    match (likely, all - likely) {
        (0, 0) => ("No word fits".to_owned(), String::new()),
        (0, _) => (counted(all, "unlikely word"), String::new()),
        (_, 0) => (counted(all, "word") + " left", String::new()),
        (_, unlikely) => (format!("{} likely", number(likely)), format!(" + {} unlikely", number(unlikely))),
    }
}

/// All that a word's chip shows.
pub struct ChipText {
    pub word: Word,
    pub chance: String,
    pub played: Option<String>,
}

impl ChipText {
    /// `odds` are NYT's, if the game uses them. They know which words have been played.
    pub fn new(candidate: &Candidate, odds: Option<&Odds>) -> Self {
        let played = odds.and_then(|odds| odds.played(candidate.word())).map(|played| match played {
            Played::On(day) => format!("played {day}"),
            Played::Undated => "played before".to_owned(),
        });
        Self { word: candidate.word(), chance: percent(candidate.odds()), played }
    }
}

/// How recent the past answers behind NYT's odds are. `archive_date` is the puzzle's, unless that is today.
pub fn history_status(archive_date: Option<Day>, known_until: Option<Day>, file_failed: bool) -> String {
    let odds = archive_date.map_or("The odds".to_owned(), |date| format!("The odds for {date}"));
    let known = known_until.map_or("no past answers".to_owned(), |day| format!("past answers up to {day}"));
    format!(
        "{odds} use {known}.{}",
        if file_failed { " The file of newer answers could not be read." } else { "" }
    )
}

/// Where the odds come from, unless they are NYT's.
pub fn even_odds_note(answers: AnswerList) -> Option<&'static str> {
    match answers {
        AnswerList::Nyt => None,
        AnswerList::Original => Some("The original 2,315 answers are equally likely."),
        AnswerList::Own => Some("The words on your list are equally likely."),
        AnswerList::Any => Some("Every accepted word is equally likely."),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{english, word, words_left};
    use leptordle_core::history::History;

    #[test]
    fn the_count_names_unlikely_words_only_if_there_are_some() {
        let counts = [(0, 0), (0, 1), (2, 2), (3, 1503)]
            .map(|(likely, all)| count(likely, all))
            .map(|(main, rest)| main + &rest);
        assert_eq!(counts, ["No word fits", "1 unlikely word", "2 words left", "3 likely + 1,500 unlikely"]);
    }

    #[test]
    fn a_chip_says_when_its_word_was_played() {
        let mut history = History::default();
        history.insert(Day::from_number(0), word("cigar"));
        let odds = Odds::nyt(english(), &history, Day::from_number(1));
        let left = words_left("cigar rebut", "");
        let played: Vec<_> =
            left.all().iter().map(|candidate| ChipText::new(candidate, Some(&odds)).played).collect();
        assert_eq!(played, [Some("played 2021-06-19".to_owned()), None]);
    }

    #[test]
    fn the_status_names_an_archive_date_and_a_file_that_failed() {
        let day = Some(Day::from_number(0));
        assert_eq!(history_status(day, None, false), "The odds for 2021-06-19 use no past answers.");
        assert_eq!(
            history_status(None, day, true),
            "The odds use past answers up to 2021-06-19. The file of newer answers could not be read."
        );
    }
}
