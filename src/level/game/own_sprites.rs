//! Reads `[sprites]` in `game.toml`: the author's art for whatever has no tile in a map.

use std::path::PathBuf;
use std::sync::Arc;

use glam::IVec2;
use toml::{Spanned, Value};

use super::manifest::ManifestFile;
use super::picture::{OwnPicture, TILESET_EXTENSIONS};
use super::sections::Section;
use super::split_picture;
use crate::files::{self, Files, Problem};
use crate::level::spelling;
use crate::level::sprites::{self, OwnSprites};
use crate::map::{self, Art, Colour, Picture, Property, Tile, letters};

const TILESETS: &str = "tilesets";
/// Stands for each particle that has no sprite of its own.
const PARTICLES: &str = "particles";

/// A tileset's file, and the tiles that it describes.
pub type Tileset = (PathBuf, Vec<Arc<Tile>>);

pub fn read(
    files: &Files,
    manifest: &ManifestFile,
    section: &Section,
) -> Result<(OwnSprites, Vec<Tileset>), Problem> {
    let sprite_name =
        |written: &str| sprites::names().find(|name| letters(name).eq(letters(written)));
    let mut own = OwnSprites::new();
    let mut tilesets = Vec::new();
    let mut any_particle = None;
    for (key, written) in section {
        let texts = texts(manifest, key, written)?;
        match (key.as_str(), sprite_name(key)) {
            (TILESETS, _) => {
                tilesets = texts.iter().map(|it| tileset(files, it)).collect::<Result<_, _>>()?
            }
            (PARTICLES, _) => any_particle = Some(tile(files, &texts[0])?),
            (_, Some(name)) => own.entry(name).or_default().push(tile(files, &texts[0])?),
            (_, None) => {
                let known: Vec<&str> = sprites::names().chain([TILESETS, PARTICLES]).collect();
                return Err(texts[0].problem(spelling::unknown("sprite", key, &known)));
            }
        }
    }
    for tile in tilesets.iter().flat_map(|(_, tiles)| tiles).filter(|it| it.state().is_none()) {
        if let Some(name) = sprite_name(&tile.label.class) {
            own.entry(name).or_default().push(Arc::clone(tile));
        }
    }
    if let Some(tile) = any_particle {
        for name in sprites::particle_names() {
            own.entry(name).or_insert_with(|| vec![Arc::clone(&tile)]);
        }
    }
    Ok((own, tilesets))
}

/// The one text that is `written`, or for `tilesets` any number.
fn texts(
    manifest: &ManifestFile,
    key: &str,
    written: &Spanned<Value>,
) -> Result<Vec<Property>, Problem> {
    let (value, line) = (written.get_ref(), manifest.line(written));
    let list = value.as_array().filter(|_| key == TILESETS);
    let text =
        |item: &Value| match item.as_str() {
            Some(text) => Ok(Property::new(key, text.into(), manifest.file, line)),
            None => Err(Problem::new(manifest.file, format!("`{key}` takes a file in quotes"))
                .on_line(line)),
        };
    list.map_or(std::slice::from_ref(value), Vec::as_slice).iter().map(text).collect()
}

fn tileset(files: &Files, written: &Property) -> Result<Tileset, Problem> {
    let path = files::resolve(&written.origin.0, written.text());
    files.require(&path).map_err(|missing| written.problem(missing.to_string()))?;
    map::load_tileset(files, &path).map(|tiles| (path, tiles))
}

/// One tile of a tileset keeps its animation and its states. Any other picture is still.
fn tile(files: &Files, written: &Property) -> Result<Arc<Tile>, Problem> {
    let (file, part) = split_picture(written.text());
    let path = files::resolve(&written.origin.0, file);
    if let Some(id) = part.and_then(|part| part.trim().parse().ok())
        && files::has_extension(&path, TILESET_EXTENSIONS)
    {
        return map::load_tile(files, &path, id).map_err(|it| written.problem(it.to_string()));
    }
    let blank = || Art::new(Picture { size: IVec2::ONE, pixels: vec![Colour::CLEAR] });
    let art = OwnPicture::read(files, written)?.map_or_else(blank, |picture| picture.art);
    Ok(Arc::new(Tile::of_art(art)))
}
