//! All that is shared of a review, as text or as a picture. It holds no letter of the game.

use crate::app::format::number;
use crate::app::game_text::{dated_puzzle, game_name, puzzle};
use crate::games::{Game, ReviewSubject, SkillAndLuck};
use crate::worker::reader_tasks::PRACTICE_TITLE;
use leptordle_core::rules::{Feedback, Mark};
use leptordle_core::variant::Variant;

const BOARDS_ON_A_LINE: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub struct ShareCard {
    pub title: String,
    /// Each row's colours, and how many words they left. A win has no count.
    pub rows: Vec<(Feedback, Option<String>)>,
    /// Several boards have too many rows to show, so these lines stand in their place.
    pub summary: Vec<String>,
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
        let guesses = guesses_or_miss(subject.guesses());
        let title = format!(
            "{name} {guesses}/{}{}",
            variant.max_guesses(),
            if subject.rules.hard { "*" } else { "" }
        );
        let rows = subject.clues.iter().zip(counts);
        let rows =
            rows.map(|(clue, count)| (clue.feedback(), (!clue.is_win()).then(|| number(*count) + " left")));
        Self { title, rows: rows.collect(), summary: Vec::new(), scores, high_contrast }
    }

    /// The card of a finished game, or `None` if it has just one board.
    pub fn of_boards(game: &Game, scores: SkillAndLuck) -> Option<Self> {
        let (boards, variant) = (game.several()?, game.variant());
        let name = match game.is_practice() {
            true => format!("{PRACTICE_TITLE} · {}", game_name(variant)),
            false => dated_puzzle(variant, game.date),
        };
        let guesses = guesses_or_miss(game.guesses().filter(|guesses| *guesses <= variant.max_guesses()));
        let turn = |board| guesses_or_miss(boards.turns.solving_turn(board).map(|turn| turn + 1));
        let turns = Vec::from_iter((0..variant.boards()).map(turn));
        let mut summary = vec!["Guesses for each board:".to_owned()];
        summary.extend(turns.chunks(BOARDS_ON_A_LINE).map(|line| line.join(" · ")));
        let title = format!("{name} · {guesses}/{}", variant.max_guesses());
        Some(Self { title, rows: Vec::new(), summary, scores, high_contrast: false })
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
        let lines = self.rows.iter().map(line).chain(self.summary.iter().map(|line| format!("{line}\n")));
        let (body, SkillAndLuck { skill, luck }) = (lines.collect::<String>(), self.scores);
        format!("{}\n\n{body}\nSkill {skill} · Luck {luck} · Leptordle", self.title)
    }
}

fn guesses_or_miss(guesses: Option<usize>) -> String {
    guesses.map_or("X".to_owned(), |guesses| guesses.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::{Boards, Owner, Rules};
    use crate::testing::{boards_pool, drafts, english, noon, subject, words};
    use leptordle_core::boards::{Preset, Turns};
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
    fn several_boards_are_told_by_their_solving_turns() {
        let text = |owner, guesses: &str| {
            let turns = Turns::played(Preset::Dordle.variant(), &words("vigor moist"), &words(guesses));
            let boards = Boards::given(turns, Vec::new(), boards_pool());
            let game = Game::on_boards(1, noon(1234), owner, Rules::default(), boards);
            ShareCard::of_boards(&game, SkillAndLuck { skill: 87, luck: 62 }).unwrap().text()
        };
        assert_eq!(
            text(Owner::Mine, "crane moist vigor"),
            "Dordle · 2024-11-04 · 3/7\n\nGuesses for each board:\n3 · 2\n\nSkill 87 · Luck 62 · Leptordle"
        );
        let lost = text(Owner::Practice, &format!("moist {}", "crane ".repeat(6)));
        assert!(
            lost.starts_with("Leptordle practice · Dordle · X/7\n\nGuesses for each board:\nX · 1\n"),
            "{lost}"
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
