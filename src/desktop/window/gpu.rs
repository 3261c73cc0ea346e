//! The `ggez` painter: a draw list as a few meshes of quads.

use std::path::Path;
use std::time::Instant;

use anyhow::Result;
use ggez::conf::{Backend, Conf, WindowMode, WindowSetup};
use ggez::context::{ContextFields, HasMut};
use ggez::graphics::{
    BlendComponent, BlendFactor, BlendMode, BlendOperation, Canvas, DrawParam, GraphicsContext,
    ImageFormat, Mesh, MeshData, Sampler, ScreenImage, Shader, ShaderBuilder, Vertex,
};
use ggez::input::keyboard::KeyboardContext;
use ggez::input::mouse::MouseContext;
use glam::IVec2;
use winit::event::WindowEvent;
use winit::event_loop::EventLoop;
use winit::window::Window;

use super::atlas::{self, Atlas};
use super::{Options, Painter};
use crate::geometry::Rect;
use crate::map::{Blend, Colour};
use crate::paint::{DrawList, Ink, Quad};

/// One of these is there if a driver could reach a GPU: a usual one, NVIDIA's, or that of Windows.
const LINUX_GPU_DEVICES: [&str; 3] = ["/dev/dri", "/dev/nvidiactl", "/dev/dxg"];

/// Whether the machine has a GPU that is not the CPU in disguise.
pub fn is_present() -> bool {
    // Loading the drivers takes longer than all the rest of starting, and Linux can say without.
    if cfg!(target_os = "linux") && !LINUX_GPU_DEVICES.iter().any(|it| Path::new(it).exists()) {
        return false;
    }
    let backends = wgpu::Backends::PRIMARY;
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor {
        backends,
        ..wgpu::InstanceDescriptor::new_without_display_handle()
    });
    let adapters = pollster::block_on(instance.enumerate_adapters(backends));
    adapters.iter().any(|adapter| adapter.get_info().device_type != wgpu::DeviceType::Cpu)
}

/// The parts of a `ggez` context that painting needs. Its own builder makes the event loop, of
/// which a process has only one, so a failure there would leave none for the CPU painter.
struct Context {
    gfx: GraphicsContext,
    fields: ContextFields,
    keyboard: KeyboardContext,
    mouse: MouseContext,
}

macro_rules! has {
    ($($field:ident: $part:ty),*) => {$(
        impl HasMut<$part> for Context {
            fn retrieve_mut(&mut self) -> &mut $part {
                &mut self.$field
            }
        }
    )*};
}
has!(gfx: GraphicsContext, fields: ContextFields, keyboard: KeyboardContext, mouse: MouseContext);

pub struct Gpu {
    context: Context,
    atlas: Atlas,
    /// Where quads are blended, in sRGB.
    target: ScreenImage,
    to_linear: Shader,
    vertices: Vec<Vertex>,
    indices: Vec<u32>,
    last_batch: Option<(usize, Instant)>,
}

impl Gpu {
    pub fn open(events: &EventLoop<()>, options: &Options) -> Result<Self> {
        let size = options.size.unwrap_or(super::USUAL_SIZE).as_vec2();
        let mut window_mode = WindowMode::default().dimensions(size.x, size.y).resizable(true);
        window_mode.logical_size =
            options.size.is_none().then(|| winit::dpi::LogicalSize::new(size.x, size.y));
        let window_setup = WindowSetup::default().title(&options.class).vsync(!options.is_uncapped);
        let conf = Conf { window_mode, window_setup, backend: Backend::OnlyPrimary };
        let files =
            ggez::filesystem::Filesystem::new("tilehop", "tilehop", "resources", "resources.zip")?;
        let gfx = GraphicsContext::new(&options.class, events, &conf, &files)?;
        let fields = ContextFields { conf, continuing: true, quit_requested: false };
        Ok(Self {
            atlas: Atlas::default(),
            target: ScreenImage::new_raw(&gfx, ImageFormat::Rgba8Unorm, 1.0, 1.0, 1),
            to_linear: ShaderBuilder::new()
                .fragment_code(include_str!("present.wgsl"))
                .build(&gfx)?,
            context: Context {
                gfx,
                fields,
                keyboard: KeyboardContext::default(),
                mouse: MouseContext::default(),
            },
            vertices: Vec::new(),
            indices: Vec::new(),
            last_batch: None,
        })
    }

    fn add(&mut self, rect: Rect, texels: [glam::Vec2; 2], colour: Colour) {
        let [alpha, red, green, blue] = colour.0.to_be_bytes().map(|part| f32::from(part) / 255.0);
        let (places, texels) =
            ([rect.min, rect.max].map(|it| it.as_vec2()), texels.map(|it| it / atlas::SIDE as f32));
        self.vertices.extend([(0, 0), (1, 0), (0, 1), (1, 1)].map(|(x, y)| Vertex {
            position: [places[x].x, places[y].y],
            uv: [texels[x].x, texels[y].y],
            color: [red, green, blue, alpha],
        }));
    }

    /// Draws the quads that have been added, in one call.
    fn flush(&mut self, canvas: &mut Canvas, page: usize, blend: Blend) {
        let quads = self.vertices.len() as u32 / 4;
        let more = self.indices.len() as u32 / 6..quads;
        self.indices
            .extend(more.flat_map(|quad| [0, 2, 1, 2, 3, 1].map(|corner| 4 * quad + corner)));
        let mesh = Mesh::from_data(
            &self.context.gfx,
            MeshData { vertices: &self.vertices, indices: &self.indices[..6 * quads as usize] },
        );
        canvas.set_blend_mode(blend_mode(blend));
        canvas.draw_textured_mesh(mesh, self.atlas.image(page), DrawParam::default());
        self.vertices.clear();
    }

    /// Returns how many draw calls it made.
    fn draw(&mut self, canvas: &mut Canvas, list: &DrawList) -> usize {
        self.atlas.begin(&self.context.gfx);
        let screen = Rect::at(IVec2::ZERO, list.size);
        let background = Quad::flat(screen, list.background);
        let (mut batch, mut calls) = ((0, Blend::Normal), 1);
        for quad in std::iter::once(&background)
            .chain(&list.quads)
            .filter(|quad| quad.rect.overlaps(screen))
        {
            let (page, texels, colour) = match &quad.ink {
                Ink::Flat(colour) => {
                    (batch.0, [self.atlas.white(batch.0).as_vec2() + 0.5; 2], *colour)
                }
                Ink::Sprite(sprite) => {
                    let (page, corner) = self.atlas.place(&self.context.gfx, sprite);
                    let corner = corner + quad.from;
                    (
                        page,
                        [corner, corner + quad.rect.size()].map(|it| it.as_vec2()),
                        Colour::WHITE,
                    )
                }
            };
            if (page, quad.blend) != batch {
                self.flush(canvas, batch.0, batch.1);
                (batch, calls) = ((page, quad.blend), calls + 1);
            }
            self.add(quad.rect, texels, colour);
        }
        self.flush(canvas, batch.0, batch.1);
        calls
    }
}

/// For premultiplied colours over an opaque frame.
fn blend_mode(blend: Blend) -> BlendMode {
    let (src_factor, dst_factor) = match blend {
        Blend::Normal => (BlendFactor::One, BlendFactor::OneMinusSrcAlpha),
        Blend::Add => (BlendFactor::One, BlendFactor::One),
        Blend::Multiply => (BlendFactor::Dst, BlendFactor::OneMinusSrcAlpha),
        Blend::Screen => (BlendFactor::One, BlendFactor::OneMinusSrc),
    };
    BlendMode {
        color: BlendComponent { src_factor, dst_factor, operation: BlendOperation::Add },
        alpha: BlendComponent::OVER,
    }
}

impl Painter for Gpu {
    fn window(&self) -> &Window {
        self.context.gfx.window()
    }

    fn notice(&mut self, event: &mut WindowEvent) {
        if matches!(event, WindowEvent::Resized(size) if size.width > 0 && size.height > 0) {
            let mut id = self.window().id();
            ggez::event::process_window_event(&mut self.context, &mut id, event);
        }
    }

    fn paint(&mut self, list: &DrawList) -> Result<()> {
        let waiting = Instant::now();
        self.context.gfx.begin_frame()?;
        let waited = waiting.elapsed();
        let target = self.target.image(&self.context.gfx);
        let mut canvas =
            Canvas::from_image(&self.context.gfx, target.clone(), ggez::graphics::Color::BLACK);
        canvas.set_sampler(Sampler::nearest_clamp());
        let calls = self.draw(&mut canvas, list);
        canvas.finish(&mut self.context.gfx)?;

        let gfx = &mut self.context.gfx;
        let mut canvas = Canvas::from_frame(gfx, ggez::graphics::Color::BLACK);
        canvas.set_sampler(Sampler::nearest_clamp());
        canvas.set_blend_mode(BlendMode::REPLACE);
        if gfx.surface_format().is_srgb() {
            canvas.set_shader(&self.to_linear);
        }
        canvas.draw(&target, DrawParam::default());
        canvas.finish(gfx)?;
        self.last_batch = Some((calls + 1, Instant::now() - waited));
        Ok(gfx.end_frame()?)
    }

    fn read_back(&self, _list: &DrawList) -> Result<Vec<Colour>> {
        let frame = self.context.gfx.frame();
        let is_bgra = frame.format().remove_srgb_suffix() == ImageFormat::Bgra8Unorm;
        let colour = |&[a, b, c, _]: &[u8; 4]| {
            Colour::from_rgba(if is_bgra { [c, b, a, 255] } else { [a, b, c, 255] })
        };
        Ok(frame.to_pixels(&self.context.gfx)?.as_chunks().0.iter().map(colour).collect())
    }

    fn last_batch(&self) -> Option<(usize, Instant)> {
        self.last_batch
    }
}
