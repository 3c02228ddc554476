//! Plain JavaScript values, to and from Rust's.

use crate::Error;
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::JsValue;

/// A value as plain objects and arrays, with `null` for `None`.
pub fn plain(value: &impl Serialize) -> JsValue {
    value.serialize(&Serializer::json_compatible()).unwrap_or_else(JsValue::from)
}

/// The Rust value of an argument, whose types the facade has checked.
#[cfg(any(feature = "train", all(feature = "analyze", not(feature = "html"))))]
pub fn argument<T: serde::de::DeserializeOwned>(value: JsValue) -> crate::Result<T> {
    serde_wasm_bindgen::from_value(value)
        .map_err(|error| Error::new(crate::Code::InvalidArgument, error.to_string()))
}

/// An error is thrown as `{ code, message }`, which the facade makes into an exception.
impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        plain(&error)
    }
}
