//! Times what a user waits for, through the executable and the library, on small and large inputs.

use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::LazyLock;

use divan::Bencher;
use tempfile::TempDir;
use tilehop::{Buttons, Game, World};

/// Columns of maps that are 100 rows high.
const WIDTHS: [usize; 3] = [100, 1_000, 10_000];
/// Maps in a world.
const ROOMS: [usize; 3] = [1, 200, 2_000];

static FOLDER: LazyLock<TempDir> = LazyLock::new(|| {
    let folder = tempfile::tempdir().unwrap();
    let import = |name: &str, grid: String| {
        std::fs::write(folder.path().join(format!("{name}.txt")), grid).unwrap();
        run(folder.path(), &format!("import {name}.txt -o {name}.tmx"));
    };
    for width in WIDTHS {
        import(&width.to_string(), hills(width));
    }
    import("bare", room('.'));
    import("walker", room('W'));
    import("ball", room('B'));
    import("mover", room('M'));
    for rooms in ROOMS {
        write_world(folder.path(), rooms);
    }
    let hops = "25 right\n20 right jump\n".repeat(80);
    std::fs::write(folder.path().join("minute.replay"), format!("tilehop replay 1\n{hops}"))
        .unwrap();
    folder
});

/// Steps up and down, with a coin or a walker on most of them.
fn hills(width: usize) -> String {
    let cell = |x: usize, y: usize| match (60 + (x / 7 % 10).abs_diff(5)).saturating_sub(y) {
        0 => '#',
        1 if x == 1 => 'P',
        1 if x == width - 2 => 'G',
        1 if x % 14 == 10 => 'W',
        3 if x % 3 == 2 && x < width - 4 => 'o',
        _ => '.',
    };
    (0..100).flat_map(|y| (0..width).map(move |x| cell(x, y)).chain(['\n'])).collect()
}

/// `ROOMS.world`: rows of 20 rooms, which wind down from the start to the goal.
fn write_world(folder: &Path, rooms: usize) {
    let mut maps = Vec::new();
    for index in 0..rooms {
        let (row, along) = (index / 20, index % 20);
        let column = if row % 2 == 0 { along } else { 19 - along };
        let hole = if row % 2 == 0 { 27..30 } else { 2..5 };
        let cell = |x: usize, y: usize| match (x, y) {
            (1, 15) if index == 0 => 'P',
            (16, 11) if index == rooms - 1 => 'G',
            (_, 16..) if along == 19 && hole.contains(&x) => '.',
            (_, 16..) | (9 | 22, 14..) => '#',
            (14..=18, 12) => '=',
            (14 | 18, 11) => 'o',
            (12, 15) => 'W',
            _ => '.',
        };
        let grid: String = (0..18)
            .flat_map(|y| (0..32).map(move |x| (x, y)))
            .flat_map(|(x, y)| [Some(cell(x, y)), (x == 31).then_some('\n')])
            .flatten()
            .collect();
        let name = format!("rooms/{rooms}_{index}.tmx");
        std::fs::write(folder.join("room.txt"), grid).unwrap();
        run(folder, &format!("import room.txt -o {name}"));
        maps.push(format!(
            r#"{{"fileName": "{name}", "x": {}, "y": {}}}"#,
            column * 512,
            row * 288
        ));
    }
    let world = format!(r#"{{"maps": [{}]}}"#, maps.join(","));
    std::fs::write(folder.join(format!("{rooms}.world")), world).unwrap();
}

/// One screen with a goal that is just too high, and two of `thing`.
fn room(thing: char) -> String {
    let cell = |x: usize, y: usize| match (x, y) {
        (_, 0 | 16) | (27.., 4) => '#',
        (28, 3) => 'G',
        (1, 15) => 'P',
        (4..=9, 13 | 7) | (12..=17, 10) => '=',
        (18, 15) | (13, 9) => thing,
        (19..=23, 15) | (14..=18, 9) if thing == 'M' => ':',
        _ => '.',
    };
    (0..17).flat_map(|y| (0..30).map(move |x| cell(x, y)).chain(['\n'])).collect()
}

fn status(folder: &Path, arguments: &str) -> Option<i32> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tilehop"));
    command.args(arguments.split(' ')).current_dir(folder).stdout(Stdio::null());
    command.status().unwrap().code()
}

fn run(folder: &Path, arguments: &str) {
    assert_eq!(status(folder, arguments), Some(0), "{arguments}");
}

fn time(bencher: Bencher, arguments: &str) {
    let folder = FOLDER.path();
    bencher
        .with_inputs(|| std::fs::remove_file(folder.join("new.tmx")))
        .bench_values(|_| run(folder, arguments));
}

#[divan::bench(args = WIDTHS)]
fn info(bencher: Bencher, width: usize) {
    time(bencher, &format!("info {width}.tmx"));
}

#[divan::bench(args = WIDTHS)]
fn replay_a_minute(bencher: Bencher, width: usize) {
    time(bencher, &format!("replay {width}.tmx minute.replay"));
}

#[divan::bench(args = WIDTHS)]
fn render(bencher: Bencher, width: usize) {
    time(bencher, &format!("render {width}.tmx -o out.png"));
}

#[divan::bench(args = WIDTHS)]
fn import(bencher: Bencher, width: usize) {
    time(bencher, &format!("import {width}.txt -o new.tmx"));
}

#[divan::bench(args = [150, 2000])]
fn generate(bencher: Bencher, length: usize) {
    time(bencher, &format!("generate --seed 3 --difficulty 5 --length {length} -o new.tmx"));
}

#[divan::bench(args = WIDTHS)]
fn check_goal_and_coins(bencher: Bencher, width: usize) {
    time(bencher, &format!("check {width}.tmx --seconds 600"));
}

#[divan::bench(args = ["bare", "walker", "ball", "mover"])]
fn check_no_route(bencher: Bencher, room: &str) {
    let (folder, arguments) = (FOLDER.path(), format!("check {room}.tmx --seconds 600"));
    bencher.bench(|| assert_eq!(status(folder, &arguments), Some(1), "{arguments}"));
}

#[divan::bench]
fn check_the_campaign() {
    run(Path::new(env!("CARGO_MANIFEST_DIR")), "check maps");
}

/// Nearly all of the work of changing level, of a live reload, and of a move in the level select.
#[divan::bench(args = WIDTHS)]
fn load(bencher: Bencher, width: usize) {
    let game = Game::open(&FOLDER.path().join(format!("{width}.tmx"))).unwrap();
    bencher.bench(|| game.load(0).unwrap());
}

#[divan::bench(args = ROOMS)]
fn load_a_world(bencher: Bencher, rooms: usize) {
    let game = Game::open(&FOLDER.path().join(format!("{rooms}.world"))).unwrap();
    bencher.bench(|| game.load(0).unwrap());
}

#[divan::bench(args = ["100.tmx", "1000.tmx", "10000.tmx", "1.world", "200.world", "2000.world"])]
fn step_ten_seconds(bencher: Bencher, level: &str) {
    let game = Game::open(&FOLDER.path().join(level)).unwrap();
    let start = World::new(game.load(0).unwrap().into()).unwrap();
    bencher.with_inputs(|| start.clone()).bench_values(|mut world| {
        for tick in 0..600 {
            let jump = if tick % 45 < 20 { Buttons::JUMP } else { Buttons::empty() };
            world.step(Buttons::RIGHT | jump, &mut Vec::new());
        }
    });
}

fn main() {
    divan::Divan::default().sample_count(3).config_with_args().main();
}
