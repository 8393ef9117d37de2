//! What a finished game says.

use crate::app::sheets::{Sheet, Subject};
use crate::app::store::Store;
use crate::app::text::counted;
use crate::app::widgets::{block, button, live, span};
use crate::game::Ending;
use leptos::prelude::*;

pub fn ending(store: Store) -> AnyView {
    let text = live(move || {
        let board = store.board.read();
        let text = match (board.ending(), board.hidden) {
            (Some(Ending::Solved { guesses }), _) => format!("Solved in {}", counted(guesses, "guess")),
            (_, Some(hidden)) => format!("Out of guesses. It was {}.", hidden.upper()),
            _ => "Out of guesses: game lost".to_owned(),
        };
        span("strong", text)
    });
    let review = move || match untrack(|| Subject::on_board(store)) {
        Some(subject) => store.open(Sheet::Review(subject)),
        None => store.say("A review needs every letter and colour of each row."),
    };
    let actions = vec![
        button("button primary", "Skill or luck?", review),
        button("button", "Play again", move || store.new_game()),
    ];
    view! { <div class="ending" data-testid="ending"><div role="alert">{text}</div>{block("actions", actions)}</div> }.into_any()
}
