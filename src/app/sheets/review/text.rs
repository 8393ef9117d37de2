//! A review in words.

use crate::app::format::{counted, estimate, fixed, signed};
use crate::games::{ReviewSubject, SkillAndLuck};
use crate::review_figures::{Lesson, RoundedSum};
use leptordle_core::filter::WordsLeft;
use leptordle_core::lexicon::Lexicon;
use leptordle_core::review::{Review, ReviewRow};
use leptordle_core::rules::{Clue, Word};
use leptordle_core::variant::Variant;

/// The whole game in a line.
pub fn verdict(subject: &ReviewSubject, SkillAndLuck { skill, luck }: SkillAndLuck) -> String {
    let result = match (subject.guesses(), subject.answer) {
        (Some(guesses), _) => format!("Solved in {guesses}"),
        (None, Some(answer)) => format!("Lost to {}", answer.upper()),
        (None, None) => "Lost".to_owned(),
    };
    let play = match skill {
        97.. => "superb play",
        90.. => "strong play",
        75.. => "sound play",
        _ => "room to improve",
    };
    let luck = match luck {
        85.. => "a lot of luck",
        62.. => "a bit of luck",
        39.. => "even luck",
        16.. => "little luck",
        _ => "rotten luck",
    };
    format!("{result}, with {play} and {luck}.")
}

/// What a row left, given the number of words that fit after it.
pub fn outcome(clue: Clue, words_after: usize) -> String {
    if clue.is_win() { "solved".to_owned() } else { counted(words_after, "word") + " left" }
}

/// Why `word` was a poor bet beside `better`, if both could be the answer and it was far the less likely.
pub fn long_odds(word: Word, better: Word, left: &WordsLeft, was_answer: bool) -> Option<String> {
    let reason = if was_answer { "had been the answer before" } else { "was a long shot" };
    (2.0 * left.chance_of(word)? < left.chance_of(better)?).then(|| format!("{} {reason}.", word.upper()))
}

/// What is said of `row`, which came after the `earlier` clues. `long_odds` sets its word beside a better one.
pub fn remark(earlier: &[Clue], row: &ReviewRow, long_odds: impl Fn(Word) -> Option<String>) -> String {
    let word = row.clue().word();
    if row.is_as_good_as_best() {
        return if row.best() == word { "No word did better." } else { "As good as the best word." }
            .to_owned();
    }
    let Some(Lesson { better, slip }) = Lesson::of(earlier, row) else {
        return "Only a shade behind the best.".to_owned();
    };
    let sentences = [
        slip.map(|slip| format!("You {slip}.")),
        better.and_then(long_odds),
        better.map(|better| format!("{} was stronger.", better.upper())),
    ];
    let remark = sentences.into_iter().flatten().collect::<Vec<_>>().join(" ");
    if remark.is_empty() { "It could tell you nothing new.".to_owned() } else { remark }
}

/// How the solver's own game went. It ends without a win if the solver ran out of guesses.
pub fn solver_result(game: &[Clue], lexicon: &Lexicon) -> String {
    let result = match game.last() {
        Some(last) if last.is_win() => format!("It would have solved it in {}.", game.len()),
        _ => "It would have lost: it ran out of guesses.".to_owned(),
    };
    // The advice prefers a familiar word that is nearly as good, so the two may differ.
    let is_obscure = |clue: &&Clue| lexicon.entry(clue.word()).is_some_and(|entry| !entry.is_familiar());
    match game.iter().filter(|clue| !clue.is_win()).find(is_obscure) {
        Some(clue) => {
            format!("{result} It always takes its best word, even a rare one like {}.", clue.word().upper())
        }
        None => result,
    }
}

/// The sum in guesses, as it is written out.
#[derive(Clone, Debug, PartialEq)]
pub struct SumText {
    pub sentence: String,
    /// Each row's word, cost and luck, and last their totals.
    pub table: Vec<[String; 3]>,
}

impl SumText {
    pub fn of(subject: &ReviewSubject, review: &Review, variant: Variant) -> Option<Self> {
        let sum = RoundedSum::of(review, 2)?;
        let (cost, luck) = sum.totals();
        let taken = match subject.guesses() {
            Some(guesses) => format!("You took {guesses}."),
            None => format!("A loss counts as {}.", variant.max_guesses() + 1),
        };
        let line = |name: String, (cost, luck): (f64, f64), is_exact: bool| {
            [name, estimate(signed(cost, 2), is_exact), estimate(signed(-luck, 2), is_exact)]
        };
        let rows = review.rows().iter().flatten().zip(&sum.rows);
        let mut table: Vec<_> =
            rows.map(|(row, figures)| line(row.clue().word().upper(), *figures, row.is_exact())).collect();
        table.push(line("In all".to_owned(), (cost, luck), review.is_exact()));
        let sentence = format!(
            "Best play expects {}{} guesses. Your choices added {}, and luck {} {}. {taken}",
            if review.is_exact() { "" } else { "about " },
            fixed(sum.par, 2),
            fixed(cost, 2),
            if luck < 0.0 { "added" } else { "saved" },
            fixed(luck.abs(), 2)
        );
        Some(Self { sentence, table })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{clues, english, reviewed, subject, word};
    use crate::word_count::left_after;
    use leptordle_core::filter::Pool;
    use leptordle_core::history::{Day, History};
    use leptordle_core::odds::Odds;

    /// With two answers, par is 1.5. A guess that can't tell them apart costs a whole guess.
    #[test]
    fn a_wasted_guess_and_a_lucky_win_are_put_into_words() {
        let (subject, review) = (subject("crude:----- might:GGGGG"), reviewed("light might", "crude might"));
        let remarks = [0, 1]
            .map(|turn| remark(&subject.clues[..turn], review.rows()[turn].as_ref().unwrap(), |_| None));
        assert!(remarks[0].ends_with("IGHT was stronger."), "{remarks:?}");
        assert_eq!(remarks[1], "No word did better.");
        assert_eq!(
            verdict(&subject, SkillAndLuck { skill: 50, luck: 75 }),
            "Solved in 2, with room to improve and a bit of luck."
        );

        let sum = SumText::of(&subject, &review, Variant::WORDLE).unwrap();
        assert_eq!(
            sum.sentence,
            "Best play expects 1.50 guesses. Your choices added 1.00, and luck saved 0.50. You took 2."
        );
        assert_eq!(
            sum.table,
            [["CRUDE", "+1.00", "+0.00"], ["MIGHT", "+0.00", "−0.50"], ["In all", "+1.00", "−0.50"]]
        );
    }

    #[test]
    fn a_word_with_long_odds_is_told_why() {
        let odds = Odds::nyt(english(), &History::packaged(), Day::from_number(2000));
        let left = left_after(&Pool::from_odds(&odds), &clues("bigot:-GGG-"));
        let reason = |own, better, was_answer| long_odds(word(own), word(better), &left, was_answer);
        assert_eq!(reason("vigor", "rigor", true).unwrap(), "VIGOR had been the answer before.");
        assert_eq!([reason("rigor", "vigor", false), reason("vigor", "crane", true)], [None, None]);
    }

    #[test]
    fn the_solvers_game_says_when_it_lost() {
        let result = |game: &str| solver_result(&clues(game), english());
        assert_eq!(result("light:-GGGG might:GGGGG"), "It would have solved it in 2.");
        assert!(result(&"light:-GGGG ".repeat(6)).starts_with("It would have lost"));
    }

    #[test]
    fn the_solvers_game_explains_a_rare_word_unless_that_was_the_answer() {
        let result = |game: &str| solver_result(&clues(game), english());
        assert!(result("salet:----G might:GGGGG").ends_with("even a rare one like SALET."));
        assert_eq!(result("slate:GYYYY salet:GGGGG"), "It would have solved it in 2.");
    }
}
