//! Tries other layers as the ground, and keeps the reading in which the map makes most sense.

use super::draft::{Draft, Place};
use super::start;
use super::survey::{Survey, share};
use super::unnamed::{self, GroundClues, is_picked_by_looks};
use crate::kinds::Kind;
use crate::kinds::api::Category;
use crate::level::meaning::Meaning;
use crate::level::units::CELL;

/// How much better another reading must score to be preferred to what the names say.
const MARGIN: f64 = 0.45;
/// In cells: about the most that any hero jumps.
const JUMP: u8 = 8;
const MOST_TRIALS: usize = 10;

#[derive(Clone, Copy)]
enum Change {
    Add(usize),
    /// In place of the layer that was only picked by its looks.
    Swap(usize),
    Remove(usize),
}

/// What a reading is judged by.
struct Landmarks<'m> {
    start: Option<Place<'m>>,
    /// Those that rest on something.
    standing: Vec<Place<'m>>,
    all: Vec<Place<'m>>,
}

pub fn try_other_grounds(draft: &mut Draft) {
    if draft.is_top_down {
        return;
    }
    let landmarks = Landmarks::of(draft);
    let Some(mut score) = draft.survey().map(|survey| landmarks.score(survey)) else { return };
    let mut trials = 0;
    while score + MARGIN <= landmarks.best_score() {
        let mut best = None;
        let mut to_beat = score + MARGIN;
        for change in changes(draft).into_iter().take(MOST_TRIALS - trials) {
            trials += 1;
            let meanings = changed(draft, change);
            let Some(survey) = Survey::of(draft.map, &meanings) else { continue };
            let tried = landmarks.score(&survey);
            if tried > to_beat {
                to_beat = tried;
                best = Some(meanings);
            }
        }
        let Some(meanings) = best else { break };
        draft.meanings = meanings;
        score = to_beat;
    }
    draft.forget_survey();
}

/// The likeliest first.
fn changes(draft: &Draft) -> Vec<Change> {
    let can_swap = draft.meanings.iter().any(is_picked_by_looks);
    let grounds = draft.meanings.iter().filter(|it| it.layer.kind == Kind::Solid).count();
    let mut changes = Vec::new();
    for (index, (layer, meaning)) in draft.map.layers.iter().zip(&draft.meanings).enumerate() {
        let Some(grid) = layer.grid().filter(|grid| !grid.stamps.is_empty()) else { continue };
        if meaning.layer.kind == Kind::Solid && meaning.layer.is_hint() && grounds > 1 {
            changes.push((0, Change::Remove(index)));
        }
        let Some(trust) = unnamed::trust(meaning.layer).filter(|_| unnamed::has_air(grid)) else {
            continue;
        };
        if can_swap {
            changes.push((trust, Change::Swap(index)));
        }
        // Collision shapes on its tiles speak for a layer that is named as scenery.
        if trust > 0 || unnamed::has_shaped_tops(grid) {
            changes.push((trust, Change::Add(index)));
        }
    }
    changes.sort_by_key(|(trust, _)| std::cmp::Reverse(*trust));
    changes.into_iter().map(|(_, change)| change).collect()
}

fn changed(draft: &Draft, change: Change) -> Vec<Meaning> {
    let mut meanings = draft.meanings.clone();
    let spared = draft.clue(Kind::Decoration, "the map makes more sense if it is only drawn");
    if let Change::Swap(_) = change {
        for meaning in meanings.iter_mut().filter(|it| is_picked_by_looks(it)) {
            meaning.retake(spared);
        }
    }
    match change {
        Change::Add(index) | Change::Swap(index) => {
            let ground =
                draft.clue(Kind::Solid, "the map's things stand on it, or need it to be reached");
            let clues = GroundClues::new(draft, ground, ground);
            unnamed::take_for_ground(&draft.map.layers[index], &mut meanings[index], clues);
        }
        Change::Remove(index) => meanings[index].retake(spared),
    }
    meanings
}

impl<'m> Landmarks<'m> {
    fn of(draft: &Draft<'m>) -> Self {
        let all = draft.places(|_, clue| {
            matches!(
                clue.kind.row().category,
                Category::Enemy | Category::Pickup | Category::Waypoint
            )
        });
        let stands = |place: &&Place| {
            matches!(
                place.clue.kind,
                Kind::Walker | Kind::PlayerStart | Kind::Goal | Kind::Checkpoint
            )
        };
        Self {
            start: start::marked_place(draft),
            standing: all.iter().filter(stands).copied().collect(),
            all,
        }
    }

    fn best_score(&self) -> f64 {
        let parts = [true, self.start.is_some(), !self.standing.is_empty(), !self.all.is_empty()];
        parts.into_iter().filter(|counts| *counts).count() as f64
    }

    fn score(&self, survey: &Survey) -> f64 {
        let rests = |place: &Place, cells: i32| {
            !survey.is_buried(place.rect) && survey.has_floor(place.rect, cells * CELL)
        };
        let has_breadth = (survey.breadth() * 2.0).min(1.0);
        let standing = share(&self.standing, |place| rests(place, 3));
        let buried = share(&self.all, |place| survey.is_buried(place.rect));
        let reached = match &self.start {
            Some(start) if rests(start, 64) => {
                let reach = survey.flood(start.rect.feet(), JUMP);
                1.0 + share(&self.all, |place| reach.touches(place.rect))
            }
            Some(_) => 0.0,
            None => share(&self.all, |place| rests(place, 8)),
        };
        has_breadth + standing + reached - buried
    }
}
