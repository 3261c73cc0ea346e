//! The reader in front of the `tiled` crate.
//!
//! That crate refuses some files that Tiled opens, accepts some that make no sense, and aborts on
//! others. So each file is first read into a tree (`xml`, `json`), checked (`attributes`, `cells`)
//! and rewritten (`rewrite`) as XML in the one form that the crate reads well.

mod attributes;
mod cells;
mod custom_types;
mod element;
mod json;
mod lines;
mod nearby;
mod properties;
mod rewrite;
mod xml;

use std::cell::{Cell, OnceCell};
use std::collections::{BTreeSet, VecDeque};
use std::io::Cursor;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use cells::Cells;
pub use custom_types::CustomTypes;
use lines::Lines;
use nearby::NearbyFiles;
pub use rewrite::GID_BITS;
use rustc_hash::FxHashMap;

use super::project::Project;
use super::{Properties, limits};
use crate::files::{self, Bytes, Files, Problem};

/// What a file is expected to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum FileType {
    Map,
    Tileset,
    Template,
    Image,
}

/// The names of the properties by which the `tiled` crate is told a place in `property_sets`. It
/// hands a template's on to each object that is made from it.
const OWN_INDEX: &str = "own";
const TEMPLATE_INDEX: &str = "template";

/// A file that another names. The `tiled` crate knows it only by its place in the list.
struct Resource {
    path: PathBuf,
    file_type: FileType,
    /// The file and line that first named it.
    named_by: Option<(Arc<Path>, usize)>,
    /// The bytes of an image that is stored inside another file.
    inline: Option<Vec<u8>>,
    was_read: bool,
    /// The file that stands in for it, once `path` has been found to be stale.
    stand_in: OnceCell<PathBuf>,
}

impl Resource {
    fn new(path: PathBuf, file_type: FileType) -> Self {
        let stand_in = OnceCell::new();
        Self { path, file_type, named_by: None, inline: None, was_read: false, stand_in }
    }

    fn real_path(&self) -> &Path {
        self.stand_in.get().unwrap_or(&self.path)
    }
}

pub struct Reader {
    files: Files,
    resources: Vec<Resource>,
    /// Listed only if a file is missing.
    nearby: OnceCell<NearbyFiles>,
    known: FxHashMap<(PathBuf, FileType), usize>,
    pub project: Arc<Project>,
    /// The properties of everything that has any. The `tiled` crate is given only their places.
    property_sets: Vec<Properties>,
    /// Enums that the project lacks, and that have been warned of.
    unknown_enums: BTreeSet<String>,
    property_count: Cell<u64>,
    cell_count: u64,
    object_count: u64,
    /// The first tile number of each of the map's tilesets, rising.
    pub first_gids: Vec<u32>,
    /// The cells of each tile layer in file order, with the layer's line.
    pub layers: VecDeque<(Cells, usize)>,
    /// Tilesets that could not be found, which matters only if a tile of theirs is placed.
    pub missing: Vec<(PathBuf, Problem)>,
    pub warnings: Vec<Problem>,
}

impl Reader {
    pub fn new(files: &Files, project: Arc<Project>) -> Self {
        Self {
            files: files.clone(),
            resources: Vec::new(),
            nearby: OnceCell::new(),
            known: FxHashMap::default(),
            property_sets: Vec::new(),
            unknown_enums: BTreeSet::new(),
            property_count: Cell::new(0),
            cell_count: 0,
            object_count: 0,
            first_gids: Vec::new(),
            layers: Default::default(),
            missing: Vec::new(),
            warnings: project.warnings.clone(),
            project,
        }
    }

    /// The name by which the `tiled` crate is to ask for `path`.
    pub fn handle(&mut self, path: &Path, file_type: FileType) -> String {
        self.register(Resource::new(path.into(), file_type))
    }

    fn register(&mut self, resource: Resource) -> String {
        let key = (resource.path.clone(), resource.file_type);
        let index = *self.known.entry(key).or_insert(self.resources.len());
        if index == self.resources.len() {
            self.resources.push(resource);
        }
        format!("/{index}")
    }

    fn index(handle: &Path) -> usize {
        let index = handle.file_name().and_then(|name| name.to_str()?.parse().ok());
        index.expect("every path that `tiled` sees is a handle")
    }

    pub fn path(&self, handle: &Path) -> &Path {
        self.resources[Self::index(handle)].real_path()
    }

    pub fn bytes(&self, handle: &Path) -> Result<Bytes, Problem> {
        self.require(handle)?;
        let resource = &self.resources[Self::index(handle)];
        match &resource.inline {
            Some(bytes) => Ok(bytes.clone().into()),
            None => self.files.read(resource.real_path()),
        }
    }

    /// Checks that a file is there. If not, the problem is put to the file that names it.
    pub fn require(&self, handle: &Path) -> Result<(), Problem> {
        let resource = &self.resources[Self::index(handle)];
        if resource.inline.is_some() {
            return Ok(());
        }
        let Err(problem) = self.files.require(resource.real_path()) else { return Ok(()) };
        let Some((file, line)) = &resource.named_by else { return Err(problem) };
        if self.files.canonical(resource.real_path()).is_none()
            && let nearby =
                self.nearby.get_or_init(|| NearbyFiles::of(&self.files, &self.resources[0].path))
            && let Some(found) = nearby.only_namesake(&resource.path)
        {
            return self.files.require(resource.stand_in.get_or_init(|| found));
        }
        let file_type: &str = resource.file_type.into();
        Err(Problem::new(file, format!("{file_type} {problem}")).on_line(*line))
    }

    /// Each stale path, the file that stands in for it, and a warning that says so.
    pub fn stand_ins(&self) -> impl Iterator<Item = (PathBuf, PathBuf, Problem)> {
        self.resources.iter().filter_map(|resource| {
            let found = resource.stand_in.get()?;
            let (file, line) = resource.named_by.as_ref()?;
            let file_type: &str = resource.file_type.into();
            let cause = format!(
                "{file_type} {}: no such file, so {} is used in its place",
                resource.path.display(),
                found.display()
            );
            Some((resource.path.clone(), found.clone(), Problem::new(file, cause).on_line(*line)))
        })
    }

    /// The properties of what the `tiled` crate has as `marked`, whose class has `defaults`.
    pub fn properties(
        &self,
        marked: &tiled::Properties,
        defaults: Option<&Properties>,
    ) -> Result<Properties, Problem> {
        let set = |mark| match marked.get(mark) {
            Some(tiled::PropertyValue::IntValue(index)) => self.property_sets.get(*index as usize),
            _ => None,
        };
        let mut properties = set(OWN_INDEX).cloned().unwrap_or_default();
        if let Some(of_template) = set(TEMPLATE_INDEX) {
            properties.inherit(of_template);
        }
        for property in &mut properties.0 {
            self.project.complete(property, defaults);
            self.property_count.update(|count| count + property.count());
            let fits = limits::PROPERTIES.check("the map", self.property_count.get());
            fits.map_err(|cause| property.problem(cause))?;
        }
        Ok(properties)
    }

    fn clean_xml(&mut self, handle: &Path) -> Result<String, Problem> {
        let resource = &mut self.resources[Self::index(handle)];
        let file_type = resource.file_type;
        // The crate keeps each file that it has finished, so it asks twice only from inside it.
        if resource.was_read {
            return Err(Problem::new(&resource.path, "refers to itself"));
        }
        resource.was_read = true;
        if file_type == FileType::Tileset
            && let Err(problem) = self.require(handle)
            && self.resources[Self::index(handle)].named_by.is_some()
        {
            self.missing.push((handle.to_owned(), problem));
            return Ok(
                r#"<tileset tilewidth="1" tileheight="1" tilecount="0" columns="0"/>"#.into()
            );
        }
        let bytes = self.bytes(handle)?;
        let path = self.path(handle).to_owned();
        let text = files::decode(&path, &bytes)?;
        let lines = Lines::new(&path, &text);
        let blame = |error| lines.problem(error);

        let expected: &str = file_type.into();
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
        attributes::normalise(&mut root).map_err(blame)?;
        rewrite::Rewriter::new(self, &lines, file_type).rewrite(&mut root).map_err(blame)?;
        let mut clean = String::new();
        root.write(&mut clean);
        Ok(clean)
    }
}

impl tiled::ResourceReader for &mut Reader {
    type Resource = Cursor<String>;
    type Error = Problem;

    fn read_from(&mut self, handle: &Path) -> Result<Self::Resource, Problem> {
        self.clean_xml(handle).map(Cursor::new)
    }
}

/// The problem behind an error of the `tiled` crate while it read `path`.
pub fn problem_behind(path: &Path, error: tiled::Error) -> Problem {
    match error {
        tiled::Error::ResourceLoadingError { err, .. } => match err.downcast::<Problem>() {
            Ok(problem) => *problem,
            Err(other) => Problem::new(path, other.to_string()),
        },
        other => Problem::new(path, other.to_string()),
    }
}
