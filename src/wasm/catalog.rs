//! A catalog to recommend from.

use super::value::{argument, plain};
use crate::Result;
use crate::analyzer::{Catalog, ContextItem, Item};
use wasm_bindgen::prelude::*;

/// The handle of a [`Catalog`].
#[wasm_bindgen]
pub struct Index(pub(super) Catalog);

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
