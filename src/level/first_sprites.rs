//! The built-in sprites as the first release drew them. Its projects hold copies of these, which
//! are known as ours only by their pixels.

use std::path::Path;
use std::sync::LazyLock;

use glam::IVec2;

use crate::geometry::Rect;
use crate::map::{Art, Picture};

const SIDE: i32 = 16;

static SHEET: LazyLock<Option<Art>> = LazyLock::new(|| {
    let bytes = include_bytes!("first_sprites.png");
    Picture::decode(Path::new("first_sprites.png"), bytes, None).ok().map(Art::new)
});

/// Whether `art` is what tile `id` of `things.png` was then.
pub fn is_first_drawing(id: u32, art: &Art) -> bool {
    let Some(sheet) = SHEET.as_ref() else { return false };
    let cell = Rect::at(IVec2::ZERO, sheet.size() / SIDE).points().nth(id as usize);
    cell.and_then(|cell| sheet.part(Rect::at(cell * SIDE, IVec2::splat(SIDE))))
        .is_some_and(|first| first.has_same_pixels(art))
}
