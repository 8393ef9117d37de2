//! Finds out that a text is of another game than the one that was expected, and so needs other words to be read.

use super::{clean, game_named_in, heading, link, read_game};
use crate::Reading;
use crate::letters::{is_letter, runs_of_letters};
use leptordle_core::boards::Preset;
use leptordle_core::lexicon::Lexicon;
use leptordle_core::rules::{Draft, Word};
use leptordle_core::variant::Variant;

/// Only a text this short is read once for each length. One game with some chat around it is far shorter.
const MOST_BYTES_TO_TRY: usize = 20_000;

/// What each game's shares say, in small letters. Leptordle's own have a dot after the game's name.
const MARKS: [(&str, Preset); 12] = [
    ("palabra del d", Preset::Palabra),
    ("term.ooo/2", Preset::Dueto),
    ("term.ooo/4", Preset::Quarteto),
    ("term.ooo", Preset::Termo),
    ("termo · ", Preset::Termo),
    ("le mot · ", Preset::LeMot),
    ("letters, custom · ", Preset::Custom),
    ("wordlefr", Preset::LeMot),
    ("le mot #", Preset::LeMot),
    ("woordle", Preset::Woordle),
    ("games/create/wordle", Preset::Custom),
    ("puzzle created by", Preset::Custom),
];

/// The game that a share or a link is of, if that has another length or other words than `expected`, or one
/// board where that has several.
///
/// ```
/// use leptordle_core::{boards::Preset, lexicon::Lexicon, variant::Variant};
///
/// let other = |text| leptordle_import::other_game_in_text(text, Variant::WORDLE, &Lexicon::english());
/// assert_eq!(other("planet -Y--G-").map(Variant::length), Some(6));
/// assert_eq!(other("Woordle 812 1/6\n🟩🟩🟩🟩🟩"), Some(Preset::Woordle.variant()));
/// assert_eq!(other("crane -Y--G"), None);
/// ```
pub fn other_game_in_text(text: &str, expected: Variant, lexicon: &Lexicon) -> Option<Variant> {
    let text = clean::clean(text);
    // One board's share would pass for some of the boards, unless it comes with theirs.
    let has_fewer_boards =
        |named: &Variant| named.boards() == 1 && expected.boards() > 1 && game_named_in(&text).is_none();
    let named = named_game(&text)
        .filter(|named| named.on_one_board() != expected.on_one_board() || has_fewer_boards(named));
    let game = named.unwrap_or(expected);
    let is_like_expected = game.language() == expected.language();
    if game.boards() > 1 || !is_like_expected || text.len() > MOST_BYTES_TO_TRY {
        return named;
    }
    // A row of eight squares would pass for two rows of four, so the longer length comes first.
    let lengths =
        [2 * game.length(), game.length()].into_iter().chain((Word::MIN_LENGTH..=Word::MAX_LENGTH).rev());
    let mut games = lengths.filter_map(|length| game.with_words(game.language(), length).ok());
    // Chat has words of every length, so words with no colours count only if the text has nothing else.
    let is_bare =
        text.chars().all(|character| is_letter(character) || character.is_whitespace() || character == ',');
    let is_convincing = |other: &Variant| {
        read_leniently(&text, *other, lexicon)
            .is_some_and(|reading| *other == game || is_bare || reading.rows().iter().any(Draft::has_marks))
    };
    games.find(is_convincing).or(named).filter(|game| *game != expected)
}

fn named_game(text: &str) -> Option<Variant> {
    let lower = text.to_lowercase();
    let is_daily =
        heading::read(text, Variant::WORDLE.max_guesses()).is_some_and(|heading| heading.date.is_some());
    let marked = MARKS.iter().find(|(mark, _)| lower.contains(mark)).map(|(_, game)| *game);
    let headed = marked.or_else(|| game_named_in(text)).map(Preset::variant);
    link::game(&lower).or(if is_daily { Some(Variant::WORDLE) } else { headed })
}

/// Reads the text as a game of this length. Its word list is not at hand, so every word counts as accepted.
fn read_leniently(text: &str, game: Variant, lexicon: &Lexicon) -> Option<Reading> {
    let alphabet = lexicon.alphabet();
    let empty = Lexicon::empty(alphabet.clone(), game);
    let words = runs_of_letters(text).filter_map(|word| empty.parse_word(word).ok());
    read_game(text, game, &Lexicon::new(alphabet.clone(), words).unwrap_or(empty)).ok()
}

#[cfg(test)]
mod tests {
    use super::*;
    use leptordle_core::lexicon::Language;

    #[test]
    fn a_text_leads_to_its_own_game_and_stays_there() {
        let english = |length| Variant::new(length, 6).unwrap();
        let (quordle, termo) = (Preset::Quordle.variant(), Preset::Termo.variant());
        let eight = "⬛🟨⬛⬛🟩⬛⬛⬛\n🟩🟩🟩🟩🟩🟩🟩🟩";
        for (text, from, to) in [
            ("PLANET\nstream", english(5), english(6)),
            ("⬛🟨⬛🟩\n🟩🟩🟩🟩", english(5), english(4)),
            (eight, english(5), english(8)),
            (eight, english(4), english(8)),
            ("https://example.org/#length=7&g=stainer:-Y--G--", english(5), english(7)),
            ("Wordle 1,234 1/6\n🟩🟩🟩🟩🟩", Preset::Termo.variant(), Variant::WORDLE),
            ("Wordle 1,234 1/6\n🟩🟩🟩🟩🟩\nand now Woordle", english(6), Variant::WORDLE),
            ("Le Mot (@WordleFR) #812 1/6\n🟩🟩🟩🟩🟩", english(5), Preset::LeMot.variant()),
            ("Termo · 2026-12-31 · 1/6\n🟩🟩🟩🟩🟩", english(5), Preset::Termo.variant()),
            ("Wordle 1,234 1/6\n🟩🟩🟩🟩🟩", quordle, Variant::WORDLE),
            ("Wordle 1,234 1/6\n🟩🟩🟩🟩🟩\nDaily Quordle 812", quordle, quordle),
            ("term.ooo #812 1/6\n🟩🟩🟩🟩🟩", Preset::Dueto.variant(), termo),
            ("🟩🟩🟩🟩🟩", quordle, quordle),
            ("#g=crane:-Y--G/-----/-----/-----", quordle, quordle),
            ("https://example.org/#g=crane:-Y--G&d=2024-03-01", quordle, Variant::WORDLE),
            ("https://example.org/#r=pvtne:GGGGG&a=nyt", termo, Variant::WORDLE),
            ("https://example.org/#game=termo&g=termo:-Y--G", Variant::WORDLE, termo),
            ("#game=wordle&language=en&length=6&g=planet:-Y--G-", termo, english(6)),
            ("#language=es&g=mundo:-Y--G", english(6), Preset::Palabra.variant()),
            ("#game=wordle&language=own&length=5&g=crane:-Y--G", termo, termo),
            ("what? 🟩", english(5), english(5)),
            ("termo -Y--G", Preset::Palabra.variant(), Preset::Palabra.variant()),
            ("Wordle puzzle created by Sam\n🟩🟩🟩🟩🟩", english(5), Variant::CUSTOM_PUZZLE),
            ("Wordle puzzle created by Sam\n🟩🟩🟩🟩🟩🟩", english(5), english(6)),
            ("crane -Y--G\nplanet -Y--G-", english(5), english(5)),
        ] {
            let other = |game: Variant| {
                other_game_in_text(text, game, &Lexicon::empty(Language::alphabet(game.language()), game))
            };
            assert_eq!((other(from).unwrap_or(from), other(to)), (to, None), "{text}");
        }
    }
}
