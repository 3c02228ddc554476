//! The default recipe: a quantized linear model over words, word n-grams and polarity classes,
//! whose clauses count by their kind and place.

pub mod features;
pub mod head;
mod own_words;
mod section;
mod trace;

pub use section::{SentimentSection, StoredGrams};
pub use trace::{Buffer, Trace};

use super::Probabilities;
use super::table::Table;
use super::vocabulary::{Term, Vocabulary, WordId};
use crate::Result;
use crate::pack::Section;
use features::{Clause, Gram, Sink};
use head::{GATES, Head, Margins, Pair};

/// A compiled [`SentimentSection`].
#[derive(Clone, Debug)]
pub struct Model {
    vocabulary: Vocabulary,
    /// Each word's weights, plain and negated.
    words: Vec<[Pair<i16>; 2]>,
    grams: Table,
    gates: [Pair<f32>; GATES],
    head: Head,
}

/// The summed weights of some terms.
#[derive(Clone, Copy, Debug, Default)]
struct Sum {
    weights: Pair<i32>,
    terms: u32,
}

impl Sum {
    #[inline(always)]
    fn add(&mut self, weights: Pair<i32>) {
        self.weights.polarity = self.weights.polarity.wrapping_add(weights.polarity);
        self.weights.neutrality = self.weights.neutrality.wrapping_add(weights.neutrality);
    }
}

impl Model {
    /// Checks and compiles a section.
    pub fn compile(section: &SentimentSection) -> Result<Self> {
        let SentimentSection { plain, negated, gates, head, .. } = section;
        let damaged = SentimentSection::damaged;
        let vocabulary = Vocabulary::compile(&section.vocabulary)
            .ok_or_else(|| damaged("its words do not decode"))?;
        let count = vocabulary.rows().len();
        if [
            plain.polarity.len(),
            plain.neutrality.len(),
            negated.polarity.len(),
            negated.neutrality.len(),
        ] != [count; 4]
        {
            return Err(damaged("it has not one weight for each word"));
        }
        let numbers = gates
            .iter()
            .flat_map(|gate| [gate.polarity, gate.neutrality])
            .chain(head.polarity)
            .chain(head.neutrality);
        if !numbers.into_iter().all(|number| number.abs() < 1e6) {
            return Err(damaged("its calibration is out of range"));
        }
        let pair = |weights: &Pair<Vec<i16>>, at: usize| Pair {
            polarity: weights.polarity[at],
            neutrality: weights.neutrality[at],
        };
        let words = (0..count).map(|at| [pair(plain, at), pair(negated, at)]).collect();
        let stored = section.grams.iter().ok_or_else(|| damaged("its n-grams do not decode"))?;
        let mut grams = Table::with_capacity(stored.len());
        for (gram, weights) in stored.filter(|(gram, _)| gram.0 != 0) {
            grams.insert(
                gram.0,
                u16::from_le_bytes([weights.polarity as u8, weights.neutrality as u8]),
            );
        }
        Ok(Self { vocabulary, words, grams, gates: *gates, head: head.clone() })
    }

    /// The model's words.
    pub fn vocabulary(&self) -> &Vocabulary {
        &self.vocabulary
    }

    /// The probability of each class for a text.
    pub fn probabilities(&self, terms: &[Term]) -> Probabilities {
        self.calibrate(self.margins(terms))
    }

    /// A text's damped sums.
    pub fn margins(&self, terms: &[Term]) -> Margins {
        let mut scorer = Scorer {
            model: self,
            sum: Sum::default(),
            counts: 0,
            clauses: Vec::with_capacity(terms.len() / 8 + 2),
        };
        features::extract(terms, self.vocabulary.rows(), &mut scorer);
        self.combine(&scorer.clauses)
    }

    fn calibrate(&self, margins: Margins) -> Probabilities {
        // Not one known word: a blank text, or names alone.
        if margins.sums == Pair::default() {
            Probabilities::NEUTRAL
        } else {
            self.head.probabilities(margins)
        }
    }

    fn combine(&self, clauses: &[(Clause, Sum)]) -> Margins {
        let (mut sums, mut terms) = (Pair::<f32>::default(), 0);
        for (index, (clause, sum)) in clauses.iter().enumerate() {
            let gate = self.gates[head::gate(*clause, index, clauses.len())];
            sums.polarity += gate.polarity * sum.weights.polarity as f32;
            sums.neutrality += gate.neutrality * sum.weights.neutrality as f32;
            terms += sum.terms;
        }
        let (size, damping) = Margins::size_and_damping(terms);
        Margins {
            sums: Pair { polarity: sums.polarity * damping, neutrality: sums.neutrality * damping },
            size,
        }
    }

    #[inline(always)]
    fn word_weights(&self, id: WordId, negated: bool) -> Pair<i32> {
        let weights = self.words[usize::from(id)][usize::from(negated)];
        Pair { polarity: weights.polarity.into(), neutrality: weights.neutrality.into() }
    }

    #[inline(always)]
    fn gram_weights(&self, gram: Gram) -> Pair<i32> {
        let [polarity, neutrality] = self.grams.get(gram.0).to_le_bytes();
        Pair { polarity: (polarity as i8).into(), neutrality: (neutrality as i8).into() }
    }
}

/// Sums the weights of fresh terms, clause by clause.
struct Scorer<'a> {
    model: &'a Model,
    sum: Sum,
    /// All ones while the current term is fresh, otherwise 0.
    counts: i32,
    clauses: Vec<(Clause, Sum)>,
}

impl Scorer<'_> {
    #[inline(always)]
    fn add(&mut self, weights: Pair<i32>) {
        self.sum.add(Pair {
            polarity: weights.polarity & self.counts,
            neutrality: weights.neutrality & self.counts,
        });
    }
}

impl Sink for Scorer<'_> {
    #[inline(always)]
    fn term(&mut self, id: WordId, negated: bool, fresh: bool) {
        self.counts = -i32::from(fresh);
        self.sum.terms += u32::from(fresh);
        self.add(self.model.word_weights(id, negated));
    }

    #[inline(always)]
    fn gram(&mut self, gram: Gram, _: usize) {
        self.add(self.model.gram_weights(gram));
    }

    #[inline(always)]
    fn close(&mut self, clause: Clause) {
        if self.sum.terms > 0 {
            self.clauses.push((clause, std::mem::take(&mut self.sum)));
        }
    }
}
