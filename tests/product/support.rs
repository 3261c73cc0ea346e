//! Runs the executable in a folder of its own, with or without a screen.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use image::RgbaImage;
use serde_json::Value;

pub const TILEHOP: &str = env!("CARGO_BIN_EXE_tilehop");

pub fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// Kills its process when it is dropped.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Outcome {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Outcome {
    #[track_caller]
    pub fn ok(self) -> Self {
        assert_eq!(self.status, 0, "{}{}", self.out, self.err);
        self
    }

    pub fn json(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

/// A user with an empty home, and no sound card.
pub struct User {
    home: tempfile::TempDir,
    screen: Option<(Running, String)>,
}

impl User {
    pub fn new() -> Self {
        let user = Self { home: tempfile::tempdir().unwrap(), screen: None };
        user.write("alsa.conf", "");
        user
    }

    pub fn with_screen() -> Self {
        let mut server = Command::new("Xvfb");
        server
            .args(["-displayfd", "1", "-noreset", "-screen", "0", "800x600x24"])
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let mut server = Running(server.spawn().expect("Xvfb is needed: run scripts/test"));
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { screen: Some((server, format!(":{number}"))), ..Self::new() }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap_or_default()
    }

    pub fn picture(&self, name: &str) -> RgbaImage {
        image::open(self.path(name)).unwrap().into_rgba8()
    }

    /// Makes a map from rows with `|` between.
    pub fn import(&self, map: &str, grid: &str) {
        self.write("grid.txt", grid.replace('|', "\n"));
        self.run(&format!("import grid.txt -o {map}")).ok();
    }

    /// `arguments` are split at spaces.
    pub fn command(&self, program: impl AsRef<std::ffi::OsStr>, arguments: &str) -> Command {
        let mut command = Command::new(program);
        command.args(arguments.split_whitespace()).current_dir(self.home.path());
        for name in
            ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET", "XDG_DATA_HOME", "XDG_CONFIG_HOME"]
        {
            command.env_remove(name);
        }
        command.env("HOME", self.home.path()).env("XDG_RUNTIME_DIR", self.home.path());
        command.env("ALSA_CONFIG_PATH", self.path("alsa.conf")).env("QT_QPA_PLATFORM", "offscreen");
        command.envs(self.screen.as_ref().map(|(_, name)| ("DISPLAY", name)));
        command
    }

    pub fn run(&self, arguments: &str) -> Outcome {
        finish(&mut self.command(TILEHOP, arguments))
    }

    /// Starts the game, and gives its window the keyboard. Returns the window's id too.
    pub fn play(
        &self,
        program: impl AsRef<std::ffi::OsStr>,
        arguments: &str,
        title: &str,
    ) -> (Running, String) {
        let log = std::fs::File::create(self.path("err.log")).unwrap();
        let game = Running(self.command(program, arguments).stderr(log).spawn().unwrap());
        let search = || {
            finish(&mut self.command("xdotool", &format!("search --onlyvisible --name {title}")))
                .out
        };
        eventually("the window opens", || !search().is_empty());
        let window = search().trim().to_owned();
        self.xdotool(&format!("windowfocus --sync {window} sleep 0.3"));
        (game, window)
    }

    pub fn xdotool(&self, arguments: &str) {
        finish(&mut self.command("xdotool", arguments)).ok();
    }
}

pub fn finish(command: &mut Command) -> Outcome {
    let output =
        command.output().unwrap_or_else(|error| panic!("{command:?}: {error}; run scripts/test"));
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    Outcome {
        status: output.status.code().unwrap_or(-1),
        out: text(&output.stdout),
        err: text(&output.stderr),
    }
}

/// Waits for something that must happen, however busy the machine is.
#[track_caller]
pub fn eventually(what: &str, mut has_happened: impl FnMut() -> bool) {
    let start = Instant::now();
    while !has_happened() {
        assert!(start.elapsed() < Duration::from_secs(90), "gave up waiting until {what}");
        std::thread::sleep(Duration::from_millis(50));
    }
}
