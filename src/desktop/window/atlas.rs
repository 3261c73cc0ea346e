//! Keeps sprites on the GPU, many to a texture, so that a frame takes few draw calls.

use etagere::{AllocId, AtlasAllocator, size2};
use ggez::graphics::{GraphicsContext, Image, ImageFormat};
use glam::{IVec2, ivec2};
use rustc_hash::FxHashMap;

use crate::map::Colour;
use crate::paint::Sprite;

pub const SIDE: i32 = 4096;

struct Page {
    image: Image,
    room: AtlasAllocator,
    /// A white pixel, which flat colours are drawn with.
    white: IVec2,
}

struct Slot {
    page: usize,
    id: AllocId,
    corner: IVec2,
    last_used: u64,
}

#[derive(Default)]
pub struct Atlas {
    pages: Vec<Page>,
    slots: FxHashMap<u64, Slot>,
    frame: u64,
}

impl Atlas {
    pub fn begin(&mut self, gfx: &GraphicsContext) {
        self.frame += 1;
        if self.pages.is_empty() {
            self.add_page(gfx);
        }
    }

    pub fn image(&self, page: usize) -> Image {
        self.pages[page].image.clone()
    }

    pub fn white(&self, page: usize) -> IVec2 {
        self.pages[page].white
    }

    /// The page that `sprite` is on and its corner there, once it has been uploaded.
    pub fn place(&mut self, gfx: &GraphicsContext, sprite: &Sprite) -> (usize, IVec2) {
        if let Some(slot) = self.slots.get_mut(&sprite.id) {
            slot.last_used = self.frame;
            return (slot.page, slot.corner);
        }
        let slot = self.allocate(sprite.size).or_else(|| {
            // Whatever this frame and the last have done without makes room.
            let stale = self.slots.extract_if(|_, slot| slot.last_used + 1 < self.frame);
            stale.for_each(|(_, slot)| self.pages[slot.page].room.deallocate(slot.id));
            self.allocate(sprite.size)
        });
        let slot = slot.unwrap_or_else(|| {
            self.add_page(gfx);
            self.allocate(sprite.size).expect("a sprite is smaller than a page")
        });
        let place = (slot.page, slot.corner);
        upload(gfx, &self.pages[slot.page].image, slot.corner, sprite.size, &sprite.pixels);
        self.slots.insert(sprite.id, slot);
        place
    }

    fn allocate(&mut self, size: IVec2) -> Option<Slot> {
        self.pages.iter_mut().enumerate().find_map(|(page, Page { room, .. })| {
            let etagere::Allocation { id, rectangle } = room.allocate(size2(size.x, size.y))?;
            Some(Slot {
                page,
                id,
                corner: ivec2(rectangle.min.x, rectangle.min.y),
                last_used: self.frame,
            })
        })
    }

    fn add_page(&mut self, gfx: &GraphicsContext) {
        // Not an sRGB format: Tiled blends the values as they are, and so must we.
        let image = Image::from_pixels(
            gfx,
            &vec![0; 4 * (SIDE * SIDE) as usize],
            ImageFormat::Bgra8Unorm,
            SIDE as u32,
            SIDE as u32,
        );
        let mut room = AtlasAllocator::new(size2(SIDE, SIDE));
        let white = room
            .allocate(size2(1, 1))
            .map_or(IVec2::ZERO, |it| ivec2(it.rectangle.min.x, it.rectangle.min.y));
        upload(gfx, &image, white, IVec2::ONE, &[Colour::WHITE]);
        self.pages.push(Page { image, room, white });
    }
}

fn upload(gfx: &GraphicsContext, image: &Image, corner: IVec2, size: IVec2, pixels: &[Colour]) {
    let (corner, size) = (corner.as_uvec2(), size.as_uvec2());
    gfx.wgpu().queue.write_texture(
        wgpu::TexelCopyTextureInfo {
            origin: wgpu::Origin3d { x: corner.x, y: corner.y, z: 0 },
            ..image.wgpu().texture().as_image_copy()
        },
        bytemuck::cast_slice(pixels),
        wgpu::TexelCopyBufferLayout {
            offset: 0,
            bytes_per_row: Some(4 * size.x),
            rows_per_image: None,
        },
        wgpu::Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 },
    );
}
