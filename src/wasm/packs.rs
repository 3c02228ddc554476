//! The packs that the facade has fetched.

use crate::{Pack, Packs, Result};
use wasm_bindgen::prelude::*;

/// The packs from which an engine or a trainer is built.
#[wasm_bindgen]
pub struct PackSet(pub(super) Packs);

#[wasm_bindgen]
impl PackSet {
    /// An empty set, in which these languages come first and in this order.
    #[wasm_bindgen(constructor)]
    pub fn new(languages: Vec<String>) -> Result<PackSet> {
        let mut packs = Packs::default();
        for code in languages {
            packs.add(Pack::new(code.parse()?));
        }
        Ok(Self(packs))
    }

    /// Opens and adds a pack, and returns its language followed by the names of its sections.
    pub fn add(&mut self, bytes: &[u8]) -> Result<Vec<String>> {
        let pack = Pack::from_bytes(bytes)?;
        let mut names = vec![pack.language().to_string()];
        names.extend(pack.section_names().map(String::from));
        self.0.add(pack);
        Ok(names)
    }
}
