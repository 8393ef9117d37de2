//! The form of known letters, as the player has filled it in.

use crate::games::Board;
use leptordle_core::lexicon::Lexicon;
use leptordle_core::rules::{KnownError, KnownLetters, Letter};

#[derive(Clone, Debug, PartialEq)]
pub struct KnownForm {
    /// The text of each place's box.
    pub places: Vec<String>,
    pub present: String,
    /// A place stays crossed out while its letter is retyped, but counts only while that letter is present.
    not_at: Vec<(usize, Letter)>,
    pub absent: String,
    pub used: usize,
}

fn capitals(letters: &[Letter]) -> String {
    letters.iter().map(|letter| letter.upper()).collect()
}

impl KnownForm {
    pub fn of(board: &Board) -> Self {
        let known = &board.known;
        let place =
            |letter: char| if letter == '_' { String::new() } else { letter.to_uppercase().collect() };
        Self {
            places: known.pattern(board.variant).chars().map(place).collect(),
            present: capitals(known.present()),
            not_at: known.not_at().to_vec(),
            absent: capitals(known.absent()),
            // Letters come from guesses, so with no row on the board at least one has been used.
            used: if known.is_empty() {
                usize::from(board.played().is_empty())
            } else {
                known.guesses_used()
            },
        }
    }

    /// Takes the `text` of one box. A new letter replaces the old, and a whole pattern fills every box.
    pub fn set_place(&mut self, at: usize, text: &str) {
        let typed = text.trim().to_uppercase();
        let letter =
            |character: char| if character.is_alphanumeric() { character.to_string() } else { String::new() };
        if typed.chars().count() == self.places.len() {
            self.places = typed.chars().map(letter).collect();
        } else {
            self.places[at] =
                typed.replacen(&self.places[at], "", 1).chars().next_back().map_or(typed, letter);
        }
    }

    pub fn is_ruled_out(&self, at: usize, letter: Letter) -> bool {
        self.not_at.contains(&(at, letter))
    }

    pub fn toggle(&mut self, at: usize, letter: Letter) {
        match self.is_ruled_out(at, letter) {
            true => self.not_at.retain(|other| *other != (at, letter)),
            false => self.not_at.push((at, letter)),
        }
    }

    /// The letters that get a row of places to cross out, each once.
    pub fn letters_to_place(&self, lexicon: &Lexicon) -> Vec<Letter> {
        let known = KnownLetters::default().with_present(&self.present, lexicon).unwrap_or_default();
        let present = known.present();
        (0..present.len())
            .filter(|at| !present[..*at].contains(&present[*at]))
            .map(|at| present[at])
            .collect()
    }

    /// With no letter in it, the form says nothing, whatever guesses it has as used.
    pub fn read(&self, lexicon: &Lexicon) -> Result<KnownLetters, KnownError> {
        let pattern: String =
            self.places.iter().map(|place| if place.is_empty() { "_" } else { place }).collect();
        let listed = self.letters_to_place(lexicon);
        let not_at: Vec<String> = (self.not_at.iter().filter(|(_, letter)| listed.contains(letter)))
            .map(|(at, letter)| format!("{}:{}", at + 1, letter.lower()))
            .collect();
        let known = KnownLetters::default()
            .with_pattern(&pattern, lexicon)?
            .with_present(&self.present, lexicon)?
            .with_absent(&self.absent, lexicon)?
            .with_not_at(&not_at.join(","), lexicon)?;
        Ok(if known.is_empty() { known } else { known.with_guesses_used(self.used) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{board, english, known};

    #[test]
    fn what_is_filled_in_is_read_and_comes_back() {
        let (mut form, e) = (KnownForm::of(&board("")), Letter::new('e').unwrap());
        assert!(form.read(english()).unwrap().is_empty());
        form.set_place(1, "r");
        form.toggle(2, e);
        (form.present, form.absent) = ("EO".into(), "SLATN".into());
        let read = form.read(english()).unwrap();
        assert_eq!(read, known("_r___", "eo", "slatn", "3:e").with_guesses_used(1));
        assert_eq!(KnownForm::of(&Board { known: read, ..board("") }), form);
        form.present = "O".into();
        assert_eq!(form.read(english()).unwrap().not_at(), []);
    }

    #[test]
    fn a_box_holds_the_letter_typed_last_wherever_the_caret_was() {
        let mut form = KnownForm::of(&board("crane!"));
        let after = ["r", "Ra", "oA", "?", "_r__E"].map(|text| {
            form.set_place(0, text);
            form.places.join(",")
        });
        assert_eq!((after, form.used), (["R,,,,", "A,,,,", "O,,,,", ",,,,", ",R,,,E"].map(String::from), 0));
    }
}
