//! The file that carries games to another device, or keeps them safe.

use super::saved::{Saved, Unreadable, from_json};
use super::version1::FinishedGames;
use super::{Answers, Ending, Game, Library, ListId, OwnList, Rules, Storage, StorageError, Totals};
use leptordle_core::history::Day;
use serde::{Deserialize, Serialize};
use std::collections::{HashMap, HashSet};

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct ExportFile {
    pub games: Vec<Game>,
    /// The lists of answers that those games use.
    pub lists: Vec<OwnList>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub totals: Option<Totals>,
}

/// What came of importing a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Imported {
    /// How many of its games were new here.
    pub added: usize,
    /// How many of the lost games here it gave their answers.
    pub answered: usize,
    /// How many games it has.
    pub total: usize,
    pub totals: FileTotals,
}

/// What became of a file's totals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileTotals {
    /// It has none, or the same as those here.
    NothingNew,
    Taken {
        played: usize,
        until: Day,
    },
    /// They can't have followed those here, which stay.
    Left {
        played: usize,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ImportError {
    #[error("That is not a file of Leptordle games, or it is damaged. Nothing was changed.")]
    Damaged,
    #[error("That file is from a newer Leptordle. Nothing was changed.")]
    Newer,
    #[error("There isn’t room in this device’s storage for all those games. Nothing was changed.")]
    NoRoom,
    #[error("This browser won’t store those games. Nothing was changed.")]
    Blocked,
}

impl ExportFile {
    /// Reads a file of any version. Version 1 did not keep all of a game's rules, so `defaults` fill them in.
    pub fn parse(text: &str, defaults: &Rules) -> Result<Self, ImportError> {
        if let Ok(old) = from_json::<FinishedGames>(text) {
            return Ok(Self { games: old.into_games(defaults), lists: Vec::new(), totals: None });
        }
        match from_json::<Self>(text) {
            Ok(file) if file.games.iter().all(Game::is_playable) => Ok(file),
            Ok(_) | Err(Unreadable::Newer) => Err(ImportError::Newer),
            Err(Unreadable::Damaged) => Err(ImportError::Damaged),
        }
    }
}

impl<S: Storage> Library<S> {
    pub fn export(&self) -> ExportFile {
        let games: Vec<Game> = self.games().into_iter().filter(|game| !game.removed).collect();
        let list_of = |game: &Game| if let Answers::Own(id) = game.rules.answers { Some(id) } else { None };
        let mut seen: HashSet<ListId> = HashSet::new();
        let lists = games
            .iter()
            .filter_map(list_of)
            .filter(|id| seen.insert(*id))
            .filter_map(|id| self.list(id))
            .collect();
        ExportFile { games, lists, totals: self.totals() }
    }

    /// Adds the games that are new here, and the answers that lost games lack. It adds all of them or none.
    pub(super) fn import(&mut self, file: ExportFile) -> Result<Imported, ImportError> {
        let total = file.games.len();
        let games: Vec<Game> = self.games().into_iter().filter(|game| !game.removed).collect();
        let mut known: HashSet<u64> = games.iter().map(Game::fingerprint).collect();
        let lacks_answer =
            |game: &Game| game.board().ending() == Some(Ending::Lost) && game.board().answer().is_none();
        let mut unanswered: HashMap<u64, Game> =
            games.into_iter().filter(lacks_answer).map(|game| (game.fingerprint(), game)).collect();
        let (mut added, mut answered) = (Vec::<(Game, Option<Game>)>::new(), 0);
        for game in file.games.into_iter().filter(|game| !game.is_blank()) {
            // The answer of a lost game may have been given only on the other device.
            if let Some(here) = game.board().revealed.and_then(|_| unanswered.remove(&game.fingerprint())) {
                let mut completed = here.clone();
                completed.set_board(game.board().clone());
                added.push((completed, Some(here)));
                answered += 1;
                continue;
            }
            // A game that is here already gives way only to a later state of itself.
            let here = self.get(game.id);
            let is_news = here.as_ref().is_none_or(|here| here.removed || here.leads_to(&game));
            if is_news && known.insert(game.fingerprint()) {
                added.push((game, here));
            }
        }
        let lists: Vec<OwnList> =
            file.lists.into_iter().filter(|list| self.list(list.id()).is_none()).collect();

        let totals = match (&file.totals, &self.totals()) {
            (None, _) => FileTotals::NothingNew,
            (Some(new), Some(here)) if new == here => FileTotals::NothingNew,
            (Some(new), Some(here)) if !new.follow(here) => FileTotals::Left { played: new.played },
            (Some(new), _) => FileTotals::Taken { played: new.played, until: new.until },
        };
        let new_totals = file.totals.filter(|_| matches!(totals, FileTotals::Taken { .. }));

        self.drop_index();
        let mut written = 0;
        let outcome = (lists
            .iter()
            .try_for_each(|list| self.storage.save(&OwnList::key_of(list.id()), list)))
        .and_then(|()| added.iter_mut().try_for_each(|(game, _)| self.write(game).map(|()| written += 1)))
        .and_then(|()| new_totals.iter().try_for_each(|totals| self.set_totals(Some(totals))));
        let Err(error) = outcome else {
            self.unsaved.retain(|unsaved| added.iter().all(|(game, _)| game.id != unsaved.id));
            return Ok(Imported { added: added.len() - answered, answered, total, totals });
        };
        lists.iter().for_each(|list| self.storage.remove(&OwnList::key_of(list.id())));
        added[..written].iter().for_each(|(game, _)| self.storage.remove(&Game::key_of(game.id)));
        added.drain(..written).filter_map(|(_, here)| here).for_each(|mut here| self.put(&mut here));
        Err(if error == StorageError::Full { ImportError::NoRoom } else { ImportError::Blocked })
    }
}
