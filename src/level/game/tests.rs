use super::*;
use crate::files::MemoryFiles;
use crate::testing::folder::{map, named, objects};

/// The levels of the game at `path` among `texts`.
fn levels(path: &str, texts: &[(&str, &str)]) -> Result<Vec<String>, String> {
    let mut files = MemoryFiles::default();
    for (name, text) in texts {
        files.insert(Path::new(name), text.as_bytes().to_vec().into());
    }
    let game = Game::at(Files::new(files), Path::new(path)).map_err(|it| it.to_string())?;
    Ok(game.levels.iter().map(|level| level.display().to_string()).collect())
}

#[test]
fn a_tiled_project_opens_the_game_beside_it_or_in_its_folders() {
    let project = |folders: &str| format!(r#"{{"folders": [{folders}]}}"#);
    for (folders, level) in
        [("'.'", "g/a.tmx"), ("'art', '../maps'", "maps/a.tmx"), ("'.'", "g/maps/a.tmx")]
    {
        let project = project(&folders.replace('\'', "\""));
        let texts = [("g/x.tiled-project", &*project), ("g/art/t.tsx", ""), (level, "<map/>")];
        assert_eq!(levels("g/x.tiled-project", &texts).unwrap(), [level]);
    }
    let refusal = |text| levels("x.tiled-project", &[("x.tiled-project", text)]).unwrap_err();
    assert!(refusal("{}").contains("holds no maps"));
    assert!(refusal("{").contains("is not a Tiled project"));
    assert!(levels("x.tiled-project", &[("a.tmx", "")]).unwrap_err().contains("no such file"));
}

#[test]
fn a_map_that_a_list_of_automapping_rules_names_is_no_level() {
    let texts = [
        ("x.tiled-project", r#"{"automappingRulesFile": "auto/all.txt"}"#),
        ("auto/all.txt", "..\\g\\c.tmx"),
        ("g/rules.txt", "# level.tmx\r\n// level.tmx\r\n[level*]\r\n a.tmx \r\nmore/list.txt\r\n"),
        ("g/more/list.txt", "../b.tmj\n../rules.txt\ngone.txt"),
        ("g/a.tmx", ""),
        ("g/b.tmj", ""),
        ("g/c.tmx", ""),
        ("g/level.tmx", ""),
    ];
    assert_eq!(levels("g", &texts).unwrap(), ["g/level.tmx"]);
}

#[test]
fn a_map_with_input_and_output_layers_is_no_level() {
    let rules = map(&(named("InputNot2_ground", "1") + &objects("Output_things", "")));
    let in_json = r#"{"layers": [{"name": "input_a"}, {"layers": [{"name": "output1_a"}]}]}"#;
    let wires = r#"<object name="input_1"/><object name="output_1"/>"#;
    let puzzle = map(&(named("output_pipes", "1") + &objects("wires", wires)));
    let texts = [("a.tmx", &*rules), ("b.json", in_json), ("puzzle.tmx", &puzzle)];
    assert_eq!(levels(".", &texts).unwrap(), ["puzzle.tmx"]);
    assert_eq!(levels("a.tmx", &texts).unwrap(), ["a.tmx"]);
}
