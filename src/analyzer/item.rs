//! What callers hand to a catalog: its items, and the documents of a context.

use super::input::Input;
use crate::{Code, Error, Label, Result};
use serde::{Deserialize, Serialize};

/// A document to put in a catalog. It has either `text` or `html`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Item {
    /// Its name, unique in the catalog.
    pub id: String,
    /// Its text.
    #[cfg_attr(feature = "wasm", tsify(optional))]
    pub text: Option<String>,
    /// Its page.
    #[cfg_attr(feature = "wasm", tsify(optional))]
    pub html: Option<String>,
    /// Its page's address.
    #[cfg_attr(feature = "wasm", tsify(optional))]
    pub url: Option<String>,
    /// Its sentiment, where a person has corrected the model's.
    #[cfg_attr(feature = "wasm", tsify(optional))]
    pub label: Option<Label>,
}

impl Item {
    /// An item of plain text.
    pub fn text(id: impl Into<String>, text: impl Into<String>) -> Self {
        Self { id: id.into(), text: Some(text.into()), ..Self::default() }
    }

    pub(super) fn input(&self) -> Result<Input<'_>> {
        Input::of(self.text.as_deref(), self.html.as_deref(), self.url.as_deref())
    }
}

/// A document that the reader has read or written. It has one of `id`, `text` and `html`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct ContextItem {
    /// The id of an item of the catalog, which is then left out of the results.
    #[cfg_attr(feature = "wasm", tsify(optional))]
    pub id: Option<String>,
    /// Its text.
    #[cfg_attr(feature = "wasm", tsify(optional))]
    pub text: Option<String>,
    /// Its page.
    #[cfg_attr(feature = "wasm", tsify(optional))]
    pub html: Option<String>,
    /// Its page's address.
    #[cfg_attr(feature = "wasm", tsify(optional))]
    pub url: Option<String>,
    /// How much it counts beside the others; 1 by default.
    #[cfg_attr(feature = "wasm", tsify(optional))]
    pub weight: Option<f64>,
    /// Its sentiment, where a person has corrected the model's.
    #[cfg_attr(feature = "wasm", tsify(optional))]
    pub label: Option<Label>,
}

impl ContextItem {
    /// An item of the catalog with its weight.
    pub fn item(id: impl Into<String>, weight: f64) -> Self {
        Self { id: Some(id.into()), weight: Some(weight), ..Self::default() }
    }

    /// A plain text with its weight.
    pub fn text(text: impl Into<String>, weight: f64) -> Self {
        Self { text: Some(text.into()), weight: Some(weight), ..Self::default() }
    }

    pub(super) fn input(&self) -> Result<Input<'_>> {
        Input::of(self.text.as_deref(), self.html.as_deref(), self.url.as_deref())
    }

    pub(super) fn checked_weight(&self) -> Result<f64> {
        match self.weight.unwrap_or(1.0) {
            weight if weight.is_finite() && weight >= 0.0 => Ok(weight),
            weight => Err(Error::new(
                Code::InvalidArgument,
                format!("the weight must be a finite number of 0 or more, not {weight}"),
            )),
        }
    }
}
