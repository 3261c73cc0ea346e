//! Reads `game.toml`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use toml::Spanned;

use super::sections::Section;
use super::{Game, NONE, ThemeKeys, Trials, hero, own_sprites};
use crate::files::{self, Files, Problem};
use crate::level::proofread_art;
use crate::level::rules::Music;
use crate::level::spelling;
use crate::map::{Projects, Property};

type Texts = BTreeMap<String, Spanned<String>>;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Manifest {
    id: Option<String>,
    title: Option<String>,
    title_art: Option<Spanned<String>>,
    title_backdrop: Option<Spanned<String>>,
    icon: Option<Spanned<String>>,
    plays_dropped_maps: bool,
    title_music: Option<Spanned<String>>,
    ending_music: Option<Spanned<String>>,
    instructions: Option<String>,
    ending: Option<String>,
    credits: Option<String>,
    levels: Option<Vec<Spanned<String>>>,
    font: Option<Spanned<String>>,
    hero: Option<Spanned<String>>,
    translation: Option<Spanned<String>>,
    words: Texts,
    #[serde(alias = "colors")]
    colours: Texts,
    pictures: Texts,
    letters: Texts,
    hud: Section,
    effects: Section,
    sounds: Texts,
    sprites: Section,
    defaults: Section,
    classes: Section,
    maps: BTreeMap<String, Section>,
}

/// The file that values were written in, to resolve their paths and to name their lines.
pub struct ManifestFile<'a> {
    files: &'a Files,
    pub file: &'a Path,
    text: &'a str,
}

/// The game in the folder `root`, as `file` describes it. With no file, all is as usual. It has
/// only the levels that the file lists.
pub fn read(files: &Files, root: &Path, file: Option<&Path>) -> Result<Game, Problem> {
    let text = file.map(|file| files.text(file)).transpose()?.unwrap_or_default();
    let reader = ManifestFile { files, file: file.unwrap_or(root), text: &text };
    let manifest: Manifest = reader.parse()?;
    let existing = |written| reader.existing_file(written);

    let mut levels = Vec::new();
    let mut missing = Vec::new();
    for written in manifest.levels.iter().flatten() {
        let path = files::resolve(reader.file, written.get_ref());
        if let Err(problem) = existing(written) {
            missing.push((path.clone(), problem));
        }
        levels.push(path);
    }
    let hero_file = manifest.hero.as_ref().map(existing).transpose()?;
    let hero = hero_file.as_ref().map(|path| hero::load_tiles(files, path)).transpose()?;
    let (own_sprites, tilesets) = own_sprites::read(files, &reader, &manifest.sprites)?;
    let mut art_warnings = Vec::new();
    for (path, tiles) in &tilesets {
        art_warnings.extend(proofread_art::of_tileset(path, tiles, false));
    }
    if let (Some(path), Some(tiles)) = (&hero_file, &hero)
        && tilesets.iter().all(|(other, _)| other != path)
    {
        art_warnings.extend(proofread_art::of_tileset(path, tiles, true));
    }
    let sounds = manifest.sounds.iter().map(|(name, written)| reader.sound(name, written));
    let maps = manifest.maps.iter().map(|(key, section)| reader.map_section(key, section));
    Ok(Game {
        files: files.clone(),
        path: root.to_owned(),
        is_single_map: false,
        root: root.to_owned(),
        levels,
        missing,
        packed_name: None,
        theme: reader.theme(&manifest)?,
        warnings: art_warnings,
        plays_dropped_maps: manifest.plays_dropped_maps,
        title_music: reader.music(manifest.title_music.as_ref(), "title")?,
        ending_music: reader.music(manifest.ending_music.as_ref(), "ending")?,
        font: manifest.font.as_ref().map(existing).transpose()?,
        hero,
        own_sprites,
        sprite_tilesets: tilesets.into_iter().map(|(path, _)| path).collect(),
        sprites: Default::default(),
        sounds: sounds.collect::<Result<_, _>>()?,
        defaults: reader.map_properties(&manifest.defaults)?,
        classes: reader.classes(&manifest.classes)?,
        map_sections: maps.collect::<Result<_, _>>()?,
        trials: Trials::default(),
        projects: Projects::default(),
        id: manifest.id,
        title: manifest.title,
        instructions: manifest.instructions,
        ending: manifest.ending,
        credits: manifest.credits,
    })
}

impl ManifestFile<'_> {
    fn parse<T: serde::de::DeserializeOwned>(&self) -> Result<T, Problem> {
        toml::from_str(self.text).map_err(|error| {
            let mut problem = Problem::toml(self.file, self.text, &error);
            // Serde quotes the key, and then each that it knows.
            let quoted: Vec<&str> = error.message().split('`').skip(1).step_by(2).collect();
            if let [written, known @ ..] = &quoted[..]
                && error.message().starts_with("unknown field")
            {
                problem.cause = spelling::unknown("key", written, known);
            }
            problem
        })
    }

    fn theme(&self, manifest: &Manifest) -> Result<ThemeKeys, Problem> {
        let mut words = Vec::new();
        if let Some(written) = &manifest.translation {
            let file = &self.existing_file(written)?;
            let translation =
                ManifestFile { files: self.files, file, text: &self.files.text(file)? };
            words = translation.texts(&translation.parse()?);
        }
        words.extend(self.texts(&manifest.words));
        let one = |name, written: &Option<_>| written.as_ref().map(|it| self.text(name, it));
        let values = |section: &Section| {
            section
                .iter()
                .map(|(name, it)| self.property(name, it.get_ref(), self.line(it)))
                .collect()
        };
        Ok(ThemeKeys {
            icon: one("icon", &manifest.icon),
            title_art: one("title_art", &manifest.title_art),
            title_backdrop: one("title_backdrop", &manifest.title_backdrop),
            words,
            colours: self.texts(&manifest.colours),
            pictures: self.texts(&manifest.pictures),
            letters: self.texts(&manifest.letters),
            hud: values(&manifest.hud),
            effects: values(&manifest.effects),
        })
    }

    fn text(&self, name: &str, written: &Spanned<String>) -> Property {
        Property::new(name, written.get_ref().clone(), self.file, self.line(written))
    }

    fn texts(&self, section: &Texts) -> Vec<Property> {
        section.iter().map(|(name, written)| self.text(name, written)).collect()
    }

    pub fn line<T>(&self, written: &Spanned<T>) -> usize {
        self.text[..written.span().start].matches('\n').count() + 1
    }

    fn existing_file(&self, written: &Spanned<String>) -> Result<PathBuf, Problem> {
        let path = files::resolve(self.file, written.get_ref());
        match self.files.require(&path) {
            Ok(()) => Ok(path),
            Err(why) => Err(Problem::new(self.file, why.to_string()).on_line(self.line(written))),
        }
    }

    fn music(
        &self,
        written: Option<&Spanned<String>>,
        usual: &'static str,
    ) -> Result<Music, Problem> {
        let Some(written) = written else { return Ok(Music::BuiltIn(usual)) };
        match Music::named(self.file, written.get_ref()) {
            Music::File(_) => self.existing_file(written).map(Music::File),
            other => Ok(other),
        }
    }

    fn sound(&self, name: &str, written: &Spanned<String>) -> Result<Property, Problem> {
        if !written.get_ref().eq_ignore_ascii_case(NONE) {
            self.existing_file(written)?;
        }
        Ok(self.text(name, written))
    }
}
