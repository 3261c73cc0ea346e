//! Each world's tileset and its four backdrop layers.

mod canvas;
mod cavern;
mod citadel;
mod kit;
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

const WORLDS: [(&str, Backdrop); 3] =
    [("meadow", meadow::backdrop), ("cavern", cavern::backdrop), ("citadel", citadel::backdrop)];

pub fn build(root: &Path) -> Result<()> {
    for (world, backdrop) in WORLDS {
        let read = |part| drawing::read(&root.join(format!("xtask/art/worlds/{world}_{part}.txt")));
        let tileset = tileset::compose(&Kit(read("ground")?), &read("tiles")?)?;
        drawing::save(&tileset, &root.join(format!("maps/tilesets/{world}.png")))?;
        for (layer, canvas) in LAYERS.iter().zip(backdrop(&Kit(read("scenery")?))?) {
            let path = root.join(format!("maps/backdrops/{world}_{layer}.png"));
            drawing::save(&canvas.into_picture(), &path)?;
        }
    }
    Ok(())
}
