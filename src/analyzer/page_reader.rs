//! In JavaScript, pages are read by another wasm build, which the facade lends to this one.

use crate::{Code, Error, Result};
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    type Failure;
    #[wasm_bindgen(method, getter)]
    fn code(this: &Failure) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn message(this: &Failure) -> String;

    #[wasm_bindgen(catch, js_name = readPage)]
    fn read_page(html: &str, url: Option<&str>) -> Result<Vec<u8>, JsValue>;
}

/// What the reader makes of a page.
pub fn read<T: DeserializeOwned>(html: &str, url: Option<&str>) -> Result<T> {
    let encoded = read_page(html, url).map_err(|thrown| {
        let failure: Failure = thrown.unchecked_into();
        let is_too_large = failure.code().is_some_and(|code| code == "TOO_LARGE");
        Error::new(if is_too_large { Code::TooLarge } else { Code::Io }, failure.message())
    })?;
    postcard::from_bytes(&encoded)
        .map_err(|_| Error::new(Code::Io, "html.wasm is of another release than analyzer.wasm"))
}
