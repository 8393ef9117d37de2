//! How a guess splits the words left.

use super::Position;
use crate::rules::{Feedback, Word, check};

/// The words that would give one colouring.
#[derive(Clone, Debug, PartialEq)]
pub struct Group {
    pub feedback: Feedback,
    /// Likeliest first.
    pub words: Vec<Word>,
    pub chance: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Split {
    /// Largest first.
    pub groups: Vec<Group>,
}

impl Split {
    pub fn new(position: &Position, guess: Word) -> Self {
        let total = position.total_weight() as f64;
        let empty =
            |code| Group { feedback: Feedback::from_code(code as u8), words: Vec::new(), chance: 0.0 };
        let mut groups: Vec<Group> = (0..Feedback::CODES).map(empty).collect();
        for &(answer, weight) in &position.answers {
            let group = &mut groups[usize::from(check(answer, guess).code())];
            group.words.push(answer);
            group.chance += f64::from(weight) / total;
        }
        let mut sorted: Vec<Group> = Vec::new();
        for group in groups.into_iter().filter(|group| !group.words.is_empty()) {
            sorted.insert(sorted.partition_point(|other| other.words.len() >= group.words.len()), group);
        }
        Self { groups: sorted }
    }

    fn misses(&self) -> impl Iterator<Item = &Group> {
        self.groups.iter().filter(|group| group.feedback != Feedback::WIN)
    }

    pub fn win_chance(&self) -> f64 {
        self.groups.iter().find(|group| group.feedback == Feedback::WIN).map_or(0.0, |group| group.chance)
    }

    /// A win leaves none.
    pub fn average_left(&self) -> f64 {
        self.misses().fold(0.0, |sum, group| sum + group.chance * group.words.len() as f64)
    }

    pub fn worst_left(&self) -> usize {
        self.misses().next().map_or(0, |group| group.words.len())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{even_position, word};

    #[test]
    fn counts_the_words_left() {
        let split = Split::new(&even_position("light might night tight", "", false), word("might"));
        assert_eq!((split.win_chance(), split.average_left(), split.worst_left()), (0.25, 2.25, 3));
    }
}
