//! What each hint says. It answers its own question, and nothing else.

use crate::app::format::{counted, ordinal};
use crate::app::play::keyboard::key_mark;
use crate::app::store::{Hint, Published};
use crate::games::Board;
use leptordle_core::filter::WordsLeft;
use leptordle_core::lexicon::{Alphabet, Meanings};
use leptordle_core::rules::{Letter, Word, proves_green};

/// A letter that is less likely than this to be in the word is not worth trying.
const LEAST_USEFUL_CHANCE: f64 = 0.2;
/// Odds that sum to 1 on paper may fall short of it by a rounding error.
const CERTAIN: f64 = 1.0 - 1e-9;

pub struct HintInputs<'a> {
    pub board: &'a Board,
    pub left: &'a WordsLeft,
    pub alphabet: &'a Alphabet,
    pub meanings: &'a Published<Meanings>,
}

/// How a hint begins, by the chance that it is right. A figure would tell how few words are left.
fn confidence(chance: f64) -> &'static str {
    match chance {
        CERTAIN.. => "It",
        0.8.. => "It very likely",
        0.5.. => "It probably",
        _ => "It’s hard to say yet. My best bet is that it",
    }
}

impl HintInputs<'_> {
    pub fn text(&self, hint: Hint) -> String {
        let text = match hint {
            Hint::Vowels => self.vowels(),
            Hint::RepeatedLetter => self.repeated_letter(),
            Hint::FirstLetter => self.first_letter(),
            Hint::UsefulLetter => self.useful_letter(),
            Hint::PlacedLetter => self.placed_letter(),
            Hint::Meaning => self.meaning(),
            Hint::OwnWord if self.board.typed_word().is_some() => {
                Some("Your word is rated under the board.".to_owned())
            }
            Hint::OwnWord => Some("Type a word, and I’ll rate it under the board.".to_owned()),
            _ => Some("Stuck? Pick a hint. Each tells you just one thing.".to_owned()),
        };
        text.unwrap_or("No word fits these clues, so check the colours first.".to_owned())
    }

    /// The words that the answer could be, with their chances. In practice the answer is known.
    fn answers(&self) -> Vec<(Word, f64)> {
        match self.board.hidden {
            Some(hidden) => vec![(hidden, 1.0)],
            None => self.left.all().iter().map(|candidate| (candidate.word(), candidate.odds())).collect(),
        }
    }

    /// The likeliest value that the answer has for `feature`, with its chance.
    fn likeliest<T: PartialEq>(&self, feature: impl Fn(Word) -> T) -> Option<(T, f64)> {
        let mut chances: Vec<(T, f64)> = Vec::new();
        for (word, chance) in self.answers() {
            let value = feature(word);
            match chances.iter_mut().find(|(other, _)| *other == value) {
                Some((_, sum)) => *sum += chance,
                None => chances.push((value, chance)),
            }
        }
        chances.into_iter().rev().max_by(|a, b| a.1.total_cmp(&b.1))
    }

    fn vowels(&self) -> Option<String> {
        let (count, chance) = self.likeliest(|word| {
            word.letters().iter().filter(|letter| self.alphabet.is_vowel(**letter)).count()
        })?;
        let vowels = if count == 0 { "no vowel".to_owned() } else { counted(count, "vowel") };
        Some(format!("{} has {vowels}, not counting Y.", confidence(chance)))
    }

    fn repeated_letter(&self) -> Option<String> {
        let (repeats, chance) = self.likeliest(|word| word.distinct_letters().count() < word.length())?;
        Some(format!("{} has {} repeated letter.", confidence(chance), if repeats { "a" } else { "no" }))
    }

    /// Whether the player has yet to find the letter in this place.
    fn is_open(&self, at: usize) -> bool {
        let played = self.board.played();
        !self.board.known.placed().iter().any(|(place, _)| *place == at)
            && !self.alphabet.letters().iter().any(|letter| proves_green(&played, *letter, at))
    }

    fn first_letter(&self) -> Option<String> {
        if !self.is_open(0) {
            return Some("You have the first letter already.".to_owned());
        }
        let (letter, chance) = self.likeliest(|word| word.letters()[0])?;
        Some(format!("{} starts with {}.", confidence(chance), letter.upper()))
    }

    /// Names the untried letter that comes nearest to halving the odds, and not whether it is in the word.
    fn useful_letter(&self) -> Option<String> {
        self.left.all().first()?;
        let played = self.board.played();
        let untried = self
            .alphabet
            .letters()
            .iter()
            .filter(|letter| key_mark(&played, &self.board.known, **letter).is_none());
        let chance_of = |letter: Letter| -> f64 {
            self.left
                .all()
                .iter()
                .filter(|candidate| candidate.word().count(letter) > 0)
                .map(|candidate| candidate.odds())
                .sum()
        };
        let useful = untried
            .map(|letter| (letter, chance_of(*letter)))
            .filter(|(_, chance)| *chance >= LEAST_USEFUL_CHANCE);
        Some(match useful.min_by(|a, b| (a.1 - 0.5).abs().total_cmp(&(b.1 - 0.5).abs())) {
            Some((letter, _)) => format!("Try a word with {} in it.", letter.upper()),
            None => "No one new letter would help much here.".to_owned(),
        })
    }

    /// Names one letter in a place that is still open. It keeps quiet if that would complete the word.
    fn placed_letter(&self) -> Option<String> {
        let open: Vec<usize> = (0..self.board.variant.length()).filter(|at| self.is_open(*at)).collect();
        let in_place = |at: &usize| Some((*at, self.likeliest(|word| word.letters()[*at])?));
        // Of equals the last is taken, since the first letter is a hint of its own.
        match open.iter().filter_map(in_place).max_by(|a, b| a.1.1.total_cmp(&b.1.1)) {
            _ if open.len() < 2 => Some("One more letter would give the whole word away.".to_owned()),
            found => found.map(|(at, (letter, chance))| {
                format!("{} has {} as its {} letter.", confidence(chance), letter.upper(), ordinal(at))
            }),
        }
    }

    /// The meaning of the likeliest word that has one.
    fn meaning(&self) -> Option<String> {
        let meanings = match self.meanings {
            Published::Loading => return Some("Looking it up…".to_owned()),
            Published::Unavailable => {
                return Some("The meanings didn’t load. Check your connection.".to_owned());
            }
            Published::Loaded(meanings) => meanings,
        };
        let mut answers = Some(self.answers()).filter(|answers| !answers.is_empty())?;
        answers.sort_by(|a, b| b.1.total_cmp(&a.1));
        Some(match answers.iter().find_map(|(word, chance)| Some((meanings.clue_to(*word)?, *chance))) {
            Some((clue, chance @ 0.5..)) => format!("{} means: {clue}.", confidence(chance)),
            Some((clue, _)) => format!("One word that fits means: {clue}."),
            None => "I have no meaning to give for this one.".to_owned(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{board, english, word, words};
    use leptordle_core::filter::Pool;

    fn hint_on(board: &Board, answers: &str, hint: Hint) -> String {
        let (left, meanings) =
            (board.words_left(&Pool::uniform(words(answers))), Published::Loaded(Meanings::english()));
        HintInputs { board, left: &left, alphabet: english().alphabet(), meanings: &meanings }.text(hint)
    }

    fn hint(keys: &str, answers: &str, hint: Hint) -> String {
        hint_on(&board(keys), answers, hint)
    }

    #[test]
    fn each_hint_answers_its_own_question_as_surely_as_the_odds_allow() {
        let answers = "batch catch patch perch";
        assert_eq!(hint("", answers, Hint::Vowels), "It has 1 vowel, not counting Y.");
        assert_eq!(hint("", answers, Hint::RepeatedLetter), "It probably has no repeated letter.");
        assert_eq!(hint("", answers, Hint::FirstLetter), "It probably starts with P.");
        assert_eq!(hint("", answers, Hint::UsefulLetter), "Try a word with P in it.");
        assert_eq!(hint("", answers, Hint::PlacedLetter), "It has H as its 5th letter.");
        assert_eq!(hint("", "mower", Hint::Meaning), "It means: Garden tool for ___ grass on lawns.");
        assert_eq!(hint("pudgy1!", answers, Hint::FirstLetter), "You have the first letter already.");
        assert!(hint("batch!", answers, Hint::Vowels).starts_with("No word fits"));
    }

    #[test]
    fn a_letter_in_place_is_one_new_letter_and_never_the_last_one_missing() {
        assert_eq!(hint("chore3!", "knoll", Hint::PlacedLetter), "It has L as its 5th letter.");
        assert_eq!(hint("atoll345!", "knoll", Hint::PlacedLetter), "It has N as its 2nd letter.");
        assert!(hint("light2345!", "might", Hint::PlacedLetter).contains("give the whole word away"));
    }

    #[test]
    fn a_letter_with_hardly_a_chance_is_not_offered() {
        let answers = "bight dight fight might night sight wight";
        assert_eq!(
            hint("light2345!", answers, Hint::UsefulLetter),
            "No one new letter would help much here."
        );
    }

    #[test]
    fn in_practice_a_hint_is_about_the_hidden_word() {
        let practice = Board { hidden: Some(word("catch")), ..board("") };
        assert_eq!(hint_on(&practice, "batch catch patch perch", Hint::FirstLetter), "It starts with C.");
    }
}
