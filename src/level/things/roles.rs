//! Reads each thing's properties into its role.

use glam::{DVec2, IVec2, ivec2};

use super::build::{self, Builder, Draft};
use super::{Lock, LockId, Motion, Role, Touch, Track, arcade};
use crate::files::Problem;
use crate::geometry::Rect;
use crate::level::kinds::Kind;
use crate::level::meaning::Item;
use crate::level::settings::{self as set, Setting, Settings, TOP_SPEED};
use crate::level::terrain::{Plane, nearest_free};
use crate::level::units::{self, CELL, CELL_SHIFT, Scale, dots, ticks};
use crate::map::{Colour, Flip, Layer, Object, Shape};

impl<'a> Builder<'a> {
    pub(super) fn role(&mut self, draft: &mut Draft) -> Result<Role, Problem> {
        let given = draft.item.settings();
        let movement = &self.rules.movement;
        let nourishment = || {
            let meter = f64::from(self.rules.hunger.unwrap_or(0));
            given.number(&set::NOURISHMENT).map(|share| (share * meter) as u32)
        };
        Ok(match draft.clue.kind {
            Kind::Food if self.rules.hunger.is_some() => {
                Role::Food { nourishment: nourishment()?, points: given.whole(&set::POINTS)? }
            }
            Kind::Coin | Kind::Food => Role::Coin { points: given.whole(&set::POINTS)? },
            Kind::Goal => Role::Goal,
            Kind::Checkpoint => {
                draft.rect = self.heightened(draft.rect);
                self.stand(draft, draft.rect.feet())
                    .map_or(Role::Inert, |stand| Role::Checkpoint { stand })
            }
            Kind::Spring => {
                let height = dots(given.number(&set::SPRING_HEIGHT)? * movement.scale);
                Role::Spring { speed: movement.launch(height) }
            }
            Kind::Crumble => Role::Crumble { delay: ticks(given.number(&set::DELAY)?) },
            Kind::Mover => {
                let motion = match arcade::motion(self.map, &given, &mut draft.rect)? {
                    Some(motion) => motion,
                    None => self.motion(draft)?,
                };
                Role::Mover { motion, one_way: given.flag(&set::ONE_WAY)? }
            }
            Kind::Walker => {
                let ends = self.path(draft).map(|(points, _)| points.into_iter().map(|at| at.x));
                let middle = draft.rect.centre().x;
                let beat =
                    ends.and_then(|xs| Some([middle + xs.clone().min()?, middle + xs.max()?]));
                let beat = beat.unwrap_or([i32::MIN, i32::MAX]);
                let speed = self.heading(draft) * self.speed(draft, &set::WALK_SPEED)?;
                self.freed(draft, Role::Walker { speed, beat, touch: touch(&given)? })
            }
            Kind::Ball => {
                let speed = self.heading(draft) * self.speed(draft, &set::BALL_SPEED)?;
                self.freed(draft, Role::Ball { speed, falls: given.flag(&set::GRAVITY)? })
            }
            Kind::Flyer => Role::Flyer { motion: self.motion(draft)?, touch: touch(&given)? },
            Kind::Hazard if draft.item.travels(draft.clue) => {
                Role::Flyer { motion: self.motion(draft)?, touch: Touch::Kills }
            }
            Kind::Key => Role::Key(self.lock(&given)),
            Kind::Door => Role::Door(self.lock(&given)),
            Kind::Chime => Role::Chime { lock: self.lock(&given), note: 0 },
            Kind::Teleporter => {
                self.exit(draft).map_or(Role::Inert, |exit| Role::Teleporter { exit })
            }
            Kind::Sign => Role::Sign(given.text(&set::TEXT).into()),
            Kind::Spawner => {
                let cells = draft.rect.coarse(CELL_SHIFT);
                let is_box = draft.item.stamp.is_none() && draft.rect.size().max_element() > CELL;
                let cell = Rect::at(units::cell_of(draft.rect.centre()), IVec2::ONE);
                Role::Spawner {
                    bed: if is_box { cells } else { cell.grown(ivec2(2, 0)) },
                    interval: ticks(given.number(&set::INTERVAL)?),
                    cap: given.whole(&set::CAP)? as u8,
                    nourishment: nourishment()?,
                }
            }
            Kind::Snake if movement.size.max_element() <= CELL => {
                Role::Snake { speed: units::speed(given.number(&set::SNAKE_SPEED)?) }
            }
            _ => Role::Inert,
        })
    }

    /// Other engines count speed in pixels, so that is how a guessed thing's large one is read.
    fn speed(&self, draft: &Draft, setting: &Setting) -> Result<i32, Problem> {
        let given = draft.item.settings();
        let tiles = match given.any_number(setting.names)? {
            Some(pixels) if pixels.abs() > 15.0 && !draft.clue.is_certain() => {
                (pixels / self.map.tile_size.x).clamp(-TOP_SPEED, TOP_SPEED)
            }
            _ => given.number(setting)? * self.rules.movement.scale,
        };
        Ok(units::speed(tiles))
    }

    fn heading(&self, draft: &Draft) -> i32 {
        if draft.item.stamp.is_some_and(|stamp| stamp.flip.contains(Flip::HORIZONTAL)) {
            -1
        } else {
            1
        }
    }

    /// `rect`, reaching up to the next floor or as high as the hero jumps, so that none hops over.
    fn heightened(&self, rect: Rect) -> Rect {
        let reach = dots(4.0 * self.rules.movement.scale) - rect.size().y;
        let row = |up: &i32| Rect::new(rect.centre().x, rect.min.y - up, 1, 1);
        let is_open = |up: &i32| {
            [Plane::Solid, Plane::Ledge].iter().all(|plane| !self.terrain.touches(*plane, row(up)))
        };
        Rect { min: rect.min - IVec2::Y * (1..=reach).take_while(is_open).count() as i32, ..rect }
    }

    /// Moves a body that was placed a little into the ground out of it.
    fn freed(&mut self, draft: &mut Draft, role: Role) -> Role {
        let reach = draft.rect.size().max_element().min(4 * CELL);
        let Some(free) = nearest_free(draft.rect, reach, |rect| !self.terrain.blocks(rect)) else {
            self.mistake(draft, "is inside a wall, so it will not move");
            return Role::Flyer { motion: Motion::default(), touch: Touch::Hurts };
        };
        draft.rect = free;
        role
    }

    /// Where the hero's feet go if it is put down at `feet`.
    fn stand(&mut self, draft: &Draft, feet: IVec2) -> Option<IVec2> {
        let hero = Rect::standing(feet, self.rules.movement.size);
        let free = nearest_free(hero, hero.size().y, |rect| !self.terrain.blocks(rect));
        if free.is_none() {
            self.mistake(draft, "would put the hero inside a wall");
        }
        free.map(Rect::feet)
    }

    fn exit(&mut self, draft: &Draft) -> Option<IVec2> {
        if draft.item.settings().find(&set::TARGET).is_none() && draft.clue.is_certain() {
            // One that is only ever arrived at needs no target.
            if !draft.item.object.is_some_and(|object| self.referred.contains(&object.id)) {
                self.mistake(draft, "has no target: set its `target` property to an object");
            }
            return None;
        }
        let (layer, object) = self.referred(draft, &set::TARGET)?;
        if draft.item.object.is_some_and(|own| std::ptr::eq(own, object)) {
            self.mistake(draft, "has itself as its target");
            return None;
        }
        let target =
            self.rect(Item { layer, object: Some(object), stamp: object.stamp() }, draft.clue);
        self.stand(draft, target.feet())
    }

    /// The object that a property names. A guessed thing's may be called anything.
    fn referred(&mut self, draft: &Draft, setting: &Setting) -> Option<(&'a Layer, &'a Object)> {
        let given = draft.item.settings();
        let any = || given.0.iter().flat_map(|set| &set.0).find(|it| it.object().is_some());
        let property =
            given.find(setting).or_else(|| any().filter(|_| !draft.clue.is_certain()))?;
        let id = property.object().or_else(|| property.text().parse().ok());
        let found = id
            .or_else(|| self.names.get(property.text()).copied())
            .and_then(|id| self.objects.get(&id).copied());
        if found.is_none() {
            self.mistake(draft, &format!("has a `{}` that points to no object", property.name));
        }
        found
    }

    /// The points of its path, in dots from the first, and whether they form a loop.
    fn path(&mut self, draft: &Draft) -> Option<(Vec<IVec2>, bool)> {
        let scale = Scale::of(self.map);
        if let Some([from, to]) = draft.item.stretch(draft.clue).map(build::ends) {
            return Some((vec![IVec2::ZERO, scale.dots(to - from)], false));
        }
        let (layer, object) = self.referred(draft, &set::PATH)?;
        if matches!(object.shape, Shape::Point | Shape::Tile(_) | Shape::Text(_)) {
            let to = scale.dots(object.bounds().centre() + layer.style.offset);
            return Some((vec![IVec2::ZERO, to - draft.rect.centre()], false));
        }
        let points = object.outline();
        let offset = |point: &DVec2| scale.dots(point - points[0]);
        Some((points.iter().map(offset).collect(), !matches!(object.shape, Shape::Polyline(_))))
    }

    fn motion(&mut self, draft: &Draft) -> Result<Motion, Problem> {
        let Some((mut points, looped)) = self.path(draft) else { return Ok(Motion::default()) };
        let given = draft.item.settings();
        let speed = self.speed(draft, &set::PATH_SPEED)?;
        let (pause, far_end) = (ticks(given.number(&set::PAUSE)?), points.len() - 1);
        if !looped {
            let back: Vec<IVec2> = points.iter().take(far_end).skip(1).rev().copied().collect();
            points.extend(back);
        } else if speed < 0 {
            points[1..].reverse();
        }
        let rests = |index| if looped || index == 0 || index == far_end { pause } else { 0 };
        let phase = given.number(&set::PHASE)?;
        Ok(Motion(
            Track::round(&points, speed, rests)
                .map(|it| it.starting_at(phase))
                .into_iter()
                .collect(),
        ))
    }

    fn lock(&mut self, given: &Settings) -> LockId {
        let name = given.text(&set::COLOUR).to_lowercase();
        let colour = Colour::parse(&name);
        let same = |lock: &Lock| lock.name == name || colour.is_some() && lock.colour == colour;
        let index = self.locks.iter().position(same).unwrap_or_else(|| {
            self.locks.push(Lock {
                name,
                colour,
                key: None,
                tune: Vec::new(),
                belfry: Rect::default(),
            });
            self.locks.len() - 1
        });
        LockId(index as u32)
    }

    fn mistake(&mut self, draft: &Draft, what: &str) {
        let words = format!("the {} {what}", draft.clue.kind.class());
        self.notes.mistake(self.map, draft.origin, draft.rect, &words);
    }
}

fn touch(given: &Settings) -> Result<Touch, Problem> {
    let points = given.whole(&set::BOUNTY)?;
    Ok(if given.flag(&set::STOMPABLE)? { Touch::Stompable { points } } else { Touch::Hurts })
}
