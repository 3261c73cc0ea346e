//! The font: a sheet of white glyphs, and a text file that says which character each one is.

mod glyph;
mod marks;

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use super::drawing;
use glyph::{CAPITAL_TOP, CELL, Glyph};

const SCRIPTS: [&str; 4] = ["latin", "greek", "cyrillic", "symbols"];
const COLUMNS: usize = 32;

type Font = BTreeMap<char, Glyph>;

pub fn build(root: &Path) -> Result<()> {
    let source = |name: &str| root.join(format!("xtask/art/font-{name}.txt"));
    let mut font = Font::new();
    for script in SCRIPTS {
        add_drawn(&mut font, &source(script))?;
    }
    add_composed(&mut font, &source("recipes"), &marks::read(&source("marks"))?)?;

    // The game falls back on the first glyph for a character that it cannot find.
    let mut characters: Vec<char> = font.keys().copied().collect();
    characters.sort_by_key(|&character| character != char::REPLACEMENT_CHARACTER);

    let picture = |character| font[character].picture().with_context(|| format!("`{character}`"));
    let pictures = characters.iter().map(picture).collect::<Result<Vec<_>>>()?;
    let sheet = drawing::sheet(&pictures, CELL, COLUMNS as u32);
    drawing::save(&sheet, &root.join("resources/font.png"))?;
    let rows = characters.chunks(COLUMNS).flat_map(|row| row.iter().chain(&['\n']));
    Ok(std::fs::write(root.join("resources/font.txt"), rows.collect::<String>())?)
}

fn add_drawn(font: &mut Font, path: &Path) -> Result<()> {
    for drawing in drawing::read(path)? {
        let characters: Vec<char> = drawing.name.split(' ').flat_map(str::chars).collect();
        ensure!(characters.len() == drawing.frames.len(), "`{}` needs a frame each", drawing.name);
        for (character, frame) in characters.into_iter().zip(&drawing.frames) {
            add(font, character, Glyph::trace(frame).moved(0, CAPITAL_TOP))?;
        }
    }
    Ok(())
}

fn add_composed(font: &mut Font, path: &Path, marks: &BTreeMap<String, marks::Mark>) -> Result<()> {
    let recipes = std::fs::read_to_string(path).with_context(|| path.display().to_string())?;
    for line in recipes.lines().filter(|line| !line.starts_with('#')) {
        let mut words = line.split_whitespace();
        let mark = match words.next() {
            None | Some("same") => None,
            Some(name) => Some(marks.get(name).with_context(|| format!("no mark `{name}`"))?),
        };
        for pair in words {
            let [base, made] = pair.chars().collect::<Vec<_>>()[..] else {
                bail!("`{pair}` is not two characters");
            };
            let base = font.get(&base).with_context(|| format!("no `{base}` to make `{made}`"))?;
            add(font, made, mark.map_or_else(|| base.clone(), |mark| mark.put_on(base)))?;
        }
    }
    Ok(())
}

fn add(font: &mut Font, character: char, glyph: Glyph) -> Result<()> {
    ensure!(font.insert(character, glyph).is_none(), "`{character}` is defined twice");
    Ok(())
}
