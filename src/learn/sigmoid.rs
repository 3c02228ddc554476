//! From log odds to a probability.

/// The probability for some log odds.
pub fn sigmoid(log_odds: f32) -> f32 {
    1.0 / (1.0 + libm::expf(-log_odds))
}

/// [`sigmoid`] in double precision.
pub fn sigmoid64(log_odds: f64) -> f64 {
    1.0 / (1.0 + libm::exp(-log_odds))
}
