//! The kinds of thing that a map can hold, a file each. `api` says what such a file provides.

pub mod api;

// The loader, the rules, the search, Tiled projects, text grids and the reference all read this
// list. Hooks that every kind gets are called in its order.
api::list_kinds! {
    solid::Solid,
    one_way::OneWay,
    ladder::Ladder,
    hazard::Hazard,
    coin::Coin,
    goal::Goal,
    player_start::PlayerStart,
    checkpoint::Checkpoint,
    spring::Spring,
    crumble::Crumble,
    walker::Walker,
    flyer::Flyer,
    ball::Ball,
    mover::Mover,
    key::Key,
    door::Door,
    food::Food,
    spawner::Spawner,
    snake::Snake,
    sign::Sign,
    chime::Chime,
    teleporter::Teleporter,
    switch::Switch,
    trigger::Trigger,
    powerup::Powerup,
    turret::Turret,
    boss_phase::BossPhase,
    pushable::Pushable,
    breakable::Breakable,
    prize::Prize,
    water::Water,
    room::Room,
    decoration::Decoration,
}
