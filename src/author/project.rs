//! Starts a game: a Tiled project whose classes come from the table of kinds, with a first level.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use heck::{ToKebabCase, ToTitleCase};
use serde_json::{Value, json};
use strum::IntoEnumIterator;

use super::own_art::OwnArt;
use super::{Sketch, Theme};
use crate::desktop::write::{self, Existing};
use crate::files::{Files, Problem};
use crate::kinds::Kind;
use crate::kinds::api::{Category, Row};
use crate::level::Game;
use crate::level::game::MANIFEST;
use crate::level::property::of_maps::{self, MAP_CLASS};
use crate::level::property::{PropertyDef, PropertyType};
use crate::level::terrain::Plane;

const COLOURS: [&str; 5] = ["", "red", "blue", "green", "yellow"];

pub const OBJECT_TYPES: &str = "objecttypes.xml";
const FIRST_NAME: &str = "level_1.tmx";
/// Where `ground` is among the layers of a map that we write.
const GROUND_LAYER: usize = 9;
/// The same in one with an author's tiles, which has no backdrops.
const OWN_GROUND_LAYER: usize = 6;

const FIRST_LEVEL: &str = r"
................................................
................................................
................................................
................................................
................................................
................................................
...........................ooo..................
..........................=====H................
...............................H................
...............................H..........G.....
..............ooo..............H......##########
............./###\.............H......##########
..P...?...../#####\.....W......H..o..S##########
####################..##########################
####################^^##########################
################################################
################################################
";

/// Writes a new game into `folder`, and returns its Tiled project. Play and Check in Tiled run
/// `executable`.
pub fn create(folder: &Path, executable: &Path, art: &OwnArt) -> Result<PathBuf, Problem> {
    let absolute = std::path::absolute(folder).map_err(|error| Problem::io(folder, &error))?;
    let name = path_clean::clean(absolute)
        .file_name()
        .map_or("game".into(), |name| name.to_string_lossy().into_owned());
    let (manifest, project) = (folder.join(MANIFEST), folder.join(format!("{name}.tiled-project")));
    if let Some(existing) = [&manifest, &project].into_iter().find(|path| path.exists()) {
        return Err(Problem::new(
            existing,
            "already exists: to add a level to this game, use `tilehop new --level`",
        ));
    }
    let has_levels = Game::in_folder(Files::disk(), folder).is_ok();
    art.allow(folder)?;
    let mut text = game_toml(&name);
    if art.hero.is_some() {
        text = text.replace("# hero = \"hero.tsx\"\n", "");
    }
    write::bytes(&manifest, Existing::Refuse, text.as_bytes())?;
    let ground_layer = if art.tiles.is_some() { OWN_GROUND_LAYER } else { GROUND_LAYER };
    write::bytes(
        &project,
        Existing::Refuse,
        tiled_project(&executable.to_string_lossy(), "").as_bytes(),
    )?;
    // Without a session, Tiled opens a project with nothing in view.
    let session = json!({
        "project": format!("{name}.tiled-project"),
        "activeFile": FIRST_NAME,
        "openFiles": [FIRST_NAME],
        "expandedProjectPaths": ["."],
        "fileStates": {FIRST_NAME: {"scale": 2, "selectedLayer": ground_layer, "viewCenter": {"x": 200, "y": 136}}},
    });
    let extras = [
        (project.with_extension("tiled-session"), format!("{session:#}\n")),
        (folder.join(OBJECT_TYPES), object_types()),
    ];
    for (path, text) in extras.iter().filter(|(path, _)| !path.exists()) {
        write::bytes(path, Existing::Refuse, text.as_bytes())?;
    }
    art.add_to(folder)?;
    if art.tiles.is_none() {
        Theme::iter().try_for_each(|theme| super::supply_art(folder, theme))?;
    }
    let first = folder.join(FIRST_NAME);
    if !has_levels && !art.write_first_level(folder, &first)? {
        super::write_map(&first, &Sketch::parse(folder, FIRST_LEVEL)?, Theme::Meadow)?;
    }
    Ok(project)
}

/// Adds the next numbered level to `game`: a floor, a start and a goal.
pub fn add_level(game: &Game, theme: Option<Theme>) -> Result<PathBuf, Problem> {
    let numbered = game.levels.iter().filter_map(|level| {
        let stem = level.file_stem()?.to_str()?;
        let (prefix, digits) =
            stem.split_at(stem.trim_end_matches(|it: char| it.is_ascii_digit()).len());
        Some((
            digits.parse::<u32>().ok()?,
            level.with_file_name(format!("{prefix}#")),
            digits.len(),
        ))
    });
    let (last, pattern, width) =
        numbered.max().unwrap_or((game.levels.len() as u32, game.root.join("level_#"), 1));
    let prefix = pattern.to_string_lossy();
    let mut names = (u64::from(last) + 1..).map(|number| {
        PathBuf::from(format!("{}{number:0width$}.tmx", &prefix[..prefix.len() - 1]))
    });
    let path = names.find(|path| !path.exists()).unwrap_or_default();

    let air = format!("{}\n", ".".repeat(60));
    let grid =
        format!("{}..P{}G..\n{}", air.repeat(16), ".".repeat(54), air.replace('.', "#").repeat(3));
    super::write_level(Some(game), &path, &Sketch::parse(&path, &grid)?, theme).map(|()| path)
}

fn game_toml(name: &str) -> String {
    let id =
        toml::Value::from(format!("{}-{:06x}", name.to_kebab_case(), fastrand::u32(..1 << 24)));
    let title = toml::Value::from(name.to_title_case());
    format!(
        "# Players' progress is kept under this id, so leave it as it is once the game is given away.\n\
         id = {id}\n\
         title = {title}\n\
         instructions = \"Reach the flag, and pick up coins on the way.\"\n\
         ending = \"You made it. Thank you for playing!\"\n\
         # credits = \"Levels by me\"\n\
         # title_art = \"title.png\"\n\
         # icon = \"icon.png\"\n\
         # hero = \"hero.tsx\"\n\
         \n\
         # Map properties for every level that does not set its own.\n\
         [defaults]\n\
         # wall_jump = true\n\
         \n\
         [sounds]\n\
         # jump = \"sounds/jump.wav\"\n"
    )
}

/// The text of a `.tiled-project`. Its commands run `program`, with `prefix` before their arguments.
pub fn tiled_project(program: &str, prefix: &str) -> String {
    format!("{:#}\n", project_json(program, prefix))
}

pub(super) fn project_json(program: &str, prefix: &str) -> Value {
    let class = |name: &str, colour: &str, defs: &[&PropertyDef], uses: &[&str]| {
        let mut members: Vec<Value> = defs.iter().copied().map(member).collect();
        members.sort_by_key(|member| member["name"].to_string());
        json!({"name": name, "type": "class", "color": colour, "drawFill": true, "members": members, "useAs": uses})
    };
    let choice = |name: &str, values: &[&str]| json!({"name": name, "type": "enum", "storageType": "string", "values": values, "valuesAsFlags": false});
    let mut choices = BTreeMap::from([("colour", &COLOURS[..])]);
    for def in Kind::ALL.iter().flat_map(|kind| kind.row().properties) {
        if let PropertyType::Choice(words) = def.takes {
            choices.insert(def.name(), words);
        }
    }
    let kinds = Kind::ALL.iter().map(|kind| kind.row()).map(|row| {
        class(row.class, editor_colour(row), row.properties, &["layer", "object", "tile"])
    });
    let mut types: Vec<Value> = choices
        .into_iter()
        .map(|(name, values)| choice(name, values))
        .chain([class(MAP_CLASS, "#ffa0a0a4", of_maps::OF_A_MAP, &["map"])])
        .chain(kinds)
        .collect();
    types.iter_mut().zip(1..).for_each(|(entry, id)| entry["id"] = json!(id));
    let command = |name: &str, shortcut: &str| {
        json!({
            "name": name,
            "command": program,
            "arguments": format!("{prefix}{} %mapfile", name.to_lowercase()),
            "workingDirectory": "%projectpath",
            "shortcut": shortcut,
            "enabled": true,
            "saveBeforeExecute": true,
            "showOutput": true,
        })
    };
    // With an `objectTypesFile`, Tiled 1.9 and later would put its types in place of these classes.
    json!({
        "automappingRulesFile": "",
        "commands": [command("Play", "F5"), command("Check", "F6")],
        "extensionsPath": "extensions",
        "folders": ["."],
        "propertyTypes": types,
    })
}

/// The classes again, as Tiled 1.8 needs them to list an object's properties.
pub fn object_types() -> String {
    let property = |def: &&PropertyDef| {
        let member = member(def);
        let field =
            |key: &str| member[key].as_str().map_or_else(|| member[key].to_string(), str::to_owned);
        let choices = if member["propertyType"].is_null() {
            String::new()
        } else {
            format!(" propertytype=\"{}\"", field("propertyType"))
        };
        format!(
            "  <property name=\"{}\" type=\"{}\"{choices} default=\"{}\"/>\n",
            field("name"),
            field("type"),
            field("value")
        )
    };
    let types =
        Kind::ALL.iter().map(|kind| kind.row()).filter(|row| !row.properties.is_empty()).map(
            |row| {
                let properties: String = row.properties.iter().map(property).collect();
                format!(
                    " <objecttype name=\"{}\" color=\"{}\">\n{properties} </objecttype>\n",
                    row.class,
                    editor_colour(row)
                )
            },
        );
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<objecttypes>\n{}</objecttypes>\n",
        types.collect::<String>()
    )
}

fn member(def: &PropertyDef) -> Value {
    let name = def.name();
    match def.takes {
        PropertyType::Number { default, .. } => {
            json!({"name": name, "type": "float", "value": default})
        }
        PropertyType::Whole { default, .. } => {
            json!({"name": name, "type": "int", "value": default})
        }
        PropertyType::Bool(default) => json!({"name": name, "type": "bool", "value": default}),
        // Not Tiled's file type, as music may also be a built-in name.
        PropertyType::Text | PropertyType::File => {
            json!({"name": name, "type": "string", "value": ""})
        }
        PropertyType::Colour => {
            json!({"name": name, "type": "string", "propertyType": "colour", "value": ""})
        }
        PropertyType::Choice(words) => {
            json!({"name": name, "type": "string", "propertyType": name, "value": words[0]})
        }
        PropertyType::Object => json!({"name": name, "type": "object", "value": 0}),
    }
}

fn editor_colour(row: &Row) -> &'static str {
    match row.category {
        Category::Enemy | Category::Terrain(Plane::Hazard) => "#ffd43a48",
        Category::Terrain(_) => "#ff4293dc",
        Category::Pickup => "#ffffb83d",
        Category::Waypoint => "#ff45a348",
        Category::Mechanism | Category::Talk | Category::Unseen | Category::Decoration => {
            "#ffd066be"
        }
    }
}
