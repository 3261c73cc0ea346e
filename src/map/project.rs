//! The classes and enums of the Tiled project that a map lies in. Tiled saves neither a member that
//! is left at its default nor the names of an enum in a map, so the map means little without them.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use path_clean::PathClean;

use super::reader::CustomTypes;
use super::{Properties, Property, Value, limits};
use crate::files::{self, Files, Problem};

/// How many folders above a map's own are searched for its project.
const MOST_FOLDERS_UP: usize = 6;
/// Projects, and what Tiled calls files of types, which are read even if no project names them.
pub const TYPE_FILES: &[&str] =
    &["tiled-project", "objecttypes.xml", "objecttypes.json", "propertytypes.json"];

bitflags::bitflags! {
    /// What a class may be given to.
    #[derive(Clone, Copy, Debug)]
    pub struct UseAs: u8 {
        const MAP = 1;
        const LAYER = 1 << 1;
        const OBJECT = 1 << 2;
        const TILE = 1 << 3;
    }
}

#[derive(Debug)]
pub struct Class {
    pub members: Arc<Properties>,
    pub uses: UseAs,
}

#[derive(Debug)]
pub struct Enum {
    pub values: Vec<String>,
    pub is_saved_as_number: bool,
    pub is_flags: bool,
}

#[derive(Debug, Default)]
pub struct Project {
    /// Of several classes with one name, the first that may be used counts.
    classes: BTreeMap<String, Vec<Class>>,
    enums: BTreeMap<String, Enum>,
    pub warnings: Vec<Problem>,
}

/// The project of each folder that a map has been loaded from, so that a game reads it once.
#[derive(Clone, Debug, Default)]
pub struct Projects(Arc<Mutex<BTreeMap<PathBuf, Arc<Project>>>>);

/// Whether `path` names a Tiled project. Only its `propertyTypes` and `objectTypesFile` are read.
fn is_project(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("tiled-project"))
}

impl Projects {
    pub(super) fn of(&self, files: &Files, map: &Path) -> Arc<Project> {
        let folder = files::folder_of(map);
        let mut known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        known.entry(folder.into()).or_insert_with(|| Project::find(files, folder).into()).clone()
    }
}

/// The projects in the nearest folder that has any, then the files of types on the way to it.
fn files_of_types(files: &Files, start: &Path) -> Vec<PathBuf> {
    let mut found = Vec::new();
    let mut folder = start.clean();
    for _ in 0..=MOST_FOLDERS_UP {
        found.extend(files.find(&folder, TYPE_FILES).unwrap_or_default());
        let above = folder.join("..").clean();
        if above == folder || found.iter().any(|path| is_project(path)) {
            break;
        }
        folder = above;
    }
    found.sort_by_key(|path| !is_project(path));
    found
}

impl Project {
    /// A file that cannot be read is a warning, as it may be no part of this game.
    fn find(files: &Files, folder: &Path) -> Self {
        let mut project = Self::default();
        let mut classes = Vec::new();
        let mut seen = Vec::new();
        for path in files_of_types(files, folder) {
            let types = project.read(files, path, &mut seen);
            // As in Tiled, the object types that a project names replace its own classes.
            if let Some(named) = types.object_types {
                for (name, class) in project.read(files, named, &mut seen).classes {
                    classes.push((name, Class { uses: UseAs::OBJECT | UseAs::TILE, ..class }));
                }
            }
            classes.extend(types.classes);
        }
        if let Err(problem) = project.add_classes(classes) {
            project.classes.clear();
            project.warn_unread(problem);
        }
        project
    }

    /// Keeps the enums of the file at `path` and returns the rest, unless it has been `seen`.
    fn read(&mut self, files: &Files, path: PathBuf, seen: &mut Vec<PathBuf>) -> CustomTypes {
        if seen.contains(&path) {
            return CustomTypes::default();
        }
        let read = CustomTypes::read(files, &path);
        seen.push(path);
        let mut types = match read {
            Ok(types) => types,
            Err(problem) => {
                self.warn_unread(problem);
                return CustomTypes::default();
            }
        };
        for (name, choices) in types.enums.drain(..) {
            self.enums.entry(name).or_insert(choices);
        }
        types
    }

    fn warn_unread(&mut self, mut problem: Problem) {
        problem.cause += " (so the defaults of its classes are not used)";
        self.warnings.push(problem);
    }

    /// Adds each class after those that its members are of, so that they get their own defaults.
    fn add_classes(&mut self, written: Vec<(String, Class)>) -> Result<(), Problem> {
        let mut waiting: BTreeMap<String, Vec<Class>> = BTreeMap::new();
        for (name, class) in written {
            waiting.entry(name).or_default().push(class);
        }
        let mut count = 0;
        for depth in 0..=limits::NESTING.most {
            let is_ready = |class: &Class| {
                class.members.0.iter().all(|member| !waiting.contains_key(&member.custom_type))
            };
            // Any that are left in the end contain themselves, and do without those members' defaults.
            let is_last = depth == limits::NESTING.most;
            let ready = waiting.iter().filter(|(_, all)| is_last || all.iter().all(is_ready));
            let names: Vec<String> = ready.map(|(name, _)| name.clone()).collect();
            let mut done = BTreeMap::new();
            for (name, mut classes) in names.iter().filter_map(|name| waiting.remove_entry(name)) {
                for class in &mut classes {
                    for member in &mut Arc::make_mut(&mut class.members).0 {
                        self.complete(member, None);
                        count += member.count();
                        let fits = limits::CLASS_MEMBERS.check("the project", count);
                        fits.map_err(|cause| member.problem(cause))?;
                    }
                }
                done.insert(name, classes);
            }
            self.classes.extend(done);
        }
        Ok(())
    }

    /// The members of the class called `name`, if it has any and may be used so.
    pub(super) fn defaults(&self, name: &str, used_as: UseAs) -> Option<&Arc<Properties>> {
        let class = self.classes.get(name)?.iter().find(|class| class.uses.contains(used_as))?;
        Some(&class.members).filter(|members| !members.0.is_empty())
    }

    pub(super) fn has_enum(&self, name: &str) -> bool {
        self.enums.contains_key(name)
    }

    /// Names an enum's number, and fills in the members that a class property leaves out.
    /// `siblings` are the defaults of the class that `property` may be a member of.
    pub(super) fn complete(&self, property: &mut Property, siblings: Option<&Properties>) {
        match &mut property.value {
            Value::Text(text) => {
                let choices = self.enums.get(&property.custom_type);
                if let Some(names) = choices.and_then(|choices| choices.names(text)) {
                    *text = names;
                }
            }
            Value::Members(members) => {
                let declared = siblings.and_then(|siblings| siblings.get(&property.name));
                let defaults = match declared.map(|declared| &declared.value) {
                    Some(Value::Members(defaults)) => Some(defaults),
                    _ => self.defaults(&property.custom_type, UseAs::empty()).map(Arc::as_ref),
                };
                for member in &mut members.0 {
                    if let Some(declared) = defaults.and_then(|all| all.get(&member.name)) {
                        take_type(member, declared);
                    }
                    self.complete(member, defaults);
                }
                if let Some(defaults) = defaults {
                    members.inherit(defaults);
                }
            }
            Value::List(items) => {
                for item in &mut items.0 {
                    self.complete(item, None);
                }
            }
            Value::Object(_) => {}
        }
    }
}

/// In JSON, only its class says that a member is an enum or refers to an object.
fn take_type(member: &mut Property, declared: &Property) {
    if member.custom_type.is_empty() {
        member.custom_type.clone_from(&declared.custom_type);
    }
    if let (Value::Object(_), Ok(id)) = (&declared.value, member.text().parse()) {
        member.value = Value::Object(id);
    }
}

impl Enum {
    /// What Tiled would save as text for `written`, if that is the number of a value or of flags.
    fn names(&self, written: &str) -> Option<String> {
        if !self.is_saved_as_number && self.values.iter().any(|value| value == written) {
            return None;
        }
        let number: i64 = written.trim().parse().ok()?;
        if !self.is_flags {
            return self.values.get(usize::try_from(number).ok()?).cloned();
        }
        let set = self.values.iter().zip(0..32).filter(|(_, bit)| number >> bit & 1 == 1);
        Some(set.map(|(name, _)| name.as_str()).collect::<Vec<_>>().join(","))
    }
}
