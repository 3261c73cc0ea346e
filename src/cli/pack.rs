//! `tilehop pack`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;

use super::author::{executable, open_game, shown};
use super::check::{self, TimeLimit};
use super::{Outcome, output};
use crate::author::pack::{Bundle, Player, System};
use crate::prove::Aim;

#[derive(clap::Args)]
pub struct Arguments {
    /// The game's folder, or its Tiled project
    #[arg(value_name = "DIR")]
    game: PathBuf,
    /// The zip to write
    #[arg(short, long, value_name = "GAME.zip")]
    output: PathBuf,
    /// Where it is to be played
    #[arg(long = "for", value_enum, default_value_t = System::OURS)]
    system: System,
    /// Pack levels that do not pass the check too, and name them
    #[arg(long)]
    unchecked: bool,
    #[command(flatten)]
    time_limit: TimeLimit,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Result<Outcome> {
    let game = open_game(&arguments.game)?;
    output::ZIP.allow(&arguments.output, &game.files)?;
    let player = Player::find(arguments.system, &executable()?)?;
    let bundle = Bundle::of(&game)?;
    let mut failed = Vec::new();
    let outcome = check::each_report(&[game], arguments.time_limit, Aim::Goal, |report| {
        if !report.problems().is_empty() {
            failed.push(report.level.map.path.clone());
        }
        Ok(report.print_verdict(out)?)
    })?;
    out.flush()?;
    let worst_allowed = if arguments.unchecked { Outcome::FoundFault } else { Outcome::Success };
    if outcome > worst_allowed {
        let advice =
            if outcome == Outcome::FoundFault { "; --unchecked packs them anyway" } else { "" };
        super::report(
            "error",
            format!("nothing was packed, as not every level passed the check{advice}"),
        );
        return Ok(outcome);
    }
    let start = bundle.write_zip(&player, &arguments.output)?;
    list(out, "Packed, though they did not pass the check:", &failed)?;
    list(out, "Packed from outside the game's folder:", &bundle.from_outside)?;
    list(out, "Left out, as they do not look like licences:", &bundle.doubtful_licences)?;
    for (index, line) in bundle.borrowed().iter().enumerate() {
        let heading = if index == 0 { "Still Tilehop's own:\n" } else { "" };
        writeln!(out, "{heading}    {}", crate::files::printable(line))?;
    }
    let next = match arguments.system {
        System::Web => "Upload it to itch.io as an HTML game, or unzip it on any web server".into(),
        System::Linux | System::Windows | System::Macos => format!("Unzip it and start {start}"),
    };
    writeln!(out, "Wrote {}. {next}.", shown(&arguments.output))?;
    Ok(Outcome::Success)
}

fn list<'a>(
    out: &mut impl Write,
    heading: &str,
    files: impl IntoIterator<Item = &'a PathBuf>,
) -> Result<()> {
    for (index, file) in files.into_iter().enumerate() {
        if index == 0 {
            writeln!(out, "{heading}")?;
        }
        writeln!(out, "    {}", shown(file))?;
    }
    Ok(())
}
