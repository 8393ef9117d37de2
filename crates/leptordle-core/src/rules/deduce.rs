//! What rows prove by logic alone, whatever the word list.
//!
//! The colours of a letter's tiles depend only on where that letter stands in the answer. So each
//! letter can be reasoned about alone, by trying every *placing*: every set of places that it
//! could fill, kept as one bit for each place.

use super::{Draft, Letter, Mark};
use crate::lexicon::Alphabet;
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

/// Whether any string of the alphabet's letters would give these colours.
fn is_possible(rows: &[Draft], alphabet: &Alphabet) -> bool {
    let all_places: Placing = (1 << rows.first().map_or(0, Draft::length)) - 1;
    // This holds, for each set of places, whether the letters so far can fill just those.
    let mut fillable = vec![false; all_places + 1];
    fillable[0] = true;
    for letter in alphabet.letters() {
        let before = std::mem::replace(&mut fillable, vec![false; all_places + 1]);
        for hidden in possible_placings(rows, *letter) {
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

/// Tiles that can't all be right, though any fewer of them can. It prints as a sentence.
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
pub struct Conflict(Vec<Tile>);

impl Conflict {
    /// Finds a conflict, if no string of letters could give these rows.
    pub fn find(rows: &[Draft], alphabet: &Alphabet) -> Option<Self> {
        if is_possible(rows, alphabet) {
            return None;
        }
        let mut kept = rows.to_vec();
        // A row that is wrong by itself is the plainest thing to report, so the others are set aside.
        if let Some(wrong) = (0..rows.len()).find(|row| !is_possible(&rows[*row..=*row], alphabet)) {
            kept.fill(Draft::with_length(rows[wrong].length()));
            kept[wrong] = rows[wrong];
        }
        // Each colour is taken away in turn, and put back only if the conflict needs it.
        let mut tiles = Vec::new();
        for row in 0..kept.len() {
            for at in 0..kept[row].length() {
                if let (Some(letter), Some(mark)) =
                    (kept[row].letters()[at], kept[row].marks_mut()[at].take())
                    && is_possible(&kept, alphabet)
                {
                    kept[row].marks_mut()[at] = Some(mark);
                    tiles.push(Tile { row, at, letter, mark });
                }
            }
        }
        Some(Self(tiles))
    }

    /// Whether the tile in this row and place, both counted from 0, is part of the conflict.
    pub fn involves(&self, row: usize, at: usize) -> bool {
        self.0.iter().any(|tile| (tile.row, tile.at) == (row, at))
    }
}

impl fmt::Display for Conflict {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let [first @ Tile { mark: Mark::Grey, .. }, second @ Tile { mark: Mark::Yellow, .. }] = self.0[..]
            && (first.row, first.letter) == (second.row, second.letter)
        {
            let (row, letter) = (first.row + 1, first.letter.upper());
            return write!(out, "Row {row}: the game never shows a grey {letter} before a yellow one.");
        }
        out.write_str("These can’t all be right:")?;
        for (index, in_row) in self.0.chunk_by(|a, b| a.row == b.row).enumerate() {
            let tiles: Vec<String> =
                in_row.iter().map(|tile| format!("{} {}", tile.mark.name(), tile.letter.upper())).collect();
            let separator = if index == 0 { " " } else { "; " };
            write!(out, "{separator}{} in row {}", tiles.join(", "), in_row[0].row + 1)?;
        }
        out.write_str(".")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Clue, Word};
    use crate::testing::{drafts, letter, random_word};

    fn conflict(rows: &str) -> Option<Conflict> {
        Conflict::find(&drafts(rows), &Alphabet::english())
    }

    #[test]
    fn names_the_tiles_that_conflict() {
        let order = "Row 2: the game never shows a grey E before a yellow one.";
        assert_eq!(conflict("crane:----- speed:---Y-").unwrap().to_string(), order);
        assert_eq!(conflict("crane:GGGGY").unwrap().0.len(), 5);
        assert_eq!(conflict("notebook:GGGGGGGY").unwrap().0.len(), 8);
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
    fn a_letter_with_one_place_left_is_green_there() {
        assert!(!proves_green(&drafts("eerie:YY___ bleed:__YY_"), letter('e'), 0));
        assert!(proves_green(&drafts("a____:Y____ _a___:_Y___ __a__:__Y__ ___a_:___Y_"), letter('a'), 4));
    }
}
