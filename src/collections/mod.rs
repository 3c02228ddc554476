//! Tables for look-ups by hash, in memory and in packs.

mod checksum;
mod filter;
#[cfg(feature = "analyze")]
pub(crate) mod front_coding;
mod quantized;
#[cfg(feature = "analyze")]
mod ranking;
#[cfg(feature = "analyze")]
mod sparse;
mod table;
#[cfg(feature = "analyze")]
mod weight_table;

pub(crate) use checksum::checksum;
pub(crate) use filter::Filter;
pub use quantized::{CENTROIDS, Quantized, QuantizedLevel};
#[cfg(feature = "analyze")]
pub(crate) use ranking::ranked;
#[cfg(feature = "analyze")]
pub use sparse::{Fingerprint, Sparse};
pub(crate) use table::Table;
#[cfg(feature = "analyze")]
pub(crate) use weight_table::WeightTable;
