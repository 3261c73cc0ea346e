//! A hero of the author's own: where its art comes from, and the size that it gives its body.

use std::path::Path;
use std::sync::Arc;

use glam::DVec2;

use super::Game;
use crate::files::{Files, Problem};
use crate::kinds::Kind;
use crate::level::guess::words;
use crate::level::hero_art::HeroArt;
use crate::level::rules::HERO_TILES;
use crate::level::{Level, sprites};
use crate::map::{self, FACES, Tile};

pub fn load_tiles(files: &Files, path: &Path) -> Result<Vec<Arc<Tile>>, Problem> {
    let tiles = map::load_tileset(files, path)?;
    match HeroArt::of_tileset(&tiles) {
        Some(_) => Ok(tiles),
        None => Err(Problem::new(path, "a hero needs a tile with the class \"idle\"")),
    }
}

/// In tiles: the hit box keeps its shape, and is as tall as the usual hero unless that would make
/// it too wide for a one-tile gap.
pub fn size(hero: Option<&[Arc<Tile>]>) -> [f64; 2] {
    let Some(art) = hero.and_then(HeroArt::of_tileset) else { return HERO_TILES };
    let size = art.hit_box.size().max(DVec2::ONE);
    (size * HERO_TILES[1] / size.max_element()).max(DVec2::splat(0.4)).into()
}

impl Game {
    /// Gives `level` the author's hero, if there is one, and warns if that has to be scaled.
    pub(super) fn dress_hero(&self, level: &mut Level) -> Result<(), Problem> {
        let of_tileset = self.hero.as_deref().and_then(HeroArt::of_tileset);
        let sprite = self.own_sprites.get(Kind::PlayerStart.class()).and_then(|all| all.first());
        level.hero_art = match of_tileset {
            Some(art) => Some(art),
            None => self.art_of_marker(level)?.or_else(|| sprite.map(HeroArt::of_tile)),
        };
        if let Some(height) = level.better_hero_height() {
            let cause = format!(
                "the hero's art is scaled to fit its body: to draw it as it is, write \
                 `hero_height = {height}` under [defaults] in game.toml"
            );
            level.notes.warn(Problem::new(&level.map.path, cause));
        }
        Ok(())
    }

    /// The tile at the start, if it is classed as the player and is more than our own marker.
    fn art_of_marker(&self, level: &Level) -> Result<Option<HeroArt>, Problem> {
        let Some(origin) = level.marker else { return Ok(None) };
        let item = level.item(origin);
        let Some(tile) = item.stamp.map(|stamp| &stamp.tile) else { return Ok(None) };
        let is_classed = level.meanings[origin.layer as usize].items[origin.item as usize]
            .is_line()
            || item.own_labels().any(|it| words::class(&it.class) == Some(Kind::PlayerStart));
        if !is_classed
            || tile.hull().is_empty()
            || sprites::may_be_built_in(tile) && self.sprites()?.is_built_in(tile)
        {
            return Ok(None);
        }
        let faces = item.settings().named(&[FACES]);
        let art = HeroArt::of_tile(tile);
        Ok(Some(HeroArt {
            drawn_scale: Some(item.object.map_or(1.0, |it| it.size.y.abs() / tile.size().y)),
            faces_left: faces.map_or(art.faces_left, |it| it.text().eq_ignore_ascii_case("left")),
            ..art
        }))
    }
}

impl Level {
    /// The `hero_height` that would let the author's hero be drawn as it is, if it is not.
    pub(crate) fn better_hero_height(&self) -> Option<f64> {
        let body = self.scale().pixels(self.rules.movement.stature);
        let art = self.hero_art.as_ref().filter(|art| art.kept_scale(body.y).is_none())?;
        art.suitable_height(self.map.tile_size.y)
    }
}
