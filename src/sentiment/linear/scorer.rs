//! Sums the weights of a text's features, term by term and clause by clause.

use super::buffer::Buffer;
use super::emphasis::Emphasis;
use super::features::{Clause, Features, Occurrence, Place};
use super::grams::{Grams, Probe};
use super::head::Pair;
use super::{LinearModel, Word};
use crate::sentiment::vocabulary::Term;

// A probe's tag holds the index of a term and the length of a gram, and no term is shorter than a byte.
const _: () = assert!(crate::text::MAX_TEXT_BYTES * 4 <= 1 << super::grams::TAG_BITS);

/// The summed weights of some terms. Polarity is scaled by emphasis.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sum {
    pub weights: Pair<i64>,
    pub brief: i64,
    pub terms: u32,
}

impl Sum {
    /// Adds one term.
    #[inline(always)]
    pub fn add(&mut self, weights: Pair<i32>, brief: i32) {
        self.brief += i64::from(brief);
        self.weights.polarity += i64::from(weights.polarity);
        self.weights.neutrality += i64::from(weights.neutrality);
        self.terms += 1;
    }
}

/// The grams that end at one term: their neutrality, and then the polarity of those that cover
/// one, two and three terms.
type GramSums = [i16; 4];

/// The weights of the features that end at one term.
#[derive(Clone, Copy, Debug, Default)]
pub struct Ending {
    /// The polarity of those that cover one, two and three terms.
    pub polarities: [i32; 3],
    /// What a brief text adds to the polarity of the term itself.
    pub brief: i32,
    neutrality: i32,
    /// What emphasis makes of their polarity.
    pub scale: i32,
}

impl Ending {
    /// All the weights, with polarity scaled.
    #[inline(always)]
    pub fn weights(&self) -> Pair<i32> {
        let [one, two, three] = self.polarities;
        Pair { polarity: (one + two + three) * self.scale, neutrality: self.neutrality }
    }
}

/// The weights of one text, in memory that serves the next text too.
#[derive(Debug, Default)]
pub struct Scores {
    probes: Buffer<Probe>,
    grams: Buffer<GramSums>,
    /// One for each run that has a fresh term, of its fresh terms.
    pub clauses: Vec<(Clause, Sum)>,
}

impl Scores {
    /// Weighs a text's features, and shows `keep` the index and the ending of each term.
    pub fn weigh(
        &mut self,
        model: &LinearModel,
        terms: &[Term],
        features: &Features,
        mut keep: impl FnMut(usize, Ending),
    ) {
        let probes = self.probes.resize(features.most_grams());
        let of_words = sift_word_grams(&model.grams, features, probes);
        let of_classes = sift_class_grams(&model.grams, features, &mut probes[of_words..]);
        let grams = self.grams.resize(terms.len());
        grams.fill(GramSums::default());
        weigh_grams(&model.grams, &probes[..of_words + of_classes], grams);
        self.clauses.clear();
        let (mut start, mut emphasis) = (0, Emphasis::default());
        for run in features.runs() {
            if terms[start].starts_sentence {
                emphasis = Emphasis::default();
            }
            let range = start..run.end as usize;
            let (places, grams) = (&features.places()[range.clone()], &grams[range.clone()]);
            let keep = |index, ending| keep(start + index, ending);
            let sum = sum_run(&model.words, places, grams, &mut emphasis, keep);
            if sum.terms > 0 {
                self.clauses.push((run.clause, sum));
            }
            start = range.end;
        }
    }
}

/// Sets a gram aside if it passes the filter, without a branch. Looked up together, the cache misses overlap.
#[inline(always)]
fn sift(grams: &Grams, found: Occurrence, probes: &mut [Probe], count: &mut usize) {
    probes[*count] = Probe::new(found.gram, found.term << 2 | found.length);
    *count += usize::from(grams.may_hold(found.gram));
}

#[inline(never)]
fn sift_word_grams(grams: &Grams, features: &Features, probes: &mut [Probe]) -> usize {
    let mut count = 0;
    features.each_word_gram(|found| sift(grams, found, probes, &mut count));
    count
}

#[inline(never)]
fn sift_class_grams(grams: &Grams, features: &Features, probes: &mut [Probe]) -> usize {
    let mut count = 0;
    features.each_class_gram(|found| sift(grams, found, probes, &mut count));
    count
}

#[inline(never)]
fn weigh_grams(grams: &Grams, probes: &[Probe], sums: &mut [GramSums]) {
    grams.look_up(probes, |tag, weights| {
        let sums = &mut sums[tag >> 2];
        sums[0] += i16::from(weights.neutrality);
        sums[tag & 3] += i16::from(weights.polarity);
    });
}

/// The sum of a run's fresh terms.
#[inline(never)]
fn sum_run(
    words: &[Word],
    places: &[Place],
    grams: &[GramSums],
    emphasis: &mut Emphasis,
    mut keep: impl FnMut(usize, Ending),
) -> Sum {
    let (mut sum, mut current) = (Sum::default(), *emphasis);
    for (index, (place, grams)) in places.iter().zip(grams).enumerate() {
        let word = &words[usize::from(place.id)];
        let own = word.weights[usize::from(place.negated)];
        let [neutrality, one, two, three] = grams.map(i32::from);
        let ending = Ending {
            polarities: [i32::from(own.polarity) + one, two, three],
            brief: word.brief[usize::from(place.negated)].into(),
            neutrality: i32::from(own.neutrality) + neutrality,
            scale: current.next(word.emphasis),
        };
        keep(index, ending);
        if place.fresh {
            sum.add(ending.weights(), ending.brief * ending.scale);
        }
    }
    *emphasis = current;
    sum
}
