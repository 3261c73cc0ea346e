//! Words that stay on screen for as long as it takes to read them, and no longer: the title of the
//! level or room, and a sign that the hero has run past.

use crate::kinds::sign;
use crate::level::things::ThingId;
use crate::level::units::TICKS_A_SECOND;
use crate::world::World;

/// In ticks.
const TITLE_STAYS: u32 = 4 * TICKS_A_SECOND;
const TITLE_LEAVES: u32 = 15;
const TO_NOTICE: u32 = TICKS_A_SECOND;
/// About 200 words a minute.
const TO_READ_A_LETTER: u32 = 3;
const LONGEST_READ: u32 = 8 * TICKS_A_SECOND;

#[derive(Default)]
pub struct Captions {
    title: Option<String>,
    title_age: u32,
    /// The last sign that was open, and the ticks that it is still owed.
    sign: Option<(ThingId, u32)>,
}

impl Captions {
    /// One tick. `title` is that of the hero's room.
    pub fn advance(&mut self, world: &World, title: &Option<String>) {
        if self.title != *title {
            self.title.clone_from(title);
            self.title_age = 0;
        }
        self.title_age = self.title_age.saturating_add(1);
        self.sign = match (sign::page(world), self.sign) {
            // A conversation ends when the player ends it.
            (Some(page), _) if page.speaker.is_some() => None,
            (Some(page), Some((id, left))) if page.sign == id => Some((id, left.saturating_sub(1))),
            (Some(page), _) => {
                let letters = page.text.chars().take(LONGEST_READ as usize).count() as u32;
                Some((page.sign, (TO_NOTICE + letters * TO_READ_A_LETTER).min(LONGEST_READ)))
            }
            (None, Some((id, left))) if left > 0 && !world.player.is_dead() => Some((id, left - 1)),
            (None, _) => None,
        };
    }

    /// How far the title has left the screen, from 0 to 1.
    pub fn title_gone(&self) -> f64 {
        f64::from(self.title_age.saturating_sub(TITLE_STAYS).min(TITLE_LEAVES))
            / f64::from(TITLE_LEAVES)
    }

    pub fn page<'w>(&self, world: &'w World) -> Option<sign::Page<'w>> {
        sign::page(world).or_else(|| sign::page_of(world, self.sign?.0, 0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::plan;
    use crate::world::Buttons;

    #[test]
    fn a_sign_that_is_run_past_stays_for_its_length_and_the_title_leaves_until_it_changes() {
        let ticks_shown = |text: &str| {
            let lane = plan(&format!("P{}|{}", ".".repeat(99), "#".repeat(100)));
            let mut run = lane.object("sign", [6.0, 0.0, 1.0, 1.0], &[("text", text)]).start();
            let mut captions = Captions::default();
            let mut shown = 0;
            for _ in 0..600 {
                run.step(Buttons::RIGHT);
                captions.advance(&run.world, &None);
                shown += u32::from(captions.page(&run.world).is_some());
            }
            assert_eq!(captions.title_gone(), 1.0);
            captions.advance(&run.world, &Some("Cave".into()));
            assert_eq!(captions.title_gone(), 0.0);
            shown
        };
        assert!((60..90).contains(&ticks_shown("Jump")));
        assert!((180..240).contains(&ticks_shown("Hold jump to go higher, and let go to drop.")));
    }
}
