//! The experiments of Hasna et al. 2014, section 7.1.

mod configuration;
mod domains;
mod learners;
mod protocol;
mod verification;

pub use configuration::{features, lexicons};
pub use learners::learners;
pub use verification::{cross_domain, hold_one_out, in_domain};
