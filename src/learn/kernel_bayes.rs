//! Naive Bayes with kernel density estimates (John and Langley 1995), with the precisions,
//! bandwidths and smoothing of Weka's `NaiveBayes -K`.

use super::sigmoid64;
use super::{AttributeValues, Cell};
use serde::{Deserialize, Serialize};
use std::f64::consts::SQRT_2;
use std::sync::OnceLock;

/// No value is less likely than this, so that one attribute cannot veto a class.
const LEAST_PROBABILITY: f64 = 1e-75;
/// Far kernels are left out once they cannot add this share to the sum.
const TOLERANCE: f64 = 0.01;
/// The densities at whole values below this are computed once, since counts recur.
const REMEMBERED: usize = 256;

/// A fitted classifier. Its time for a row grows with the row's values other than 0.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KernelBayes {
    /// The log odds of a row of zeros.
    baseline: f64,
    columns: Vec<Likelihood>,
}

/// How a column's value moves the log odds from where 0 puts them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Likelihood {
    Boolean(f32),
    /// One shift for each category.
    Nominal(Vec<f32>),
    Numeric(Box<Densities>),
}

/// A numeric attribute's distribution in the class `false`, and in `true`.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Densities {
    classes: [Density; 2],
    /// Their log ratio at 0.
    at_zero: f64,
    #[serde(skip)]
    remembered: OnceLock<Box<[OnceLock<f64>]>>,
}

/// One class's distribution of one attribute.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Density {
    /// The width of the interval that a value stands for.
    precision: f64,
    bandwidth: f64,
    /// Sorted by centre. Their shares sum to 1.
    kernels: Vec<Kernel>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Kernel {
    centre: f32,
    share: f32,
}

impl KernelBayes {
    /// The log odds of the class `true`.
    pub fn log_odds(&self, row: &(impl AttributeValues + ?Sized)) -> f64 {
        self.baseline + row.cells().map(|cell| self.contribution(cell)).sum::<f64>()
    }

    /// The probability of the class `true`.
    pub fn probability(&self, row: &(impl AttributeValues + ?Sized)) -> f64 {
        sigmoid64(self.log_odds(row))
    }

    /// What one value adds to the log odds, against a 0 in its column.
    pub fn contribution(&self, Cell { column, value }: Cell) -> f64 {
        match self.columns.get(column as usize) {
            Some(Likelihood::Boolean(shift)) if value != 0.0 => f64::from(*shift),
            Some(Likelihood::Nominal(shifts)) => {
                shifts.get(value as usize).copied().map_or(0.0, f64::from)
            }
            Some(Likelihood::Numeric(densities)) => densities.shift(value),
            _ => 0.0,
        }
    }

    /// Checks a stored classifier for rows of this many columns, and says what is wrong with it.
    pub fn check(&self, columns: usize) -> Result<(), &'static str> {
        let sound = |likelihood: &Likelihood| match likelihood {
            Likelihood::Boolean(shift) => shift.is_finite(),
            Likelihood::Nominal(shifts) => shifts.iter().all(|shift| shift.is_finite()),
            Likelihood::Numeric(densities) => {
                (densities.at_zero as f32).is_finite()
                    && densities.classes.iter().all(Density::is_sound)
            }
        };
        if self.columns.len() != columns {
            Err("its naive Bayes model has the wrong number of attributes")
        } else if !(self.baseline as f32).is_finite() || !self.columns.iter().all(sound) {
            Err("its naive Bayes model holds an impossible number")
        } else {
            Ok(())
        }
    }
}

impl Densities {
    fn shift(&self, value: f32) -> f64 {
        let compute = || log_ratio(&self.classes, value) - self.at_zero;
        let whole = value as usize;
        if whole >= REMEMBERED || whole as f32 != value {
            return compute();
        }
        let remembered = self.remembered.get_or_init(|| vec![OnceLock::new(); REMEMBERED].into());
        *remembered[whole].get_or_init(compute)
    }
}

impl PartialEq for Densities {
    fn eq(&self, other: &Self) -> bool {
        self.classes == other.classes
    }
}

fn log_ratio([negative, positive]: &[Density; 2], value: f32) -> f64 {
    libm::log(positive.probability(value) / negative.probability(value))
}

impl Density {
    /// The mass of the interval around a value, summed outward from the nearest kernel.
    fn probability(&self, value: f32) -> f64 {
        let (below, above) =
            self.kernels.split_at(self.kernels.partition_point(|kernel| kernel.centre < value));
        let (mut sum, mut unvisited) = (0.0, 1.0);
        let mut add = |kernel: &Kernel| {
            let distance = (f64::from(kernel.centre) - f64::from(value)).abs();
            let tail = |from: f64| libm::erfc(from / (self.bandwidth * SQRT_2)) / 2.0;
            let mass =
                tail(distance - self.precision / 2.0) - tail(distance + self.precision / 2.0);
            sum += mass * f64::from(kernel.share);
            unvisited -= f64::from(kernel.share);
            mass * unvisited > sum * TOLERANCE
        };
        above.iter().all(&mut add);
        below.iter().rev().all(&mut add);
        sum.max(LEAST_PROBABILITY)
    }

    fn is_sound(&self) -> bool {
        let sound =
            |kernel: &Kernel| kernel.centre.is_finite() && (0.0..=1.0).contains(&kernel.share);
        [self.precision, self.bandwidth].iter().all(|width| width.is_finite() && *width > 0.0)
            && self.kernels.iter().all(sound)
    }
}

#[cfg(feature = "train")]
mod fit {
    use super::{Densities, Density, Kernel, KernelBayes, Likelihood, log_ratio};
    use crate::job::ProgressReporter;
    use crate::learn::dataset::{ClassCounts, Level, take_column, tally};
    use crate::learn::{Attribute, Dataset};

    /// The precision of an attribute that has one value.
    const DEFAULT_PRECISION: f64 = 0.01;
    /// Kernels closer than this share of the bandwidth become one, which bounds the model's size
    /// and a prediction's time by the square root of the number of rows.
    const MERGED_WITHIN: f64 = 0.125;

    impl KernelBayes {
        /// Fits the classifier.
        pub async fn fit(data: &Dataset, reporter: &ProgressReporter) -> Self {
            let (total, entries) = (data.counts(), data.by_column());
            let mut baseline = libm::log(f64::from(total[1] + 1) / f64::from(total[0] + 1));
            let (mut rest, mut levels, mut columns) = (entries.as_slice(), Vec::new(), Vec::new());
            for (index, attribute) in data.attributes().iter().enumerate() {
                let column = take_column(&mut rest, index);
                tally(column, total, &mut levels);
                let (likelihood, at_zero) = match *attribute {
                    Attribute::Nominal(1) => (Likelihood::Boolean(0.0), 0.0),
                    Attribute::Numeric => numeric(&levels, total),
                    Attribute::Nominal(categories) => nominal(&levels, total, categories),
                };
                baseline += at_zero;
                columns.push(likelihood);
                if column.len() > 4096 || index % 4096 == 0 {
                    reporter.report("fitting", index, data.attributes().len()).await;
                }
            }
            Self { baseline, columns }
        }
    }

    /// A nominal column's likelihood with Laplace's correction, and its log ratio at 0.
    fn nominal(levels: &[Level], total: ClassCounts, categories: u16) -> (Likelihood, f64) {
        let log_ratio = |category: u16| {
            let level = levels.iter().find(|level| level.value == f32::from(category));
            let [negative, positive] = [0, 1].map(|class| {
                let count = level.map_or(0, |level| level.counts[class]);
                f64::from(count + 1) / f64::from(total[class] + u32::from(categories))
            });
            libm::log(positive / negative)
        };
        let at_zero = log_ratio(0);
        let shift = |category| (log_ratio(category) - at_zero) as f32;
        match categories {
            2 => (Likelihood::Boolean(shift(1)), at_zero),
            _ => (Likelihood::Nominal((0..categories).map(shift).collect()), at_zero),
        }
    }

    /// A numeric column's likelihood, and its log ratio at 0.
    fn numeric(levels: &[Level], total: ClassCounts) -> (Likelihood, f64) {
        let precision = match levels {
            [least, .., most] => {
                (f64::from(most.value) - f64::from(least.value)) / (levels.len() - 1) as f64
            }
            _ => DEFAULT_PRECISION,
        };
        let classes = [0, 1].map(|class| density(levels, class, total[class], precision));
        let at_zero = log_ratio(&classes, 0.0);
        let densities = Densities { classes, at_zero, remembered: Default::default() };
        (Likelihood::Numeric(Box::new(densities)), at_zero)
    }

    fn density(levels: &[Level], class: usize, total: u32, precision: f64) -> Density {
        let rounded = |value: f32| (f64::from(value) / precision).round_ties_even() * precision;
        let seen = levels.iter().filter(|level| level.counts[class] > 0);
        let points: Vec<_> =
            seen.map(|level| (rounded(level.value), f64::from(level.counts[class]))).collect();
        let range = points.last().zip(points.first()).map_or(0.0, |(last, first)| last.0 - first.0);
        let bandwidth = (range / f64::from(total).sqrt()).max(precision / 6.0);
        let bin = |value: f64| (value / (bandwidth * MERGED_WITHIN)).floor();
        let kernels = points.chunk_by(|point, next| bin(point.0) == bin(next.0)).map(|near| {
            let count: f64 = near.iter().map(|(_, count)| count).sum();
            let centre = near.iter().map(|(value, count)| value * count).sum::<f64>() / count;
            Kernel { centre: centre as f32, share: (count / f64::from(total)) as f32 }
        });
        Density { precision, bandwidth, kernels: kernels.collect() }
    }
}
