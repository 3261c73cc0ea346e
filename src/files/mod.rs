//! Bytes from disk or from inside the executable, with a list of what was read.

mod problem;
pub mod write;

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use include_dir::{Dir, include_dir};
use path_clean::PathClean;
pub use problem::{Problem, printable};

const LARGEST_FILE: u64 = 256 << 20;

static EMBEDDED: [(&str, Dir); 2] = [
    ("maps", include_dir!("$CARGO_MANIFEST_DIR/maps")),
    ("resources", include_dir!("$CARGO_MANIFEST_DIR/resources")),
];

pub type Bytes = Cow<'static, [u8]>;

/// Where files come from.
#[derive(Clone, Debug)]
pub enum Files {
    /// The project's `maps/` and `resources/`, as they were when the executable was built.
    Embedded,
    /// The same, and one more file that is only in memory.
    Draft(Arc<(PathBuf, Vec<u8>)>),
    /// The disk. Clones share one list of the files that were asked for.
    Disk(Arc<Disk>),
}

#[derive(Debug, Default)]
pub struct Disk {
    /// What relative paths start from. Empty for the working folder.
    root: PathBuf,
    /// Files that are no longer where they are named, as in a packed game.
    moved: BTreeMap<PathBuf, PathBuf>,
    asked: Mutex<BTreeSet<PathBuf>>,
}

impl Files {
    pub fn disk() -> Self {
        Self::Disk(Arc::default())
    }

    pub fn embedded_with(path: &Path, bytes: Vec<u8>) -> Self {
        Self::Draft(Arc::new((path.to_owned(), bytes)))
    }

    /// The disk as seen from the folder `root`, with some files `moved` to other paths in it.
    pub fn under(root: &Path, moved: BTreeMap<PathBuf, PathBuf>) -> Self {
        Self::Disk(Arc::new(Disk { root: root.to_owned(), moved, asked: Mutex::default() }))
    }

    /// Where `path` is on disk.
    pub fn locate(&self, path: &Path) -> PathBuf {
        match self {
            Self::Embedded | Self::Draft(_) => path.to_owned(),
            Self::Disk(disk) => disk.root.join(disk.moved.get(path).map_or(path, PathBuf::as_path)),
        }
    }

    pub fn read(&self, path: &Path) -> Result<Bytes, Problem> {
        self.require(path)?;
        match self {
            Self::Draft(draft) if draft.0 == path => Ok(draft.1.clone().into()),
            Self::Embedded | Self::Draft(_) => Ok(embedded(path).unwrap_or_default().into()),
            Self::Disk(_) => {
                std::fs::read(self.locate(path)).map(Cow::Owned).map_err(|e| Problem::io(path, &e))
            }
        }
    }

    pub fn text(&self, path: &Path) -> Result<String, Problem> {
        let bytes = self.read(path)?;
        decode(path, &bytes).map(Cow::into_owned)
    }

    /// Checks that `path` is a file that may be read, without reading it.
    pub fn require(&self, path: &Path) -> Result<(), Problem> {
        let refuse = |cause: &str| Err(Problem::new(path, cause));
        let Self::Disk(disk) = self else {
            let is_draft = matches!(self, Self::Draft(draft) if draft.0 == path);
            return if is_draft || embedded(path).is_some() {
                Ok(())
            } else {
                refuse("no such file")
            };
        };
        disk.asked.lock().unwrap_or_else(PoisonError::into_inner).insert(path.to_owned());
        match std::fs::metadata(self.locate(path)) {
            Ok(found) if !found.is_file() => refuse("is not a file"),
            Ok(found) if found.len() > LARGEST_FILE => {
                refuse("is over the limit of 256 MiB a file")
            }
            Ok(_) => Ok(()),
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                match in_other_case(&self.locate(path)) {
                    Some(other) => refuse(&format!(
                        "no such file, but {} exists: letter case must match",
                        other.display()
                    )),
                    None => refuse("no such file"),
                }
            }
            Err(error) => Err(Problem::io(path, &error)),
        }
    }

    /// The files directly in `folder`, in natural order.
    pub fn list(&self, folder: &Path) -> Result<Vec<PathBuf>, Problem> {
        let mut paths: Vec<PathBuf> = match self {
            Self::Embedded | Self::Draft(_) => embedded_files()
                .map(|(path, _)| path)
                .filter(|path| path.parent() == Some(folder))
                .collect(),
            Self::Disk(_) => std::fs::read_dir(self.locate(folder))
                .map_err(|error| Problem::io(folder, &error))?
                .filter_map(|entry| Some(folder.join(entry.ok()?.file_name()).clean()))
                .filter(|path| self.locate(path).is_file())
                .collect(),
        };
        paths.sort_by(|a, b| {
            natord::compare_ignore_case(&a.to_string_lossy(), &b.to_string_lossy()).then(a.cmp(b))
        });
        Ok(paths)
    }

    /// The files directly in `folder` whose names are `wanted`, sorted. It is quicker than `list`.
    /// A game that is seen from its own folder finds those that were moved into it, too.
    pub fn matching(&self, folder: &Path, wanted: &dyn Fn(&str) -> bool) -> Vec<PathBuf> {
        let is_wanted =
            |path: &PathBuf| path.file_name().and_then(|name| name.to_str()).is_some_and(wanted);
        let Self::Disk(disk) = self else {
            return self.list(folder).into_iter().flatten().filter(is_wanted).collect();
        };
        let moved = disk.moved.keys().filter(|path| folder_of(path) == folder);
        let mut found: BTreeSet<PathBuf> = moved.cloned().filter(is_wanted).collect();
        for entry in std::fs::read_dir(self.locate(folder)).into_iter().flatten().flatten() {
            if entry.file_name().to_str().is_some_and(wanted) {
                found.insert(folder.join(entry.file_name()).clean());
            }
        }
        found.into_iter().collect()
    }

    /// Every file on disk that was asked for, found or not.
    pub fn asked(&self) -> BTreeSet<PathBuf> {
        match self {
            Self::Embedded | Self::Draft(_) => BTreeSet::new(),
            Self::Disk(disk) => disk.asked.lock().unwrap_or_else(PoisonError::into_inner).clone(),
        }
    }
}

/// Reads `bytes` as UTF-8, or as the Unicode encoding that their byte order mark names.
pub fn decode<'a>(path: &Path, bytes: &'a [u8]) -> Result<Cow<'a, str>, Problem> {
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    if malformed {
        let line = text.lines().position(|line| line.contains(char::REPLACEMENT_CHARACTER));
        let problem = Problem::new(path, "is not UTF-8 text: save it as UTF-8");
        return Err(problem.on_line(line.unwrap_or(0) + 1));
    }
    Ok(text)
}

/// A short hash, which tells whether a file has changed.
pub fn fingerprint(bytes: &[u8]) -> String {
    blake3::hash(bytes).to_hex()[..32].into()
}

/// The path that `written`, found in `file`, refers to.
pub fn resolve(file: &Path, written: &str) -> PathBuf {
    let written = path_in_url(written).unwrap_or_else(|| written.into());
    folder_of(file).join(written.replace('\\', "/")).clean()
}

/// The path in `url`, if it is a `file:` URL.
fn path_in_url(url: &str) -> Option<String> {
    let (_, rest) =
        url.split_once(':').filter(|(scheme, _)| scheme.eq_ignore_ascii_case("file"))?;
    let mut local = ["//localhost", "//"].iter().filter_map(|host| rest.strip_prefix(host));
    let mut path = local.find(|path| path.starts_with('/')).unwrap_or(rest);
    // In `file:///C:/art`, the drive starts the path.
    if cfg!(windows) && path.get(2..3) == Some(":") {
        path = path.trim_start_matches('/');
    }
    Some(percent_encoding::percent_decode_str(path).decode_utf8_lossy().into())
}

/// The folder that holds `file`, as a path that can be opened.
pub fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Every embedded file, with its path from the project's root.
pub fn embedded_files() -> impl Iterator<Item = (PathBuf, &'static [u8])> {
    let mut folders: Vec<_> = EMBEDDED.iter().map(|(root, folder)| (*root, folder)).collect();
    let mut files = Vec::new();
    while let Some((root, folder)) = folders.pop() {
        folders.extend(folder.dirs().map(|inner| (root, inner)));
        let found = folder.files().map(|file| (Path::new(root).join(file.path()), file.contents()));
        files.extend(found);
    }
    files.into_iter()
}

fn embedded(path: &Path) -> Option<&'static [u8]> {
    let mut roots = EMBEDDED.iter();
    let file = roots.find_map(|(root, folder)| folder.get_file(path.strip_prefix(root).ok()?))?;
    Some(file.contents())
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
