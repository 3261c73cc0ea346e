//! The game on a pseudo-terminal, with real key presses, and an emulator that reads the screen.

use std::io::{Read, Write};
use std::num::NonZero;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use crate::support::{TILEHOP, User, eventually, finish};

const RIGHT: &str = "\x1b[C";

fn side(characters: u16) -> NonZero<u16> {
    NonZero::new(characters).unwrap()
}

struct Terminal {
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    parser: Arc<Mutex<vt100::Parser>>,
    game: Box<dyn Child + Send + Sync>,
    /// Its line settings before the game started.
    settings: String,
}

impl Terminal {
    fn play(user: &User, arguments: &str) -> Self {
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let settings = format!("{:?}", pty.master.get_termios());
        let usual = user.command(TILEHOP, &format!("play {arguments} --painter terminal"));
        let mut command = CommandBuilder::new(TILEHOP);
        command.args(usual.get_args());
        command.cwd(user.path(""));
        for (name, value) in usual.get_envs() {
            match value {
                Some(value) => command.env(name, value),
                None => command.env_remove(name),
            }
        }
        let parser = Arc::new(Mutex::new(vt100::Parser::new(side(24), side(80), 0)));
        let (mut reader, screen) = (pty.master.try_clone_reader().unwrap(), Arc::clone(&parser));
        std::thread::spawn(move || {
            let mut bytes = [0; 1 << 16];
            while let Ok(count @ 1..) = reader.read(&mut bytes) {
                screen.lock().unwrap().process(&bytes[..count]);
            }
        });
        let game = pty.slave.spawn_command(command).unwrap();
        let keyboard = pty.master.take_writer().unwrap();
        Self { master: pty.master, keyboard, parser, game, settings }
    }

    fn screen(&self) -> vt100::Screen {
        self.parser.lock().unwrap().screen().clone()
    }

    fn shows(&self, text: &str) -> bool {
        self.screen().contents().contains(text)
    }

    #[track_caller]
    fn wait_for(&mut self, text: &str) -> &mut Self {
        eventually(&format!("the screen shows {text}"), || self.shows(text));
        self
    }

    fn press(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Presses `keys` again and again, as a keyboard repeats one.
    #[track_caller]
    fn repeat_until(&mut self, keys: &str, text: &str) -> &mut Self {
        eventually(&format!("the screen shows {text}"), || self.press(keys).shows(text));
        self
    }

    fn signal(&mut self, user: &User, name: &str) -> &mut Self {
        let id = self.game.process_id().unwrap();
        finish(&mut user.command("kill", &format!("-{name} {id}"))).ok();
        self
    }

    #[track_caller]
    fn ends_as_it_began(&mut self) -> &mut Self {
        eventually("the game ends", || self.game.try_wait().unwrap().is_some());
        assert!(self.game.wait().unwrap().success(), "{}", self.screen().contents());
        eventually("the screen is given back", || !self.screen().alternate_screen());
        assert!(!self.screen().hide_cursor() && self.screen().bgcolor() == vt100::Color::Default);
        assert_eq!(format!("{:?}", self.master.get_termios()), self.settings);
        self
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Ok(None) = self.game.try_wait() {
            let _ = self.game.kill();
        }
    }
}

#[test]
fn a_level_is_finished_by_a_run_and_a_jump_and_warnings_wait_until_the_end() {
    let user = User::new();
    user.import("game/level_1.tmx", "..........G|.....######|P...o######|###########");
    let mut terminal = Terminal::play(&user, "game --record run.replay");
    terminal.wait_for("How to play").press("\r").wait_for("Enter: start").press("\r");
    terminal.repeat_until(RIGHT, "1/1");
    eventually("the level is finished", || {
        terminal.press(RIGHT).press(" ");
        std::thread::sleep(Duration::from_secs(1));
        // A jump too many goes on from the results.
        terminal.shows("Deaths") || terminal.shows("The End")
    });
    assert!(!terminal.shows("no sound device"));
    terminal.press("\x03").ends_as_it_began().wait_for("warning: there is no sound device");
    assert_eq!(user.run("replay game/level_1.tmx run.replay --json").json()[0]["finished"], true);
}

#[test]
fn with_releases_one_press_runs_all_the_way() {
    let user = User::new();
    user.import("level.tmx", &format!("P{}G|{}", ".".repeat(18), "#".repeat(20)));
    let mut terminal = Terminal::play(&user, "level.tmx --mute");
    // Enter is let go and Right goes down, as the kitty keyboard protocol tells it.
    terminal.wait_for("Score").press("\x1b[13;1:3u\x1b[1;1:1C").wait_for("Deaths");
    terminal.press("\x1b[1;1:3C\x1b[1;1:1A\x1b[13;1:1u").ends_as_it_began();
}

#[test]
fn it_follows_a_resize_and_a_saved_map_and_a_signal_puts_the_terminal_back() {
    let user = User::new();
    user.import("level.tmx", "P.o.G|#####");
    let mut terminal = Terminal::play(&user, "level.tmx --mute");
    terminal.wait_for("0/1").parser.lock().unwrap().screen_mut().set_size(side(40), side(120));
    terminal.master.resize(PtySize { rows: 40, cols: 120, ..PtySize::default() }).unwrap();
    let has_moved = || terminal.screen().contents_between(1, 100, 1, 120).contains("Score");
    eventually("the score is at the new right edge", has_moved);

    user.import("other.tmx", "P.ooG|#####");
    user.write("level.tmx", "<map");
    terminal.wait_for("level.tmx, line 1");
    user.write("level.tmx", user.read("other.tmx"));
    terminal.wait_for("0/2").signal(&user, "TERM").ends_as_it_began();
}

#[test]
fn a_line_that_is_hung_up_saves_the_run() {
    let user = User::new();
    user.import("level.tmx", "PC.o#G|######");
    let mut terminal = Terminal::play(&user, "level.tmx --mute");
    terminal.wait_for("0/1").repeat_until(RIGHT, "1/1").signal(&user, "HUP").ends_as_it_began();
    Terminal::play(&user, "level.tmx --mute").wait_for("Continue").press("\r").wait_for("1/1");
}

#[test]
fn with_no_display_play_mentions_the_terminal_which_needs_to_be_one() {
    let user = User::new();
    for (arguments, words) in [
        ("play", "--painter terminal"),
        ("play --painter terminal", "needs a terminal"),
        ("play --painter terminal --size 9x9", "for a window"),
    ] {
        let refused = user.run(arguments);
        assert!(refused.status == 2 && refused.err.contains(words), "{}", refused.err);
        assert_eq!(refused.out, "");
    }
}
