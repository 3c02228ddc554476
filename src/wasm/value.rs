//! Plain JavaScript values, to and from Rust's.

use crate::{Error, Language, Result};
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::JsValue;

/// A value as plain objects and arrays, with `null` for `None`.
pub fn plain(value: &impl Serialize) -> JsValue {
    value.serialize(&Serializer::json_compatible()).unwrap_or_else(JsValue::from)
}

/// The language of an optional code.
pub fn language(code: Option<String>) -> Result<Option<Language>> {
    code.map(|code| code.parse()).transpose()
}

/// An error is thrown as `{ code, message }`, which the facade makes into an exception.
impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        plain(&error)
    }
}
