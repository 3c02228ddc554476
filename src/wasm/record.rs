//! Results as flat runs of numbers, which `pkg/src/record.ts` reads straight from memory. That
//! costs a small part of building each object through imported functions.

use crate::{Explanation, Label, Language, Probabilities, Verdict};

/// One result.
#[derive(Default)]
pub struct Record {
    pub numbers: Vec<f64>,
    /// Its strings, end to end, so that JavaScript decodes once. Each one's length is among the numbers.
    #[cfg(feature = "analyze")]
    pub strings: String,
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

    /// Appends a language, or 0.
    pub fn language(&mut self, code: Option<Language>) {
        self.numbers.push(code.map_or(0.0, language));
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

#[cfg(feature = "analyze")]
impl Record {
    /// Writes an analysis, whose offsets already count UTF-16 units. Its text is left out unless
    /// `with_text`, since the caller has it already.
    pub fn analysis(&mut self, analysis: &crate::analyzer::Analysis, with_text: bool) {
        self.strings.clear();
        // The address and the length of the strings, once they are known.
        self.numbers.extend([0.0; 2]);
        self.explanation(&analysis.explanation);
        self.string(if with_text { &analysis.text } else { "" });
        self.numbers.push(analysis.subjectivity.unwrap_or(f64::NAN));
        self.list(&analysis.aspects, |record, aspect| {
            record.string(&aspect.term);
            record.string(&aspect.key);
            let (start, end) = (aspect.start.into(), aspect.end.into());
            record.numbers.extend([start, end, label(aspect.label), aspect.score]);
        });
        self.list(&analysis.keywords, |record, keyword| {
            record.string(&keyword.term);
            record.numbers.push(keyword.score);
        });
        self.list(&analysis.topics, |record, topic| {
            record.numbers.push(topic.id.into());
            record.list(&topic.words, |record, word| record.string(word));
            record.numbers.push(topic.weight);
        });
        self.numbers[0] = self.strings.as_ptr().expose_provenance() as f64;
        self.numbers[1] = self.strings.len() as f64;
    }

    /// Moves the long lists out of a summary: its aspects, and each theme's mentions.
    pub fn take_lists(&mut self, summary: &mut crate::Summary) {
        self.list(&std::mem::take(&mut summary.aspects), |record, aspect| {
            record.string(&aspect.term);
            record.string(&aspect.key);
            let counts = [aspect.count, aspect.positive, aspect.negative, aspect.neutral];
            record.numbers.extend(counts.map(f64::from));
            record.numbers.push(aspect.score);
            record.list(&aspect.examples, |record, example| {
                record.numbers.push(example.index.into());
                record.string(&example.sentence);
                record.numbers.push(label(example.label));
            });
        });
        for theme in &mut summary.themes {
            self.list(&std::mem::take(&mut theme.mentions), |record, mention| {
                record.numbers.extend([mention.index, mention.start, mention.end].map(f64::from));
                record.numbers.push(label(mention.label));
            });
        }
    }

    fn string(&mut self, string: &str) {
        let mut units = string.len() as u32;
        crate::text::to_utf16(string, [&mut units]);
        self.numbers.push(units.into());
        self.strings.push_str(string);
    }
}

fn label(label: Label) -> f64 {
    (label as u8).into()
}

/// The code's letters as the digits of a number in base 256, the first the lowest.
fn language(language: Language) -> f64 {
    let [first, second, third] = language.letters();
    u32::from_le_bytes([first, second, third, 0]).into()
}
