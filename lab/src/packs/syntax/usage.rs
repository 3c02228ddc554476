//! How often raw text uses each word, and how often with a capital.

use opinio::Result;
use opinio::internal::text::{Case, Document, Key, KeyMap, Kind, Token, fold};
use std::collections::BTreeMap;

/// One word's use.
#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    /// Its count in a million tokens.
    pub per_million: f32,
    /// The share of its uses inside a sentence that have a capital, shrunk toward none.
    pub capitals: f32,
}

/// The folded compound that some tokens start with: two words around a hyphen, with no spaces.
pub fn compound(document: &Document, tokens: &[Token]) -> Option<String> {
    let [first, hyphen, last, ..] = tokens else { return None };
    let is_compound = hyphen.key == const { Key::of("-") }
        && [first.kind, last.kind] == [Kind::Word; 2]
        && first.span.end + 1 == last.span.start;
    is_compound.then(|| fold(document.slice(first.span.through(last.span))))
}

/// The usage of the words that occur more than once, and of the compounds that `is_compound` accepts.
pub fn count(
    texts: &[String],
    is_compound: impl Fn(&str) -> bool,
) -> Result<BTreeMap<String, Usage>> {
    #[derive(Default)]
    struct Counts {
        word: String,
        all: u32,
        inner: u32,
        capitals: u32,
    }
    let (mut counts, mut total) = (KeyMap::<Counts>::default(), 0);
    for text in texts {
        let document = Document::new(text)?;
        let tokens = document.tokens();
        total += tokens.len();
        for (index, token) in
            tokens.iter().enumerate().filter(|(_, token)| token.kind == Kind::Word)
        {
            let compound = compound(&document, &tokens[index..]).filter(|word| is_compound(word));
            let counts = counts.entry(compound.as_deref().map_or(token.key, Key::of)).or_default();
            if counts.all == 0 {
                counts.word = compound.unwrap_or_else(|| document.folded(token));
            }
            counts.all += 1;
            counts.inner += u32::from(!token.starts_sentence);
            counts.capitals += u32::from(!token.starts_sentence && token.case != Case::Lower);
        }
    }
    let repeated = counts.into_values().filter(|counts| counts.all > 1);
    Ok(repeated
        .map(|Counts { word, all, inner, capitals }| {
            let per_million = all as f32 * 1e6 / total as f32;
            (word, Usage { per_million, capitals: capitals as f32 / (inner + 1) as f32 })
        })
        .collect())
}
