//! Ranks attributes by information gain, as Weka's `InfoGainAttributeEval` does.

use super::split::{Entropy, boundaries, less, size};
use crate::learn::dataset::{ClassCounts, Level, take_column, tally};
use crate::learn::{Attribute, Dataset};

/// How many bits each column tells about the class. A numeric column is first cut into intervals
/// by the description-length rule of Fayyad and Irani 1993.
pub fn information_gains(data: &Dataset) -> Vec<f64> {
    let (total, entries, entropy) = (data.counts(), data.by_column(), Entropy::up_to(data.len()));
    let (mut rest, mut levels) = (entries.as_slice(), Vec::new());
    let gains = data.attributes().iter().enumerate().map(|(index, attribute)| {
        tally(take_column(&mut rest, index), total, &mut levels);
        let groups = match attribute {
            Attribute::Numeric => intervals(&levels, total, &entropy),
            Attribute::Nominal(_) => levels.iter().map(|level| level.counts).collect(),
        };
        let remaining: f64 = groups.into_iter().map(|counts| entropy.bits(counts)).sum();
        (entropy.bits(total) - remaining) / data.len().max(1) as f64
    });
    gains.collect()
}

/// The counts of each interval.
fn intervals(levels: &[Level], total: ClassCounts, entropy: &Entropy) -> Vec<ClassCounts> {
    let (mut pending, mut finished) = (vec![(levels, total)], Vec::new());
    while let Some((levels, total)) = pending.pop() {
        let remaining = |below| entropy.bits(below) + entropy.bits(less(total, below));
        let best = boundaries(levels).min_by(|a, b| remaining(a.1).total_cmp(&remaining(b.1)));
        match best {
            Some((index, below))
                if entropy.bits(total) - remaining(below)
                    > cost_of_cut(levels.len() - 1, total, below, entropy) =>
            {
                let (lower, upper) = levels.split_at(index + 1);
                pending.extend([(lower, below), (upper, less(total, below))]);
            }
            _ => finished.push(total),
        }
    }
    finished
}

/// The bits that it takes to name one of the possible cuts and the classes on its two sides.
fn cost_of_cut(cuts: usize, total: ClassCounts, below: ClassCounts, entropy: &Entropy) -> f64 {
    let classes = |counts: ClassCounts| if counts.contains(&0) { 1.0 } else { 2.0 };
    let weighted = |counts| classes(counts) * entropy.bits(counts) / f64::from(size(counts));
    let sides = weighted(total) - weighted(below) - weighted(less(total, below));
    libm::log2(cuts as f64) + libm::log2(libm::pow(3.0, classes(total)) - 2.0) - sides
}
