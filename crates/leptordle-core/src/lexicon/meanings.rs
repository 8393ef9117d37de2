//! What the words mean.

use super::LexiconError;
use crate::rules::Word;
use std::ops::Range;
use std::sync::Arc;

const TABLE_HEADER: &str = "word\tstem\tmeaning";

/// A short meaning for each word that has one. They are kept apart from the
/// [`Lexicon`](super::Lexicon), since they are large and no search needs them. Cloning is cheap.
///
/// ```
/// use leptordle_core::lexicon::Meanings;
///
/// let meanings = Meanings::english();
/// assert_eq!(meanings.of("mower".parse()?).unwrap(), "Garden tool for mowing grass on lawns");
/// assert_eq!(meanings.of("brows".parse()?).unwrap(), "From BROW: the part of the face above the eyes");
/// assert_eq!(meanings.of("lowps".parse()?), None);
/// # Ok::<(), leptordle_core::rules::NotationError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Meanings {
    table: Arc<str>,
    /// Each word, in order, with where the rest of its line is in the table.
    index: Arc<[(Word, Range<usize>)]>,
}

impl Meanings {
    /// The meanings of the words that Wordle accepts, nearly all from WordNet. Each call reads the table again, so keep the result.
    pub fn english() -> Self {
        Self::from_table(include_str!("../../data/meanings.tsv")).expect("the tests read the packaged table")
    }

    /// Reads a table that has its words in order, and the columns `word`, `stem` and `meaning`, separated
    /// by tabs. The stem is empty unless the meaning is that of another form of the word.
    pub fn from_table(table: &str) -> Result<Self, LexiconError> {
        let mut lines = table.split_inclusive('\n');
        let header = lines.next().filter(|header| header.trim_end() == TABLE_HEADER);
        let mut end = header.ok_or(LexiconError::Table(1))?.len();
        let mut index: Vec<(Word, Range<usize>)> = Vec::new();
        for (line, number) in lines.zip(2..) {
            end += line.len();
            let entry = line
                .split_once('\t')
                .filter(|(_, rest)| rest.contains('\t'))
                .and_then(|(word, rest)| Some((word.parse().ok()?, end - rest.len()..end)))
                .filter(|(word, _)| index.last().is_none_or(|(earlier, _)| earlier < word));
            index.push(entry.ok_or(LexiconError::Table(number))?);
        }
        Ok(Self { table: table.into(), index: index.into() })
    }

    /// The meaning of `word`, with a capital and no full stop.
    pub fn of(&self, word: Word) -> Option<String> {
        Some(match self.stem_and_meaning(word)? {
            ("", meaning) => capitalised(meaning),
            (stem, meaning) => format!("From {}: {meaning}", stem.to_uppercase()),
        })
    }

    /// The meaning as a clue to the word. It names no stem, and has a blank for each word that begins
    /// as this one does.
    ///
    /// ```
    /// # use leptordle_core::lexicon::Meanings;
    /// assert_eq!(Meanings::english().clue_to("mower".parse()?).unwrap(), "Garden tool for ___ grass on lawns");
    /// # Ok::<(), leptordle_core::rules::NotationError>(())
    /// ```
    pub fn clue_to(&self, word: Word) -> Option<String> {
        const TELLING_LETTERS: usize = 3;
        let ((stem, meaning), word) = (self.stem_and_meaning(word)?, word.to_string());
        let start = |text: &str| text.to_lowercase().chars().take(TELLING_LETTERS).collect::<String>();
        let mut clue = String::new();
        for part in meaning.split_inclusive(|character: char| !character.is_alphabetic()) {
            let letters = part.trim_end_matches(|character: char| !character.is_alphabetic());
            let is_telling = !letters.is_empty()
                && ([start(&word), start(stem)].contains(&start(letters))
                    || letters.to_lowercase().contains(&word));
            clue += if is_telling { "___" } else { letters };
            clue += &part[letters.len()..];
        }
        Some(capitalised(&clue))
    }

    fn stem_and_meaning(&self, word: Word) -> Option<(&str, &str)> {
        let found = self.index.binary_search_by_key(&word, |(word, _)| *word).ok()?;
        self.table[self.index[found].1.clone()].trim_end().split_once('\t')
    }
}

fn capitalised(text: &str) -> String {
    let mut characters = text.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::english;

    #[test]
    fn nine_in_ten_likely_words_have_a_short_meaning_and_no_clue_names_its_word() {
        let meanings = Meanings::english();
        let likely =
            || english().entries().iter().filter(|entry| entry.is_likely()).map(|entry| entry.word());
        let known = likely().filter_map(|word| meanings.of(word)).count();
        assert!(10 * known >= 9 * likely().count(), "{known} of {}", likely().count());
        for word in english().words() {
            let Some(clue) = meanings.clue_to(word) else { continue };
            assert!((3..=100).contains(&clue.chars().count()), "{word}: {clue}");
            assert!(!clue.to_lowercase().contains(&word.to_string()), "{word}: {clue}");
        }
    }

    #[test]
    fn a_damaged_table_is_refused_at_its_line() {
        let refusal = |rows: &str| Meanings::from_table(&format!("{TABLE_HEADER}\n{rows}")).unwrap_err();
        assert_eq!(Meanings::from_table("<html>"), Err(LexiconError::Table(1)));
        assert_eq!(refusal("crane\t\ta bird\ncrank"), LexiconError::Table(3));
        assert_eq!(refusal("crank\t\ta handle\ncrane\t\ta bird"), LexiconError::Table(3));
    }
}
