//! The frequency-based features. Chetviorkin and Loukachevitch 2012, section 3.3.

/// INQUERY's least belief.
const BELIEF: f32 = 0.4;
/// A word that a collection lacks counts as half an occurrence, so that no ratio divides by zero.
const ABSENT: f32 = 0.5;

/// A word's count in a collection: of its tokens, or of its texts.
#[derive(Clone, Copy, Debug, Default)]
pub struct Share {
    /// Those that are the word, or that hold it.
    pub count: u32,
    /// All of them.
    pub total: u32,
}

impl Share {
    /// The logarithm of the word's probability.
    pub fn log(self) -> f32 {
        libm::logf((self.count as f32).max(ABSENT) / self.total.max(1) as f32)
    }
}

/// The logarithm of weirdness: how much likelier a word is in one collection than in another.
pub fn log_weirdness(special: Share, general: Share) -> f32 {
    special.log() - general.log()
}

/// INQUERY's TFIDF, for a word's frequency in one collection, taken as a single document of mean
/// length, and its share of the texts of another.
pub fn tfidf(frequency: u32, texts: Share) -> f32 {
    let (frequency, total) = (frequency as f32, texts.total.max(1) as f32);
    let tf = frequency / (frequency + 0.5 + 1.5);
    let idf =
        libm::logf((total + 0.5) / (texts.count as f32).max(ABSENT)) / libm::logf(total + 1.0);
    BELIEF + (1.0 - BELIEF) * tf * idf
}
