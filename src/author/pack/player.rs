//! Players: builds of the game for each system, which lie in `players/` beside the executable.

use std::path::{Path, PathBuf};

use crate::files::{self, Problem};

const VERSION: &str = env!("CARGO_PKG_VERSION");

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum System {
    Linux,
    Windows,
    Macos,
    Web,
}

impl System {
    pub const OURS: Self = if cfg!(windows) {
        Self::Windows
    } else if cfg!(target_os = "macos") {
        Self::Macos
    } else {
        Self::Linux
    };

    fn code_file(self) -> &'static str {
        match self {
            Self::Linux | Self::Macos => "player",
            Self::Windows => "player.exe",
            Self::Web => "player.wasm",
        }
    }
}

pub struct Player {
    pub system: System,
    pub code: Vec<u8>,
    /// `None` if Tilehop's own executable stands in, which holds the built-in files.
    pub folder: Option<PathBuf>,
}

impl Player {
    /// The player for `system` beside `executable`. For our own system, `executable` will do.
    pub fn find(system: System, executable: &Path) -> Result<Self, Problem> {
        let players = files::folder_of(executable).join("players");
        let folder = players.join(system.to_string());
        let version = std::fs::read_to_string(folder.join("version.txt")).ok();
        let file = folder.join(system.code_file());
        let (file, folder) = match version.as_deref().map(str::trim) {
            Some(VERSION) if file.is_file() => (file, Some(folder)),
            _ if system == System::OURS => (executable.to_owned(), None),
            found => {
                let fault = match found {
                    None | Some(VERSION) => "is missing".into(),
                    Some(other) => format!("is of version {other}"),
                };
                return Err(Problem::new(&folder, how_to_get(system, &fault, &players)));
            }
        };
        let mut code = std::fs::read(&file).map_err(|error| Problem::io(&file, &error))?;
        // macOS refuses to start an executable that has changed since it was signed.
        if let Some(home) = std::env::home_dir().filter(|_| system != System::Macos) {
            hide_in_source_paths(&mut code, &home);
        }
        if system == System::Windows {
            forgo_console(&mut code).ok_or_else(|| Problem::new(&file, "is no Windows program"))?;
        }
        Ok(Self { system, code, folder })
    }

    /// Another of its files.
    pub fn text(&self, name: &str) -> Result<String, Problem> {
        let path = self.folder.clone().unwrap_or_default().join(name);
        std::fs::read_to_string(&path).map_err(|error| Problem::io(&path, &error))
    }
}

fn how_to_get(system: System, fault: &str, players: &Path) -> String {
    let place = match system {
        System::Linux => " on Linux",
        System::Macos => " on a Mac",
        System::Windows | System::Web => "",
    };
    format!(
        "the player for {system} {fault}, so nothing was packed. Copy `players` here from a download \
         of Tilehop {VERSION}, or run this in its source{place}: scripts/players --into \"{}\" {system}",
        players.display()
    )
}

/// Marks a Windows program as one with windows of its own, for which no console is opened.
fn forgo_console(code: &mut [u8]) -> Option<()> {
    const HEADER_POINTER: usize = 0x3c;
    const SUBSYSTEM: usize = 0x5c;
    const GRAPHICAL: u16 = 2;
    let start = u32::from_le_bytes(*code.get(HEADER_POINTER..)?.first_chunk()?);
    let header = code.get_mut(start as usize..).filter(|header| header.starts_with(b"PE\0\0"))?;
    *header.get_mut(SUBSYSTEM..)?.first_chunk_mut()? = GRAPHICAL.to_le_bytes();
    Some(())
}

/// Overwrites `home` wherever it starts the path of a Rust source file. An executable holds those
/// for the messages of its panics, and so names the user who built it.
pub(super) fn hide_in_source_paths(code: &mut [u8], home: &Path) {
    const LONGEST_PATH: usize = 400;
    if home.file_name().is_none() {
        return;
    }
    let prefix = home.join("").into_os_string().into_encoded_bytes();
    let starts: Vec<usize> = memchr::memmem::find_iter(code, &prefix).collect();
    for start in starts {
        let text = code[start..].split(u8::is_ascii_control).next().unwrap_or_default();
        if memchr::memmem::find(&text[..text.len().min(LONGEST_PATH)], b".rs").is_some() {
            code[start..][..prefix.len() - 1].fill(b'_');
        }
    }
}
