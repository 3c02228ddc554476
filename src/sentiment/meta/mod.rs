//! The meta-feature method: the Sentiment Polarity Identifier of Hasna et al. 2014, section 6.2.

mod calibration;
mod explanation;
mod features;
mod model;
mod scorer;
mod section;
mod tagging;

#[cfg(feature = "train")]
pub(crate) use calibration::{Calibration, Curve, MetaMargins};
pub use features::{Family, Featurizer, HISTOGRAM_STEPS, MetaFeatures};
pub use model::{MetaModel, gate_words};
pub use scorer::{Scorer, damped};
#[cfg(feature = "train")]
pub(crate) use section::Ceilings;
pub use section::MetaSection;
pub use tagging::Entries;
