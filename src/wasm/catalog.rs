//! A catalog to recommend from.

use super::engine::Engine;
use super::value::{argument, plain};
use crate::Result;
use crate::analyzer::{Catalog, ContextItem, Item, ItemDigest};
use crate::recommend::Topics;
use wasm_bindgen::prelude::*;

/// The handle of a [`Catalog`].
#[wasm_bindgen]
pub struct Index(Catalog);

#[wasm_bindgen]
impl Engine {
    /// A catalog of items, with the shipped topics or with `topics` of its own.
    pub fn index(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Item[]")] items: JsValue,
        topics: Option<u32>,
    ) -> Result<Index> {
        let items: Vec<Item> = argument(items)?;
        Ok(Index(self.model.index(&items, topics.map_or(Topics::Shipped, Topics::Fit))?))
    }

    /// A stored catalog.
    #[wasm_bindgen(js_name = openCatalog)]
    pub fn open_catalog(&self, bytes: &[u8]) -> Result<Index> {
        Ok(Index(self.model.open_catalog(bytes)?))
    }

    /// Reads a slice of items that starts at `first` in its list, for `addDigests`.
    #[wasm_bindgen(js_name = digestItems)]
    pub fn digest_items(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Item[]")] items: JsValue,
        first: usize,
    ) -> Result<Vec<u8>> {
        Ok(self.model.digest_items(&argument::<Vec<Item>>(items)?, first)?.to_bytes())
    }
}

#[wasm_bindgen]
impl Index {
    /// How many items it has.
    pub fn size(&self) -> usize {
        self.0.len()
    }

    /// Adds all of the items or, after an error, none.
    pub fn add(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Item[]")] items: JsValue,
    ) -> Result<()> {
        self.0.add(&argument::<Vec<Item>>(items)?)
    }

    /// As `add`, for the digests of consecutive slices.
    #[wasm_bindgen(js_name = addDigests)]
    pub fn add_digests(&mut self, digests: Vec<js_sys::Uint8Array>) -> Result<()> {
        let digests = digests.iter().map(|bytes| ItemDigest::from_bytes(&bytes.to_vec()));
        self.0.add_digests(digests.collect::<Result<_>>()?)
    }

    /// Removes items, and says how many of them were there.
    pub fn remove(&mut self, ids: Vec<String>) -> usize {
        self.0.remove(&ids)
    }

    /// The items closest to a context, best first.
    #[wasm_bindgen(unchecked_return_type = "Recommendation[]")]
    pub fn recommend(
        &self,
        #[wasm_bindgen(unchecked_param_type = "ContextItem[]")] context: JsValue,
        #[wasm_bindgen(unchecked_param_type = "RecommendOptions")] options: JsValue,
    ) -> Result<JsValue> {
        Ok(plain(&self.0.recommend(&argument::<Vec<ContextItem>>(context)?, &argument(options)?)?))
    }

    /// The catalog as a file.
    #[wasm_bindgen(js_name = toBytes)]
    pub fn to_bytes(&self) -> Vec<u8> {
        self.0.to_bytes()
    }
}
