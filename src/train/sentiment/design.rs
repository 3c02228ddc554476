//! Turns samples into the learner's numbered features.

use crate::job::ProgressReporter;
use crate::learn::gated::{Dataset, Instance, Run};
use crate::sentiment::linear::features::{self, Clause, Gram, Sink, mark};
use crate::sentiment::linear::head::{self, Margins, Pair};
use crate::sentiment::vocabulary::{Term, Traits, Vocabulary, WordId};
use crate::text::Document;
use crate::{Label, Result};
use rustc_hash::FxHashMap;
use std::ops::Range;

/// How many bytes of text are read between two reports of progress.
const STEP: usize = 1 << 18;

/// A negated word starts from this multiple of its plain polarity, so that "no rust" is praise
/// even if no text says it.
pub const MIRROR: f32 = -0.5;

/// A text to learn from.
#[derive(Clone, Debug)]
pub struct Sample {
    /// The text.
    pub text: String,
    /// Its class.
    pub label: Label,
    /// How positive it is, from 0 to 1.
    pub positivity: f32,
    /// How much it counts towards each of the model's two judgements.
    pub weight: Pair<f32>,
    /// The fold that holds it out.
    pub fold: usize,
    /// Its domain, or 0. A domain gets its own copy of each word's weights, which soaks up what
    /// holds only there and is dropped after training (Daumé 2007).
    pub domain: WordId,
}

/// Calls `visit` with each sample's document, and reports progress.
pub async fn each_document(
    samples: &[Sample],
    stage: &'static str,
    reporter: &ProgressReporter,
    mut visit: impl FnMut(&Document),
) -> Result<()> {
    let (mut buffer, mut bytes) = (Vec::new(), 0);
    for (index, sample) in samples.iter().enumerate() {
        let document = Document::with_buffer(&sample.text, buffer)
            .map_err(|error| error.at(format_args!("examples[{index}]")))?;
        visit(&document);
        (buffer, bytes) = (document.into_buffer(), bytes + sample.text.len());
        if bytes > STEP {
            bytes = 0;
            reporter.report(stage, index, samples.len()).await;
        }
    }
    Ok(())
}

/// Samples as numbered features: two for each word, plain and negated; the same two again for
/// brief texts; and then the grams.
pub struct Design {
    /// The examples, in the order of the samples.
    pub data: Dataset,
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
    /// Featurizes samples, keeping the grams that occur at least `least` times.
    pub async fn new(
        samples: &[Sample],
        vocabulary: &Vocabulary,
        least: u8,
        reporter: &ProgressReporter,
    ) -> Result<Self> {
        let rows = vocabulary.rows();
        let mut counter = Counter::new(samples.iter().map(|sample| sample.text.len()).sum());
        let mut terms = Vec::with_capacity(samples.len());
        each_document(samples, "reading", &reporter.nth(0, 2), |document| {
            terms.push(vocabulary.read(document).terms);
            features::extract(&terms[terms.len() - 1], rows, &mut counter);
            counter.count_pending();
        })
        .await?;
        let design = Self {
            data: Dataset::default(),
            grams: Vec::new(),
            first_gram: 4 * rows.len(),
            sizes: Vec::new(),
            terms: Vec::new(),
        };
        let mut writer = Writer {
            design,
            rows,
            counter,
            least,
            numbers: FxHashMap::default(),
            clauses: Vec::new(),
            opened: (0, 0),
            mirrored: Vec::new(),
            brief: Vec::new(),
            fresh: false,
            terms: 0,
            domain: 0,
        };
        let (reporter, mut reported) = (reporter.nth(1, 2), 0);
        for (index, (sample, terms)) in samples.iter().zip(&terms).enumerate() {
            writer.write(sample, terms);
            if writer.design.data.features.len() > reported + STEP {
                reported = writer.design.data.features.len();
                reporter.report("featurizing", index, samples.len()).await;
            }
        }
        Ok(Self { terms, ..writer.design })
    }

    /// How many features there are.
    pub fn dimension(&self) -> usize {
        self.first_gram + self.grams.len()
    }
}

/// Counts grams in a hashed table of bytes. A collision only lets a rare gram through.
struct Counter {
    counts: Vec<u8>,
    /// The current text's grams. Looking them up together lets the cache misses overlap.
    pending: Vec<Gram>,
    fresh: bool,
}

impl Counter {
    fn new(text_bytes: usize) -> Self {
        Self {
            counts: vec![0; text_bytes.clamp(1 << 16, 1 << 26).next_power_of_two()],
            pending: Vec::new(),
            fresh: false,
        }
    }

    fn slot(&self, gram: Gram) -> usize {
        (gram.0.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (64 - self.counts.len().ilog2())) as usize
    }

    fn count_pending(&mut self) {
        for &gram in &self.pending {
            let slot = self.slot(gram);
            self.counts[slot] = self.counts[slot].saturating_add(1);
        }
        self.pending.clear();
    }
}

impl Sink for Counter {
    fn term(&mut self, _: WordId, _: bool, fresh: bool) {
        self.fresh = fresh;
    }

    fn gram(&mut self, gram: Gram, _: usize) {
        self.pending.extend(self.fresh.then_some(gram));
    }

    fn close(&mut self, _: Clause) {}
}

/// A clause whose features are written.
struct Closed {
    kind: Clause,
    own: Range<usize>,
    mirrored: Range<usize>,
    terms: u32,
}

struct Writer<'a> {
    design: Design,
    rows: &'a [Traits],
    counter: Counter,
    least: u8,
    numbers: FxHashMap<Gram, u32>,
    /// The current text's clauses.
    clauses: Vec<Closed>,
    /// How many features, and how many of the text's terms, stand before the current clause.
    opened: (usize, u32),
    /// The plain features of the current clause's negated words.
    mirrored: Vec<u32>,
    /// The features of the current text's first words, with their clauses.
    brief: Vec<(usize, u32)>,
    fresh: bool,
    terms: u32,
    domain: WordId,
}

impl Writer<'_> {
    fn write(&mut self, sample: &Sample, terms: &[Term]) {
        (self.terms, self.domain) = (0, sample.domain);
        self.opened = (self.design.data.features.len(), 0);
        self.clauses.clear();
        features::extract(terms, self.rows, self);
        let first_run = self.design.data.runs.len();
        self.write_runs();
        let (size, value) = Margins::size_and_damping(self.terms);
        self.design.sizes.push(size);
        let data = &mut self.design.data;
        data.instances.push(Instance {
            runs: first_run..data.runs.len(),
            value,
            targets: [sample.positivity, f32::from(sample.label == Label::Neutral)],
            weights: [sample.weight.polarity, sample.weight.neutrality],
            offsets: [0.0; 2],
            fold: sample.fold,
        });
    }

    /// Adds each clause's runs, and then its words once more as far as the text is brief.
    fn write_runs(&mut self) {
        let (Design { data, first_gram, .. }, clauses) = (&mut self.design, &self.clauses);
        let run = |index: usize, features: Range<usize>, factors: [f32; 2]| {
            let Closed { kind, terms, .. } = clauses[index];
            let gate = head::gate(kind, index, clauses.len());
            let factors = factors.map(|factor| factor * head::clause_damping(terms));
            (!features.is_empty()).then_some(Run { features, gate, factors })
        };
        for (index, Closed { own, mirrored, .. }) in clauses.iter().enumerate() {
            data.runs.extend(run(index, own.clone(), [1.0; 2]));
            data.runs.extend(run(index, mirrored.clone(), [MIRROR, 0.0]));
        }
        let brevity = Margins::brevity(self.terms);
        for words in self.brief.chunk_by(|a, b| a.0 == b.0).filter(|_| brevity > 0.0) {
            let start = data.features.len();
            data.features.extend(words.iter().map(|(_, feature)| feature + *first_gram as u32 / 2));
            data.runs.extend(run(words[0].0, start..data.features.len(), [brevity, 0.0]));
        }
        self.brief.clear();
    }

    fn push_gram(&mut self, gram: Gram) {
        let Design { data, grams, first_gram, .. } = &mut self.design;
        data.features.push(*self.numbers.entry(gram).or_insert_with(|| {
            grams.push(gram);
            (*first_gram + grams.len() - 1) as u32
        }));
    }
}

impl Sink for Writer<'_> {
    fn term(&mut self, id: WordId, negated: bool, fresh: bool) {
        self.fresh = fresh;
        if !fresh {
            return;
        }
        self.terms += 1;
        let features = &mut self.design.data.features;
        let start = features.len();
        features.push(word_feature(id, negated) as u32);
        self.mirrored.extend(negated.then(|| word_feature(id, false) as u32));
        // A graded word shares a weight with its class, so that it has one even if no text uses it.
        let grade = self.rows[usize::from(id)].grade;
        features.extend(
            (grade != 0).then(|| word_feature(features::class(grade, negated), false) as u32),
        );
        if Margins::brevity(self.terms) > 0.0 {
            let clause = self.clauses.len();
            self.brief.extend(features[start..].iter().map(|&feature| (clause, feature)));
        }
        if self.domain != 0 {
            self.push_gram(Gram::new(mark::DOMAIN, self.domain, id));
        }
    }

    fn gram(&mut self, gram: Gram, _: usize) {
        self.counter.pending.extend(self.fresh.then_some(gram));
    }

    fn close(&mut self, clause: Clause) {
        let mut pending = std::mem::take(&mut self.counter.pending);
        let mut kept = 0;
        for at in 0..pending.len() {
            pending[kept] = pending[at];
            kept += usize::from(self.counter.counts[self.counter.slot(pending[at])] >= self.least);
        }
        pending.drain(..).take(kept).for_each(|gram| self.push_gram(gram));
        self.counter.pending = pending;
        let features = &mut self.design.data.features;
        let middle = features.len();
        features.append(&mut self.mirrored);
        let (start, earlier) = std::mem::replace(&mut self.opened, (features.len(), self.terms));
        let (own, mirrored, terms) = (start..middle, middle..features.len(), self.terms - earlier);
        self.clauses.extend((terms > 0).then_some(Closed { kind: clause, own, mirrored, terms }));
    }
}
