//! Every rule of guessing, in the order in which they apply. `tilehop info` prints their names.

use super::draft::Draft;
use super::tags::Tag;
use super::{goal, ground, labels, shapes, things};

pub struct Rule {
    pub name: &'static str,
    pub step: Step,
}

/// A question about one tag, among all those that its item still has.
pub type TagTest = fn(&Tag, &[Tag]) -> bool;

pub enum Step {
    /// Takes the tags that pass away from each item.
    Ignore(TagTest),
    /// An item that has no kind yet gets that of its most specific tag that passes.
    Choose(TagTest),
    /// Looks at the whole map, and changes what the rules above it decided.
    Revise(fn(&mut Draft)),
}

const fn ignore(name: &'static str, test: TagTest) -> Rule {
    Rule { name, step: Step::Ignore(test) }
}

const fn choose(name: &'static str, test: TagTest) -> Rule {
    Rule { name, step: Step::Choose(test) }
}

const fn revise(name: &'static str, revise: fn(&mut Draft)) -> Rule {
    Rule { name, step: Step::Revise(revise) }
}

pub const RULES: &[Rule] = &[
    ignore("scenery-name", labels::is_in_name_of_scenery),
    ignore("word-over-hint", labels::is_hint_beside_word),
    ignore("last-hint", labels::is_hint_before_hint),
    ignore("parallax", labels::is_name_of_parallax_layer),
    ignore("reused-tile", labels::is_mark_on_reused_tile),
    ignore("vague-image", labels::is_untrusted_image_name),
    ignore("moving-ground", labels::is_ground_among_movers),
    choose("class", labels::is_class),
    choose("own-word", labels::is_own_word),
    choose("own-collision", labels::is_own_collision_property),
    choose("own-broad-word", labels::is_own_broad_word),
    choose("flying-enemy", labels::is_flyer_among_enemies),
    choose("image-name", labels::is_image_name),
    choose("layer-word", labels::is_layer_word),
    choose("own-hint", labels::is_own_hint),
    choose("layer-hint", labels::is_hint_inside_broad_group),
    choose("layer-collision", labels::is_layer_collision_property),
    choose("layer-broad-word", labels::is_layer_broad_word),
    choose("loose-hint", labels::is_any_tag),
    revise("unmarked-tile", ground::spare_unmarked_tiles),
    revise("art-over-shapes", ground::spare_art_over_shapes),
    revise("unnamed-ground", ground::find_unnamed),
    revise("thin-platform", ground::open_thin_platforms),
    revise("collision-shape", shapes::read),
    revise("lone-door", goal::find_lone_door),
    revise("lone-checkpoint", goal::find_lone_checkpoint),
    revise("other-spawn", things::find_other_spawns),
    revise("path-or-target", things::spare_paths_and_targets),
    revise("keyless-door", things::spare_keyless_doors),
    revise("lone-portal", goal::find_lone_portal),
    revise("nothing-to-do", things::spare_idle_things),
    revise("foreground", things::raise_foregrounds),
];
