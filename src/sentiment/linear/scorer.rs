//! Sums the weights of a text's features, term by term and clause by clause.

use super::buffer::Buffer;
use super::emphasis::Emphasis;
use super::features::{Clause, Features, Occurrence, Place, Run};
use super::grams::{Grams, Probe};
use super::head::Pair;
use super::{LinearModel, Word};
use crate::sentiment::vocabulary::Term;
use std::hint::select_unpredictable;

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

/// The weights of the features that end at one term.
#[derive(Clone, Copy, Debug, Default)]
pub struct Ending {
    /// Their neutrality, and then the polarity of those that cover one, two and three terms.
    pub sums: [i32; 4],
    /// What a brief text adds to the polarity of the term itself.
    pub brief: i16,
    /// What emphasis makes of their polarity.
    pub scale: i16,
    emphasis: i8,
    /// Whether it is no repeat.
    pub is_fresh: bool,
}

impl Ending {
    /// All the weights, with polarity scaled.
    #[inline(always)]
    pub fn weights(&self) -> Pair<i32> {
        let [neutrality, one, two, three] = self.sums;
        Pair { polarity: (one + two + three) * i32::from(self.scale), neutrality }
    }

    /// What a brief text adds to that polarity.
    #[inline(always)]
    pub fn scaled_brief(&self) -> i32 {
        i32::from(self.brief) * i32::from(self.scale)
    }
}

/// The weights of one text, in memory that serves the next text too.
#[derive(Debug, Default)]
pub struct Scores {
    probes: Buffer<Probe>,
    /// One for each term.
    pub endings: Buffer<Ending>,
    /// One for each run that has a fresh term, of its fresh terms.
    pub clauses: Buffer<(Clause, Sum)>,
}

impl Scores {
    /// Weighs a text's features.
    pub fn weigh(&mut self, model: &LinearModel, terms: &[Term], features: &Features) {
        let probes = self.probes.resize(features.most_grams());
        let of_words = sift_word_grams(&model.grams, features, probes);
        let of_classes = sift_class_grams(&model.grams, features, &mut probes[of_words..]);
        let endings = self.endings.resize(terms.len());
        weigh_words(&model.words, features.places(), endings);
        weigh_grams(&model.grams, &probes[..of_words + of_classes], endings);
        let clauses = self.clauses.resize(features.runs().len());
        let count = sum_runs(features.runs(), terms, endings, clauses);
        self.clauses.resize(count);
    }
}

/// Sets a gram aside if it passes the filter, without a branch. Looked up together, the cache misses overlap.
#[inline(always)]
fn sift(grams: &Grams, found: Occurrence, probes: &mut [Probe], count: &mut usize) {
    let probe = Probe::new(found.gram, found.term << 2 | found.length);
    probes[*count] = probe;
    *count += usize::from(grams.may_hold(probe));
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
fn weigh_words(words: &[Word], places: &[Place], endings: &mut [Ending]) {
    for (place, ending) in places.iter().zip(endings) {
        let (word, side) = (&words[usize::from(place.id())], usize::from(place.is_negated()));
        let Pair { polarity, neutrality } = word.weights[side];
        *ending = Ending {
            sums: [neutrality.into(), polarity.into(), 0, 0],
            brief: word.brief[side],
            scale: 0,
            emphasis: word.emphasis,
            is_fresh: place.is_fresh(),
        };
    }
}

#[inline(never)]
fn weigh_grams(grams: &Grams, probes: &[Probe], endings: &mut [Ending]) {
    grams.look_up(probes, |tag, weights| {
        let sums = &mut endings[tag >> 2].sums;
        sums[0] += i32::from(weights.neutrality);
        sums[tag & 3] += i32::from(weights.polarity);
    });
}

/// Scales the endings, and sums each run's fresh ones. Gives the number of runs that have any.
#[inline(never)]
fn sum_runs(
    runs: &[Run],
    terms: &[Term],
    endings: &mut [Ending],
    sums: &mut [(Clause, Sum)],
) -> usize {
    let (mut start, mut count, mut emphasis) = (0, 0, Emphasis::default());
    for run in runs {
        emphasis =
            select_unpredictable(terms[start].starts_sentence, Emphasis::default(), emphasis);
        let mut sum = Sum::default();
        for ending in &mut endings[start..run.end as usize] {
            ending.scale = emphasis.next(ending.emphasis) as i16;
            if ending.is_fresh {
                sum.add(ending.weights(), ending.scaled_brief());
            }
        }
        sums[count] = (run.clause(), sum);
        (start, count) = (run.end as usize, count + usize::from(sum.terms > 0));
    }
    count
}
