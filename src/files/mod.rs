//! Reads files from wherever the host keeps them, and logs which were asked for.

mod arriving;
mod built_in;
mod log;
mod memory;
mod problem;
mod text;

use std::borrow::Cow;
use std::fmt::Debug;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

pub use arriving::ArrivingFiles;
pub use built_in::{embedded_files, supply_built_in};
pub use log::{AccessLog, Search};
pub use memory::MemoryFiles;
use path_clean::PathClean;
pub use problem::{Problem, printable};
pub use text::{decode, decode_lossy};

/// Where a pack has the game's own files.
pub const GAME_FOLDER: &str = "game";
/// Where it has the built-in files that the game uses.
pub const BUILT_IN_FOLDER: &str = "built-in";

pub type Bytes = Cow<'static, [u8]>;
pub type NameFilter<'a> = &'a dyn Fn(&Path) -> bool;

/// Where a host keeps files. It is the only way in which the game reads any.
pub trait FileSystem: Debug + Send + Sync {
    /// Checks that `path` is a file that may be read, without reading it.
    fn require(&self, path: &Path) -> Result<(), Problem>;

    fn read(&self, path: &Path) -> Result<Bytes, Problem>;

    /// The files and folders directly in `folder` whose names are `wanted`, in any order.
    fn entries(&self, folder: &Path, wanted: NameFilter) -> Result<Vec<PathBuf>, Problem>;

    fn is_folder(&self, path: &Path) -> bool;

    /// The whole path of `path`, whether or not it exists. Links are not followed.
    fn locate(&self, path: &Path) -> PathBuf;

    /// The one path that every spelling of `path` and every link to it comes to, if it exists.
    fn canonical(&self, path: &Path) -> Option<PathBuf>;

    /// Whether `path` is a file that is still on its way, and cannot be read yet.
    fn is_arriving(&self, _path: &Path) -> bool {
        false
    }
}

/// A file system, with a log of what was asked of it. Clones share the log.
#[derive(Clone, Debug)]
pub struct Files {
    system: Arc<dyn FileSystem>,
    log: Arc<Mutex<AccessLog>>,
    /// The log of `built_in`.
    built_in_log: Arc<Mutex<AccessLog>>,
}

impl Files {
    pub fn new(system: impl FileSystem + 'static) -> Self {
        Self::over(Arc::new(system))
    }

    fn over(system: Arc<dyn FileSystem>) -> Self {
        Self { system, log: Arc::default(), built_in_log: Arc::default() }
    }

    /// The project's `maps/` and `resources/`, as they were when the executable was built.
    pub fn embedded() -> Self {
        Self::over(built_in::file_system())
    }

    /// The embedded files, and one more.
    pub fn embedded_with(path: &Path, bytes: Vec<u8>) -> Self {
        let mut files = built_in::in_memory();
        files.insert(path, bytes.into());
        Self::new(files)
    }

    /// The embedded files, as the game of these reads them. A pack has only those that it logs.
    pub fn built_in(&self) -> Self {
        Self { log: Arc::clone(&self.built_in_log), ..Self::embedded() }
    }

    /// The same files with a log of their own, to look into what the game may turn out not to use.
    pub fn with_new_log(&self) -> Self {
        Self::over(Arc::clone(&self.system))
    }

    /// Checks that `path` is a file that may be read, without reading it.
    pub fn require(&self, path: &Path) -> Result<(), Problem> {
        self.lock_log().asked.insert(path.to_owned());
        self.system.require(path)
    }

    pub fn read(&self, path: &Path) -> Result<Bytes, Problem> {
        self.require(path)?;
        self.lock_log().read.insert(path.to_owned());
        self.system.read(path)
    }

    pub fn text(&self, path: &Path) -> Result<String, Problem> {
        let bytes = self.read(path)?;
        decode(path, &bytes).map(Cow::into_owned)
    }

    /// The files directly in `folder`, in natural order.
    pub fn list(&self, folder: &Path) -> Result<Vec<PathBuf>, Problem> {
        self.files_in(folder, &|_| true)
    }

    /// The folders directly in `folder` that are not hidden, in natural order.
    pub fn subfolders(&self, folder: &Path) -> Result<Vec<PathBuf>, Problem> {
        let mut paths = self.sorted_entries(folder, &|name| !is_hidden(name))?;
        paths.retain(|path| self.is_folder(path));
        Ok(paths)
    }

    /// The files directly in `folder` that have one of `names` as their extension or their whole
    /// name, in natural order. The search is logged, so that one that comes later can be noticed.
    pub fn find(
        &self,
        folder: &Path,
        names: &'static [&'static str],
    ) -> Result<Vec<PathBuf>, Problem> {
        let search = Search { folder: folder.to_owned(), names };
        let found = self.files_in(folder, &|name| search.accepts(name));
        self.lock_log().searches.insert(search, found.clone().unwrap_or_default());
        found
    }

    pub fn is_folder(&self, path: &Path) -> bool {
        self.system.is_folder(path)
    }

    /// The whole path of `path`, whether or not it exists. Links are not followed.
    pub fn locate(&self, path: &Path) -> PathBuf {
        self.system.locate(path)
    }

    /// The one path that every spelling of `path` and every link to it comes to, if it exists.
    pub fn canonical(&self, path: &Path) -> Option<PathBuf> {
        self.system.canonical(path)
    }

    pub fn is_arriving(&self, path: &Path) -> bool {
        self.system.is_arriving(path)
    }

    pub fn log(&self) -> AccessLog {
        self.lock_log().clone()
    }

    fn lock_log(&self) -> MutexGuard<'_, AccessLog> {
        self.log.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn files_in(&self, folder: &Path, wanted: NameFilter) -> Result<Vec<PathBuf>, Problem> {
        let mut paths = self.sorted_entries(folder, wanted)?;
        paths.retain(|path| !self.is_folder(path));
        Ok(paths)
    }

    fn sorted_entries(&self, folder: &Path, wanted: NameFilter) -> Result<Vec<PathBuf>, Problem> {
        let mut paths = self.system.entries(folder, wanted)?;
        sort_naturally(&mut paths);
        Ok(paths)
    }
}

/// Puts `level_2` before `level_10`, whatever their case.
pub fn sort_naturally(paths: &mut [PathBuf]) {
    paths.sort_by(|a, b| {
        natord::compare_ignore_case(&a.to_string_lossy(), &b.to_string_lossy()).then(a.cmp(b))
    });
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

/// A relative path as maps, zips and pages spell it on every system.
pub fn with_slashes(path: &Path) -> String {
    path.iter().map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/")
}

/// The folder that holds `file`, as a path that can be opened.
pub fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Whether the extension of `path` is one of `extensions`, in any letter case.
pub fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|own| extensions.iter().any(|it| own.eq_ignore_ascii_case(it)))
}

fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}
