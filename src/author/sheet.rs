//! An author's image, as a grid of tiles and as a Tiled tileset in their game.

use std::path::{Path, PathBuf};

use glam::{IVec2, ivec2};
use heck::ToSnakeCase;
use quick_xml::escape::escape;

use crate::desktop::write::{self, Existing};
use crate::files::{self, Bytes, Files, Problem};
use crate::geometry::Rect;
use crate::map::{Art, Colour, Picture};

/// The widest margin or spacing that is looked for, in pixels.
const WIDEST_GAP: i32 = 16;
const MOST_TILES: i32 = 65_536;
/// What a sheet with no transparency of its own uses for it.
const MAGENTA: Colour = Colour::rgb(0xff00ff);

/// In pixels: round all the tiles, and between them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Gaps {
    pub margin: i32,
    pub spacing: i32,
}

pub struct Sheet {
    path: PathBuf,
    bytes: Bytes,
    art: Art,
    is_keyed: bool,
    /// Of its tileset, and of that's file.
    pub name: String,
    pub tile: IVec2,
    pub gaps: Gaps,
}

impl Sheet {
    /// With no `tile`, it is a row of squares. The gaps that are not given are found in its pixels.
    pub fn open(
        path: &Path,
        tile: Option<IVec2>,
        margin: Option<i32>,
        spacing: Option<i32>,
    ) -> Result<Self, Problem> {
        let bytes = Files::disk().read(path)?;
        let mut picture = Picture::decode(path, &bytes, None)?;
        let is_keyed = picture.pixels.contains(&MAGENTA)
            && picture.pixels.iter().all(|pixel| pixel.alpha() == 255);
        if is_keyed {
            picture = Picture::decode(path, &bytes, Some(MAGENTA))?;
        }
        let (size, art) = (picture.size, Art::new(picture));
        let problem = |cause: &str| {
            Err(Problem::new(path, format!("is {} by {} pixels, {cause}", size.x, size.y)))
        };
        let tile = match tile {
            Some(tile) => tile,
            None if size.x % size.y == 0 => IVec2::splat(size.y),
            None if size.x < size.y && size.x * 2 >= size.y => size,
            None => return problem("which is no row of squares: give a frame's size with --frame"),
        };
        let stem = path.file_stem().unwrap_or_default().to_string_lossy().to_snake_case();
        let name = if stem.is_empty() { "tiles".into() } else { stem };
        let gaps = find_gaps(&art, tile, margin, spacing);
        let sheet = Self { path: path.into(), bytes, art, is_keyed, name, tile, gaps };
        match sheet.grid().element_product() {
            0 => problem(&format!("which holds no tile of {} by {}", tile.x, tile.y)),
            count if count > MOST_TILES => problem("which goes past the limit of 65,536 tiles"),
            _ => Ok(sheet),
        }
    }

    /// Its columns and rows.
    pub fn grid(&self) -> IVec2 {
        let Gaps { margin, spacing } = self.gaps;
        ((self.art.size() - margin + spacing) / (self.tile + spacing)).max(IVec2::ZERO)
    }

    pub fn count(&self) -> u32 {
        self.grid().element_product() as u32
    }

    /// The pixels to the right and below that are in no tile, and are more than a gap.
    pub fn left_over(&self) -> IVec2 {
        let Gaps { margin, spacing } = self.gaps;
        let rest = self.art.size() - margin + spacing - self.grid() * (self.tile + spacing);
        IVec2::select(rest.cmpgt(IVec2::splat(margin.max(spacing))), rest, IVec2::ZERO)
    }

    pub fn art(&self, id: u32) -> Option<Art> {
        let (id, columns) = (i32::try_from(id).ok().filter(|_| id < self.count())?, self.grid().x);
        let corner = ivec2(id % columns, id / columns) * (self.tile + self.gaps.spacing);
        self.art.part(Rect::at(corner + self.gaps.margin, self.tile))
    }

    pub fn is_blank(&self, id: u32) -> bool {
        self.art(id).is_none_or(|art| art.visible_rows().next().is_none())
    }

    /// The path of its tileset from the game's folder.
    pub fn tileset_path(&self) -> String {
        format!("tilesets/{}.tsx", self.name)
    }

    /// Where its image is to be in the game at `folder`, from there, and whether it is there now.
    fn image_path(&self, folder: &Path) -> (PathBuf, bool) {
        if let Ok(inside) = write::real_path(&self.path).strip_prefix(write::real_path(folder)) {
            return (inside.into(), true);
        }
        let extension = self.path.extension().unwrap_or("png".as_ref());
        (Path::new("tilesets").join(&self.name).with_extension(extension), false)
    }

    /// Fails now if `add_to` would later.
    pub fn allow(&self, folder: &Path) -> Result<(), Problem> {
        write::rehearse(&folder.join(self.tileset_path()), Existing::Refuse)?;
        match self.image_path(folder) {
            (image, false) => write::rehearse(&folder.join(image), Existing::Refuse),
            (_, true) => Ok(()),
        }
    }

    /// Writes its tileset, with more `properties` and `tiles` as XML, into the game at `folder`.
    /// An image from outside is copied there.
    pub fn add_to(&self, folder: &Path, properties: &str, tiles: &str) -> Result<(), Problem> {
        let (image, is_there) = self.image_path(folder);
        if !is_there {
            write::bytes(&folder.join(&image), Existing::Refuse, &self.bytes)?;
        }
        let source =
            image.strip_prefix("tilesets").map_or(Path::new("..").join(&image), Into::into);
        let text = format!(
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n\
             <tileset version=\"1.10\" name=\"{}\" tilewidth=\"{}\" tileheight=\"{}\" spacing=\"{}\" margin=\"{}\" tilecount=\"{}\" columns=\"{}\">\n\
             {properties} <image source=\"{}\"{} width=\"{}\" height=\"{}\"/>\n{tiles}</tileset>\n",
            escape(&self.name),
            self.tile.x,
            self.tile.y,
            self.gaps.spacing,
            self.gaps.margin,
            self.count(),
            self.grid().x,
            escape(files::with_slashes(&source)),
            if self.is_keyed { " trans=\"ff00ff\"" } else { "" },
            self.art.size().x,
            self.art.size().y,
        );
        write::bytes(&folder.join(self.tileset_path()), Existing::Refuse, text.as_bytes())
    }
}

/// The columns of an image, or its rows.
struct Lines {
    /// For each, whether it is all of one colour.
    plain: Vec<bool>,
    /// For each, whether the next is the same.
    repeated: Vec<bool>,
    /// The side of a tile across them.
    tile: i32,
}

impl Lines {
    fn new(count: i32, length: i32, tile: i32, pixel: impl Fn(i32, i32) -> Colour) -> Self {
        let is_plain = |line| (1..length).all(|at| pixel(line, at) == pixel(line, 0));
        let is_repeated =
            |line| line + 1 < count && (0..length).all(|at| pixel(line, at) == pixel(line + 1, at));
        Self {
            plain: (0..count).map(is_plain).collect(),
            repeated: (0..count).map(is_repeated).collect(),
            tile,
        }
    }

    /// How many tiles they hold with these gaps, and how many lines are left after the last.
    fn layout(&self, Gaps { margin, spacing }: Gaps) -> (i32, i32) {
        let room = self.plain.len() as i32 - margin + spacing;
        (room / (self.tile + spacing), room % (self.tile + spacing))
    }

    fn fit_exactly(&self, gaps: Gaps) -> bool {
        let (tiles, rest) = self.layout(gaps);
        tiles > 0 && [gaps.margin, gaps.spacing, 0].contains(&rest)
    }

    /// How many of their tiles have something drawn in them.
    fn drawn_tiles(&self, gaps: Gaps) -> usize {
        let tiles = self.plain[gaps.margin as usize..].chunks((self.tile + gaps.spacing) as usize);
        tiles.filter(|lines| lines.contains(&false)).count()
    }

    /// How many times the art was enlarged, as then every line has a twin that is no gap.
    fn zoom(&self) -> i32 {
        let is_zoom = |zoom: &usize| {
            self.repeated.chunks_exact(*zoom).all(|lines| !lines[..zoom - 1].contains(&false))
        };
        (1..=8).rfind(is_zoom).unwrap_or(1) as i32
    }

    /// Whether each line in the gaps is blank, or a ruled line, or repeats the edge of its tile.
    fn have_empty(&self, gaps: Gaps) -> bool {
        let (pitch, (tiles, _)) = (self.tile + gaps.spacing, self.layout(gaps));
        (0..gaps.margin + tiles * pitch - gaps.spacing).all(|line| {
            let past_tile = (line - gaps.margin).rem_euclid(pitch) - self.tile;
            let is_before_tile = line < gaps.margin || past_tile >= gaps.spacing / 2;
            let is_tile = line >= gaps.margin && past_tile < 0;
            let pair = if is_before_tile { line } else { line - 1 };
            is_tile || self.plain[line as usize] || self.repeated[pair as usize]
        })
    }
}

/// The narrowest gaps that are empty, and by preference leave no pixel over.
fn find_gaps(art: &Art, tile: IVec2, margin: Option<i32>, spacing: Option<i32>) -> Gaps {
    let size = art.size();
    let both = [
        Lines::new(size.x, size.y, tile.x, |x, y| art.row(y)[x as usize]),
        Lines::new(size.y, size.x, tile.y, |y, x| art.row(y)[x as usize]),
    ];
    let choices = |given: Option<i32>| given.map_or(0..=WIDEST_GAP, |given| given..=given);
    let as_given = Gaps { margin: margin.unwrap_or(0), spacing: spacing.unwrap_or(0) };
    let all = choices(spacing)
        .flat_map(|spacing| choices(margin).map(move |margin| Gaps { margin, spacing }));
    let most_tiles = |gaps| both.iter().map(|lines| lines.layout(gaps).0).max().unwrap_or(0);
    let zoom = num_integer::gcd(both[0].zoom(), both[1].zoom());
    let empty = all.filter(|gaps| {
        let holds_tiles = both.iter().all(|lines| lines.layout(*gaps).0 > 0);
        let is_whole = gaps.margin % zoom == 0 && gaps.spacing % zoom == 0;
        holds_tiles
            && is_whole
            && most_tiles(*gaps) > 1
            && both.iter().all(|it| it.have_empty(*gaps))
    });
    let empty: Vec<Gaps> = empty.filter(|gaps| *gaps != as_given).collect();
    let fits = |gaps: Gaps| both.iter().all(|lines| lines.fit_exactly(gaps));
    let is_even = |gaps: Gaps| both.iter().all(|lines| lines.layout(gaps).1 == gaps.margin);
    // A few empty lines may be chance, but not one after each of many tiles.
    let is_sure = |gaps: Gaps| {
        gaps.spacing > 0 && both.iter().map(|lines| lines.drawn_tiles(gaps)).sum::<usize>() >= 8
    };
    let likely = empty.into_iter().filter(|gaps| is_sure(*gaps) || fits(*gaps) && !fits(as_given));
    likely.min_by_key(|gaps| (!is_even(*gaps), !fits(*gaps))).unwrap_or(as_given)
}
