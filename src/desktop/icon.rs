//! A game's icon: the one that it names, or else its own hero, or else Tilehop's.

use std::path::Path;

use image::imageops::{self, FilterType};
use image::{Rgba, RgbaImage};

use crate::files::Problem;
use crate::level::hero_art::HeroArt;
use crate::level::{Game, Level};
use crate::map::Art;
use crate::scene::assets::load_art;
use crate::scene::theme::OwnPicture;

/// In the middle of a square of `side` pixels. `level` is any of the game's, whose hero may be
/// a tile of its map.
pub fn of(game: &Game, level: Option<&Level>, side: u32) -> Result<RgbaImage, Problem> {
    let of_game = game.hero.as_deref().and_then(HeroArt::of_tileset);
    let hero = of_game.as_ref().or(level.and_then(|level| level.hero_art.as_ref()));
    let art = match (&game.theme.icon, hero) {
        (Some(written), _) => match OwnPicture::read(&game.files, written)? {
            Some(picture) => picture.art,
            None => return Ok(RgbaImage::new(side, side)),
        },
        (None, Some(hero)) => hero.idle.art.clone(),
        (None, None) => load_art(&game.files.built_in(), Path::new("resources/icon.png"))?,
    };
    let size = art.size().as_uvec2();
    let longest = size.max_element();
    let (fitted, filter) = if longest <= side {
        (size * (side / longest), FilterType::Nearest)
    } else {
        ((size * side / longest).max(glam::UVec2::ONE), FilterType::Triangle)
    };
    let mut icon = RgbaImage::new(side, side);
    let corner = ((side - fitted) / 2).as_i64vec2();
    let image = imageops::resize(&image_of(&art), fitted.x, fitted.y, filter);
    imageops::replace(&mut icon, &image, corner.x, corner.y);
    Ok(icon)
}

pub fn image_of(art: &Art) -> RgbaImage {
    let size = art.size().as_uvec2();
    RgbaImage::from_fn(size.x, size.y, |x, y| Rgba(art.row(y as i32)[x as usize].to_rgba()))
}

#[test]
fn the_icon_is_the_tile_that_a_game_names_or_else_a_hero_that_is_one_tile() {
    use crate::testing::folder::{self, Folder, map, named, tileset};
    let folder = Folder::new();
    let tiles = tileset("", r#"<tile id="0" type="player"/>"#);
    folder.write("set.tsx", &tiles);
    folder.write(
        "1.tmx",
        map(&(tiles + &named("hero", "....|1...|....") + &named("solid", "....|....|2222"))),
    );
    for (manifest, colour) in [("", folder::RED), ("icon = 'set.tsx#1'", folder::GREY)] {
        folder.write("game.toml", manifest);
        let game = Game::open(folder.root()).unwrap();
        let icon = of(&game, Some(&game.load(0).unwrap()), 16).unwrap();
        assert!(icon.pixels().all(|pixel| pixel.0 == colour), "{manifest}");
    }
}
