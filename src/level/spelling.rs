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

/// Says that `written` is none of the `known` names of its `sort`, and what may have been meant.
pub fn unknown(sort: &str, written: &str, known: &[&str]) -> String {
    // Such as `walk` for `walking`, or `running` for `run`.
    let shares_stem = |name: &&str| {
        written.len() >= 3 && (name.starts_with(written) || written.starts_with(name))
    };
    let known_names = known.iter().copied();
    let advice = match name(written, known_names.clone()).or(known_names.clone().find(shares_stem))
    {
        Some(near) => format!("did you mean `{near}`?"),
        None if known.is_empty() => "there are none".into(),
        None => format!("choose from {}", known.join(", ")),
    };
    format!("there is no {sort} called `{written}`: {advice}")
}
