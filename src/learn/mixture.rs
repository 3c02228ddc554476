//! A fitted topic model, LDA or JST: its stored counts, and deterministic inference for new
//! documents by zero-order collapsed variational Bayes (Asuncion et al. 2009).

use crate::collections::highest;
use serde::{Deserialize, Serialize};

/// The most cells, pairs of a label and a topic, that a model can have.
pub const MAX_CELLS: usize = 256;

/// Passes of inference over a document. More move a share by less than a hundredth.
const PASSES: usize = 5;
/// A word keeps its largest cells, up to this many.
const CELLS_OF_A_WORD: usize = 12;
/// A cell that holds less than this share of a word's occurrences is dropped.
const LEAST_SHARE: f32 = 0.03;
/// Counts are stored as logarithms, with this many steps to a doubling.
const STEPS: f32 = 2.0;

/// The shape of a model, and its priors on documents.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Prior {
    /// How many sentiment labels there are, at most 64.
    pub labels: u8,
    /// How many topics each label has.
    pub topics: u16,
    /// The pseudo-count α of each topic under each label.
    pub alpha: f32,
    /// The pseudo-count γ of each label.
    pub gamma: f32,
}

impl Prior {
    /// Latent Dirichlet allocation.
    pub fn lda(topics: u16, alpha: f32) -> Self {
        Self { labels: 1, topics, alpha, gamma: 1.0 }
    }

    /// How many pairs of a label and a topic there are. A label's cells are adjacent.
    pub fn cells(self) -> usize {
        usize::from(self.labels) * usize::from(self.topics)
    }

    /// The factor `(n_dl + γ) / (n_dl + Tα)` of a label that holds `words` of a document.
    pub fn label_factor(self, words: f32) -> f32 {
        (words + self.gamma) / (words + f32::from(self.topics) * self.alpha)
    }
}

/// How often each word lies in each cell, pruned and rounded for storage.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Counts {
    prior: Prior,
    /// How many cells each word has.
    lengths: Vec<u8>,
    cells: Vec<u8>,
    logarithms: Vec<u8>,
}

impl Counts {
    /// A model of no words.
    pub fn new(prior: Prior) -> Self {
        Self { prior, lengths: Vec::new(), cells: Vec::new(), logarithms: Vec::new() }
    }

    /// Adds the next word, given its count in each cell.
    pub fn push(&mut self, counts: impl Iterator<Item = u32>) {
        let row: Vec<(u8, u32)> = (0..=u8::MAX).zip(counts).filter(|cell| cell.1 > 0).collect();
        let least = LEAST_SHARE * row.iter().map(|cell| cell.1).sum::<u32>() as f32;
        let mut row = highest(&row, CELLS_OF_A_WORD, |cell| cell.1 as f32);
        let keep = row.iter().skip(1).take_while(|cell| cell.1 as f32 >= least).count() + 1;
        row.truncate(keep);
        self.lengths.push(row.len() as u8);
        for (cell, count) in row {
            self.cells.push(cell);
            self.logarithms.push((libm::log2f(count as f32) * STEPS + 0.5) as u8);
        }
    }
}

/// A word's part in one cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Entry {
    /// The cell.
    pub cell: u8,
    /// The probability of the word, given the cell.
    pub chance: f32,
}

/// Compiled [`Counts`].
#[derive(Clone, Debug)]
pub struct Mixture {
    prior: Prior,
    starts: Vec<u32>,
    entries: Vec<Entry>,
}

impl Mixture {
    /// Checks and compiles the counts of a vocabulary of `words` words.
    pub fn compile(counts: &Counts, words: usize) -> Result<Self, &'static str> {
        let Counts { prior, lengths, cells, logarithms } = counts;
        let stored: u64 = lengths.iter().map(|&length| u64::from(length)).sum();
        if !(1..=MAX_CELLS).contains(&prior.cells())
            || ![prior.alpha, prior.gamma].iter().all(|count| (1e-4..1e4).contains(count))
        {
            return Err("its priors are out of range");
        }
        if lengths.len() != words
            || [cells.len() as u64, logarithms.len() as u64] != [stored; 2]
            || cells.iter().any(|&cell| usize::from(cell) >= prior.cells())
            || logarithms.iter().any(|&logarithm| f32::from(logarithm) > 32.0 * STEPS)
        {
            return Err("its counts do not match its words and topics");
        }
        let mut totals = [0.0; MAX_CELLS];
        let mut entries = Vec::with_capacity(cells.len());
        for (&cell, &logarithm) in cells.iter().zip(logarithms) {
            let count = libm::exp2f(f32::from(logarithm) / STEPS);
            totals[usize::from(cell)] += count;
            entries.push(Entry { cell, chance: count });
        }
        entries.iter_mut().for_each(|entry| entry.chance /= totals[usize::from(entry.cell)]);
        let mut starts = vec![0];
        for &length in lengths {
            starts.push(starts[starts.len() - 1] + u32::from(length));
        }
        Ok(Self { prior: *prior, starts, entries })
    }

    /// The model's shape.
    pub fn prior(&self) -> Prior {
        self.prior
    }

    /// The cells in which a word lies.
    pub fn entries(&self, word: u32) -> &[Entry] {
        &self.entries[self.starts[word as usize] as usize..self.starts[word as usize + 1] as usize]
    }

    /// How many of a document's words are expected to lie in each cell.
    pub fn infer(&self, words: &[u32]) -> Vec<f32> {
        let (prior, topics) = (self.prior, usize::from(self.prior.topics));
        let mut shares = vec![0.0; words.iter().map(|&word| self.entries(word).len()).sum()];
        let mut counts = [0.0_f32; MAX_CELLS];
        let mut factors = [1.0; MAX_CELLS];
        for pass in 0..PASSES {
            // The first pass sees no context, so that the first words do not lead the others.
            let context = if pass == 0 { 0.0 } else { 1.0 };
            if pass > 0 && prior.labels > 1 {
                let labels = counts[..prior.cells()].chunks(topics);
                for (counts, factors) in labels.zip(factors.chunks_mut(topics)) {
                    factors.fill(prior.label_factor(counts.iter().sum()));
                }
            }
            let mut rest = shares.as_mut_slice();
            for entries in words.iter().map(|&word| self.entries(word)) {
                let own;
                (own, rest) = rest.split_at_mut(entries.len());
                let mut total = f32::MIN_POSITIVE;
                for (entry, share) in entries.iter().zip(&mut *own) {
                    let cell = usize::from(entry.cell);
                    counts[cell] = (counts[cell] - *share).clamp(0.0, f32::INFINITY);
                    *share = entry.chance * (context * counts[cell] + prior.alpha) * factors[cell];
                    total += *share;
                }
                for (entry, share) in entries.iter().zip(own) {
                    *share /= total;
                    counts[usize::from(entry.cell)] += *share;
                }
            }
        }
        counts[..prior.cells()].to_vec()
    }
}
