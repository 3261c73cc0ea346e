//! The hero, the things in maps, the icons, the logo and the village, from the drawings in `art/sprites/`.

mod title;

use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::drawing;

/// Each sheet's drawings, its picture and the size of its cells.
const SHEETS: [(&str, &str, u32); 6] = [
    ("hero.txt", "resources/hero.png", 24),
    ("things.txt", "maps/tilesets/things.png", 16),
    ("icons.txt", "resources/icons.png", 16),
    ("village_tiles.txt", "examples/village/tiles.png", 16),
    ("village_props.txt", "examples/village/props.png", 32),
    ("village_houses.txt", "examples/village/houses.png", 64),
];

/// The `.tsx` file beside each sheet counts on this.
const COLUMNS: u32 = 8;

pub fn build(root: &Path) -> Result<()> {
    let sources = root.join("xtask/art/sprites");
    for (source, picture, cell) in SHEETS {
        let mut cells = Vec::new();
        for drawing in drawing::read(&sources.join(source))? {
            let fits = drawing.frames.iter().all(|frame| frame.dimensions() == (cell, cell));
            ensure!(fits, "`{}` in {source} is not {cell} by {cell}", drawing.name);
            cells.extend(drawing.frames);
        }
        drawing::save(&drawing::sheet(&cells, (cell, cell), COLUMNS), &root.join(picture))?;
    }

    let parts = drawing::read(&sources.join("title.txt"))?;
    let part = |name: &str| {
        let part = parts.iter().find(|part| part.name == name && !part.frames.is_empty());
        part.map(|part| &part.frames).with_context(|| format!("title.txt has no `{name}`"))
    };
    let logo = title::draw(part("letters")?, part("flowers")?, &part("pip")?[0])?;
    drawing::save(&logo, &root.join("maps/title.png"))?;
    drawing::save(&part("icon")?[0], &root.join("resources/icon.png"))
}
