//! What rows prove by logic alone, whatever the word list.
//!
//! The colours of a letter's tiles depend only on where that letter stands in the answer. So each
//! letter can be reasoned about alone, by trying every *placing*: every set of places that it
//! could fill, kept as one bit for each place.

use super::known::Fact;
use super::{Draft, KnownLetters, Letter, Mark};
use crate::lexicon::{Alphabet, Lexicon};
use std::fmt;

type Placing = usize;

fn places(row: &Draft, test: impl Fn(usize) -> bool) -> Placing {
    (0..row.length()).fold(0, |places, at| places | usize::from(test(at)) << at)
}

/// Whether the marks on the `own` tiles are right, if the letter was guessed at `guessed` and the
/// answer has it at `hidden`.
fn agrees(row: &Draft, own: Placing, guessed: Placing, hidden: Placing) -> bool {
    let mut spare = (hidden & !guessed).count_ones();
    (0..row.length()).filter(|at| guessed >> at & 1 == 1).all(|at| {
        let truth = match (hidden >> at & 1, spare) {
            (1, _) => Mark::Green,
            (_, 0) => Mark::Grey,
            _ => {
                spare -= 1;
                Mark::Yellow
            }
        };
        own >> at & 1 == 0 || row.marks()[at].is_none_or(|mark| mark == truth)
    })
}

/// The placings of `letter` in the answer that agree with every row.
pub(super) fn possible_placings(rows: &[Draft], letter: Letter) -> Vec<Placing> {
    let mut possible: Vec<Placing> = (0..1 << rows.first().map_or(0, Draft::length)).collect();
    for row in rows.iter().filter(|row| row.letters().contains(&Some(letter))) {
        let own = places(row, |at| row.letters()[at] == Some(letter));
        // A tile that lacks its letter may hold another copy of this one.
        let gaps = places(row, |at| row.letters()[at].is_none() && row.marks()[at] != Some(Mark::Grey));
        let fillings = || (0..=gaps).filter(|filled| filled & !gaps == 0);
        possible.retain(|hidden| fillings().any(|filled| agrees(row, own, own | filled, *hidden)));
    }
    possible
}

/// Whether `rows` prove that the answer has `letter` in the place `at`, counted from 0.
///
/// ```
/// use leptordle_core::rules::{Letter, proves_green};
///
/// let rows = ["crane:----G".parse()?];
/// assert!(proves_green(&rows, Letter::new('e').unwrap(), 4));
/// # Ok::<(), leptordle_core::rules::NotationError>(())
/// ```
pub fn proves_green(rows: &[Draft], letter: Letter, at: usize) -> bool {
    if rows.iter().any(|row| row.known_tiles().any(|tile| tile == (at, letter, Mark::Green))) {
        return true;
    }
    let possible = possible_placings(rows, letter);
    let is_on_board = rows.first().is_some_and(|row| at < row.length());
    is_on_board && !possible.is_empty() && possible.iter().all(|hidden| hidden >> at & 1 == 1)
}

/// Whether any string of the alphabet's letters would give these colours, and bear out the `facts`.
fn is_possible(rows: &[Draft], facts: &[(Letter, Fact)], alphabet: &Alphabet) -> bool {
    let all_places: Placing = (1 << rows.first().map_or(0, Draft::length)) - 1;
    // This holds, for each set of places, whether the letters so far can fill just those.
    let mut fillable = vec![false; all_places + 1];
    fillable[0] = true;
    for letter in alphabet.letters() {
        let before = std::mem::replace(&mut fillable, vec![false; all_places + 1]);
        let is_known =
            |hidden: &Placing| facts.iter().all(|(own, fact)| own != letter || fact.holds(*hidden));
        for hidden in possible_placings(rows, *letter).into_iter().filter(is_known) {
            for filled in (0..=all_places).filter(|filled| before[*filled] && filled & hidden == 0) {
                fillable[filled | hidden] = true;
            }
        }
    }
    fillable[all_places]
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Tile {
    row: usize,
    at: usize,
    letter: Letter,
    mark: Mark,
}

/// Tiles and known letters that can't all be right, though any fewer of them can. It prints as a sentence.
///
/// ```
/// use leptordle_core::{lexicon::Alphabet, rules::Conflict};
///
/// let rows = ["crane:G----".parse()?, "cloud:-----".parse()?];
/// let conflict = Conflict::find(&rows, &Alphabet::english()).unwrap();
/// assert_eq!(conflict.to_string(), "These can’t all be right: green C in row 1; grey C in row 2.");
/// assert!(conflict.involves(1, 0));
/// # Ok::<(), leptordle_core::rules::NotationError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Conflict {
    tiles: Vec<Tile>,
    facts: Vec<(Letter, Fact)>,
}

impl Conflict {
    /// Finds a conflict, if no string of letters could give these rows.
    pub fn find(rows: &[Draft], alphabet: &Alphabet) -> Option<Self> {
        Self::among(rows, Vec::new(), alphabet)
    }

    /// As [`find`](Self::find), where some letters are `known` as well.
    ///
    /// ```
    /// use leptordle_core::{lexicon::Lexicon, rules::{Conflict, KnownLetters}};
    ///
    /// let lexicon = Lexicon::english();
    /// let known = KnownLetters::default().with_present("eo", &lexicon)?;
    /// let conflict = Conflict::find_with_known(&["crane:-----".parse()?], &known, &lexicon).unwrap();
    /// assert_eq!(conflict.to_string(), "These can’t all be right: grey E in row 1; E is in the word.");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn find_with_known(rows: &[Draft], known: &KnownLetters, lexicon: &Lexicon) -> Option<Self> {
        // The first row tells the word's length, so there must be one.
        let blank = [Draft::with_length(lexicon.length())];
        Self::among(if rows.is_empty() { &blank } else { rows }, known.facts(), lexicon.alphabet())
    }

    fn among(rows: &[Draft], mut facts: Vec<(Letter, Fact)>, alphabet: &Alphabet) -> Option<Self> {
        if is_possible(rows, &facts, alphabet) {
            return None;
        }
        let mut kept = rows.to_vec();
        // A row that is wrong by itself is the plainest thing to report, so the others are set aside.
        if let Some(wrong) = (0..rows.len()).find(|row| !is_possible(&rows[*row..=*row], &[], alphabet)) {
            kept.fill(Draft::with_length(rows[wrong].length()));
            kept[wrong] = rows[wrong];
        }
        // Each colour is taken away in turn, and put back only if the conflict needs it.
        let mut tiles = Vec::new();
        for row in 0..kept.len() {
            for at in 0..kept[row].length() {
                if let (Some(letter), Some(mark)) =
                    (kept[row].letters()[at], kept[row].marks_mut()[at].take())
                    && is_possible(&kept, &facts, alphabet)
                {
                    kept[row].marks_mut()[at] = Some(mark);
                    tiles.push(Tile { row, at, letter, mark });
                }
            }
        }
        for index in (0..facts.len()).rev() {
            let fact = facts.remove(index);
            if is_possible(&kept, &facts, alphabet) {
                facts.insert(index, fact);
            }
        }
        Some(Self { tiles, facts })
    }

    /// Whether the tile in this row and place, both counted from 0, is part of the conflict.
    pub fn involves(&self, row: usize, at: usize) -> bool {
        self.tiles.iter().any(|tile| (tile.row, tile.at) == (row, at))
    }
}

impl fmt::Display for Conflict {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let [first @ Tile { mark: Mark::Grey, .. }, second @ Tile { mark: Mark::Yellow, .. }] =
            self.tiles[..]
            && (first.row, first.letter) == (second.row, second.letter)
        {
            let (row, letter) = (first.row + 1, first.letter.upper());
            return write!(out, "Row {row}: the game never shows a grey {letter} before a yellow one.");
        }
        let in_row = |in_row: &[Tile]| {
            let tiles: Vec<String> =
                in_row.iter().map(|tile| format!("{} {}", tile.mark.name(), tile.letter.upper())).collect();
            format!("{} in row {}", tiles.join(", "), in_row[0].row + 1)
        };
        let facts = self.facts.iter().map(|(letter, fact)| fact.describe(*letter));
        let parts: Vec<String> =
            self.tiles.chunk_by(|a, b| a.row == b.row).map(in_row).chain(facts).collect();
        let is_crowded = self.tiles.is_empty()
            && self.facts.iter().all(|(_, fact)| matches!(fact, Fact::At(_) | Fact::AtLeast(_)));
        let lead =
            if is_crowded { "That is more letters than the word has" } else { "These can’t all be right" };
        write!(out, "{lead}: {}.", parts.join("; "))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Clue, Word};
    use crate::testing::{drafts, english, known, letter, random_word};

    fn conflict(rows: &str) -> Option<Conflict> {
        Conflict::find(&drafts(rows), &Alphabet::english())
    }

    #[test]
    fn names_the_tiles_that_conflict() {
        let order = "Row 2: the game never shows a grey E before a yellow one.";
        assert_eq!(conflict("crane:----- speed:---Y-").unwrap().to_string(), order);
        assert_eq!(conflict("crane:GGGGY").unwrap().tiles.len(), 5);
        assert_eq!(conflict("notebook:GGGGGGGY").unwrap().tiles.len(), 8);
        assert_eq!(conflict("qqqqq:GGGGG"), None);
    }

    #[test]
    fn true_colours_never_conflict_and_proven_greens_are_green() {
        let (mut rng, alphabet) = (fastrand::Rng::with_seed(4), Alphabet::english());
        let letters = alphabet.letters();
        for length in Word::LENGTHS.cycle().take(400) {
            let hidden = random_word(&mut rng, &letters[..6], length);
            let mut rows: Vec<Draft> = (0..4)
                .map(|_| Clue::against(hidden, random_word(&mut rng, &letters[..7], length)).into())
                .collect();
            rows[rng.usize(..4)].letters_mut()[rng.usize(..length)] = None;
            rows[rng.usize(..4)].marks_mut()[rng.usize(..length)] = None;
            assert_eq!(Conflict::find(&rows, &alphabet), None, "{hidden} {rows:?}");
            for (at, letter) in
                (0..length).flat_map(|at| letters[..7].iter().map(move |letter| (at, *letter)))
            {
                assert!(!proves_green(&rows, letter, at) || hidden.letters()[at] == letter);
            }
        }
    }

    #[test]
    fn names_the_known_letters_that_conflict() {
        let text =
            |known| Conflict::find_with_known(&[], &known, english()).map(|conflict| conflict.to_string());
        let all_of = |facts| Some(format!("These can’t all be right: {facts}."));
        assert_eq!(text(known("_r___", "eo", "slatn", "3:e")), None);
        assert_eq!(text(known("_r___", "eo", "slr", "")), all_of("R is 2nd; R isn’t in the word"));
        assert_eq!(text(known("_r___", "", "", "2:r")), all_of("R is 2nd; R isn’t 2nd"));
        assert_eq!(
            text(known("cra__", "eee", "", "")).unwrap(),
            "That is more letters than the word has: C is 1st; R is 2nd; A is 3rd; it has 3 Es."
        );
    }

    #[test]
    fn known_letters_conflict_just_when_no_string_fits_them() {
        let (mut rng, mut conflicts) = (fastrand::Rng::with_seed(9), 0);
        let strings = (0..5usize.pow(5)).map(|number| {
            Word::new((0..5).map(|at| english().alphabet().letters()[number / 5usize.pow(at) % 5])).unwrap()
        });
        for _ in 0..200 {
            let mut text = |from: &[u8], count| {
                (0..count).map(|_| char::from(*rng.choice(from).unwrap())).collect::<String>()
            };
            let not_at = format!("{}:{}", text(b"12345", 1), text(b"abcd", 2));
            let known = known(&text(b"abcd______", 5), &text(b"abcd  ", 4), &text(b"abcd    ", 1), &not_at);
            let row: Draft = format!("{}:{}", text(b"abcd", 5), text(b"GY-________", 5)).parse().unwrap();
            let mut test = crate::rules::RowTest::new(row);
            let fits = strings.clone().any(|word| known.admits(word) && test.admits(word));
            assert_eq!(
                Conflict::find_with_known(&[row], &known, english()).is_none(),
                fits,
                "{known:?} {row}"
            );
            conflicts += usize::from(!fits);
        }
        assert!((40..160).contains(&conflicts), "{conflicts}");
    }

    #[test]
    fn a_letter_with_one_place_left_is_green_there() {
        assert!(!proves_green(&drafts("eerie:YY___ bleed:__YY_"), letter('e'), 0));
        assert!(proves_green(&drafts("a____:Y____ _a___:_Y___ __a__:__Y__ ___a_:___Y_"), letter('a'), 4));
    }
}
