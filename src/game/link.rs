//! The part of an address after `#`.

use crate::odds::Day;
use crate::rules::{Clue, Draft, Feedback, Letter, NotationError, ROWS, Word};
use std::fmt;

/// Six rows of percent-encoded squares are well under this.
const LONGEST: usize = 2000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Link {
    /// `g=crane:-Y--G,sloth:--G--`
    Position(Vec<Draft>),
    /// `r=penar:-Y--G,…&d=2026-12-25&hard`, with the words in ROT13 so that the address spoils nothing.
    Review { clues: Vec<Clue>, hard: bool, date: Option<Day> },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkError {
    TooLong,
    TooManyRows(usize),
    Row(usize, NotationError),
    Unfinished,
}

impl fmt::Display for LinkError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("This link can’t be opened: ")?;
        match self {
            Self::TooLong => write!(out, "it is over {LONGEST} characters long."),
            Self::TooManyRows(rows) => write!(out, "a game has at most {ROWS} rows, not {rows}."),
            Self::Row(row, error) => write!(out, "in row {row}, {error}."),
            Self::Unfinished => out.write_str("it does not hold a whole game."),
        }
    }
}

fn percent_decode(text: &str) -> String {
    let (mut bytes, mut rest) = (Vec::new(), text.as_bytes());
    while let [first, after @ ..] = rest {
        let digit = |at: usize| char::from(*after.get(at)?).to_digit(16);
        let escaped = digit(0).zip(digit(1)).filter(|_| *first == b'%');
        bytes.push(escaped.map_or(*first, |(high, low)| (high * 16 + low) as u8));
        rest = &after[if escaped.is_some() { 2 } else { 0 }..];
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

fn rot13(clue: Clue) -> Clue {
    Clue {
        word: Word::from_letters(clue.word.letters().map(|letter| Letter::at((letter.index() + 13) % 26))),
        ..clue
    }
}

fn read_rows(text: &str) -> Result<Vec<Draft>, LinkError> {
    let rows: Vec<&str> = text.split([',', ';', '+', ' ']).filter(|row| !row.is_empty()).collect();
    if rows.len() > ROWS {
        return Err(LinkError::TooManyRows(rows.len()));
    }
    rows.iter()
        .zip(1..)
        .map(|(row, number)| row.parse().map_err(|error| LinkError::Row(number, error)))
        .collect()
}

impl Link {
    /// `None` for a fragment that is not ours.
    pub fn parse(fragment: &str) -> Result<Option<Self>, LinkError> {
        if fragment.len() > LONGEST {
            return Err(LinkError::TooLong);
        }
        let fragment = percent_decode(fragment.trim_start_matches('#'));
        let field = |name: &str| fragment.split('&').find_map(|field| field.strip_prefix(name));
        if let Some(rows) = field("g=") {
            return Ok(Some(Self::Position(read_rows(rows)?)));
        }
        let Some(rows) = field("r=") else { return Ok(None) };
        let clues: Option<Vec<Clue>> = read_rows(rows)?.iter().map(|row| row.clue().map(rot13)).collect();
        let ends = |clues: &Vec<Clue>| match clues.iter().position(|clue| clue.feedback == Feedback::WIN) {
            Some(win) => win + 1 == clues.len(),
            None => clues.len() == ROWS,
        };
        let (hard, date) = (field("hard").is_some(), field("d=").and_then(|date| date.parse().ok()));
        Ok(Some(Self::Review { clues: clues.filter(ends).ok_or(LinkError::Unfinished)?, hard, date }))
    }
}

impl fmt::Display for Link {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let join = |rows: Vec<String>| rows.join(",");
        match self {
            Self::Position(rows) => write!(out, "#g={}", join(rows.iter().map(Draft::to_string).collect())),
            Self::Review { clues, hard, date } => {
                write!(out, "#r={}", join(clues.iter().map(|clue| rot13(*clue).to_string()).collect()))?;
                date.iter().try_for_each(|date| write!(out, "&d={date}"))?;
                out.write_str(if *hard { "&hard" } else { "" })
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{drafts, mangle};

    #[test]
    fn reads_links_as_chat_programs_pass_them_on() {
        let position = Ok(Some(Link::Position(drafts("crane:-Y--G sloth:--G--"))));
        for fragment in [
            "#g=crane:-Y--G,sloth:--G--",
            "#g=CRANE%3Abybbg%2Csloth%3A..g..,",
            "#utm=1&g=crane:-%F0%9F%9F%A8--G,%20sloth:--G--",
        ] {
            assert_eq!(Link::parse(fragment), position, "{fragment}");
        }
        assert_eq!(Link::parse("#top"), Ok(None));
    }

    #[test]
    fn names_the_fault() {
        let fault = |fragment: &str| Link::parse(fragment).unwrap_err().to_string();
        assert_eq!(
            fault("#g=crane:-----,<img>"),
            "This link can’t be opened: in row 2, “<” is not a letter from A to Z."
        );
        assert!(fault(&format!("#g={}", "crane,".repeat(7))).contains("not 7"));
        assert!(fault(&"#g=".repeat(1000)).contains("over 2000"));
        assert!(fault("#r=penar:-----").contains("whole game"));
    }

    #[test]
    fn a_review_link_hides_its_words() {
        let clues = drafts("crane:GYY-- cigar:GGGGG").iter().filter_map(Draft::clue).collect();
        let link = Link::Review { clues, hard: true, date: Some(Day::from_number(0)) };
        assert_eq!(link.to_string(), "#r=penar:GYY--,pvtne:GGGGG&d=2021-06-19&hard");
        assert_eq!(Link::parse(&link.to_string()), Ok(Some(link)));
    }

    #[test]
    fn whatever_opens_round_trips() {
        let (mut rng, mut opened) = (fastrand::Rng::with_seed(8), 0);
        for seed in
            ["#g=crane:-Y--G,sl_th:--G_%2D", "#r=penar:GYY--,pvtne:GGGGG&hard"].iter().cycle().take(20_000)
        {
            if let Ok(Some(link)) = Link::parse(&mangle(&mut rng, seed)) {
                opened += 1;
                assert_eq!(Link::parse(&link.to_string()), Ok(Some(link)));
            }
        }
        assert!(opened > 300);
    }
}
