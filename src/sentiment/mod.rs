//! Sentiment: verdicts, and the evidence behind them.

mod verdict;

pub use verdict::{Label, Probabilities, Verdict};
