//! The best run of a level, as places rather than buttons, so that it outlives changes to the rules.

use glam::IVec2;
use serde::{Deserialize, Serialize};

use super::migrate::VERSION;
use super::stored::Version;
use crate::scene::HeroFrame;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Ghost {
    version: Version<VERSION>,
    /// What it was run on: the level's fingerprint or, in version 1, a hash of the map's file.
    pub level: String,
    pub trail: Trail,
}

impl Ghost {
    pub fn new(level: String, trail: Trail) -> Self {
        Self { version: Version, level, trail }
    }

    /// Becomes `other`, unless this is a quicker run of the same level.
    pub fn keep_quicker(&mut self, other: &Self) {
        let is_quicker = (1..other.trail.0.len()).contains(&self.trail.0.len());
        if self.level != other.level || !is_quicker {
            self.clone_from(other);
        }
    }
}

/// A line for each tick: x and y in dots, the pose, and `<` or `>` for the way that it faces.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Trail(pub Vec<HeroFrame>);

impl From<Trail> for String {
    fn from(trail: Trail) -> Self {
        let line = |HeroFrame { feet, pose, faces_left }| {
            format!(
                "{} {} {} {}\n",
                feet.x,
                feet.y,
                <&str>::from(pose),
                if faces_left { '<' } else { '>' }
            )
        };
        trail.0.into_iter().map(line).collect()
    }
}

impl TryFrom<String> for Trail {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let figure = |line: &str| {
            let [x, y, pose, way @ ("<" | ">")] = line.split_whitespace().collect::<Vec<_>>()[..]
            else {
                return None;
            };
            let dots =
                |text: &str| text.parse().ok().filter(|it: &i32| it.unsigned_abs() < 1 << 29);
            Some(HeroFrame {
                feet: IVec2::new(dots(x)?, dots(y)?),
                pose: pose.parse().ok()?,
                faces_left: way == "<",
            })
        };
        let figures = text.lines().zip(1..).map(|(line, tick)| {
            figure(line).ok_or_else(|| format!("tick {tick} of the trail is damaged"))
        });
        figures.collect::<Result<_, _>>().map(Self)
    }
}
