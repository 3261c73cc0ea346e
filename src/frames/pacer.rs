//! Decides when frames are due and how many ticks each brings, so that the rules run at one speed
//! on any display.

use std::time::Duration;

use crate::level::units::TICKS_A_SECOND;

/// After a stall, the time beyond this many ticks is dropped rather than raced through.
const MOST_TICKS: f64 = 5.0;

pub struct Pacer {
    /// `None` until the first frame, which is due at once.
    due: Option<Duration>,
    interval: Duration,
    last_refresh: Option<Duration>,
    /// How far the rules have run past the last frame, in ticks: from 0 up to 1.
    lead: f64,
}

#[derive(Debug, PartialEq)]
pub struct FrameStep {
    pub ticks: u32,
    /// Where the frame lies between the last two ticks.
    pub blend: f64,
}

impl Default for Pacer {
    fn default() -> Self {
        Self {
            due: None,
            interval: Duration::from_secs(1) / TICKS_A_SECOND,
            last_refresh: None,
            lead: 0.0,
        }
    }
}

impl Pacer {
    /// When the next frame is.
    pub fn due(&self) -> Option<Duration> {
        self.due
    }

    /// A display that is nearly as fast as the rules is taken to be exactly so: then each frame
    /// shows the very latest tick, and a press is seen in the next.
    pub fn set_refresh_rate(&mut self, hertz: f64) {
        let usual = f64::from(TICKS_A_SECOND);
        let hertz = if (hertz / usual - 1.0).abs() < 0.02 || !(24.0..=500.0).contains(&hertz) {
            usual
        } else {
            hertz
        };
        self.interval = Duration::from_secs_f64(1.0 / hertz);
    }

    /// The frame that is due at `now`, if one is. `pace` is the share of full speed.
    pub fn step(&mut self, now: Duration, pace: f64) -> Option<FrameStep> {
        // Frames are counted from when they were due, so that waking late adds no jitter.
        let due = self.due.unwrap_or(now);
        let frames = now.checked_sub(due)?.div_duration_f64(self.interval).floor() + 1.0;
        self.due = Some(due + self.interval.mul_f64(frames));
        let passed = frames * self.interval.as_secs_f64() * f64::from(TICKS_A_SECOND) * pace;
        let passed = if (passed - passed.round()).abs() < 1e-4 { passed.round() } else { passed };
        if passed == 1.0 {
            self.lead = 0.0;
        }
        Some(self.advance(passed))
    }

    /// The frame for a display that has just refreshed.
    pub fn step_at_refresh(&mut self, now: Duration, pace: f64) -> FrameStep {
        let last = self.last_refresh.replace(now).unwrap_or(now);
        self.advance(now.saturating_sub(last).as_secs_f64() * f64::from(TICKS_A_SECOND) * pace)
    }

    /// `passed` is in ticks.
    fn advance(&mut self, passed: f64) -> FrameStep {
        let owed = (passed - self.lead).min(MOST_TICKS);
        let ticks = (owed - 1e-6).ceil().max(0.0);
        self.lead = ticks - owed;
        FrameStep { ticks: ticks as u32, blend: 1.0 - self.lead }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The steps of ten seconds, each woken a little late.
    fn steps(hertz: f64, pace: f64) -> Vec<FrameStep> {
        let mut pacer = Pacer::default();
        pacer.set_refresh_rate(hertz);
        let mut steps = Vec::new();
        while pacer.due < Some(Duration::from_secs(10)) {
            steps.extend(pacer.step(
                pacer.due.unwrap_or_default() + Duration::from_micros(steps.len() as u64 % 7 * 200),
                pace,
            ));
        }
        steps
    }

    #[test]
    fn the_rules_run_at_one_speed_and_frames_advance_evenly_on_any_display() {
        for (hertz, pace) in
            [(30.0, 1.0), (59.94, 1.0), (75.0, 1.0), (144.0, 1.0), (60.0, 0.5), (144.0, 0.7)]
        {
            let (mut ticks, mut shown) = (0, Vec::new());
            for step in steps(hertz, pace) {
                ticks += step.ticks;
                shown.push(f64::from(ticks) + step.blend);
            }
            assert!((f64::from(ticks) - 600.0 * pace).abs() <= 2.0, "{hertz}: {ticks}");
            let stride = shown[1] - shown[0];
            assert!(
                shown.windows(2).all(|pair| (pair[1] - pair[0] - stride).abs() < 1e-3),
                "{hertz}"
            );
        }
    }

    #[test]
    fn a_display_of_any_rate_with_a_coarse_clock_keeps_the_rules_at_one_speed() {
        for hertz in [24, 30, 60, 90, 144, 360] {
            let mut pacer = Pacer::default();
            let moments = (0..=10 * hertz).map(|frame| Duration::from_millis(frame * 1000 / hertz));
            let ticks: u32 = moments.map(|now| pacer.step_at_refresh(now, 1.0).ticks).sum();
            assert_eq!(ticks, 600, "{hertz}");
        }
    }

    #[test]
    fn at_sixty_hertz_each_frame_shows_the_latest_tick() {
        assert!(steps(59.94, 1.0).iter().all(|step| *step == FrameStep { ticks: 1, blend: 1.0 }));
    }

    #[test]
    fn a_stall_is_not_raced_through_and_no_frame_comes_early() {
        let mut pacer = Pacer::default();
        pacer.step(Duration::ZERO, 1.0);
        let late = Duration::from_secs(10);
        assert_eq!(pacer.step(late, 1.0).unwrap().ticks, 5);
        assert_eq!(pacer.step(late, 1.0), None);
    }
}
