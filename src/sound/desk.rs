//! The mixing desk: effects and one looped piece of music in, a stream that never clips out.

use std::io::Cursor;
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rodio::buffer::SamplesBuffer;
use rodio::mixer::{Mixer, MixerSource};
use rodio::{ChannelCount, Decoder, Player, SampleRate, Source};
use rustc_hash::FxHashMap;

use super::Cue;
use crate::files::{self, Bytes, Files, Problem};
use crate::level::Game;
use crate::level::rules::Music;

const STEREO: ChannelCount = NonZero::new(2).unwrap();
/// No sample is louder.
const CEILING: f32 = 0.95;
/// The share of the way back to full volume that the limiter goes with each sample.
const RELEASE: f32 = 2e-4;
/// Music is mastered as loud as the effects, and belongs behind them.
const MUSIC_LEVEL: f32 = 0.75;
const LONGEST_EFFECT: Duration = Duration::from_secs(20);

/// Each from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Volumes {
    pub music: f32,
    pub effects: f32,
}

#[derive(Clone, Debug)]
pub enum Order {
    Library(Library),
    Volumes(Volumes),
    Music(Music),
    Play(Cue),
}

/// Where a game's sounds come from.
#[derive(Clone, Debug)]
pub struct Library {
    files: Files,
    /// The game's own effects, by name.
    own: FxHashMap<&'static str, PathBuf>,
}

impl Library {
    /// Fails if `game.toml` names an effect that there is not, or a file that is no sound.
    pub fn of(game: &Game) -> Result<Self, Problem> {
        let mut own = FxHashMap::default();
        for sound in &game.sounds {
            let name = Cue::names().find(|name| sound.is_called(name)).ok_or_else(|| {
                let names = Cue::names().collect::<Vec<_>>().join(", ");
                sound.problem(format!(
                    "there is no effect called `{}`: choose from {names}",
                    sound.name
                ))
            })?;
            own.insert(name, files::resolve(&sound.origin.0, sound.text()));
        }
        let library = Self { files: game.files.clone(), own };
        library.own.values().try_for_each(|path| decoder(&library.files, path).map(drop))?;
        [&game.title_music, &game.ending_music]
            .into_iter()
            .try_for_each(|music| Self::check(&game.files, music))?;
        Ok(library)
    }

    pub fn check(files: &Files, music: &Music) -> Result<(), Problem> {
        match music {
            Music::File(path) => decoder(files, path).map(drop),
            _ => Ok(()),
        }
    }
}

impl Default for Library {
    fn default() -> Self {
        Self { files: Files::Embedded, own: FxHashMap::default() }
    }
}

fn no_sound(path: &Path) -> Problem {
    Problem::new(path, "is not a sound that can be read: use WAV, Ogg Vorbis, MP3 or FLAC")
}

fn decoder(files: &Files, path: &Path) -> Result<Decoder<Cursor<Bytes>>, Problem> {
    Decoder::try_from(Cursor::new(files.read(path)?)).map_err(|_| no_sound(path))
}

pub struct Desk {
    library: Library,
    volumes: Volumes,
    music: Music,
    clips: FxHashMap<&'static str, SamplesBuffer>,
    /// `None` while nothing listens.
    mixer: Option<Mixer>,
    player: Option<Player>,
}

impl Default for Desk {
    fn default() -> Self {
        let (library, volumes) = (Library::default(), Volumes { music: 1.0, effects: 1.0 });
        Self {
            library,
            volumes,
            music: Music::Silence,
            clips: FxHashMap::default(),
            mixer: None,
            player: None,
        }
    }
}

impl Desk {
    /// Starts a new stream, in which the music begins again.
    pub fn connect(&mut self, rate: SampleRate) -> Output {
        let (mixer, mix) = rodio::mixer::mixer(STEREO, rate);
        (self.mixer, self.player) = (Some(mixer), None);
        // Whatever is wrong with the music was said when it was chosen.
        let _ = self.start_music();
        Output { mix, gain: 1.0 }
    }

    pub fn disconnect(&mut self) {
        (self.mixer, self.player) = (None, None);
    }

    pub fn obey(&mut self, order: Order) -> Result<(), Problem> {
        match order {
            Order::Library(library) => (self.library, self.clips) = (library, FxHashMap::default()),
            Order::Volumes(volumes) => {
                self.volumes = volumes;
                self.player.iter().for_each(|player| player.set_volume(self.music_level()));
            }
            Order::Music(music) if music == self.music => {}
            Order::Music(music) => {
                self.music = music;
                self.start_music()?;
            }
            Order::Play(cue) if self.mixer.is_some() => {
                let clip = self
                    .clip(cue.name)?
                    .speed(cue.pitch)
                    .amplify(cue.volume * self.volumes.effects.powi(2));
                self.mixer.iter().for_each(|mixer| mixer.add(clip.clone()));
            }
            Order::Play(_) => {}
        }
        Ok(())
    }

    /// Squared, as the ear hears it.
    fn music_level(&self) -> f32 {
        MUSIC_LEVEL * self.volumes.music.powi(2)
    }

    fn clip(&mut self, name: &'static str) -> Result<SamplesBuffer, Problem> {
        if let Some(clip) = self.clips.get(name) {
            return Ok(clip.clone());
        }
        let sound = match self.library.own.get(name) {
            Some(path) => decoder(&self.library.files, path),
            None => decoder(&Files::Embedded, Path::new(&format!("resources/sounds/{name}.wav"))),
        }?;
        let (channels, rate) = (sound.channels(), sound.sample_rate());
        let clip = SamplesBuffer::new(
            channels,
            rate,
            sound.take_duration(LONGEST_EFFECT).collect::<Vec<_>>(),
        );
        Ok(self.clips.entry(name).or_insert(clip).clone())
    }

    fn start_music(&mut self) -> Result<(), Problem> {
        self.player = None;
        let (files, path) = match (&self.music, &self.mixer) {
            (Music::Silence, _) | (_, None) => return Ok(()),
            (Music::BuiltIn(name), _) => {
                (&Files::Embedded, format!("resources/music/{name}.flac").into())
            }
            (Music::File(path), _) => (&self.library.files, path.clone()),
        };
        let music =
            Decoder::new_looped(Cursor::new(files.read(&path)?)).map_err(|_| no_sound(&path))?;
        self.player = self.mixer.as_ref().map(Player::connect_new);
        if let Some(player) = &self.player {
            player.set_volume(self.music_level());
            player.append(music);
        }
        Ok(())
    }
}

/// The mix, behind a limiter. It is silent, not over, when nothing plays.
pub struct Output {
    mix: MixerSource,
    gain: f32,
}

impl Iterator for Output {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        let sample = self.mix.next().filter(|sample| sample.is_finite()).unwrap_or(0.0);
        self.gain = (self.gain + (1.0 - self.gain) * RELEASE).min(CEILING / sample.abs());
        Some(sample * self.gain)
    }
}

impl Source for Output {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        self.mix.channels()
    }

    fn sample_rate(&self) -> SampleRate {
        self.mix.sample_rate()
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const RATE: usize = 32_000;

    fn listen(orders: impl IntoIterator<Item = Order>, seconds: usize) -> Vec<f32> {
        let mut desk = Desk::default();
        let output = desk.connect(NonZero::new(RATE as u32).unwrap());
        orders.into_iter().for_each(|order| desk.obey(order).unwrap());
        output.step_by(2).take(RATE * seconds).collect()
    }

    fn play(name: &'static str) -> Order {
        Order::Play(Cue { name, pitch: 1.0, volume: 1.0 })
    }

    fn peak(samples: &[f32]) -> f32 {
        samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
    }

    #[test]
    fn every_effect_is_heard_at_once_and_then_ends() {
        for name in Cue::names() {
            let heard = listen([play(name)], 4);
            assert!(peak(&heard[..RATE / 50]) > 0.005, "{name}");
            assert_eq!(peak(&heard[RATE * 7 / 2..]), 0.0, "{name}");
        }
    }

    #[test]
    fn effects_overlap_and_never_clip() {
        let (one, two) =
            (peak(&listen([play("coin")], 1)), peak(&listen([play("coin"), play("coin")], 1)));
        assert!((two / one - 2.0).abs() < 0.01);
        let din = listen(Cue::names().chain(Cue::names()).map(play), 1);
        assert!((0.9..=0.951).contains(&peak(&din)));
    }

    #[test]
    fn music_loops_with_no_gap_or_click() {
        let length =
            decoder(&Files::Embedded, Path::new("resources/music/ending.flac")).unwrap().count();
        let heard = listen([Order::Music(Music::BuiltIn("ending"))], length / RATE + 3);
        let (first, second) = (&heard[RATE / 2..RATE], &heard[length + RATE / 2..length + RATE]);
        assert!(peak(first) > 0.05);
        assert_eq!(first, second);
        let steps = |part: &[f32]| {
            part.windows(2).map(|pair| (pair[1] - pair[0]).abs()).fold(0.0, f32::max)
        };
        assert!(steps(&heard[length - 50..length + 50]) <= steps(&heard[..length - 50]));
    }

    #[test]
    fn each_volume_has_its_own_control() {
        let with = |music, effects, order| {
            peak(&listen([Order::Volumes(Volumes { music, effects }), order], 1))
        };
        let music = || Order::Music(Music::BuiltIn("title"));
        assert!(with(0.0, 1.0, play("jump")) > 0.1 && with(1.0, 0.0, music()) > 0.05);
        assert_eq!((with(1.0, 0.0, play("jump")), with(0.0, 1.0, music())), (0.0, 0.0));
    }
}
