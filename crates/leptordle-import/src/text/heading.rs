//! Reads the heading of a shared result, such as `Wordle 1,234 3/6*`.

use leptordle_core::history::Day;
use regex_lite::Regex;
use std::sync::LazyLock;

/// Quordle and Octordle count their daily puzzles from 2022-01-24, which was the day of this Wordle.
const START_OF_QUORDLE: u32 = 219;

static DAILY_BOARDS: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?i)\bdaily (?:sequence )?(?:quordle|octordle) #?(\d{1,4})(?:[^\d,.]|$)")
        .expect("the pattern is valid")
});

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Heading {
    /// The puzzle that it numbers, if it has a number.
    pub date: Option<Day>,
    /// The guesses that it says were taken. A lost game has an X instead.
    pub guesses: Option<usize>,
    pub is_hard: bool,
    /// Where it starts in its line, in bytes.
    pub start: usize,
}

/// The first heading in `text`.
pub fn read(text: &str, max_guesses: usize) -> Option<Heading> {
    const NAME: &str = "wordle";
    let (text, limit) = (text.to_ascii_lowercase(), format!("/{max_guesses}"));
    let mut names =
        text.lines().flat_map(|line| line.match_indices(NAME).map(move |(start, _)| (line, start)));
    names.find_map(|(line, start)| {
        let (before, after) = line[start + NAME.len()..].split(NAME).next()?.split_once(&limit)?;
        let score = before.chars().next_back().filter(|score| *score == 'x' || score.is_ascii_digit())?;
        // Each language groups thousands in its own way. A word here, as in `Wordle (ES) 45`, names another game.
        let digits: String =
            before[..before.len() - 1].chars().filter(|character| character.is_alphanumeric()).collect();
        Some(Heading {
            date: digits.parse::<u16>().ok().map(|number| Day::from_number(number.into())),
            guesses: score.to_digit(10).map(|guesses| guesses as usize),
            // Some chat apps put a backslash before a star.
            is_hard: after.trim_start_matches('\\').starts_with('*'),
            start,
        })
    })
}

/// The date of the puzzle that a heading such as `Daily Quordle 1447` numbers.
pub fn date_of_boards(text: &str) -> Option<Day> {
    let number: u32 = DAILY_BOARDS.captures(text)?[1].parse().ok()?;
    Some(Day::from_number(START_OF_QUORDLE + number))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_number_and_the_star_are_read_as_people_paste_them() {
        for (heading, number, hard) in [
            ("Wordle 1,234 3/6*", Some(1234), true),
            ("[10:42] Sam: WORDLE #1.234 X/6 ⬛🟨⬛⬛🟩", Some(1234), false),
            ("I love Wordle\nWordle 1 000 🎉 4/6\\*", Some(1000), true),
            ("Wordle (ES) #45 3/6", None, false),
        ] {
            let found = read(heading, 6).map(|found| (found.date, found.is_hard));
            assert_eq!(found, Some((number.map(Day::from_number), hard)), "{heading}");
        }
        assert_eq!(read("Wordle was hard on 12/25", 6), None);
    }
}
