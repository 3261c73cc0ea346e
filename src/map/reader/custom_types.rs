//! Reads the classes and enums of a Tiled project, or of a file of object types.

use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde_json::value::RawValue;

use super::element::ParseError;
use super::lines::Lines;
use super::{json, properties, xml};
use crate::files::{self, Files, Problem};
use crate::map::project::{Class, Enum, UseAs};
use crate::map::{Properties, SetIn};

/// What one file defines. The members of its classes are as they were written.
#[derive(Default)]
pub struct CustomTypes {
    pub classes: Vec<(String, Class)>,
    pub enums: Vec<(String, Enum)>,
    /// The file of object types that a project names.
    pub object_types: Option<PathBuf>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct ProjectJson<'a> {
    #[serde(borrow)]
    property_types: Option<Vec<TypeJson<'a>>>,
    object_types_file: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct TypeJson<'a> {
    name: String,
    /// A class has these. An object type calls them `properties`.
    #[serde(borrow, alias = "properties")]
    members: Option<&'a RawValue>,
    use_as: Option<Vec<String>>,
    /// An enum has these.
    values: Option<Vec<String>>,
    storage_type: Option<String>,
    values_as_flags: Option<bool>,
}

impl CustomTypes {
    pub fn read(files: &Files, path: &Path) -> Result<Self, Problem> {
        let text = files.text(path)?;
        let lines = Lines::new(path, &text);
        let read = match text.trim_start().chars().next() {
            None => return Err(Problem::new(path, "is empty")),
            Some('{') => Self::from_project(&text, &lines),
            Some('[') => {
                json::deserialize(&text).and_then(|all| Self::from_json(all, &text, &lines))
            }
            Some(_) => Self::from_xml(&text, &lines),
        };
        read.map_err(|error| lines.problem(error))
    }

    fn from_project(text: &str, lines: &Lines) -> Result<Self, ParseError> {
        let project: ProjectJson = json::deserialize(text)?;
        let types = Self::from_json(project.property_types.unwrap_or_default(), text, lines)?;
        let named = project.object_types_file.filter(|written| !written.is_empty());
        Ok(Self {
            object_types: named.map(|written| files::resolve(&lines.file, &written)),
            ..types
        })
    }

    fn from_json(all: Vec<TypeJson>, text: &str, lines: &Lines) -> Result<Self, ParseError> {
        let mut types = Self::default();
        for written in all {
            if let Some(values) = written.values {
                let choices = Enum {
                    values,
                    is_saved_as_number: written.storage_type.as_deref() == Some("int"),
                    is_flags: written.values_as_flags.unwrap_or(false),
                };
                types.enums.push((written.name, choices));
                continue;
            }
            let mut members = Properties::default();
            if let Some(list) = written.members {
                let list = json::parse_properties(text, list)?;
                members = properties::from_elements(list.children.iter(), lines, SetIn::Class);
            }
            let uses = written.use_as.map_or(UseAs::all(), |names| {
                names.iter().filter_map(|name| UseAs::from_name(&name.to_uppercase())).collect()
            });
            types.classes.push((written.name, Class { members: members.into(), uses }));
        }
        Ok(types)
    }

    fn from_xml(text: &str, lines: &Lines) -> Result<Self, ParseError> {
        let root = xml::parse(text)?;
        if root.name != "objecttypes" {
            return Err(
                root.error(format!("holds a <{}>, and not Tiled's object types", root.name))
            );
        }
        let mut types = Self::default();
        for class in root.children.iter().filter(|child| child.name == "objecttype") {
            let name = class.get("name").unwrap_or_default().into();
            let members = properties::from_elements(class.children.iter(), lines, SetIn::Class);
            types.classes.push((name, Class { members: members.into(), uses: UseAs::all() }));
        }
        Ok(types)
    }
}
