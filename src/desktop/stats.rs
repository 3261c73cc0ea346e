//! The timings that `--stats` prints.

use std::time::{Duration, Instant};

use cpu_time::ProcessTime;
use serde_json::{Value, json};

pub struct Stats {
    started: Instant,
    pub load: Duration,
    /// How long after the start the first frame was shown, and the CPU time used by then.
    first: Option<(Duration, ProcessTime)>,
    /// Of each frame after the first.
    ticks: Vec<Duration>,
    frames: Vec<Duration>,
    builds: Vec<Duration>,
    draw_calls: usize,
    cpu: Duration,
}

impl Stats {
    /// To be made first thing. Whatever came before was the loader's work, so its CPU time says
    /// when the process began.
    pub fn start() -> Self {
        let started = Instant::now() - ProcessTime::now().as_duration();
        let (ticks, frames, builds) = Default::default();
        Self {
            started,
            load: Duration::ZERO,
            first: None,
            ticks,
            frames,
            builds,
            draw_calls: 0,
            cpu: Duration::ZERO,
        }
    }

    /// `batch` is the GPU painter's draw calls, and when it had built them.
    pub(super) fn frame(
        &mut self,
        began: Instant,
        tick: Option<Duration>,
        batch: Option<(usize, Instant)>,
    ) {
        let Some((_, cpu)) = self.first else {
            self.first = Some((self.started.elapsed(), ProcessTime::now()));
            return;
        };
        self.frames.push(began.elapsed());
        self.ticks.extend(tick);
        self.builds.extend(batch.map(|(_, built)| built - began));
        self.draw_calls = self.draw_calls.max(batch.map_or(0, |(calls, _)| calls));
        self.cpu = cpu.elapsed();
    }

    pub fn json(mut self) -> Value {
        [&mut self.ticks, &mut self.frames, &mut self.builds]
            .into_iter()
            .for_each(|all| all.sort_unstable());
        let percentile = |all: &[Duration], percent: usize| {
            all.get((all.len() * percent).div_ceil(100).saturating_sub(1))
                .copied()
                .unwrap_or_default()
        };
        let micros = |time: Duration| (time.as_secs_f64() * 1e8).round() / 100.0;
        let millis = |time: Duration| (time.as_secs_f64() * 1e6).round() / 1000.0;
        let mut stats = json!({
            "load_ms": millis(self.load),
            "first_frame_ms": millis(self.first.map(|(time, _)| time).unwrap_or_default()),
            "tick_us_p50": micros(percentile(&self.ticks, 50)),
            "tick_us_p99": micros(percentile(&self.ticks, 99)),
            "frame_ms_p50": millis(percentile(&self.frames, 50)),
            "frame_ms_p99": millis(percentile(&self.frames, 99)),
            "cpu_ms_per_frame": millis(self.cpu / self.frames.len().max(1) as u32),
            "peak_rss_mb": peak_memory(),
            "frames": self.frames.len(),
        });
        if self.draw_calls > 0 {
            stats["build_ms_p50"] = millis(percentile(&self.builds, 50)).into();
            stats["draw_calls"] = self.draw_calls.into();
        }
        stats
    }
}

/// In MiB, on a system that says.
fn peak_memory() -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let kibibytes: f64 = status.split("VmHWM:").nth(1)?.split_whitespace().next()?.parse().ok()?;
    Some((kibibytes / 10.24).round() / 100.0)
}
