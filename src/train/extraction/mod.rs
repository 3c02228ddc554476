//! Extracts a lexicon of opinion words from rated reviews. Chetviorkin and Loukachevitch 2012.

mod domain;
mod extractor;
mod features;
mod frequencies;
mod leaning;
mod measures;
mod pipeline;
mod profile;
mod ratings;
mod reader;
mod relations;
mod sides;
mod usage;

pub use domain::{Candidate, Collections, Domain};
pub use extractor::{Extractor, ExtractorSection, second_row};
pub use features::{PAPER_FEATURES, PaperFeature};
pub use frequencies::Frequencies;
pub use measures::{Share, log_weirdness, tfidf};
pub use pipeline::{ExtractOptions, extract_lexicon};
pub use profile::ExtractionProfile;
pub use ratings::{Ratings, score};
pub use reader::{NumberedToken, Review, Text, WordReader};
