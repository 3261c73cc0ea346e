//! Gathers the licences of the libraries in the executable, which `tilehop pack` hands on.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

fn cargo(root: &Path, arguments: &str) -> Result<String> {
    let output =
        Command::new(env!("CARGO")).args(arguments.split(' ')).current_dir(root).output()?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8(output.stdout)?)
}

pub fn build(root: &Path) -> Result<()> {
    let targets = [
        "x86_64-unknown-linux-gnu",
        "x86_64-pc-windows-msvc",
        "aarch64-apple-darwin",
        "wasm32-unknown-unknown",
    ]
    .join(" --target ");
    let tree = cargo(
        root,
        &format!(
            "tree --locked -p tilehop -e normal,no-proc-macro --prefix none --target {targets}"
        ),
    )?;
    let linked: BTreeSet<_> =
        tree.lines().map(|line| line.split(' ').take(2).collect::<Vec<_>>().join(" ")).collect();
    let metadata: Value =
        serde_json::from_str(&cargo(root, "metadata --locked --format-version 1")?)?;

    // Each text stands once, with every library that has it.
    let mut texts: BTreeMap<String, (String, Vec<String>)> = BTreeMap::new();
    for package in metadata["packages"].as_array().context("no packages")? {
        let field = |name: &str| package[name].as_str().unwrap_or_default();
        let name = format!("{} v{}", field("name"), field("version"));
        if linked.contains(&name) && !package["source"].is_null() {
            let folder = Path::new(field("manifest_path")).parent().context("no folder")?;
            let mut found = licence_texts(folder, field("license"))?;
            if found.is_empty() {
                found.push(format!(
                    "These ship no licence file. Their licence is {}.",
                    field("license")
                ));
            }
            for text in found {
                let words = text.split_whitespace().collect::<Vec<_>>().join(" ");
                texts.entry(words).or_insert((text, Vec::new())).1.push(name.clone());
            }
        }
    }
    let mut notices =
        String::from("Tilehop is built with these libraries, under these licences.\n");
    for (text, libraries) in texts.values() {
        writeln!(notices, "\n{}\n{}\n\n{}", "=".repeat(80), libraries.join(", "), text.trim())?;
    }
    Ok(std::fs::write(root.join("resources/notices.txt"), notices.replace('\r', ""))?)
}

/// Where there is a choice that includes the MIT licence, that one alone.
fn licence_texts(folder: &Path, terms: &str) -> Result<Vec<String>> {
    let mut files = BTreeMap::new();
    for entry in folder.read_dir()? {
        let path = entry?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
        if path.is_file()
            && ["LICEN", "COPYING", "NOTICE"].iter().any(|start| name.starts_with(start))
        {
            files.insert(name, String::from_utf8_lossy(&std::fs::read(&path)?).into_owned());
        }
    }
    if !terms.contains(" AND ") && files.keys().any(|name| name.contains("MIT")) {
        files.retain(|name, _| name.contains("MIT"));
    }
    Ok(files.into_values().collect())
}
