//! The search, tested from outside: by what input can do in seeded levels with every kind.

use glam::ivec2;

use crate::prove::{Aim, Verdict, prove};
use crate::testing::random::{any_buttons, any_level};
use crate::world::{Buttons, Status, World};

/// Batches of work for each level: about 5 s.
const WORK: usize = 4000;
const TRIES: usize = 300;

#[derive(Debug, Default)]
struct Tally {
    finishable: usize,
    no_route: usize,
    undecided: Vec<u64>,
    /// Those that were refused, and that some input finishes.
    wrong: Vec<u64>,
}

/// Whether any of many tries finishes with no death. Each goes on from somewhere that an earlier
/// one got to, the rarely seen places most of all, so together they go far.
fn is_ever_finished(start: &World, random: &mut fastrand::Rng) -> bool {
    let mut places = std::collections::BTreeMap::from([([0; 2], start.clone())]);
    for _ in 0..TRIES {
        let mut world = places.values().nth(random.usize(..places.len())).unwrap().clone();
        // Some wait, and then hold one way.
        let is_scripted = random.u8(..4) == 0;
        let mut stretches =
            vec![(Buttons::empty(), random.usize(..400)), (any_buttons(random), 200)];
        if !is_scripted {
            stretches = (0..24).map(|_| (any_buttons(random), random.usize(1..30))).collect();
        }
        for buttons in
            stretches.into_iter().flat_map(|(buttons, ticks)| std::iter::repeat_n(buttons, ticks))
        {
            world.step(buttons, &mut Vec::new());
            if world.player.is_dead() {
                break;
            } else if world.status() == Status::Finished {
                return true;
            } else if world.player.has_footing() && random.u8(..8) == 0 {
                places.insert((world.player.feet() / 32).to_array(), world.clone());
            }
        }
    }
    false
}

fn tally(seeds: std::ops::Range<u64>, is_top_down: bool) -> Tally {
    let mut tally = Tally::default();
    for seed in seeds {
        let random = &mut fastrand::Rng::with_seed(seed);
        let plan = any_level(ivec2(14, 9), random).set("top_down", &is_top_down.to_string());
        let level = plan.level();
        let mut work = 0..WORK;
        match prove(&level, Aim::Goal, &[], &mut || work.next().is_some()).verdict {
            Verdict::Finishable(_) => tally.finishable += 1,
            Verdict::NoRoute if is_ever_finished(&World::new(level).unwrap(), random) => {
                println!("{}", plan.tmx());
                tally.wrong.push(seed);
            }
            Verdict::NoRoute => tally.no_route += 1,
            Verdict::Undecided(_) | Verdict::NoGoal => tally.undecided.push(seed),
        }
    }
    tally
}

#[test]
fn no_input_finishes_a_level_that_got_no_route() {
    let tally = tally(0..80, false);
    assert!(tally.wrong.is_empty() && tally.undecided.len() <= 2, "{tally:?}");
    assert!(tally.finishable >= 10 && tally.no_route >= 10, "{tally:?}");
}

#[test]
fn no_input_finishes_a_top_down_level_that_got_no_route() {
    let tally = tally(0..60, true);
    assert!(tally.wrong.is_empty() && tally.undecided.len() <= 1, "{tally:?}");
    assert!(tally.finishable >= 10 && tally.no_route >= 2, "{tally:?}");
}

/// `SEEDS=1000..3000` picks others, and `TOP_DOWN=1` makes them top-down.
#[test]
#[ignore = "it takes many minutes"]
fn no_input_finishes_any_of_thousands_of_levels_that_got_no_route() {
    let seeds = std::env::var("SEEDS").unwrap_or("1000..3000".into());
    let (first, last) = seeds.split_once("..").unwrap();
    let seeds = first.parse().unwrap()..last.parse().unwrap();
    let (count, tally) = (seeds.clone().count(), tally(seeds, std::env::var("TOP_DOWN").is_ok()));
    println!("{tally:?}");
    assert!(tally.wrong.is_empty() && tally.undecided.len() * 50 < count);
}
