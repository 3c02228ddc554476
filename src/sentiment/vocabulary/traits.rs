//! What a vocabulary knows about one word.

/// A word's number in a vocabulary.
pub type WordId = u16;

/// Numbers below this are the featurizer's placeholders, not words.
pub const FIRST_WORD: WordId = 32;
/// Stands for every word outside the vocabulary, and for names and identity terms.
pub const UNKNOWN: WordId = FIRST_WORD;
/// Stands for every number outside the vocabulary.
pub const NUMBER: WordId = FIRST_WORD + 1;

/// The strongest grade of a word's polarity.
pub const MAX_GRADE: i8 = 4;

/// The grade of a strength from -1 to 1.
pub fn grade(strength: f32) -> i8 {
    (strength.clamp(-1.0, 1.0) * f32::from(MAX_GRADE) + 0.5_f32.copysign(strength)) as i8
}

/// The part that a word plays in its sentence.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Role {
    /// None of those below.
    #[default]
    Plain,
    /// Colours the opinion words after it: "wish", "too", "supposed".
    Cue,
    /// Opens a negation scope.
    Negator,
    /// Ends a negation scope: "and", "because".
    Conjunction,
    /// Ends a clause: a comma or a dash.
    Pause,
    /// Starts the clause that counts: "but".
    Contrast,
    /// Starts a clause that is conceded: "although".
    Concession,
    /// Starts a clause that is only supposed: "if".
    Condition,
    /// A question mark.
    Question,
}

impl Role {
    /// Every role, in the order of their numbers in a pack.
    pub const ALL: [Self; 9] = [
        Self::Plain,
        Self::Cue,
        Self::Negator,
        Self::Conjunction,
        Self::Pause,
        Self::Contrast,
        Self::Concession,
        Self::Condition,
        Self::Question,
    ];

    /// Whether it colours the opinion words after it, as a negator does too.
    #[inline(always)]
    pub fn is_cue(self) -> bool {
        matches!(self, Self::Cue | Self::Negator)
    }
}

/// A word's properties, other than its weights.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Traits {
    /// Its polarity in the lexicons: ±1 only SentiWordNet lists it, ±2 mild, ±3 clear, ±4 strong.
    pub grade: i8,
    /// The part that it plays in a sentence.
    pub role: Role,
    /// How strongly it suggests the vocabulary's language: a log-likelihood ratio, in half nats.
    pub fit: i8,
    /// Whether it is a name when it has a capital in mid-sentence: "Joy".
    pub nameable: bool,
}

impl Traits {
    /// Whether the lexicons are sure enough of its polarity for it to stand for its class.
    #[inline]
    pub fn is_opinion(self) -> bool {
        self.grade.unsigned_abs() >= 2
    }
}
