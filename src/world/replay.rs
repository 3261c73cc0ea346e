//! Recorded input, and its text form.

use std::fmt;
use std::path::Path;

use super::Buttons;
use crate::files::{Files, Problem};

const HEADER: &str = "tilehop replay";
const VERSION: &str = "1";
/// Two days of play.
const LONGEST: u64 = 48 * 60 * 60 * 60;

/// The buttons of each tick of a run.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Replay {
    /// How many ticks each set of buttons is held.
    runs: Vec<(u32, Buttons)>,
}

impl Replay {
    pub(crate) fn load(files: &Files, path: &Path) -> Result<Self, Problem> {
        Self::parse(path, &files.text(path)?)
    }

    /// Reads the text of a replay. `path` is only for messages.
    pub fn parse(path: &Path, text: &str) -> Result<Self, Problem> {
        let lines = text.split_inclusive('\n').flat_map(|line| line.trim_end().split('\r'));
        let lines =
            lines.map(|line| line.split('#').next().unwrap_or_default().trim().to_lowercase());
        let mut lines = (1..).zip(lines).filter(|(_, line)| !line.is_empty());
        let (number, first) = lines.next().unwrap_or((1, String::new()));
        let wrong = |number, cause: String| Problem::new(path, cause).on_line(number);
        match first.split_whitespace().collect::<Vec<_>>()[..] {
            ["tilehop", "replay", VERSION] => {}
            ["tilehop", "replay", other] => {
                return Err(wrong(
                    number,
                    format!("is a replay of version {other}, and this program reads {VERSION}"),
                ));
            }
            _ => return Err(wrong(number, format!("a replay starts with \"{HEADER} {VERSION}\""))),
        }
        let (mut replay, mut total) = (Self::default(), 0_u64);
        for (number, line) in lines {
            let (ticks, buttons) = parse_line(&line).map_err(|cause| wrong(number, cause))?;
            total = total.saturating_add(ticks);
            if total > LONGEST {
                return Err(wrong(number, "goes past the limit of 48 hours a replay".into()));
            }
            replay.push(buttons, ticks as u32);
        }
        Ok(replay)
    }

    /// Adds `ticks` with `buttons` held.
    pub fn push(&mut self, buttons: Buttons, ticks: u32) {
        match self.runs.last_mut() {
            Some((count, last)) if *last == buttons => *count += ticks,
            _ if ticks > 0 => self.runs.push((ticks, buttons)),
            _ => {}
        }
    }

    /// The buttons of each tick in turn.
    pub fn into_ticks(self) -> impl Iterator<Item = Buttons> {
        self.runs
            .into_iter()
            .flat_map(|(ticks, buttons)| std::iter::repeat_n(buttons, ticks as usize))
    }
}

fn parse_line(line: &str) -> Result<(u64, Buttons), String> {
    let mut words = line.split_whitespace();
    let count = words.next().unwrap_or_default();
    let ticks = count.parse().map_err(|_| format!("\"{count}\" is not a number of ticks"))?;
    let button = |word: &str| {
        Buttons::from_name(&word.to_uppercase())
            .ok_or_else(|| format!("\"{word}\" is not a button: use{}", Names(Buttons::all())))
    };
    Ok((ticks, words.map(button).collect::<Result<_, _>>()?))
}

/// Each name after a space.
struct Names(Buttons);

impl fmt::Display for Names {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter_names().try_for_each(|(name, _)| write!(out, " {}", name.to_lowercase()))
    }
}

impl fmt::Display for Replay {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "{HEADER} {VERSION}")?;
        self.runs
            .iter()
            .try_for_each(|(ticks, buttons)| writeln!(out, "{ticks}{}", Names(*buttons)))
    }
}
