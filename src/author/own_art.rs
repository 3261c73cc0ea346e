//! Puts an author's sheet and hero into a game, new or old, and says so in its `game.toml`.

use std::path::Path;

use toml_edit::Value;

use super::Sketch;
use super::ground::Ground;
use super::own_tiles::OwnTiles;
use super::sheet::Sheet;
use crate::adopt::manifest::ManifestEditor;
use crate::desktop::write::{self, Existing};
use crate::files::{Files, Problem};
use crate::level::Game;
use crate::level::game::MANIFEST;
use crate::level::property::of_maps::HERO_HEIGHT;

/// Under an open sky, so that a hero of any height has room.
const FIRST_LEVEL: &str = r"
................................................
................................................
................................................
................................................
................................................
................................................
................................................
................................................
................................................
...................o.o..........................
............oo..............................G...
..........................................######
...........####................W......##########
..P...oo.########.....##########################
###################...##########################
###################...##########################
###################...##########################
";

const FACES_LEFT: &str =
    " <properties>\n  <property name=\"faces\" value=\"left\"/>\n </properties>\n";

pub struct HeroSheet {
    pub sheet: Sheet,
    /// Its `<tile>` elements.
    pub tiles: String,
    pub faces_left: bool,
}

#[derive(Default)]
pub struct OwnArt {
    pub tiles: Option<(Sheet, Ground)>,
    pub hero: Option<HeroSheet>,
}

impl OwnArt {
    pub fn sheets(&self) -> impl Iterator<Item = &Sheet> {
        self.tiles.iter().map(|(sheet, _)| sheet).chain(self.hero.iter().map(|it| &it.sheet))
    }

    /// Fails now if `add_to` would later.
    pub fn allow(&self, folder: &Path) -> Result<(), Problem> {
        self.sheets().try_for_each(|sheet| sheet.allow(folder))
    }

    /// Writes the tilesets into the game at `folder`, and names them in its `game.toml`.
    pub fn add_to(&self, folder: &Path) -> Result<(), Problem> {
        self.allow(folder)?;
        edit_manifest(folder, |editor| {
            if let Some((sheet, ground)) = &self.tiles {
                sheet.add_to(folder, "", &ground.terrain_set())?;
            }
            if let Some(HeroSheet { sheet, tiles, faces_left }) = &self.hero {
                sheet.add_to(folder, if *faces_left { FACES_LEFT } else { "" }, tiles)?;
                editor.set(None, "hero", sheet.tileset_path().into());
            }
            for sheet in self.sheets() {
                editor.push("sprites", "tilesets", &sheet.tileset_path());
            }
            Ok(())
        })
    }

    /// Writes a first level at `path` on the sheet of tiles. False if there is no such sheet.
    pub fn write_first_level(&self, folder: &Path, path: &Path) -> Result<bool, Problem> {
        let Some((sheet, ground)) = &self.tiles else { return Ok(false) };
        let own = OwnTiles::of_sheets(folder, &self.sheets().collect::<Vec<_>>(), *ground)?;
        super::write_own_map(path, &Sketch::parse(path, FIRST_LEVEL)?, &own)?;
        edit_manifest(folder, |editor| {
            let fill = format!("{}#{}", sheet.tileset_path(), ground.fill[1]);
            editor.set(Some("sprites"), "solid", fill.into());
            Ok(())
        })?;
        Ok(true)
    }
}

/// Gives the game at `folder` the `hero_height` that suits its hero's art, if it has another.
pub fn fit_body_to_hero(folder: &Path) -> Result<Option<f64>, Problem> {
    let game = Game::open(folder)?;
    let first = (0..game.levels.len()).find_map(|index| game.load(index).ok());
    let Some(height) = first.and_then(|level| level.better_hero_height()) else { return Ok(None) };
    edit_manifest(folder, |editor| {
        editor.set(Some("defaults"), HERO_HEIGHT.name(), Value::from(height));
        Ok(())
    })?;
    Ok(Some(height))
}

fn edit_manifest(
    folder: &Path,
    edit: impl FnOnce(&mut ManifestEditor) -> Result<(), Problem>,
) -> Result<(), Problem> {
    let file = folder.join(MANIFEST);
    let mut editor = ManifestEditor::new(&file, Files::disk().text(&file)?)?;
    edit(&mut editor)?;
    editor.finish().map_or(Ok(()), |text| write::bytes(&file, Existing::Replace, text.as_bytes()))
}
