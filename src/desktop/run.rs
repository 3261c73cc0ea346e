//! What a run of the game is given and leaves behind, in a window or in a terminal.

use glam::IVec2;

use super::stats::Stats;
use crate::frames::Pacing;
use crate::map::Picture;
use crate::screens::App;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum PainterKind {
    Gpu,
    Cpu,
    Terminal,
}

pub struct Options {
    /// What the desktop knows the window by.
    pub class: String,
    /// `None` takes the GPU if there is a real one that works, except on macOS.
    pub painter: Option<PainterKind>,
    /// In physical pixels.
    pub size: Option<IVec2>,
    pub is_muted: bool,
    /// One tick a frame, and no waiting.
    pub is_uncapped: bool,
    pub reloads: bool,
    pub keeps_last_frame: bool,
    pub warn: fn(&str),
}

/// What a run leaves behind.
pub struct Ended {
    pub app: App,
    pub last_frame: Option<Picture>,
    /// Why it closed, unless it was meant to.
    pub failure: Option<anyhow::Error>,
    pub stats: Option<Stats>,
}

impl Options {
    pub(super) fn pacing(&self) -> Pacing {
        if self.is_uncapped { Pacing::Uncapped } else { Pacing::RealTime }
    }
}
