//! Opens a link, whether it is in the address or was pasted.

use super::{Sheet, Store};
use crate::browser::clock::now;
use crate::games::{Answers, Board, Boards, Link, Owner, ReviewSubject, Row, words_of};
use leptordle_core::lexicon::Lexicon;
use leptordle_core::variant::Variant;
use leptos::prelude::*;

impl Store {
    pub fn open_pasted_link(self, fragment: &str) {
        if !self.open_link(fragment) {
            self.say("That link has no game in it.");
        }
    }

    /// Opens what the fragment of a link names, or says what is wrong with it. Gives `false` if it is not ours.
    pub fn open_link(self, fragment: &str) -> bool {
        let defaults =
            |game| self.session.with_untracked(|session| session.rules_on(game, session.defaults()));
        let link = Link::parse(fragment, defaults);
        // A link may come before its game's words do.
        let lexicon_of = |game: Variant| match untrack(|| self.variant()) == game.on_one_board() {
            true => self.lexicon.get_untracked(),
            false => Lexicon::empty(game.language().alphabet(), game),
        };
        let was_cut = link.is_ok() && Link::was_cut(fragment);
        let lacks_list = matches!(
            &link,
            Ok(Some(Link::Position { game: Variant::WORDLE, rules, .. } | Link::Review { game: Variant::WORDLE, rules, .. }))
                if matches!(rules.answers, Answers::Own(list) if self.session.read_untracked().library().list(list).is_none())
        );
        match link {
            Ok(None) => return false,
            Ok(Some(Link::NewGame)) => self.session.write().new_game_of(Variant::WORDLE, now()),
            Ok(Some(Link::Game(game))) => {
                self.close_sheet();
                self.session.write().choose_game(game, now());
            }
            Ok(Some(Link::Boards { turns, .. })) if turns.all().is_empty() => {
                self.close_sheet();
                self.session.write().new_game_of(turns.variant(), now());
            }
            Ok(Some(Link::Boards { turns, date, by_score, hides_words: true })) => {
                let game = turns.variant();
                let plain = Link::Boards { turns, date, by_score, hides_words: false };
                self.open_sheet(Sheet::BoardsSpoiler { game, fragment: plain.to_string() });
            }
            Ok(Some(Link::Boards { turns, date, by_score, .. })) => {
                let pool = words_of(turns.variant()).pool(&lexicon_of(turns.variant()));
                self.close_sheet();
                self.session.write().open_boards(
                    Boards::given(turns, Vec::new(), &pool),
                    date,
                    Owner::Other,
                    by_score,
                    now(),
                );
            }
            Ok(Some(Link::Games)) => self.open_sheet(Sheet::Games),
            Ok(Some(Link::Position { game, rows, known, date, rules, is_practice })) => {
                let board = Board::from_rows_and_known(
                    game,
                    rows.into_iter().map(Row::given).collect(),
                    known,
                    &lexicon_of(game),
                );
                self.close_sheet();
                self.session.write().open_link(board, date, rules, now());
                if is_practice {
                    self.say("This is from a practice game, so it tells you nothing about the day’s puzzle.");
                }
            }
            Ok(Some(Link::Review { game, clues, answer, date, rules, is_practice })) => {
                // A review needs its game's words, and the page holds only those of the game on show.
                if untrack(|| self.variant()) != game {
                    self.session.write().choose_game(game, now());
                }
                let date = date.unwrap_or(now().day);
                self.open_sheet(Sheet::Spoiler(ReviewSubject {
                    variant: game,
                    clues,
                    answer,
                    is_practice,
                    date,
                    rules,
                    game: None,
                }));
            }
            Err(error) => self.say(error),
        }
        if was_cut {
            self.say("This link had lost its end, so I made the missing tiles grey. Check the last row.");
        } else if lacks_list {
            self.say("This game used its player’s own list of answers, which you don’t have. Every accepted word stands in for it.");
        }
        true
    }
}
