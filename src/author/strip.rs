//! Makes a hero's tileset from a strip or a sheet of its frames.

use std::collections::BTreeMap;
use std::fmt::Write;

use anyhow::{Context, Result, bail, ensure};

use super::sheet::Sheet;
use crate::level::hero_art::Pose;
use crate::level::spelling;

/// The frames of one pose, by their ids in the sheet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PoseFrames {
    pub name: &'static str,
    pub frames: Vec<u32>,
}

const MOST_FRAMES: u32 = 1000;

impl std::str::FromStr for PoseFrames {
    type Err = anyhow::Error;

    /// From such as `run=1-4` or `idle=0,0,5`.
    fn from_str(text: &str) -> Result<Self> {
        const FORM: &str = "expected a pose and its frames, such as run=1-4 or idle=0,5";
        let (written, list) = text.split_once('=').context(FORM)?;
        let Some(name) = Pose::names().find(|name| name.eq_ignore_ascii_case(written.trim()))
        else {
            bail!(spelling::unknown("pose", written, &Pose::names().collect::<Vec<_>>()));
        };
        let mut frames = Vec::new();
        for range in list.split(',') {
            let (first, last) = range.split_once('-').unwrap_or((range, range));
            let [first, last] = [first, last].map(|id| id.trim().parse::<u32>().ok());
            let (first, last) =
                first.zip(last).filter(|(first, last)| first <= last).context(FORM)?;
            ensure!(last - first < MOST_FRAMES, "a pose has at most {MOST_FRAMES} frames");
            frames.extend(first..=last);
        }
        Ok(Self { name, frames })
    }
}

/// The poses that were `given`, with `idle` first. With none given, a strip's frames are a run.
pub fn complete(sheet: &Sheet, given: &[PoseFrames]) -> Result<Vec<PoseFrames>> {
    let mut poses = given.to_vec();
    let drawn: Vec<u32> = (0..sheet.count()).filter(|id| !sheet.is_blank(*id)).collect();
    let first = *drawn.first().context("the hero's image is blank")?;
    if given.is_empty() && sheet.grid().min_element() == 1 && drawn.len() > 1 {
        poses.push(PoseFrames { name: Pose::Run.into(), frames: drawn });
    }
    let idle: &str = Pose::Idle.into();
    if poses.iter().all(|pose| pose.name != idle) {
        let frame = poses.first().map_or(first, |pose| pose.frames[0]);
        poses.push(PoseFrames { name: idle, frames: vec![frame] });
    }
    poses.sort_by_key(|pose| pose.name != idle);
    for (place, PoseFrames { name, frames }) in poses.iter().enumerate() {
        ensure!(poses[..place].iter().all(|it| it.name != *name), "the pose {name} is given twice");
        if let Some(frame) = frames.iter().find(|id| **id >= sheet.count()) {
            bail!("{name} has frame {frame}, but the frames are 0 to {}", sheet.count() - 1);
        }
    }
    ensure!(!sheet.is_blank(poses[0].frames[0]), "the first frame of idle is blank");
    Ok(poses)
}

/// The `<tile>` elements for `poses`. A tile has one class, so each pose needs a tile to itself:
/// one of its own frames if any is free, or else any other, whose animation shows them.
pub fn tiles(sheet: &Sheet, poses: &[PoseFrames]) -> Result<String> {
    let mut holders: BTreeMap<u32, &PoseFrames> = BTreeMap::new();
    let mut in_turn: Vec<&PoseFrames> = poses.iter().collect();
    in_turn[1..].sort_by_key(|pose| pose.frames.len());
    let mut homeless = Vec::new();
    for pose in in_turn {
        match pose.frames.iter().find(|id| !holders.contains_key(id)) {
            Some(id) => _ = holders.insert(*id, pose),
            None => homeless.push(pose),
        }
    }
    for pose in homeless {
        let of_hero = poses.iter().flat_map(|pose| pose.frames.iter().copied());
        let blank = (0..sheet.count()).filter(|id| sheet.is_blank(*id));
        let mut spare = of_hero.chain(blank).chain(0..sheet.count());
        let id = spare.find(|id| !holders.contains_key(id));
        holders.insert(id.context("there are more poses than frames: leave some out")?, pose);
    }
    let mut xml = String::new();
    for (id, PoseFrames { name, frames }) in holders {
        if *frames == [id] {
            writeln!(xml, " <tile id=\"{id}\" type=\"{name}\"/>")?;
            continue;
        }
        // One round takes about as long however many frames it has.
        let round = if *name == poses[0].name { 1000 } else { 500 };
        let millis = (round / frames.len()).clamp(50, round * 3 / 10);
        writeln!(xml, " <tile id=\"{id}\" type=\"{name}\">\n  <animation>")?;
        for frame in frames {
            writeln!(xml, "   <frame tileid=\"{frame}\" duration=\"{millis}\"/>")?;
        }
        xml += "  </animation>\n </tile>\n";
    }
    Ok(xml)
}
