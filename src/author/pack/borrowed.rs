//! What a game with art of its own still takes from the built-in game, which its author may have
//! overlooked.

use std::collections::BTreeSet;

use super::usage::Usage;
use crate::author::tmx::SIGN_PLACEHOLDER;
use crate::kinds::{Kind, sign};
use crate::level::Level;
use crate::scene::{self, Assets};

#[derive(Default)]
pub struct Borrowed {
    /// The classes of things that are drawn with a built-in sprite.
    sprites: BTreeSet<&'static str>,
    has_own_sprites: bool,
    /// The maps with a sign that says what `import` wrote on it.
    placeholders: BTreeSet<String>,
}

impl Borrowed {
    pub fn add(&mut self, assets: &Assets, level: &Level) {
        for thing in &level.things.all {
            match scene::is_drawn_with_built_in(assets, level, thing) {
                Some(true) => _ = self.sprites.insert(thing.kind.class()),
                Some(false) => self.has_own_sprites = true,
                None => {}
            }
            let item = level.item(thing.origin);
            if thing.kind == Kind::Sign && item.settings().text(&sign::TEXT) == SIGN_PLACEHOLDER {
                let map = level.map.part_of(item.layer).path.file_name().unwrap_or_default();
                self.placeholders.insert(map.to_string_lossy().into());
            }
        }
    }
}

/// A line for each sort of thing, with the way to replace it.
pub fn lines(usage: &Usage, has_own_hero: bool) -> Vec<String> {
    let Borrowed { sprites, has_own_sprites, placeholders } = &usage.borrowed;
    let tunes = usage.music.iter().filter(|tune| tune.is_built_in);
    let tunes: BTreeSet<_> = tunes.filter_map(|tune| tune.path.file_stem()?.to_str()).collect();
    let effects = usage.effects.iter().filter(|effect| effect.is_built_in).count();
    let mut lines = Vec::new();
    let mut add = |what: &str, names: Vec<&str>, remedy: &str| {
        if !names.is_empty() {
            lines.push(format!("{what} {}: {remedy}", names.join(", ")));
        }
    };
    add(
        "the words of a sign in",
        placeholders.iter().map(String::as_str).collect(),
        "set its `text`",
    );
    if has_own_hero || *has_own_sprites {
        add("sprites for", sprites.iter().copied().collect(), "give a tile of yours that class");
        let keys = "set `music`, `title_music` and `ending_music`";
        add("the music", tunes.into_iter().collect(), keys);
        if effects > 0 {
            lines.push(format!(
                "sound effects ({effects}): name yours, or `others`, under [sounds]"
            ));
        }
    }
    lines
}
