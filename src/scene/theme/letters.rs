//! A game's letters: its font, with those of `[letters]` in front.

use glam::{IVec2, ivec2};

use super::OwnPicture;
use crate::files::Problem;
use crate::geometry::Rect;
use crate::level::Game;
use crate::scene::assets::Font;

/// Fails if one of the game's words has a letter that it could not show.
pub fn font_of(game: &Game) -> Result<Font, Problem> {
    let mut font = Font::load(&game.files, game.font.as_deref())?;
    for line in &game.theme.letters {
        let letters: Vec<char> = line.name.chars().filter(|letter| *letter != '\n').collect();
        let Some(OwnPicture { art, tiles }) = OwnPicture::read(&game.files, line)? else {
            return Err(line.problem("letters need a picture"));
        };
        let count = letters.len();
        let rows = line.name.lines().count().max(1);
        let cells = if tiles == IVec2::ZERO {
            ivec2((count / rows).max(1) as i32, rows as i32)
        } else {
            tiles
        };
        if cells.element_product() as usize != count || art.size() % cells != IVec2::ZERO {
            let IVec2 { x, y } = if tiles == IVec2::ZERO { art.size() } else { tiles };
            let unit = if tiles == IVec2::ZERO { "pixels" } else { "tiles" };
            return Err(
                line.problem(format!("{x} by {y} {unit} do not divide into {count} letters"))
            );
        }
        let size = art.size() / cells;
        let places = Rect::at(IVec2::ZERO, cells).points();
        let arts = places.filter_map(|place| art.part(Rect::at(place * size, size)));
        font.add_letters(letters.into_iter().zip(arts).collect());
    }
    for word in &game.theme.words {
        if let Some(letter) = word.text().chars().find(|letter| !font.has(*letter)) {
            return Err(word.problem(format!(
                "`{}` has the letter {letter}, which the font lacks: name a `font` that has it",
                word.name
            )));
        }
    }
    Ok(font)
}
