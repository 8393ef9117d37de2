//! Reads the heading of a shared result, such as `Wordle 1,234 3/6*`.

use leptordle_core::history::Day;

/// The puzzle that the heading numbers, if it has a number, and whether it has hard mode's star.
pub fn read(text: &str, max_guesses: usize) -> Option<(Option<Day>, bool)> {
    let (text, limit) = (text.to_ascii_lowercase(), format!("/{max_guesses}"));
    text.lines().flat_map(|line| line.split("wordle").skip(1)).find_map(|after_name| {
        let (before, after) = after_name.split_once(&limit)?;
        let before = before.strip_suffix(|score: char| score == 'x' || score.is_ascii_digit())?;
        // Each language groups thousands in its own way. A word here, as in `Wordle (ES) 45`, names another game.
        let digits: String = before.chars().filter(|character| character.is_alphanumeric()).collect();
        // Some chat apps put a backslash before a star.
        Some((
            digits.parse::<u16>().ok().map(|number| Day::from_number(number.into())),
            after.trim_start_matches('\\').starts_with('*'),
        ))
    })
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
            assert_eq!(read(heading, 6), Some((number.map(Day::from_number), hard)), "{heading}");
        }
        assert_eq!(read("Wordle was hard on 12/25", 6), None);
    }
}
