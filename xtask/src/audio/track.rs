//! One instrument's line in a score, and the notes that it spells.

use anyhow::{Context, Result, ensure};

use super::harmony::{self, Chord};
use super::text::{self, Options};

const SOFT: f64 = 0.5;

pub struct Note {
    pub instrument: String,
    /// In bars.
    pub start: f64,
    pub end: f64,
    /// The pitch glides from the first to the second.
    pub pitches: (i32, i32),
    pub gain: f64,
    /// How much of it goes to the echo and the reverb.
    pub wet: f64,
}

pub struct Track<'a> {
    instrument: &'a str,
    floor: i32,
    gain: f64,
    wet: f64,
    pub bars: Vec<Vec<&'a str>>,
}

impl<'a> Track<'a> {
    pub fn parse(instrument: &'a str, rest: &'a str) -> Result<Self> {
        let (options, bars) = rest.split_once('|').context("bars start with |")?;
        Options::parse(options, |options| {
            Ok(Self {
                instrument,
                floor: harmony::pitch(options.word("from").unwrap_or("C4"))?,
                gain: options.number("gain", 1.0)?,
                wet: options.number("wet", 1.0)?,
                bars: text::bars(bars),
            })
        })
    }

    /// Repeats the track for `length` bars from bar `first`, over each bar's `chords`.
    pub fn notes(&self, first: usize, length: usize, chords: &[Vec<Chord>]) -> Result<Vec<Note>> {
        let fits = length.is_multiple_of(self.bars.len());
        ensure!(fits, "`{}` does not repeat evenly in {length} bars", self.instrument);
        let mut notes: Vec<Note> = Vec::new();
        // The notes from this index on are still down, and a dash lengthens them.
        let mut held = 0;
        for (bar, words) in self.bars.iter().cycle().take(length).enumerate() {
            let time = |step: usize| (first + bar) as f64 + step as f64 / words.len() as f64;
            for (step, &word) in words.iter().enumerate() {
                let span = (time(step), time(step + 1));
                let chord = chords.get(bar).map(|all| all[step * all.len() / words.len()]);
                if word == "-" {
                    notes[held..].iter_mut().for_each(|note| note.end = span.1);
                    continue;
                }
                held = notes.len();
                for word in word.split('+').filter(|&word| word != ".") {
                    notes.push(self.note(word, span, chord)?);
                }
            }
        }
        Ok(notes)
    }

    fn note(&self, word: &str, (start, end): (f64, f64), chord: Option<Chord>) -> Result<Note> {
        let (word, accent) = word.strip_suffix('?').map_or((word, 1.0), |word| (word, SOFT));
        let (from, to) = word.split_once('>').unwrap_or((word, word));
        let pitch = |word: &str| match word {
            "x" => Ok(self.floor),
            _ if word.starts_with(char::is_uppercase) => harmony::pitch(word),
            _ => chord.with_context(|| format!("`{word}` needs a chord"))?.tone(word, self.floor),
        };
        Ok(Note {
            instrument: self.instrument.to_owned(),
            start,
            end,
            pitches: (pitch(from)?, pitch(to)?),
            gain: self.gain * accent,
            wet: self.wet,
        })
    }
}
