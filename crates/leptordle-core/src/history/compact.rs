//! A history as one short string, which is its stored form.
//!
//! The string holds groups, separated by spaces. Each group is a letter, a puzzle number, a colon
//! and some words. `d0:cigarrebut` holds the dated answers of the days from puzzle 0 on. The
//! letters `c`, `p` and `u` begin undated lists, one for each kind of [`ListEnd`].
//!
//! Five-letter words are run together. If a group has a word of another length, a comma follows each word.

use super::{Day, History, ListEnd};
use crate::rules::{Letter, Word};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

const RUN_TOGETHER_LENGTH: usize = 5;

fn write_group(kind: char, day: Day, words: &[Word]) -> String {
    let separator = if words.iter().all(|word| word.length() == RUN_TOGETHER_LENGTH) { "" } else { "," };
    let words: String = words.iter().map(|word| format!("{word}{separator}")).collect();
    format!("{kind}{}:{words}", day.number())
}

fn read_words(text: &str) -> Option<Vec<Word>> {
    if text.contains(',') {
        return text.split_terminator(',').map(|word| word.parse().ok()).collect();
    }
    let letters: Vec<Letter> = text.chars().map(Letter::new).collect::<Option<_>>()?;
    let (words, left_over) = letters.as_chunks::<RUN_TOGETHER_LENGTH>();
    words
        .iter()
        .map(|letters| Word::new(*letters).ok())
        .collect::<Option<_>>()
        .filter(|_| left_over.is_empty())
}

fn write(history: &History) -> String {
    let dated: Vec<(Day, Word)> = history.dated().collect();
    let runs = dated.chunk_by(|(day, _), (next, _)| day.number() + 1 == next.number());
    let runs =
        runs.map(|run| write_group('d', run[0].0, &run.iter().map(|(_, word)| *word).collect::<Vec<_>>()));
    let lists = history.undated.iter().map(|list| match list.end {
        ListEnd::Complete(day) => write_group('c', day, &list.words),
        ListEnd::Pasted(day) => write_group('p', day, &list.words),
        ListEnd::Unknown => write_group('u', Day::from_number(0), &list.words),
    });
    runs.chain(lists).collect::<Vec<_>>().join(" ")
}

fn read(text: &str) -> Option<History> {
    let mut history = History::default();
    for group in text.split_terminator(' ') {
        let (head, words) = group.split_once(':')?;
        let (kind, number) = head.split_at_checked(1)?;
        let (day, words) = (Day::from_number(number.parse().ok()?), read_words(words)?);
        match kind {
            "d" => history.dated.extend((day.number()..).map(Day::from_number).zip(words)),
            "c" => history.add_to_list(ListEnd::Complete(day), words),
            "p" => history.add_to_list(ListEnd::Pasted(day), words),
            "u" => history.add_to_list(ListEnd::Unknown, words),
            _ => return None,
        }
    }
    Some(history)
}

impl Serialize for History {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&write(self))
    }
}

impl<'de> Deserialize<'de> for History {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        read(&String::deserialize(deserializer)?)
            .ok_or_else(|| de::Error::custom("the past answers are damaged"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{random_word, wide_alphabet, word};

    #[test]
    fn the_stored_form_is_read_as_documented() {
        let history = read("d0:cigarrebut p2000:sissy").unwrap();
        assert_eq!(history.answer_on(Day::from_number(1)), Some(word("rebut")));
        assert_eq!(history.undated_lists()[0].end, ListEnd::Pasted(Day::from_number(2000)));
        for damaged in ["d1:cran", "x1:crane", "d:crane", "crane", "é1:crane"] {
            assert_eq!(read(damaged), None, "{damaged}");
        }
    }

    #[test]
    fn random_histories_of_any_words_are_read_back() {
        let (mut rng, alphabet) = (fastrand::Rng::with_seed(2), wide_alphabet());
        for length in Word::LENGTHS.cycle().take(200) {
            let mut history = History::packaged();
            for _ in 0..rng.usize(1..60) {
                let day = Day::from_number(rng.u32(0..80) * rng.u32(1..3));
                history.insert(day, random_word(&mut rng, alphabet.letters(), length));
            }
            history.insert_undated([random_word(&mut rng, alphabet.letters(), length)]);
            history.stamp(Day::from_number(rng.u32(..)));
            history.insert_undated([word("vinyl")]);
            assert_eq!(read(&write(&history)), Some(history));
        }
    }
}
