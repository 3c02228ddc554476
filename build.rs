//! Lists the files of `pkg/packs` for the `shipped` feature to embed.

use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    if env::var_os("CARGO_FEATURE_SHIPPED").is_none() {
        return Ok(());
    }
    println!("cargo::rerun-if-changed=pkg/packs");
    let mut entries = Vec::new();
    let root = env::var_os("CARGO_MANIFEST_DIR").expect("cargo sets CARGO_MANIFEST_DIR");
    for entry in fs::read_dir(Path::new(&root).join("pkg/packs"))? {
        let path = entry?.path();
        if let (Some(stem), Some("pack")) =
            (path.file_stem(), path.extension().and_then(|e| e.to_str()))
        {
            entries.push(format!("({stem:?}, include_bytes!({path:?}))"));
        }
    }
    entries.sort();
    let out = env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    fs::write(Path::new(&out).join("shipped.rs"), format!("&[{}]", entries.join(",")))
}
