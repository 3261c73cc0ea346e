//! `tilehop update`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, ensure};

use super::Outcome;
use super::author::{executable, shown};
use crate::author::update::Update;
use crate::files::{self, Files, Problem, printable};

const EXTENSIONS: &[&str] = &["tiled-project"];

#[derive(clap::Args)]
pub struct Arguments {
    /// A Tiled project, or its folder
    #[arg(default_value = ".")]
    path: PathBuf,
    /// Say what would change, and change nothing
    #[arg(long)]
    dry_run: bool,
}

pub fn run(Arguments { path, dry_run }: &Arguments, out: &mut impl Write) -> Result<Outcome> {
    let disk = Files::disk();
    let mut projects =
        if disk.is_folder(path) { disk.find(path, EXTENSIONS)? } else { vec![path.clone()] };
    projects.retain(|project| files::has_extension(project, EXTENSIONS));
    ensure!(!projects.is_empty(), Problem::new(path, "is not a Tiled project, and holds none"));
    ensure!(projects.len() == 1, Problem::new(path, "holds several Tiled projects: name one"));
    let update = Update::of(&projects[0], &executable()?)?;
    if !dry_run {
        update.write()?;
    }
    for problem in &update.kept {
        super::report("warning", problem);
    }
    for change in &update.changes {
        writeln!(out, "{}", shown(&change.path))?;
        for what in &change.what {
            writeln!(out, "    {}", printable(what))?;
        }
    }
    match (update.changes.is_empty(), dry_run) {
        (true, _) => writeln!(out, "{} is up to date.", shown(&projects[0]))?,
        (false, true) => writeln!(out, "That is what would change. Nothing was written.")?,
        (false, false) => {
            writeln!(out, "If Tiled has the project open, close it and open it again.")?
        }
    }
    Ok(Outcome::Success)
}
