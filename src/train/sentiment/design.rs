//! Turns samples into the learner's numbered features.

use super::gram_numbers::{GramCounts, GramNumbers};
use super::samples::{Sample, each_document};
use crate::job::ProgressReporter;
use crate::learn::gated::{GatedData, GatedRun, Instance};
use crate::sentiment::linear::features::{self, Clause, Features, Gram, Occurrence, Place, mark};
use crate::sentiment::linear::head::{self, Margins};
use crate::sentiment::vocabulary::{Term, Traits, Vocabulary, WordId};
use crate::{Label, Result};
use std::ops::Range;

/// How many features are written between two reports of progress.
const STEP: usize = 1 << 18;

/// A negated word starts from this multiple of its plain polarity, so that "no rust" is praise
/// even if no text says it.
pub const MIRROR: f32 = -0.5;

/// A gram is kept if it occurs `least` times in the samples that are `counted`.
#[derive(Clone, Copy, Debug)]
pub struct Commonness {
    pub least: u8,
    pub counted: fn(&Sample) -> bool,
}

/// Samples as numbered features: two for each word, plain and negated; the same two again for
/// brief texts; and then the grams.
pub struct Design {
    /// The examples, in the order of the samples.
    pub data: GatedData,
    /// The grams, in the order of their numbers.
    pub grams: Vec<Gram>,
    /// The number of the first gram.
    pub first_gram: usize,
    /// The size of each sample, as in [`Margins`].
    pub sizes: Vec<f32>,
    /// The terms of each sample.
    pub terms: Vec<Vec<Term>>,
}

/// The number of a word's feature.
pub fn word_feature(id: WordId, negated: bool) -> usize {
    2 * usize::from(id) + usize::from(negated)
}

impl Design {
    /// Featurizes samples, keeping the grams that are common enough.
    pub async fn new(
        samples: &[Sample],
        vocabulary: &Vocabulary,
        Commonness { least, counted }: Commonness,
        reporter: &ProgressReporter,
    ) -> Result<Self> {
        let rows = vocabulary.rows();
        let mut counts = GramCounts::new(
            samples.iter().filter(|one| counted(one)).map(|sample| sample.text.len()).sum(),
        );
        let (mut terms, mut text) = (Vec::with_capacity(samples.len()), TextFeatures::default());
        each_document(samples, "reading", &reporter.nth(0, 2), |document| {
            terms.push(vocabulary.read(document).terms);
            if counted(&samples[terms.len() - 1]) {
                text.extract(&terms[terms.len() - 1], rows);
                text.grams.iter().for_each(|grams| counts.add(grams));
            }
        })
        .await?;
        let first_gram = 4 * rows.len();
        let mut writer = Writer {
            data: GatedData::default(),
            rows,
            numbers: counts.into_numbers(least, first_gram as u32),
            numbered: Default::default(),
            clauses: Vec::new(),
            mirrored: Vec::new(),
            brief: Vec::new(),
            terms: 0,
        };
        let (reporter, mut reported, mut sizes) = (reporter.nth(1, 2), 0, Vec::new());
        for (index, (sample, terms)) in samples.iter().zip(&terms).enumerate() {
            text.extract(terms, rows);
            sizes.push(writer.write(sample, &text));
            if writer.data.features.len() > reported + STEP {
                reported = writer.data.features.len();
                reporter.report("featurizing", index, samples.len()).await;
            }
        }
        Ok(Self { data: writer.data, grams: writer.numbers.grams, first_gram, sizes, terms })
    }

    /// How many features there are.
    pub fn dimension(&self) -> usize {
        self.first_gram + self.grams.len()
    }
}

/// The features of one text.
#[derive(Default)]
struct TextFeatures {
    features: Features,
    /// The grams that end at its fresh terms: those of words, and those of classes.
    grams: [Vec<Occurrence>; 2],
}

impl TextFeatures {
    fn extract(&mut self, terms: &[Term], rows: &[Traits]) {
        let Self { features, grams: [of_words, of_classes] } = self;
        features.extract(terms, rows);
        let keep = |grams: &mut Vec<Occurrence>, found: Occurrence| {
            if features.places()[found.term].is_fresh() {
                grams.push(found);
            }
        };
        of_words.clear();
        of_classes.clear();
        features.each_word_gram(|found| keep(of_words, found));
        features.each_class_gram(|found| keep(of_classes, found));
    }
}

/// A clause whose features are written.
struct Closed {
    kind: Clause,
    own: Range<usize>,
    mirrored: Range<usize>,
    terms: u32,
}

struct Writer<'a> {
    data: GatedData,
    rows: &'a [Traits],
    numbers: GramNumbers,
    /// The current text's common grams of each kind, as terms and numbers.
    numbered: [Vec<(u32, u32)>; 2],
    /// The current text's clauses.
    clauses: Vec<Closed>,
    /// The plain features of the current clause's negated words.
    mirrored: Vec<u32>,
    /// The features of the current text's first words, with their clauses.
    brief: Vec<(usize, u32)>,
    /// The current text's fresh terms so far.
    terms: u32,
}

impl Writer<'_> {
    /// Adds a sample, and gives its size.
    fn write(&mut self, sample: &Sample, text: &TextFeatures) -> f32 {
        for (grams, numbered) in text.grams.iter().zip(&mut self.numbered) {
            self.numbers.number_common(grams, numbered);
        }
        self.terms = 0;
        self.clauses.clear();
        let (mut first_term, mut written) = (0, [0; 2]);
        for run in text.features.runs() {
            let (start, earlier) = (self.data.features.len(), self.terms);
            let places = &text.features.places()[first_term..run.end as usize];
            for place in places.iter().filter(|place| place.is_fresh()) {
                self.write_word(place, sample.domain);
            }
            first_term = run.end as usize;
            self.write_grams(&mut written, run.end);
            let middle = self.data.features.len();
            self.data.features.append(&mut self.mirrored);
            let (own, mirrored) = (start..middle, middle..self.data.features.len());
            let closed = Closed { kind: run.clause(), own, mirrored, terms: self.terms - earlier };
            self.clauses.extend((closed.terms > 0).then_some(closed));
        }
        let first_run = self.data.runs.len();
        self.write_runs();
        let (size, value) = Margins::size_and_damping(self.terms);
        self.data.instances.push(Instance {
            runs: first_run..self.data.runs.len(),
            value,
            targets: [sample.positivity, f32::from(sample.label == Label::Neutral)],
            weights: [sample.weight.polarity, sample.weight.neutrality],
            offsets: [0.0; 2],
            fold: sample.fold,
        });
        size
    }

    fn write_word(&mut self, place: &Place, domain: WordId) {
        let (id, negated) = (place.id(), place.is_negated());
        self.terms += 1;
        let features = &mut self.data.features;
        let start = features.len();
        features.push(word_feature(id, negated) as u32);
        if negated {
            self.mirrored.push(word_feature(id, false) as u32);
        }
        // A graded word shares a weight with its class, so that it has one even if no text uses it.
        let grade = self.rows[usize::from(id)].grade;
        if grade != 0 {
            features.push(word_feature(features::class(grade, negated), false) as u32);
        }
        if Margins::brevity(self.terms) > 0.0 {
            let clause = self.clauses.len();
            self.brief.extend(features[start..].iter().map(|&feature| (clause, feature)));
        }
        if domain != 0 {
            features.push(self.numbers.number(Gram::new(mark::DOMAIN, domain, id)));
        }
    }

    /// Adds the grams that end before a term, in the order of the text. `written` counts those of each kind.
    fn write_grams(&mut self, written: &mut [usize; 2], end: u32) {
        loop {
            let term =
                |kind: usize| self.numbered[kind].get(written[kind]).map_or(end, |next| next.0);
            let kind = usize::from(term(1) < term(0));
            if term(kind) >= end {
                return;
            }
            self.data.features.push(self.numbered[kind][written[kind]].1);
            written[kind] += 1;
        }
    }

    /// Adds each clause's runs, and then its words once more as far as the text is brief.
    fn write_runs(&mut self) {
        let (data, clauses, first_brief) =
            (&mut self.data, &self.clauses, 2 * self.rows.len() as u32);
        let run = |index: usize, features: Range<usize>, factors: [f32; 2]| {
            let Closed { kind, terms, .. } = clauses[index];
            let gate = head::gate(kind, index, clauses.len());
            let factors = factors.map(|factor| factor * head::clause_damping(terms));
            (!features.is_empty()).then_some(GatedRun { features, gate, factors })
        };
        for (index, Closed { own, mirrored, .. }) in clauses.iter().enumerate() {
            data.runs.extend(run(index, own.clone(), [1.0; 2]));
            data.runs.extend(run(index, mirrored.clone(), [MIRROR, 0.0]));
        }
        let brevity = Margins::brevity(self.terms);
        for words in self.brief.chunk_by(|a, b| a.0 == b.0).filter(|_| brevity > 0.0) {
            let start = data.features.len();
            data.features.extend(words.iter().map(|(_, feature)| feature + first_brief));
            data.runs.extend(run(words[0].0, start..data.features.len(), [brevity, 0.0]));
        }
        self.brief.clear();
    }
}
