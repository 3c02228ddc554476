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
        let items = items_of(items)?;
        Ok(Index(self.model.index(&items, topics.map_or(Topics::Shipped, Topics::Fit))?))
    }

    /// A stored catalog.
    #[wasm_bindgen(js_name = openCatalog)]
    pub fn open_catalog(&self, bytes: &[u8]) -> Result<Index> {
        make_room(bytes.len().saturating_mul(2));
        Ok(Index(self.model.open_catalog(bytes)?))
    }

    /// Reads a slice of items that starts at `first` in its list, for `addDigests`.
    #[wasm_bindgen(js_name = digestItems)]
    pub fn digest_items(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Item[]")] items: JsValue,
        first: usize,
    ) -> Result<Vec<u8>> {
        Ok(self.model.digest_items(&items_of(items)?, first)?.to_bytes())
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
        self.0.add(&items_of(items)?)
    }

    /// As `add`, for the digests of consecutive slices.
    #[wasm_bindgen(js_name = addDigests)]
    pub fn add_digests(&mut self, digests: Vec<js_sys::Uint8Array>) -> Result<()> {
        make_room(
            digests
                .iter()
                .map(|bytes| bytes.length() as usize)
                .fold(0, usize::saturating_add)
                .saturating_mul(3),
        );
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

fn items_of(items: JsValue) -> Result<Vec<Item>> {
    let name = JsValue::from_str("text");
    let length = |item: JsValue| {
        js_sys::Reflect::get(&item, &name).ok()?.dyn_ref().map(js_sys::JsString::length)
    };
    let list = items.dyn_ref::<js_sys::Array>().into_iter().flat_map(js_sys::Array::iter);
    let room = list
        .map(|item| (length(item).unwrap_or(0) as usize).saturating_mul(5).saturating_add(1000));
    make_room(room.fold(0, usize::saturating_add));
    argument(items)
}

/// Grows the memory in one step. The allocator grows it by 64 KB at a time, and V8 answers every few
/// of those steps with a full garbage collection, which takes as long as the indexing.
fn make_room(bytes: usize) {
    let mut room = Vec::<u8>::new();
    // A job that needs less than it asks for may still fit.
    let _ = room.try_reserve_exact(bytes.min(1 << 30));
    std::hint::black_box(room);
}
