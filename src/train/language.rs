//! Finds the language of the texts to learn from.

use crate::text::Document;
use crate::{Classifier, Code, Error, Language, Result};
use std::collections::BTreeMap;

/// The language of most of some texts, judged on a sample of them.
pub fn detect_language<'a>(
    texts: impl ExactSizeIterator<Item = &'a str>,
    classifier: Option<&Classifier>,
) -> Result<Language> {
    const SAMPLE: usize = 200;
    let (mut votes, stride) =
        (BTreeMap::<Language, usize>::new(), texts.len().div_ceil(SAMPLE).max(1));
    for text in texts.step_by(stride) {
        let document = Document::new(text)?;
        let language = classifier.map_or_else(
            || crate::language::identify(text),
            |classifier| classifier.read(&document, None).language(),
        );
        *votes.entry(language).or_default() += 1;
    }
    votes.remove(&Language::UNDETERMINED);
    let total: usize = votes.values().sum();
    let winner =
        votes.into_iter().find(|&(_, count)| count * 2 > total).map(|(language, _)| language);
    winner.ok_or_else(|| {
        Error::new(
            Code::BadTrainingData,
            "the texts have no one clear language; name it with the language option",
        )
    })
}
