//! Collapsed Gibbs sampling for the Joint Sentiment-Topic model (Lin et al. 2012), of which latent
//! Dirichlet allocation is the case of one label.
//!
//! A word's cell is a pair of a label and a topic. The chance of cell (l, z) is proportional to
//! `(n_lzw + β) / (n_lz + Σβ) · (n_dlz + α) / (n_dl + Tα) · (n_dl + γ)`. The first numerator is a
//! row of one table and the rest is kept up to date for the document, so a draw is one product of
//! two rows, without a branch.

use super::mixture::Prior;
use crate::collections::ranked;
use fastrand::Rng;
use wide::{f32x4, i32x4};

/// Documents that are sampled side by side. Each draw waits for the one before it in its document,
/// and the processor fills that wait with the other documents' draws.
const ABREAST: usize = 4;

/// The pseudo-count β of a word in a cell. A power of two adds to counts without rounding.
const BETA: f32 = 1.0 / 128.0;

/// What a document's leaning leaves of the chance of the labels that it leans away from.
const AGAINST_LEANING: f32 = 0.05;

/// A document to sample.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Text {
    /// Its words, as indices into the vocabulary.
    pub words: Vec<u32>,
    /// The labels that it is known to lean away from, one bit each.
    pub unlikely_labels: u64,
}

/// A Markov chain over the cells of a corpus's words.
#[derive(Clone, Debug)]
pub struct Sampler {
    prior: Prior,
    /// Vectors in a row: the cells, padded with zeros.
    width: usize,
    /// `n_lzw + β` for each word and cell; 0 where the word's label rules the cell out.
    table: Vec<f32x4>,
    /// `n_lz + Σβ` for each cell.
    totals: Vec<f32>,
    /// Longest first, so that documents abreast end together.
    documents: Vec<Assigned>,
    rng: Rng,
}

#[derive(Clone, Debug, Default)]
struct Assigned {
    draws: Vec<Draw>,
    unlikely_labels: u64,
}

#[derive(Clone, Copy, Debug)]
struct Draw {
    word: u32,
    cell: u32,
}

/// The state of a document that is being sampled.
#[derive(Clone, Debug)]
struct Lane {
    /// `n_dlz + α` for each cell.
    counts: Vec<f32>,
    /// Each cell's chance, but for the word's factor.
    weights: Vec<f32x4>,
    unlikely_labels: u64,
}

impl Sampler {
    /// A chain in a random state. Documents list words as indices into `labels`, which gives the
    /// one label that a word may take, if a lexicon fixes it.
    pub fn new(documents: &[Text], labels: &[Option<u8>], prior: Prior, seed: u64) -> Self {
        let width = prior.cells().div_ceil(4);
        let topics = u32::from(prior.topics);
        let cells_of = |word: usize| match labels[word].map(u32::from) {
            Some(label) => label * topics..(label + 1) * topics,
            None => 0..prior.cells() as u32,
        };
        let mut sampler = Self {
            prior,
            width,
            table: vec![f32x4::ZERO; labels.len() * width],
            totals: vec![0.0; prior.cells()],
            documents: Vec::new(),
            rng: Rng::with_seed(seed),
        };
        for word in 0..labels.len() {
            cells_of(word).for_each(|cell| sampler.count(Draw { word: word as u32, cell }, BETA));
        }
        for Text { words, unlikely_labels } in documents {
            let draw = |&word: &u32| Draw { word, cell: sampler.rng.u32(cells_of(word as usize)) };
            let draws: Vec<Draw> = words.iter().map(draw).collect();
            draws.iter().for_each(|&draw| sampler.count(draw, 1.0));
            sampler.documents.push(Assigned { draws, unlikely_labels: *unlikely_labels });
        }
        let mut all = std::mem::take(&mut sampler.documents);
        let longest_first =
            ranked(all.iter().map(|document| document.draws.len() as f32)).collect::<Vec<_>>();
        sampler.documents =
            longest_first.into_iter().map(|at| std::mem::take(&mut all[at])).collect();
        sampler
    }

    /// Draws a new cell for every word of the corpus.
    pub fn sweep(&mut self) {
        let mut lanes = vec![self.lane(); ABREAST];
        let mut sums = vec![f32x4::ZERO; self.width];
        let mut documents = std::mem::take(&mut self.documents);
        for group in documents.chunks_mut(ABREAST) {
            lanes.iter_mut().zip(&*group).for_each(|(lane, document)| self.begin(lane, document));
            let mut running = group.len();
            for position in 0..group[0].draws.len() {
                while group[running - 1].draws.len() <= position {
                    running -= 1;
                }
                let group = &mut group[..running];
                for (lane, Assigned { draws, .. }) in lanes.iter_mut().zip(&*group) {
                    self.shift(lane, draws[position], -1.0);
                }
                for (lane, Assigned { draws, .. }) in lanes.iter().zip(&mut *group) {
                    draws[position].cell = self.draw(lane, draws[position], &mut sums);
                }
                for (lane, Assigned { draws, .. }) in lanes.iter_mut().zip(&*group) {
                    self.shift(lane, draws[position], 1.0);
                }
            }
        }
        self.documents = documents;
    }

    /// How many of a word's occurrences lie in each cell.
    pub fn counts(&self, word: usize) -> impl Iterator<Item = u32> {
        let row = &self.table[word * self.width..][..self.width];
        row.iter().flat_map(|four| four.to_array()).take(self.prior.cells()).map(|n| n as u32)
    }

    /// The mean log probability of a word of the corpus, under the estimates of the present state.
    pub fn log_likelihood(&self) -> f64 {
        let mut lane = self.lane();
        let (mut sum, mut words) = (0.0, 0);
        for document in &self.documents {
            self.begin(&mut lane, document);
            let weights = lane.weights.iter().flat_map(|four| four.to_array());
            let mass: f32 = weights.zip(&self.totals).map(|(weight, total)| weight * total).sum();
            for draw in &document.draws {
                let row = &self.table[draw.word as usize * self.width..][..self.width];
                let chances = row.iter().zip(&lane.weights).map(|(&word, &weight)| word * weight);
                sum += libm::log(f64::from(chances.flat_map(f32x4::to_array).sum::<f32>() / mass));
            }
            words += document.draws.len();
        }
        sum / words.max(1) as f64
    }

    fn lane(&self) -> Lane {
        Lane {
            counts: vec![0.0; self.prior.cells()],
            weights: vec![f32x4::ZERO; self.width],
            unlikely_labels: 0,
        }
    }

    #[inline(always)]
    fn count(&mut self, Draw { word, cell }: Draw, change: f32) {
        let (word, cell) = (word as usize, cell as usize);
        self.table[word * self.width + cell / 4].as_mut_array()[cell % 4] += change;
        self.totals[cell] += change;
    }

    fn begin(&self, lane: &mut Lane, document: &Assigned) {
        lane.unlikely_labels = document.unlikely_labels;
        lane.counts.fill(self.prior.alpha);
        document.draws.iter().for_each(|draw| lane.counts[draw.cell as usize] += 1.0);
        (0..usize::from(self.prior.labels)).for_each(|label| self.weigh(lane, label));
    }

    /// Computes the weights of one label's cells.
    fn weigh(&self, lane: &mut Lane, label: usize) {
        let topics = usize::from(self.prior.topics);
        let cells = label * topics..(label + 1) * topics;
        let factor = if self.prior.labels == 1 {
            1.0
        } else {
            let words = lane.counts[cells.clone()].iter().map(|count| count - self.prior.alpha);
            let leaning =
                if lane.unlikely_labels >> label & 1 == 1 { AGAINST_LEANING } else { 1.0 };
            leaning * self.prior.label_factor(words.sum())
        };
        for cell in cells {
            lane.weights[cell / 4].as_mut_array()[cell % 4] =
                factor * lane.counts[cell] / self.totals[cell].max(BETA);
        }
    }

    /// Takes a word out of its cell or puts it in. A weight sees the other lanes' changes to its
    /// cell's total only when it is next computed, and the total is thousands of times larger.
    #[inline(always)]
    fn shift(&mut self, lane: &mut Lane, draw: Draw, change: f32) {
        let cell = draw.cell as usize;
        self.count(draw, change);
        lane.counts[cell] += change;
        if self.prior.labels == 1 {
            lane.weights[cell / 4].as_mut_array()[cell % 4] = lane.counts[cell] / self.totals[cell];
        } else {
            self.weigh(lane, cell / usize::from(self.prior.topics));
        }
    }

    /// Picks one of the four columns of the running sums, and then a row within it.
    #[inline(always)]
    fn draw(&mut self, lane: &Lane, old: Draw, sums: &mut [f32x4]) -> u32 {
        let row = &self.table[old.word as usize * self.width..][..self.width];
        let mut sum = f32x4::ZERO;
        for ((running, &word), &weight) in sums.iter_mut().zip(row).zip(&lane.weights) {
            sum += word * weight;
            *running = sum;
        }
        let [a, b, c, d] = sum.to_array();
        let starts = [0.0, a, a + b, a + b + c];
        let point = self.rng.f32() * (starts[3] + d);
        let column = starts[1..].iter().map(|&start| usize::from(start <= point)).sum::<usize>();
        let within = f32x4::splat(point) - f32x4::from(starts);
        // A comparison gives -1 where it holds.
        let below = sums.iter().fold(i32x4::ZERO, |below, sum| {
            below - i32x4::from(sum.simd_le(within).to_array().map(|mask| mask.to_bits() as i32))
        });
        match below.as_array()[column] as u32 {
            // Rounding can put the point at the very end of its column.
            row if row as usize == self.width => old.cell,
            row => row * 4 + column as u32,
        }
    }
}
