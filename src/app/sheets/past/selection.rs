//! Which of the results in a chat would be added to the player's games, and why the rest would not.

use crate::app::format::{counted, number};
use crate::app::game_text::puzzle;
use crate::games::{Owner, Summary};
use leptordle_core::history::Day;
use leptordle_core::rules::{Draft, Feedback};
use leptordle_import::{SharedResult, SharedResults};
use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

/// Everyone who shared a result, with how many. The busiest comes first.
pub fn names(found: &SharedResults) -> Vec<(Option<String>, usize)> {
    let mut counts = BTreeMap::new();
    found.results().iter().for_each(|result| *counts.entry(result.name()).or_insert(0) += 1);
    let mut names: Vec<_> =
        counts.into_iter().map(|(name, count)| (name.map(str::to_owned), count)).collect();
    names.sort_by_key(|(_, count)| Reverse(*count));
    names
}

/// The guesses that a result took. A lost game counts one more than it has rows.
pub fn guesses(result: &SharedResult) -> usize {
    result.rows().len()
        + usize::from(!result.rows().last().and_then(Draft::feedback).is_some_and(Feedback::is_win))
}

/// Names the first puzzle that has two scores.
fn clash<'a>(mut results: impl Iterator<Item = &'a SharedResult>) -> Option<String> {
    let score = |result: &SharedResult| match guesses(result) {
        guesses if guesses > result.rows().len() => "X/6".to_owned(),
        guesses => format!("{guesses}/6"),
    };
    let mut scores = HashMap::new();
    let second =
        results.find(|result| *scores.entry(result.date()).or_insert(score(result)) != score(result))?;
    Some(format!(
        "{} is here as {} and as {}, so these may be several people’s results. I go by the first. If that isn’t yours, remove it and paste the rest again.",
        puzzle(second.date()),
        scores[&second.date()],
        score(second)
    ))
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Selection {
    /// The results to add, the oldest first.
    pub new: Vec<SharedResult>,
    /// A sentence on each kind of result that is left out.
    pub passed_over: Vec<String>,
    /// A warning if the text itself has two scores for one puzzle, as it does when two people were taken for one.
    pub clash: Option<String>,
}

impl Selection {
    /// A puzzle has one result. The one among the player's `games` stands, or else the first that `name` shared.
    pub fn of(found: &SharedResults, name: Option<&str>, games: &[Summary], today: Day) -> Self {
        let own = games.iter().filter(|game| game.counts_for(Owner::Mine));
        let mut known: HashMap<Day, Option<usize>> = own.map(|game| (game.date, game.guesses)).collect();
        let (mut new, mut repeated, mut differing, mut future) = (Vec::new(), 0, 0, 0);
        for result in found.results().iter().filter(|result| result.name() == name) {
            match known.get(&result.date()) {
                // Somewhere in the world it may be tomorrow.
                _ if result.date().number() > today.number() + 1 => future += 1,
                Some(known) if *known == Some(guesses(result)) => repeated += 1,
                Some(_) => differing += 1,
                None => {
                    known.insert(result.date(), Some(guesses(result)));
                    new.push(result.clone());
                }
            }
        }
        new.sort_by_key(SharedResult::date);
        let clash = clash(found.results().iter().filter(|result| result.name() == name));
        let damaged: Vec<usize> =
            found.damaged().filter(|(speaker, _)| *speaker == name).map(|(_, line)| line).collect();
        let first_line = damaged.first().map(|line| number(*line)).unwrap_or_default();
        let reasons = [
            (repeated, "that you have already, or that came twice".to_owned()),
            (differing, "for a puzzle that already has another score".to_owned()),
            (future, "for a puzzle that isn’t out yet".to_owned()),
            (
                damaged.len(),
                format!("with a grid that is missing or doesn’t match its score, first on line {first_line}"),
            ),
        ];
        let sentence = |(count, reason)| format!("{} {reason}.", counted(count, "result"));
        let passed_over = reasons.into_iter().filter(|(count, _)| *count > 0).map(sentence).collect();
        Self { new, passed_over, clash }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::{Game, Rules};
    use crate::testing::{board, english, noon};
    use leptordle_core::variant::Variant;

    #[test]
    fn only_the_chosen_players_new_results_are_added_and_the_rest_are_accounted_for() {
        let share = |name, puzzle, guesses: usize| {
            format!("{name}: Wordle {puzzle} {guesses}/6\n{}🟩🟩🟩🟩🟩\n", "⬛⬛⬛⬛🟨\n".repeat(guesses - 1))
        };
        let shares = [
            ("Ben", 1, 3),
            ("Ana", 4, 2),
            ("Ana", 1, 1),
            ("Ana", 2, 3),
            ("Ana", 4, 2),
            ("Ana", 4, 5),
            ("Ana", 99, 2),
        ];
        let chat =
            shares.map(|(name, puzzle, guesses)| share(name, puzzle, guesses)).concat() + "Ana: Wordle 5 3/6";
        let found = leptordle_import::read_results(&chat, Variant::WORDLE, english()).unwrap();
        assert_eq!(names(&found), [(Some("Ana".to_owned()), 6), (Some("Ben".to_owned()), 1)]);

        let own = Summary::of(&Game::new(1, noon(1), Owner::Mine, Rules::default(), board("vigor12345!")));
        let of = |name| Selection::of(&found, Some(name), &[own], Day::from_number(9));
        let Selection { new, passed_over, clash } = of("Ana");
        assert!(
            clash.unwrap().starts_with("Wordle 4 is here as 2/6 and as 5/6,") && of("Ben").clash.is_none()
        );
        assert_eq!(
            Vec::from_iter(new.iter().map(|result| (result.date().number(), guesses(result)))),
            [(2, 3), (4, 2)]
        );
        assert_eq!(
            passed_over,
            [
                "2 results that you have already, or that came twice.",
                "1 result for a puzzle that already has another score.",
                "1 result for a puzzle that isn’t out yet.",
                "1 result with a grid that is missing or doesn’t match its score, first on line 26."
            ]
        );
    }
}
