//! What is said about the words that are left, and about their odds.

use crate::app::format::counted;
use crate::games::Answers;
use leptordle_core::filter::WordsLeft;
use leptordle_core::history::Day;
use leptordle_core::variant::Variant;

/// Past answers that end this long before the puzzle are worth bringing up to date.
const STALE_AFTER_DAYS: u32 = 60;
/// With answers for this many days after a gap, a list counts as having been added to.
const RECENT_DAYS: u32 = 7;
const DAYS_IN_A_MONTH: f64 = 30.44;

/// The words left as every screen counts them, with their noun.
pub fn count(left: &WordsLeft) -> String {
    match (left.likely_count(), left.all().len()) {
        (_, 0) => "No word fits".to_owned(),
        (0, all) => counted(all, "unlikely word"),
        (likely, all) if likely == all => counted(all, "word"),
        (likely, _) => counted(likely, "likely word"),
    }
}

/// How recent the past answers behind NYT's odds for the puzzle of `date` are.
pub fn history_status(
    date: Day,
    today: Day,
    known_until: Option<Day>,
    unknown_days: u32,
    file_failed: bool,
) -> String {
    let odds = if date == today { "The odds".to_owned() } else { format!("The odds for {date}") };
    let days_after = date.number().saturating_sub(known_until.map_or(0, |day| day.number() + 1));
    let known = match (known_until, unknown_days < days_after) {
        (None, false) => "no past answers".to_owned(),
        (None, true) => "only some of the past answers".to_owned(),
        (Some(day), false) => format!("past answers up to {day}"),
        (Some(day), true) => format!("past answers up to {day}, and some later ones"),
    };
    format!(
        "{odds} use {known}.{}",
        if file_failed { " The file of newer answers could not be read." } else { "" }
    )
}

/// Says so if the past answers end months before the puzzle of `date`, or if their gaps add up to months.
pub fn stale_history(date: Day, known_until: Option<Day>, unknown_days: u32) -> Option<String> {
    let age = date.number().saturating_sub(known_until.map_or(0, Day::number));
    let months = |days: u32| counted((f64::from(days) / DAYS_IN_A_MONTH).round() as usize, "month");
    match known_until {
        // With later answers after a gap, the list's age would make an update seem to have failed.
        Some(_) if age >= STALE_AFTER_DAYS && unknown_days + RECENT_DAYS > age => {
            Some(format!("My list of past answers is {} old.", months(age)))
        }
        None if age >= STALE_AFTER_DAYS => Some("I have no past answers for this date.".to_owned()),
        _ if unknown_days >= STALE_AFTER_DAYS => {
            Some(format!("I’m missing {} of past answers.", months(unknown_days)))
        }
        _ => None,
    }
}

/// Whether a new list is enough, given the past answers that would still be `missing` with it.
pub fn history_outlook(missing: u32) -> String {
    let answers = counted(missing as usize, "answer");
    match missing {
        0 => "That should bring me up to date.".to_owned(),
        1..STALE_AFTER_DAYS => format!("That leaves me only {answers} short."),
        _ => format!("I’ll still be about {answers} short, so look for a newer or longer list too."),
    }
}

/// Where the odds come from, unless they are NYT's.
pub fn even_odds_note(answers: Answers, game: Variant) -> Option<&'static str> {
    match answers {
        Answers::Nyt => None,
        Answers::Original => Some("The original 2,315 answers are equally likely."),
        Answers::Own(_) => Some("The words on your list are equally likely."),
        Answers::Any => Some("Every accepted word is equally likely."),
        Answers::Common if game.has_unofficial_words() => Some(
            "My words come from a dictionary, and not from the game, so it may refuse a few. Common ones count as likelier.",
        ),
        Answers::Common => Some("Any word can be the answer. Common ones count as likelier."),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{drafts, english, words};
    use crate::word_count::headline_count;
    use leptordle_core::filter::Pool;

    #[test]
    fn the_count_is_of_the_likely_words_while_there_are_any() {
        let pool = Pool::uniform(words("light might")).or_any_accepted(english());
        let counts =
            ["", "light:GGGGG", "bakes:GGGGG", "light:GGGGY"].map(|rows| pool.words_left(&drafts(rows)));
        assert_eq!(
            counts.each_ref().map(count),
            ["2 likely words", "1 word", "1 unlikely word", "No word fits"]
        );
        assert_eq!(counts.each_ref().map(headline_count), [2, 1, 1, 0]);
    }

    #[test]
    fn past_answers_are_stale_after_two_months() {
        let stale = |age: u32| stale_history(Day::from_number(1000 + age), Some(Day::from_number(1000)), age);
        assert_eq!(
            [stale(59), stale(453)],
            [None, Some("My list of past answers is 15 months old.".to_owned())]
        );
    }

    #[test]
    fn an_old_list_with_some_new_answers_is_told_by_what_it_lacks() {
        let stale = stale_history(Day::from_number(1462), Some(Day::from_number(1000)), 436);
        assert_eq!(stale.unwrap(), "I’m missing 14 months of past answers.");
    }

    #[test]
    fn a_recent_list_is_stale_if_its_gaps_come_to_two_months() {
        let stale = |gaps: u32| stale_history(Day::from_number(1001), Some(Day::from_number(1000)), gaps);
        assert_eq!([stale(59), stale(210)], [None, Some("I’m missing 7 months of past answers.".to_owned())]);
    }

    #[test]
    fn a_new_list_is_not_enough_if_two_months_are_still_missing() {
        assert_eq!(
            [0, 59].map(history_outlook),
            ["That should bring me up to date.", "That leaves me only 59 answers short."]
        );
        assert!(history_outlook(60).starts_with("I’ll still be about 60 answers short,"));
    }

    #[test]
    fn the_status_names_an_archive_date_and_a_file_that_failed() {
        let [first, today] = [0, 10].map(Day::from_number);
        assert_eq!(
            history_status(first, today, None, 0, false),
            "The odds for 2021-06-19 use no past answers."
        );
        assert_eq!(
            history_status(today, today, Some(first), 9, true),
            "The odds use past answers up to 2021-06-19. The file of newer answers could not be read."
        );
    }

    #[test]
    fn the_status_owns_to_answers_that_come_after_a_gap() {
        let today = Day::from_number(10);
        let status =
            |known_until, unknown_days| history_status(today, today, known_until, unknown_days, false);
        assert!(status(Some(Day::from_number(0)), 8).ends_with("up to 2021-06-19, and some later ones."));
        assert_eq!(status(None, 9), "The odds use only some of the past answers.");
    }
}
