//! `tilehop reference`: the table of kinds, as the Markdown of `docs/reference.md`.

use std::io::{self, Write};

use crate::kinds::Kind;
use crate::level::property::{PropertyDef, PropertyType, of_maps};

pub fn write(out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "# Kinds and properties\n")?;
    writeln!(
        out,
        "`tilehop reference` prints this page from the table that the game itself reads."
    )?;
    writeln!(out, "[Maps](maps.md) says how a kind is chosen and how properties are inherited.")?;
    writeln!(out, "A number outside its range counts as the nearer end of it.\n")?;
    writeln!(out, "## Map properties")?;
    table(out, of_maps::OF_A_MAP)?;
    writeln!(out, "\n## Layer properties")?;
    table(out, of_maps::OF_A_LAYER)?;
    writeln!(out, "\n## Kinds")?;
    for kind in Kind::ALL {
        let row = kind.row();
        let letter =
            row.letter.map(|it| format!(" In a text grid it is `{it}`.")).unwrap_or_default();
        writeln!(out, "\n### `{}`\n\n{}{letter}", row.class, row.help)?;
        table(out, row.properties)?;
        if !kind.tile_states().is_empty() {
            writeln!(out, "\n| a tile's `state` | shows |\n|---|---|")?;
        }
        for state in kind.tile_states() {
            writeln!(out, "| `{}` | {} |", state.names.join("`, `"), state.help)?;
        }
        for (name, list) in
            [("Words", row.words), ("Hints", row.hints)].into_iter().filter(|it| !it.1.is_empty())
        {
            writeln!(out, "\n{name}: {list}.")?;
        }
    }
    Ok(())
}

fn table(out: &mut impl Write, defs: &[&PropertyDef]) -> io::Result<()> {
    if !defs.is_empty() {
        writeln!(out, "\n| property | takes | default | meaning |\n|---|---|---|---|")?;
    }
    for def in defs {
        let takes = match def.takes {
            PropertyType::Whole { least: i32::MIN, .. } => "a whole number".into(),
            PropertyType::Number { least, most, .. } => format!("{least} to {most}"),
            PropertyType::Whole { least, most, .. } => format!("{least} to {most}"),
            PropertyType::Bool(_) => "true or false".into(),
            PropertyType::Choice(words) => format!("`{}`", words.join("`, `")),
            PropertyType::Text | PropertyType::File | PropertyType::Colour => "text".into(),
            PropertyType::Object => "an object".into(),
        };
        writeln!(
            out,
            "| `{}` | {takes} | {} | {} |",
            def.names.join("`, `"),
            def.default_text(),
            def.help
        )?;
    }
    Ok(())
}
