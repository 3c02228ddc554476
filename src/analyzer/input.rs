//! What callers hand to an analyzer: its options, and texts or pages.

use crate::collect::Sources;
use crate::{Code, Error, Language, Method, Result};
use serde::{Deserialize, Serialize};
use std::borrow::Cow;

/// How to build an [`Analyzer`](super::Analyzer).
#[derive(Clone, Debug, Default, PartialEq)]
pub struct AnalyzerOptions {
    /// How verdicts are reached.
    pub method: Method,
    /// Own words and phrases, each with a strength from -1 to 1.
    pub words: Vec<(String, f32)>,
}

/// Options of [`Analyzer::analyze`](super::Analyzer::analyze).
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(default)]
pub struct AnalyzeOptions {
    /// The most keywords to return; 10 by default.
    pub keywords: usize,
    /// The text's language, which is otherwise detected.
    #[cfg_attr(feature = "wasm", tsify(type = "string"))]
    pub language: Option<Language>,
}

impl Default for AnalyzeOptions {
    fn default() -> Self {
        Self { keywords: super::stages::KEYWORDS, language: None }
    }
}

/// A text, or a page whose main text is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input<'a> {
    /// Plain text.
    Text(&'a str),
    /// An HTML document or fragment. It needs the `html` feature.
    Page {
        /// Its source.
        html: &'a str,
        /// Its address, whose words hint at its keywords. It is never fetched.
        url: Option<&'a str>,
    },
}

impl<'a> From<&'a str> for Input<'a> {
    fn from(text: &'a str) -> Self {
        Self::Text(text)
    }
}

impl<'a> Input<'a> {
    /// The input of a record that must have either `text` or `html`.
    pub fn of(text: Option<&'a str>, html: Option<&'a str>, url: Option<&'a str>) -> Result<Self> {
        match (text, html) {
            (Some(text), None) => Ok(Self::Text(text)),
            (None, Some(html)) => Ok(Self::Page { html, url }),
            _ => Err(Error::new(Code::InvalidArgument, "give either text or html")),
        }
    }

    /// The text to analyze, and a page's source tags.
    pub(crate) fn content(self) -> Result<Content<'a>> {
        match self {
            Self::Text(text) => Ok(Content { text: text.into(), sources: None }),
            #[cfg(feature = "html")]
            Self::Page { html, url } => {
                let page = crate::collect::page(html, url)?;
                Ok(Content { text: page.text.into(), sources: Some(Box::new(page.sources)) })
            }
            #[cfg(all(feature = "wasm", not(feature = "html")))]
            Self::Page { html, url } => super::page_reader::read(html, url),
            #[cfg(not(any(feature = "wasm", feature = "html")))]
            Self::Page { .. } => {
                Err(Error::new(Code::InvalidArgument, "pages need a build with the html feature"))
            }
        }
    }
}

/// All of an input that analysis reads. Catalogs store it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Content<'a> {
    pub text: Cow<'a, str>,
    pub sources: Option<Box<Sources>>,
}

impl Content<'_> {
    pub fn into_owned(self) -> Content<'static> {
        Content { text: self.text.into_owned().into(), sources: self.sources }
    }

    /// Its size in bytes.
    pub fn size(&self) -> usize {
        let tags = self.sources.iter().flat_map(|sources| sources.texts());
        self.text.len() + tags.map(str::len).sum::<usize>()
    }
}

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

/// A document that the reader has read or written. It has either `text` or `html`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct ContextItem {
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
}

impl ContextItem {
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
