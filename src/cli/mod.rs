//! The command line: arguments in; output and an exit status out. No game logic lives here.

mod adopt;
mod author;
mod check;
mod info;
mod new;
mod output;
mod pack;
mod play;
mod player;
mod record;
mod reference;
mod render;
mod replay;
mod update;
mod words;

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};
use glam::DVec2;

pub use player::run_player;

use crate::desktop::{message_box, packed};
use crate::files::{self, Problem, printable};
use crate::level::game::{PROJECT_EXTENSIONS, RoomEntry};
use crate::level::{Game, Level};

/// A platformer that plays Tiled maps. With no command, it plays.
#[derive(Parser)]
#[command(name = "tilehop", version, args_conflicts_with_subcommands = true)]
#[command(
    after_help = "Examples:\n  tilehop                  play the campaign\n  tilehop level.tmx        play a map\n  tilehop new my-game      start a game of your own"
)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::Arguments,
}

#[derive(Subcommand)]
enum Command {
    /// Play a map, or a folder of maps in natural order
    #[command(after_help = "Example:\n  tilehop play my-game --level 2")]
    Play(play::Arguments),
    /// Say what each layer and object was taken for, and why
    #[command(after_help = "Example:\n  tilehop info level.tmx")]
    Info(info::Arguments),
    /// Write the game.toml that makes another game's maps playable
    #[command(after_help = "Example:\n  tilehop adopt their-game/maps")]
    Adopt(adopt::Arguments),
    /// Draw a map as Tiled does
    #[command(after_help = "Example:\n  tilehop render level.tmx -o level.png --scale 2")]
    Render(render::Arguments),
    /// Run recorded input with no window
    #[command(after_help = "Example:\n  tilehop replay level.tmx run.replay --json")]
    Replay(replay::Arguments),
    /// Prove that levels can be finished, and find mistakes
    #[command(after_help = "Example:\n  tilehop check level.tmx --picture proof.png")]
    Check(check::Arguments),
    /// Start a game: a Tiled project with a first level
    #[command(
        after_help = "Examples:\n  tilehop new my-game\n  tilehop new my-game --tileset tiles.png --tile 18 --hero strip.png\n  tilehop new my-game --level --theme cavern"
    )]
    New(new::Arguments),
    /// Give an older Tiled project this release's classes, commands and tiles
    #[command(after_help = "Example:\n  tilehop update my-game")]
    Update(update::Arguments),
    /// Turn a text grid into a Tiled map
    #[command(
        after_help = "Example:\n  tilehop import grid.txt -o level_2.tmx --set wall_jump=true"
    )]
    Import(author::Import),
    /// Make a level that is proven finishable
    #[command(after_help = "Example:\n  tilehop generate --seed 7 --difficulty 4 -o level_3.tmx")]
    Generate(author::Generate),
    /// Bundle a game with a player, to give away
    #[command(
        after_help = "Examples:\n  tilehop pack my-game -o my-game.zip\n  tilehop pack my-game --for web -o my-game-web.zip"
    )]
    Pack(pack::Arguments),
    /// List every word that a player reads, as a file to translate
    #[command(after_help = "Example:\n  tilehop words > my-game/german.toml")]
    Words(words::Arguments),
    /// List every kind and property, with its default
    #[command(after_help = "Example:\n  tilehop reference | less")]
    Reference,
    /// Print a script that completes these commands in a shell
    #[command(
        after_help = "Example:\n  tilehop completions bash > ~/.local/share/bash-completion/completions/tilehop"
    )]
    Completions { shell: clap_complete::Shell },
}

/// How a command that could do its work ends.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Outcome {
    Success = 0,
    FoundFault = 1,
    Unusable = 2,
}

/// Runs the command line, and gives its exit status.
pub fn run() -> ExitCode {
    // In a pack it stands in for a player, unless it is given one of its own commands.
    let is_command = |word: OsString| Arguments::command().find_subcommand(word).is_some();
    if packed::folder().is_some() && !std::env::args_os().nth(1).is_some_and(is_command) {
        let arguments = player::arguments();
        return conclude(true, |out| play::run(arguments, out));
    }
    let Arguments { command, play } = Arguments::parse();
    conclude(false, |out| match command.unwrap_or(Command::Play(play)) {
        Command::Play(arguments) => play::run(arguments, out),
        Command::Info(arguments) => info::run(&arguments, out),
        Command::Adopt(arguments) => adopt::run(&arguments, out),
        Command::Render(arguments) => render::run(&arguments),
        Command::Replay(arguments) => replay::run(&arguments, out),
        Command::Check(arguments) => check::run(&arguments, out),
        Command::New(arguments) => arguments.run(out),
        Command::Update(arguments) => update::run(&arguments, out),
        Command::Import(arguments) => arguments.run(out),
        Command::Generate(arguments) => arguments.run(out),
        Command::Pack(arguments) => pack::run(&arguments, out),
        Command::Words(arguments) => words::run(&arguments, out),
        Command::Reference => reference::write(out).map(|()| Outcome::Success).map_err(Into::into),
        Command::Completions { shell } => complete(shell, out),
    })
}

/// Does `work`, and tells of its error. A packed game may have no terminal to tell it on.
fn conclude(
    is_packed_game: bool,
    work: impl FnOnce(&mut io::BufWriter<io::Stdout>) -> Result<Outcome>,
) -> ExitCode {
    let out = &mut io::BufWriter::new(io::stdout());
    let result = work(out);
    let is_closed_pipe = |error: &anyhow::Error| {
        error
            .downcast_ref::<io::Error>()
            .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
    };
    let flushed = out.flush();
    ExitCode::from(match result.and_then(|outcome| Ok(flushed.map(|()| outcome)?)) {
        Ok(outcome) => outcome as u8,
        Err(error) => {
            if !is_closed_pipe(&error) {
                report("error", format!("{error:#}"));
            }
            if is_packed_game {
                message_box::show_error(&printable(&format!("{error:#}")));
            }
            Outcome::Unusable as u8
        }
    })
}

fn complete(shell: clap_complete::Shell, out: &mut impl Write) -> Result<Outcome> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "tilehop", &mut script);
    out.write_all(&script)?;
    Ok(Outcome::Success)
}

/// One line on standard error.
fn report(sort: &str, message: impl ToString) {
    let line = format!("{sort}: {}\n", printable(&message.to_string()));
    let _ = io::stderr().write_all(line.as_bytes());
}

/// What a command does about the start, given a map that is a room of a world.
#[derive(Clone, Copy, PartialEq, Eq)]
enum InRoom {
    StartThere,
    KeepStart,
}

/// Opens a game, a map or a world. A room stands for its world.
fn open_game(path: &Path, in_room: InRoom) -> Result<Game, Problem> {
    let room = RoomEntry { map: path.to_owned(), starts_there: in_room == InRoom::StartThere };
    let Some(game) = Game::of_world_with(files::Files::disk(), room).transpose()? else {
        return Game::open(path);
    };
    report("note", format!("{} is a room of {}", path.display(), game.path.display()));
    Ok(game)
}

/// Opens one map, with the settings of the game that it belongs to.
fn open_map(path: &Path) -> Result<(Game, Level), Problem> {
    require_map(path)?;
    let game = open_game(path, InRoom::KeepStart)?;
    game.load(0).map(|level| (game, level))
}

fn require_map(path: &Path) -> Result<(), Problem> {
    if path.is_dir() {
        Err(Problem::new(path, "is a folder, and this command takes one map"))
    } else if files::has_extension(path, PROJECT_EXTENSIONS) {
        Err(Problem::new(path, "is a Tiled project, and this command takes one map"))
    } else {
        Ok(())
    }
}

/// Reads a number that must be finite and within `least..=most`.
fn number_within(text: &str, least: f64, most: f64) -> Result<f64, String> {
    let number = text.trim().parse().ok().filter(|number| (least..=most).contains(number));
    number.ok_or_else(|| format!("expected a number from {least} to {most}"))
}

/// Reads a place in a map, such as `200,230`.
fn point(text: &str) -> Result<DVec2, String> {
    let (x, y) = text.split_once(',').ok_or("expected a place in pixels, such as 200,230")?;
    Ok(DVec2::new(number_within(x, -1e9, 1e9)?, number_within(y, -1e9, 1e9)?))
}

/// The option that moves the start.
#[derive(Clone, Copy, clap::Args)]
struct Start {
    /// Start with the hero's feet here, in the map's pixels
    #[arg(long, value_name = "X,Y", value_parser = point, allow_hyphen_values = true)]
    start: Option<DVec2>,
}

impl Start {
    fn apply(self, mut game: Game, level: usize) -> Game {
        if let Some(feet) = self.start {
            game.try_start(level, feet);
        }
        game
    }
}

/// Prints one line of JSON. Control codes that JSON lets through are escaped too.
fn print_json(out: &mut impl Write, value: &serde_json::Value) -> io::Result<()> {
    let escape = |letter: char| {
        if letter.is_control() { format!("\\u{:04x}", u32::from(letter)) } else { letter.into() }
    };
    let text = value.to_string();
    if text.contains(char::is_control) {
        writeln!(out, "{}", text.chars().map(escape).collect::<String>())
    } else {
        writeln!(out, "{text}")
    }
}

/// "1 coin" or "2 coins".
fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
