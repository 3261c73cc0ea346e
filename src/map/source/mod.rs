//! The reader in front of the `tiled` crate.
//!
//! That crate refuses some files that Tiled opens, accepts some that make no sense, and aborts on
//! others. So each file is first read into a tree (`xml`, `json`), checked (`attributes`, `cells`)
//! and rewritten (`rewrite`) as XML in the one form that the crate reads well.

mod attributes;
mod cells;
mod element;
mod json;
mod rewrite;
mod xml;

use std::io::Cursor;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use cells::Cells;
use element::Flaw;
pub use rewrite::NUMBER_BITS;
use rustc_hash::FxHashMap;

use crate::files::{self, Bytes, Files, Problem};

/// What a file is expected to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Role {
    Map,
    Tileset,
    Template,
    Image,
}

/// A file that another names. The `tiled` crate knows it only by its place in the list.
struct Resource {
    path: PathBuf,
    role: Role,
    /// The file and line that first named it.
    named_by: Option<(Arc<Path>, usize)>,
    /// The bytes of an image that is stored inside another file.
    inline: Option<Vec<u8>>,
    read: bool,
}

pub struct Source {
    files: Files,
    resources: Vec<Resource>,
    known: FxHashMap<(PathBuf, Role), usize>,
    /// Where each property was written. Its index rides before its name.
    origins: Vec<(Arc<Path>, usize)>,
    cell_count: u64,
    object_count: u64,
    /// The first tile number of each of the map's tilesets, rising.
    pub first_numbers: Vec<u32>,
    /// The cells of each tile layer in file order, with the layer's line.
    pub layers: std::collections::VecDeque<(Cells, usize)>,
    /// Tilesets that could not be found, which matters only if a tile of theirs is placed.
    pub missing: Vec<(PathBuf, Problem)>,
    pub warnings: Vec<Problem>,
    /// Of the map's own file.
    pub fingerprint: String,
}

impl Source {
    pub fn new(files: &Files) -> Self {
        Self {
            files: files.clone(),
            resources: Vec::new(),
            known: FxHashMap::default(),
            origins: Vec::new(),
            cell_count: 0,
            object_count: 0,
            first_numbers: Vec::new(),
            layers: Default::default(),
            missing: Vec::new(),
            warnings: Vec::new(),
            fingerprint: String::new(),
        }
    }

    /// The name by which the `tiled` crate is to ask for `path`.
    pub fn handle(&mut self, path: &Path, role: Role) -> String {
        self.list(Resource { path: path.into(), role, named_by: None, inline: None, read: false })
    }

    fn list(&mut self, resource: Resource) -> String {
        let index =
            *self.known.entry((resource.path.clone(), resource.role)).or_insert_with(|| {
                self.resources.push(resource);
                self.resources.len() - 1
            });
        format!("/{index}")
    }

    fn index(handle: &Path) -> usize {
        let index = handle.file_name().and_then(|name| name.to_str()?.parse().ok());
        index.expect("every path that `tiled` sees is a handle")
    }

    pub fn path(&self, handle: &Path) -> &Path {
        &self.resources[Self::index(handle)].path
    }

    pub fn bytes(&self, handle: &Path) -> Result<Bytes, Problem> {
        self.require(handle)?;
        let resource = &self.resources[Self::index(handle)];
        resource.inline.clone().map_or_else(|| self.files.read(&resource.path), |it| Ok(it.into()))
    }

    /// Checks that a file is there. If not, the problem is put to the file that names it.
    pub fn require(&self, handle: &Path) -> Result<(), Problem> {
        let resource = &self.resources[Self::index(handle)];
        if resource.inline.is_some() {
            return Ok(());
        }
        self.files.require(&resource.path).map_err(|problem| match &resource.named_by {
            Some((file, line)) => {
                let role: &str = resource.role.into();
                Problem::new(file, format!("{role} {problem}")).on_line(*line)
            }
            None => problem,
        })
    }

    /// Splits a property's name, as the `tiled` crate has it, into its own name and its origin.
    pub fn property<'a>(&self, marked: &'a str) -> (&'a str, (Arc<Path>, usize)) {
        let (index, name) = marked.split_once(' ').expect("`rewrite` marks every property");
        (name, self.origins[index.parse::<usize>().expect("a mark is a number")].clone())
    }

    fn clean_xml(&mut self, handle: &Path) -> Result<String, Problem> {
        let resource = &mut self.resources[Self::index(handle)];
        let (path, role): (Arc<Path>, _) = (resource.path.as_path().into(), resource.role);
        // The crate keeps each file that it has finished, so it asks twice only from inside it.
        if std::mem::replace(&mut resource.read, true) {
            return Err(Problem::new(&path, "refers to itself"));
        }
        if role == Role::Tileset
            && let Err(problem) = self.require(handle)
            && self.resources[Self::index(handle)].named_by.is_some()
        {
            self.missing.push((handle.to_owned(), problem));
            return Ok(
                r#"<tileset tilewidth="1" tileheight="1" tilecount="0" columns="0"/>"#.into()
            );
        }
        let bytes = self.bytes(handle)?;
        if role == Role::Map {
            self.fingerprint = files::fingerprint(&bytes);
        }
        let text = files::decode(&path, &bytes)?;
        let breaks: Vec<usize> = memchr::memchr_iter(b'\n', text.as_bytes()).collect();
        let line = |offset: usize| breaks.partition_point(|at| *at < offset) + 1;
        let blame = |flaw: Flaw| Problem::new(&path, flaw.cause).on_line(line(flaw.offset));

        let expected: &str = role.into();
        let mut root = match text.trim_start().chars().next() {
            None => return Err(Problem::new(&path, "is empty")),
            Some('{') => json::parse(&text, expected),
            Some(_) => xml::parse(&text),
        }
        .map_err(blame)?;
        if root.name != expected {
            let cause = format!("holds a <{}>, and is not a Tiled {expected}", root.name);
            return Err(Problem::new(&path, cause));
        }
        attributes::tidy(&mut root).map_err(blame)?;
        rewrite::Rewriter::new(self, &path, role, &line).rewrite(&mut root).map_err(blame)?;
        let mut clean = String::new();
        root.write(&mut clean);
        Ok(clean)
    }
}

impl tiled::ResourceReader for &mut Source {
    type Resource = Cursor<String>;
    type Error = Problem;

    fn read_from(&mut self, handle: &Path) -> Result<Self::Resource, Problem> {
        self.clean_xml(handle).map(Cursor::new)
    }
}

/// The problem behind an error of the `tiled` crate while it read `path`.
pub fn explain(path: &Path, error: tiled::Error) -> Problem {
    match error {
        tiled::Error::ResourceLoadingError { err, .. } => match err.downcast::<Problem>() {
            Ok(problem) => *problem,
            Err(other) => Problem::new(path, other.to_string()),
        },
        other => Problem::new(path, other.to_string()),
    }
}
