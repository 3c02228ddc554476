//! The polarity classifier over a feature vector: one of the three that the paper compared.

use crate::learn::c45::C45;
use crate::learn::kernel_bayes::KernelBayes;
use crate::learn::svm::Svm;
use crate::learn::{AttributeValues, Cell};
use serde::{Deserialize, Serialize};

/// A fitted classifier, for which `true` is praise.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Scorer {
    /// The paper's choice.
    Bayes(KernelBayes),
    /// An SVM over [`damped`] values.
    Svm(Svm),
    /// A decision tree.
    Tree(C45),
}

impl Scorer {
    /// A number that rises with the odds of praise, and is 0 where they are even.
    pub fn margin(&self, row: &[Cell]) -> f64 {
        match self {
            Self::Bayes(bayes) => bayes.log_odds(row),
            Self::Svm(svm) => row.iter().map(|&cell| svm.contribution(damped(cell))).sum(),
            Self::Tree(tree) => tree.log_odds(row),
        }
    }

    /// How much lower a row's margin would be without one of its values.
    pub fn contribution(&self, row: &[Cell], cell: Cell) -> f64 {
        match self {
            Self::Bayes(bayes) => bayes.contribution(cell),
            Self::Svm(svm) => svm.contribution(damped(cell)),
            Self::Tree(tree) => tree.log_odds(row) - tree.log_odds(&Without(row, cell.column)),
        }
    }

    pub(super) fn check(&self, columns: usize) -> Result<(), &'static str> {
        match self {
            Self::Bayes(bayes) => bayes.check(columns),
            Self::Svm(svm) => svm.check(columns),
            Self::Tree(tree) => tree.check(columns),
        }
    }
}

/// A value as the SVM reads it: log2(1 + value), or else counts in the hundreds would drown the
/// words, whose 1 stays 1.
pub fn damped(Cell { column, value }: Cell) -> Cell {
    Cell { column, value: libm::log2f(1.0 + value) }
}

/// A row with one column set to 0.
struct Without<'a>(&'a [Cell], u32);

impl AttributeValues for Without<'_> {
    fn value(&self, column: u32) -> f32 {
        if column == self.1 { 0.0 } else { self.0.value(column) }
    }

    fn cells(&self) -> impl Iterator<Item = Cell> {
        self.0.cells().filter(|cell| cell.column != self.1)
    }
}
