//! The words that fit the board.

use super::Candidate;
use crate::rules::{ALPHABET, LENGTH, Letter, Word};

/// In alphabetical order, with odds that sum to 1.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct WordsLeft(Vec<Candidate>);

impl WordsLeft {
    pub(super) fn new(mut candidates: Vec<Candidate>) -> Self {
        let total: f64 = candidates.iter().map(|candidate| candidate.odds).sum();
        candidates.iter_mut().for_each(|candidate| candidate.odds /= total);
        Self(candidates)
    }

    pub fn all(&self) -> &[Candidate] {
        &self.0
    }

    pub fn likely_count(&self) -> usize {
        self.0.iter().filter(|candidate| candidate.likely).count()
    }

    /// How many are likely, and how many there are in all.
    pub fn counts(&self) -> (usize, usize) {
        (self.likely_count(), self.0.len())
    }

    pub fn chance_of(&self, word: Word) -> Option<f64> {
        self.0.binary_search_by_key(&word, |candidate| candidate.word).ok().map(|index| self.0[index].odds)
    }

    /// For each place, the chance of each letter standing there.
    pub fn letter_chances(&self) -> [[f64; ALPHABET]; LENGTH] {
        let mut chances = [[0.0; ALPHABET]; LENGTH];
        for candidate in &self.0 {
            for (place, letter) in chances.iter_mut().zip(candidate.word.letters()) {
                place[letter.index()] += candidate.odds;
            }
        }
        chances
    }

    /// The untried letter that comes nearest to halving the odds, with its chance of being in the word.
    pub fn telling_letter(&self, tried: impl Fn(Letter) -> bool) -> Option<(Letter, f64)> {
        let mut chances = [0.0; ALPHABET];
        for candidate in &self.0 {
            candidate.word.distinct_letters().for_each(|letter| chances[letter.index()] += candidate.odds);
        }
        let untried = Letter::all().zip(chances).filter(|(letter, chance)| *chance > 0.0 && !tried(*letter));
        untried.min_by(|a, b| (a.1 - 0.5).abs().total_cmp(&(b.1 - 0.5).abs()))
    }

    /// The letters that are certain and the likeliest one more, in place, with the chance of that.
    /// It never spells the whole word.
    pub fn likeliest_pattern(&self) -> Option<([Option<Letter>; LENGTH], f64)> {
        let tops =
            self.letter_chances().map(|place| Letter::all().zip(place).max_by(|a, b| a.1.total_cmp(&b.1)));
        let mut shown =
            tops.map(|top| top.filter(|(_, chance)| *chance > 1.0 - 1e-9).map(|(letter, _)| letter));
        let open = (0..LENGTH).filter(|at| shown[*at].is_none()).filter_map(|at| Some((at, tops[at]?)));
        if let Some((at, (letter, _))) = open.max_by(|a, b| a.1.1.total_cmp(&b.1.1)) {
            shown[at] = Some(letter);
        }
        if shown.iter().all(Option::is_some) {
            shown[LENGTH / 2] = None;
        }
        let fits = |word: Word| {
            word.letters()
                .into_iter()
                .zip(shown)
                .all(|(letter, shown)| shown.is_none_or(|shown| shown == letter))
        };
        let chance =
            self.0.iter().filter(|candidate| fits(candidate.word)).map(|candidate| candidate.odds).sum();
        (!self.0.is_empty()).then_some((shown, chance))
    }
}

#[cfg(test)]
mod tests {
    use crate::filter::Pool;
    use crate::rules::Letter;
    use crate::testing::words;

    #[test]
    fn hints_come_from_the_odds() {
        let left = Pool::even(words("batch catch patch perch")).left_after(&[]);
        assert_eq!(left.letter_chances()[0][Letter::from_char('p').unwrap().index()], 0.5);
        assert_eq!(
            left.telling_letter(|_| false).map(|(letter, chance)| (letter.lower(), chance)),
            Some(('p', 0.5))
        );
        let (pattern, chance) = left.likeliest_pattern().unwrap();
        assert_eq!(
            (pattern.map(|letter| letter.map_or('_', Letter::lower)), chance),
            (['_', '_', 't', 'c', 'h'], 0.75)
        );
    }

    #[test]
    fn a_pattern_never_spells_the_word() {
        let (pattern, _) = Pool::even(words("batch")).left_after(&[]).likeliest_pattern().unwrap();
        assert!(pattern.contains(&None));
    }
}
