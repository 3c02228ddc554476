//! Results as flat runs of numbers, which `pkg/src/record.ts` reads straight from memory. That
//! costs a small part of building each object through imported functions.

use crate::{Explanation, Label, Language, Probabilities, Verdict};

/// One result.
#[derive(Default)]
pub struct Record {
    numbers: Vec<f64>,
}

impl Record {
    /// Empties the record and keeps its memory.
    pub fn clear(&mut self) {
        self.numbers.clear();
    }

    /// Where the first number is.
    pub fn address(&self) -> usize {
        self.numbers.as_ptr().expose_provenance()
    }

    /// Appends a verdict.
    pub fn verdict(&mut self, verdict: &Verdict) {
        let Probabilities { positive, negative, neutral } =
            verdict.probabilities.unwrap_or(Probabilities::NEUTRAL);
        self.numbers.extend([
            label(verdict.label),
            language(verdict.language),
            verdict.score.unwrap_or_default(),
            positive,
            negative,
            neutral,
            verdict.stars.unwrap_or_default(),
        ]);
    }

    /// Appends an explanation, whose offsets already count UTF-16 units.
    pub fn explanation(&mut self, explanation: &Explanation) {
        self.verdict(&explanation.verdict);
        self.numbers.push(explanation.mixed.into());
        self.list(&explanation.sentences, |record, sentence| {
            let (start, end) = (sentence.start.into(), sentence.end.into());
            record.numbers.extend([start, end, label(sentence.label), sentence.score]);
        });
        self.list(&explanation.evidence, |record, evidence| {
            record.numbers.extend([evidence.start.into(), evidence.end.into(), evidence.weight]);
        });
    }

    fn list<T>(&mut self, items: &[T], write: impl Fn(&mut Self, &T)) {
        self.numbers.push(items.len() as f64);
        items.iter().for_each(|item| write(self, item));
    }
}

fn label(label: Label) -> f64 {
    (label as u8).into()
}

/// The code's letters as the digits of a number in base 256.
fn language(language: Language) -> f64 {
    language.as_str().bytes().fold(0, |number, letter| number << 8 | u32::from(letter)).into()
}
