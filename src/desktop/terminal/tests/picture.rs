//! What a terminal shows.

use std::num::NonZero;

use glam::{IVec2, ivec2};
use proptest::prelude::*;

use super::super::encode::{Colours, Encoder};
use super::super::grid::Grid;
use super::{SMALL, app};
use crate::geometry::Rect;
use crate::input::{Key, Signal};
use crate::map::Colour;
use crate::paint::marks::Mark;
use crate::paint::{Canvas, DrawList};
use crate::screens::App;
use crate::testing::{plan, seeded};

struct Emulator {
    encoder: Encoder,
    parser: vt100::Parser,
    size: IVec2,
}

impl Emulator {
    fn new(size: IVec2, colours: Colours) -> Self {
        crossterm::style::force_color_output(true);
        let [columns, rows] = size.to_array().map(|side| NonZero::new(side as u16).unwrap());
        let parser = vt100::Parser::new(rows, columns, 0);
        Self { encoder: Encoder::new(colours), parser, size }
    }

    /// Returns the bytes that it took.
    fn show(&mut self, list: &DrawList) -> Vec<u8> {
        let bytes = self.encoder.changes(&Grid::of(list)).unwrap();
        self.parser.process(&bytes);
        bytes
    }

    fn rows(&self) -> Vec<String> {
        self.parser.screen().rows(0, self.size.x as u16).collect()
    }

    fn row_of(&self, text: &str) -> usize {
        let rows = self.rows();
        rows.iter().position(|row| row.contains(text)).unwrap_or_else(|| panic!("{text} {rows:#?}"))
    }

    /// All that can be seen of each cell.
    fn cells(&self) -> Vec<(String, Option<vt100::Color>, Option<vt100::Color>)> {
        let cell = |at: IVec2| {
            let cell = self.parser.screen().cell(at.y as u16, at.x as u16).unwrap();
            let text = cell.contents().trim().to_owned();
            let ink = (!text.is_empty()).then_some(cell.fgcolor());
            (text, ink, (!cell.is_wide_continuation()).then_some(cell.bgcolor()))
        };
        Rect::at(IVec2::ZERO, self.size).points().map(cell).collect()
    }
}

/// The frame after `keys` have been tapped.
fn frame(app: &mut App, keys: &[Key]) -> DrawList {
    for key in keys {
        app.signal(Signal::Key(*key, true));
        app.signal(Signal::Key(*key, false));
    }
    app.tick();
    let mut canvas = Canvas::default();
    canvas.has_characters = true;
    app.draw(&mut canvas, 1.0);
    canvas.list
}

#[test]
fn each_line_of_a_menu_is_whole_and_on_the_row_after_the_last() {
    for size in [SMALL, ivec2(120, 40), ivec2(67, 21)] {
        let (mut app, mut terminal) =
            (app(&plan("Po.G|####"), size), Emulator::new(size, Colours::True));
        terminal.show(&frame(&mut app, &[]));
        assert_eq!(["♥", "0:00.01", "0/1", "Score 0"].map(|it| terminal.row_of(it)), [0, 0, 1, 1]);

        terminal.show(&frame(&mut app, &[Key::Escape]));
        let lines = ["Resume", "Back to checkpoint", "Restart level", "How to play", "Options"];
        let top = terminal.row_of("►");
        assert_eq!(lines.map(|line| terminal.row_of(line) - top), [0, 1, 2, 3, 4]);

        terminal.show(&frame(&mut app, &[Key::ArrowUp, Key::ArrowUp, Key::Enter]));
        assert!(terminal.row_of("Assist: invincible") > terminal.row_of("Ghost of your best run"));
        assert!(terminal.row_of("└") < terminal.row_of("Esc: back"));
    }
}

#[test]
fn a_sign_is_real_text_in_any_script_and_sends_no_codes() {
    let text = "日本語 e\u{301} &#x9b;2J&#x202e;&#x7f;&#9;end";
    let mut app =
        app(&plan("P...|####").object("sign", [0.0, 0.0, 1.0, 1.0], &[("text", text)]), SMALL);
    let mut terminal = Emulator::new(SMALL, Colours::True);
    frame(&mut app, &[]);
    let sent = String::from_utf8(terminal.show(&frame(&mut app, &[]))).unwrap();
    assert!(!sent.contains(['\u{9b}', '\u{202e}', '\u{7f}', '\t']));
    let row = terminal.row_of("日本語 e\u{301}  2J  end") as u16;
    let screen = terminal.parser.screen();
    let last = |row, text| (0..80).rfind(|x| screen.cell(row, *x).unwrap().contents() == text);
    assert_eq!(last(row, "│"), last(row - 1, "┐"), "the panel's side is straight");
}

#[test]
fn a_maps_own_text_is_real_text() {
    let note = r#"<object x="16" y="0" width="96" height="16"><text>Mind the gap</text></object>"#;
    let mut app = app(&plan(".......|P......|#######").raw(note), SMALL);
    let mut terminal = Emulator::new(SMALL, Colours::True);
    terminal.show(&frame(&mut app, &[]));
    assert!(terminal.row_of("Mind the gap") > 1);
}

#[test]
fn only_the_cells_that_changed_are_sent_in_the_colours_that_the_terminal_has() {
    let red = Colour::rgb(0xff0000);
    for (colours, expected) in
        [(Colours::True, vt100::Color::Rgb(255, 0, 0)), (Colours::Palette, vt100::Color::Idx(196))]
    {
        let (mut canvas, mut terminal) = (Canvas::default(), Emulator::new(SMALL, colours));
        canvas.begin(ivec2(80, 48), Colour::rgb(0x102030));
        assert!(terminal.show(&canvas.list).len() > 80 * 24);
        assert!(terminal.show(&canvas.list).is_empty());
        canvas.fill(Rect::new(7, 11, 1, 1), red);
        assert!(terminal.show(&canvas.list).len() < 64);
        let cell = terminal.parser.screen().cell(5, 7).unwrap();
        assert_eq!((cell.contents(), cell.fgcolor()), ("▄", expected));
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_text_anywhere_leaves_a_terminal_as_a_fresh_one_would_show_the_last_frame(
        frames in prop::collection::vec(
            prop::collection::vec(("[a 語\u{301}\u{1b}\u{7}\r\n\u{9b}\u{200d}😀]{0,8}", -20..70, 0..40), 0..5),
            1..5,
        ),
    ) {
        let size = ivec2(12, 3);
        let (mut canvas, mut used) = (Canvas::default(), Emulator::new(size, Colours::True));
        for texts in frames {
            canvas.begin(ivec2(12, 6), Colour::rgb(0x102030));
            for (text, x, y) in texts {
                let mark = Mark::text(&text, ivec2(x, y), Colour::WHITE, Colour::rgb(y as u32));
                canvas.list.marks.push(mark);
            }
            let bytes = used.show(&canvas.list);
            prop_assert!(!bytes.iter().any(|byte| b"\x07\r\n".contains(byte)));
        }
        let mut fresh = Emulator::new(size, Colours::True);
        fresh.show(&canvas.list);
        prop_assert_eq!(used.cells(), fresh.cells());
    }
}
