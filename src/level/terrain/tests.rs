//! Which planes the shapes of a map end up in.

use glam::ivec2;

use super::Plane;
use crate::geometry::Rect;
use crate::level::Level;
use crate::testing::folder::{Folder, named, objects, tileset};

/// A level whose first tile has a shape in each quarter, from the top down, with these attributes.
fn striped(shapes: &[&str], layers: &str) -> Level {
    let stripe =
        |(attributes, y)| format!(r#"<object {attributes} y="{y}" width="8" height="2"/>"#);
    let shapes: String = shapes.iter().zip([0, 2, 4, 6]).map(stripe).collect();
    let tile = format!(r#"<tile id="0"><objectgroup>{shapes}</objectgroup></tile>"#);
    Folder::new().level(&(tileset("", &tile) + layers))
}

/// What is in each quarter of the first cell.
fn stripes(level: &Level) -> String {
    let planes =
        [(Plane::Hazard, '^'), (Plane::Solid, '#'), (Plane::Ladder, 'H'), (Plane::Ledge, '=')];
    let letter = |y| {
        let found =
            planes.iter().find(|(plane, _)| level.terrain.touches(*plane, Rect::new(0, y, 32, 8)));
        found.map_or('.', |(_, letter)| *letter)
    };
    [0, 8, 16, 24].map(letter).iter().collect()
}

#[test]
fn each_collision_shape_is_what_it_says_and_the_others_follow_their_tile() {
    let [ledge, ladder, spikes, solid, off] =
        ["one_way", "ladder", "hazard", "solid", "decoration"].map(|it| format!(r#"type="{it}""#));
    let (hitbox, lava) = (r#"name="hitbox""#, r#"name="Lava""#);
    let cases: [(&[&str], &str, &str); 10] = [
        (&[&ledge, &ladder, &spikes, &solid], "ground", "=H^#"),
        (&[&ledge, &ladder, &spikes, &solid], "background", "=H^."),
        (&[lava, "", &off], "ground", "^#.."),
        (&[lava, ""], "background", "...."),
        (&["", &solid], "hazards", "^#.."),
        (&["", hitbox], "hazards", "^^.."),
        (&[&solid], "one_way", "=..."),
        (&[&solid], "Tile Layer 2", "#..."),
        (&[&ledge], "ladders", "HHHH"),
        (&[&off, &ladder], "ladders", ".H.."),
    ];
    for (shapes, layer, expected) in cases {
        let layers = named("floor", "..|22") + &named(layer, "1");
        assert_eq!(stripes(&striped(shapes, &layers)), expected, "{shapes:?} in {layer}");
    }
    let classed = objects("a", r#"<object type="solid" gid="1" y="8"/>"#);
    assert_eq!(stripes(&striped(&[&spikes, &ledge], &classed)), "##..");
    assert_eq!(striped(&[r#"type="coin""#], &named("ground", "112")).things.coins().count(), 2);
}

#[test]
fn ground_just_above_and_below_the_map_counts() {
    let slabs = r#"<object y="24" width="32" height="8"/><object y="-24" width="32" height="8"/>"#;
    let level = Folder::new().level(&objects("ground", slabs));
    assert_eq!(level.terrain.cells, Rect::new(0, 0, 4, 3));
    assert_eq!(level.spawn.unwrap().feet, ivec2(16, 96));
    assert!(level.terrain.blocks(Rect::new(40, -70, 1, 1)));
    assert!(!level.terrain.blocks(Rect::new(0, -64, 128, 160)));
}
