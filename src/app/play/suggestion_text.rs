//! What is said about the suggested guesses.

use crate::app::format::{estimate, fixed, number, percent, signed};
use crate::app::queries::{Stage, StagedAdvice};
use leptordle_core::filter::WordsLeft;
use leptordle_core::rules::{Draft, Word};
use leptordle_core::search::{Position, Split, Suggestion};

/// A suggestion's four figures, each with its caption.
pub fn figures(
    suggestion: &Suggestion,
    position: &Position,
    left: &WordsLeft,
) -> [(String, &'static str); 4] {
    let split = Split::new(position, suggestion.word());
    let average = split.average_left();
    [
        (estimate(fixed(suggestion.expected(), 2), suggestion.is_exact()), "guesses"),
        match left.chance_of(suggestion.word()) {
            Some(chance) => (percent(chance), "wins now"),
            None => ("can’t".to_owned(), "win now"),
        },
        (suggestion.loss().map_or("?".to_owned(), percent), "loses"),
        (
            format!(
                "{}/{}",
                fixed(average, usize::from((0.05..9.95).contains(&average))),
                split.worst_left()
            ),
            "left/worst",
        ),
    ]
}

pub fn heading(stage: Option<Stage>) -> &'static str {
    match stage {
        None => "Best guess",
        Some(Stage::Book) => "Best opener",
        Some(Stage::Partial) => "Best guess so far",
        Some(Stage::Searching { .. }) => "Thinking",
        Some(Stage::Resting) => "Best found",
        Some(Stage::Proven) => "Proven best",
    }
}

/// What a proof leaves out, or what is missing before one can begin.
pub fn caveat(stage: Stage, played: &[Draft], position: &Position, left: &WordsLeft) -> Option<String> {
    let (covered, all) = (position.answers().len(), left.all().len());
    match stage {
        Stage::Partial if played.iter().any(|row| row.word().is_none()) => {
            Some("some letters are missing".to_owned())
        }
        Stage::Partial => Some("Enter if the rest are grey".to_owned()),
        Stage::Proven if covered < all => Some(format!("over {} of {} words", number(covered), number(all))),
        _ => None,
    }
}

/// The familiar word to offer beside an obscure best one, and the text of that offer, once the search has settled.
pub fn familiar_offer(StagedAdvice { advice, stage }: &StagedAdvice) -> Option<(Word, String)> {
    let (familiar, best) = advice
        .familiar()
        .zip(advice.best())
        .filter(|_| matches!(stage, Stage::Book | Stage::Proven | Stage::Resting))?;
    let cost =
        estimate(signed(familiar.expected() - best.expected(), 3), familiar.is_exact() && best.is_exact());
    Some((familiar.word(), format!("or {} {cost}", familiar.word().upper())))
}

/// What a screen reader is told. It hears only the final word, and not each one that leads for a moment.
pub fn announcement(StagedAdvice { advice, stage }: &StagedAdvice) -> Option<String> {
    let best = advice.best().filter(|_| matches!(stage, Stage::Proven | Stage::Resting))?;
    Some(format!("Best guess: {}", best.word()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{drafts, english, uniform_position, word, words_left};
    use leptordle_core::search::Advice;

    fn suggestion(text: &str, expected: f64) -> Suggestion {
        Suggestion::recalled(english().entry(word(text)).unwrap(), expected, 0.0, true)
    }

    #[test]
    fn the_figures_describe_the_split() {
        let answers = "light might night sight";
        let figures = |word| {
            figures(&suggestion(word, 2.5), &uniform_position(answers, "", false), &words_left(answers, ""))
                .map(|figure| figure.0)
        };
        assert_eq!(figures("light"), ["2.50", "25%", "0%", "2.3/3"]);
        assert_eq!(figures("melon"), ["2.50", "can’t", "0%", "1.0/1"]);
    }

    #[test]
    fn a_caveat_says_what_is_missing() {
        let (position, left) =
            (uniform_position("light might", "", false), words_left("light might night", ""));
        let caveat = |stage, played| caveat(stage, &drafts(played), &position, &left);
        assert_eq!(caveat(Stage::Proven, "").unwrap(), "over 2 of 3 words");
        assert_eq!(caveat(Stage::Partial, "cr_ne:-----").unwrap(), "some letters are missing");
        assert_eq!(caveat(Stage::Partial, "crane:-____").unwrap(), "Enter if the rest are grey");
    }

    #[test]
    fn nothing_is_offered_or_spoken_while_the_search_goes_on() {
        let advice = Advice::from_ranking(&[suggestion("tarse", 3.0), suggestion("crane", 3.012)]);
        let [searching, proven] = [Stage::Searching { progress: 0.5 }, Stage::Proven]
            .map(|stage| StagedAdvice { advice: advice.clone(), stage });
        assert_eq!((familiar_offer(&searching), announcement(&searching)), (None, None));
        assert_eq!(familiar_offer(&proven), Some((word("crane"), "or CRANE +0.012".into())));
        assert_eq!(announcement(&proven).unwrap(), "Best guess: tarse");
    }
}
