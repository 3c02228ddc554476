//! The default recipe: a quantized linear model over words, word n-grams and polarity classes,
//! whose clauses count by their kind and place.

pub mod emphasis;
pub mod features;
pub mod head;
mod own_words;
mod scorer;
mod section;
mod trace;

pub use section::{SentimentSection, StoredGrams};
pub use trace::{Buffer, Trace};

use super::Probabilities;
use super::filter::Filter;
use super::table::Table;
use super::vocabulary::{Term, Vocabulary};
use crate::Result;
use crate::pack::Section;
use features::{Clause, Gram};
use head::{GATES, Head, Margins, Pair};
use scorer::{Scorer, Sum};

/// A compiled [`SentimentSection`].
#[derive(Clone, Debug)]
pub struct Model {
    vocabulary: Vocabulary,
    words: Vec<Word>,
    grams: Table,
    /// Knows most of the grams that the table lacks.
    filter: Filter,
    gates: [Pair<f32>; GATES],
    head: Head,
}

/// What the model has learned about one word.
#[derive(Clone, Copy, Debug, Default)]
struct Word {
    /// Plain and negated.
    weights: [Pair<i16>; 2],
    emphasis: i8,
}

impl Word {
    #[inline(always)]
    fn weights(&self, negated: bool) -> Pair<i32> {
        let Pair { polarity, neutrality } = self.weights[usize::from(negated)];
        Pair { polarity: polarity.into(), neutrality: neutrality.into() }
    }
}

impl Model {
    /// Checks and compiles a section.
    pub fn compile(section: &SentimentSection) -> Result<Self> {
        let SentimentSection { plain, negated, emphases, gates, head, .. } = section;
        let damaged = SentimentSection::damaged;
        let vocabulary = Vocabulary::compile(&section.vocabulary)
            .ok_or_else(|| damaged("its words do not decode"))?;
        let count = vocabulary.rows().len();
        if [
            plain.polarity.len(),
            plain.neutrality.len(),
            negated.polarity.len(),
            negated.neutrality.len(),
            emphases.len(),
        ] != [count; 5]
        {
            return Err(damaged("it has not one weight for each word"));
        }
        let numbers = gates
            .iter()
            .flat_map(|gate| [gate.polarity, gate.neutrality])
            .chain(head.polarity)
            .chain(head.neutrality.into_iter().flatten());
        if !numbers.into_iter().all(|number| number.abs() < 1e6) {
            return Err(damaged("its calibration is out of range"));
        }
        let pair = |weights: &Pair<Vec<i16>>, at: usize| Pair {
            polarity: weights.polarity[at],
            neutrality: weights.neutrality[at],
        };
        let word =
            |at| Word { weights: [pair(plain, at), pair(negated, at)], emphasis: emphases[at] };
        let words = (0..count).map(word).collect();
        let stored = section.grams.iter().ok_or_else(|| damaged("its n-grams do not decode"))?;
        let mut grams = Table::with_capacity(stored.len());
        let mut filter = Filter::with_capacity(stored.len());
        for (gram, weights) in stored.filter(|(gram, _)| gram.0 != 0) {
            filter.insert(gram.0);
            grams.insert(
                gram.0,
                u16::from_le_bytes([weights.polarity as u8, weights.neutrality as u8]),
            );
        }
        Ok(Self { vocabulary, words, grams, filter, gates: *gates, head: head.clone() })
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
        let rows = self.vocabulary.rows();
        self.combine(&Scorer::run(self, terms.len(), |scorer| {
            features::extract(terms, rows, scorer)
        }))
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
        let polarity = sums.polarity * damping / emphasis::PLAIN as f32;
        Margins { sums: Pair { polarity, neutrality: sums.neutrality * damping }, size }
    }

    #[inline(always)]
    fn gram_weights(&self, gram: Gram) -> Pair<i32> {
        let [polarity, neutrality] = self.grams.get(gram.0).to_le_bytes();
        Pair { polarity: (polarity as i8).into(), neutrality: (neutrality as i8).into() }
    }
}
