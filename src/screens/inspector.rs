//! Says what the thing under a click was taken for, and why.

use glam::{DVec2, IVec2, ivec2};

use crate::files::printable;
use crate::geometry::Rect;
use crate::kinds::Kind;
use crate::level::guess::explain::{self, Finding};
use crate::scene::theme::Tone;
use crate::scene::ui::{Align, LINE, Ui};
use crate::world::World;

const PADDING: i32 = 6;
/// Below the line of hearts and coins.
const TOP: i32 = 32;

/// What is at `pixel` of the map now: a thing, else what else acts, else an object, else a tile.
pub fn inspect(world: &World, pixel: DVec2) -> Option<Finding> {
    let level = &world.level;
    let dot = Rect::at(level.scale().dots(pixel), IVec2::ONE);
    let mut ids = level.things.by_place.find(dot).into_iter().collect::<Vec<_>>();
    ids.extend(world.things.actors().iter().map(|actor| actor.id));
    let is_hit = |id: &&_| {
        !level.things[**id].kind.is_terrain()
            && world.rect_of(**id).overlaps(dot)
            && !world.is_gone(**id)
    };
    if let Some(id) = ids.iter().rfind(is_hit) {
        return Some(Finding::of(level, level.things[*id].origin));
    }
    let mut found = explain::at(level, pixel);
    // Such a thing was placed here, but has moved on or been taken.
    found.retain(|it| {
        it.clue.kind.is_terrain() || matches!(it.clue.kind, Kind::Decoration | Kind::PlayerStart)
    });
    found.into_iter().min_by_key(|it| (it.clue.kind == Kind::Decoration, !it.is_object))
}

/// Whether the hero can be put down on it and set nothing off.
pub fn is_harmless(finding: &Finding) -> bool {
    let kind = finding.clue.kind;
    kind.is_ground() || matches!(kind, Kind::Decoration | Kind::Ladder | Kind::PlayerStart)
}

pub fn draw(finding: &Finding, ui: &mut Ui) {
    let clue = finding.clue;
    let mut paragraphs = vec![
        (format!("{}, in layer \"{}\"", clue.kind.class(), finding.layer), Tone::Accent),
        (format!("{} [{}]", clue.why, clue.rule), Tone::Text),
    ];
    if let Some(line) = finding.line() {
        paragraphs
            .push(("To change that, edit this under [classes] in game.toml:".into(), Tone::Text));
        paragraphs.push((line, Tone::Heading));
    }
    let mut lines = Vec::new();
    for (text, colour) in paragraphs {
        let text = printable(&text);
        let wrapped = ui.wrap(&text, ui.size.x - 4 * PADDING).into_iter().take(3);
        lines.extend(wrapped.map(|line| (line.to_owned(), colour)));
    }
    let width = lines.iter().map(|(line, _)| ui.width(line)).max().unwrap_or(0);
    ui.panel(Rect::new(PADDING, TOP, width + 2 * PADDING, lines.len() as i32 * LINE + 2 * PADDING));
    for ((line, colour), row) in lines.iter().zip(0..) {
        ui.text(line, ivec2(2 * PADDING, TOP + PADDING + row * LINE), Align::Left, *colour);
    }
}
