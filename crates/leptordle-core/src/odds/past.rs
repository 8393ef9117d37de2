//! What a history may tell about the days before one puzzle. The model sees nothing else of it.

use super::priors::AnswerKind;
use crate::history::{Day, History, ListEnd};
use crate::lexicon::Lexicon;
use crate::rules::Word;

/// A pasted list is taken as up to date if its new words fill this much of the missing days.
/// The rest were repeats, which an undated list does not show.
const UP_TO_DATE_PERCENT: u32 = 80;

/// When a word was last the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Played {
    /// It was the answer on this day.
    On(Day),
    /// It is on a list of past answers that has no dates.
    Undated,
}

/// What the history says of one word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum PastUse {
    Unplayed,
    /// It is only on a list pasted on the puzzle's own day, which may hold that day's answer.
    JustListed,
    /// It is on a complete list without dates, such as the packaged one.
    Undated,
    /// It is only on a pasted list, so it came later than the packaged answers.
    Pasted,
    Once(Day),
    /// It was the answer more than once, and last on this day.
    Repeated(Day),
}

impl PastUse {
    pub fn played(self) -> Option<Played> {
        match self {
            Self::Unplayed => None,
            Self::JustListed | Self::Pasted | Self::Undated => Some(Played::Undated),
            Self::Once(day) | Self::Repeated(day) => Some(Played::On(day)),
        }
    }
}

pub(super) struct Past<'a> {
    lexicon: &'a Lexicon,
    /// These are in the order of the lexicon's words.
    pub statuses: Vec<PastUse>,
    /// The kind of each dated answer, earliest first.
    pub kinds: Vec<(Day, AnswerKind)>,
    /// For each repeat, the day on which its word was played before, where that is known.
    pub repeated_days: Vec<Day>,
    /// How many days have their answer on no list.
    pub unknown_days: u32,
    /// Undated lists hold the answers of all puzzles numbered below this.
    listed_days: u32,
}

impl<'a> Past<'a> {
    pub fn before(lexicon: &'a Lexicon, history: &History, date: Day) -> Self {
        let statuses = vec![PastUse::Unplayed; lexicon.entries().len()];
        let mut past = Self {
            lexicon,
            statuses,
            kinds: Vec::new(),
            repeated_days: Vec::new(),
            unknown_days: 0,
            listed_days: 0,
        };
        for list in history.undated_lists() {
            if let ListEnd::Complete(end) = list.end
                && end < date
            {
                past.mark(&list.words, PastUse::Undated);
                past.listed_days = past.listed_days.max(end.number() + 1);
            }
        }
        for (day, word) in history.dated().take_while(|(day, _)| *day < date) {
            let kind = past.record(day, word);
            past.kinds.push((day, kind));
        }
        let mut pasted_words = 0;
        let mut last_paste = 0;
        // Earlier pastes go first: a word on one of them can't be this day's answer, whatever today's list holds.
        for status in [PastUse::Pasted, PastUse::JustListed] {
            for list in history.undated_lists() {
                if let ListEnd::Pasted(day) = list.end
                    && (day < date || (day == date && status == PastUse::JustListed))
                {
                    pasted_words += past.mark(&list.words, status);
                    last_paste = last_paste.max(day.number());
                }
            }
        }
        if pasted_words > 0 && pasted_words * 100 >= past.gaps_below(last_paste) * UP_TO_DATE_PERCENT {
            past.listed_days = past.listed_days.max(last_paste);
            pasted_words = 0;
        }
        past.unknown_days = past.gaps_below(date.number()).saturating_sub(pasted_words);
        past
    }

    /// The end of the last stretch in which at least half of the days are known.
    pub fn known_until(&self) -> Option<Day> {
        let (mut days, mut known_since) = (self.listed_days, 0);
        for number in self.dated_beyond_lists() {
            known_since += 1;
            if 2 * known_since > number - days {
                (days, known_since) = (number + 1, 0);
            }
        }
        days.checked_sub(1).map(Day::from_number)
    }

    fn dated_beyond_lists(&self) -> impl Iterator<Item = u32> {
        self.kinds.iter().map(|(day, _)| day.number()).filter(|number| *number >= self.listed_days)
    }

    fn gaps_below(&self, limit: u32) -> u32 {
        let dated = self.dated_beyond_lists().filter(|number| *number < limit).count() as u32;
        limit.saturating_sub(self.listed_days + dated)
    }

    /// Gives `status` to the words that were unplayed, and counts them.
    fn mark(&mut self, words: &[Word], status: PastUse) -> u32 {
        let mut marked = 0;
        for at in words.iter().filter_map(|word| self.lexicon.index_of(*word)) {
            if self.statuses[at] == PastUse::Unplayed {
                self.statuses[at] = status;
                marked += 1;
            }
        }
        marked
    }

    fn record(&mut self, day: Day, word: Word) -> AnswerKind {
        let Some(at) = self.lexicon.index_of(word) else { return AnswerKind::Outsider };
        let is_repeat = match self.statuses[at] {
            PastUse::Unplayed | PastUse::Pasted | PastUse::JustListed => false,
            // A date that the list covers is no repeat. It only tells when the listed answer was played.
            PastUse::Undated => day.number() >= self.listed_days,
            PastUse::Once(earlier) | PastUse::Repeated(earlier) => {
                self.repeated_days.push(earlier);
                true
            }
        };
        self.statuses[at] = if is_repeat { PastUse::Repeated(day) } else { PastUse::Once(day) };
        if is_repeat { AnswerKind::Repeat } else { AnswerKind::when_new(&self.lexicon.entries()[at]) }
    }
}
