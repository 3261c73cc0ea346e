//! A game: its levels in order, and whatever its optional `game.toml` says.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use path_clean::PathClean;
use serde::Deserialize;
use toml::Spanned;

use super::Level;
use super::meaning::spelling;
use super::rules::{HERO_TILES, Music};
use super::settings::{self, Form, Settings};
use super::terrain::outline;
use crate::files::{self, Files, Problem};
use crate::geometry::Area;
use crate::map::{self, Map, Projects, Properties, Property, Tile};

pub const MANIFEST: &str = "game.toml";

/// Levels in order, with the settings that they share.
#[derive(Clone, Debug)]
pub struct Game {
    pub(crate) files: Files,
    /// The folder or the single map that it was opened from.
    pub(crate) path: PathBuf,
    pub(crate) is_single_map: bool,
    /// The folder of its `game.toml`, or else of its maps.
    root: PathBuf,
    id: Option<String>,
    pub(crate) title: Option<String>,
    pub(crate) title_art: Option<PathBuf>,
    pub(crate) title_music: Music,
    pub(crate) ending_music: Music,
    pub(crate) instructions: Option<String>,
    pub(crate) ending: Option<String>,
    pub(crate) credits: Option<String>,
    pub(crate) levels: Vec<PathBuf>,
    pub(crate) font: Option<PathBuf>,
    /// The tiles of its own hero, if it has one.
    pub(crate) hero: Option<Vec<Arc<Tile>>>,
    /// Sound files that replace the built-in effects, by the effect's name.
    pub(crate) sounds: Vec<Property>,
    defaults: Properties,
    projects: Projects,
    /// Levels that `game.toml` lists and that are not there. They do not stop the others.
    missing: Vec<(PathBuf, Problem)>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Manifest {
    id: Option<String>,
    title: Option<String>,
    title_art: Option<Spanned<String>>,
    title_music: Option<Spanned<String>>,
    ending_music: Option<Spanned<String>>,
    instructions: Option<String>,
    ending: Option<String>,
    credits: Option<String>,
    levels: Option<Vec<Spanned<String>>>,
    font: Option<Spanned<String>>,
    hero: Option<Spanned<String>>,
    sounds: BTreeMap<String, Spanned<String>>,
    defaults: BTreeMap<String, Spanned<toml::Value>>,
}

impl Game {
    /// The built-in campaign.
    pub fn campaign() -> Result<Self, Problem> {
        Self::in_folder(Files::Embedded, Path::new("maps"))
    }

    /// The game that is the folder `folder` of `files`.
    pub(crate) fn in_folder(files: Files, folder: &Path) -> Result<Self, Problem> {
        let all = files.list(folder)?;
        let manifest = all.iter().find(|file| file.ends_with(MANIFEST));
        let mut game = Self::read(files, folder, manifest.map(PathBuf::as_path))?;
        if game.levels.is_empty() {
            game.levels = all.iter().filter(|path| game.is_level(path, &all)).cloned().collect();
        }
        if game.levels.is_empty() {
            return Err(Problem::new(
                &game.files.locate(folder),
                "holds no maps (.tmx, .tmj or .json)",
            ));
        }
        Ok(game)
    }

    /// Opens a folder of maps, or one map with the settings of the game that it belongs to.
    pub fn open(path: &Path) -> Result<Self, Problem> {
        let path = path.clean();
        if path.is_dir() {
            Self::in_folder(Files::disk(), &path)
        } else {
            Self::of_map(Files::disk(), path)
        }
    }

    /// The same game, as its files are now.
    pub(crate) fn reopen(&self) -> Result<Self, Problem> {
        match self.is_single_map {
            true => Self::of_map(self.files.clone(), self.path.clone()),
            false => Self::in_folder(self.files.clone(), &self.path),
        }
    }

    fn of_map(files: Files, path: PathBuf) -> Result<Self, Problem> {
        let folder = files::folder_of(&path);
        let beside = Some(folder.join(MANIFEST).clean()).filter(|file| file.exists());
        let lists_it = |game: &Self| {
            let own = path.canonicalize().ok();
            game.levels.iter().any(|level| level.canonicalize().ok() == own)
        };
        let above = ["..", "../.."].iter().map(|up| folder.join(up).join(MANIFEST).clean());
        let mut above = above.filter_map(|file| Self::read(files.clone(), &path, Some(&file)).ok());
        let mut game = match beside.is_none().then(|| above.find(lists_it)).flatten() {
            Some(game) => game,
            None => Self::read(files.clone(), &path, beside.as_deref())?,
        };
        (game.levels, game.is_single_map) = (vec![path], true);
        Ok(game)
    }

    fn read(files: Files, path: &Path, file: Option<&Path>) -> Result<Self, Problem> {
        let text = file.map(|file| files.text(file)).transpose()?.unwrap_or_default();
        let is_folder = file.is_none() && files.locate(path).is_dir();
        let root = if is_folder { path } else { files::folder_of(file.unwrap_or(path)) }.to_owned();
        let file = file.unwrap_or(path);
        let manifest: Manifest =
            toml::from_str(&text).map_err(|error| Problem::toml(file, &text, &error))?;
        let line = |span: std::ops::Range<usize>| text[..span.start].matches('\n').count() + 1;
        let property = |name: &str, text, span| Property::new(name, text, file, line(span));
        let existing = |written: &Spanned<String>| {
            let path = files::resolve(file, written.get_ref());
            let missing = |cause: Problem| {
                Problem::new(file, cause.to_string()).on_line(line(written.span()))
            };
            files.require(&path).map(|()| path).map_err(missing)
        };
        let music = |written: &Option<Spanned<String>>, usual| match written {
            None => Ok(Music::BuiltIn(usual)),
            Some(written) => match Music::named(file, written.get_ref()) {
                Music::File(_) => existing(written).map(Music::File),
                other => Ok(other),
            },
        };
        let defaults = manifest.defaults.iter().map(|(name, value)| {
            let text =
                value.get_ref().as_str().map_or_else(|| value.get_ref().to_string(), str::to_owned);
            checked_default(property(name, text, value.span()))
        });
        let sounds = manifest.sounds.iter().map(|(name, written)| {
            existing(written).map(|_| property(name, written.get_ref().clone(), written.span()))
        });
        let hero = manifest.hero.as_ref().map(|written| hero_tiles(&files, &existing(written)?));
        let levels = manifest.levels.iter().flatten().map(|it| files::resolve(file, it.get_ref()));
        let missing = manifest
            .levels
            .iter()
            .flatten()
            .filter_map(|it| Some((files::resolve(file, it.get_ref()), existing(it).err()?)));
        Ok(Self {
            missing: missing.collect(),
            path: path.to_owned(),
            is_single_map: false,
            root,
            title_art: manifest.title_art.as_ref().map(existing).transpose()?,
            title_music: music(&manifest.title_music, "title")?,
            ending_music: music(&manifest.ending_music, "ending")?,
            levels: levels.collect(),
            font: manifest.font.as_ref().map(existing).transpose()?,
            hero: hero.transpose()?,
            sounds: sounds.collect::<Result<_, _>>()?,
            defaults: Properties(defaults.collect::<Result<_, _>>()?),
            projects: Projects::default(),
            id: manifest.id,
            title: manifest.title,
            instructions: manifest.instructions,
            ending: manifest.ending,
            credits: manifest.credits,
            files,
        })
    }

    /// Whether `path`, one of `all` in a folder, is a map, and not an export of another.
    fn is_level(&self, path: &Path, all: &[PathBuf]) -> bool {
        let hidden = path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
        let is_export = || all.contains(&path.with_extension("tmx"));
        let has_layers = || {
            Files::disk()
                .text(&self.files.locate(path))
                .is_ok_and(|text| text.contains("\"layers\""))
        };
        !hidden
            && match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
                Some("tmx") => true,
                Some("tmj") => !is_export(),
                Some("json") => !is_export() && has_layers(),
                _ => false,
            }
    }

    /// What its progress is saved under: its `id`, or else where it is.
    pub(crate) fn key(&self) -> String {
        let folder =
            || self.files.locate(&self.root).canonicalize().unwrap_or_else(|_| self.root.clone());
        self.id.clone().unwrap_or_else(|| folder().to_string_lossy().into())
    }

    /// What a level's progress is saved under: its path within the game.
    pub(crate) fn level_key(&self, index: usize) -> String {
        let whole =
            |path: &Path| std::path::absolute(self.files.locate(path)).unwrap_or_default().clean();
        let (path, root) = (whole(&self.levels[index]), whole(&self.root));
        let within = path
            .strip_prefix(root)
            .unwrap_or(&self.levels[index])
            .iter()
            .map(|it| it.to_string_lossy());
        within.collect::<Vec<_>>().join("/")
    }

    /// The maps of its levels, in order.
    pub fn levels(&self) -> &[PathBuf] {
        &self.levels
    }

    /// Reads the level at `index` in [`levels`](Self::levels).
    pub fn load(&self, index: usize) -> Result<Level, Problem> {
        let path =
            self.levels.get(index).ok_or_else(|| Problem::new(&self.path, "has no such level"))?;
        let listed = |problem| {
            self.missing.iter().find(|it| it.0 == *path).map_or(problem, |it| it.1.clone())
        };
        let map = Map::load_with(&self.files, &self.projects, path).map_err(listed)?;
        let mut level = Level::new(map, &self.defaults, self.hero_size())?;
        if let Music::File(music) = &level.rules.music
            && let Err(missing) = self.files.require(music)
        {
            level.notes.warn(Problem::new(&level.map.path, format!("music {missing}")));
            level.rules.music = Music::BuiltIn("meadow");
        }
        Ok(level)
    }

    /// In tiles: the hit box keeps its shape, and is as tall as the usual hero unless that would
    /// make it too wide for a one-tile gap.
    fn hero_size(&self) -> [f64; 2] {
        let Some(hit_box) = self.hero.as_deref().and_then(hit_box) else { return HERO_TILES };
        let size = hit_box.size().max(glam::DVec2::ONE);
        (size * HERO_TILES[1] / size.max_element()).max(glam::DVec2::splat(0.4)).into()
    }
}

/// The hit box of a hero, in the pixels of its `idle` tile.
pub fn hit_box(hero: &[Arc<Tile>]) -> Option<Area> {
    let idle = hero.iter().find(|tile| tile.label.class.eq_ignore_ascii_case("idle"))?;
    let unit = Area::around(outline::of_tile(idle).into_iter().flat_map(|it| it.points));
    Some(unit.map(|corner| corner * idle.size()))
}

fn hero_tiles(files: &Files, path: &Path) -> Result<Vec<Arc<Tile>>, Problem> {
    let tiles = map::load_tileset(files, path)?;
    match hit_box(&tiles) {
        Some(_) => Ok(tiles),
        None => Err(Problem::new(path, "a hero needs a tile with the class \"idle\"")),
    }
}

fn checked_default(property: Property) -> Result<Property, Problem> {
    let Some(setting) = settings::OF_A_MAP.iter().find(|it| property.is_called(it.name())) else {
        let near = spelling::property(&property, settings::OF_A_MAP);
        let advice = near.map(|name| format!(": did you mean `{name}`?")).unwrap_or_default();
        return Err(
            property.problem(format!("`{}` is not a property of maps{advice}", property.name))
        );
    };
    let alone = Properties(vec![property.clone()]);
    let given = Settings([&alone].into_iter().collect());
    match setting.form {
        Form::Number { .. } | Form::Whole { .. } => given.amount(setting, 0.0).map(|_| property),
        Form::Flag(_) => given.flag(setting).map(|_| property),
        _ => Ok(property),
    }
}
