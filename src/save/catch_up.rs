//! Brings a game's progress up to date with what has happened since it was saved: levels renamed,
//! the game moved or copied, and play in a copy of Tilehop that writes version 1.

use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet};

use super::Storage;
use super::migrate::{self, SHARED_PROGRESS, SharedProgress};
use super::origin::Origin;
use super::progress::Progress;
use super::stored::{self, Stored};
use crate::files::{Problem, fingerprint};
use crate::level::{Fingerprint, Game};

pub const FOLDER: &str = "progress";

/// A game's levels as they are now. Each is read when it is first asked about.
pub struct Maps {
    pub game: Game,
    pub names: Vec<String>,
    file_hashes: Vec<OnceCell<Vec<String>>>,
    fingerprints: Vec<OnceCell<Option<Fingerprint>>>,
}

impl Maps {
    pub fn of(game: &Game) -> Self {
        let count = game.levels.len();
        Self {
            game: game.unwatched(),
            names: (0..count).map(|index| game.level_key(index)).collect(),
            file_hashes: vec![OnceCell::new(); count],
            fingerprints: vec![OnceCell::new(); count],
        }
    }

    /// The hashes of a level's file: with Unix's line ends, with Windows's, and as it is.
    pub fn file_hashes(&self, index: usize) -> &[String] {
        self.file_hashes[index].get_or_init(|| {
            let Ok(bytes) = self.game.files.read(&self.game.levels[index]) else {
                return Vec::new();
            };
            let text = String::from_utf8_lossy(&bytes);
            let unix = text.replace("\r\n", "\n").replace('\r', "\n");
            let windows = unix.replace('\n', "\r\n");
            [unix.as_bytes(), windows.as_bytes(), &bytes].map(fingerprint).into()
        })
    }

    pub fn with_file_hash(&self, hash: &str) -> impl Iterator<Item = usize> {
        let has_it = move |index: &usize| self.file_hashes(*index).iter().any(|it| it == hash);
        (0..self.names.len()).filter(has_it)
    }

    /// `None` for a level that cannot be read.
    pub fn fingerprint(&self, index: usize) -> Option<&Fingerprint> {
        let read = || Some(self.game.load(index).ok()?.fingerprint().clone());
        self.fingerprints[index].get_or_init(read).as_ref()
    }

    fn index_of(&self, name: &str) -> Option<usize> {
        self.names.iter().position(|it| it == name)
    }

    /// A change that notes in a save what the game is like now.
    pub fn stamp(&self) -> impl Fn(&mut Progress) + use<> {
        let listing = self.listing();
        let origin = Origin::of(self);
        move |progress| {
            let mut origin = origin.clone();
            if listing.is_some() {
                progress.listing.clone_from(&listing);
            } else if let (Some(new), Some(old)) = (&mut origin, progress.origin.take()) {
                // A map that is played alone says nothing of the others.
                new.maps = old.maps.into_iter().chain(std::mem::take(&mut new.maps)).collect();
            }
            progress.origin = origin;
        }
    }

    /// `None` if only one of the game's maps was opened.
    fn listing(&self) -> Option<String> {
        (!self.game.is_single_map).then(|| fingerprint(self.names.join("\n").as_bytes()))
    }
}

/// Returns what kept version 1 from being read, if that may be what the player misses.
pub fn catch_up(own: &mut Stored<Progress>, storage: &dyn Storage, maps: &Maps) -> Option<Problem> {
    make_way_for_another_game(own, maps);
    let (shared, problem) = match stored::read::<SharedProgress>(storage, SHARED_PROGRESS) {
        Ok(shared) => (shared.unwrap_or_default(), None),
        Err(error) => (SharedProgress::default(), Some(error.into_problem())),
    };
    let mut others = of_version_1(shared, maps);
    others.extend(of_other_places(storage, own.name(), maps));
    if own.is_empty() && others.is_empty() {
        return problem;
    }

    let update = update(own, maps);
    let mut arrivals = Vec::new();
    for (source, mut other) in others {
        other.merged.clear();
        let hash = fingerprint(toml::to_string(&other).unwrap_or_default().as_bytes());
        if own.merged.get(&source) != Some(&hash) {
            self::update(&other, maps)(&mut other);
            arrivals.push((source, hash, other));
        }
    }
    let (names, stamp) = (maps.names.clone(), maps.stamp());
    let change = move |progress: &mut Progress| {
        update(progress);
        for (source, hash, other) in &arrivals {
            progress.merge(other, &names);
            progress.merged.insert(source.clone(), hash.clone());
        }
        stamp(progress);
    };
    let mut changed = own.clone();
    change(&mut changed);
    if changed != **own {
        own.change(change);
    }
    None
}

/// If another game now stands where the saved one did, sets the save aside, where its own game
/// finds it again.
fn make_way_for_another_game(own: &mut Stored<Progress>, maps: &Maps) {
    let Some(origin) = own.origin.as_ref().filter(|origin| origin.is_replaced_by(maps)) else {
        return;
    };
    let has_record = |index| maps.fingerprint(index).is_some_and(|it| own.records.contains_key(it));
    if (0..maps.names.len()).any(has_record) {
        return;
    }
    let mut old = own.clone();
    old.origin = Some(Origin { folder: None, ..origin.clone() });
    if own.set_aside(&old).is_ok() {
        own.change(|progress| *progress = Progress::default());
    }
}

/// What version 1 holds for this game, here or where it was before it was moved.
fn of_version_1(shared: SharedProgress, maps: &Maps) -> Vec<(String, Progress)> {
    let own_key = maps.game.key();
    let has_moved = |key: &str, progress: &Progress| {
        let hashes = progress
            .levels
            .iter()
            .filter_map(|(name, level)| Some((name.clone(), level.old.as_ref()?.map.clone()?)));
        let title = maps.game.title.clone();
        let origin = Origin { folder: Some(key.into()), title, maps: hashes.collect() };
        let is_place = std::path::Path::new(key).is_absolute();
        is_place && maps.game.id.is_none() && origin.has_moved_to(maps)
    };
    let games = shared.into_games().filter(|(key, it)| *key == own_key || has_moved(key, it));
    games.map(|(key, progress)| (format!("{SHARED_PROGRESS}: {key}"), progress)).collect()
}

/// What was saved of a game with no `id` while it was in other places.
fn of_other_places(storage: &dyn Storage, own: &str, maps: &Maps) -> Vec<(String, Progress)> {
    if maps.game.id.is_some() {
        return Vec::new();
    }
    let mut others = stored::read_all::<Progress>(storage, FOLDER);
    others.retain(|(name, other)| {
        name != own && other.origin.as_ref().is_some_and(|origin| origin.is_same_game(maps))
    });
    if maps.game.is_single_map {
        // One map may have been copied into another game, which gets no more than the records.
        for (_, other) in &mut others {
            let records = std::mem::take(&mut other.records);
            *other = Progress::default();
            other.records = records;
        }
    }
    others
}

/// The change that ties the old records of `saved` to their levels, and follows renamed levels.
fn update(saved: &Progress, maps: &Maps) -> impl Fn(&mut Progress) + use<> {
    let found = levels_of_old_records(saved, maps);
    let listing = maps.listing();
    let mut new_names = BTreeMap::new();
    if listing.is_some() && saved.listing != listing {
        let meanings = saved.levels.iter().filter_map(|(name, level)| {
            Some((name, level.fingerprint.as_ref().or(found.get(name))?))
        });
        new_names = find_renamed(meanings.collect(), maps);
    }
    move |progress| {
        for (name, meaning) in &found {
            let Some(level) = progress.levels.get_mut(name) else { continue };
            let Some(old) = level.old.take() else { continue };
            level.fingerprint.get_or_insert_with(|| meaning.clone());
            progress.add_record(meaning, &old.record);
        }
        // Another running copy may have renamed them already.
        if progress.listing != listing {
            progress.rename(&new_names);
        }
    }
}

/// What the level of each record from version 1 means, where its map is still to be found.
fn levels_of_old_records(saved: &Progress, maps: &Maps) -> BTreeMap<String, Fingerprint> {
    let meaning = |name: &str, file_hash: Option<&str>| {
        let Some(hash) = file_hash else { return maps.fingerprint(maps.index_of(name)?).cloned() };
        match maps.with_file_hash(hash).next() {
            Some(index) => maps.fingerprint(index).cloned(),
            None => migrate::campaign_level(hash),
        }
    };
    let found = saved.levels.iter().filter_map(|(name, level)| {
        Some((name.clone(), meaning(name, level.old.as_ref()?.map.as_deref())?))
    });
    found.collect()
}

/// The new name of each saved level that is now under another, given what each meant.
fn find_renamed(saved: Vec<(&String, &Fingerprint)>, maps: &Maps) -> BTreeMap<String, String> {
    let means = |index, meaning| maps.fingerprint(index) == Some(meaning);
    let mut taken = BTreeSet::new();
    let mut lost = Vec::new();
    for (name, meaning) in saved {
        match maps.index_of(name).filter(|index| means(*index, meaning)) {
            Some(index) => _ = taken.insert(index),
            None => lost.push((name, meaning)),
        }
    }
    let mut new_names = BTreeMap::new();
    for (name, meaning) in lost {
        let mut free = (0..maps.names.len()).filter(|index| !taken.contains(index));
        if let Some(index) = free.find(|index| means(*index, meaning)) {
            taken.insert(index);
            new_names.insert(name.clone(), maps.names[index].clone());
        }
    }
    new_names
}
