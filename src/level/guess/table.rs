//! Every rule of guessing, in the order in which they apply. `tilehop info` prints their names.

use super::draft::Draft;
use super::tags::Tag;
use super::{
    bodies, goal, ground, labels, shapes, sky, sprites, start, things, top_down, traced, trial,
    unnamed, worlds,
};

pub struct Rule {
    pub name: &'static str,
    pub step: RuleAction,
}

/// A question about one tag, among all those that its item still has.
pub type TagTest = fn(&Tag, &[Tag]) -> bool;

pub enum RuleAction {
    /// Takes the tags that pass away from each item.
    Ignore(TagTest),
    /// An item that has no kind yet gets that of its most specific tag that passes.
    Choose(TagTest),
    /// Looks at the whole map, and changes what the rules above it decided.
    Revise(fn(&mut Draft)),
    /// The same, on the evidence of where things lie. A map in our own classes is spared these.
    Infer(fn(&mut Draft)),
}

const fn ignore(name: &'static str, test: TagTest) -> Rule {
    Rule { name, step: RuleAction::Ignore(test) }
}

const fn choose(name: &'static str, test: TagTest) -> Rule {
    Rule { name, step: RuleAction::Choose(test) }
}

const fn revise(name: &'static str, revise: fn(&mut Draft)) -> Rule {
    Rule { name, step: RuleAction::Revise(revise) }
}

const fn infer(name: &'static str, infer: fn(&mut Draft)) -> Rule {
    Rule { name, step: RuleAction::Infer(infer) }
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
    choose("own-start", labels::is_own_start),
    choose("flying-enemy", labels::is_flyer_among_enemies),
    choose("image-name", labels::is_image_name),
    choose("layer-word", labels::is_layer_word),
    choose("own-hint", labels::is_own_hint),
    choose("layer-hint", labels::is_hint_inside_broad_group),
    choose("layer-collision", labels::is_layer_collision_property),
    choose("layer-broad-word", labels::is_layer_broad_word),
    choose("loose-hint", labels::is_any_tag),
    revise("top-down-floor", top_down::spare_floors),
    revise("top-down-obstacle", top_down::keep_obstacles),
    infer("thing-with-body", bodies::find_things_with_bodies),
    infer("collision-exception", bodies::find_exceptions),
    infer("hollow-shape", traced::spare_hollow_shapes),
    revise("unmarked-tile", ground::spare_unmarked_tiles),
    infer("mixed-layer", things::doubt_mixed_layers),
    infer("traced-shapes", traced::find_traced_shapes),
    infer("backdrop", ground::spare_backdrops),
    revise(ground::ART_OVER_SHAPES, ground::spare_art_over_shapes),
    infer("art-beside-shapes", ground::spare_art_beside_shapes),
    revise("unnamed-ground", unnamed::find_unnamed),
    infer("sky-tile", sky::spare_sky_tiles),
    infer("better-ground", trial::try_other_grounds),
    revise("same-layer", worlds::follow_namesakes),
    revise("thin-platform", ground::open_thin_platforms),
    infer("thin-layer", traced::open_thin_layers),
    revise("collision-shape", shapes::read),
    revise("path-or-target", things::spare_paths_and_targets),
    infer("event-area", things::spare_event_areas),
    infer("other-spawn", start::find_other_spawns),
    infer("creature", things::find_creatures),
    infer("lone-sprite", start::find_lone_sprite),
    infer("floating-sprite", sprites::find_pickups),
    infer("loose-tile", unnamed::spare_loose_tiles),
    infer("marked-twice", things::spare_second_marks),
    infer("coin-block", things::find_coin_blocks),
    infer("boxed-tile", things::find_boxed_tiles),
    infer("next-map", goal::find_way_to_next_map),
    infer("second-marker", goal::find_second_marker),
    revise("lone-door", goal::find_lone_door),
    revise("lone-portal", goal::find_lone_portal),
    infer("last-checkpoint", goal::find_last_checkpoint),
    infer("far-object", goal::find_far_object),
    infer("all-pickups", goal::find_level_won_by_pickups),
    infer("standing-sprite", sprites::find_enemies),
    revise("keyless-door", things::spare_keyless_doors),
    revise("nothing-to-do", things::spare_idle_things),
    infer("better-start", start::find_better_start),
    revise("way-in", goal::spare_ways_in),
    revise("foreground", things::raise_foregrounds),
];
