//! Says which characters belong to words.

use leptordle_core::lexicon::Lexicon;

/// Whether `character` is part of a word in any language.
///
/// Foreign letters must stay within their word, or `écrane` would be read as CRANE. That includes
/// an accent written as a character of its own, which Unicode does not count as alphabetic.
pub fn is_letter(character: char) -> bool {
    let is_accent = matches!(character, '\u{300}'..='\u{36f}');
    // Unicode does count the sign in `Nº 5` and emoji such as ℹ️ and 🅰️, which only decorate a text.
    let is_decoration = matches!(character, 'ª' | 'º' | 'ℹ' | 'Ⓜ' | '\u{10000}'..);
    is_accent || (character.is_alphabetic() && !is_decoration)
}

/// The words of a text, of any length, without the signs and digits between them.
pub fn runs_of_letters(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(|sign| !is_letter(sign)).filter(|run| !run.is_empty())
}

/// Whether a player of this game would type `character`: it is ASCII, or a letter of the game.
pub fn is_typable(character: char, lexicon: &Lexicon) -> bool {
    character.is_ascii() || lexicon.alphabet().fold(character).is_ok()
}
