//! A run as a death would leave it, in terms that outlast an edit of its level: flags and locks by
//! name, and things by `ThingKey`. A checkpoint saves one, and `restore.rs` makes a world of it.
//!
//! To save more, add a field here, fill it in `World::snapshot`, and read it in `World::restored`.
//! Every field has a default, which is what a file from before it gets.

use serde::{Deserialize, Serialize};

use super::thing_key::ThingKey;
use super::{LooseBlock, World};
use crate::behaviours::flags::Persistence;
use crate::kinds::switch;
use crate::level::things::ThingId;
use crate::level::wiring::FlagId;

/// Places are in dots, and times in ticks.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Snapshot {
    pub(super) ticks: u32,
    pub(super) deaths: u32,
    /// What has been scored beyond the points of `removed` and `scored`.
    pub(super) other_points: i64,
    pub(super) checkpoint: Option<ThingKey>,
    /// Where the hero's feet go when it comes back, unless that is the start.
    pub(super) respawn: Option<[i32; 2]>,
    pub(super) open_locks: Vec<String>,
    /// Pickups and doors. Power-ups come last, in the order in which they were taken.
    pub(super) removed: Vec<ThingKey>,
    pub(super) scored: Vec<ThingKey>,
    pub(super) things: ThingsSnapshot,
}

/// How the things stand at one moment.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ThingsSnapshot {
    pub flags_for_good: Vec<String>,
    pub flags_until_death: Vec<String>,
    pub flags_held: Vec<String>,
    /// Defeated or broken.
    pub away: Vec<ThingKey>,
    /// With how far each has been pushed.
    pub boxes: Vec<(ThingKey, [i32; 2])>,
    /// Timed switches, with the time that each has left.
    pub timers: Vec<(ThingKey, u32)>,
    /// Those that a `when` starts and stops, with how long each has been moving.
    pub movers: Vec<(ThingKey, u32)>,
}

impl World {
    pub(crate) fn snapshot(&self) -> Snapshot {
        let (level, progress) = (&self.level, &self.progress);
        let key = |id| ThingKey::of(id, level);
        let counted = progress.scored().filter(|id| !progress.is_removed(*id));
        let points = |id: ThingId| i64::from(level.things[id].points);
        let counted_points: i64 = progress.removed().chain(counted).map(points).sum();
        let powerups = progress.powerups();
        let others = progress.removed().filter(|id| !powerups.contains(id));
        let has_left_start = level.spawn.is_some_and(|it| it.feet != progress.respawn());
        let locks = progress.open_locks().iter().map(|lock| &level.things.locks[*lock]);

        let mut next_life = self.clone();
        next_life.things = self.things.after_death(progress.saved(), level, self.tick);
        Snapshot {
            ticks: self.tick.0,
            deaths: progress.deaths(),
            other_points: progress.banked_score() - counted_points,
            checkpoint: progress.checkpoint().map(key),
            respawn: has_left_start.then_some(progress.respawn().to_array()),
            open_locks: locks.map(|lock| lock.name.clone()).collect(),
            removed: others.chain(powerups.iter().copied()).map(key).collect(),
            scored: progress.scored().map(key).collect(),
            things: next_life.things_snapshot(),
        }
    }

    pub(super) fn things_snapshot(&self) -> ThingsSnapshot {
        let (level, flags) = (&self.level, self.things.flags());
        let key = |id| ThingKey::of(id, level);
        let names = |is_wanted: &dyn Fn(FlagId) -> bool| {
            // A flag with no name is a prize's, and follows from the prize.
            let all = level.wiring.flags.iter().zip((0..).map(FlagId));
            let wanted = all.filter(|(flag, id)| !flag.name.is_empty() && is_wanted(*id));
            wanted.map(|(flag, _)| flag.name.clone()).collect()
        };
        let boxes = self.things.loose_blocks().iter();
        let pushed = |block: &LooseBlock| block.body.rect.min - level.things[block.id].rect.min;
        let time_on_path = |id| self.time_on_path(&level.things[id], self.tick).0;
        let movers = level.things.switched_movers.iter();
        ThingsSnapshot {
            flags_for_good: names(&|id| flags.persistence(id) == Some(Persistence::ForGood)),
            flags_until_death: names(&|id| flags.persistence(id) == Some(Persistence::UntilDeath)),
            flags_held: names(&|id| flags.is_held(id)),
            away: self.things.away().map(key).collect(),
            boxes: boxes.map(|block| (key(block.id), pushed(block).to_array())).collect(),
            timers: switch::timers(self).iter().map(|(id, left)| (key(*id), left.0)).collect(),
            movers: movers.map(|id| (key(*id), time_on_path(*id))).collect(),
        }
    }
}
