//! A real window under Xvfb, with real key presses.

use std::process::Stdio;

use image::{Rgba, RgbaImage};

use crate::support::{Running, TILEHOP, User, eventually, finish};

/// Presses `keys`, again if need be, until the game has closed.
fn quit(user: &User, mut game: Running, keys: &str) {
    eventually("the game closes", || {
        user.xdotool(keys);
        game.0.try_wait().unwrap().is_some()
    });
    assert!(game.0.wait().unwrap().success(), "{}", user.read("err.log"));
}

fn plays_by_keyboard(painter: &str) {
    let user = User::with_screen();
    user.import("game/level_1.tmx", "....G|P.###|#####");
    let (game, window) = user.play(
        TILEHOP,
        &format!("game --size 480x270 --painter {painter} --record run.replay"),
        "Tilehop",
    );
    user.xdotool(&format!("windowsize --sync {window} 1 1 sleep 0.2 windowsize --sync {window} 400 300 key Return Return keydown Right"));
    eventually("the level is finished and saved", || {
        user.xdotool("key z");
        let files = user.path(".local/share/tilehop/progress").read_dir().into_iter().flatten();
        files
            .flatten()
            .any(|it| std::fs::read_to_string(it.path()).is_ok_and(|it| it.contains("ticks")))
    });
    // From the results to the title, and from there out.
    quit(&user, game, "keyup Right sleep 1.5 key Up Return sleep 0.3");
    assert_eq!(user.run("replay game/level_1.tmx run.replay --json").json()[0]["finished"], true);
    let log = user.read("err.log");
    let [silent, saved] = log.lines().collect::<Vec<_>>()[..] else { panic!("{log}") };
    assert_eq!(silent, "warning: there is no sound device, so the game is silent");
    assert!(saved.starts_with("note: saved the one try as run.replay"), "{saved}");
}

#[test]
fn the_cpu_painter_plays_by_keyboard() {
    plays_by_keyboard("cpu");
}

#[test]
fn the_gpu_painter_plays_by_keyboard() {
    plays_by_keyboard("gpu");
}

#[test]
fn after_a_kill_continue_starts_at_the_checkpoint() {
    let user = User::with_screen();
    // From the checkpoint, the goal is reached by going left. From the start, that leads nowhere.
    user.import("game/level_1.tmx", "P.o......#|########.#|G.......C#|##########");
    let is_saved = |word: &str| {
        let files = user.path(".local/share/tilehop/progress").read_dir().into_iter().flatten();
        let mut texts = files.flatten().filter_map(|it| std::fs::read_to_string(it.path()).ok());
        texts.any(|text| text.contains(word))
    };
    let start = || user.play(TILEHOP, "game --size 320x240 --painter cpu --mute", "Tilehop").0;
    let mut game = start();
    user.xdotool("key Return Return keydown Right");
    eventually("the checkpoint is saved", || is_saved("under_way"));
    game.0.kill().unwrap();
    game.0.wait().unwrap();
    user.xdotool("keyup Right");

    let _game = start();
    user.xdotool("key Return keydown Left");
    eventually("the level is finished", || is_saved("continued_ticks"));
    assert!(is_saved("coins = 1"));
}

#[test]
fn the_painters_agree_even_on_blend_modes_and_an_image_larger_than_a_texture() {
    let user = User::with_screen();
    user.import("level.tmx", "..o..W..?|P./#\\..=H|#########");
    RgbaImage::from_fn(9000, 40, |x, y| {
        Rgba([x as u8, (x / 7) as u8, (y * 6) as u8, (x * 3) as u8])
    })
    .save(user.path("long.png"))
    .unwrap();
    let layers = ["normal", "add", "multiply", "screen"].iter().zip(0..).map(|(mode, row)| {
        format!(r#"<imagelayer mode="{mode}" opacity="0.8" offsetx="-8200" offsety="{}"><image source="long.png"/></imagelayer>"#, row * 9)
    });
    let turned = r#"<objectgroup><object gid="1025" x="40" y="30" width="30" height="20" rotation="25"/></objectgroup></map>"#;
    user.write(
        "level.tmx",
        user.read("level.tmx").replace("</map>", &(layers.collect::<String>() + turned)),
    );
    user.write("run.replay", "tilehop replay 1\n9 right jump\n");
    for zoom in ["1", "3.3"] {
        let [cpu, gpu] = ["cpu", "gpu"].map(|painter| {
            user.run(&format!("level.tmx --replay run.replay --uncapped --mute --size 640x360 --zoom {zoom} --painter {painter} --screenshot {painter}.png")).ok();
            user.picture(&format!("{painter}.png"))
        });
        assert!(
            cpu.dimensions() == (640, 360)
                && cpu.pixels().collect::<std::collections::HashSet<_>>().len() > 1000
        );
        assert!(cpu.iter().zip(gpu.iter()).map(|(a, b)| a.abs_diff(*b)).max() <= Some(3));
    }
}

#[test]
fn both_painters_play_under_wayland_and_agree() {
    let user = User::new();
    let mut weston =
        user.command("weston", "--backend=headless-backend.so --socket=screen --no-config");
    weston.stdout(Stdio::null()).stderr(Stdio::null());
    let _weston = Running(weston.spawn().expect("Weston is needed: run scripts/test"));
    eventually("Weston listens", || user.path("screen").exists());
    user.write("run.replay", "tilehop replay 1\n20 right jump\n");
    let [cpu, gpu] = ["cpu", "gpu"].map(|painter| {
        let arguments = format!("--replay run.replay --uncapped --mute --size 480x270 --painter {painter} --screenshot {painter}.png");
        finish(user.command(TILEHOP, &arguments).env("WAYLAND_DISPLAY", "screen")).ok();
        user.picture(&format!("{painter}.png"))
    });
    assert_eq!([cpu.dimensions(), gpu.dimensions()], [(480, 270); 2]);
    assert!(cpu.pixels().collect::<std::collections::HashSet<_>>().len() > 10);
    assert!(cpu.iter().zip(gpu.iter()).map(|(a, b)| a.abs_diff(*b)).max() <= Some(3));
}

#[test]
fn with_no_gpu_driver_the_game_plays_on_the_cpu_or_says_what_is_missing() {
    let user = User::with_screen();
    user.write("run.replay", "tilehop replay 1\n5\n");
    let without_driver = |more: &str| {
        let mut command =
            user.command(TILEHOP, &format!("--replay run.replay --mute --uncapped --stats {more}"));
        finish(command.env("VK_ICD_FILENAMES", "none.json").env("VK_DRIVER_FILES", "none.json"))
    };
    assert_eq!(without_driver("").ok().json()[0]["frames"], 4);
    let refused = without_driver("--painter gpu");
    assert!(refused.status == 2 && refused.err.contains("Vulkan"), "{}", refused.err);
}

#[test]
fn a_gpu_painter_that_panics_says_so() {
    let user = User::with_screen();
    let (mut game, window) = user.play(TILEHOP, "--painter gpu --size 320x240 --mute", "Tilehop");
    // It is wider than a texture may be.
    user.xdotool(&format!("windowsize {window} 20000 10"));
    eventually("the game closes", || game.0.try_wait().unwrap().is_some());
    let log = user.read("err.log");
    assert_eq!(game.0.wait().unwrap().code(), Some(2), "{log}");
    assert!(log.contains("panicked") && log.contains("error: the GPU painter failed"), "{log}");
}

#[test]
fn a_saved_tileset_is_reloaded_and_a_hidden_or_stalled_game_goes_on() {
    let user = User::with_screen();
    user.import("level.tmx", &format!("P|{}", "#".repeat(30)));
    let (game, window) = user.play(
        TILEHOP,
        "level.tmx --painter cpu --size 320x240 --mute --screenshot last.png",
        "Tilehop",
    );
    let art = user.picture("tilesets/meadow.png");
    user.write("tilesets/meadow.png", "half saved");
    eventually("the broken save is reported", || user.read("err.log").contains("meadow.png"));
    RgbaImage::from_pixel(art.width(), art.height(), Rgba([0, 255, 0, 255]))
        .save(user.path("new.png"))
        .unwrap();
    std::fs::rename(user.path("new.png"), user.path("tilesets/meadow.png")).unwrap();
    user.xdotool("sleep 1");
    for signal in ["-STOP", "-CONT"] {
        finish(&mut user.command("kill", &format!("{signal} {}", game.0.id()))).ok();
        user.xdotool("sleep 1");
    }
    user.xdotool(&format!("windowunmap --sync {window} sleep 0.3 windowmap --sync {window} windowfocus --sync {window} sleep 0.5"));
    quit(&user, game, "key Up Return sleep 0.5");
    assert!(
        user.picture("last.png")
            .pixels()
            .any(|pixel| pixel[1] > 120 && pixel[0] < 20 && pixel[2] < 30)
    );
}
