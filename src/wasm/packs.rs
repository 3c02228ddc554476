//! The packs that the facade has fetched, and the rule that tells it which to fetch.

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
        languages.iter().map(|code| code.parse().map(Pack::new)).collect::<Result<_>>().map(Self)
    }

    /// Opens and adds a pack, and returns its language followed by the sections that it replaces.
    pub fn add(&mut self, bytes: &[u8]) -> Result<Vec<String>> {
        let pack = Pack::from_bytes(bytes)?;
        let mut names = vec![pack.language().to_string()];
        names.extend(pack.replaces().map(String::from));
        self.0.add(pack);
        Ok(names)
    }
}

/// The handle of a [`crate::Selection`].
#[wasm_bindgen]
pub struct Selection(crate::Selection);

#[wasm_bindgen]
impl Selection {
    /// The user's packs, and whether the meta-feature method and the fast model are asked for.
    #[wasm_bindgen(constructor)]
    pub fn new(own: PackSet, meta_features: Option<bool>, fast: bool) -> Self {
        use crate::{Method, ModelSize};
        let method = |meta| if meta { Method::MetaFeatures } else { Method::Default };
        let model = if fast { ModelSize::Fast } else { ModelSize::Default };
        Self(crate::Selection { own: own.0, method: meta_features.map(method), model })
    }

    /// Whether any language has the meta-feature method.
    #[wasm_bindgen(js_name = usesMetaFeatures)]
    pub fn uses_meta_features(&self) -> bool {
        self.0.method() == crate::Method::MetaFeatures
    }

    /// Whether a shipped section would be used.
    pub fn takes(&self, language: &str, section: &str) -> bool {
        language.parse().is_ok_and(|language| self.0.takes(language, section))
    }

    /// The sections to build an engine from.
    pub fn packs(self, shipped: PackSet) -> PackSet {
        PackSet(self.0.packs(shipped.0))
    }
}
