//! `bindings WASM FOLDER` writes the web player's module there, with the JavaScript that calls it.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let [_, wasm, folder] = &std::env::args().collect::<Vec<_>>()[..] else {
        bail!("usage: bindings WASM FOLDER");
    };
    Bindgen::new()
        .input_path(wasm)
        .out_name("player")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)
}
