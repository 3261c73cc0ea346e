use std::collections::BTreeSet;
use std::sync::Arc;

use serde_json::json;
use tilehop::{Buttons, Game, Replay, Status, World};

use crate::support::{TILEHOP, User, finish, in_project};

/// Plays a saved replay to the end, and returns the world, the ticks taken and what happened.
fn replay(game: &Game, index: usize, file: &str) -> (World, usize, BTreeSet<&'static str>) {
    let path = in_project(file);
    let replay = Replay::parse(&path, &std::fs::read_to_string(&path).unwrap()).unwrap();
    let (mut world, mut events, mut ticks) =
        (World::new(game.load(index).unwrap().into()).unwrap(), Vec::new(), 0);
    for buttons in replay.into_ticks() {
        ticks += usize::from(world.status() == Status::Playing);
        world.step(buttons, &mut events);
    }
    (world, ticks, events.iter().map(|event| event.name()).collect())
}

/// After a change to the rules or to a level, `scripts/record-campaign` makes new replays.
#[test]
fn the_whole_campaign_replays_in_exactly_its_ticks() {
    let (game, mut total) = (Game::campaign().unwrap(), 0);
    assert_eq!(game.levels().len(), 12);
    for index in 0..12 {
        let (world, ticks, events) =
            replay(&game, index, &format!("tests/campaign/level_{}.replay", index + 1));
        assert!(
            world.status() == Status::Finished && !events.contains("death"),
            "level {}",
            index + 1
        );
        assert!((20 * 60..=60 * 60).contains(&ticks), "level {}: {ticks}", index + 1);
        total += ticks;
    }
    assert_eq!(total, 27_912);
}

#[test]
fn every_level_and_every_coin_is_proven_by_search_alone() {
    let user = User::new();
    let proofs =
        finish(user.command(TILEHOP, "check --json --seconds 600").arg(in_project("maps"))).ok();
    assert_eq!((proofs.json().len(), proofs.err.as_str()), (12, ""));
    for proof in proofs.json() {
        assert!(proof["coins"].as_u64() > Some(0), "{proof}");
        for list in ["unreached", "undecided_coins", "traps"] {
            assert_eq!(proof[list], json!([]), "{proof}");
        }
        assert!(proof["tightest"]["ticks"].as_u64() >= Some(3), "{proof}");
    }
    assert!(
        in_project("maps").read_dir().unwrap().all(|file| !file
            .unwrap()
            .path()
            .to_string_lossy()
            .ends_with(".replay"))
    );
}

#[test]
fn every_example_and_each_of_its_coins_is_proven_with_no_warning() {
    let user = User::new();
    let mut proofs = Vec::new();
    // One at a time, as levels that are checked together share the memory that traps take.
    for game in in_project("examples").read_dir().unwrap() {
        let mut check = user.command(TILEHOP, "check --json --seconds 600");
        let outcome = finish(check.arg(game.unwrap().path())).ok();
        assert_eq!(outcome.err, "");
        proofs.extend(outcome.json());
    }
    assert_eq!(proofs.len(), 10);
    for proof in proofs {
        assert_eq!(proof["verdict"], "finishable", "{proof}");
        for list in ["unreached", "undecided_coins", "problems"] {
            assert_eq!(proof[list], json!([]), "{proof}");
        }
        if proof["map"].as_str().unwrap().ends_with(".world") {
            assert_eq!(proof["traps"], json!([]), "{proof}");
        }
    }
}

#[test]
fn after_the_first_level_holding_right_and_hopping_is_not_enough() {
    let game = Game::campaign().unwrap();
    for level in (1..12).map(|index| Arc::new(game.load(index).unwrap())) {
        for (period, held) in [(2, 1), (20, 10), (45, 20), (45, 40), (70, 25)] {
            let mut world = World::new(level.clone()).unwrap();
            for tick in 0..120 * 60 {
                let jump = if tick % period < held { Buttons::JUMP } else { Buttons::empty() };
                world.step(Buttons::RIGHT | jump, &mut Vec::new());
            }
            assert_eq!(world.status(), Status::Playing);
        }
    }
}

#[test]
fn the_showcase_sets_off_every_kind_and_finishes() {
    let game = Game::open(&in_project("tests/showcase/showcase.tmx")).unwrap();
    let (world, _, events) = replay(&game, 0, "tests/showcase/showcase.replay");
    let expected = "jump land coin stomp hurt death respawn checkpoint spring crumble bounce key door teleport sign \
                    pickup eat drop refuse grow chime wrong solved mount finish air_jump dash dash_ready swing \
                    shoot hit defeat clink charge fire alert hop phase switch switch_off switch_tick door_shut \
                    powerup heal push thud break prize splash stroke ignite talk";
    assert_eq!((world.status(), events), (Status::Finished, expected.split_whitespace().collect()));
}
