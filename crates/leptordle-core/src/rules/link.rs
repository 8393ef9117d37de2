//! What a link does to its rows, which both the page and the reader of pasted text must undo.

use super::{Draft, Letter};

impl Draft {
    /// Moves each letter from A to Z on by 13, which a second time moves it back. A link so hides its words.
    ///
    /// ```
    /// # use leptordle_core::rules::Draft;
    /// assert_eq!("crane:-Y--G".parse::<Draft>()?.rot13().to_string(), "penar:-Y--G");
    /// # Ok::<(), leptordle_core::rules::NotationError>(())
    /// ```
    pub fn rot13(mut self) -> Self {
        let rotate = |letter: Letter| match letter.lower() {
            plain @ 'a'..='z' => Letter::new(char::from((plain as u8 - b'a' + 13) % 26 + b'a')),
            _ => Some(letter),
        };
        self.letters_mut().iter_mut().for_each(|letter| *letter = letter.and_then(rotate));
        self
    }
}

/// How many greys the last row of a link lacks, since chat apps take a link's final dashes for punctuation.
///
/// An app drops one dash or all of them, so a row that is short in any other way gets 0, and stays an error.
///
/// ```
/// use leptordle_core::rules::greys_cut_from;
///
/// assert_eq!(["g=slate:----", "g=crane:-Y--G,sloth:--G", "g=slate:--", "g=slate"].map(greys_cut_from), [1, 2, 0, 0]);
/// ```
pub fn greys_cut_from(link: &str) -> usize {
    let last_row = link.rsplit([',', ';', '+', ' ', '=']).next().unwrap_or_default();
    let Some((word, boards)) = last_row.split_once(':') else { return 0 };
    let colours = boards.rsplit('/').next().unwrap_or_default();
    let missing = word.chars().count().saturating_sub(colours.chars().count());
    let ends_in_colour = colours.ends_with(['G', 'Y', 'g', 'y']) || boards.is_empty();
    let is_cut = colours.is_ascii() && (missing == 1 || ends_in_colour);
    if is_cut { missing } else { 0 }
}
