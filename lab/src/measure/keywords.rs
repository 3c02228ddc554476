//! How many of a text's key phrases are among its first ten keywords.

use super::Figure;
use crate::{Lab, keywords};
use opinio::internal::keywords::KeywordExtractor;
use opinio::internal::syntax::Syntax;
use opinio::internal::text::Document;
use opinio::{Language, Result};

/// Macro F1@10 on Inspec's test set, which trained and tuned nothing.
pub fn english(lab: &Lab) -> Result<Vec<Figure>> {
    let packs = lab.packs()?;
    let syntax: Syntax = packs.require(Language::ENGLISH)?;
    let extractor = KeywordExtractor::compile(&packs.require(Language::ENGLISH)?)?;
    let (texts, mut sum) = (keywords::inspec(&lab.corpora(), "test")?, 0.0);
    for text in &texts {
        let document = Document::new(&text.text)?;
        sum += text.f1(&extractor.extract(&document, &syntax.parse(&document), None, 10));
    }
    Ok(vec![Figure::new("Inspec: F1@10", sum / texts.len() as f64).at_least(34.0)])
}
