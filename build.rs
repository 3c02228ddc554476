//! Lists the files that the library embeds, so that a language needs no line of code.

use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    if env::var_os("CARGO_FEATURE_SHIPPED").is_some() {
        embed("pkg/packs", "pack", "shipped.rs")?;
    }
    if env::var_os("CARGO_FEATURE_TRAIN").is_some() {
        embed("data/rules", "txt", "rules.rs")?;
    }
    Ok(())
}

/// Writes a slice of the stems and bytes of a folder's files that have an extension.
fn embed(folder: &str, extension: &str, list: &str) -> io::Result<()> {
    println!("cargo::rerun-if-changed={folder}");
    let mut entries = Vec::new();
    let root = env::var_os("CARGO_MANIFEST_DIR").expect("cargo sets CARGO_MANIFEST_DIR");
    for entry in fs::read_dir(Path::new(&root).join(folder))? {
        let path = entry?.path();
        if let Some(stem) =
            path.file_stem().filter(|_| path.extension() == Some(extension.as_ref()))
        {
            entries.push(format!("({stem:?}, include_bytes!({path:?}))"));
        }
    }
    entries.sort();
    let out = env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    fs::write(Path::new(&out).join(list), format!("&[{}]", entries.join(",")))
}
