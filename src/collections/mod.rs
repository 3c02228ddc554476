//! Tables for look-ups by hash, in memory and in packs.

mod checksum;
mod filter;
#[cfg(feature = "analyze")]
pub(crate) mod front_coding;
mod prefetch;
mod quantized;
#[cfg(feature = "analyze")]
mod ranking;
#[cfg(feature = "analyze")]
mod sparse;
#[cfg(feature = "analyze")]
mod sparse_table;
mod table;
#[cfg(feature = "analyze")]
mod weight_sum;

pub(crate) use checksum::checksum;
pub(crate) use filter::{Filter, scramble};
pub(crate) use prefetch::prefetch;
pub use quantized::{CENTROIDS, Quantized, QuantizedLevel};
#[cfg(feature = "analyze")]
pub(crate) use ranking::{ascending, highest, ranked};
#[cfg(feature = "analyze")]
pub use sparse::{Fingerprint, Sparse};
#[cfg(feature = "analyze")]
pub use sparse_table::SparseTable;
pub(crate) use table::Table;
#[cfg(feature = "analyze")]
pub use weight_sum::WeightSum;
#[cfg(feature = "analyze")]
pub(crate) use weight_sum::{from_weights, to_weights};
