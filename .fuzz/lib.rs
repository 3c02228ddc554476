//! What the fuzz targets share.

use opinio::{AnalyzeOptions, Input};
use opinio::{Analyzer, Language, Packs};
use std::sync::LazyLock;

/// Every shipped language.
pub static ANALYZER: LazyLock<Analyzer> =
    LazyLock::new(|| Analyzer::new(&Packs::all_shipped(), &Default::default()).unwrap());

/// A stored file with its checksum mended, so that a mutation reaches what lies behind it.
pub fn resealed(bytes: &[u8]) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    if let Some((header, payload)) = bytes.split_at_mut_checked(12) {
        header[8..].copy_from_slice(&crc32fast::hash(payload).to_le_bytes());
    }
    bytes
}

/// Analyzes an input, and checks that the spans slice its text and the score is a number.
pub fn analyze<'a>(analyzer: &Analyzer, input: impl Into<Input<'a>>, language: Option<Language>) {
    let options = AnalyzeOptions { language, ..Default::default() };
    let Ok(mut analysis) = analyzer.analyze(input, options) else { return };
    let explanation = &analysis.explanation;
    let spans = (explanation.sentences.iter().map(|sentence| (sentence.start, sentence.end)))
        .chain(explanation.evidence.iter().map(|evidence| (evidence.start, evidence.end)))
        .chain(analysis.aspects.iter().map(|aspect| (aspect.start, aspect.end)));
    for (start, end) in spans {
        assert!(analysis.text.get(start as usize..end as usize).is_some());
    }
    assert!(explanation.verdict.score.is_none_or(f64::is_finite));
    analysis.to_utf16();
}
