//! What an analyzer says about a text.

use crate::aspects::Aspect;
use crate::keywords::Keyword;
use crate::text::to_utf16;
use crate::topics::Topic;
use crate::{Explanation, Language};
use serde::Serialize;

/// Everything that is known of a text. The lists are empty when no pack serves its language.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Analysis {
    /// Its verdict, with the reasons.
    #[serde(flatten)]
    pub explanation: Explanation,
    /// The text, or a page's main text. All offsets refer to it.
    pub text: String,
    /// From 0 for plain facts to 1 for pure opinion, if its language has a model of that.
    pub subjectivity: Option<f64>,
    /// The things that it talks about, each with its own sentiment.
    pub aspects: Vec<Aspect>,
    /// Its key phrases, best first.
    pub keywords: Vec<Keyword>,
    /// Its main topics, largest first.
    pub topics: Vec<Topic>,
}

impl Analysis {
    pub(super) fn unknown(text: String, language: Language) -> Self {
        Self {
            explanation: Explanation::unknown(language),
            text,
            subjectivity: None,
            aspects: Vec::new(),
            keywords: Vec::new(),
            topics: Vec::new(),
        }
    }

    /// Rewrites the offsets, which count the text's bytes, to count its UTF-16 units.
    pub fn to_utf16(&mut self) {
        self.explanation.to_utf16(&self.text);
        let aspects = self.aspects.iter_mut();
        to_utf16(&self.text, aspects.flat_map(|aspect| [&mut aspect.start, &mut aspect.end]));
    }
}

/// The text of an input, before any translation.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Collected {
    /// The text, or a page's main text.
    pub text: String,
    /// Its language.
    pub language: Language,
    /// Whether a loaded pack serves that language. If none does, the text needs translating.
    pub served: bool,
}
