//! The line under the rows: which board is being coloured, what to do next, or what is wrong.

use super::state::BoardsState;
use super::text::verdict;
use crate::app::format::counted;
use crate::app::game_text::{game_name, leftover};
use crate::app::play::Detour;
use crate::app::store::{Hint, use_store};
use crate::browser::clock::now;
use crate::games::{Action, Board, Boards};
use leptordle_core::rules::Mark;
use leptos::prelude::*;

/// A button beside the text.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Offer {
    FreshBoards,
    GoOn,
    BackToOwn,
    Confirm,
    Win(usize),
    /// Finishes the row in play. Its label says what comes after that.
    Next(&'static str),
}

impl Offer {
    fn label(self) -> &'static str {
        match self {
            Self::FreshBoards => "Start today’s",
            Self::GoOn => "Go on",
            Self::BackToOwn => "Back to my game",
            Self::Confirm => "All correct",
            Self::Win(_) => "All green",
            Self::Next(label) => label,
        }
    }
}

/// What to do next. `board` is the one in focus, and `could_win` says whether its row in play could be its answer.
fn next_step(boards: &Boards, board: &Board, awaiting: &[usize], could_win: bool) -> (String, Vec<Offer>) {
    let (row, number, turns) = (&board.rows[board.cursor], boards.focus + 1, &boards.turns);
    let left = counted(boards.variant().max_guesses() - turns.guesses_used(), "guess");
    if let Some(turn) = turns.all().iter().position(|turn| turn.word().is_none() && turn.has_marks()) {
        return (format!("Type the word of row {}.", turn + 1), Vec::new());
    }
    if boards.is_practice() && boards.typed_word().is_some() {
        return ("Press Enter to play it.".to_owned(), Vec::new());
    }
    if !row.entered && row.draft.word().is_some() {
        let has_more_rows =
            board.rows[board.cursor + 1..].iter().any(|row| !row.entered && row.draft.word().is_some());
        let next = match awaiting.iter().any(|other| *other != boards.focus) {
            // These colours may make the board known, and then another board comes next.
            _ if has_more_rows => "Next",
            true => "Next board",
            false => "Done",
        };
        let is_latest = board.cursor + 1 >= turns.all().len();
        let text = match row.copied.is_empty() {
            true if !is_latest => {
                format!("Board {number}: colour row {} of {}.", board.cursor + 1, turns.all().len())
            }
            false => format!("Board {number} should look like this."),
            true if turns.guesses_used() <= 1 => {
                format!("Board {number}: tap once for green, twice for yellow.")
            }
            true => format!("Board {number}: tap its colours."),
        };
        let win =
            (could_win && row.copied.is_empty() && board.cursor > 0).then_some(Offer::Win(board.cursor));
        return (text, win.into_iter().chain([Offer::Next(next)]).collect());
    }
    match awaiting {
        _ if boards.ending().is_some() => (format!("This is board {number}."), Vec::new()),
        [] if turns.guesses_used() == 0 && !boards.is_practice() => {
            ("Type your guess once. Then colour it on each board.".to_owned(), Vec::new())
        }
        [] if board.rows.iter().any(|row| !row.entered && row.draft.word().is_some()) => {
            (format!("Board {number} is known, so it needs no more colours."), Vec::new())
        }
        [] => (format!("Board {number} is on show. You have {left} left."), Vec::new()),
        _ if awaiting.contains(&boards.focus) => {
            ("Finish the word, then tap the colours.".to_owned(), Vec::new())
        }
        _ => (format!("Board {number} has its colours."), vec![Offer::Next("Next board")]),
    }
}

/// Says why the focus has left a board whose last rows have no colours, if the row just finished made its word known.
fn passed_over(before: &Boards, after: &Boards) -> Option<String> {
    let board = before.focus;
    let unfinished = |boards: &Boards| {
        let rows = boards.turns.rows(board).into_iter().filter(|row| row.word().is_some());
        rows.rev().take_while(|row| row.feedback().is_none()).count()
    };
    let has_same_turns = before.turns.all().len() == after.turns.all().len();
    (after.focus != board && has_same_turns && (1..unfinished(before)).contains(&unfinished(after))).then(
        || {
            format!(
                "Board {} is known, so it needs no more colours. This is board {}.",
                board + 1,
                after.focus + 1
            )
        },
    )
}

/// The real game has Enter pressed before it shows colours, so a newcomer may leave the first board without meaning to.
fn left_all_grey(before: &Boards, after: &Boards) -> Option<String> {
    let ([typed], [entered]) = (before.turns.all(), after.turns.all()) else { return None };
    let is_grey = entered.row(before.focus).marks().iter().all(|mark| *mark == Some(Mark::Grey));
    (!typed.has_marks() && is_grey && after.focus != before.focus && !after.is_practice())
        .then(|| format!("I took board {} as all grey. If it isn’t, tap its card.", before.focus + 1))
}

#[component]
pub fn Note(state: BoardsState) -> impl IntoView {
    let store = use_store();
    Effect::new(move |before: Option<Boards>| {
        let boards = state.boards.get();
        if let Some(message) = before
            .and_then(|before| passed_over(&before, &boards).or_else(|| left_all_grey(&before, &boards)))
        {
            untrack(|| store.say(message));
        }
        boards
    });
    let warning = move || {
        let (boards, board) = (state.boards.read(), store.board.read());
        let refused = boards
            .turns
            .all()
            .iter()
            .rev()
            .filter_map(|turn| turn.word())
            .find(|word| store.pool.read().get(*word).is_none());
        let advice = if boards.is_practice() { "" } else { " A typo? The pencil retypes it." };
        let refused = refused
            .map(|word| format!("{} doesn’t take {}.{advice}", game_name(boards.variant()), word.upper()));
        let conflict = store.conflict.get().map(|conflict| format!("Board {}: {conflict}", boards.focus + 1));
        let doubts =
            board.has_doubts().then(|| format!("Board {}: check the tiles marked “?”.", boards.focus + 1));
        conflict.or(doubts).or(state.fault.get().or(refused).filter(|_| store.is_calm.get()))
    };
    let note = Memo::new(move |_| {
        let (boards, board) = (state.boards.read(), store.board.read());
        if let Some(day) = store.session.read().leftover(now()) {
            let go_on = boards.ending().is_none().then_some(Offer::GoOn);
            return (
                leftover(day, store.today.get()),
                false,
                Vec::from_iter([Offer::FreshBoards].into_iter().chain(go_on)),
            );
        }
        let fits = |word| state.left_on(boards.focus).chance_of(word).is_some();
        let could_win = board.rows[board.cursor]
            .draft
            .word()
            .is_some_and(|word| fits(word) || !store.shows(Hint::Everything));
        let (step, mut offers) = next_step(&boards, &board, &state.awaiting.read(), could_win);
        if board.has_doubts() {
            offers = vec![Offer::Confirm];
        }
        let rating = state
            .typed_word
            .output()
            .zip(boards.typed_word())
            .and_then(|(advice, word)| verdict(&advice, word));
        let warning = warning();
        if warning.is_none() && Detour::of(&store.session.read()) == Some(Detour::SharedGame) {
            return (Detour::SharedGame.text().to_owned(), false, vec![Offer::BackToOwn]);
        }
        (warning.clone().or(rating).unwrap_or(step), warning.is_some(), offers)
    });
    let accept = move |offer| match offer {
        Offer::FreshBoards => store.new_game(),
        Offer::GoOn => store.session.write().go_on(now()),
        Offer::BackToOwn => store.go_back(),
        Offer::Confirm => store.act(Action::ClearDoubts),
        Offer::Win(row) => store.act(Action::Win(row)),
        Offer::Next(_) => store.enter(),
    };
    let button = move |offer: Offer| {
        let is_next = matches!(offer, Offer::Next(_));
        view! {
            <button
                type="button"
                class="button"
                class:primary=is_next || offer == Offer::FreshBoards
                data-repeats=is_next.then_some("")
                on:click=move |_| accept(offer)
            >
                {offer.label()}
            </button>
        }
    };
    view! {
        <div class="note" data-testid="note" role="status">
            <span class:warning=move || note.read().1>{move || note.read().0.clone()}</span>
            {move || note.get().2.into_iter().map(button).collect_view()}
        </div>
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{boards, boards_pool};
    use leptordle_core::boards::Preset;

    #[test]
    fn the_note_leads_from_board_to_board() {
        let step = |turns, awaiting: &[usize]| {
            let game = boards(Preset::Dordle, turns);
            let (text, offers) = next_step(&game, &game.in_focus(boards_pool()), awaiting, false);
            offers.iter().fold(text, |text, offer| format!("{text} [{}]", offer.label()))
        };
        assert_eq!(step("crane", &[0, 1]), "Board 1: tap once for green, twice for yellow. [Next board]");
        assert_eq!(step("crane:-----/", &[1]), "Board 2: tap once for green, twice for yellow. [Done]");
        assert_eq!(step("crane moist", &[0, 1]), "Board 1: colour row 1 of 2. [Next]");
        assert_eq!(step("crane mo___", &[0, 1]), "Finish the word, then tap the colours.");
        assert_eq!(step("crane:-----/-Y---", &[]), "Board 1 is on show. You have 6 guesses left.");
        assert_eq!(step("_____:-----/-Y---", &[]), "Type the word of row 1.");
    }

    #[test]
    fn only_a_first_enter_with_no_taps_is_explained() {
        let is_said = |turns| {
            let before = boards(Preset::Quordle, turns);
            left_all_grey(&before, &before.after(Action::Enter { hard_mode: false }, boards_pool()).unwrap())
                .is_some()
        };
        assert_eq!(
            ["crane", "crane:G____///", "crane:-----///", "crane:-----/-----/-----/----- moist"].map(is_said),
            [true, false, false, false]
        );
    }

    #[test]
    fn a_jump_from_a_board_that_has_become_known_is_explained() {
        let said = |turns| {
            let before = Boards { focus: 0, ..boards(Preset::Dordle, turns) };
            passed_over(&before, &before.after(Action::Enter { hard_mode: false }, boards_pool()).unwrap())
        };
        assert!(said("vigil:GGG__/ crane").unwrap().starts_with("Board 1 is known"));
        assert_eq!(["vigil:GGG__/", "vigil crane"].map(said), [None, None]);
    }
}
