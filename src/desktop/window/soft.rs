//! A window that the CPU painter fills.

use std::num::NonZeroU32;
use std::rc::Rc;

use anyhow::{Result, anyhow};
use winit::event_loop::ActiveEventLoop;
use winit::window::Window;

use super::{Options, Painter};
use crate::map::Colour;
use crate::paint::{DrawList, cpu};

pub struct Soft(softbuffer::Surface<Rc<Window>, Rc<Window>>);

fn failed(error: softbuffer::SoftBufferError) -> anyhow::Error {
    anyhow!("the window cannot be painted: {error}")
}

impl Soft {
    pub fn open(events: &ActiveEventLoop, options: &Options, title: &str) -> Result<Self> {
        let attributes =
            Window::default_attributes().with_title(title).with_inner_size(options.window_size());
        let window = Rc::new(events.create_window(attributes)?);
        let context = softbuffer::Context::new(Rc::clone(&window)).map_err(failed)?;
        Ok(Self(softbuffer::Surface::new(&context, window).map_err(failed)?))
    }
}

impl Painter for Soft {
    fn window(&self) -> &Window {
        self.0.window()
    }

    fn paint(&mut self, list: &DrawList) -> Result<()> {
        let [Some(width), Some(height)] =
            list.size.to_array().map(|side| NonZeroU32::new(side as u32))
        else {
            return Ok(());
        };
        self.0.resize(width, height).map_err(failed)?;
        let mut buffer = self.0.buffer_mut().map_err(failed)?;
        cpu::paint(list, bytemuck::cast_slice_mut(&mut buffer));
        buffer.present().map_err(failed)
    }

    fn read_back(&self, list: &DrawList) -> Result<Vec<Colour>> {
        let mut pixels = vec![Colour::CLEAR; list.size.element_product() as usize];
        cpu::paint(list, &mut pixels);
        Ok(pixels)
    }
}
