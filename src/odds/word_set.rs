//! The sets of accepted words that `build.rs` packs, one bit a word.

pub struct WordSet(&'static [u8]);

pub const PAST_ANSWERS: WordSet = WordSet(include_bytes!(concat!(env!("OUT_DIR"), "/past-answers.bin")));
pub const NOUNS: WordSet = WordSet(include_bytes!(concat!(env!("OUT_DIR"), "/nouns.bin")));
/// Comparatives and -ING forms.
pub const DERIVED: WordSet = WordSet(include_bytes!(concat!(env!("OUT_DIR"), "/derived.bin")));

impl WordSet {
    /// `index` is a word's place in the lexicon.
    pub fn contains(&self, index: usize) -> bool {
        self.0[index / 8] >> (index % 8) & 1 == 1
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{rules::lexicon, testing::table};

    #[test]
    fn unpacks_the_roles() {
        let rows = table(include_str!("../../data/word-roles.tsv"));
        for (set, role) in [(NOUNS, "noun"), (DERIVED, "derived")] {
            let members = lexicon().words().iter().enumerate().filter(|(at, _)| set.contains(*at));
            let listed = rows.iter().filter(|row| row[1] == role).map(|row| row[0]);
            assert!(members.map(|(_, word)| word.to_string()).eq(listed), "{role}");
        }
    }
}
