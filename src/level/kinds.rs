//! The table of kinds. The loader, the Tiled project, text grids, messages and the reference page
//! all read it. `docs/architecture.md` says how to add one.

use super::settings::{self as set, Setting};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Kind {
    Solid,
    OneWay,
    Ladder,
    Hazard,
    Coin,
    Goal,
    Player,
    Checkpoint,
    Spring,
    Crumble,
    Walker,
    Flyer,
    Ball,
    Mover,
    Key,
    Door,
    Teleporter,
    Sign,
    Food,
    Spawner,
    Chime,
    Snake,
    Decoration,
}

pub struct Row {
    pub kind: Kind,
    pub class: &'static str,
    /// What stands for it in a text grid.
    pub letter: char,
    pub help: &'static str,
    pub settings: &'static [&'static Setting],
    /// What other authors call it, in the singular, with commas between.
    pub words: &'static str,
    /// Looser words, which give way to any other kind's `words`.
    pub hints: &'static str,
}

impl Kind {
    pub fn row(self) -> &'static Row {
        &KINDS[self as usize]
    }

    pub fn class(self) -> &'static str {
        self.row().class
    }

    /// Whether it is part of the unchanging terrain rather than a thing of its own.
    pub fn is_terrain(self) -> bool {
        matches!(self, Self::Solid | Self::OneWay | Self::Ladder | Self::Hazard)
    }

    pub fn is_ground(self) -> bool {
        matches!(self, Self::Solid | Self::OneWay)
    }

    pub fn is_enemy(self) -> bool {
        matches!(self, Self::Walker | Self::Flyer | Self::Ball)
    }
}

/// In the order of `Kind`.
pub const KINDS: [Row; 23] = [
    Row {
        kind: Kind::Solid,
        class: "solid",
        letter: '#',
        help: "Ground, walls and slopes.",
        settings: &[],
        words: "solid, collision, collide, collider, collidable, colliding, hitbox, physics, \
                blocked, blocking, blocker, impassable, unwalkable, static body, \
                background collision, colision, kollision, solide, solido",
        hints: "ground, wall, floor, terrain, platform, plateform, plattform, plataforma, block, \
                brick, land, ceiling, roof, slope, ramp, obstacle, crate, box, barrier, dirt, \
                dynamic item, dynamic object, pipe, suelo, chao, bloque, \
                plafond, tuberia, sol, boden, mur, pared",
    },
    Row {
        kind: Kind::OneWay,
        class: "one_way",
        letter: '=',
        help: "A floor that the hero jumps up through, and drops through with down and jump.",
        settings: &[],
        words: "one way, one sided, jump through, jump thru, pass through, drop through, \
                fall through, semi solid, top only, top solid, solid top, soft platform, \
                thin platform, cloud platform",
        hints: "ledge, bridge",
    },
    Row {
        kind: Kind::Ladder,
        class: "ladder",
        letter: 'H',
        help: "Climbed with up and down. Its top is a floor.",
        settings: &[],
        words: "ladder, climb, climbable, climbing, escalera, escada, echelle, leiter",
        hints: "rope, vine",
    },
    Row {
        kind: Kind::Hazard,
        class: "hazard",
        letter: '^',
        help: "Kills on touch, forgiving a graze. With a path, it moves.",
        settings: &[&set::PATH, &set::PATH_SPEED, &set::PAUSE, &set::PHASE],
        words: "hazard, spike, lava, magma, acid, poison, toxic, trap, saw, sawblade, thorn, \
                danger, dangerous, deadly, death, dead zone, kill, killer, killing, lethal, fatal, hurt, \
                harm, harmful, dont touch, do not touch, no touch, bomb, pincho, espinho",
        hints: "damage, fire, flame, pit, laser, mine",
    },
    Row {
        kind: Kind::Coin,
        class: "coin",
        letter: 'o',
        help: "Collected for points.",
        settings: &[&set::POINTS],
        words: "coin, gem, diamond, jewel, treasure, collectible, collectable, pickup, loot, \
                money, power up, moneda, moeda",
        hints: "item, star, gold, silver, ring, cherry, orb, bonus, potion, heart, reward, crystal, \
                chest, coffre",
    },
    Row {
        kind: Kind::Goal,
        class: "goal",
        letter: 'G',
        help: "Ends the level.",
        settings: &[],
        words: "goal, exit, finish, victory, win, level end, end level, end of level, next level, \
                next map, level complete, level change, change level, flagpole, end flag, \
                end door, exit door, goal door, end portal, exit portal, salida, sortie, saida",
        hints: "flag, end, trophy, fin, meta, ziel",
    },
    Row {
        kind: Kind::Player,
        class: "player",
        letter: 'P',
        help: "Where the hero starts. A point marks its feet; in a box it stands on the bottom.",
        settings: &[],
        words: "player, hero, protagonist, start flag, start door, jugador, jogador, joueur, spieler",
        hints: "spawn, start, starting, begin, entrance, entry, inicio, depart, personagem, personaje",
    },
    Row {
        kind: Kind::Checkpoint,
        class: "checkpoint",
        letter: 'C',
        help: "Where the hero comes back after dying, once touched. It refills the hearts.",
        settings: &[],
        words: "checkpoint, save point, respawn",
        hints: "",
    },
    Row {
        kind: Kind::Spring,
        class: "spring",
        letter: 'S',
        help: "Throws the hero upward.",
        settings: &[&set::SPRING_HEIGHT],
        words: "trampoline, springboard, jump pad, bounce pad, bouncer, launch pad",
        hints: "spring, bounce, bouncy",
    },
    Row {
        kind: Kind::Crumble,
        class: "crumble",
        letter: '%',
        help: "A block that falls away soon after it is stood on, and is back 2.5 s later.",
        settings: &[&set::DELAY],
        words: "crumble, crumbling, collapsing, falling platform, falling block, disappearing",
        hints: "",
    },
    Row {
        kind: Kind::Walker,
        class: "walker",
        letter: 'W',
        help: "An enemy that patrols, turning at walls, ledges, hazards and the ends of its path.",
        settings: &[&set::WALK_SPEED, &set::PATH, &set::STOMPABLE, &set::BOUNTY],
        words: "walker, enemy, monster, mob, foe, baddie, hostile, boss, zombie, skeleton, goblin, \
                goomba, enemigo, inimigo, ennemi, gegner",
        hints: "slime, blob, snail, crab, spider, beetle, orc, rat, worm, creature, turtle, chicken",
    },
    Row {
        kind: Kind::Flyer,
        class: "flyer",
        letter: 'F',
        help: "An enemy that follows its path through the air, or hovers without one.",
        settings: &[
            &set::PATH,
            &set::PATH_SPEED,
            &set::PAUSE,
            &set::PHASE,
            &set::STOMPABLE,
            &set::BOUNTY,
        ],
        words: "flyer, flier, flying enemy, flying monster, air enemy, bat, bee, wasp",
        hints: "ghost, eagle, fly, bird, drone",
    },
    Row {
        kind: Kind::Ball,
        class: "ball",
        letter: 'B',
        help: "Bounces off whatever is solid, changing colour, and hurts.",
        settings: &[&set::BALL_SPEED, &set::GRAVITY],
        words: "",
        hints: "ball",
    },
    Row {
        kind: Kind::Mover,
        class: "mover",
        letter: 'M',
        help: "A platform that follows its path and carries what stands on it.",
        settings: &[&set::PATH, &set::PATH_SPEED, &set::PAUSE, &set::PHASE, &set::ONE_WAY],
        words: "mover, moving platform, moving block, movable platform, mobile platform, \
                synch platform, sync platform, elevator, lift",
        hints: "moving",
    },
    Row {
        kind: Kind::Key,
        class: "key",
        letter: 'K',
        help: "Opens every door of its colour, and is never used up or lost.",
        settings: &[&set::COLOUR],
        words: "key",
        hints: "",
    },
    Row {
        kind: Kind::Door,
        class: "door",
        letter: 'D',
        help: "Solid until touched with its key, or until the chimes of its colour are answered.",
        settings: &[&set::COLOUR],
        words: "door",
        hints: "gate, lock, porte, puerta, porta",
    },
    Row {
        kind: Kind::Teleporter,
        class: "teleporter",
        letter: 'T',
        help: "Sends the hero to its target on touch. The hero must step out before it works again.",
        settings: &[&set::TARGET],
        words: "teleporter, teleport, warp",
        hints: "portal",
    },
    Row {
        kind: Kind::Sign,
        class: "sign",
        letter: '?',
        help: "A sign or a villager, who shows its text while the hero is near.",
        settings: &[&set::TEXT],
        words: "signpost, npc, villager, text",
        hints: "sign, message, dialogue, dialog",
    },
    Row {
        kind: Kind::Food,
        class: "food",
        letter: 'f',
        help: "Carried and eaten where the map sets `hunger`. Elsewhere it is a coin.",
        settings: &[&set::NOURISHMENT, &set::POINTS],
        words: "food, fruit",
        hints: "apple, banana, carrot, berry, meat",
    },
    Row {
        kind: Kind::Spawner,
        class: "spawner",
        letter: '*',
        help: "Grows food inside its box, or beside itself if it is a tile or a point.",
        settings: &[&set::INTERVAL, &set::CAP, &set::NOURISHMENT],
        words: "food spawner",
        hints: "spawner",
    },
    Row {
        kind: Kind::Chime,
        class: "chime",
        letter: '!',
        help: "Blocks that play a tune in notes and light. Touching them in that order opens a door.",
        settings: &[&set::COLOUR, &set::NOTES],
        words: "chime",
        hints: "",
    },
    Row {
        kind: Kind::Snake,
        class: "snake",
        letter: '~',
        help: "Ridden over the grid. It grows as it eats and dies on a wall or itself; jump gets off.",
        settings: &[&set::SNAKE_SPEED],
        words: "",
        hints: "snake",
    },
    Row {
        kind: Kind::Decoration,
        class: "decoration",
        letter: '.',
        help: "Only drawn. Set it to overrule a guess.",
        settings: &[],
        words: "decoration, decor, deco, decorative, decal, background, bg, backdrop, back, \
                backwall, scenery, parallax, sky, detail, shadow, shading, lighting, fondo, fond, \
                no collision, no collide, non collidable, non solid, not solid, passable, \
                path, route, waypoint, destination, camera, enemy wall, enemy collision, \
                enemy collider, enemy block, enemy blocker, enemy bound, enemy boundary, \
                enemy limit, enemy constraint",
        hints: "foreground, fg, front, above, overlay, water, cloud, tree, plant, prop, light",
    },
];
