//! The method's reasons: each feature's contribution, handed to the lexicon words that raised it.

use super::MetaModel;
use super::tagging::Tagged;
use crate::learn::Cell;
use crate::sentiment::{Evidence, Explanation, Sentence};
use crate::syntax::{Parse, Word};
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
        Explanation {
            verdict: Verdict::new(self.judge(parse.words(), &row), language),
            mixed: holds(1.0) && holds(-1.0),
            sentences: parse.sentences().map(|words| self.sentence(words)).collect(),
            evidence,
        }
    }

    fn sentence(&self, words: &[Word]) -> Sentence {
        let probabilities = self.probabilities(words);
        let (start, end) = (words[0].span.start, words[words.len() - 1].span.end);
        Sentence { start, end, label: probabilities.label(), score: probabilities.score() }
    }

    fn evidence(&self, tagged: &[Tagged], row: &[Cell]) -> Vec<Evidence> {
        let mut occurrences = Vec::new();
        self.featurizer.visit(tagged, |column, word| occurrences.push((column, word)));
        occurrences.sort_unstable();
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
