//! A game's words, colours and pictures, as its web page takes them.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde_json::{Map, Value, json};
use strum::IntoEnumIterator;

use crate::desktop::icon;
use crate::input::Control;
use crate::scene::theme::{Replacement, Theme, Tone, UiPicture, Word, Words};

/// Each with the elements of `web/page.html` that it is for. A later one outranks an earlier.
const PICTURES: [(UiPicture, &str); 13] = [
    (UiPicture::TouchButton, "[data-control], #full-screen"),
    (UiPicture::Loading, "#loading h1"),
    (UiPicture::FullScreen, "#full-screen"),
    (UiPicture::TouchLeft, "[data-control=Left]"),
    (UiPicture::TouchRight, "[data-control=Right]"),
    (UiPicture::TouchUp, "[data-control=Up]"),
    (UiPicture::TouchDown, "[data-control=Down]"),
    (UiPicture::TouchJump, "[data-control=Jump]"),
    (UiPicture::TouchDash, "[data-control=Dash]"),
    (UiPicture::TouchAttack, "[data-control=Attack]"),
    (UiPicture::TouchUse, "[data-control=Use]"),
    (UiPicture::TouchDrop, "[data-control=Drop]"),
    (UiPicture::TouchPause, "[data-control=Pause]"),
];

/// What goes after `web/src/style.css`.
pub fn style(theme: &Theme) -> String {
    let mut style = String::new();
    for tone in Tone::iter() {
        if let Some(colour) = theme.own_colour(tone) {
            let (name, rgba): (&str, _) = (tone.into(), u32::from_be_bytes(colour.to_rgba()));
            style += &format!(":root{{--{}:#{rgba:08x}}}", name.replace('_', "-"));
        }
    }
    for (picture, elements) in PICTURES {
        let mut rules = match theme.picture(picture) {
            None => continue,
            Some(Replacement::Icon(art, _)) => {
                let png = BASE64_STANDARD.encode(super::png(&icon::image_of(art)));
                vec![format!(
                    "background:url(data:image/png;base64,{png}) center/contain no-repeat"
                )]
            }
            Some(_) if picture == UiPicture::TouchButton => vec!["background:none".into()],
            Some(_) => vec!["opacity:0".into()],
        };
        rules.push("border-color:transparent;border-radius:0".into());
        if picture != UiPicture::TouchButton {
            rules.push("color:transparent".into());
        }
        if picture == UiPicture::Loading {
            rules.push("width:min(80vw,480px);height:min(30vh,200px)".into());
        } else {
            // The hero may be behind it.
            rules.insert(0, "opacity:.7".into());
        }
        // It is outside the layer that the page's own rules are in, and so outranks them.
        style += &format!(":where({elements}){{{}}}", rules.join(";"));
    }
    style
}

/// What `web/src/words.ts` reads. The page puts a value in place of each `{}`.
pub fn words(words: &Words) -> Value {
    let name = |control: Control| (control.to_string(), words.control(control).into());
    json!({
        "close": words.get(Word::PageClose),
        "reload": words.get(Word::PageReload),
        "tryAgain": words.get(Word::TryAgain),
        "needsServer": words.get(Word::PageNeedsServer),
        "noStorage": words.get(Word::PageNoStorage),
        "notLoaded": words.page_not_loaded("{}"),
        "noSuchLevel": words.page_no_such_level("{}"),
        "cannotStart": words.page_cannot_start("{}"),
        "stopped": words.page_stopped("{}"),
        "controls": Control::iter().map(name).collect::<Map<_, _>>(),
    })
}
