//! The art that is not in a map: the hero, the font, icons, and a sprite for each kind.

mod font;

use std::path::Path;
use std::sync::Arc;

pub use font::{Coat, Font, wrap};

use super::theme::{OwnPicture, Theme, UiPicture, letters};
use crate::files::{Files, Problem};
use crate::level::hero_art::HeroArt;
use crate::level::{Game, Level, Sprites};
use crate::map::{self, Art, Picture, Tile};

/// Each is the class of a tile in `resources/icons.tsx`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Icon {
    ScrollWall,
    HeroShot,
    EnemyShot,
    Slash,
    Charge,
    Talk,
}

pub struct Assets {
    pub font: Font,
    pub theme: Theme,
    pub title_art: Option<Art>,
    /// For a level that has none of its own.
    hero: HeroArt,
    icons: Vec<Arc<Tile>>,
    pub sprites: Sprites,
}

#[derive(Clone, Copy)]
pub struct EffectTile<'a> {
    pub tile: &'a Tile,
    pub is_built_in: bool,
}

pub fn load_art(files: &Files, path: &Path) -> Result<Art, Problem> {
    Picture::decode(path, &files.read(path)?, None).map(Art::new)
}

fn of_class<'t>(tiles: &'t [Arc<Tile>], class: &str) -> Option<&'t Arc<Tile>> {
    tiles.iter().find(|tile| tile.label.class.eq_ignore_ascii_case(class))
}

impl Assets {
    pub fn load(game: &Game) -> Result<Self, Problem> {
        let built_in = |path: &str| map::load_tileset(&game.files.built_in(), Path::new(path));
        let hero = match game.hero.as_deref().and_then(HeroArt::of_tileset) {
            Some(own) => own,
            None => HeroArt::built_in(&game.files.built_in())?,
        };
        Ok(Self {
            font: letters::font_of(game)?,
            theme: Theme::load(game)?,
            title_art: match (&game.theme.title_art, game.name()) {
                (Some(written), _) => OwnPicture::read(&game.files, written)?.map(|it| it.art),
                (None, None) if !game.is_single_map => {
                    Some(load_art(&game.files.built_in(), Path::new("maps/title.png"))?)
                }
                (None, _) => None,
            },
            hero,
            icons: built_in("resources/icons.tsx")?,
            sprites: game.sprites()?.clone(),
        })
    }

    pub fn hero<'a>(&'a self, level: &'a Level) -> &'a HeroArt {
        level.hero_art.as_ref().unwrap_or(&self.hero)
    }

    pub fn built_in_picture(&self, picture: UiPicture) -> &Art {
        &self.named_icon(picture.into()).art
    }

    /// A particle, a shot or the like, by its name: the game's own, or else the built-in one.
    pub fn effect(&self, name: impl Into<&'static str>) -> EffectTile<'_> {
        let name = name.into();
        match self.sprites.own(name) {
            Some(tile) => EffectTile { tile, is_built_in: false },
            None => EffectTile { tile: self.named_icon(name), is_built_in: true },
        }
    }

    fn named_icon(&self, class: &str) -> &Tile {
        of_class(&self.icons, class).expect("every icon is in the sheet")
    }
}
