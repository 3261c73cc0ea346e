//! Finds the levels of a game that does not list them, and the game of a Tiled project.

use std::path::{Path, PathBuf};

use path_clean::PathClean;

use super::{MANIFEST, automapping};
use crate::files::{self, Files, Problem};
use crate::map::{MAP_EXTENSIONS, world};

/// Of the files that can be a level.
pub const LEVEL_EXTENSIONS: &[&str] = &["tmx", "tmj", "json", "world"];
pub const PROJECT_EXTENSIONS: &[&str] = &["tiled-project"];

/// The maps directly in `folder`, but for exports of another and automapping rules.
pub fn levels(files: &Files, folder: &Path) -> Result<Vec<PathBuf>, Problem> {
    let candidates = files.find(folder, MAP_EXTENSIONS)?;
    let rule_maps = automapping::listed_rule_maps(files, folder);
    let unlogged = files.with_new_log();
    let is_level = |path: &&PathBuf| {
        let is_export = !files::has_extension(path, &["tmx"])
            && candidates.contains(&path.with_extension("tmx"));
        if is_export || files.canonical(path).is_some_and(|it| rule_maps.contains(&it)) {
            return false;
        }
        // A map that cannot be read is a level all the same, so that its fault is told.
        let text = unlogged.text(path).unwrap_or_default();
        let is_map = !files::has_extension(path, &["json"]) || text.contains("\"layers\"");
        is_map && !automapping::has_rule_layers(&text)
    };
    Ok(candidates.iter().filter(is_level).cloned().collect())
}

/// The `game.toml` in `folder`, if there is one.
pub fn manifest_in(files: &Files, folder: &Path) -> Option<PathBuf> {
    let file = folder.join(MANIFEST).clean();
    // One that is there but cannot be read must not pass for none.
    (files.require(&file).is_ok() || files.canonical(&file).is_some()).then_some(file)
}

/// The folder of the game that `project` is for: its own, or else the first that holds a game of
/// those that it lists and those directly in them.
pub fn folder_of_project(files: &Files, project: &Path) -> Result<PathBuf, Problem> {
    let files = files.with_new_log();
    let json: serde_json::Value = serde_json::from_str(&files.text(project)?)
        .map_err(|error| Problem::new(project, format!("is not a Tiled project: {error}")))?;
    let listed = json["folders"].as_array().into_iter().flatten().filter_map(|it| it.as_str());
    let own = files::folder_of(project).to_owned();
    let mut folders = vec![own.clone()];
    folders.extend(listed.map(|folder| files::resolve(project, folder)));
    let inner: Vec<PathBuf> =
        folders.iter().flat_map(|folder| files.subfolders(folder).unwrap_or_default()).collect();
    let holds_game = |folder: &PathBuf| {
        manifest_in(&files, folder).is_some()
            || levels(&files, folder).is_ok_and(|levels| !levels.is_empty())
            || files.find(folder, world::EXTENSIONS).is_ok_and(|worlds| !worlds.is_empty())
    };
    Ok(folders.into_iter().chain(inner).find(holds_game).unwrap_or(own))
}
