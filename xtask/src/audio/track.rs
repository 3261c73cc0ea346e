//! One instrument's line in a score, and the notes that it spells.

use anyhow::{Context, Result, bail, ensure};

use super::harmony::{self, Chord};
use super::text::{Bars, Lines, Options};

const SOFT: f64 = 0.5;
/// The share of its written length for which a short note is held.
const SHORT: f64 = 0.55;

pub struct Note {
    pub instrument: String,
    /// In bars.
    pub start: f64,
    pub end: f64,
    /// The pitch glides from the first to the second.
    pub pitches: (i32, i32),
    pub gain: f64,
    pub pan: f64,
    /// How much of it goes to the echo and the reverb.
    pub wet: f64,
}

/// A stretch of the score, which its tracks repeat to fill.
pub struct Section<'a> {
    /// In bars.
    pub first: usize,
    pub length: usize,
    /// Those of each bar.
    pub chords: &'a [Vec<Chord>],
    /// In semitones.
    pub up: i32,
    pub gain: f64,
}

enum Touch {
    Plain,
    Short,
    /// A pitch that comes again at once is held instead.
    Tied,
}

pub struct Track<'a> {
    instrument: &'a str,
    floor: i32,
    up: i32,
    /// At the start of a section, and at its end.
    gains: (f64, f64),
    pan: f64,
    wet: f64,
    touch: Touch,
    pub bars: Bars<'a>,
}

impl<'a> Track<'a> {
    pub fn parse(instrument: &'a str, rest: &'a str, lines: &Lines<'a>) -> Result<Self> {
        let (options, bars) = rest.split_once('|').context("bars start with |")?;
        Options::parse(options, |options| {
            let gain = options.number("gain", 1.0)?;
            Ok(Self {
                instrument,
                floor: harmony::pitch(options.word("from").unwrap_or("C4"))?,
                up: options.number("up", 0)?,
                gains: (gain, options.number("to", gain)?),
                pan: options.number("pan", 0.0)?,
                wet: options.number("wet", 1.0)?,
                touch: match options.word("touch") {
                    None => Touch::Plain,
                    Some("short") => Touch::Short,
                    Some("tied") => Touch::Tied,
                    Some(other) => bail!("no touch `{other}`"),
                },
                bars: lines.bars(bars)?,
            })
        })
    }

    pub fn notes(&self, section: &Section) -> Result<Vec<Note>> {
        let Section { first, length, chords, .. } = *section;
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
                    notes.push(self.note(word, span, chord, section)?);
                }
            }
        }
        match self.touch {
            Touch::Plain => {}
            Touch::Short => {
                notes.iter_mut().for_each(|it| it.end = it.start + (it.end - it.start) * SHORT);
            }
            Touch::Tied => notes = tie(notes),
        }
        Ok(notes)
    }

    fn note(
        &self,
        word: &str,
        (start, end): (f64, f64),
        chord: Option<Chord>,
        section: &Section,
    ) -> Result<Note> {
        let (word, soft) = word.strip_suffix('?').map_or((word, 1.0), |word| (word, SOFT));
        let (from, to) = word.split_once('>').unwrap_or((word, word));
        let up = self.up + section.up;
        let pitch = |word: &str| match word {
            "x" => Ok(self.floor),
            _ if word.starts_with(char::is_uppercase) => harmony::pitch(word).map(|it| it + up),
            _ => {
                let chord = chord.with_context(|| format!("`{word}` needs a chord"))?;
                chord.tone(word, self.floor).map(|it| it + up)
            }
        };
        let progress = (start - section.first as f64) / section.length as f64;
        let gain = self.gains.0 + (self.gains.1 - self.gains.0) * progress;
        Ok(Note {
            instrument: self.instrument.to_owned(),
            start,
            end,
            pitches: (pitch(from)?, pitch(to)?),
            gain: gain * soft * section.gain,
            pan: self.pan,
            wet: self.wet,
        })
    }
}

fn tie(notes: Vec<Note>) -> Vec<Note> {
    let mut tied: Vec<Note> = Vec::new();
    for note in notes {
        match tied.iter_mut().find(|held| held.end == note.start && held.pitches == note.pitches) {
            Some(held) => held.end = note.end,
            None => tied.push(note),
        }
    }
    tied
}
