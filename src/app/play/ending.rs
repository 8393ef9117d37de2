//! What a finished game says.

use crate::app::format::counted;
use crate::app::store::{Sheet, use_store};
use crate::browser::clock::now;
use crate::games::{Action, Board, Ending, Owner, SharedGame};
use leptos::prelude::*;

fn result(board: &Board) -> String {
    match (board.ending(), board.answer()) {
        (Some(Ending::Solved { guesses }), _) => format!("Solved in {}", counted(guesses, "guess")),
        (Some(Ending::Lost), Some(answer)) => format!("Out of guesses. It was {}.", answer.upper()),
        (Some(Ending::Lost), None) => "Out of guesses: game lost".to_owned(),
        (None, _) => String::new(),
    }
}

/// An answer that the player gave after a loss may have been mistyped.
fn answer_link(board: &Board) -> Option<&'static str> {
    match board.answer() {
        None => Some("Add the answer"),
        answer => (answer == board.revealed).then_some("Change the answer"),
    }
}

#[component]
pub fn GameOver() -> impl IntoView {
    let store = use_store();
    let review = move |_| match store.session.with_untracked(|session| session.game().review_subject()) {
        Some(subject) => store.open_sheet(Sheet::Review(subject)),
        None => store.say("A review needs every letter and colour of each row."),
    };
    let missed_win =
        move || store.board.with(|board| board.possible_win().filter(|_| board.answer().is_none()));
    let comparison = Memo::new(move |_| {
        let session = store.session.read();
        let theirs =
            Some(session.game()).filter(|game| matches!(game.owner, Owner::Other | Owner::Unknown))?;
        let own = session.own_game_of(theirs.board(), Some(theirs.date), now())?.review_subject()?;
        Some(Sheet::Friend { own, theirs: SharedGame::of(theirs), name: None })
    });
    view! {
        <div class="ending" data-testid="ending">
            <div role="alert">
                <span class="strong">{move || result(&store.board.read())}</span>
            </div>
            <div class="actions">
                // A review can't judge the guesses that known letters stand for.
                <Show when=move || store.known.read().guesses_used() == 0>
                    <button type="button" class="button primary" on:click=review>"Skill or luck?"</button>
                </Show>
                <button type="button" class="button" on:click=move |_| store.new_game()>"Play again"</button>
            </div>
            // The last word may have been entered without its taps.
            <ShowLet some=missed_win let((row, word))>
                <button type="button" class="link" on:click=move |_| store.act(Action::Win(row))>
                    {format!("Was {} the answer?", word.upper())}
                </button>
            </ShowLet>
            <ShowLet some=move || answer_link(&store.board.read()) let:name>
                <button type="button" class="link" on:click=move |_| store.open_sheet(Sheet::Answer)>{name}</button>
            </ShowLet>
            <ShowLet some=comparison let:sheet>
                <button type="button" class="link" on:click=move |_| store.open_sheet(sheet.clone())>"Compare with my game"</button>
            </ShowLet>
            <Show when=move || store.session.read().game().owner == Owner::Other>
                <button type="button" class="link" on:click=move |_| store.set_owner(Owner::Mine)>
                    "Count it as my game"
                </button>
            </Show>
        </div>
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{board, word};

    #[test]
    fn the_hidden_word_is_named_only_once_the_game_is_lost() {
        let practice = |keys: &str| result(&Board { hidden: Some(word("vigor")), ..board(keys) });
        assert_eq!(practice("crane!"), "");
        assert_eq!(practice(&"crane!".repeat(6)), "Out of guesses. It was VIGOR.");
        assert_eq!(practice("vigor12345!"), "Solved in 1 guess");
    }
}
