//! A game's icon: the one that it names, or else its own hero, or else Tilehop's.

use std::path::Path;

use image::imageops::{self, FilterType};
use image::{Rgba, RgbaImage};

use crate::files::Problem;
use crate::level::Game;
use crate::map::Art;
use crate::scene::assets::load_art;
use crate::scene::theme::OwnPicture;

/// In the middle of a square of `side` pixels.
pub fn of(game: &Game, side: u32) -> Result<RgbaImage, Problem> {
    let mut hero = game.hero.iter().flatten();
    let idle = hero.find(|tile| tile.label.class.eq_ignore_ascii_case("idle"));
    let art = match (&game.theme.icon, idle) {
        (Some(written), _) => match OwnPicture::read(&game.files, written)? {
            Some(picture) => picture.art,
            None => return Ok(RgbaImage::new(side, side)),
        },
        (None, Some(tile)) => tile.art.clone(),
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
