//! The HTML reader, a build of its own so that only those who give a page download it.

use crate::Result;
use crate::analyzer::Input;
use wasm_bindgen::prelude::*;

/// All that analysis reads of a page, encoded for the analyzer's build.
#[wasm_bindgen(js_name = readPage)]
pub fn read_page(html: &str, url: Option<String>) -> Result<Vec<u8>> {
    let content = Input::Page { html, url: url.as_deref() }.content()?;
    Ok(postcard::to_allocvec(&content).expect("a page has sequences of known length"))
}
