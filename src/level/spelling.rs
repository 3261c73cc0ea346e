//! Near misses of the game's classes and properties.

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

/// The one of `flags` that `written` may be a misspelling of.
pub fn flag<'k>(written: &str, flags: impl Iterator<Item = &'k str> + Clone) -> Option<&'k str> {
    let same_letters = flags.clone().find(|flag| letters(flag).eq(letters(written)));
    same_letters.or_else(|| near(written, flags))
}
