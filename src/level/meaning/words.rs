//! Finds the kind that a name speaks of.

use std::ops::Range;
use std::sync::LazyLock;

use heck::ToSnakeCase;
use rustc_hash::FxHashMap;

use crate::kinds::Kind;
use crate::map::letters;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Strength {
    Hint,
    Word,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Match {
    pub kind: Kind,
    pub strength: Strength,
    /// As the table of kinds has it.
    pub phrase: &'static str,
}

const LONGEST_PHRASE: usize = 3;

/// Words that say nothing, but are run together with those that do, as in `spawnpoint`.
const FILLERS: [&str; 9] =
    ["layer", "tile", "object", "point", "zone", "area", "entity", "pos", "main"];

/// Keyed by each phrase without its spaces.
static VOCABULARY: LazyLock<FxHashMap<String, Match>> = LazyLock::new(|| {
    let mut all = FxHashMap::default();
    for &kind in Kind::ALL {
        let row = kind.row();
        for (list, strength) in [(row.words, Strength::Word), (row.hints, Strength::Hint)] {
            for phrase in list.split(',').map(str::trim).filter(|phrase| !phrase.is_empty()) {
                all.insert(phrase.replace(' ', ""), Match { kind, strength, phrase });
            }
        }
    }
    all
});

impl Match {
    /// "Enemy path" is no enemy, "spike collision" is spikes, and "foreground walls" are walls.
    pub fn rank(self) -> u8 {
        match (self.strength, self.kind) {
            (Strength::Word, Kind::Decoration) => 4,
            (Strength::Word, Kind::Solid) => 2,
            (Strength::Word, _) => 3,
            (Strength::Hint, Kind::Decoration) => 0,
            (Strength::Hint, _) => 1,
        }
    }
}

/// The words of `name` in lower case, split on case, digits and punctuation.
pub fn split(name: &str) -> Vec<String> {
    let snake = name.replace(['\'', '’'], "").to_snake_case();
    let words = snake.split(|letter: char| !letter.is_alphabetic());
    words.filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

/// The kind whose class `name` is, whatever its case and punctuation.
pub fn class(name: &str) -> Option<Kind> {
    Kind::ALL.iter().copied().find(|kind| letters(name).eq(letters(kind.class())))
}

/// The best match in `name`: of the highest rank and, among equals, the last, as in "gold block".
pub fn read(name: &str) -> Option<Match> {
    let words: Vec<String> = split(name).into_iter().flat_map(part_compound).take(32).collect();
    let mut found: Vec<(Range<usize>, Match)> = Vec::new();
    for length in (1..=LONGEST_PHRASE).rev() {
        for (start, phrase) in words.windows(length).enumerate() {
            let inside_longer =
                found.iter().any(|(it, _)| it.start <= start && start + length <= it.end);
            if let Some(known) = look_up(&phrase.concat()).filter(|_| !inside_longer) {
                found.push((start..start + length, known));
            }
        }
    }
    found.into_iter().max_by_key(|(place, known)| (known.rank(), place.end)).map(|(_, known)| known)
}

fn look_up(word: &str) -> Option<Match> {
    let singulars = [("", ""), ("s", ""), ("es", ""), ("ies", "y")];
    singulars.into_iter().find_map(|(plural, singular)| {
        VOCABULARY.get(&[word.strip_suffix(plural)?, singular].concat()).copied()
    })
}

/// Parts a word such as `playerspawn` if both halves are known.
fn part_compound(word: String) -> Vec<String> {
    let known =
        |half: &str| look_up(half).is_some() || FILLERS.contains(&half.trim_end_matches('s'));
    if word.len() > 32 || look_up(&word).is_some() {
        return vec![word];
    }
    let mut halves = (2..word.len().saturating_sub(1)).filter_map(|at| word.split_at_checked(at));
    match halves.find(|(first, second)| known(first) && known(second)) {
        Some((first, second)) => vec![first.into(), second.into()],
        None => vec![word],
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_read_as_their_authors_mean_them() {
        let expected = [
            (Some(Kind::Solid), "Ground|WALLS_2|collisionLayer|Foreground Platforms"),
            (Some(Kind::OneWay), "OneWayPlatforms|one-way|jumpthru|SemiSolids"),
            (Some(Kind::Hazard), "Don't Touch|floor_spike|KillZone|spike collision|lava floor"),
            (Some(Kind::Player), "mainPlayer|playerspawn|Spawn Point|player_start|spawnpoint"),
            (Some(Kind::Walker), "Enemies|enemy_spawn|EnemySpawner|Monsters 1"),
            (Some(Kind::Mover), "Moving Platforms|movingplatforms"),
            (Some(Kind::Goal), "ExitDoor|level_end|finish line"),
            (Some(Kind::Decoration), "background walls|enemy path|no collision|BG details"),
            (None, "Tile Layer 1|Entities|underground|startle|"),
        ];
        for (kind, names) in expected {
            for name in names.split('|') {
                assert_eq!(read(name).map(|found| found.kind), kind, "{name}");
            }
        }
    }

    #[test]
    fn each_kind_answers_to_its_own_class() {
        for &kind in Kind::ALL {
            assert_eq!(class(kind.class()), Some(kind));
            if !kind.row().words.is_empty() {
                assert_eq!(read(kind.class()).map(|found| found.kind), Some(kind));
            }
        }
    }
}
