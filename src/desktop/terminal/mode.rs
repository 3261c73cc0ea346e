//! Takes the terminal over, and puts it back. What would have been printed meanwhile is kept
//! until then, a panic's message included.

use std::backtrace::{Backtrace, BacktraceStatus};
use std::io::{self, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};

use crossterm::event::{
    DisableFocusChange, EnableFocusChange, KeyboardEnhancementFlags, PopKeyboardEnhancementFlags,
    PushKeyboardEnhancementFlags,
};
use crossterm::style::ResetColor;
use crossterm::terminal::{
    self, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{cursor, execute};
use gag::Gag;

/// More are dropped, as a map that is saved for hours may warn without end.
const MOST_WARNINGS: usize = 1000;

#[derive(Default)]
struct Unsaid {
    warnings: Vec<String>,
    panics: String,
}

/// `None` unless the terminal is taken over.
static UNSAID: Mutex<Option<Unsaid>> = Mutex::new(None);

fn unsaid() -> MutexGuard<'static, Option<Unsaid>> {
    UNSAID.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn warn_later(warning: &str) {
    if let Some(Unsaid { warnings, .. }) = &mut *unsaid()
        && warnings.len() < MOST_WARNINGS
        && !warnings.iter().any(|earlier| earlier == warning)
    {
        warnings.push(warning.into());
    }
}

fn hold_panic_messages() {
    let print = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let Some(Unsaid { panics, .. }) = &mut *unsaid() else { return print(panic) };
        *panics += &format!("{panic}\n");
        let trace = Backtrace::capture();
        if trace.status() == BacktraceStatus::Captured {
            *panics += &trace.to_string();
        }
    }));
}

/// The terminal is the game's until this is dropped, as it is by a panic too.
pub struct GameMode {
    warn: fn(&str),
    /// Keeps the system's sound library from printing over the picture.
    gag: Option<Gag>,
}

impl GameMode {
    /// `warn` is told at the end of all that `warn_later` was.
    pub fn enter(warn: fn(&str)) -> io::Result<Self> {
        terminal::enable_raw_mode()?;
        *unsaid() = Some(Unsaid::default());
        hold_panic_messages();
        let mode = Self { warn, gag: Gag::stderr().ok() };
        // Without colour there is no picture.
        crossterm::style::force_color_output(true);
        let mut out = io::stdout();
        execute!(out, EnterAlternateScreen, cursor::Hide, DisableLineWrap, EnableFocusChange)?;
        // Windows reports releases unasked.
        if cfg!(unix) {
            let releases = KeyboardEnhancementFlags::DISAMBIGUATE_ESCAPE_CODES
                | KeyboardEnhancementFlags::REPORT_EVENT_TYPES
                | KeyboardEnhancementFlags::REPORT_ALL_KEYS_AS_ESCAPE_CODES;
            execute!(out, PushKeyboardEnhancementFlags(releases))?;
        }
        Ok(mode)
    }
}

impl Drop for GameMode {
    fn drop(&mut self) {
        let mut out = io::stdout();
        // Each is tried whether or not another fails, and there is nowhere to tell of one that does.
        if cfg!(unix) {
            let _ = execute!(out, PopKeyboardEnhancementFlags);
        }
        let _ = execute!(out, DisableFocusChange, ResetColor, EnableLineWrap, cursor::Show);
        let _ = execute!(out, LeaveAlternateScreen);
        let _ = terminal::disable_raw_mode();
        self.gag = None;
        let Unsaid { warnings, panics } = unsaid().take().unwrap_or_default();
        for warning in warnings {
            (self.warn)(&warning);
        }
        let _ = io::stderr().write_all(panics.as_bytes());
    }
}
