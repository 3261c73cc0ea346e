//! What stands behind the title in place of the first level.

use glam::{DVec2, IVec2};

use super::OwnPicture;
use crate::files::{self, Files, Problem};
use crate::geometry::{Area, Rect};
use crate::level::game::split_picture;
use crate::map::MAP_EXTENSIONS;
use crate::map::{Art, Colour, Map, Property};
use crate::paint::{Brush, Canvas};
use crate::scene::View;
use crate::scene::assets::Font;
use crate::scene::layers::{Moment, Prepared};
use crate::scene::ui::Ui;

/// In pixels. Tiles are enlarged to at least this, so that there are not too many.
const SMALLEST_PATTERN: i32 = 24;

pub enum Backdrop {
    Plain,
    /// It covers the screen.
    Image(Art),
    /// It is repeated.
    Tiles(Art),
    /// It covers the screen, as Tiled would draw it.
    Map(Box<Map>, Vec<Prepared>),
}

impl Backdrop {
    pub fn read(files: &Files, written: &Property) -> Result<Self, Problem> {
        let (file, part) = split_picture(written.text());
        let path = files::resolve(&written.origin.0, file);
        if part.is_none() && files::has_extension(&path, MAP_EXTENSIONS) {
            files.require(&path).map_err(|missing| written.problem(missing.to_string()))?;
            let map = Map::load(files, &path)?;
            let layers = map.layers.iter().map(|it| Prepared::new(&map, it, |_| true)).collect();
            return Ok(Self::Map(Box::new(map), layers));
        }
        Ok(match OwnPicture::read(files, written)? {
            None => Self::Plain,
            Some(OwnPicture { art, tiles: IVec2::ZERO }) => Self::Image(art),
            Some(OwnPicture { art, .. }) => Self::Tiles(art),
        })
    }

    /// Starts the canvas's frame.
    pub fn draw(&self, canvas: &mut Canvas, size: IVec2, behind: Colour, font: &Font, millis: u64) {
        let covering = |area: Area| (size.as_dvec2() / area.size().max(DVec2::ONE)).max_element();
        canvas.begin(size, behind);
        match self {
            Self::Plain => {}
            Self::Image(art) => {
                let area = Area::at(DVec2::ZERO, art.size().as_dvec2());
                let view = View::centred(size, covering(area), area.centre());
                canvas.draw(art, view.transform() * area.placement(), Brush::PLAIN);
            }
            Self::Tiles(art) => {
                let scale = Ui::scale_for(size).max(SMALLEST_PATTERN / art.size().min_element());
                let step = art.size() * scale;
                for place in Rect::at(IVec2::ZERO, size / step + 1).points() {
                    canvas.draw(art, Rect::at(place * step, step).area().placement(), Brush::PLAIN);
                }
            }
            Self::Map(map, layers) => {
                canvas.fill(canvas.screen(), map.parts[0].background.unwrap_or_default());
                // A tile covers whole pixels, so that no seam shows.
                let zoom = (covering(map.bounds()) * map.tile_size.y).ceil() / map.tile_size.y;
                let view = View::centred(size, zoom, map.bounds().centre());
                let moment = Moment { millis, parallax: false, font: Some(font), faded: &[] };
                for (layer, prepared) in map.layers.iter().zip(layers) {
                    prepared.draw(canvas, map, layer, view, moment, |_| true);
                }
            }
        }
    }
}
