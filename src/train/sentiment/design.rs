//! Turns samples into the learner's numbered features.

use crate::job::Pacer;
use crate::learn::gated::{Dataset, Instance, Run};
use crate::sentiment::linear::features::{self, Clause, Gram, Sink, mark};
use crate::sentiment::linear::head::{self, Margins, Pair};
use crate::sentiment::vocabulary::{Row, Term, Vocabulary, WordId};
use crate::text::Document;
use crate::{Label, Result};
use rustc_hash::FxHashMap;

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
    pacer: &Pacer,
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
            pacer.report(stage, index, samples.len()).await;
        }
    }
    Ok(())
}

/// Samples as numbered features: two for each word, plain and negated, and then the grams.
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
        pacer: &Pacer,
    ) -> Result<Self> {
        let rows = vocabulary.rows();
        let mut counter = Counter::new(samples.iter().map(|sample| sample.text.len()).sum());
        let mut terms = Vec::with_capacity(samples.len());
        each_document(samples, "reading", &pacer.nth(0, 2), |document| {
            terms.push(vocabulary.read(document).terms);
            features::extract(&terms[terms.len() - 1], rows, &mut counter);
            counter.count_pending();
        })
        .await?;
        let design = Self {
            data: Dataset::default(),
            grams: Vec::new(),
            first_gram: 2 * rows.len(),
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
            mirrored: Vec::new(),
            fresh: false,
            terms: 0,
            domain: 0,
        };
        let (pacer, mut reported) = (pacer.nth(1, 2), 0);
        for (index, (sample, terms)) in samples.iter().zip(&terms).enumerate() {
            writer.write(sample, terms);
            if writer.design.data.features.len() > reported + STEP {
                reported = writer.design.data.features.len();
                pacer.report("featurizing", index, samples.len()).await;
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

struct Writer<'a> {
    design: Design,
    rows: &'a [Row],
    counter: Counter,
    least: u8,
    numbers: FxHashMap<Gram, u32>,
    /// The current text's clauses, where their own features end, and where the mirrored ones do.
    clauses: Vec<(Clause, usize, usize)>,
    /// The plain features of the current clause's negated words.
    mirrored: Vec<u32>,
    fresh: bool,
    terms: u32,
    domain: WordId,
}

impl Writer<'_> {
    fn write(&mut self, sample: &Sample, terms: &[Term]) {
        let mut start = self.design.data.features.len();
        (self.terms, self.domain) = (0, sample.domain);
        self.clauses.clear();
        self.clauses.push((Clause::Main, start, start));
        features::extract(terms, self.rows, self);
        let (data, clauses) = (&mut self.design.data, &self.clauses[1..]);
        let first_run = data.runs.len();
        for (index, &(clause, middle, end)) in clauses.iter().enumerate() {
            let gate = head::gate(clause, index, clauses.len());
            data.runs.push(Run { features: start..middle, gate, factors: [1.0; 2] });
            let mirrored = Run { features: middle..end, gate, factors: [MIRROR, 0.0] };
            data.runs.extend((middle < end).then_some(mirrored));
            start = end;
        }
        let (size, value) = Margins::size_and_damping(self.terms);
        self.design.sizes.push(size);
        data.instances.push(Instance {
            runs: first_run..data.runs.len(),
            value,
            targets: [sample.positivity, f32::from(sample.label == Label::Neutral)],
            weights: [sample.weight.polarity, sample.weight.neutrality],
            offsets: [0.0; 2],
            fold: sample.fold,
        });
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
        features.push(word_feature(id, negated) as u32);
        self.mirrored.extend(negated.then(|| word_feature(id, false) as u32));
        // A graded word shares a weight with its class, so that it has one even if no text uses it.
        let grade = self.rows[usize::from(id)].grade;
        features.extend(
            (grade != 0).then(|| word_feature(features::class(grade, negated), false) as u32),
        );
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
        if self.clauses.last().is_some_and(|&(.., last)| last < middle) {
            self.clauses.push((clause, middle, features.len()));
        }
    }
}
