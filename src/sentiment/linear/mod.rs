//! The default recipe: a quantized linear model over words, word n-grams and polarity classes,
//! whose clauses count by their kind and place.

mod buffer;
mod clauses;
pub mod emphasis;
pub mod features;
mod grams;
pub mod head;
mod own_words;
mod scorer;
mod section;
mod trace;
mod workspace;

pub use section::{SentimentSection, StoredGrams};
pub use trace::Trace;

use super::vocabulary::{Term, Vocabulary};
use crate::Result;
use crate::pack::Section;
use features::Clause;
use grams::Grams;
use head::{GATES, Head, Margins, Pair};
use scorer::Sum;
use workspace::Workspace;

/// Up to this many terms, a text's size and damping are looked up.
const TABULATED_SIZES: u32 = 256;

/// A compiled [`SentimentSection`].
#[derive(Clone, Debug)]
pub struct LinearModel {
    vocabulary: Vocabulary,
    words: Vec<Word>,
    grams: Grams,
    gates: [Pair<f32>; GATES],
    head: Head,
    sizes: Vec<(f32, f32)>,
}

/// What the model has learned about one word.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(16))]
struct Word {
    /// Plain and negated.
    weights: [Pair<i16>; 2],
    /// What a brief text adds to each of those polarities.
    brief: [i16; 2],
    emphasis: i8,
}

impl LinearModel {
    /// Checks and compiles a section.
    pub fn compile(section: &SentimentSection) -> Result<Self> {
        let SentimentSection { plain, negated, brief, emphases, gates, head, .. } = section;
        let damaged = SentimentSection::damaged;
        let vocabulary = Vocabulary::compile(&section.vocabulary)?;
        let count = vocabulary.rows().len();
        if [
            plain.polarity.len(),
            plain.neutrality.len(),
            negated.polarity.len(),
            negated.neutrality.len(),
            brief[0].len(),
            brief[1].len(),
            emphases.len(),
        ] != [count; 7]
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
        let word = |at| Word {
            weights: [pair(plain, at), pair(negated, at)],
            brief: [brief[0][at], brief[1][at]],
            emphasis: emphases[at],
        };
        let words = (0..count).map(word).collect();
        let stored = section.grams.iter().ok_or_else(|| damaged("its n-grams do not decode"))?;
        let sizes = (0..TABULATED_SIZES).map(Margins::size_and_damping).collect();
        let grams = Grams::new(stored);
        Ok(Self { vocabulary, words, grams, gates: *gates, head: head.clone(), sizes })
    }

    /// The model's words.
    pub fn vocabulary(&self) -> &Vocabulary {
        &self.vocabulary
    }

    /// Its calibration.
    pub fn head(&self) -> &Head {
        &self.head
    }

    /// A text's damped sums.
    pub fn margins(&self, terms: &[Term]) -> Margins {
        workspace::with(terms.len(), |Workspace { features, scores }| {
            features.extract(terms, self.vocabulary.rows());
            scores.weigh(self, terms, features);
            self.combine(&scores.clauses)
        })
    }

    /// The indexes of a text's terms, less each run of `least` or more that stood earlier in it.
    pub fn without_repeats(&self, terms: &[Term], least: usize) -> Vec<usize> {
        workspace::with(terms.len(), |Workspace { features, .. }| {
            features.extract(terms, self.vocabulary.rows());
            let (mut kept, mut start) = (Vec::new(), 0);
            for run in features.places().chunk_by(|a, b| a.is_fresh() == b.is_fresh()) {
                if run[0].is_fresh() || run.len() < least {
                    kept.extend(start..start + run.len());
                }
                start += run.len();
            }
            kept
        })
    }

    fn combine(&self, clauses: &[(Clause, Sum)]) -> Margins {
        let gated = |(index, &(clause, sum))| (head::gate(clause, index, clauses.len()), sum);
        self.combine_gated(clauses.iter().enumerate().map(gated))
    }

    /// The margins of some sums, each with the number of its gate.
    #[inline(always)]
    fn combine_gated(&self, clauses: impl Iterator<Item = (usize, Sum)>) -> Margins {
        let (mut sums, mut brief, mut terms) = (Pair::<f32>::default(), 0.0, 0);
        for (gate, sum) in clauses {
            let (gate, damping) = (self.gates[gate], head::clause_damping(sum.terms));
            sums.polarity += gate.polarity * damping * sum.weights.polarity as f32;
            sums.neutrality += gate.neutrality * damping * sum.weights.neutrality as f32;
            brief += gate.polarity * damping * sum.brief as f32;
            terms += sum.terms;
        }
        let (size, damping) = self.size_and_damping(terms);
        let polarity = sums.polarity + Margins::brevity(terms) * brief;
        let polarity = polarity * damping / emphasis::PLAIN as f32;
        Margins { sums: Pair { polarity, neutrality: sums.neutrality * damping }, size }
    }

    #[inline]
    pub(super) fn size_and_damping(&self, terms: u32) -> (f32, f32) {
        self.sizes.get(terms as usize).copied().unwrap_or_else(|| Margins::size_and_damping(terms))
    }
}
