//! A panic, in a copy of this test that runs on a pseudo-terminal.

use std::io::Read;
use std::num::NonZero;

use portable_pty::{CommandBuilder, PtySize, native_pty_system};

use super::super::mode::{self, GameMode};

const IS_COPY: &str = "TILEHOP_TEST_PANICS";

#[test]
fn a_panic_puts_the_terminal_back_and_then_tells_of_itself_and_of_the_warnings() {
    if std::env::var_os(IS_COPY).is_some() {
        let _mode = GameMode::enter(|warning| eprintln!("{warning}")).unwrap();
        mode::warn_later("a warning");
        panic!("on purpose");
    }
    let pty = native_pty_system().openpty(PtySize { rows: 99, ..PtySize::default() }).unwrap();
    let before = pty.master.get_termios();
    let mut copy = CommandBuilder::new(std::env::current_exe().unwrap());
    copy.args(["a_panic_puts_the_terminal_back", "--nocapture"]);
    copy.env(IS_COPY, "1");
    copy.env("RUST_BACKTRACE", "0");
    assert!(!pty.slave.spawn_command(copy).unwrap().wait().unwrap().success());
    assert_eq!(pty.master.get_termios(), before);

    drop(pty.slave);
    let mut printed = Vec::new();
    pty.master.try_clone_reader().unwrap().read_to_end(&mut printed).unwrap();
    let mut parser = vt100::Parser::new(NonZero::new(99).unwrap(), NonZero::new(80).unwrap(), 0);
    parser.process(&printed);
    let (screen, text) = (parser.screen(), parser.screen().contents());
    assert!(!screen.alternate_screen() && !screen.hide_cursor());
    assert!(text.contains("a warning") && text.contains("on purpose"), "{text}");
}
