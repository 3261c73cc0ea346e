//! Finds the words in a name that speak of a kind.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::LazyLock;

use heck::ToSnakeCase;
use rustc_hash::FxHashMap;

use super::aliases::{ALIASES, without_accents};
use crate::kinds::Kind;
use crate::map::letters;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Strength {
    Hint,
    Word,
    /// One of the game's own classes, as a whole class.
    Class,
}

/// A known word or phrase in a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Word {
    pub kind: Kind,
    pub strength: Strength,
    /// As the table of kinds has it.
    pub phrase: &'static str,
    /// How many words of the name it ends after.
    pub position: u8,
}

/// Which words are known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Vocabulary {
    /// Those of the reference.
    Listed,
    /// Also their aliases, with or without accents, and long words with one letter wrong.
    Wide,
}

const LONGEST_PHRASE: usize = 3;
/// A shorter word with one letter changed is often another word.
const SHORTEST_MISSPELT: usize = 8;

/// Words that say nothing, but are run together with those that do, as in `spawnpoint`.
const FILLERS: [&str; 13] = [
    "level", "location", "position", "marker", "layer", "tile", "object", "point", "zone", "area",
    "entity", "pos", "main",
];

/// Keyed by each phrase without its spaces.
static LISTED: LazyLock<FxHashMap<String, Word>> = LazyLock::new(|| {
    let mut all = FxHashMap::default();
    for &kind in Kind::ALL {
        let row = kind.row();
        for (list, strength) in [(row.words, Strength::Word), (row.hints, Strength::Hint)] {
            for phrase in list.split(',').map(str::trim).filter(|phrase| !phrase.is_empty()) {
                all.insert(phrase.replace(' ', ""), Word { strength, ..Word::new(kind, phrase) });
            }
        }
    }
    all
});

static WIDE: LazyLock<FxHashMap<String, Word>> = LazyLock::new(|| {
    let mut all = LISTED.clone();
    for (phrase, aliases) in ALIASES {
        let word = LISTED[&phrase.replace(' ', "")];
        for alias in aliases.split(',') {
            all.entry(alias.replace(' ', "")).or_insert(word);
        }
    }
    all
});

/// The listed words that may be misspelt, in order.
static LONG_WORDS: LazyLock<BTreeMap<&str, Word>> = LazyLock::new(|| {
    let long = LISTED.iter().filter(|(key, _)| key.len() >= SHORTEST_MISSPELT);
    long.map(|(key, word)| (key.as_str(), *word)).collect()
});

impl Word {
    pub fn new(kind: Kind, phrase: &'static str) -> Self {
        Self { kind, strength: Strength::Word, phrase, position: 0 }
    }

    pub fn class(kind: Kind) -> Self {
        Self { strength: Strength::Class, ..Self::new(kind, kind.class()) }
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
    if name.is_empty() {
        return None;
    }
    Kind::ALL.iter().copied().find(|kind| letters(name).eq(letters(kind.class())))
}

/// The kind whose class is `name` to the letter.
pub fn exact_class(name: &str) -> Option<Kind> {
    Kind::ALL.iter().copied().find(|kind| kind.class() == name)
}

/// Whether `name` has a word that is neither known nor a filler, as `meteor_spawn` has.
pub fn has_unknown(name: &str) -> bool {
    let listed = Vocabulary::Listed;
    let words = listed.words_of(name);
    let is_filler = |word: &str| word.len() < 3 || FILLERS.contains(&word.trim_end_matches('s'));
    listed.look_up(&words.concat()).is_none()
        && words.iter().any(|word| listed.look_up(word).is_none() && !is_filler(word))
}

/// The listed words of `name`.
pub fn find(name: &str) -> Vec<Word> {
    Vocabulary::Listed.find(name)
}

impl Vocabulary {
    /// The known words of `name`, from the last to the first. One inside a longer phrase does not count.
    pub fn find(self, name: &str) -> Vec<Word> {
        if name.is_empty() {
            return Vec::new();
        }
        let mut words = self.words_of(name);
        words.truncate(32);
        let mut taken: Vec<Range<usize>> = Vec::new();
        let mut found = Vec::new();
        for length in (1..=LONGEST_PHRASE).rev() {
            for (start, phrase) in words.windows(length).enumerate() {
                let end = start + length;
                if taken.iter().any(|longer| longer.start <= start && end <= longer.end) {
                    continue;
                }
                if let Some(known) = self.look_up(&phrase.concat()).or_else(|| self.near(phrase)) {
                    taken.push(start..end);
                    found.push(Word { position: end as u8, ..known });
                }
            }
        }
        found.sort_by_key(|word| std::cmp::Reverse(word.position));
        found
    }

    fn words_of(self, name: &str) -> Vec<String> {
        let plain = |word| if self == Self::Wide { without_accents(word) } else { word };
        split(name).into_iter().map(plain).flat_map(|word| self.part_compound(word)).collect()
    }

    fn look_up(self, word: &str) -> Option<Word> {
        let known = if self == Self::Wide { &WIDE } else { &LISTED };
        let singulars = [("", ""), ("s", ""), ("es", ""), ("ies", "y")];
        singulars.into_iter().find_map(|(plural, singular)| {
            known.get(&[word.strip_suffix(plural)?, singular].concat()).copied()
        })
    }

    /// The word that `phrase` is a misspelling of. Its ends must be right, or a `teleported` thing
    /// would be a `teleporter`.
    fn near(self, phrase: &[String]) -> Option<Word> {
        let ([word], Self::Wide) = (phrase, self) else { return None };
        let word = word.strip_suffix('s').unwrap_or(word);
        let ends = |text: &str| (text.bytes().next(), text.bytes().next_back());
        let is_near = |known: &str| {
            ends(known) == ends(word)
                && known.len().abs_diff(word.len()) <= 1
                && strsim::osa_distance(known, word) == 1
        };
        let mut long = LONG_WORDS.iter().take_while(|_| word.len() + 1 >= SHORTEST_MISSPELT);
        long.find(|(known, _)| is_near(known)).map(|(_, word)| *word)
    }

    /// Parts a word such as `playerspawn` if both halves are known.
    fn part_compound(self, word: String) -> Vec<String> {
        let known = |half: &str| {
            self.look_up(half).is_some() || FILLERS.contains(&half.trim_end_matches('s'))
        };
        if word.len() > 32 || self.look_up(&word).is_some() {
            return vec![word];
        }
        let mut halves =
            (2..word.len().saturating_sub(1)).filter_map(|at| word.split_at_checked(at));
        match halves.find(|(first, second)| known(first) && known(second)) {
            Some((first, second)) => vec![first.into(), second.into()],
            None => vec![word],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::guess::labels::read_label;
    use crate::level::guess::tags::Owner;
    use crate::map::Label;

    fn read(name: &str) -> Option<Kind> {
        let label = Label { name: name.into(), ..Label::default() };
        read_label(&label, Owner::Layer).map(|clue| clue.kind)
    }

    #[test]
    fn names_are_read_as_their_authors_mean_them() {
        let expected = [
            (Some(Kind::Solid), "Ground|WALLS_2|collisionLayer|Foreground Platforms"),
            (Some(Kind::OneWay), "OneWayPlatforms|one-way|jumpthru|SemiSolids"),
            (Some(Kind::Hazard), "Don't Touch|floor_spike|KillZone|spike collision|lava floor"),
            (Some(Kind::PlayerStart), "mainPlayer|playerspawn|Spawn Point|player_start|spawnpoint"),
            (Some(Kind::Walker), "Enemies|enemy_spawn|EnemySpawner|Monsters 1"),
            (Some(Kind::Mover), "Moving Platforms|movingplatforms"),
            (Some(Kind::Goal), "ExitDoor|level_end|finish line"),
            (Some(Kind::Decoration), "background walls|enemy path|no collision|BG details"),
            (None, "Tile Layer 1|Entities|underground|startle|"),
        ];
        for (kind, names) in expected {
            for name in names.split('|') {
                assert_eq!(read(name), kind, "{name}");
            }
        }
    }

    #[test]
    fn other_languages_and_misspellings_are_read_only_by_the_wide_vocabulary() {
        let expected = [
            (Some(Kind::Solid), "Colisão|suelocol|Стены|Platforma|collission|Platfroms|ściany"),
            (Some(Kind::Decoration), "Backgorund|Hintergrund|noncolliding|Paralax"),
            (Some(Kind::Spring), "tramboline"),
            (Some(Kind::Goal), "lvlend|Ausgang"),
            (None, "teleported|village|colour|protocol|underground"),
        ];
        for (kind, names) in expected {
            for name in names.split('|') {
                assert_eq!(Vocabulary::Wide.find(name).first().map(|it| it.kind), kind, "{name}");
                assert_eq!(find(name), [], "{name}");
            }
        }
    }

    #[test]
    fn each_kind_answers_to_its_own_class() {
        for &kind in Kind::ALL {
            assert_eq!(class(kind.class()), Some(kind));
            if !kind.row().words.is_empty() {
                assert_eq!(read(kind.class()), Some(kind));
            }
        }
    }
}
