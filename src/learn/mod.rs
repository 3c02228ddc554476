//! Learners and metrics that know nothing of text.

#[cfg(feature = "train")]
pub mod gated;
#[cfg(feature = "train")]
pub mod newton;
