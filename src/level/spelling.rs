//! Near misses of the game's classes, properties and other names.

use super::guess::words;
use crate::kinds::Kind;
use crate::level::property::PropertyDef;
use crate::map::{Property, letters};

/// The one of `known` that `written` is a slip or two of the fingers from, without being it.
fn near<'k>(written: &str, known: impl Iterator<Item = &'k str>) -> Option<&'k str> {
    let plain = |name: &str| letters(name).collect::<String>();
    let written = Some(plain(written)).filter(|it| (3..40).contains(&it.len()))?;
    let (distance, nearest) =
        known.map(|name| (strsim::damerau_levenshtein(&written, &plain(name)), name)).min()?;
    let allowed = if nearest.len() < 8 { 1 } else { 2 };
    let same_start = written.chars().next() == nearest.chars().next();
    ((1..=allowed).contains(&distance) && same_start).then_some(nearest)
}

/// The class that `written` may be a misspelling of, if it means nothing as it stands.
pub fn class(written: &str) -> Option<&'static str> {
    let is_plural = written.strip_suffix(['s', 'S']).and_then(words::class).is_some();
    let unknown = !written.is_empty() && !is_plural && words::find(written).is_empty();
    unknown.then(|| near(written, Kind::ALL.iter().map(|kind| kind.class())))?
}

/// The one of `defs` that the name of `property` may be a misspelling of.
pub fn property(property: &Property, defs: &[&PropertyDef]) -> Option<&'static str> {
    near(&property.name, defs.iter().flat_map(|def| def.names.iter().copied()))
}

/// The one of `known` that `written` may be a misspelling of.
pub fn name<'k>(written: &str, known: impl Iterator<Item = &'k str> + Clone) -> Option<&'k str> {
    let same_letters = known.clone().find(|name| letters(name).eq(letters(written)));
    same_letters.or_else(|| near(written, known))
}

/// What to do about a name that is unknown where it stands, and is `near` one that is known.
pub fn advice(written: &str, near: Option<&str>) -> Option<String> {
    /// In TOML, one of these that is added at the end of the file falls into its last section.
    const OF_THE_GAME: [&str; 10] = [
        "id",
        "icon",
        "title_art",
        "title_backdrop",
        "title_music",
        "ending_music",
        "font",
        "hero",
        "translation",
        "credits",
    ];
    if OF_THE_GAME.contains(&written) {
        return Some("move it to the top of game.toml, above every [section]".into());
    }
    near.map(|near| format!("did you mean `{near}`?"))
}

/// Says that `written` is none of the `known` names of its `sort`, and what may have been meant.
pub fn unknown(sort: &str, written: &str, known: &[&str]) -> String {
    // Such as `walk` for `walking`, or `running` for `run`.
    let shares_stem = |name: &&str| {
        let shared = name.bytes().zip(written.bytes()).take_while(|(a, b)| a == b).count();
        written.len() >= 3 && shared >= written.len().min(name.len()).min(6)
    };
    let known_names = known.iter().copied();
    let near = name(written, known_names.clone()).or(known_names.clone().find(shares_stem));
    let advice = match advice(written, near) {
        Some(advice) => advice,
        None if known.is_empty() => "there are none".into(),
        None => format!("choose from {}", known.join(", ")),
    };
    format!("there is no {sort} called `{written}`: {advice}")
}

#[test]
fn an_unknown_name_gets_the_one_that_it_starts_like_or_is_sent_to_its_own_place() {
    let known = ["parts", "particles", "run"];
    assert!(unknown("sprite", "partical", &known).ends_with("did you mean `particles`?"));
    assert!(unknown("pose", "running", &known).ends_with("did you mean `run`?"));
    assert!(unknown("sprite", "icon", &known).ends_with("above every [section]"));
    assert!(unknown("sprite", "zebra", &known).ends_with("choose from parts, particles, run"));
}
