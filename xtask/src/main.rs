//! `cargo xtask [PART...]` rebuilds the generated files in `resources/`, `maps/` and `examples/`.

mod art;
mod audio;
mod notices;

use std::path::Path;

use anyhow::{Context, Result, ensure};

type Build = fn(&Path) -> Result<()>;

const PARTS: [(&str, Build); 5] = [
    ("sprites", art::sprites::build),
    ("worlds", art::worlds::build),
    ("font", art::font::build),
    ("audio", audio::build),
    ("notices", notices::build),
];

fn main() -> Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let wanted: Vec<String> = std::env::args().skip(1).collect();
    let names = PARTS.map(|(name, _)| name);
    for part in &wanted {
        ensure!(names.contains(&part.as_str()), "no part `{part}`: choose from {names:?}");
    }
    for (name, build) in PARTS {
        if wanted.is_empty() || wanted.iter().any(|part| part == name) {
            build(&root).with_context(|| format!("building {name}"))?;
        }
    }
    Ok(())
}
