//! A picture that `game.toml` names: an image, a part of one, a tile, or a block of tiles.

use glam::{IVec2, ivec2};

use super::{NONE, split_picture};
use crate::files::{self, Files, Problem};
use crate::geometry::Rect;
use crate::map::{self, Art, Picture, Property};

pub(super) const TILESET_EXTENSIONS: &[&str] = &["tsx", "tsj", "json", "xml"];

#[derive(Clone)]
pub struct OwnPicture {
    pub art: Art,
    /// How many tiles across and down it is made of. Zero for an image.
    pub tiles: IVec2,
}

impl OwnPicture {
    /// `None` if it is `none`.
    pub fn read(files: &Files, written: &Property) -> Result<Option<Self>, Problem> {
        if written.text().eq_ignore_ascii_case(NONE) {
            return Ok(None);
        }
        let (file, part) = split_picture(written.text());
        let path = files::resolve(&written.origin.0, file);
        files.require(&path).map_err(|missing| {
            let is_name = part.is_some() && path.extension().is_none();
            let advice =
                if is_name { ". Name the tileset's file, as in \"tiles.tsx#44\"" } else { "" };
            written.problem(format!("{missing}{advice}"))
        })?;
        let part = part.unwrap_or_default();
        let numbers = |between| -> Option<Vec<u32>> {
            part.split(between).map(|number: &str| number.trim().parse().ok()).collect()
        };
        if files::has_extension(&path, TILESET_EXTENSIONS) {
            let corners = match numbers('-').as_deref() {
                Some(&[id]) => [id, id],
                Some(&[first, last]) => [first, last],
                _ => {
                    let cause = format!("say which tile of the tileset, as in \"{file}#44\"");
                    return Err(written.problem(cause));
                }
            };
            let block = map::load_block(files, &path, corners);
            let rows = block.map_err(|problem| written.problem(problem.to_string()))?;
            let tiles = ivec2(rows[0].len() as i32, rows.len() as i32);
            return Ok(Some(Self { art: joined(&rows), tiles }));
        }
        let whole = Art::new(Picture::decode(&path, &files.read(&path)?, None)?);
        if part.is_empty() {
            return Ok(Some(Self { art: whole, tiles: IVec2::ZERO }));
        }
        let rect = match numbers(',').as_deref() {
            Some(&[x, y, width, height]) if x | y | width | height < 1 << 20 => {
                Rect::new(x as i32, y as i32, width as i32, height as i32)
            }
            _ => {
                return Err(written.problem(format!(
                    "a part of an image is its x, y, width and height, as in \"{file}#32,0,16,16\"; \
                     for a tile by its number, name the tileset"
                )));
            }
        };
        let Some(art) = whole.part(rect).filter(|art| art.size() == rect.size()) else {
            let IVec2 { x, y } = whole.size();
            return Err(
                written.problem(format!("{part} is not within {file}, of {x} by {y} pixels"))
            );
        };
        Ok(Some(Self { art, tiles: IVec2::ZERO }))
    }

    /// Without its blank margins. `None` if it is all blank.
    pub fn trimmed(&self) -> Option<Art> {
        self.art.part(self.art.visible_rows().reduce(Rect::union)?)
    }
}

/// `rows` are of tiles of one size.
fn joined(rows: &[Vec<Art>]) -> Art {
    let mut pixels = Vec::new();
    for tiles in rows {
        for y in 0..tiles[0].size().y {
            pixels.extend(tiles.iter().flat_map(|tile| tile.row(y)));
        }
    }
    let size = rows[0][0].size() * ivec2(rows[0].len() as i32, rows.len() as i32);
    Art::new(Picture { size, pixels })
}
