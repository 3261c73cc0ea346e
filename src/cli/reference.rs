//! `tilehop reference`: the table of kinds, as the Markdown of `docs/reference.md`.

use std::io::{self, Write};

use crate::level::kinds::KINDS;
use crate::level::settings::{self, Form, Setting};

pub fn write(out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "# Kinds and properties\n")?;
    writeln!(
        out,
        "`tilehop reference` prints this page from the table that the game itself reads."
    )?;
    writeln!(out, "[Maps](maps.md) says how a kind is chosen and how properties are inherited.")?;
    writeln!(out, "A number outside its range counts as the nearer end of it.\n")?;
    writeln!(out, "## Map properties")?;
    table(out, settings::OF_A_MAP)?;
    writeln!(out, "\n## Layer properties")?;
    table(out, &[&settings::ABOVE])?;
    writeln!(out, "\n## Kinds")?;
    for row in &KINDS {
        writeln!(
            out,
            "\n### `{}`\n\n{} In a text grid it is `{}`.",
            row.class, row.help, row.letter
        )?;
        table(out, row.settings)?;
        for (name, list) in
            [("Words", row.words), ("Hints", row.hints)].into_iter().filter(|it| !it.1.is_empty())
        {
            writeln!(out, "\n{name}: {list}.")?;
        }
    }
    Ok(())
}

fn table(out: &mut impl Write, settings: &[&Setting]) -> io::Result<()> {
    if !settings.is_empty() {
        writeln!(out, "\n| property | takes | default | meaning |\n|---|---|---|---|")?;
    }
    for setting in settings {
        let takes = match setting.form {
            Form::Whole { least: i32::MIN, .. } => "a whole number".into(),
            Form::Number { least, most, .. } => format!("{least} to {most}"),
            Form::Whole { least, most, .. } => format!("{least} to {most}"),
            Form::Flag(_) => "true or false".into(),
            Form::Text | Form::File | Form::Colour => "text".into(),
            Form::Object => "an object".into(),
        };
        writeln!(
            out,
            "| `{}` | {takes} | {} | {} |",
            setting.names.join("`, `"),
            setting.default_text(),
            setting.help
        )?;
    }
    Ok(())
}
