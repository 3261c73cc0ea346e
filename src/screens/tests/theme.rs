//! A game's own words, colours, pictures and effects.

use strum::IntoEnumIterator;

use super::layout::tour;
use super::*;
use crate::map::Colour;
use crate::paint::{DrawList, cpu};
use crate::scene::theme::{HudPart, Tone, UiPicture, Word, Words};
use crate::sound::SoundBank;
use crate::testing::folder::{self, tileset};

fn pixels(list: &DrawList) -> Vec<[u8; 4]> {
    let mut pixels = vec![Colour::CLEAR; list.size.element_product() as usize];
    cpu::paint(list, &mut pixels);
    pixels.into_iter().map(Colour::to_rgba).collect()
}

/// A section that gives every key of `T` one value.
fn all<T: IntoEnumIterator + Into<&'static str>>(section: &str, value: &str) -> String {
    let lines: Vec<_> = T::iter().map(|key| format!("{} = '{value}'\n", key.into())).collect();
    format!("[{section}]\n{}", lines.concat())
}

fn themed(manifest: &str) -> Folder {
    let folder = game(&[STROLL]);
    folder.write("set.tsx", tileset("", ""));
    folder.write("game.toml", manifest);
    folder
}

fn refusal(manifest: &str) -> String {
    let load = |game: Game| Assets::load(&game).and_then(|_| SoundBank::of(&game));
    Game::open(themed(manifest).root()).and_then(load).unwrap_err().to_string()
}

#[test]
fn with_every_colour_and_picture_red_no_screen_has_a_pixel_of_another_hue() {
    let sections =
        all::<Tone>("colours", "red") + &all::<UiPicture>("pictures", "tiles.png#0,0,8,8");
    tour(ivec2(320, 240), &sections, |rig| {
        let (name, pixels) = (rig.screen(), pixels(rig.draw_alone()));
        assert!(pixels.contains(&folder::RED), "{name}");
        assert!(pixels.iter().all(|[_, green, blue, _]| green | blue == 0), "{name}");
    });
}

#[test]
fn a_hud_with_every_part_left_out_draws_nothing() {
    let folder = themed(&format!(
        "defaults = {{ lives = 3, hunger = 9 }}\n{}",
        all::<HudPart>("hud", "none")
    ));
    assert_eq!(Rig::open(&folder, "level_1.tmx").wait(5).draw_alone().quads.len(), 0);
}

#[test]
fn a_tile_stands_for_the_hearts_and_follows_a_reload() {
    let folder = themed("defaults.hearts = 3\npictures.heart = 'set.tsx#0'");
    let mut rig = Rig::open(&folder, "level_1.tmx");
    let count =
        |rig: &mut Rig, colour| pixels(rig.draw_alone()).iter().filter(|it| **it == colour).count();
    assert_eq!(count(&mut rig, folder::RED), 3 * 64);
    folder.write("game.toml", "defaults.hearts = 3\npictures.heart = 'set.tsx#1-0'");
    rig.app.reload();
    assert_eq!([folder::RED, folder::GREY].map(|it| count(&mut rig, it)), [3 * 64; 2]);
}

#[test]
fn an_image_a_tile_or_a_map_stands_behind_the_title_and_its_options_and_is_no_level() {
    for backdrop in ["tiles.png#0,0,8,8", "set.tsx#0", "back.tmx"] {
        let folder = themed(&format!(
            "title_backdrop = '{backdrop}'\neffects.dim = 'none'\neffects.fade = false"
        ));
        if backdrop == "back.tmx" {
            folder.write(backdrop, folder::map(&folder::named("sky", "1111|1111|1111")));
        }
        let mut rig = Rig::open(&folder, ".");
        let corner = |rig: &mut Rig| pixels(&rig.wait(1).canvas.list)[0];
        assert_eq!(corner(&mut rig), folder::RED, "{backdrop}");
        assert_eq!(corner(rig.pad(&[UP, UP, A]).is_on("Options")), folder::RED);
        assert_ne!(corner(rig.pad(&[B, DOWN, DOWN, A, A]).is_on("Play")), folder::RED);
        assert_eq!(rig.app.game().levels.len(), 1);
    }
}

#[test]
fn words_come_from_a_translation_and_then_from_the_game_and_what_is_put_in_stays_text() {
    let folder = themed("translation = 'de.toml'\nwords.play = 'Los {{!}}'");
    folder.write(
        "de.toml",
        "\u{feff}play = 'Spielen'\r\nhud_level = '{title} ({ number })'\r\nkey_space = 'Leertaste'",
    );
    let session = Rig::open(&folder, ".").app.session;
    let words = &session.assets.theme.words;
    assert_eq!([Word::Play, Word::Quit].map(|word| words.get(word)), ["Los {!}", "Quit"]);
    assert_eq!(words.hud_level(2, "{number}"), "{number} (2)");
    assert_eq!(session.prompt(Control::Jump), "Leertaste");
    assert_eq!(Words::default().untranslated().len(), words.untranslated().len() + 3);
}

#[test]
fn what_is_not_known_is_named_with_its_line_and_its_near_miss() {
    for (manifest, words) in [
        ("titel = 'A'", "no key called `titel`: did you mean `title`?"),
        ("words.new_gmae = ''", "no word `new_gmae`: did you mean `new_game`?"),
        ("words.hud_score = '{scroe}'", "no placeholder {scroe}: did you mean {score}?"),
        ("words.hud_coins = '{n}'", "it takes {taken}, {all}"),
        ("words.play = '遊ぶ'", "has the letter 遊, which the font lacks"),
        ("letters.012 = 'set.tsx#0-1'", "2 by 1 tiles do not divide into 3 letters"),
        ("words.play = '{'", "brace with no partner"),
        ("sounds.jmup = 'none'", "no effect called `jmup`: did you mean `jump`?"),
        ("colors.acent = 'red'", "did you mean `accent`?"),
        ("colours.text = 'rde'", "\"rde\" is no colour"),
        ("hud.heart = 'none'", "did you mean `hearts`?"),
        ("hud.hearts = 'heart.png'", "goes under [pictures]"),
        ("effects.wobble = 'none'", "choose from shake, "),
        ("pictures.hearts = 'none'", "did you mean `heart`?"),
        ("pictures.heart = 'set.tsx'", "say which tile"),
        ("pictures.heart = 'set.tsx#0-4294967295'", "has no tile 4294967295"),
        ("pictures.heart = 'set.tsx#5'", "is blank"),
        ("pictures.heart = 'set#0'", "Name the tileset's file"),
        ("pictures.heart = 'tiles.png#3'", "name the tileset"),
        ("pictures.heart = 'tiles.png#44,0,8,8'", "of 48 by 8 pixels"),
    ] {
        let refusal = refusal(&format!("\n{manifest}"));
        assert!(refusal.contains("game.toml, line 2") && refusal.contains(words), "{refusal}");
    }
}

#[test]
fn a_sound_that_is_none_is_silent_and_so_may_all_others_be() {
    let bank = |manifest| SoundBank::of(&Game::open(themed(manifest).root()).unwrap()).unwrap();
    let are_heard = |bank: SoundBank| ["jump", "coin"].map(|name| bank.effect(name).is_some());
    assert_eq!(are_heard(bank("sounds.jump = 'none'")), [false, true]);
    assert_eq!(are_heard(bank("sounds.others = 'none'")), [false, false]);
}

#[test]
fn particles_and_rising_points_can_be_switched_off() {
    let quads = |effects| {
        let folder = themed(&format!("classes.coin.point_value = 5\n{effects}"));
        let mut rig = Rig::open(&folder, "level_1.tmx");
        rig.app.signal(Signal::Key(Key::ArrowRight, true));
        (0..30).map(|_| rig.wait(1).canvas.list.quads.len()).sum::<usize>()
    };
    let all = quads("");
    assert!(quads("effects.particles = 'none'") < all);
    assert!(quads("effects.points = 'none'") < all);
}

#[test]
fn the_help_has_the_moves_of_any_level_and_no_others() {
    let help = |levels: &[&str], manifest: &str| {
        let folder = game(levels);
        folder.write("game.toml", manifest);
        let mut rig = Rig::open(&folder, ".");
        let session = &rig.pad(&[A]).is_on("Instructions").wait(9).app.session;
        let rows = instructions::rows(session);
        let needed = [Control::Dash, Control::Use].map(|it| session.moves.found().need(it));
        (rows[2..rows.len() - 2].iter().map(|row| row.1).collect::<Vec<_>>(), needed)
    };
    assert_eq!(help(&[STROLL], ""), (vec![], [false; 2]));
    let late = [&[STROLL; 18][..], &[".H.|PHG|###"]].concat();
    assert_eq!(
        help(&late, "maps.'level_2.tmx'.dash = true"),
        (vec![Word::HelpClimb, Word::HelpDash], [true, false])
    );
}

#[test]
fn tiles_stand_for_letters_even_those_that_the_font_lacks() {
    let folder = themed(
        "letters.'遊ぶ' = 'set.tsx#0-1'\nwords.hud_score = '遊遊'\ncolours.hud_accent = 'white'",
    );
    let pixels = pixels(Rig::open(&folder, "level_1.tmx").draw_alone());
    assert_eq!(pixels.iter().filter(|it| **it == folder::RED).count(), 2 * 64);
}

#[test]
fn a_packed_game_takes_over_its_progress_and_then_saves_only_under_its_own_name() {
    let folder = game(&[STROLL; 3]);
    folder.write("game.toml", "title = '../Bunny: Hill'");
    let open = |packed_name: Option<&str>| {
        let mut game = Game::open(folder.root()).unwrap();
        game.packed_name = packed_name.map(String::from);
        let saves = crate::save::Saves::of(&game, |name| {
            saves::within(&folder.path(name), &folder.path(name))
        });
        Rig {
            app: App::new(game, Setup { saves, ..setup(&folder) }).unwrap(),
            canvas: Canvas::default(),
        }
    };
    open(None).pad(&[A, A]).stroll().is_on("Results");
    assert_eq!(open(Some("Play")).pad(&[A]).stroll().is_on("Results").attempt().start.index, 1);
    assert!(folder.path("bunny-hill-saves/progress").is_dir());
    assert_eq!([None, Some("Play")].map(|name| open(name).bookmark().unwrap().index), [1, 2]);
}
