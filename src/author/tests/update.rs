use std::path::Path;

use serde_json::{Value, json};

use crate::author::project::{self, OBJECT_TYPES};
use crate::author::update::Update;
use crate::files::Files;
use crate::map;
use crate::testing::folder::Folder;

/// Updates the project in `folder`, and gives it as it then is. A second time changes nothing.
fn updated(folder: &Folder, project: &Value) -> (Value, Update) {
    let path = folder.write("game.tiled-project", project.to_string());
    let update = || Update::of(&path, Path::new("/new/tilehop")).unwrap();
    let first = update();
    first.write().unwrap();
    assert!(update().changes.is_empty());
    (serde_json::from_slice(&std::fs::read(&path).unwrap()).unwrap(), first)
}

fn named<'v>(list: &'v Value, name: &str) -> &'v Value {
    list.as_array().unwrap().iter().find(|it| it["name"] == name).unwrap()
}

#[test]
fn a_project_gains_what_it_lacks_and_keeps_what_its_author_added_or_changed() {
    let own_members = json!([{"name": "speed", "type": "float", "value": 7}, {"name": "mood", "type": "string", "value": "sly"}]);
    let old = json!({
        "folders": [".", "../art"],
        "commands": [
            {"name": "Play", "command": "/old/tilehop", "arguments": "play %mapfile --zoom 2", "shortcut": "F9"},
            {"name": "Export", "command": "/bin/tilehop.sh", "arguments": "", "shortcut": "F6"},
        ],
        "propertyTypes": [
            {"id": 1, "name": "colour", "type": "enum", "values": ["red", "mauve"]},
            {"id": 9, "name": "walker", "type": "class", "color": "#ff000000", "useAs": ["tile"], "members": own_members},
            {"id": 4, "name": "mode", "type": "enum", "values": ["easy", "hard"]},
        ],
    });
    let (new, update) = updated(&Folder::new(), &old);
    let types = &new["propertyTypes"];
    let walker = named(types, "walker");
    assert_eq!(walker["members"].as_array().unwrap()[..2], own_members.as_array().unwrap()[..]);
    assert_eq!(
        (&walker["color"], &named(&walker["members"], "health")["value"]),
        (&json!("#ff000000"), &json!(1))
    );
    assert_eq!(
        named(types, "colour")["values"],
        json!(["red", "mauve", "", "blue", "green", "yellow"])
    );
    assert_eq!((named(types, "mode"), update.kept.len()), (&old["propertyTypes"][2], 1));
    assert_eq!(named(&named(types, "switch")["members"], "mode").get("propertyType"), None);
    let ids: std::collections::BTreeSet<_> =
        types.as_array().unwrap().iter().map(|it| it["id"].as_u64()).collect();
    assert_eq!(ids.len(), types.as_array().unwrap().len());

    let play = json!({"name": "Play", "command": "/new/tilehop", "arguments": "play %mapfile --zoom 2", "shortcut": "F9"});
    assert_eq!(
        [&new["commands"][0], &new["commands"][1], &new["folders"]],
        [&play, &old["commands"][1], &old["folders"]]
    );
    assert_eq!(named(&new["commands"], "Check")["shortcut"], "");
}

#[test]
fn object_types_stay_in_use_only_where_their_author_has_changed_them() {
    for (height, stays) in [("6", false), ("9", true)] {
        let folder = Folder::new();
        let spring = format!(r#"<property name="height" type="float" default="{height}"/>"#);
        let types = format!(
            r#"<objecttypes><objecttype name="spring">{spring}</objecttype><objecttype name="coin"/></objecttypes>"#
        );
        let path = folder.write(OBJECT_TYPES, types);
        let (new, _) = updated(&folder, &json!({"objectTypesFile": OBJECT_TYPES}));
        let (text, ours) = (std::fs::read_to_string(path).unwrap(), project::object_types());
        assert_eq!(new.get("objectTypesFile").is_some(), stays);
        assert!(
            text.contains(&spring)
                && text.matches("<property").count() == ours.matches("<property").count()
        );
    }
}

#[test]
fn an_old_copy_of_our_tileset_gains_the_new_tiles_unless_it_was_painted_on() {
    for is_painted in [false, true] {
        let folder = Folder::new();
        let tileset = folder.write(
            "tilesets/things.tsx",
            r#"<tileset name="things" tilewidth="16" tileheight="16" tilecount="8" columns="8">
            <image source="things.png" width="128" height="16"/><tile id="0" type="crate"/></tileset>"#,
        );
        let mut sheet =
            image::open("maps/tilesets/things.png").unwrap().crop(0, 0, 128, 16).into_rgba8();
        sheet.get_pixel_mut(8, 8).0[0] ^= u8::from(is_painted);
        sheet.save(folder.path("tilesets/things.png")).unwrap();
        let (_, update) = updated(&folder, &json!({}));
        let tiles = map::load_tileset(&Files::disk(), &tileset).unwrap();
        let has_switch = tiles.iter().any(|tile| tile.label.class == "switch");
        assert_eq!(
            (&*tiles[0].label.class, has_switch, update.kept.is_empty()),
            ("crate", !is_painted, !is_painted)
        );
    }
}
