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
