//! The clues that a guess made no use of.

use super::deduce::possible_placings;
use super::{Draft, Letter, Mark, Word};
use std::fmt;

/// Something known that a guess went against. It prints as a clause, such as "left out the yellow R".
///
/// ```
/// use leptordle_core::rules::IgnoredClue;
///
/// let ignored = IgnoredClue::find(&["crane:-Y--G".parse()?], "spare".parse()?);
/// assert_eq!(ignored.unwrap().to_string(), "played the grey A again");
/// # Ok::<(), leptordle_core::rules::NotationError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct IgnoredClue(Fact);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Fact {
    Green { letter: Letter, at: usize },
    Present(Letter),
    Absent(Letter),
    NotThere { letter: Letter, at: usize },
}

impl IgnoredClue {
    /// The first thing known from `rows` that rules out `guess` as the answer.
    pub fn find(rows: &[Draft], guess: Word) -> Option<Self> {
        let tiles = || rows.iter().flat_map(|row| row.known_tiles());
        let has = |at: usize, letter: Letter| guess.letters().get(at) == Some(&letter);
        let green = tiles().find(|&(at, letter, mark)| mark == Mark::Green && !has(at, letter));
        let present = tiles().find(|&(_, letter, mark)| mark == Mark::Yellow && guess.count(letter) == 0);
        let absent = guess
            .distinct_letters()
            .find(|letter| !rows.is_empty() && possible_placings(rows, *letter) == [0]);
        let moved = tiles().find(|&(at, letter, mark)| mark != Mark::Green && has(at, letter));
        (green.map(|(at, letter, _)| Fact::Green { letter, at }))
            .or(present.map(|(_, letter, _)| Fact::Present(letter)))
            .or(absent.map(Fact::Absent))
            .or(moved.map(|(at, letter, _)| Fact::NotThere { letter, at }))
            .map(Self)
    }
}

impl fmt::Display for IgnoredClue {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Fact::Green { letter, at } => {
                write!(out, "left out the green {} in place {}", letter.upper(), at + 1)
            }
            Fact::Present(letter) => write!(out, "left out the yellow {}", letter.upper()),
            Fact::Absent(letter) => write!(out, "played the grey {} again", letter.upper()),
            Fact::NotThere { letter, at } => write!(out, "put {} in place {} again", letter.upper(), at + 1),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{drafts, word};

    #[test]
    fn names_an_ignored_clue() {
        let ignored =
            |guess| IgnoredClue::find(&drafts("crane:-Y--G"), word(guess)).map(|clue| clue.to_string());
        assert_eq!(ignored("moist").unwrap(), "left out the green E in place 5");
        assert_eq!(ignored("spoke").unwrap(), "left out the yellow R");
        assert_eq!(ignored("prose").unwrap(), "put R in place 2 again");
        assert_eq!(ignored("spore"), None);
        assert_eq!(IgnoredClue::find(&[], word("crane")), None);
    }
}
