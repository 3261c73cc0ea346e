//! Each world's tileset and its four backdrop layers.

mod canvas;
mod cavern;
mod citadel;
mod frost;
mod kit;
mod land;
mod meadow;
mod noise;
mod terrain;
mod tileset;

use std::path::Path;

use anyhow::Result;

use super::drawing;
use canvas::Canvas;
use kit::Kit;

const LAYERS: [&str; 4] = ["sky", "far", "mid", "near"];

/// Paints a world's `LAYERS`, given the drawings of its scenery.
type Backdrop = fn(&Kit) -> Result<[Canvas; 4]>;

/// Each world, its backdrop, and the files of its kinds of ground.
const WORLDS: [(&str, Backdrop, &[&str]); 4] = [
    ("meadow", meadow::backdrop, &["ground"]),
    ("cavern", cavern::backdrop, &["ground"]),
    ("citadel", citadel::backdrop, &["ground"]),
    ("frost", frost::backdrop, &["ground", "ice"]),
];

pub fn build(root: &Path) -> Result<()> {
    for (world, backdrop, grounds) in WORLDS {
        let read = |part| drawing::read(&root.join(format!("xtask/art/worlds/{world}_{part}.txt")));
        let grounds =
            grounds.iter().map(|part| read(*part).map(Kit)).collect::<Result<Vec<_>>>()?;
        let mut tiles = read("tiles")?;
        tiles.extend(drawing::read(&root.join("xtask/art/worlds/common_tiles.txt"))?);
        let tileset = tileset::compose(&grounds, &tiles)?;
        drawing::save(&tileset, &root.join(format!("maps/tilesets/{world}.png")))?;
        for (layer, canvas) in LAYERS.iter().zip(backdrop(&Kit(read("scenery")?))?) {
            let path = root.join(format!("maps/backdrops/{world}_{layer}.png"));
            drawing::save(&canvas.into_picture(), &path)?;
        }
    }
    Ok(())
}
