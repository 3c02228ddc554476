//! Learners and metrics that know nothing of text.

pub mod c45;
#[cfg(feature = "train")]
mod dataset;
#[cfg(feature = "train")]
pub mod ensemble;
#[cfg(feature = "train")]
pub mod gated;
pub mod gibbs;
pub mod kernel_bayes;
#[cfg(feature = "train")]
pub mod logistic;
pub mod mixture;
#[cfg(feature = "train")]
pub mod newton;
mod row;
mod sigmoid;
pub mod subspace;
pub mod svm;
#[cfg(feature = "train")]
pub mod tree;

#[cfg(feature = "train")]
pub use dataset::{Attribute, Dataset};
pub use row::{AttributeValues, Cell};
pub use sigmoid::{sigmoid, sigmoid64};
