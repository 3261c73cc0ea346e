//! Each of Tiled's drawing features, on a map small enough to know every pixel of.

use image::RgbaImage;

use crate::scene::picture;
use crate::testing::folder::{
    BLUE, CLEAR, Folder, GREEN, GREY, RED, SHEET, layer, map, named, objects, tileset,
};

fn render_at(text: &str, scale: f64) -> RgbaImage {
    let (map, mut png) = (Folder::new().map(text).unwrap(), Vec::new());
    let picture = picture::render(&map, picture::framing(map.bounds(), scale), false);
    crate::desktop::png::write(&mut png, picture).unwrap();
    image::load_from_memory(&png).unwrap().into_rgba8()
}

#[track_caller]
fn shows(parts: &[&str], expected: &[(u32, u32, [u8; 4])]) {
    let picture = render_at(&map(&parts.concat()), 1.0);
    for &(x, y, colour) in expected {
        let found = picture.get_pixel(x, y).0;
        assert!(
            found.iter().zip(colour).all(|(a, b)| a.abs_diff(b) <= 1),
            "{found:?} at {x}, {y} of {parts:?}"
        );
    }
}

#[test]
fn tiles_flip_in_all_eight_ways() {
    for (flips, x, y) in
        [(0, 6, 1), (4, 1, 1), (2, 6, 6), (6, 1, 6), (1, 1, 6), (5, 6, 6), (3, 1, 1), (7, 6, 1)]
    {
        shows(
            &[&named("a", "3").replace(">3<", &format!(">{}<", 3_u32 | flips << 29))],
            &[(x, y, BLUE), (7 - x, y, GREEN)],
        );
    }
}

#[test]
fn groups_pass_on_offset_opacity_tint_and_being_hidden() {
    let inner = layer(r#"offsetx="1" opacity="0.5""#, "2");
    shows(
        &[r##"<group offsetx="2" offsety="4" tintcolor="#ff0000">"##, &inner, "</group>"],
        &[(2, 4, CLEAR), (3, 4, [128, 0, 0, 128])],
    );
    shows(&[r#"<group visible="0">"#, &inner, "</group>"], &[(4, 4, CLEAR)]);
}

#[test]
fn layers_blend_by_adding_multiplying_and_screening() {
    for (mode, colour) in [
        ("add", [255, 255, 255, 255]),
        ("multiply", [64, 64, 64, 255]),
        ("screen", [192, 192, 192, 255]),
        ("burn", GREY),
    ] {
        shows(&[&named("a", "2"), &layer(&format!("mode=\"{mode}\""), "2")], &[(4, 4, colour)]);
    }
}

#[test]
fn oversize_tiles_stand_on_their_cell_and_overlap_in_render_order() {
    let wide = tileset("", "").replace("tilewidth=\"8\"", "tilewidth=\"16\"");
    shows(&[&wide, &named("a", "11")], &[(10, 4, RED), (20, 4, GREY)]);
    let backwards =
        map(&(wide + &named("a", "11"))).replace("<map ", "<map renderorder=\"left-up\" ");
    assert_eq!(render_at(&backwards, 1.0).get_pixel(10, 4).0, GREY);
}

#[test]
fn tilesets_have_offsets_spacing_colour_keys_and_sub_rectangles() {
    shows(
        &[&tileset("", r#"<tileoffset x="3" y="2"/>"#), &named("a", "1")],
        &[(2, 4, CLEAR), (10, 9, RED)],
    );
    shows(&[&tileset("spacing=\"8\"", ""), &named("a", "2")], &[(0, 0, GREEN)]);
    shows(
        &[&tileset("", "").replace("<image ", "<image trans=\"00ff00\" "), &named("a", "3")],
        &[(0, 0, CLEAR), (6, 1, BLUE)],
    );
    let part = format!(
        r#"<tileset firstgid="1"><tile id="0" x="20" y="0" width="4" height="4">{SHEET}</tile></tileset>"#
    );
    shows(&[&part, &named("a", "1")], &[(0, 4, BLUE), (0, 3, CLEAR), (4, 4, CLEAR)]);
}

#[test]
fn tiles_sized_to_the_grid_stretch_or_keep_their_shape() {
    let wide = |fill| {
        tileset(&format!("tilerendersize=\"grid\" fillmode=\"{fill}\""), "")
            .replace("tilewidth=\"8\"", "tilewidth=\"16\"")
    };
    shows(&[&wide("stretch"), &named("a", "1")], &[(1, 0, RED), (6, 7, GREY), (9, 4, CLEAR)]);
    shows(
        &[&wide("preserve-aspect-fit"), &named("a", "1")],
        &[(1, 1, CLEAR), (1, 2, RED), (6, 5, GREY)],
    );
}

#[test]
fn tile_objects_scale_turn_align_and_sort_by_height() {
    let one =
        |attributes| objects("a", &format!(r#"<object gid="3" x="16" y="16" {attributes}/>"#));
    shows(&[&one(r#"width="16" height="16""#)], &[(30, 1, BLUE), (17, 14, GREEN), (15, 8, CLEAR)]);
    shows(&[&one(r#"rotation="90""#)], &[(22, 22, BLUE), (17, 17, GREEN), (20, 12, CLEAR)]);
    shows(
        &[&tileset("objectalignment=\"center\"", ""), &one("")],
        &[(18, 13, BLUE), (13, 18, GREEN)],
    );
    shows(&[&objects("a", r#"<object gid="1" y="9"/><object gid="2" y="8"/>"#)], &[(4, 4, RED)]);
}

#[test]
fn image_layers_repeat_and_animations_show_their_first_frame() {
    shows(
        &[&format!(r#"<imagelayer offsetx="12" offsety="2" repeaty="1">{SHEET}</imagelayer>"#)],
        &[(11, 4, CLEAR), (12, 0, RED), (21, 23, GREY)],
    );
    let animated = tileset(
        "",
        r#"<tile id="0"><animation><frame tileid="1" duration="9"/><frame tileid="0" duration="9"/></animation></tile>"#,
    );
    shows(&[&animated, &named("a", "1")], &[(4, 4, GREY)]);
}

#[test]
fn no_seam_shows_between_tiles_at_any_scale() {
    for scale in [0.3, 0.77, 1.1, 1.5, 2.37, 3.0, 40.1] {
        assert!(
            render_at(&map(&named("a", "2222|2222|2222")), scale)
                .pixels()
                .all(|pixel| pixel.0 == GREY),
            "{scale}"
        );
    }
}

#[test]
fn enlarged_art_stays_crisp_and_reduced_art_is_averaged() {
    let tile = map(&named("a", "3"));
    assert!(render_at(&tile, 3.0).pixels().all(|pixel| [GREEN, BLUE, CLEAR].contains(&pixel.0)));
    let [_, green, blue, _] = render_at(&tile, 0.125).get_pixel(0, 0).0;
    assert!((170..215).contains(&green) && (40..85).contains(&blue));
}
