//! The built-in art tells danger, reward and scenery apart.

use std::path::Path;
use std::sync::Arc;

use crate::files::Files;
use crate::kinds::Kind;
use crate::map::{self, Tile};

const THEMES: [&str; 4] = ["meadow", "cavern", "citadel", "frost"];

fn tileset(name: &str) -> Vec<Arc<Tile>> {
    map::load_tileset(&Files::embedded(), Path::new(&format!("maps/tilesets/{name}.tsx"))).unwrap()
}

fn opaque_pixels(tile: &Tile) -> Vec<[u32; 3]> {
    let pixels = (0..tile.art.size().y).flat_map(|y| tile.art.row(y)).map(|it| it.to_rgba());
    pixels.filter(|it| it[3] == 255).map(|[r, g, b, _]| [r, g, b].map(u32::from)).collect()
}

/// Any backdrop is far in grey from either the ink or the light.
#[test]
fn each_enemy_and_spike_has_both_ink_and_light_in_grey() {
    let hurts = [Kind::Walker, Kind::Flyer, Kind::Ball].map(Kind::class);
    let tiles = THEMES.into_iter().chain(["things"]).flat_map(tileset).filter(|tile| {
        hurts.contains(&tile.label.class.as_str())
            || tile.label.properties.text("part") == Some("spikes")
    });
    let tiles: Vec<_> = tiles.collect();
    assert!(tiles.len() >= 14);
    for tile in tiles {
        let grey = |[r, g, b]: [u32; 3]| (r * 299 + g * 587 + b * 114) / 1000;
        let greys: Vec<_> = opaque_pixels(&tile).into_iter().map(grey).collect();
        let ink = greys.iter().filter(|it| **it < 45).count();
        let light = greys.iter().filter(|it| **it > 180).count();
        assert!(ink.min(light) * 6 >= greys.len(), "{} {}: {ink}, {light}", tile.tileset, tile.id);
    }
}

#[test]
fn no_scenery_has_a_coins_gold() {
    let is_gold = |[r, g, b]: &[u32; 3]| *r > 240 && *g > 170 && *b < 130;
    let coin = tileset("things").into_iter().find(|tile| tile.label.class == "coin").unwrap();
    assert!(opaque_pixels(&coin).iter().any(is_gold));
    for tile in THEMES.into_iter().flat_map(tileset).filter(|tile| tile.label.class != "hazard") {
        assert!(!opaque_pixels(&tile).iter().any(is_gold), "{} {}", tile.tileset, tile.id);
    }
}
