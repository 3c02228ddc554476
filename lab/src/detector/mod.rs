//! Builds `data/detector.bin`, the weights of the language detector.

mod learn;
mod sources;

use crate::Lab;
use opinio::Result;
use std::fs;

/// Trains the detector and writes it into the product's source, which must then be compiled again.
pub fn build(lab: &Lab) -> Result<()> {
    let bytes = learn::fit(&sources::languages(lab)?);
    eprintln!("detector.bin: {} bytes", bytes.len());
    Ok(fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/../data/detector.bin"), bytes)?)
}
