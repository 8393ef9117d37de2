//! The accepted words, and what is known of each.

use super::Word;
use super::packing::{Packed, Span, walk};
use std::sync::OnceLock;

/// The game's editors avoid plain plurals and past tenses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Base,
    PlainS,
    PlainEd,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Other,
    Noun,
    /// Comparatives and -ING forms.
    Derived,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub word: Word,
    /// SCOWL's size level: 10 for the commonest words up to 70, and 100 for all rarer ones.
    pub level: u8,
    pub form: Form,
    /// One of the game's original 2,315 answers.
    pub original: bool,
    pub role: Role,
    /// On the list of past answers that ships with the program.
    pub packaged_answer: bool,
}

impl Entry {
    const LAST_COMMON_LEVEL: u8 = 60;
    const LAST_FAMILIAR_LEVEL: u8 = 50;

    fn unpack((value, facts): Packed) -> Self {
        Self {
            word: Word::from_value(value),
            level: (facts >> 6) as u8 * 5,
            form: [Form::Base, Form::PlainS, Form::PlainEd][usize::from(facts >> 4 & 3)],
            role: [Role::Other, Role::Noun, Role::Derived][usize::from(facts >> 2 & 3)],
            original: facts & 2 != 0,
            packaged_answer: facts & 1 != 0,
        }
    }

    /// An original answer, or a common word that is no plain -S or -ED form.
    pub fn is_likely(&self) -> bool {
        self.original || (self.level <= Self::LAST_COMMON_LEVEL && self.form == Form::Base)
    }

    /// A word that most players know.
    pub fn is_familiar(&self) -> bool {
        self.original || self.level <= Self::LAST_FAMILIAR_LEVEL
    }

    /// Lower for better-known words; every familiar word is below every other.
    pub fn obscurity(&self) -> u8 {
        if self.original { self.level.min(Self::LAST_FAMILIAR_LEVEL) } else { self.level }
    }
}

/// All accepted words, in alphabetical order.
pub struct Lexicon {
    words: Vec<Word>,
    entries: Vec<Entry>,
}

static LEXICON: OnceLock<Lexicon> = OnceLock::new();

pub fn lexicon() -> &'static Lexicon {
    LEXICON.get_or_init(|| Lexicon::unpack(Lexicon::PACKED))
}

impl Lexicon {
    /// What `build.rs` packed.
    #[cfg(any(feature = "app", not(target_arch = "wasm32")))]
    pub const PACKED: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/words.bin"));
    /// A worker is sent the page's copy, so that a visitor downloads it once.
    #[cfg(all(not(feature = "app"), target_arch = "wasm32"))]
    pub const PACKED: &[u8] = &[];

    /// Takes effect only before the first use of `lexicon`.
    pub fn install(packed: &[u8]) {
        LEXICON.get_or_init(|| Self::unpack(packed));
    }

    fn unpack(packed: &[u8]) -> Self {
        let (start, rest) = packed.split_first_chunk().expect("the words are installed before they are used");
        let (mut span, mut number, mut rest) = (Span::WHOLE, u32::from_be_bytes(*start), rest.iter());
        let words = walk(
            #[inline(always)]
            |chance, _| {
                let yes = number <= span.middle(*chance);
                span.narrow(chance, yes, |_| {
                    number = number << 8 | rest.next().map_or(0, |byte| u32::from(*byte))
                });
                yes
            },
        );
        let entries: Vec<Entry> = words.into_iter().map(Entry::unpack).collect();
        Self { words: entries.iter().map(|entry| entry.word).collect(), entries }
    }

    pub fn words(&self) -> &[Word] {
        &self.words
    }

    /// In the same order as `words`.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn index_of(&self, word: Word) -> Option<usize> {
        self.words.binary_search(&word).ok()
    }

    pub fn entry(&self, word: Word) -> Option<&Entry> {
        self.index_of(word).map(|index| &self.entries[index])
    }

    pub fn contains(&self, word: Word) -> bool {
        self.index_of(word).is_some()
    }

    /// The game's original 2,315 answers.
    pub fn originals(&self) -> impl Iterator<Item = Word> {
        self.entries.iter().filter(|entry| entry.original).map(|entry| entry.word)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{table, word, words};

    #[test]
    fn unpacks_the_data_file() {
        let rows = table(include_str!("../../data/words.tsv"));
        assert_eq!((lexicon().words().len(), lexicon().originals().count()), (14_855, 2_315));
        for (row, entry) in rows.iter().zip(lexicon().entries()) {
            let form = ["base", "s", "ed"][entry.form as usize];
            let original = if entry.original { "yes" } else { "no" };
            assert_eq!(row[..], [&entry.word.to_string(), &entry.level.to_string(), form, original]);
        }
    }

    #[test]
    fn unpacks_the_roles_and_the_past_answers() {
        let those = |test: &dyn Fn(&Entry) -> bool| -> Vec<String> {
            lexicon()
                .entries()
                .iter()
                .filter(|entry| test(entry))
                .map(|entry| entry.word.to_string())
                .collect()
        };
        let rows = table(include_str!("../../data/word-roles.tsv"));
        for (role, name) in [(Role::Noun, "noun"), (Role::Derived, "derived")] {
            let listed: Vec<&str> = rows.iter().filter(|row| row[1] == name).map(|row| row[0]).collect();
            assert_eq!(those(&|entry| entry.role == role), listed);
        }
        let mut played: Vec<&str> = include_str!("../../data/past-answers.txt").lines().collect();
        played.sort();
        assert_eq!(those(&|entry| entry.packaged_answer), played);
    }

    #[test]
    fn likely_words_are_common_and_not_inflected() {
        let likely = |word: Word| lexicon().entry(word).unwrap().is_likely();
        assert!(words("cigar emoji gizmo snafu atlas oasis shred tried").into_iter().all(likely));
        assert!(!words("cakes boxes baked flies tarse").into_iter().any(likely));
        assert!(!lexicon().contains(word("abcde")));
    }
}
