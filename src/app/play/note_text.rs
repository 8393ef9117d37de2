//! What the line under the board says: a warning, a verdict on the typed word, or what to do next.

use crate::app::format::{estimate, fixed, percent};
use crate::app::store::Hint;
use crate::games::{Board, Owner, Refusal, Session, Storage};
use leptordle_core::filter::{Pool, WordsLeft};
use leptordle_core::history::Day;
use leptordle_core::rules::Conflict;
use leptordle_core::search::{Advice, Rating};

#[derive(Clone, Debug, PartialEq)]
pub struct NoteText {
    pub text: String,
    pub is_warning: bool,
    pub offers: Vec<Offer>,
}

/// A button beside the text.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Offer {
    FreshBoard,
    /// Carries on with a leftover game.
    GoOn,
    BackToOwn,
    /// Accepts the tiles that the screenshot reader was unsure of.
    Confirm,
    /// Turns this row all green.
    Win(usize),
}

impl Offer {
    pub fn label(self) -> &'static str {
        match self {
            Self::FreshBoard => "Start today’s",
            Self::GoOn => "Go on",
            Self::BackToOwn => "Back to my game",
            Self::Confirm => "All correct",
            Self::Win(_) => "All green",
        }
    }
}

/// Why the game on show is not the one that the player was just playing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Detour {
    NewGame,
    SharedGame,
}

impl Detour {
    /// The way back is offered until the player makes a move in the game on show.
    pub fn of(session: &Session<impl Storage>) -> Option<Self> {
        let (own, game) = (session.own_game()?, session.game());
        match game.owner {
            Owner::Mine
                if !own.is_finished()
                    && game.board().played().is_empty()
                    && game.board().typed_word().is_none() =>
            {
                Some(Self::NewGame)
            }
            Owner::Other | Owner::Unknown
                if !session.can_undo() && (!own.is_finished() || own.date == game.date) =>
            {
                Some(Self::SharedGame)
            }
            _ => None,
        }
    }
}

/// All that the note depends on.
pub struct NoteInputs<'a> {
    pub board: &'a Board,
    pub pool: &'a Pool,
    pub left: &'a WordsLeft,
    pub hard_mode: bool,
    pub hint: Hint,
    pub is_calm: bool,
    pub today: Day,
    /// The day of the board, if it is left over from before today.
    pub leftover: Option<Day>,
    pub detour: Option<Detour>,
    pub conflict: Option<&'a Conflict>,
    pub typed_rating: Option<&'a Rating>,
    pub advice: Option<&'a Advice>,
}

impl NoteInputs<'_> {
    pub fn note(&self) -> NoteText {
        if let Some(day) = self.leftover {
            let is_yesterdays = day.number() + 1 == self.today.number();
            let text = if is_yesterdays {
                "This is yesterday’s board.".to_owned()
            } else {
                format!("This board is from {day}.")
            };
            let go_on = self.board.ending().is_none().then_some(Offer::GoOn);
            return NoteText {
                text,
                is_warning: false,
                offers: [Offer::FreshBoard].into_iter().chain(go_on).collect(),
            };
        }
        let warning = self.board_warning().or_else(|| self.trap_warning());
        let is_warning = warning.is_some();
        if let Some(detour) = self.detour.filter(|_| !is_warning) {
            let text = match detour {
                Detour::NewGame => "This is a new game. Your last one is kept.",
                Detour::SharedGame => "This opened beside your own game, which is kept.",
            };
            return NoteText { text: text.to_owned(), is_warning, offers: vec![Offer::BackToOwn] };
        }
        let text = warning.or_else(|| self.verdict()).unwrap_or_else(|| self.next_step());
        NoteText { text, is_warning, offers: self.offer().into_iter().collect() }
    }

    fn board_warning(&self) -> Option<String> {
        if let Some(conflict) = self.conflict {
            return Some(conflict.to_string());
        }
        if self.board.has_doubts() {
            return Some("Check the tiles marked “?” against your game.".to_owned());
        }
        Some(match self.is_calm.then(|| self.board.refused_word(self.pool, self.hard_mode))?? {
            (word, Refusal::Illegal(breach)) => format!("{} breaks hard mode: {breach}.", word.upper()),
            (_, refusal) if self.board.is_practice() => refusal.to_string(),
            (_, refusal) => format!("{refusal} Its colours still count."),
        })
    }

    /// The typed word's rating and the advice to set it against, if the player may see them.
    fn rated(&self) -> Option<(&Rating, &Advice)> {
        // Among several pasted words, a verdict on the first would seem to be about the one that "All green" marks.
        let is_last = self.board.filled_rows().len() <= self.board.cursor + 1;
        self.typed_rating.zip(self.advice).filter(|_| self.hint >= Hint::OwnWord && is_last)
    }

    fn trap_warning(&self) -> Option<String> {
        let (word, (rating, advice)) = (self.board.typed_word()?, self.rated()?);
        let trap = rating.avoidable_trap(advice.best()?)?;
        // The trap's pattern gives away most of the word, so a player who wants hints is not told it.
        let name = if self.hint >= Hint::BestGuess {
            format!("the {} trap", trap.pattern())
        } else {
            "a trap".to_owned()
        };
        Some(format!("{} can walk into {name}, and loses {} of games.", word.upper(), percent(rating.loss())))
    }

    fn verdict(&self) -> Option<String> {
        let (word, (rating, advice)) = (self.board.typed_word()?, self.rated()?);
        // A suggested word has its figure on the screen already, and a second that differed would only puzzle.
        let suggested = advice
            .suggestions()
            .iter()
            .find(|other| other.word() == word && (other.is_exact() || !rating.is_exact()));
        let (expected, is_exact) = suggested
            .map_or((rating.expected(), rating.is_exact()), |other| (other.expected(), other.is_exact()));
        let standing = match expected - advice.best()?.expected() {
            ..0.0005 => "as good as the best".to_owned(),
            gap => format!("{} over the best", fixed(gap, if gap < 0.01 { 3 } else { 2 })),
        };
        let could = if self.left.chance_of(word).is_some() { "could" } else { "can’t" };
        let help =
            if self.board.rows.len() == 1 && !self.board.is_practice() { " Now tap its tiles." } else { "" };
        Some(format!(
            "{} {could} be the answer: {} guesses, {standing}.{help}",
            word.upper(),
            estimate(fixed(expected, 2), is_exact)
        ))
    }

    fn next_step(&self) -> String {
        let (board, row) = (self.board, &self.board.rows[self.board.cursor]);
        if let Some(row) = board.row_lacking_word() {
            return format!("Type guess {} over its colours.", row + 1);
        }
        let text = if board.is_practice() && board.played().is_empty() {
            "Practice: guess the hidden word. Your real game is kept."
        } else if board.is_practice() || board.ending().is_some() {
            ""
        } else if board.may_lack_colours() && self.is_calm {
            "All grey? If not, tap the tiles to colour them."
        } else if board.is_blank() {
            "Type your guess, then tap its tiles to match the game’s colours. Or import a screenshot."
        } else if !row.entered && row.draft.word().is_some() {
            "One tap for green, two for yellow. Enter turns the rest grey."
        } else {
            ""
        };
        text.to_owned()
    }

    fn offer(&self) -> Option<Offer> {
        if self.board.has_doubts() {
            return Some(Offer::Confirm);
        }
        // A first guess hardly ever wins, and its line is needed for help.
        let (row, word) =
            self.board.possible_win().filter(|(row, _)| *row > 0 && self.hint >= Hint::OwnWord)?;
        (self.board.typed_word().is_some() && self.left.chance_of(word).is_some()).then_some(Offer::Win(row))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{board, english};
    use leptordle_core::search::{Job, Position, SolveOptions, Solver, Work};
    use leptordle_core::variant::Variant;

    /// The note after `keys`, in hard mode over the original answers, once `change` has been made to the inputs.
    fn note(keys: &str, change: impl Fn(&mut NoteInputs)) -> NoteText {
        let (board, pool) = (board(keys), Pool::uniform(english().originals()).or_any_accepted(english()));
        let left = pool.words_left(&board.played());
        let position = Position::new(Variant::WORDLE, &left, SolveOptions::default().with_hard_mode(true));
        let solver = Solver::new(english()).unwrap();
        let rated =
            board.typed_word().filter(|word| !position.is_start() && position.allows(*word)).map(|word| {
                let mut rater = solver.rate(&position, &[word], true).unwrap();
                rater.run(Work::MAX, |_| {});
                (rater.rating().cloned().unwrap(), solver.prove(&position).unwrap())
            });
        let mut inputs = NoteInputs {
            board: &board,
            pool: &pool,
            left: &left,
            hard_mode: true,
            hint: Hint::Everything,
            is_calm: true,
            today: Day::from_number(9),
            leftover: None,
            detour: None,
            conflict: None,
            typed_rating: rated.as_ref().map(|rated| &rated.0),
            advice: rated.as_ref().map(|rated| &rated.1),
        };
        change(&mut inputs);
        inputs.note()
    }

    #[test]
    fn a_word_that_the_game_would_refuse_is_named_once_the_tapping_stops() {
        assert_eq!(note("crane22!moist", |_| {}).text, "MOIST breaks hard mode: the guess must contain R.");
        assert_eq!(note("abcde", |_| {}).text, "ABCDE is not in the word list. Its colours still count.");
        assert!(!note("crane22!moist", |inputs| inputs.hard_mode = false).is_warning);
        assert!(!note("crane22!moist", |inputs| inputs.is_calm = false).is_warning);
    }

    #[test]
    fn a_typed_word_gets_a_verdict_and_can_be_turned_green_unless_hints_hide_that() {
        // Only CRANE and CRONE fit, so the first guess wins half the time.
        let keys = "crine1245!crane";
        let shown = note(keys, |_| {});
        assert_eq!(shown.text, "CRANE could be the answer: 1.50 guesses, as good as the best.");
        assert_eq!(shown.offers, [Offer::Win(1)]);
        let hidden = note(keys, |inputs| inputs.hint = Hint::Count);
        assert_eq!(
            (&hidden.text[..], hidden.offers),
            ("One tap for green, two for yellow. Enter turns the rest grey.", vec![])
        );
    }

    #[test]
    fn a_trap_is_named_only_to_a_player_who_may_see_the_best_guess() {
        let keys = "crane!bumpy!idols11!light";
        assert!(
            note(keys, |_| {}).text.starts_with("LIGHT can walk into the _IGHT trap"),
            "{:?}",
            note(keys, |_| {})
        );
        assert!(
            note(keys, |inputs| inputs.hint = Hint::Pattern).text.starts_with("LIGHT can walk into a trap")
        );
    }

    #[test]
    fn a_leftover_board_comes_before_any_warning() {
        let left_on = |day| note("abcde", |inputs| inputs.leftover = Some(Day::from_number(day)));
        assert_eq!(
            (&left_on(8).text[..], left_on(8).offers),
            ("This is yesterday’s board.", vec![Offer::FreshBoard, Offer::GoOn])
        );
        assert_eq!(left_on(0).text, "This board is from 2021-06-19.");
    }
}
