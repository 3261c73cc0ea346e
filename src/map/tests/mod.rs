//! Files as people save them, and files that are broken.

mod inheritance;

use std::io::Write;

use base64::prelude::*;

use super::*;
use crate::files::Files;
use crate::level::Level;
use crate::testing::folder::{Folder, SHEET, map, named, objects, tileset};

const CELLS: [u32; 12] = [0, 0, 0, 0, 0, 3, 0, 0, 1, 1, 2, 1];
const CSV: &str = r#"<data encoding="csv">0,0,0,0,0,3,0,0,1,1,2,1</data>"#;

fn clean() -> String {
    map(&(named("ground", "....|.3..|1121")
        + &objects("things", r#"<object id="1" type="player" x="4" y="16"><point/></object>"#)))
}

fn changed(from: &str, to: &str) -> String {
    assert!(clean().contains(from), "{from}");
    clean().replace(from, to)
}

fn packed(compression: &str, cells: &[u32]) -> String {
    let bytes: Vec<u8> = cells.iter().flat_map(|cell| cell.to_le_bytes()).collect();
    let mut zlib = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
    let mut gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    let bytes = match compression {
        "zlib" => zlib.write_all(&bytes).and_then(|()| zlib.finish()).unwrap(),
        "gzip" => gzip.write_all(&bytes).and_then(|()| gzip.finish()).unwrap(),
        "zstd" => zstd::encode_all(&bytes[..], 1).unwrap(),
        _ => bytes,
    };
    let text = BASE64_STANDARD.encode(bytes);
    format!(
        "<data encoding=\"base64\" compression=\"{compression}\">\n {}\n {}\n</data>",
        &text[..8],
        &text[8..]
    )
}

/// Each placed tile's cell and first pixel, and each object's class and place.
fn gist(map: &Map) -> String {
    let grids = map.layers.iter().filter_map(Layer::grid);
    let tiles = grids.flat_map(|grid| {
        grid.placed().map(|(cell, it)| (cell, grid.stamps[it].tile.art.row(0)[0]))
    });
    let objects = map.objects().map(|(_, it)| (it.label.class.to_lowercase(), it.position));
    format!("{:?} {:?} {:?}", map.cells, tiles.collect::<Vec<_>>(), objects.collect::<Vec<_>>())
}

const JSON: &str = r#"{"type":"map","width":4,"height":3,"tilewidth":8,"tileheight":8,"infinite":false,
 "tilesets":[{"firstgid":1,"source":"sets\/set.tsj"}],
 "layers":[{"type":"group","layers":[{"type":"tilelayer","name":"ground","width":4,"height":3,"data":[0,0,0,0,0,3,0,0,
   1,1,2,1]}]},
  {"type":"objectgroup","objects":[{"id":1,"template":"sets/hero.tj","x":4,"y":16}]}]}"#;

#[test]
fn every_way_of_saving_a_map_gives_the_same_map() {
    let folder = Folder::new();
    let sheet = std::fs::read(folder.path("tiles.png")).unwrap();
    folder.write("mon décor/tiles.png", &sheet);
    folder.write("sets/set.tsj", r#"{"tilewidth":8,"tileheight":8,"image":"../tiles.png"}"#);
    folder.write("sets/set.tsx", tileset("", "").replace("tiles.png", "..\\tiles.png"));
    folder.write("sets/hero.tj", r#"{"type":"template","object":{"type":"player","point":true}}"#);
    folder.write("other.tx", r#"<template><object type="coin"><point/></object></template>"#);
    let as_elements: String = CELLS.iter().map(|cell| format!("<tile gid=\"{cell}\"/>")).collect();
    let mut forms: Vec<Vec<u8>> = [
        format!("\u{feff}<?xml version=\"1.0\"?>\n<!-- note -->\n{}", clean()).replace('\n', "\r\n"),
        JSON.into(),
 JSON.replace("1,1,2,1]", "1.0,\"1\",2,1]"),
        changed(r#"version="1.10" "#, ""),
        changed(r#"type="player""#, r#"class="Player" template="other.tx""#),
        changed(r#" width="48" height="8""#, ""),
        changed(r#"width="48" height="8""#, r#"width="8" height="64""#),
        changed(r#"tilecount="6""#, ""),
        changed("tiles.png", "mon décor/../mon décor/tiles.png"),
        changed(&tileset("", ""), r#"<tileset firstgid="1" source="sets/set.tsx"></tileset>"#),
        changed(&tileset("", ""), "").replace("</map>", &format!("{}{}</map>", tileset("", "").replace("\"1\"", "\"7\""), tileset("", ""))),
        changed(SHEET, &format!("<image format=\"png\"><data encoding=\"base64\">{}</data></image>", BASE64_STANDARD.encode(&sheet))),
        changed(SHEET, &format!(r#"{SHEET}<wangsets><wangset name="old"><wangcornercolor/><wangtile tileid="0" wangid="0x10"/></wangset></wangsets>"#)),
        changed("<layer", r#"<properties><property name="fog" type="color" value=""/><property name="big" type="int" value="9e99"/></properties><layer"#),
        changed(CSV, &format!("<data>{as_elements}</data>")),
        changed(CSV, &packed("", &CELLS.map(|cell| cell | 1 << 28))),
        changed("2,1</data>", "2, 1,\n</data>"),
    ]
    .map(String::into_bytes)
    .into();
    forms.extend(
        ["", "zlib", "gzip", "zstd"].map(|it| changed(CSV, &packed(it, &CELLS)).into_bytes()),
    );
    forms.push(format!("\u{feff}{}", clean()).encode_utf16().flat_map(u16::to_le_bytes).collect());
    let expected = gist(&folder.map(clean()).unwrap());
    for form in forms {
        assert_eq!(
            folder.map(&form).map(|map| gist(&map)),
            Ok(expected.clone()),
            "{}",
            String::from_utf8_lossy(&form)
        );
    }
}

#[test]
fn a_broken_map_is_refused_with_its_file_its_line_and_the_cause() {
    let folder = Folder::new();
    folder.write("loop.tx", r#"<template><object template="loop.tx"/></template>"#);
    folder.write(
        "ring.tx",
        r#"<template><tileset firstgid="1" source="ring.tsx"/><object gid="1"/></template>"#,
    );
    folder.write(
        "ring.tsx",
        tileset(
            "",
            r#"<tile id="0"><objectgroup><object template="ring.tx"/></objectgroup></tile>"#,
        ),
    );
    folder.write("words.png", "not a picture");
    let coin = |value: &str| {
        format!(
            "<object type=\"coin\">\n<properties><property name=\"Points\" value=\"{value}\"/></properties></object></objectgroup>"
        )
    };
    let cases = [
        (String::new(), "level.tmx: is empty"),
        ("hello".into(), "level.tmx, line 1: is not a file that Tiled writes"),
        (tileset("", ""), "holds a <tileset>, and is not a Tiled map"),
        (clean()[..clean().find("</data>").unwrap()].into(), "line 3: the file is cut short"),
        (changed("<layer", "<<<<<<< HEAD\n<layer"), "line 3: a merge conflict"),
        (JSON.replace("1,1,2,1]", "1,1,2,1"), "line 4: the JSON is broken"),
        (changed("orthogonal", "isometric"), "is isometric"),
        (changed("tiles.png", "gone.png"), "gone.png: no such file"),
        (changed("tiles.png", "Tiles.PNG"), "tiles.png exists: letter case must match"),
        (changed("tiles.png", "words.png"), "words.png: is not an image"),
        (
            changed(&tileset("", ""), r#"<tileset firstgid="1" source="gone.tsx"/>"#),
            "line 2: tileset",
        ),
        (changed(",2,1<", "<"), "line 3: layer \"ground\" has 10 cells, but its size needs 12"),
        (changed(",2,1<", ",2,1,1<"), "has more cells"),
        (changed(",2,1<", ",x,1<"), "not a tile number in cell 11"),
        (changed(",2,1<", ",999,1<"), "tile 999 at column 2, row 2, which is in no tileset"),
        (changed(r#"type="player""#, r#"gid="999""#), "has no such tile"),
        (changed(CSV, &packed("zlib", &vec![0; 1 << 20])), "has more cells"),
        (changed(r#"x="4""#, r#"x="NaN""#), "line 4: x=\"NaN\" in <object> is not a usable number"),
        (
            changed("</objectgroup>", &coin("five")),
            "line 5: the property Points is \"five\", which is not a number",
        ),
        (changed(r#"tileheight="8">"#, r#"tileheight="0">"#), "at least one pixel"),
        (
            changed(r#"width="4" height="3" tile"#, r#"width="9000" height="9000" tile"#),
            "limit of 64 million cells",
        ),
        (changed(r#"tilecount="6""#, r#"tilecount="2000000""#), "limit of 1 million tiles"),
        (changed("</map>", &"<group>".repeat(9999)), "limit of nesting"),
        (
            format!("{{\"layers\":[{}{}]}}", "{\"layers\":[".repeat(999), "]}".repeat(999)),
            "limit of nesting",
        ),
        (
            changed(r#"type="player""#, r#"template="loop.tx""#),
            "loop.tx, line 1: a template cannot",
        ),
        (changed(r#"type="player""#, r#"template="ring.tx""#), "ring.tx: refers to itself"),
    ];
    for (text, words) in cases {
        let message = folder.map(&text).and_then(Level::plain).unwrap_err().to_string();
        assert!(message.contains(words), "{message}");
    }
}

#[test]
fn what_no_placed_tile_needs_is_only_a_warning() {
    let folder = Folder::new();
    let spare = r#"<tileset firstgid="20" source="gone.tsx"/><tileset firstgid="30" tilewidth="0" tileheight="0"><tile id="0"><image source="gone.png"/></tile></tileset>"#;
    let shape = r#"<tile id="0"><objectgroup><object template="gone.tx" width="8" height="8"/></objectgroup></tile>"#;
    let text = changed(
        "<layer",
        &format!(
            r#"{spare}<imagelayer mode="overlay"><image source="sky.png"/></imagelayer><layer"#
        ),
    );
    let warnings = folder.map(text.replace(SHEET, &format!("{SHEET}{shape}"))).unwrap().warnings;
    for words in ["gone.tx", "mode \"overlay\"", "sky.png", "gone.tsx", "gone.png"] {
        assert_eq!(
            warnings
                .iter()
                .filter(|it| it.cause.contains(&format!("{words}:")) || it.cause.ends_with(words))
                .count(),
            1,
            "{words}"
        );
    }
}

#[test]
fn an_infinite_map_extends_as_far_as_its_content() {
    let chunks = r#"<data encoding="csv"><chunk x="-4" y="2" width="2" height="2">0,1,0,0</chunk><chunk x="8" y="2" width="2" height="2">0,0,1,0</chunk></data>"#;
    let text = changed(CSV, chunks).replace("<map ", "<map infinite=\"1\" ");
    assert_eq!(Folder::new().map(text).unwrap().cells, Rect::new(-3, 2, 12, 2));
}

#[test]
fn control_codes_in_a_map_are_spelt_out_in_messages() {
    let text = changed(",2,1<", "<").replace("ground", "\u{1b}[2J&#x7;");
    let message = Folder::new().map(text).unwrap_err().to_string();
    assert!(
        message.contains(r"\u{1b}[2J\u{7}") && !message.contains(char::is_control),
        "{message}"
    );
}

#[test]
fn each_frame_of_an_animation_has_the_shapes_of_the_tile_that_it_shows() {
    let tiles = r#"<tile id="0"><objectgroup><object width="8" height="1"/></objectgroup>
        <animation><frame tileid="0" duration="10"/><frame tileid="1" duration="20"/><frame tileid="2" duration="5"/></animation></tile>
        <tile id="1"><objectgroup><object width="8" height="6"/></objectgroup></tile>"#;
    let map = Folder::new().map(map(&(tileset("", tiles) + &named("a", "1")))).unwrap();
    let tile = &map.layers[0].grid().unwrap().stamps[0].tile;
    let height = |millis| {
        let frame = &tile.frames[tile.frame_index(millis).unwrap()];
        frame.shapes.first().map(|shape| shape.size.y)
    };
    assert_eq!([9, 10, 30, 35].map(height), [Some(1.0), Some(6.0), None, Some(1.0)]);
}

#[test]
fn a_file_url_names_the_file_that_its_path_does() {
    let folder = Folder::new();
    let copy = folder.write("my art/é 5%.png", std::fs::read(folder.path("tiles.png")).unwrap());
    let root = folder.root().display();
    let expected = gist(&folder.map(clean()).unwrap());
    for written in [
        format!("file://{root}/my%20art/%C3%A9%205%25.png"),
        format!("FILE://localhost{root}/my art/é 5%25.png"),
        format!("file:{root}/tiles.png"),
        "file:tiles.png".into(),
        copy.display().to_string(),
    ] {
        let read = folder.map(changed("tiles.png", &written)).map(|map| gist(&map));
        assert_eq!(read, Ok(expected.clone()), "{written}");
    }
}

#[test]
fn an_empty_image_is_refused_in_every_format() {
    use image::ImageFormat::{Bmp, Gif, Jpeg, Png, Tga};
    let folder = Folder::new();
    for format in [Png, Gif, Bmp, Tga, Jpeg] {
        let mut bytes = Vec::new();
        image::RgbImage::new(1, 1).write_to(&mut std::io::Cursor::new(&mut bytes), format).unwrap();
        let after = |marker: &[u8]| memchr::memmem::find(&bytes, marker).unwrap() + marker.len();
        let low_bytes_of_size = match format {
            Png => [19, 23],
            Gif => [6, 8],
            Bmp => [18, 22],
            Tga => [12, 14],
            _ => [4, 6].map(|offset| after(&[0xff, 0xc0]) + offset),
        };
        for place in low_bytes_of_size {
            let mut empty = bytes.clone();
            assert_eq!(std::mem::take(&mut empty[place]), 1);
            let name = format!("empty.{}", format.extensions_str()[0]);
            folder.write(&name, empty);
            assert_eq!(
                folder.map(changed("tiles.png", &name)).unwrap_err().file,
                folder.path(&name)
            );
            let sky = format!(r#"<imagelayer repeatx="1"><image source="{name}"/></imagelayer>"#);
            assert_eq!(folder.map(map(&sky)).unwrap().warnings[0].file, folder.path(&name));
        }
    }
}

#[test]
fn a_layer_does_not_take_the_blend_mode_of_its_group() {
    let layers = r#"<group mode="add"><imagelayer/><imagelayer mode="screen"/></group>"#;
    let map = Folder::new().map(map(layers)).unwrap();
    let modes: Vec<Blend> = map.layers.iter().map(|layer| layer.style.blend).collect();
    assert_eq!(modes, [Blend::Normal, Blend::Screen]);
}

#[test]
fn a_stale_path_is_mended_where_just_one_file_of_its_name_is_in_the_project() {
    let folder = Folder::new();
    let sheet = std::fs::read(folder.path("tiles.png")).unwrap();
    folder.write("game/art/ground.png", &sheet);
    let set = tileset("", "").replace("tiles.png", "C:/old/ground.png");
    folder.write("game/art/set.tsx", set);
    let body = format!(r#"<tileset firstgid="1" source="set.tsx"/>{}"#, named("a", "1"));
    let path = folder.write("game/assets/maps/one.tmx", map(&body));
    let warnings = Map::load(&Files::disk(), &path).unwrap().warnings;
    assert!(warnings[0].cause.ends_with("art/set.tsx is used in its place"), "{warnings:?}");
    assert!(warnings[1].cause.ends_with("art/ground.png is used in its place"), "{warnings:?}");

    folder.write("ground.png", &sheet);
    assert!(Map::load(&Files::disk(), &path).is_ok(), "that one is outside the project");
    folder.write("game/drafts/ground.png", &sheet);
    let refusal = Map::load(&Files::disk(), &path).unwrap_err();
    assert!(refusal.cause.ends_with("ground.png: no such file"), "{refusal}");
}

#[test]
fn a_tile_beyond_its_image_is_blank_and_keeps_its_class() {
    let body = tileset("", r#"<tile id="7" type="coin"/>"#) + &named("a", "189");
    let map = Folder::new().map(map(&body)).unwrap();
    let tile = &map.layers[0].grid().unwrap().stamps[1].tile;
    assert_eq!((tile.label.class.as_str(), tile.hull().len()), ("coin", 0));
    assert!(map.warnings[0].cause.contains("has no image for tile 7 and 1 more"));
}
