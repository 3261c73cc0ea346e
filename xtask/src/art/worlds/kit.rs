//! The drawings of one file, found by name.

use anyhow::{Context, Result};
use image::RgbaImage;

use crate::art::drawing::Drawing;

pub struct Kit(pub Vec<Drawing>);

impl Kit {
    /// One of a drawing's frames. `variant` wraps round, so any number picks one.
    pub fn get(&self, name: &str, variant: usize) -> Result<&RgbaImage> {
        let drawing = self.0.iter().find(|drawing| drawing.name == name);
        drawing
            .and_then(|drawing| drawing.frames.iter().cycle().nth(variant))
            .with_context(|| format!("no drawing is named `{name}`"))
    }
}
