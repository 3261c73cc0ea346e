//! The art that is not in a map: the hero, the font, icons, and a sprite for each kind.

mod font;

use std::path::Path;
use std::sync::Arc;

pub use font::{Coat, Font};

use super::Pose;
use super::theme::{OwnPicture, Theme, UiPicture};
use crate::files::{Files, Problem};
use crate::geometry::Area;
use crate::level::{Game, Sprites, game};
use crate::map::{self, Art, Picture, Tile};
use crate::world::event::Particle;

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
    /// The hero's hit box, in the pixels of its tiles.
    pub hit_box: Area,
    hero: Vec<Arc<Tile>>,
    icons: Vec<Arc<Tile>>,
    pub sprites: Sprites,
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
        let hero = game.hero.clone().map_or_else(|| built_in("resources/hero.tsx"), Ok)?;
        Ok(Self {
            font: Font::load(&game.files, game.font.as_deref())?,
            theme: Theme::load(game)?,
            title_art: match (&game.theme.title_art, game.name()) {
                (Some(written), _) => OwnPicture::read(&game.files, written)?.map(|it| it.art),
                (None, None) if !game.is_single_map => {
                    Some(load_art(&game.files.built_in(), Path::new("maps/title.png"))?)
                }
                (None, _) => None,
            },
            hit_box: game::hit_box(&hero).unwrap_or_default(),
            hero,
            icons: built_in("resources/icons.tsx")?,
            sprites: Sprites::read(&game.files.built_in())?,
        })
    }

    /// A hero that lacks a pose makes do with the nearest that it has.
    pub fn hero(&self, pose: Pose) -> &Tile {
        let stand_ins: &[&str] = match pose {
            Pose::Run => &["walk"],
            Pose::Dash | Pose::Push => &["run", "walk"],
            Pose::Swim | Pose::Flip => &["rise", "jump", "fall"],
            Pose::Rise | Pose::Fall | Pose::Wall | Pose::Die => &["jump", "fall", "rise"],
            _ => &[],
        };
        let mut classes =
            [pose.into()].into_iter().chain(stand_ins.iter().copied()).chain(["idle"]);
        classes.find_map(|class| of_class(&self.hero, class)).unwrap_or(&self.hero[0])
    }

    pub fn icon(&self, icon: Icon) -> &Tile {
        self.named_icon(icon.into())
    }

    pub fn built_in_picture(&self, picture: UiPicture) -> &Art {
        &self.named_icon(picture.into()).art
    }

    pub fn particle(&self, particle: Particle) -> &Tile {
        self.named_icon(particle.into())
    }

    fn named_icon(&self, class: &str) -> &Tile {
        of_class(&self.icons, class).expect("every icon is in the sheet")
    }
}
