//! The disk, as the game's file system.

use std::io;
use std::path::{Component, Path, PathBuf};

use path_clean::PathClean;

use crate::files::{Bytes, FileSystem, Files, NameFilter, Problem};
use crate::level::Game;

const LARGEST_FILE: u64 = 256 << 20;

#[derive(Debug, Default)]
struct Disk {
    /// What relative paths start from. Empty for the working folder.
    root: PathBuf,
}

impl Files {
    pub fn disk() -> Self {
        Self::new(Disk::default())
    }

    /// The disk as seen from the folder `root`. No search finds anything above that.
    pub fn under(root: &Path) -> Self {
        Self::new(Disk { root: root.to_owned() })
    }
}

/// Takes the built-in files from the folder `root`.
pub fn supply_built_in(root: &Path) {
    crate::files::supply_built_in(Disk { root: root.to_owned() });
}

impl Game {
    /// Opens a folder of maps, a Tiled project, or one map with the settings of the game that it
    /// belongs to.
    pub fn open(path: &Path) -> Result<Self, Problem> {
        Self::at(Files::disk(), path)
    }
}

impl FileSystem for Disk {
    fn require(&self, path: &Path) -> Result<(), Problem> {
        let on_disk = self.root.join(path);
        let cause = match on_disk.metadata() {
            Ok(found) if !found.is_file() => "is not a file".into(),
            Ok(found) if found.len() > LARGEST_FILE => "is over the limit of 256 MiB a file".into(),
            Ok(_) => return Ok(()),
            Err(error) if error.kind() != io::ErrorKind::NotFound => error.to_string(),
            Err(_) => match in_other_case(&on_disk) {
                Some(other) => {
                    format!("no such file, but {} exists: letter case must match", other.display())
                }
                None => "no such file".into(),
            },
        };
        Err(Problem::new(path, cause))
    }

    fn read(&self, path: &Path) -> Result<Bytes, Problem> {
        let bytes = std::fs::read(self.root.join(path));
        bytes.map(Bytes::Owned).map_err(|error| Problem::io(path, &error))
    }

    fn entries(&self, folder: &Path, wanted: NameFilter) -> Result<Vec<PathBuf>, Problem> {
        if self.root != Path::new("") && folder.starts_with("..") {
            return Ok(Vec::new());
        }
        let entries =
            self.root.join(folder).read_dir().map_err(|error| Problem::io(folder, &error))?;
        // A pipe, or a link that leads nowhere, is neither a file nor a folder.
        let is_ordinary = |entry: &std::fs::DirEntry| {
            entry.file_type().is_ok_and(|it| it.is_file() || it.is_dir())
                || entry.path().metadata().is_ok_and(|it| it.is_file() || it.is_dir())
        };
        let entries = entries.flatten().filter(|entry| wanted(entry.file_name().as_ref()));
        Ok(entries.filter(is_ordinary).map(|it| folder.join(it.file_name()).clean()).collect())
    }

    fn is_folder(&self, path: &Path) -> bool {
        self.root.join(path).is_dir()
    }

    fn locate(&self, path: &Path) -> PathBuf {
        let on_disk = self.root.join(path);
        std::path::absolute(&on_disk).unwrap_or(on_disk).clean()
    }

    fn canonical(&self, path: &Path) -> Option<PathBuf> {
        self.root.join(path).canonicalize().ok()
    }
}

/// The existing path that differs from `path` in letter case alone.
fn in_other_case(path: &Path) -> Option<PathBuf> {
    let mut found = PathBuf::from(".");
    for part in path.components() {
        if matches!(part, Component::Normal(_)) && !found.join(part).exists() {
            let wanted = part.as_os_str().to_string_lossy().to_lowercase();
            let mut names =
                found.read_dir().ok()?.filter_map(|entry| Some(entry.ok()?.file_name()));
            found.push(names.find(|name| name.to_string_lossy().to_lowercase() == wanted)?);
        } else {
            found.push(part);
        }
    }
    Some(found.clean())
}
