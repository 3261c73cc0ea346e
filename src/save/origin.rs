//! Tells whether a save is of this game, for a game that has no `id` to say so.
//!
//! Such a game is saved under the place where it is, so that editing it loses nothing. Its save
//! also says what its maps were, so that it is known again in another place.

use std::collections::BTreeMap;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::catch_up::Maps;

/// A game as it was when it was last played.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Origin {
    /// Its folder. `None` once another game has taken that.
    pub folder: Option<String>,
    pub title: Option<String>,
    /// A hash of each level's file, by the level's name.
    pub maps: BTreeMap<String, String>,
}

impl Origin {
    /// The game as it is now. `None` if it has an `id`.
    pub fn of(maps: &Maps) -> Option<Self> {
        let hashes = maps.names.iter().enumerate().filter_map(|(index, name)| {
            Some((name.clone(), maps.file_hashes(index).first()?.clone()))
        });
        let game = &maps.game;
        game.id.is_none().then(|| Self {
            folder: Some(game.key()),
            title: game.title.clone(),
            maps: hashes.collect(),
        })
    }

    /// How many of its maps the game of `maps` has, under any name.
    fn shared(&self, maps: &Maps) -> usize {
        self.maps.values().filter(|hash| maps.with_file_hash(hash).next().is_some()).count()
    }

    fn is_gone(&self, maps: &Maps) -> bool {
        let is_vacant = |folder: &String| {
            maps.game.files.list(Path::new(folder)).unwrap_or_default().is_empty()
        };
        self.folder.as_ref().is_none_or(is_vacant)
    }

    /// Whether the game of `maps` is this one, moved here, and edited a little at most.
    pub fn has_moved_to(&self, maps: &Maps) -> bool {
        let is_mostly_shared = 2 * self.shared(maps) > self.maps.len();
        self.title == maps.game.title && is_mostly_shared && self.is_gone(maps)
    }

    /// Whether the game of `maps` is this one, moved or copied. Games that merely began alike are
    /// told apart by their titles or, with none, by any map that differs.
    pub fn is_same_game(&self, maps: &Maps) -> bool {
        if self.title != maps.game.title {
            return false;
        }
        let shared = self.shared(maps);
        if maps.game.is_single_map {
            return shared > 0;
        }
        let most = self.maps.len().max(maps.names.len());
        shared == most || self.title.is_some() && 2 * shared > most || self.has_moved_to(maps)
    }

    /// Whether the game of `maps`, which is where this one was, has too little of it to be an edit.
    pub fn is_replaced_by(&self, maps: &Maps) -> bool {
        let shares_a_name = maps.names.iter().any(|name| self.maps.contains_key(name));
        let looks_alike = self.title == maps.game.title && shares_a_name;
        !maps.game.is_single_map && !looks_alike && self.shared(maps) == 0
    }
}
