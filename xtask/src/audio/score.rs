//! A piece of music or a sound effect: its parts, and the order in which they are played.

use std::collections::BTreeMap;

use anyhow::{Context, Result};

use super::harmony::Chord;
use super::room::Room;
use super::text::{self, Lines, Options};
use super::track::{Note, Section, Track};

/// The part that holds the tracks of a score too short to name any.
const WHOLE: &str = "whole";

#[derive(Default)]
pub struct Score {
    pub notes: Vec<Note>,
    pub room: Room,
    /// The RMS to which an effect is levelled.
    pub level: f64,
    /// The share by which a note may be louder or softer than written.
    pub uneven: f64,
    bars: usize,
    beats_in_bar: f64,
    beat_seconds: f64,
    swing: f64,
}

#[derive(Default)]
struct Part<'a> {
    chords: Vec<Vec<Chord>>,
    tracks: Vec<Track<'a>>,
}

pub fn parse(lines: &[&str]) -> Result<Score> {
    let mut score = Score::default();
    let mut parts: BTreeMap<&str, Part> = BTreeMap::new();
    let mut named = Lines::default();
    let (mut part, mut sections) = (WHOLE, Vec::new());
    for line in lines {
        match text::first_word(line) {
            ("set", options) => score = Options::parse(options, Score::new)?,
            ("play", section) => sections.push(section),
            ("part", name) => part = name,
            ("line", rest) => named.define(rest)?,
            ("chords", bars) => {
                let bars = named.bars(bars)?.into_iter();
                let chords = bars.map(|bar| bar.into_iter().map(Chord::parse).collect());
                parts.entry(part).or_default().chords = chords.collect::<Result<_>>()?;
            }
            (instrument, rest) => {
                let track = Track::parse(instrument, rest, &named);
                let track = track.with_context(|| line.to_string())?;
                parts.entry(part).or_default().tracks.push(track);
            }
        }
    }
    if sections.is_empty() {
        sections.push(WHOLE);
    }
    for section in sections {
        let (names, options) = text::first_word(section);
        let find = |name| parts.get(name).with_context(|| format!("no part `{name}`"));
        let together = names.split('+').map(find).collect::<Result<Vec<_>>>()?;
        Options::parse(options, |options| score.append(&together, options))
            .with_context(|| format!("play {section}"))?;
    }
    Ok(score)
}

impl Score {
    fn new(options: &mut Options) -> Result<Self> {
        let beats_in_bar = options.number("beats", 4.0)?;
        let bar_seconds = beats_in_bar * 60.0 / options.number("tempo", 120.0)?;
        let beat_seconds = options.number("seconds", bar_seconds)? / beats_in_bar;
        Ok(Self {
            room: Room::new(options, beat_seconds)?,
            level: options.number("level", 0.09)?,
            uneven: options.number("uneven", 0.0)?,
            swing: options.number("swing", 0.0)?,
            beats_in_bar,
            beat_seconds,
            ..Self::default()
        })
    }

    /// Adds parts that sound together, over the chords of the first.
    fn append(&mut self, parts: &[&Part], options: &mut Options) -> Result<()> {
        let tracks = || parts.iter().flat_map(|part| &part.tracks);
        let length = tracks().map(|track| track.bars.len()).max().unwrap_or(0);
        let section = Section {
            first: self.bars,
            length,
            chords: &parts[0].chords,
            up: options.number("up", 0)?,
            gain: options.number("gain", 1.0)?,
        };
        for track in tracks() {
            self.notes.extend(track.notes(&section)?);
        }
        self.bars += length;
        Ok(())
    }

    /// The time of a position counted in bars.
    pub fn seconds_at(&self, bars: f64) -> f64 {
        let beats = bars * self.beats_in_bar;
        let off_beat = 1.0 - (2.0 * beats.fract() - 1.0).abs();
        (beats + self.swing * off_beat) * self.beat_seconds
    }

    pub fn seconds(&self) -> f64 {
        self.seconds_at(self.bars as f64)
    }
}
