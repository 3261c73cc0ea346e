use std::f32::consts::TAU;
use std::num::NonZero;
use std::path::Path;

use super::*;
use crate::files::{Files, MemoryFiles};
use crate::level::Game;
use crate::level::rules::Music;

const RATE: usize = 32_000;

fn listen(commands: impl IntoIterator<Item = SoundCommand>, seconds: usize) -> Vec<f32> {
    let mut mixer = Mixer::default();
    let output = mixer.connect(NonZero::new(RATE as u32).unwrap());
    for command in commands {
        mixer.run(command).unwrap();
    }
    output.step_by(2).take(RATE * seconds).collect()
}

fn play(name: &'static str) -> SoundCommand {
    SoundCommand::Play(Cue { name, pitch: 1.0, volume: 1.0 })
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

/// The length that the last page of an Ogg states.
fn frames_in(ogg: &[u8]) -> usize {
    let page = memchr::memmem::rfind(ogg, b"OggS").unwrap();
    u64::from_le_bytes(ogg[page + 6..page + 14].try_into().unwrap()) as usize
}

#[test]
fn every_tune_loops_with_no_gap_or_click() {
    let steps =
        |part: &[f32]| part.windows(2).map(|pair| (pair[1] - pair[0]).abs()).fold(0.0, f32::max);
    for name in Music::BUILT_IN {
        let file = SoundBank::default().music(&Music::BuiltIn(name)).unwrap();
        let length = frames_in(&file.read().unwrap());
        let heard = listen([SoundCommand::Music(Music::BuiltIn(name))], length / RATE + 3);
        let (first, second) = (&heard[RATE / 2..RATE], &heard[length + RATE / 2..length + RATE]);
        assert!(peak(first) > 0.05 && first == second, "{name}");
        let (seam, after) = (&heard[length - 1..=length], &heard[length..length + RATE / 20]);
        assert!(steps(seam) < steps(after) / 2.0, "{name}");
    }
}

#[test]
fn an_ogg_that_is_cut_short_plays_as_far_as_it_goes() {
    let whole = std::fs::read("resources/music/title.ogg").unwrap();
    let mut files = MemoryFiles::default();
    files.insert(Path::new("half"), whole[..whole.len() / 2].to_vec().into());
    files.insert(Path::new("game.toml"), b"levels = ['a']\ntitle_music = 'half'"[..].into());
    let game = Game::in_folder(Files::new(files), Path::new(".")).unwrap();
    let half = SoundBank::of(&game).unwrap().music(&game.title_music).unwrap();
    let frames = half.decode().unwrap().count() / 2;
    assert!(frames > frames_in(&whole) / 3, "{frames}");
}

#[test]
fn each_volume_has_its_own_control() {
    let with = |music, effects, command| {
        peak(&listen([SoundCommand::Volumes(Volumes { music, effects }), command], 1))
    };
    let music = || SoundCommand::Music(Music::BuiltIn("title"));
    assert!(with(0.0, 1.0, play("jump")) > 0.1 && with(1.0, 0.0, music()) > 0.05);
    assert_eq!((with(1.0, 0.0, play("jump")), with(0.0, 1.0, music())), (0.0, 0.0));
}

/// The pitch of each file in `tests/sounds/`, and of `wav`.
const TONE: f32 = 441.0;

/// Two seconds of the tone in 16 bits, in the last of `channels` alone.
fn wav(rate: u32, channels: u16) -> Vec<u8> {
    let mut samples = Vec::new();
    for frame in 0..2 * rate {
        let level = (f64::from(frame) * f64::from(TONE) / f64::from(rate)).fract() as f32;
        samples.resize(samples.len() + 2 * usize::from(channels - 1), 0);
        samples.extend((((level * TAU).sin() * 16_000.0) as i16).to_le_bytes());
    }
    let (size, frame) = (samples.len() as u32, 2 * channels);
    let parts: [&[u8]; 11] = [
        b"RIFF",
        &(36 + size).to_le_bytes(),
        b"WAVEfmt \x10\0\0\0\x01\0",
        &channels.to_le_bytes(),
        &rate.to_le_bytes(),
        &(rate * u32::from(frame)).to_le_bytes(),
        &frame.to_le_bytes(),
        b"\x10\0",
        b"data",
        &size.to_le_bytes(),
        &samples,
    ];
    parts.concat()
}

#[test]
fn a_tone_of_any_format_rate_and_channels_plays_with_no_click() {
    let stored = Files::disk().list(Path::new("tests/sounds")).unwrap();
    let stored = stored.iter().map(|path| (format!("{path:?}"), std::fs::read(path).unwrap()));
    let made = [(44_100, 1), (44_100, 2), (22_050, 3), (96_000, 2)]
        .map(|(rate, channels)| (format!("{rate} Hz by {channels}"), wav(rate, channels)));
    for (name, bytes) in stored.chain(made) {
        let mut files = MemoryFiles::default();
        files.insert(Path::new("tone"), bytes.into());
        files.insert(Path::new("game.toml"), b"levels = ['a']\nsounds.jump = 'tone'"[..].into());
        let game = Game::in_folder(Files::new(files), Path::new(".")).unwrap();
        for command in [SoundCommand::Music(Music::File("tone".into())), play("jump")] {
            let mut mixer = Mixer::default();
            let output = mixer.connect(NonZero::new(48_000).unwrap());
            mixer.run(SoundCommand::Bank(SoundBank::of(&game).unwrap())).unwrap();
            mixer.run(command).unwrap();
            let right: Vec<f32> = output.skip(2 * 9600 + 1).step_by(2).take(76_800).collect();
            // Each sample of a pure tone follows from the two before it.
            let turn = 2.0 * (TAU * TONE / 48_000.0).cos();
            let jolts: Vec<f32> = right.windows(3).map(|it| it[2] - turn * it[1] + it[0]).collect();
            let (level, jolt) = (peak(&right), peak(&jolts));
            let noise = if name.contains("adpcm") { 0.04 } else { 0.015 };
            assert!(level > 0.1 && jolt < level * noise, "{name}: {jolt} in {level}");
        }
    }
}
