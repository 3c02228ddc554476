//! C4.5 decision trees (Quinlan 1993, and 1996 for numeric attributes), with the defaults of
//! Weka's J48.

#[cfg(feature = "train")]
mod gain;
#[cfg(feature = "train")]
mod grow;
mod nodes;
#[cfg(feature = "train")]
mod prune;
#[cfg(feature = "train")]
mod split;

#[cfg(feature = "train")]
pub use gain::information_gains;
#[cfg(feature = "train")]
pub use grow::TreeOptions;

pub use nodes::C45;
