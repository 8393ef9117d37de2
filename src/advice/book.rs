//! Openers worked out ahead of time, since the empty board is too large to search live.

use super::{Advice, Position, SHOWN, Suggestion};
use crate::odds::Day;
use crate::rules::{Word, lexicon};
use std::fmt;

const HEADER: &str = "answers\tmode\tdate\tword\texpected_millionths\tloss_millionths\texact";
const MILLION: f64 = 1e6;

/// The games that have openers in the book.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    /// NYT's odds on one day.
    Nyt(Day),
    Original,
    Any,
}

#[derive(Clone, Debug, PartialEq)]
struct Line {
    shelf: Shelf,
    hard: bool,
    opener: Suggestion,
}

/// Best first on each shelf.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Book(Vec<Line>);

impl Book {
    /// The book that ships with the program.
    pub fn packaged() -> Self {
        Self::parse(include_str!("../../public/openers.tsv")).unwrap_or_default()
    }

    pub fn parse(text: &str) -> Option<Self> {
        let mut lines = text.lines();
        lines.next().filter(|header| *header == HEADER)?;
        let read = |(line, place): (&str, u32)| {
            let mut fields = line.split('\t');
            let mut field = || fields.next();
            let (answers, hard, date, word) =
                (field()?, field()? == "hard", field()?, field()?.parse().ok()?);
            let shelf = match answers {
                "nyt" => Shelf::Nyt(date.parse().ok()?),
                "original" => Shelf::Original,
                "any" => Shelf::Any,
                _ => return None,
            };
            let mut share = || Some(f64::from(field()?.parse::<u32>().ok()?) / MILLION);
            let (expected, loss) = (share()?, Some(share()?));
            let (exact, familiar) = (field()? == "yes", lexicon().entry(word)?.is_familiar());
            Some(Line {
                shelf,
                hard,
                opener: Suggestion { word, expected, loss, exact, familiar, standing: (0, place) },
            })
        };
        lines.zip(0..).map(read).collect::<Option<_>>().map(Self)
    }

    /// Puts `openers` in place of those for the same game.
    pub fn shelve(&mut self, shelf: Shelf, hard: bool, openers: &[Suggestion]) {
        self.0.retain(|line| !line.is_for(shelf, hard));
        self.0.extend(openers.iter().map(|opener| Line { shelf, hard, opener: *opener }));
    }

    /// Advice for the empty board. NYT figures are estimates, since the odds move with each day's history.
    pub fn advice(&self, shelf: Shelf, start: &Position, struck: &[Word]) -> Option<Advice> {
        let lines = self
            .0
            .iter()
            .filter(|line| line.is_for(shelf, start.hard.is_some()) && !struck.contains(&line.opener.word));
        let exact = !matches!(shelf, Shelf::Nyt(_)) && struck.is_empty();
        let mut suggestions: Vec<Suggestion> =
            lines.map(|line| Suggestion { exact: exact && line.opener.exact, ..line.opener }).collect();
        let obscure = !suggestions.first()?.familiar;
        let familiar = suggestions.iter().copied().find(|opener| obscure && opener.familiar);
        suggestions.truncate(SHOWN);
        Some(Advice { suggestions, familiar, proven: false, progress: 1.0, done: true })
    }
}

impl Line {
    fn is_for(&self, shelf: Shelf, hard: bool) -> bool {
        std::mem::discriminant(&self.shelf) == std::mem::discriminant(&shelf) && self.hard == hard
    }
}

impl fmt::Display for Book {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "{HEADER}")?;
        for Line { shelf, hard, opener } in &self.0 {
            let mode = if *hard { "hard" } else { "normal" };
            match shelf {
                Shelf::Nyt(day) => write!(out, "nyt\t{mode}\t{day}")?,
                Shelf::Original => write!(out, "original\t{mode}\t-")?,
                Shelf::Any => write!(out, "any\t{mode}\t-")?,
            }
            let [expected, loss] =
                [opener.expected, opener.loss.unwrap_or(0.0)].map(|share| (share * MILLION).round() as u32);
            writeln!(
                out,
                "\t{}\t{expected}\t{loss}\t{}",
                opener.word,
                if opener.exact { "yes" } else { "no" }
            )?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::even_position;

    #[test]
    fn the_packaged_book_has_every_shelf() {
        let book = Book::packaged();
        assert_eq!(book.to_string(), include_str!("../../public/openers.tsv"));
        for shelf in [Shelf::Nyt(Day::from_number(5000)), Shelf::Original, Shelf::Any] {
            for hard in [false, true] {
                let start = even_position("crane", "", hard);
                let advice = book.advice(shelf, &start, &[]).unwrap();
                assert_eq!(advice.suggestions.len(), SHOWN);
                let without_best = book.advice(shelf, &start, &[advice.suggestions[0].word]).unwrap();
                assert_eq!(without_best.suggestions[0].word, advice.suggestions[1].word);
            }
        }
    }

    #[test]
    fn it_has_the_hard_mode_openers_whose_narrow_search_loses_a_game() {
        let advice =
            Book::packaged().advice(Shelf::Original, &even_position("crane", "", true), &[]).unwrap();
        let words: Vec<String> = advice.suggestions.iter().map(|opener| opener.word.to_string()).collect();
        assert_eq!(words[..4], ["salet", "least", "reast", "crate"]);
    }

    #[test]
    fn a_damaged_book_is_refused_whole() {
        assert_eq!(Book::parse("<html>"), None);
        assert_eq!(Book::parse(&format!("{HEADER}\nany\thard\t-\tcrane\t4")), None);
    }
}
