//! All that is shared of a review, as text or as a picture. It holds no letter of the game.

use crate::app::format::number;
use crate::app::game_text::{dated_puzzle, puzzle};
use crate::games::{ReviewSubject, SkillAndLuck};
use crate::worker::reader_tasks::PRACTICE_TITLE;
use leptordle_core::rules::{Feedback, Mark};
use leptordle_core::variant::Variant;

#[derive(Clone, Debug, PartialEq)]
pub struct ShareCard {
    pub title: String,
    /// Each row's colours, and how many words they left. A win has no count.
    pub rows: Vec<(Feedback, Option<String>)>,
    pub scores: SkillAndLuck,
    pub high_contrast: bool,
}

impl ShareCard {
    /// `counts` are the words that were left after each row.
    pub fn new(
        subject: &ReviewSubject,
        counts: &[usize],
        scores: SkillAndLuck,
        variant: Variant,
        high_contrast: bool,
    ) -> Self {
        let name = match variant {
            _ if subject.is_practice => PRACTICE_TITLE.to_owned(),
            Variant::WORDLE => puzzle(subject.date),
            _ => dated_puzzle(variant, subject.date) + " ·",
        };
        let guesses = subject.guesses().map_or("X".to_owned(), |guesses| guesses.to_string());
        let title = format!(
            "{name} {guesses}/{}{}",
            variant.max_guesses(),
            if subject.rules.hard { "*" } else { "" }
        );
        let rows = subject.clues.iter().zip(counts);
        let rows =
            rows.map(|(clue, count)| (clue.feedback(), (!clue.is_win()).then(|| number(*count) + " left")));
        Self { title, rows: rows.collect(), scores, high_contrast }
    }

    pub fn text(&self) -> String {
        let square = |mark: &Mark| match (mark, self.high_contrast) {
            (Mark::Grey, _) => '⬛',
            (Mark::Yellow, false) => '🟨',
            (Mark::Yellow, true) => '🟦',
            (Mark::Green, false) => '🟩',
            (Mark::Green, true) => '🟧',
        };
        let line = |(feedback, count): &(Feedback, Option<String>)| {
            let count = count.as_ref().map(|count| format!(" {count}")).unwrap_or_default();
            feedback.marks().iter().map(square).collect::<String>() + &count + "\n"
        };
        let (grid, SkillAndLuck { skill, luck }) =
            (self.rows.iter().map(line).collect::<String>(), self.scores);
        format!("{}\n\n{grid}\nSkill {skill} · Luck {luck} · Leptordle", self.title)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{drafts, english, subject};
    use leptordle_import::{read_game, read_results};

    fn text(subject: &ReviewSubject, high_contrast: bool) -> String {
        ShareCard::new(
            subject,
            &[1093, 1],
            SkillAndLuck { skill: 87, luck: 62 },
            Variant::WORDLE,
            high_contrast,
        )
        .text()
    }

    #[test]
    fn the_text_has_the_number_the_grid_the_counts_and_the_scores_and_marks_practice() {
        let game = subject("crane:-Y--- vigor:GGGGG");
        assert_eq!(
            text(&game, false),
            "Wordle 1,234 2/6\n\n⬛🟨⬛⬛⬛ 1,093 left\n🟩🟩🟩🟩🟩\n\nSkill 87 · Luck 62 · Leptordle"
        );
        assert!(
            text(&ReviewSubject { is_practice: true, ..game }, true)
                .starts_with("Leptordle practice 2/6\n\n⬛🟦⬛⬛⬛")
        );
    }

    #[test]
    fn a_friend_can_paste_the_text_alone_or_in_a_chat() {
        let (game, grid) = (subject("crane:-Y--- vigor:GGGGG"), drafts("_____:-Y--- _____:GGGGG"));
        for text in [false, true].map(|high_contrast| text(&game, high_contrast)) {
            let reading = read_game(&text, Variant::WORDLE, english()).unwrap();
            assert_eq!((reading.rows(), reading.date()), (&grid[..], Some(game.date)));
            assert_eq!(read_results(&text, Variant::WORDLE, english()).unwrap().results()[0].rows(), grid);
        }
    }
}
