//! The campaign and resources are embedded, so a change to either must rebuild the crate.

fn main() {
    println!("cargo::rerun-if-changed=maps");
    println!("cargo::rerun-if-changed=resources");
}
