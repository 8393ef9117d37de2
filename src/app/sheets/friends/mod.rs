//! A friend's result beside the player's own game. It is never stored.

mod text;

use super::review::ReviewQuery;
use crate::app::format::named;
use crate::app::game_text::{dated_puzzle, game_name, puzzle};
use crate::app::store::{Sheet, Store, needs_check, use_store};
use crate::app::widgets::{MiniGrid, MiniRow, PasteButton, ShowMore, TextOrFile};
use crate::games::{ReviewSubject, Rules, SharedGame, SkillAndLuck};
use leptordle_core::rules::{Draft, Word};
use leptordle_core::variant::Variant;
use leptordle_import::{Reading, SharedResults};
use leptos::prelude::*;

const FIRST_WORDS: usize = 8;

/// Sets a friend's game beside the player's `own`, unless it is of another puzzle.
pub fn compare(store: Store, own: ReviewSubject, name: Option<String>, theirs: SharedGame) {
    let (lexicon, date) = (store.lexicon(), own.date);
    if let Some(other) = theirs.date.filter(|other| *other != date) {
        return store.say(format!("That is {}, and your game is {}.", puzzle(other), puzzle(date)));
    }
    match text::checked(theirs.board(store.variant(), &lexicon), &own, &lexicon) {
        Ok(board) => {
            let theirs = SharedGame { rows: board.filled_rows(), date: Some(date), ..theirs };
            store.push_sheet(Sheet::Friend { own, theirs, name });
        }
        Err(message) => store.say(message),
    }
}

#[component]
pub fn AddFriendSheet(own: ReviewSubject) -> impl IntoView {
    let (store, date, own) = (use_store(), own.date, StoredValue::new(own));
    let take_reading = move |reading: Reading| match own.try_get_value() {
        own @ Some(_) if needs_check(&reading) => store.push_sheet(Sheet::CheckPicture { reading, own }),
        Some(own) => compare(store, own, None, SharedGame::from(&store.import_of(&reading, false))),
        None => {}
    };
    let name =
        if own.read_value().variant == Variant::WORDLE { puzzle(date) } else { "the same puzzle".to_owned() };
    let in_chat = RwSignal::new(Vec::new());
    let take_results = move |found: SharedResults| {
        let results = found.results().iter().filter(|result| result.date() == date);
        let games: Vec<_> = results
            .map(|result| {
                let game = SharedGame {
                    rows: result.rows().to_vec(),
                    revealed: None,
                    date: Some(date),
                    hard: Some(result.is_hard_mode()),
                };
                (result.name().map(str::to_owned), game)
            })
            .collect();
        if games.is_empty() {
            store.say(format!("None of those results is for {}.", puzzle(date)));
        }
        in_chat.try_set(games);
    };
    let refuse = move |game, _| {
        store.say(format!(
            "That is a game of {}, and yours is {}.",
            game_name(game),
            game_name(store.variant())
        ))
    };
    let on_input = Callback::new(move |input| store.read_games(input, take_reading, take_results, refuse));
    let choice = move |((name, game), number): ((Option<String>, SharedGame), usize)| {
        let label = name.clone().unwrap_or(format!("Result {number}"));
        view! { <button type="button" class="item onward" on:click=move |_| compare(store, own.get_value(), name.clone(), game.clone())>{label}</button> }
    };
    view! {
        <p>{format!("Copy your friend’s result for {}, with or without its words. It stays out of your record.", name)}</p>
        <PasteButton class="button primary" on_input />
        <div>{move || in_chat.get().into_iter().zip(1..).map(choice).collect_view()}</div>
        <TextOrFile label="Or put it here" action="Compare" on_input />
    }
}

#[component]
pub fn FriendSheet(own: ReviewSubject, theirs: SharedGame, name: Option<String>) -> impl IntoView {
    let store = use_store();
    let (board, name) = (
        theirs.board(store.variant(), &untrack(|| store.lexicon())),
        name.unwrap_or("Your friend".to_owned()),
    );
    let their_subject = board.outcome().map(|clues| {
        let rules = Rules { hard: theirs.hard.unwrap_or(own.rules.hard), ..own.rules.clone() };
        ReviewSubject { clues, rules, game: None, answer: board.answer().or(own.answer), ..own.clone() }
    });
    let lacks_words = their_subject.is_none();
    let guesses = own.answer.filter(|_| lacks_words).map(|answer| {
        let row = |row: &Draft| view! { <CouldHaveBeen row=*row answer /> };
        view! {
            <h3 class="heading">"What each of their rows could have been"</h3>
            <div>{theirs.rows.iter().map(row).collect_view()}</div>
        }
    });
    let needs_answer = lacks_words && own.answer.is_none();
    let claimed = SharedGame { date: Some(own.date), ..theirs.clone() };
    view! {
        <p class="fine">{dated_puzzle(own.variant, own.date)}</p>
        <p class="verdict">{text::standing(own.guesses(), board.result(), &name)}</p>
        <div class="sides">
            <Side name="You".to_owned() rows=own.clues.iter().copied().map(Draft::from).collect() subject=Some(own) />
            <Side name rows=theirs.rows subject=their_subject />
        </div>
        {guesses}
        {needs_answer.then(|| view! { <p>"Add the answer in your review, and I’ll work out what their words could have been."</p> })}
        <p class="fine">"Their game isn’t kept, and doesn’t count in your record."</p>
        <button type="button" class="link" on:click=move |_| store.claim(&claimed)>"It’s another game of my own"</button>
    }
}

/// One player's game. It has scores, and opens to its review, if it has its words.
#[component]
fn Side(name: String, rows: Vec<Draft>, subject: Option<ReviewSubject>) -> impl IntoView {
    let store = use_store();
    let query = ReviewQuery::new(store, subject.clone());
    let scores = subject.map(|subject| {
        let scores = move || match SkillAndLuck::of(&query.review.read()) {
            Some(SkillAndLuck { skill, luck }) => format!("Skill {skill} · Luck {luck}"),
            None if query.failure().is_some() => "No scores".to_owned(),
            None => "Scoring…".to_owned(),
        };
        view! { <button type="button" class="link" on:click=move |_| store.push_sheet(Sheet::Review(subject.clone()))>{scores}</button> }
    });
    view! {
        <section class="friend" data-testid="side">
            <h3>{name}</h3>
            <MiniGrid rows />
            {scores}
        </section>
    }
}

#[component]
fn CouldHaveBeen(row: Draft, answer: Word) -> impl IntoView {
    let lexicon = untrack(|| use_store().lexicon());
    let words = row.word().map_or_else(|| text::could_have_been(&row, answer, &lexicon), |word| vec![word]);
    let (total, listed) = (words.len(), RwSignal::new(FIRST_WORDS));
    let text = move || {
        if total == 0 {
            "No familiar word gives these colours.".to_owned()
        } else {
            named(&words, listed.get())
        }
    };
    view! {
        <div class="split-group" data-testid="could-have-been">
            <MiniRow clue=row />
            <ShowMore listed total label="More words" />
            <span class="detail">{text}</span>
        </div>
    }
}
