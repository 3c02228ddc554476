//! The method's reasons: each feature's contribution, handed to the lexicon words that raised it.

use super::model::MetaModel;
use super::tagging::Tagged;
use crate::collections::ascending;
use crate::learn::Cell;
use crate::sentiment::{Evidence, Explanation, Sentence};
use crate::syntax::{Parse, Word};
use crate::text::Span;
use crate::{Language, Verdict};

/// A word is clear praise or criticism if it alone moves even odds to 7 to 3.
const CLEAR: f64 = 0.85;
/// Evidence weaker than this share of the strongest is left out.
const FAINT: f64 = 0.15;

impl MetaModel {
    /// The verdict on a parsed text, with its reasons.
    pub fn explain(&self, parse: &Parse, language: Language) -> Explanation {
        let tagged = self.featurizer.tagger.tag(parse.words());
        let row = self.row(&tagged);
        let evidence = self.evidence(&tagged, &row);
        let holds = |sign: f64| evidence.iter().any(|word| sign * word.weight >= CLEAR);
        let whole = self.judge(parse.words(), &row);
        let sentence = |words: &[Word]| {
            let is_whole = words.len() == parse.words().len();
            let own = if is_whole { whole } else { self.probabilities(words) };
            let Span { start, end } = Word::span_of(words);
            Sentence { start, end, label: own.label(), score: own.score() }
        };
        Explanation {
            verdict: Verdict::new(whole, language),
            mixed: holds(1.0) && holds(-1.0),
            sentences: parse.sentences().map(sentence).collect(),
            evidence,
        }
    }

    fn evidence(&self, tagged: &[Tagged], row: &[Cell]) -> Vec<Evidence> {
        let mut occurrences = Vec::new();
        self.featurizer.visit(tagged, |column, word| occurrences.push((column, word)));
        let occurrences = ascending(&occurrences, |&(column, _)| column as u32);
        let mut weights = vec![0.0; tagged.len()];
        for (&cell, shared) in row.iter().zip(occurrences.chunk_by(|a, b| a.0 == b.0)) {
            let whole =
                f64::from(self.calibration.praise.slope) * self.scorer.contribution(row, cell);
            shared.iter().for_each(|&(_, word)| weights[word] += whole / shared.len() as f64);
        }
        let mut evidence: Vec<Evidence> = Vec::new();
        for (word, mut weight) in
            tagged.iter().zip(weights).filter(|(word, _)| word.entry.is_some())
        {
            // A negated word's span takes in the words since its negator.
            while let Some(inner) = evidence.pop_if(|last| last.end > word.span.start) {
                weight += inner.weight;
            }
            evidence.push(Evidence { start: word.span.start, end: word.span.end, weight });
        }
        let strongest = evidence.iter().map(|word| word.weight.abs()).fold(0.0, f64::max);
        evidence.retain(|word| word.weight.abs() > FAINT * strongest);
        evidence
    }
}
