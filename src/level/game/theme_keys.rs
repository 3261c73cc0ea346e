//! What `game.toml` says of a game's look and language, as it was written. `scene::theme` reads it.

use crate::map::Property;

/// In place of a picture, a sound or an effect.
pub const NONE: &str = "none";

#[derive(Clone, Debug, Default)]
pub struct ThemeKeys {
    pub icon: Option<Property>,
    pub title_art: Option<Property>,
    pub title_backdrop: Option<Property>,
    /// Those of its `translation`, and then those of `[words]`.
    pub words: Vec<Property>,
    pub colours: Vec<Property>,
    pub pictures: Vec<Property>,
    /// Each is named by the letters that it pictures.
    pub letters: Vec<Property>,
    pub hud: Vec<Property>,
    pub effects: Vec<Property>,
}

/// The file of a picture such as `tiles.tsx#44`, and what says which part of it, if anything does.
pub fn split_picture(written: &str) -> (&str, Option<&str>) {
    match written.rsplit_once('#') {
        // A file's own name may have a `#`, before its extension.
        Some((file, part)) if !part.contains(['.', '/', '\\']) => (file.trim_end(), Some(part)),
        _ => (written, None),
    }
}
