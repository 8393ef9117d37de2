//! What rows prove by logic alone, whatever the word list.
//!
//! A letter's tiles depend only on where that letter stands in the answer, so each letter has a
//! set of possible *placings*: 32 patterns of places, kept as the bits of a `u32`.

use super::{Draft, LENGTH, Letter, Mark, Word};
use std::fmt;

const PLACINGS: u32 = 1 << LENGTH;

/// A tile's row and column, from 0.
pub type Spot = (usize, usize);

fn places(test: impl Fn(usize) -> bool) -> u32 {
    (0..LENGTH).fold(0, |places, at| places | u32::from(test(at)) << at)
}

/// Whether the marks on the `own` tiles are right, if the letter was guessed at `guessed` and
/// hides at `hidden`.
fn agrees(row: &Draft, own: u32, guessed: u32, hidden: u32) -> bool {
    let mut spare = (hidden & !guessed).count_ones();
    (0..LENGTH).filter(|at| guessed >> at & 1 == 1).all(|at| {
        let truth = match (hidden >> at & 1, spare) {
            (1, _) => Mark::Green,
            (_, 0) => Mark::Grey,
            _ => {
                spare -= 1;
                Mark::Yellow
            }
        };
        own >> at & 1 == 0 || row.marks[at].is_none_or(|mark| mark == truth)
    })
}

fn placings(rows: &[Draft], letter: Letter) -> u32 {
    let mut possible = u32::MAX;
    for row in rows.iter().filter(|row| row.letters.contains(&Some(letter))) {
        let own = places(|at| row.letters[at] == Some(letter));
        let gaps = places(|at| row.letters[at].is_none() && row.marks[at] != Some(Mark::Grey));
        for hidden in 0..PLACINGS {
            if !(0..=gaps).any(|filled| filled & !gaps == 0 && agrees(row, own, own | filled, hidden)) {
                possible &= !(1 << hidden);
            }
        }
    }
    possible
}

/// Whether `rows` prove that the answer has `letter` at `at`.
pub fn proves_green(rows: &[Draft], letter: Letter, at: usize) -> bool {
    let possible = placings(rows, letter);
    let shown = rows.iter().any(|row| row.letters[at] == Some(letter) && row.marks[at] == Some(Mark::Green));
    shown
        || (possible != 0 && (0..PLACINGS).all(|hidden| possible >> hidden & 1 == 0 || hidden >> at & 1 == 1))
}

/// Whether any five letters at all would give these colours.
fn is_possible(rows: &[Draft]) -> bool {
    // A bit for each set of places that the letters so far can fill together.
    let mut fillable = 1u32;
    for letter in Letter::all() {
        let (possible, before) = (placings(rows, letter), std::mem::take(&mut fillable));
        for filled in (0..PLACINGS).filter(|filled| before >> filled & 1 == 1) {
            for hidden in (0..PLACINGS).filter(|hidden| possible >> hidden & 1 == 1 && hidden & filled == 0) {
                fillable |= 1 << (filled | hidden);
            }
        }
    }
    fillable >> (PLACINGS - 1) == 1
}

/// Tiles that can't all be right, though any fewer can.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Conflict {
    pub tiles: Vec<(Spot, Letter, Mark)>,
}

impl Conflict {
    pub fn spots(&self) -> Vec<Spot> {
        self.tiles.iter().map(|(spot, _, _)| *spot).collect()
    }

    pub fn find(rows: &[Draft]) -> Option<Self> {
        if is_possible(rows) {
            return None;
        }
        // A row that is wrong by itself is the plainest thing to report.
        let alone = (0..rows.len()).find(|row| !is_possible(&rows[*row..=*row]));
        let (mut kept, mut tiles) = (rows.to_vec(), Vec::new());
        for (_, row) in
            kept.iter_mut().enumerate().filter(|(row, _)| alone.is_some_and(|alone| alone != *row))
        {
            *row = Draft::default();
        }
        for (row, at) in (0..rows.len()).flat_map(|row| (0..LENGTH).map(move |at| (row, at))) {
            if let (Some(letter), Some(mark)) = (kept[row].letters[at], kept[row].marks[at].take())
                && is_possible(&kept)
            {
                kept[row].marks[at] = Some(mark);
                tiles.push(((row, at), letter, mark));
            }
        }
        Some(Self { tiles })
    }
}

impl fmt::Display for Conflict {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let [((row, _), letter, Mark::Grey), ((same_row, _), same, Mark::Yellow)] = self.tiles[..]
            && (row, letter) == (same_row, same)
        {
            return write!(
                out,
                "Row {}: the game never shows a grey {} before a yellow one.",
                row + 1,
                letter.upper()
            );
        }
        out.write_str("These can’t all be right:")?;
        for (index, in_row) in self.tiles.chunk_by(|a, b| a.0.0 == b.0.0).enumerate() {
            out.write_str(if index == 0 { " " } else { "; " })?;
            for (index, (_, letter, mark)) in in_row.iter().enumerate() {
                write!(out, "{}{} {}", if index == 0 { "" } else { ", " }, mark.name(), letter.upper())?;
            }
            write!(out, " in row {}", in_row[0].0.0 + 1)?;
        }
        out.write_str(".")
    }
}

/// A clue that a guess made no use of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ignored {
    Green { letter: Letter, at: usize },
    Present(Letter),
    Absent(Letter),
    NotThere { letter: Letter, at: usize },
}

impl Ignored {
    /// The first thing known from `rows` that rules out `guess` as the answer.
    pub fn find(rows: &[Draft], guess: Word) -> Option<Self> {
        let tiles = || {
            rows.iter().flat_map(|row| {
                (0..LENGTH).filter_map(move |at| Some((at, row.letters[at]?, row.marks[at]?)))
            })
        };
        let letters = guess.letters();
        let green = tiles().find(|&(at, letter, mark)| mark == Mark::Green && letters[at] != letter);
        let present = tiles().find(|&(_, letter, mark)| mark == Mark::Yellow && guess.count(letter) == 0);
        let absent = letters.into_iter().find(|letter| placings(rows, *letter) == 1);
        let moved = tiles().find(|&(at, letter, mark)| mark != Mark::Green && letters[at] == letter);
        (green.map(|(at, letter, _)| Self::Green { letter, at }))
            .or(present.map(|(_, letter, _)| Self::Present(letter)))
            .or(absent.map(Self::Absent))
            .or(moved.map(|(at, letter, _)| Self::NotThere { letter, at }))
    }
}

impl fmt::Display for Ignored {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Green { letter, at } => {
                write!(out, "left out the green {} in place {}", letter.upper(), at + 1)
            }
            Self::Present(letter) => write!(out, "left out the yellow {}", letter.upper()),
            Self::Absent(letter) => write!(out, "played the grey {} again", letter.upper()),
            Self::NotThere { letter, at } => write!(out, "put {} in place {} again", letter.upper(), at + 1),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Clue;
    use crate::testing::{drafts, random_letters, word};

    fn conflict(rows: &str) -> Option<String> {
        Conflict::find(&drafts(rows)).map(|conflict| conflict.to_string())
    }

    #[test]
    fn names_the_tiles_that_conflict() {
        let clash = "These can’t all be right: green C in row 1; grey C in row 2.";
        assert_eq!(conflict("crane:G---- cloud:-----").unwrap(), clash);
        let order = "Row 2: the game never shows a grey E before a yellow one.";
        assert_eq!(conflict("crane:----- speed:---Y-").unwrap(), order);
        assert_eq!(Conflict::find(&drafts("crane:GGGGY")).unwrap().tiles.len(), 5);
        assert_eq!(conflict("qqqqq:GGGGG"), None);
    }

    #[test]
    fn true_colours_never_conflict_and_proven_greens_are_green() {
        let mut rng = fastrand::Rng::with_seed(4);
        for _ in 0..400 {
            let hidden = random_letters(&mut rng, 6);
            let mut rows: Vec<Draft> =
                (0..4).map(|_| Clue::against(hidden, random_letters(&mut rng, 7)).into()).collect();
            rows[rng.usize(..4)].letters[rng.usize(..5)] = None;
            rows[rng.usize(..4)].marks[rng.usize(..5)] = None;
            assert_eq!(Conflict::find(&rows), None, "{hidden} {rows:?}");
            for (at, letter) in (0..LENGTH).flat_map(|at| (0..7).map(move |index| (at, Letter::at(index)))) {
                assert!(!proves_green(&rows, letter, at) || hidden.letters()[at] == letter);
            }
        }
    }

    #[test]
    fn a_letter_with_one_place_left_is_green_there() {
        let rows = drafts("eerie:YY___ bleed:__YY_");
        assert!(!proves_green(&rows, Letter::at(4), 0));
        assert!(proves_green(&drafts("a____:Y____ _a___:_Y___ __a__:__Y__ ___a_:___Y_"), Letter::at(0), 4));
    }

    #[test]
    fn names_an_ignored_clue() {
        let ignored = |guess| Ignored::find(&drafts("crane:-Y--G"), word(guess)).map(|clue| clue.to_string());
        assert_eq!(ignored("moist").unwrap(), "left out the green E in place 5");
        assert_eq!(ignored("spoke").unwrap(), "left out the yellow R");
        assert_eq!(ignored("spare").unwrap(), "played the grey A again");
        assert_eq!(ignored("prose").unwrap(), "put R in place 2 again");
        assert_eq!(ignored("spore"), None);
    }
}
