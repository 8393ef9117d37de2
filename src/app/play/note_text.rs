//! What the line under the board says: a warning, a verdict on the typed word, or what to do next.

use crate::app::advice_text::{Advised, NOTABLY_SLOWER};
use crate::app::format::fixed;
use crate::app::game_text::leftover;
use crate::app::queries::StagedAdvice;
use crate::app::store::Hint;
use crate::games::{Board, Ending, Owner, Refusal, Session, Storage};
use leptordle_core::filter::{Pool, WordsLeft};
use leptordle_core::history::Day;
use leptordle_core::rules::{Conflict, Word};
use leptordle_core::search::{Position, Rating};

/// A word within this many guesses of the recommended one is as good, for all that a player could tell.
const AS_GOOD: f64 = 0.02;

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
    /// Removes this row, which hard mode does not allow.
    Remove(usize),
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
            Self::Remove(_) => "Remove it",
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
    pub fn text(self) -> &'static str {
        match self {
            Self::NewGame => "This is a new game. Your last one is kept.",
            Self::SharedGame => "This opened beside your own game, which is kept.",
        }
    }

    /// The way back is offered until the player makes a move in the game on show.
    pub fn of(session: &Session<impl Storage>) -> Option<Self> {
        let (own, game) = (session.own_game()?, session.game());
        // Choosing another game in the header is no detour.
        let own = Some(own).filter(|own| own.variant() == game.variant() || game.owner != Owner::Mine)?;
        match game.owner {
            Owner::Mine
                if !own.is_finished()
                    && game.board().played().is_empty()
                    && game.board().known.is_empty()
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
    pub advice: Option<&'a StagedAdvice>,
    pub position: &'a Position,
}

impl NoteInputs<'_> {
    pub fn note(&self) -> NoteText {
        if let Some(day) = self.leftover {
            let text = leftover(day, self.today);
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
            return NoteText { text: detour.text().to_owned(), is_warning, offers: vec![Offer::BackToOwn] };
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
        Some(match self.refused_word()? {
            (_, word, Refusal::Illegal(breach)) => format!("{} breaks hard mode: {breach}.", word.upper()),
            (.., refusal) if self.board.is_practice() => refusal.to_string(),
            (.., refusal) => format!("{refusal} Its colours still count."),
        })
    }

    fn refused_word(&self) -> Option<(usize, Word, Refusal)> {
        self.is_calm.then(|| self.board.refused_word(self.pool, self.hard_mode))?
    }

    /// The typed word's rating and the advice to set it against, if the player may see them.
    fn rated(&self) -> Option<(&Rating, Advised<'_>)> {
        // Among several pasted words, a verdict on the first would seem to be about the one that "All green" marks.
        let is_last = self.board.filled_rows().len() <= self.board.cursor + 1;
        let advised = Advised { staged: self.advice?, position: self.position, left: self.left };
        (self.hint.shows(Hint::OwnWord) && is_last).then_some((self.typed_rating?, advised))
    }

    fn trap_warning(&self) -> Option<String> {
        let (word, (rating, advised)) = (self.board.typed_word()?, self.rated()?);
        let trap = rating
            .avoidable_trap(advised.staged.advice.best()?)
            .filter(|_| self.position.guesses_left() > 1)?;
        let loss =
            advised.table(Some(rating)).into_iter().find(|listed| listed.word == word)?.loss_in_words()?;
        // The trap's pattern gives away most of the word, so a player who wants hints is not told it.
        let name = if self.hint.shows(Hint::Everything) {
            format!("the {} trap", trap.pattern())
        } else {
            "a trap".to_owned()
        };
        Some(format!("{} can walk into {name}, and loses {} of games.", word.upper(), loss))
    }

    fn verdict(&self) -> Option<String> {
        let (word, (rating, advised)) = (self.board.typed_word()?, self.rated()?);
        // A suggested word has its figures behind "Why?" already, and others that differed would only puzzle.
        let own = advised.table(Some(rating)).into_iter().find(|listed| listed.word == word)?;
        let recommended = advised.recommended()?;
        // Where losses come first, any more of them at all make a word worse.
        let loses_more = advised.staged.losses_first
            && own.is_exact
            && recommended.is_exact
            && own.loss > recommended.loss;
        let standing = match own.expected - recommended.expected {
            _ if loses_more || own.is_riskier_than(&recommended) => {
                format!("is riskier: it loses {} of games", own.loss_in_words()?)
            }
            ..AS_GOOD => "is as good as any guess".to_owned(),
            ..NOTABLY_SLOWER => "is nearly as good as the best".to_owned(),
            gap => format!("takes {} guesses more than the best, on average", fixed(gap, 1)),
        };
        let (mut text, is_first) =
            (format!("{} {standing}", word.upper()), self.position.is_start() && !self.board.is_practice());
        if self.hint.shows(Hint::Everything) && !is_first {
            text += if self.left.chance_of(word).is_some() {
                ", and it could be the answer"
            } else {
                ". It can’t be the answer"
            };
        }
        Some(text + if is_first { ". Now tap its tiles: once for green, twice for yellow." } else { "." })
    }

    fn next_step(&self) -> String {
        let (board, row) = (self.board, &self.board.rows[self.board.cursor]);
        if let Some(row) = board.row_lacking_word() {
            let step = format!("Type guess {} over its colours", row + 1);
            return match board.result() {
                Some(Ending::Solved { guesses }) => format!("Solved in {guesses}. {step} to get a review."),
                Some(Ending::Lost) => format!("A lost game. {step} to get a review."),
                None => format!("{step}."),
            };
        }
        let text = if board.is_practice() && board.played().is_empty() {
            "Practice: guess the hidden word. Your real game is kept."
        } else if board.is_practice() || board.ending().is_some() {
            ""
        } else if board.may_lack_colours() && self.is_calm {
            "All grey? If not, tap the tiles to colour them."
        } else if board.is_blank() {
            "Type a guess, then tap its tiles: once for green, twice for yellow."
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
        if let Some((row, _, Refusal::Illegal(_))) =
            self.refused_word().filter(|_| self.conflict.is_none() && !self.board.is_practice())
        {
            return Some(Offer::Remove(row));
        }
        // A first guess hardly ever wins, and its line is needed for help.
        let (row, word) = self.board.possible_win().filter(|(row, _)| {
            row + self.board.known.guesses_used() > 0 && self.hint.shows(Hint::Everything)
        })?;
        (self.board.typed_word().is_some() && self.left.chance_of(word).is_some()).then_some(Offer::Win(row))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::queries::Stage;
    use crate::games::Row;
    use crate::testing::{board, drafts, english};
    use leptordle_core::search::{Job, SolveOptions, Solver, Work};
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
                (
                    rater.rating().cloned().unwrap(),
                    StagedAdvice::new(solver.prove(&position).unwrap(), Stage::Proven),
                )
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
            position: &position,
        };
        change(&mut inputs);
        inputs.note()
    }

    #[test]
    fn a_word_that_the_game_would_refuse_is_named_once_the_tapping_stops() {
        assert_eq!(note("crane22!moist", |_| {}).text, "MOIST breaks hard mode: the guess must contain R.");
        assert_eq!(note("crane22!moist!", |_| {}).offers, [Offer::Remove(1)]);
        assert_eq!(note("abcde", |_| {}).text, "ABCDE is not in the word list. Its colours still count.");
        assert!(!note("crane22!moist", |inputs| inputs.hard_mode = false).is_warning);
        assert!(!note("crane22!moist", |inputs| inputs.is_calm = false).is_warning);
    }

    #[test]
    fn a_typed_word_gets_a_verdict_and_can_be_turned_green_unless_hints_hide_that() {
        // Only CRANE and CRONE fit, so the first guess wins half the time.
        let keys = "crine1245!crane";
        let shown = note(keys, |_| {});
        assert_eq!(shown.text, "CRANE is as good as any guess, and it could be the answer.");
        assert_eq!(note(keys, |inputs| inputs.hint = Hint::OwnWord).text, "CRANE is as good as any guess.");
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
            note(keys, |inputs| inputs.hint = Hint::OwnWord).text.starts_with("LIGHT can walk into a trap")
        );
    }

    #[test]
    fn a_finished_grid_says_how_it_ended_and_what_its_words_are_for() {
        for (rows, expected) in [
            ("_____:-Y---", "Type guess 1 over its colours."),
            ("_____:-Y--- _____:GGGGG", "Solved in 2. Type guess 1 over its colours to get a review."),
            (&"_____:-GGGG ".repeat(6), "A lost game. Type guess 1 over its colours to get a review."),
        ] {
            let rows = drafts(rows).into_iter().map(Row::given).collect();
            let grid = &*Box::leak(Box::new(Board::from_rows(Variant::WORDLE, rows, english())));
            assert_eq!(note("", |inputs| inputs.board = grid).text, expected);
        }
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
