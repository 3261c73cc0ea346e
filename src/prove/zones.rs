//! Everywhere that a thing which an easier level leaves out could ever be, and what it could do
//! for the hero there. A zone may be too large, and is never too small.

use glam::{IVec2, ivec2};
use rustc_hash::FxHashSet;
use smallvec::SmallVec;

use super::chart::Chart;
use super::roaming::Floors;
use crate::behaviours::enemy::HOP_TILES;
use crate::behaviours::harm::Harm;
use crate::geometry::{Buckets, Rect};
use crate::level::Level;
use crate::level::movement::Attack;
use crate::level::terrain::Plane;
use crate::level::things::{Solidity, Thing, ThingId};
use crate::level::units::{CELL, Fines, Ticks, cell_rect};
use crate::world::World;
use crate::world::easing::{Easing, Help, Roaming};
use crate::world::shots::Shooter;

/// How far a floor moves the hero at a time, in dots.
const NUDGE: i32 = 8;
/// How far below a floor's top the hero may be squeezed on to it.
const SQUEEZE: i32 = 18;
/// With no more enemies than this to bounce on, each is used up as it would be.
const FEW_ENEMIES: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Effect {
    /// The zone is all that a block of this height may cover.
    Block {
        height: i32,
        is_fast: bool,
    },
    /// The zone is all that an enemy of this height may cover.
    Stomp {
        height: i32,
    },
    Hurt,
    Kill,
    /// An enemy may be hit, or come to an end by itself.
    Target,
    Perish,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Zone {
    rect: Rect,
    effect: Effect,
    /// The thing, if it matters which. It is of no help once it has left.
    thing: Option<ThingId>,
}

/// How exactly an easier level is to be searched.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// To show that there is no route: every help counts, and no more often than it could.
    Refuting,
    /// The same, but an enemy can be bounced on again and again, which makes far fewer states.
    RefutingRoughly,
    /// To see its whole shape: being hurt is no help, and enemies are not used up.
    Surveying,
}

pub struct Zones<'l> {
    level: &'l Level,
    purpose: Purpose,
    all: Vec<Zone>,
    by_place: Buckets<u32>,
    /// Whether `all_coins` is there for the asking.
    pub gives_all_coins: bool,
}

impl<'l> Zones<'l> {
    pub fn of(chart: &'l Chart, easing: Easing, purpose: Purpose) -> Self {
        let level = chart.level;
        let left_out: Vec<_> = level
            .things
            .iter()
            .filter(|(_, it)| it.data.is_some() && it.left_out_by.is_some_and(|by| by <= easing))
            .collect();
        let enemies = left_out.iter().filter(|(_, thing)| thing.enemy.is_some()).count();
        let is_few = purpose == Purpose::Refuting && enemies <= FEW_ENEMIES;
        let mut floors = Floors::of(chart);
        let mut all = Vec::new();
        for &(id, thing) in &left_out {
            let is_used_up = thing.enemy.is_some()
                && purpose != Purpose::Surveying
                && (is_few || thing.roaming == Roaming::Anywhere);
            let is_named = is_used_up || sets_flags(thing) || thing.presence.is_some();
            let (places, may_perish) = match thing.roaming {
                Roaming::Path => (along_path(thing), false),
                Roaming::Ground => floors.roamed_by(thing, is_named),
                Roaming::Anywhere => (vec![everywhere(level)], false),
            };
            let named = is_named.then_some(id);
            for rect in places {
                all.extend(effects(level, thing, rect).into_iter().map(|(rect, effect)| Zone {
                    rect,
                    effect,
                    thing: named,
                }));
            }
            if may_perish && sets_flags(thing) {
                all.push(Zone { rect: everywhere(level), effect: Effect::Perish, thing: named });
            }
        }
        all.extend(of_timed_terrain(level));
        let mut known = FxHashSet::default();
        all.retain(|zone| known.insert(*zone));
        let by_place = Buckets::new(all.iter().map(|zone| zone.rect).zip(0..));
        Self { level, purpose, all, by_place, gives_all_coins: false }
    }

    pub fn is_like(&self, other: &Self) -> bool {
        self.all == other.all
    }

    /// Whether something that was left out could be the death of a hero who stays where it is.
    pub fn could_kill(&self, world: &World) -> bool {
        let mut could = self.level.rules.hunger.is_some() || self.level.rules.autoscroll.is_some();
        self.by_place.visit(world.player.rect(), |index| {
            could |= matches!(self.all[index as usize].effect, Effect::Hurt | Effect::Kill);
        });
        could
    }

    pub fn helps(&self, world: &World) -> SmallVec<[Help; 8]> {
        let (player, mut helps) = (&world.player, SmallVec::new());
        if self.gives_all_coins && player.has_footing() {
            helps.push(Help::AllCoins);
        }
        if player.is_riding() {
            return helps;
        }
        let hero = player.rect();
        // States are a few ticks apart, so it may have fallen so far past what would have held it.
        let fallen = (player.velocity().y.max(Fines::ZERO) * 6).dots().0;
        let (mut stands, mut is_knocked) = (false, false);
        self.by_place.visit(hero.grown(ivec2(NUDGE, NUDGE + fallen)), |index| {
            let Zone { rect, effect, thing } = self.all[index as usize];
            if thing.is_some_and(|id| world.has_left(id)) {
                return;
            }
            let is_beside = |margin| hero.grown(ivec2(margin, CELL << 8)).overlaps(rect);
            // The hero, raised by at most `most` but with its feet no higher than `top`.
            let raised = |most: i32, top: i32| hero.moved(ivec2(0, -(hero.max.y - top).min(most)));
            match effect {
                Effect::Block { height, is_fast } => {
                    let lowest = rect.max.y - height + SQUEEZE + fallen;
                    let is_on_top = is_beside(0) && (rect.min.y - 2..=lowest).contains(&hero.max.y);
                    let is_on_side = hero.grown(ivec2(NUDGE, 0)).overlaps(rect)
                        && (world.movement().wall_jump || is_fast);
                    if is_on_top || is_on_side {
                        let level = raised(0, rect.min.y);
                        let mut places: SmallVec<[Rect; 6]> = [
                            level,
                            raised(NUDGE, rect.min.y),
                            raised(SQUEEZE + fallen, rect.min.y),
                        ]
                        .into_iter()
                        .collect();
                        places.dedup();
                        for way in [-1, 1] {
                            helps.push(Help::Floor(level, way));
                            places.extend(
                                Some(level.moved(ivec2(way * NUDGE, 0)))
                                    .filter(|it| it.grown(IVec2::splat(3)).overlaps(rect)),
                            );
                        }
                        helps.extend(
                            places
                                .into_iter()
                                .filter(|it| !stands || *it != hero)
                                .map(|it| Help::Floor(it, 0)),
                        );
                        stands = true;
                    }
                }
                Effect::Stomp { height } => {
                    let lowest = rect.max.y - height / 2 + fallen + NUDGE;
                    let is_falling = !player.has_footing() && player.velocity().y >= Fines::ZERO;
                    if is_falling
                        && is_beside(NUDGE)
                        && (rect.min.y - fallen..=lowest).contains(&hero.max.y)
                    {
                        let enemy = thing.filter(|id| {
                            self.purpose != Purpose::Surveying
                                || sets_flags(&self.level.things[*id])
                        });
                        if enemy
                            .and_then(|id| world.phase_of(self.level, id))
                            .is_none_or(|it| it.is_stompable)
                        {
                            helps.push(Help::Bounce(raised(fallen + NUDGE, rect.min.y + 1), enemy));
                        }
                    }
                }
                Effect::Hurt
                    if self.purpose != Purpose::Surveying && !is_knocked && !player.is_safe() =>
                {
                    is_knocked = true;
                    helps.extend([Help::Knock(-1), Help::Knock(1)]);
                }
                Effect::Target if world.movement().attack == Attack::None => {}
                Effect::Target | Effect::Perish => helps.extend(thing.map(Help::Wound)),
                Effect::Hurt | Effect::Kill => {}
            }
        });
        helps
    }
}

fn sets_flags(thing: &Thing) -> bool {
    let Some(enemy) = &thing.enemy else { return false };
    thing.stays_gone
        || !thing.sets.is_empty()
        || enemy.phases.iter().any(|phase| !phase.sets.is_empty())
}

fn everywhere(level: &Level) -> Rect {
    level.terrain.bounds().grown(IVec2::new(0, 80 * CELL))
}

/// Boxes that together cover all that `thing` does along its path, and little else.
fn along_path(thing: &Thing) -> Vec<Rect> {
    let [track] = thing.motion.tracks() else { return vec![thing.sweep()] };
    let points: Vec<IVec2> = track.points().collect();
    let mut rects = Vec::new();
    for leg in points.windows(2) {
        let span = (leg[1] - leg[0]).as_i64vec2();
        let parts = (span.abs().min_element() / 16 + 1).min(256);
        let at = |part: i64| thing.rect.moved(leg[0] + (span * part / parts).as_ivec2());
        rects.extend((0..parts).map(|part| at(part).union(at(part + 1))));
    }
    rects
}

/// What `thing` can do if it may be anywhere in `rect`, and where.
fn effects(level: &Level, thing: &Thing, mut rect: Rect) -> SmallVec<[(Rect, Effect); 4]> {
    let (movement, height) = (&level.rules.movement, thing.rect.size().y);
    let mut effects = SmallVec::new();
    if thing.solidity != Solidity::None && !movement.is_top_down {
        let steps = (0..64).map(|tick| thing.rect_at(Ticks(tick * 7)).min.x);
        let widest =
            steps.clone().zip(steps.skip(1)).map(|(from, to)| (to - from).abs()).max().unwrap_or(0);
        // One that outruns the hero may also shove it farther than it could go.
        effects
            .push((rect, Effect::Block { height, is_fast: widest > (movement.run * 7).dots().0 }));
    }
    if let Some(enemy) = &thing.enemy {
        if enemy.phases.iter().any(|phase| phase.jumps.is_some()) {
            rect.min.y -= movement.tiles(HOP_TILES).0 + NUDGE;
        }
        if enemy.phases.iter().any(|phase| phase.is_stompable) {
            effects.push((rect, Effect::Stomp { height }));
        }
        if enemy.phases.iter().any(|phase| phase.shoots.is_some()) {
            let axes = if enemy.chases() || movement.is_top_down {
                IVec2::ONE
            } else {
                enemy.heading.abs()
            };
            effects.push((
                rect.grown(axes * movement.tiles(Shooter::Enemy.range() + 1.0).0),
                Effect::Hurt,
            ));
        }
        if sets_flags(thing) {
            let range = movement.tiles(Shooter::Hero.range() + 1.0).0;
            effects.push((
                rect.grown(ivec2(range, if movement.is_top_down { range } else { CELL })),
                Effect::Target,
            ));
        }
    }
    effects.extend(thing.harm.map(|harm| (rect, effect_of(harm))));
    effects
}

fn effect_of(harm: Harm) -> Effect {
    if harm == Harm::Kills { Effect::Kill } else { Effect::Hurt }
}

fn of_timed_terrain(level: &Level) -> Vec<Zone> {
    let mut zones = Vec::new();
    for overlay in level.terrain.overlays.iter().filter(|it| it.behaviour.schedule.is_some()) {
        for cell in overlay.terrain.occupied() {
            let is_hazard = !overlay.terrain.is_empty(Plane::Hazard, cell);
            let effect = if is_hazard {
                effect_of(overlay.behaviour.harm)
            } else {
                Effect::Block { height: 0, is_fast: true }
            };
            zones.push(Zone { rect: cell_rect(cell), effect, thing: None });
        }
    }
    zones
}
