//! A linear support vector machine with LIBLINEAR's defaults: squared hinge loss, no bias term, and
//! dual coordinate descent with shrinking (Hsieh et al. 2008, algorithm 3).

use super::{AttributeValues, Cell};
use serde::{Deserialize, Serialize};

/// A fitted classifier. It takes every column for a number.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Svm {
    weights: Vec<f32>,
}

impl Svm {
    /// The decision value, which is above 0 for the class `true`.
    pub fn margin(&self, row: &(impl AttributeValues + ?Sized)) -> f64 {
        row.cells().map(|cell| self.contribution(cell)).sum()
    }

    /// What one value adds to the margin.
    pub fn contribution(&self, Cell { column, value }: Cell) -> f64 {
        self.weights
            .get(column as usize)
            .map_or(0.0, |&weight| f64::from(weight) * f64::from(value))
    }

    /// Checks a stored classifier for rows of this many columns, and says what is wrong with it.
    pub fn check(&self, columns: usize) -> Result<(), &'static str> {
        let sound = self.weights.len() == columns && self.weights.iter().all(|w| w.is_finite());
        sound.then_some(()).ok_or("its SVM does not have one finite weight for each attribute")
    }
}

#[cfg(feature = "train")]
mod fit {
    use super::Svm;
    use crate::job::ProgressReporter;
    use crate::learn::Dataset;

    /// Descent ends when the projected gradients lie this close together.
    const TOLERANCE: f64 = 0.1;
    const MAX_PASSES: usize = 1000;

    impl Svm {
        /// Fits the classifier. `cost` is C, above 0; LIBLINEAR's default is 1.
        pub async fn fit(
            data: &Dataset,
            cost: f64,
            seed: u64,
            reporter: &ProgressReporter,
        ) -> Self {
            let mut dual = Dual::new(data, cost);
            let mut random = fastrand::Rng::with_seed(seed);
            let mut active: Vec<usize> = (0..data.len()).collect();
            let mut shrink_above = f64::INFINITY;
            for pass in 0..MAX_PASSES {
                for last in 1..active.len() {
                    active.swap(last, random.u32(..=last as u32) as usize);
                }
                let (mut least, mut most) = (f64::INFINITY, f64::NEG_INFINITY);
                let mut kept = Vec::with_capacity(active.len());
                for rows in active.chunks(8192) {
                    for &row in rows {
                        if let Some(gradient) = dual.descend(row, shrink_above) {
                            (least, most) = (least.min(gradient), most.max(gradient));
                            kept.push(row);
                        }
                    }
                    reporter.report("fitting", pass, MAX_PASSES).await;
                }
                if most - least > TOLERANCE {
                    active = kept;
                    shrink_above = if most > 0.0 { most } else { f64::INFINITY };
                } else if kept.len() < data.len() {
                    active = (0..data.len()).collect();
                    shrink_above = f64::INFINITY;
                } else {
                    break;
                }
            }
            Self { weights: dual.weights.into_iter().map(|weight| weight as f32).collect() }
        }
    }

    /// The dual problem, with the weights that its multipliers imply.
    struct Dual<'a> {
        data: &'a Dataset,
        /// What the squared loss adds to the diagonal: 1 / 2C.
        ridge: f64,
        squared_norms: Vec<f64>,
        multipliers: Vec<f64>,
        weights: Vec<f64>,
    }

    impl<'a> Dual<'a> {
        fn new(data: &'a Dataset, cost: f64) -> Self {
            let square = |value: f32| f64::from(value) * f64::from(value);
            let norms = data.iter().map(|(row, _)| row.iter().map(|cell| square(cell.value)).sum());
            Self {
                data,
                ridge: 0.5 / cost,
                squared_norms: norms.collect(),
                multipliers: vec![0.0; data.len()],
                weights: vec![0.0; data.attributes().len()],
            }
        }

        /// Optimizes one row's multiplier and gives its projected gradient, or nothing if the row
        /// lies so far outside the margin that it can be left out.
        fn descend(&mut self, row: usize, shrink_above: f64) -> Option<f64> {
            let (cells, old) = (self.data.row(row), self.multipliers[row]);
            let sign = if self.data.class(row) { 1.0 } else { -1.0 };
            let terms =
                cells.iter().map(|cell| self.weights[cell.column as usize] * f64::from(cell.value));
            let gradient = sign * terms.sum::<f64>() - 1.0 + self.ridge * old;
            if old == 0.0 && gradient >= 0.0 {
                return (gradient <= shrink_above).then_some(0.0);
            }
            let new = (old - gradient / (self.squared_norms[row] + self.ridge)).max(0.0);
            self.multipliers[row] = new;
            for cell in cells {
                self.weights[cell.column as usize] += (new - old) * sign * f64::from(cell.value);
            }
            Some(gradient)
        }
    }
}
