//! The orders in which the words left can be listed.

use super::{Candidate, WordsLeft};
use crate::lexicon::{Alphabet, LetterSet, Lexicon};
use crate::rules::{Letter, Word};
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

/// A way to list the words left. The orders that count letters count a repeated one once, since a
/// second copy tells less than a new letter.
///
/// ```
/// use leptordle_core::filter::{Pool, WordOrder};
/// use leptordle_core::lexicon::Lexicon;
///
/// let lexicon = Lexicon::english();
/// let left = Pool::uniform(lexicon.originals()).words_left(&[]);
/// assert_eq!(WordOrder::NewVowels.arrange(&left, true, &lexicon, 0)[0].word().upper(), "AUDIO");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum WordOrder {
    /// By how common a word's letters are in the listed words, within three [bands](Candidate::band) of odds.
    #[default]
    #[serde(rename = "frequency")]
    UsefulLetters,
    /// The likeliest answer first.
    Odds,
    /// By how common a word's letters are in the language's ordinary text.
    #[serde(rename = "english")]
    TextLetters,
    /// By how common a word's letters are in all the accepted words.
    #[serde(rename = "whole-list")]
    ListLetters,
    /// The most untried vowels first.
    #[serde(rename = "vowels")]
    NewVowels,
    /// The most used word first, and among equals the best known.
    Commonest,
    /// Letter by letter.
    Alphabetical,
    /// At random.
    Shuffled,
}

/// What a word is sorted by. A higher tier comes first, and within it a higher score.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    tier: u32,
    score: u64,
}

/// For each letter of the alphabet, how many of `words` have it.
fn letter_counts(alphabet: &Alphabet, words: impl Iterator<Item = Word>) -> Vec<u32> {
    let mut counts = vec![0; alphabet.letters().len()];
    words.flat_map(|word| alphabet.set_of(word.letters()).indices()).for_each(|index| counts[index] += 1);
    counts
}

fn summed(letters: LetterSet, counts: &[u32]) -> u64 {
    letters.indices().map(|index| u64::from(counts[index])).sum()
}

impl WordOrder {
    /// Every order, the default first.
    pub const ALL: &[Self] = &[
        Self::UsefulLetters,
        Self::Odds,
        Self::TextLetters,
        Self::ListLetters,
        Self::NewVowels,
        Self::Commonest,
        Self::Alphabetical,
        Self::Shuffled,
    ];

    /// Its name on Leptordle's page.
    pub fn name(self) -> &'static str {
        match self {
            Self::UsefulLetters => "Useful letters",
            Self::Odds => "Odds",
            Self::TextLetters => "English letters",
            Self::ListLetters => "List letters",
            Self::NewVowels => "New vowels",
            Self::Commonest => "Commonest",
            Self::Alphabetical => "A–Z",
            Self::Shuffled => "Shuffled",
        }
    }

    /// The likely words of `left`, or else the unlikely ones, in this order. Ties stay alphabetical.
    ///
    /// `seed` decides the shuffle. Under one seed, the words that survive a new clue keep their order.
    pub fn arrange(self, left: &WordsLeft, likely: bool, lexicon: &Lexicon, seed: u64) -> Vec<Candidate> {
        let alphabet = lexicon.alphabet();
        let mut words: Vec<Candidate> =
            left.all().iter().copied().filter(|word| word.likely == likely).collect();
        let counts = match self {
            Self::TextLetters => alphabet.frequencies().to_vec(),
            Self::ListLetters => letter_counts(alphabet, lexicon.words()),
            _ => letter_counts(alphabet, words.iter().map(Candidate::word)),
        };
        let best_odds = words.iter().map(Candidate::odds).fold(0.0, f64::max);
        let known = left.known();
        let tried: Vec<Letter> = (left.rows().iter().flat_map(|row| row.letters()).flatten())
            .chain(known.placed().iter().map(|(_, letter)| letter))
            .chain(known.present().iter().chain(known.absent()))
            .copied()
            .collect();
        let new_vowels = alphabet.vowels().without(alphabet.set_of(&tried));

        let merit = |candidate @ &Candidate { word, odds, .. }: &Candidate| {
            let letters = alphabet.set_of(word.letters());
            let tier = match self {
                Self::UsefulLetters => u32::MAX - candidate.band(best_odds) as u32,
                Self::Commonest => lexicon.entry(word).map_or(0, |entry| entry.usage.into()),
                Self::NewVowels => letters.count_shared(new_vowels),
                _ => 0,
            };
            let score = match self {
                // Odds that differ only by rounding are a tie, so they are compared at a lower precision.
                // The bits of a positive float are in the same order as its value.
                Self::Odds => (odds as f32).to_bits().into(),
                Self::Commonest => lexicon.entry(word).map_or(0, |entry| u8::MAX - entry.level).into(),
                Self::Shuffled => {
                    fastrand::Rng::with_seed(seed.rotate_left(24) ^ alphabet.number_of(word)).u32(..).into()
                }
                _ => summed(letters, &counts),
            };
            Reverse(Merit { tier, score })
        };
        if self != Self::Alphabetical {
            words.sort_by_cached_key(merit);
        }
        words
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{accepted_word, drafts, english, table, wide_alphabet, words};

    fn arranged_in(
        lexicon: &Lexicon,
        order: WordOrder,
        list: &[Word],
        odds: &[f64],
        rows: &str,
    ) -> Vec<Word> {
        let candidate = |(word, odds): (&Word, &f64)| Candidate { word: *word, odds: *odds, likely: true };
        let left = WordsLeft::new(
            list.iter().zip(odds.iter().cycle()).map(candidate).collect(),
            drafts(rows),
            Default::default(),
        );
        order.arrange(&left, true, lexicon, 7).iter().map(Candidate::word).collect()
    }

    fn arranged(order: WordOrder, list: &str, odds: &[f64], rows: &str) -> Vec<Word> {
        arranged_in(english(), order, &words(list), odds, rows)
    }

    #[test]
    fn text_letters_sorts_by_the_published_frequencies() {
        let published = table(include_str!("../../tests/cases/english-letter-frequency.tsv"));
        let percent = |word: &Word| -> f64 {
            let has = |letter: &str| word.to_string().contains(&letter.to_lowercase());
            published.iter().filter(|row| has(row[0])).map(|row| row[1].parse::<f64>().unwrap()).sum()
        };
        let mut rng = fastrand::Rng::with_seed(12);
        let list: Vec<Word> = (0..2000).map(|_| accepted_word(&mut rng)).collect();
        let sorted = arranged_in(english(), WordOrder::TextLetters, &list, &[1.0], "");
        assert_eq!(sorted.len(), list.len());
        assert!(sorted.is_sorted_by(|a, b| percent(a) > percent(b) - 1e-9));
    }

    #[test]
    fn the_default_is_by_letters_within_bands_of_odds() {
        let default = |odds: &[f64]| arranged(WordOrder::default(), "fuzzy mamma match patch", odds, "");
        assert_eq!(default(&[1.0]), words("match patch mamma fuzzy"));
        assert_eq!(default(&[1.0, 0.5, 0.01, 0.6]), words("patch mamma fuzzy match"));
    }

    #[test]
    fn each_other_order_does_as_it_says() {
        let list = "about audio eerie fuzzy stare";
        let first = |order, odds: &[f64], rows| arranged(order, list, odds, rows)[0].to_string();
        assert_eq!(first(WordOrder::Odds, &[0.1, 0.2, 0.1, 0.21, 0.1], ""), "fuzzy");
        assert_eq!(first(WordOrder::ListLetters, &[1.0], ""), "stare");
        assert_eq!(first(WordOrder::NewVowels, &[1.0], ""), "audio");
        assert_eq!(first(WordOrder::NewVowels, &[1.0], "about:-----"), "eerie");
        assert_eq!(
            arranged(WordOrder::Commonest, "aahed about eerie house woman would", &[1.0], ""),
            words("about would house woman eerie aahed")
        );
        assert_eq!(arranged(WordOrder::Alphabetical, list, &[1.0], ""), words(list));
        let mut shuffled = arranged(WordOrder::Shuffled, list, &[1.0], "");
        assert_ne!(shuffled, words(list));
        shuffled.sort();
        assert_eq!(shuffled, words(list));
    }

    #[test]
    fn letters_late_in_a_wide_alphabet_count_too() {
        let list = words("abababab çéäöüñzz üüüüüüüü");
        let lexicon = Lexicon::new(wide_alphabet(), list.clone()).unwrap();
        let sorted = arranged_in(&lexicon, WordOrder::UsefulLetters, &list, &[1.0], "");
        assert_eq!(sorted, words("çéäöüñzz abababab üüüüüüüü"));
    }
}
