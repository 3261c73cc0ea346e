//! What a map inherits from its templates and its Tiled project.

use std::path::Path;

use serde_json::json;

use crate::files::Files;
use crate::level::terrain::Plane;
use crate::level::{Game, Level};
use crate::map::{Map, Properties, Value};
use crate::testing::folder::{Folder, layer, map, named, objects, tileset};

/// `<properties>` from `name=value` pairs with spaces between.
fn set(pairs: &str) -> String {
    let pairs = pairs.split_whitespace().filter_map(|pair| pair.split_once('='));
    let all = pairs.map(|(name, value)| format!(r#"<property name="{name}" value="{value}"/>"#));
    format!("<properties>{}</properties>", all.collect::<String>())
}

/// `<properties>` with one property of the class `Body`.
fn body(name: &str, members: &str) -> String {
    let members = set(members);
    format!(
        r#"<properties><property name="{name}" type="class" propertytype="Body">{members}</property></properties>"#
    )
}

fn class(name: &str, members: serde_json::Value) -> serde_json::Value {
    json!({"name": name, "type": "class", "members": members})
}

fn worth(name: &str, points: i32) -> serde_json::Value {
    class(name, json!([{"name": "point_value", "type": "int", "value": points}]))
}

fn project(types: &[serde_json::Value]) -> Folder {
    let folder = Folder::new();
    folder.write("game.tiled-project", format!("{:#}", json!({"propertyTypes": types})));
    folder
}

fn points(level: &Level) -> Vec<i32> {
    level.things.coins().map(|(_, points)| points).collect()
}

/// The value of `name` on the map's first object, as text.
fn value(map: &Map, name: &str) -> Option<String> {
    let label = &map.objects().next().unwrap().1.label;
    let mut sets = vec![&label.properties];
    sets.extend(label.defaults.as_deref());
    let found = Properties::find(&sets, &[name])?;
    Some(match &found.value {
        Value::Text(text) => text.clone(),
        _ => format!("#{}", found.object()?),
    })
}

#[test]
fn an_instance_beats_its_template_however_either_spells_the_property() {
    let folder = Folder::new();
    for (own, inherited) in [
        (set("point_value=50"), set("point_value=1")),
        (set("point_value=50"), set("Point-Value=1")),
        (set("PointValue=50"), set("point_value=1")),
        (set("points=50"), set("point_value=1")),
        (body("worth", "points=50"), set("point_value=1")),
        (body("worth", "points=50"), body("worth", "points=1")),
        (body("worth", "other=1"), body("worth", "points=50")),
    ] {
        folder.write(
            "c.tx",
            format!(r#"<template><object type="coin">{inherited}</object></template>"#),
        );
        let coins = format!(r#"<object template="c.tx">{own}</object>"#).repeat(20);
        assert_eq!(points(&folder.level(&objects("a", &coins))), [50; 20], "{own} {inherited}");
    }
}

#[test]
fn an_instance_can_switch_off_what_its_template_says() {
    let folder = Folder::new();
    folder.write("c.tx", format!("<template><object>{}</object></template>", set("isCoin=true")));
    let both = format!(
        r#"<object template="c.tx"/><object template="c.tx">{}</object>"#,
        set("is_coin=false")
    );
    assert_eq!(points(&folder.level(&objects("a", &both))), [1]);
}

#[test]
fn objects_tiles_layers_and_groups_get_the_defaults_of_their_class() {
    let folder = project(&[worth("coin", 7), worth("Gem", 9)]);
    let tiles = tileset("", r#"<tile id="0" type="coin"/><tile id="1" type="Gem"/>"#);
    let placed =
        r#"<object type="coin"/><object gid="2" y="1"/><object gid="2" type="Coin" y="2"/>"#;
    let level = folder.level(
        &[
            tiles,
            objects("a", placed),
            named("b", "12"),
            layer(r#"class="coin""#, "3"),
            format!(r#"<group class="Gem">{}</group>"#, named("c", "3")),
        ]
        .concat(),
    );
    assert_eq!(points(&level), [7, 9, 1, 7, 9, 7, 9]);
}

#[test]
fn a_default_gives_way_to_all_that_was_set() {
    let hearts = json!([{"name": "hearts", "value": 9}, {"name": "lives", "value": 9}]);
    let folder = project(&[worth("coin", 7), class("level", hearts)]);
    let tiles = tileset("", &format!(r#"<tile id="0">{}</tile>"#, set("points=20")));
    let coins = set("points=3") + r#"<object type="coin"/><object type="coin" gid="1" y="1"/>"#;
    folder.write(
        "a.tmx",
        map(&(tiles + &objects("a", &coins))).replace("<map", r#"<map class="level""#),
    );
    folder.write("game.toml", "[defaults]\nhearts = 2");
    let level = Game::open(folder.root()).unwrap().load(0).unwrap();
    assert_eq!(points(&level), [3, 20]);
    assert_eq!((level.rules.hearts, level.rules.lives), (2, Some(9)));
}

#[test]
fn a_default_can_be_emptied_and_a_class_applies_only_where_it_may_be_used() {
    let mut for_layers = worth("coin", 7);
    for_layers["useAs"] = json!(["layer"]);
    let folder = project(&[class("sign", json!([{"name": "text", "value": "Hi"}])), for_layers]);
    let read = |class: &str, own: &str, name| {
        let object = format!(r#"<object type="{class}">{}</object>"#, set(own));
        value(&folder.map(map(&objects("a", &object))).unwrap(), name)
    };
    assert_eq!(read("sign", "", "text").as_deref(), Some("Hi"));
    assert_eq!(read("sign", "text=", "text"), None);
    assert_eq!(read("coin", "", "point_value"), None);
}

#[test]
fn the_projects_that_we_write_change_nothing() {
    let chimes = format!(
        r#"<object type="chime">{}</object><object type="chime" x="16"/>"#,
        set("length=2")
    );
    let among_walkers = r#"<objectgroup class="walker"><object type="Coin"/></objectgroup>"#;
    let coins = set("points=5") + r#"<object type="coin"/>"#;
    let body = [&objects("a", &chimes), among_walkers, &objects("b", &coins)].concat();
    let folder = Folder::new();
    let read = || {
        let level = folder.level(&body);
        format!("{:?} {:?} {:?}", level.things, level.rules, level.notes)
    };
    let without = read();
    for name in ["tilehop.tiled-project", "objecttypes.xml"] {
        folder.write(name, Files::embedded().read(&Path::new("maps").join(name)).unwrap());
    }
    assert_eq!(read(), without);
}

#[test]
fn the_nearest_project_and_object_types_in_any_form_are_found() {
    let xml = |points| {
        format!(
            r#"<objecttypes><objecttype name="coin"><property name="points" type="int" default="{points}"/></objecttype></objecttypes>"#
        )
    };
    let types = |points| json!({"propertyTypes": [worth("coin", points)]}).to_string();
    let naming = json!({"propertyTypes": [worth("coin", 2)], "objectTypesFile": "x/t.xml"});
    let old_json = json!([{"name": "coin", "properties": [{"name": "points", "value": 7}]}]);
    for files in [
        vec![("a.tiled-project", types(7))],
        vec![("a.tiled-project", types(2)), ("w/b.tiled-project", types(7))],
        vec![("a.tiled-project", "{}".into()), ("b.tiled-project", types(7))],
        vec![("a.tiled-project", format!("\u{feff}{}", types(7))), ("objecttypes.xml", xml(2))],
        vec![("a.tiled-project", naming.to_string()), ("x/t.xml", xml(7))],
        vec![("w/objecttypes.xml", xml(7))],
        vec![("objecttypes.json", old_json.to_string())],
        vec![("propertytypes.json", json!([worth("coin", 7)]).to_string())],
    ] {
        let folder = Folder::new();
        for (name, text) in &files {
            folder.write(name, text);
        }
        let text = map(&objects("a", r#"<object type="coin"/>"#)).replace("tiles.", "../../tiles.");
        let level = Game::open(&folder.write("w/1/a.tmx", text)).unwrap().load(0).unwrap();
        assert_eq!((points(&level), level.notes.warnings), (vec![7], vec![]), "{files:?}");
    }
}

#[test]
fn members_get_nested_defaults_and_their_types_from_the_project_even_in_json() {
    let folder = project(&[
        class(
            "Enemy",
            json!([{"name": "body", "type": "class", "propertyType": "Body", "value": {"speed": 5}}]),
        ),
        class(
            "Body",
            json!([
                {"name": "speed", "value": 1}, {"name": "pause", "value": 2},
                {"name": "path", "type": "object", "value": 0},
                {"name": "sort", "type": "int", "propertyType": "Sort", "value": 0},
                {"name": "again", "type": "class", "propertyType": "Leg", "value": {}},
            ]),
        ),
        class("Leg", json!([{"name": "phase", "value": 0.5}])),
        json!({"name": "Sort", "type": "enum", "storageType": "int", "values": ["Plain", "Spike"]}),
    ]);
    let own = json!([{"name": "body", "type": "class", "propertytype": "Body", "value": {"path": 4, "sort": 1}}]);
    let layer = json!({"type": "objectgroup", "objects": [{"type": "Enemy", "properties": own}]});
    let text = json!({"width": 1, "height": 1, "tilewidth": 8, "tileheight": 8, "layers": [layer]});
    let map = folder.map(text.to_string()).unwrap();
    let values = ["speed", "pause", "path", "sort", "phase"].map(|name| value(&map, name).unwrap());
    assert_eq!(values, ["5", "2", "#4", "Spike", "0.5"]);
}

#[test]
fn an_enum_saved_as_a_number_reads_as_its_names_or_is_warned_of() {
    let values = ["10", "1", "Hot"];
    let folder = project(&[
        json!({"name": "One", "storageType": "int", "values": values}),
        json!({"name": "Text", "storageType": "string", "values": values}),
        json!({"name": "Many", "storageType": "int", "values": values, "valuesAsFlags": true}),
    ]);
    let read = |name: &str, number: i32| {
        let object = format!(
            r#"<object><properties><property name="a" type="int" propertytype="{name}" value="{number}"/></properties></object>"#
        );
        let map = folder.map(map(&objects("a", &object.repeat(2)))).unwrap();
        (value(&map, "a").unwrap(), map.warnings.len())
    };
    assert_eq!(read("One", 0), ("10".into(), 0));
    assert_eq!(read("One", 3), ("3".into(), 0));
    assert_eq!(read("Text", 1), ("1".into(), 0));
    assert_eq!(read("Many", 5), ("10,Hot".into(), 0));
    assert_eq!(read("Gone", 2), ("2".into(), 1));
}

#[test]
fn an_object_in_a_list_is_found_in_json_as_in_xml() {
    let xml = map(&objects(
        "a",
        r#"<object><properties><property name="to" type="list"><item value="x"/><item type="object" value="2"/></property></properties></object>"#,
    ));
    let list = json!([{"name": "to", "type": "list", "value": ["x", {"type": "list", "value": [{"type": "object", "value": 2}]}]}]);
    let layer = json!({"type": "objectgroup", "objects": [{"properties": list}]});
    let json = json!({"width": 1, "height": 1, "tilewidth": 8, "tileheight": 8, "layers": [layer]});
    for text in [xml, json.to_string()] {
        assert_eq!(value(&Folder::new().map(text).unwrap(), "to").as_deref(), Some("#2"));
    }
}

#[test]
fn defaults_members_and_the_collision_group_say_what_a_tile_is() {
    let folder = project(&[
        class("Hot", json!([{"name": "deadly", "value": true}])),
        class("Body", json!([{"name": "ladder", "value": ""}])),
    ]);
    let is_deadly = |tile: String| {
        let level = folder.level(
            &(tileset("", &format!("<tile id=\"0\" {tile}</tile>")) + &named("ground", "12")),
        );
        assert!(level.terrain.is_empty(Plane::Ladder, glam::IVec2::ZERO));
        level.terrain.is_full(Plane::Hazard, glam::IVec2::ZERO)
    };
    assert!(is_deadly(r#"type="Hot">"#.into()));
    assert!(!is_deadly(format!(r#"type="Hot">{}"#, set("deadly=false"))));
    assert!(is_deadly(format!(">{}", body("stuff", "deadly=true"))));
    assert!(!is_deadly(format!(">{}", body("hazard", "enabled=false"))));
    let group = format!("<objectgroup>{}</objectgroup>", set("deadly=true"));
    assert!(is_deadly(format!(">{group}")));
    assert!(!is_deadly(format!(">{}{group}", set("deadly=false"))));
}

#[test]
fn a_broken_or_endless_project_is_named_and_the_map_still_plays() {
    let member = |name: &str, of: u32| json!({"name": name, "type": "class", "propertyType": of.to_string(), "value": {}});
    let doubling: Vec<_> = (0..40)
        .map(|n| class(&n.to_string(), json!([member("a", n + 1), member("b", n + 1)])))
        .collect();
    for (text, words) in [
        ("{\n\"propertyTypes\": [\n<<<<".to_owned(), "line 3: the JSON is broken"),
        (json!({"objectTypesFile": "gone.xml"}).to_string(), "gone.xml: no such file"),
        (json!({"propertyTypes": doubling}).to_string(), "limit of 100,000 members"),
    ] {
        let folder = Folder::new();
        folder.write("a.tiled-project", text);
        let warnings = folder.map(map("")).unwrap().warnings;
        assert!(warnings.len() == 1 && warnings[0].to_string().contains(words), "{warnings:?}");
    }
    let ring = project(&[class("1", json!([member("a", 1), {"name": "points", "value": 7}]))]);
    assert_eq!(points(&ring.level(&objects("coins", r#"<object type="1"/>"#))), [7]);
}

#[test]
fn an_edit_to_the_project_counts_once_the_game_is_opened_again() {
    let folder = project(&[worth("coin", 7)]);
    folder.write("a.tmx", map(&objects("a", r#"<object type="coin"/>"#)));
    let game = Game::open(folder.root()).unwrap();
    assert_eq!(points(&game.load(0).unwrap()), [7]);
    let path = folder
        .write("game.tiled-project", json!({"propertyTypes": [worth("coin", 8)]}).to_string());
    assert!(game.files.log().asked.contains(&path));
    assert_eq!(points(&game.reopen().unwrap().load(0).unwrap()), [8]);
}
