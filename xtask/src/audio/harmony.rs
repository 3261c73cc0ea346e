//! Pitches, as MIDI note numbers, and chords.

use anyhow::{Context, Result, bail};

/// The pitch of a name such as `C4`, `F#5` or `Bb2`.
pub fn pitch(name: &str) -> Result<i32> {
    let (class, octave) = pitch_class(name)?;
    let octave: i32 = octave.parse().with_context(|| format!("`{name}` has no octave"))?;
    Ok(class + 12 * (octave + 1))
}

pub fn hertz(pitch: f64) -> f64 {
    440.0 * ((pitch - 69.0) / 12.0).exp2()
}

/// Semitones above C of the note that starts `name`, and the rest of `name`.
fn pitch_class(name: &str) -> Result<(i32, &str)> {
    let letter = name.chars().next().filter(char::is_ascii_uppercase);
    let class = letter.and_then(|letter| "C D EF G A B".find(letter));
    let class = class.with_context(|| format!("`{name}` is not a note"))? as i32;
    Ok(match name.as_bytes().get(1) {
        Some(b'#') => (class + 1, &name[2..]),
        Some(b'b') => (class - 1, &name[2..]),
        _ => (class, &name[1..]),
    })
}

#[derive(Clone, Copy)]
pub struct Chord {
    root: i32,
    bass: i32,
    intervals: &'static [i32],
}

impl Chord {
    pub fn parse(name: &str) -> Result<Self> {
        let (chord, bass) = name.split_once('/').unwrap_or((name, name));
        let (root, quality) = pitch_class(chord)?;
        let intervals: &[i32] = match quality {
            "" => &[0, 4, 7],
            "m" => &[0, 3, 7],
            "m6" => &[0, 3, 7, 9],
            "7" => &[0, 4, 7, 10],
            "m7" => &[0, 3, 7, 10],
            "maj7" => &[0, 4, 7, 11],
            "sus4" => &[0, 5, 7],
            "dim" => &[0, 3, 6],
            "dim7" => &[0, 3, 6, 9],
            _ => bail!("no chord `{name}`"),
        };
        Ok(Self { root, bass: pitch_class(bass)?.0, intervals })
    }

    /// The pitch that a word stands for in this chord, played no lower than `floor`.
    pub fn tone(self, word: &str, floor: i32) -> Result<i32> {
        let root = floor + (self.root - floor).rem_euclid(12);
        let bass = floor + (self.bass - floor).rem_euclid(12);
        // Counting from the floor rather than the root picks the nearest inversion, so that
        // harmony moves by step from one chord to the next.
        let mut tones =
            (floor..128).filter(|p| self.intervals.contains(&(p - root).rem_euclid(12)));
        match word {
            "r" => Some(root),
            "t" => Some(root + self.intervals[1]),
            "f" => Some(root + self.intervals[2]),
            "o" => Some(root + 12),
            "b" => Some(bass),
            "h" => Some(bass + 12),
            _ => word.parse::<usize>().ok().and_then(|count| tones.nth(count.checked_sub(1)?)),
        }
        .with_context(|| format!("`{word}` is not a chord tone"))
    }
}
