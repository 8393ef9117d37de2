//! The orders in which the words left can be listed.

use super::Candidate;
use crate::rules::{ALPHABET, Draft, Letter, Word, lexicon};
use std::sync::LazyLock;

/// Each letter's share of English text, in thousandths of a percent.
const ENGLISH: [u32; ALPHABET] = [
    8167, 1492, 2782, 4253, 12702, 2228, 2015, 6094, 6966, 153, 772, 4025, 2406, 6749, 7507, 1929, 95, 5987,
    6327, 9056, 2758, 978, 2360, 150, 1974, 74,
];

/// The bands of the default order end at these fractions of the best odds.
const BANDS: [f64; 2] = [1.0 / 3.0, 1.0 / 30.0];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Order {
    #[default]
    Frequency,
    Odds,
    English,
    WholeList,
    Vowels,
    Commonest,
    Alphabetical,
    Shuffled,
}

fn letter_counts(words: impl Iterator<Item = Word>) -> [u32; ALPHABET] {
    let mut counts = [0; ALPHABET];
    for word in words {
        let mut letters = letter_set(word);
        while letters != 0 {
            counts[letters.trailing_zeros() as usize] += 1;
            letters &= letters - 1;
        }
    }
    counts
}

fn letter_set(word: Word) -> u32 {
    let [a, b, c, d, e] = word.letters();
    1 << a.index() | 1 << b.index() | 1 << c.index() | 1 << d.index() | 1 << e.index()
}

/// Counts a repeated letter once, since a second copy tells less than a new letter.
fn summed(word: Word, counts: &[u32; ALPHABET]) -> u32 {
    let (mut letters, mut sum) = (letter_set(word), 0);
    while letters != 0 {
        sum += counts[letters.trailing_zeros() as usize];
        letters &= letters - 1;
    }
    sum
}

impl Order {
    pub const ALL: [Self; 8] = [
        Self::Frequency,
        Self::Odds,
        Self::English,
        Self::WholeList,
        Self::Vowels,
        Self::Commonest,
        Self::Alphabetical,
        Self::Shuffled,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Frequency => "Useful letters",
            Self::Odds => "Odds",
            Self::English => "English letters",
            Self::WholeList => "List letters",
            Self::Vowels => "New vowels",
            Self::Commonest => "Commonest",
            Self::Alphabetical => "A–Z",
            Self::Shuffled => "Shuffled",
        }
    }

    /// The likely words of `left`, or the unlikely ones, in this order. Ties stay alphabetical.
    pub fn arrange(self, left: &[Candidate], likely: bool, rows: &[Draft], seed: u64) -> Vec<Candidate> {
        static WHOLE_LIST: LazyLock<[u32; ALPHABET]> =
            LazyLock::new(|| letter_counts(lexicon().words().iter().copied()));
        let words: Vec<&Candidate> = left.iter().filter(|candidate| candidate.likely == likely).collect();
        let counts = letter_counts(words.iter().map(|candidate| candidate.word));
        let top = words.iter().fold(0.0, |top: f64, candidate| top.max(candidate.odds));
        let mut untried_vowels = [0; ALPHABET];
        for vowel in "aeiou".chars().filter_map(Letter::from_char) {
            untried_vowels[vowel.index()] =
                u32::from(!rows.iter().any(|row| row.has_marks() && row.letters.contains(&Some(vowel))));
        }
        let merit = |&Candidate { word, odds, .. }: &Candidate| match self {
            Self::Frequency => {
                let band = BANDS.iter().filter(|end| odds >= top * **end).count() as u32;
                band << 24 | summed(word, &counts)
            }
            // A positive float's bits sort as it does.
            Self::Odds => (odds as f32).to_bits(),
            Self::English => summed(word, &ENGLISH),
            Self::WholeList => summed(word, &WHOLE_LIST),
            Self::Vowels => summed(word, &untried_vowels) << 24 | summed(word, &counts),
            Self::Commonest => lexicon().entry(word).map_or(0, |entry| u32::from(u8::MAX - entry.level)),
            Self::Alphabetical => 0,
            // Drawn for each word, so that the survivors of a tap keep their order.
            Self::Shuffled => fastrand::Rng::with_seed(seed << 24 | u64::from(word.value())).u32(..),
        };
        let mut keys: Vec<u64> =
            (words.iter().zip(0..)).map(|(word, index)| u64::from(!merit(word)) << 32 | index).collect();
        keys.sort_unstable();
        keys.into_iter().map(|key| *words[key as u32 as usize]).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{drafts, table, words};

    fn arranged(order: Order, list: &str, odds: &[f64], rows: &str) -> Vec<Word> {
        let candidate =
            |(word, odds): (Word, &f64)| Candidate { word, odds: *odds, likely: true, played: None };
        let left: Vec<Candidate> = words(list).into_iter().zip(odds.iter().cycle()).map(candidate).collect();
        order.arrange(&left, true, &drafts(rows), 7).iter().map(|candidate| candidate.word).collect()
    }

    #[test]
    fn english_frequencies_match_the_table() {
        for (row, share) in
            table(include_str!("../../tests/cases/english-letter-frequency.tsv")).iter().zip(ENGLISH)
        {
            assert_eq!((row[1].parse::<f64>().unwrap() * 1000.0).round() as u32, share);
        }
    }

    #[test]
    fn the_default_is_by_letters_within_bands_of_odds() {
        let list = "fuzzy mamma match patch";
        assert_eq!(arranged(Order::Frequency, list, &[1.0], ""), words("match patch mamma fuzzy"));
        assert_eq!(
            arranged(Order::Frequency, list, &[1.0, 0.5, 0.01, 0.6], ""),
            words("patch mamma fuzzy match")
        );
    }

    #[test]
    fn each_other_order_does_as_it_says() {
        let list = "about audio eerie fuzzy stare";
        let first = |order, odds: &[f64], rows| arranged(order, list, odds, rows)[0].to_string();
        assert_eq!(first(Order::Odds, &[0.1, 0.2, 0.1, 0.21, 0.1], ""), "fuzzy");
        assert_eq!(first(Order::English, &[1.0], ""), "stare");
        assert_eq!(first(Order::WholeList, &[1.0], ""), "stare");
        assert_eq!(first(Order::Vowels, &[1.0], ""), "audio");
        assert_eq!(first(Order::Vowels, &[1.0], "about:-----"), "eerie");
        assert_eq!(arranged(Order::Commonest, "aahed eerie house", &[1.0], ""), words("house eerie aahed"));
        assert_eq!(arranged(Order::Alphabetical, list, &[1.0], ""), words(list));
        let mut shuffled = arranged(Order::Shuffled, list, &[1.0], "");
        assert_ne!(shuffled, words(list));
        shuffled.sort();
        assert_eq!(shuffled, words(list));
    }
}
