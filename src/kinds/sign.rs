//! Signs and villagers.

use super::api::{
    Activation, Anchor, Category, KindRules, KindState, Listed, Look, Row, TileState,
};
use crate::behaviours::flags::{self, Persistence, WhenMeans};
use crate::files::Problem;
use crate::level::property::{PropertyDef, PropertyType};
use crate::level::things::{Solidity, ThingId, ThingReader, Things};
use crate::world::{Buttons, EventType, SearchKey, Step, World};

pub const TEXT: PropertyDef = PropertyDef::new(
    &["text", "message", "dialogue", "dialog", "info"],
    PropertyType::Text,
    "what it says",
);

const SPEAKER: PropertyDef = PropertyDef::new(
    &["speaker"],
    PropertyType::Text,
    "who says it; this makes it a conversation, begun with up or `use`, in which a blank line turns the page",
);
const SETS: PropertyDef = flags::sets("flags that reading it to the end turns on, for good");

const TALK: EventType = EventType::plain("talk");
const SIGN: EventType = EventType::plain("sign");

const TALKING: TileState = TileState::new(&["talking"], "while its text is shown");

#[derive(Debug)]
pub struct Sign {
    /// There is at least one.
    pages: Box<[Box<str>]>,
    speaker: Option<Box<str>>,
}

/// What the hero is reading.
pub struct Page<'w> {
    pub sign: ThingId,
    pub speaker: Option<&'w str>,
    pub text: &'w str,
    pub is_last: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Reading {
    /// The nearest sign, of those that the hero is near.
    sign: Option<ThingId>,
    /// The page that is open, if any.
    page: Option<usize>,
}

impl KindRules for Sign {
    const ROW: Row = Row {
        class: "sign",
        letter: Some('?'),
        help: "A sign or a villager, who shows its text as the hero comes near, for long enough to be read.",
        properties: &[&TEXT, &SPEAKER, &SETS, &flags::WHEN],
        words: "signpost, npc, villager, text",
        hints: "sign, message, dialogue, dialog",
        category: Category::Talk,
        is_block: false,
        activation: Activation::Touch,
        when_means: WhenMeans::Present,
        point_size: [1.0, 1.0],
        anchor: Anchor::Feet,
        events: &[&SIGN, &TALK],
    };

    const TILE_STATES: &[&TileState] = &[&TALKING];

    type State = Reading;

    fn read(reader: &mut ThingReader) -> Result<Option<Self>, Problem> {
        let text = reader.properties.text(&TEXT);
        // A box with no tile may be the area in which something is said.
        if reader.movement().is_top_down && reader.item.stamp.is_some() {
            reader.thing.solidity = Solidity::Solid;
        }
        let Some(speaker) = reader.properties.find(&SPEAKER) else {
            return Ok(Some(Self { pages: [text.into()].into(), speaker: None }));
        };
        reader.thing.use_built_in("speaker");
        let lines: Vec<&str> = text.lines().map(str::trim).collect();
        let pages = lines.split(|line| line.is_empty()).filter(|page| !page.is_empty());
        let mut pages: Vec<Box<str>> = pages.map(|page| page.join("\n").into()).collect();
        if pages.is_empty() {
            reader.warn("has a `speaker` and no `text`");
            pages.push("…".into());
        }
        Ok(Some(Self { pages: pages.into(), speaker: Some(speaker.text().into()) }))
    }

    fn after_touches(near: &[ThingId], step: &mut Step) {
        let nearest = step.nearest::<Self>(near.iter().copied());
        let is_new = nearest != Self::state(step.world).sign;
        if is_new {
            *Self::state_mut(step.world) = Reading { sign: nearest, page: None };
        }
        let Some(thing) = nearest.map(|id| &step.level.things[id]) else { return };
        let Some(sign) = Self::of(thing) else { return };
        let (turns_page, event) = match sign.speaker {
            Some(_) => (is_asked_to_talk(step), &TALK),
            None => (is_new, &SIGN),
        };
        if !turns_page {
            return;
        }
        let next = Self::state(step.world).page.map_or(0, |page| page + 1);
        Self::state_mut(step.world).page = (next < sign.pages.len()).then_some(next);
        if next < sign.pages.len() {
            step.emit(event.at(step.world.player.rect().centre()));
        }
        if next + 1 == sign.pages.len() {
            step.set_flags(&thing.sets, Persistence::ForGood);
        }
    }

    fn look(&self, id: ThingId, world: &World, _is_lit: bool) -> Look {
        let invites_talk = speaker_near(world) == Some(id) && Self::state(world).page.is_none();
        let is_talking = Self::state(world).sign == Some(id) && page(world).is_some();
        Look { invites_talk, ..Look::PLAIN }.with(&TALKING, is_talking)
    }
}

/// Seen from above, up is for walking, and jump has nothing else to do. Up may be set to jump too.
fn is_asked_to_talk(step: &Step) -> bool {
    let [up, jump, used] =
        [Buttons::UP, Buttons::JUMP, Buttons::USE].map(|it| step.input.pressed.contains(it));
    used || if step.movement.is_top_down { jump && !up } else { up }
}

pub fn page(world: &World) -> Option<Page<'_>> {
    let Reading { sign, page } = *Sign::state(world);
    page_of(world, sign.filter(|_| !world.player.is_dead())?, page?)
}

pub fn page_of(world: &World, id: ThingId, page: usize) -> Option<Page<'_>> {
    let sign = Sign::of(&world.level.things[id])?;
    let is_last = page + 1 == sign.pages.len();
    Some(Page { sign: id, speaker: sign.speaker.as_deref(), text: sign.pages.get(page)?, is_last })
}

/// Whoever the hero could talk to, or is talking to.
pub fn speaker_near(world: &World) -> Option<ThingId> {
    let id = Sign::state(world).sign?;
    Sign::of(&world.level.things[id])?.speaker.as_ref().map(|_| id)
}

pub fn has_speakers(things: &Things) -> bool {
    let mut signs = things.of_kind(Sign::KIND).iter().filter_map(|id| Sign::of(&things[*id]));
    signs.any(|sign| sign.speaker.is_some())
}

impl KindState for Reading {
    fn search_key(&self, world: &World, key: &mut SearchKey) {
        // Talk matters only while it has a flag to give.
        let Self { sign: _, page } = self;
        let Some(id) = speaker_near(world) else { return };
        if world.level.things[id].sets.iter().any(|flag| !world.things.flags().is_on(*flag)) {
            key.worth_pressing |= Buttons::USE;
            key.add_pose(world.player.held().contains(Buttons::USE));
            if let Some(page) = page {
                key.add_lasting((id, page));
                key.headway += 1;
            }
        }
    }

    fn forget_contacts(&mut self) {
        *self = Self::default();
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::{Plan, divides, plan};

    fn gatekeeper(text: &str) -> Plan {
        let properties = [("speaker", "Mole"), ("text", text), ("sets", "asked")];
        let hall =
            plan("#######|P.....G|#######").object("sign", [1.0, 1.0, 1.0, 1.0], &properties);
        hall.object("door", [4.0, 1.0, 1.0, 1.0], &[("when", "asked")])
    }

    #[test]
    fn talk_begins_on_a_press_turns_at_blank_lines_and_sets_its_flag_on_the_last_page() {
        let mut run = gatekeeper("One&#10;two&#13;&#10; &#13;&#10;Three").start().play("5");
        let mut seen = Vec::new();
        for press in ["1", "1 up, 9 up, 1", "1 use, 1", "1 use, 1"] {
            run = run.play(press);
            seen.push((
                super::page(&run.world).map(|page| page.text.to_owned()),
                run.count("door"),
            ));
        }
        assert_eq!(
            seen,
            [(None, 0), (Some("One\ntwo".into()), 0), (Some("Three".into()), 1), (None, 1)]
        );
    }

    #[test]
    fn the_search_talks_its_way_through() {
        let mute = plan("#######|P.....G|#######").object(
            "door",
            [4.0, 1.0, 1.0, 1.0],
            &[("when", "asked")],
        );
        divides(gatekeeper("a&#10;&#10;b&#10;&#10;c"), mute);
    }
}
