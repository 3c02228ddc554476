//! What a word does in a review.

use serde::{Deserialize, Serialize};

/// What a word does in a review. The roles up to [`Role::Implied`] have a sense.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Role {
    /// It names nothing: `quickly`, `lovely`.
    Plain,
    /// A noun that says nothing by itself: `experience`, `hour`.
    Vague,
    /// A noun that can name a thing, and that the thesaurus lacks.
    Noun,
    /// It stands for whatever is reviewed: `product`, `company`.
    Subject,
    /// As a noun, it names a thing of the thesaurus: `seat`.
    Thing,
    /// A thing that is often all that is reviewed: `hotel`, `app`.
    Whole,
    /// A side of another thing, which yields to it in a compound: `quality`, `size`.
    Facet,
    /// A thing that its verb speaks of too: `delay`, `refund`.
    Event,
    /// It speaks of a thing without naming it: `overpriced`, `loud`.
    Implied,
    /// Any function word that has none of the roles below.
    Stop,
    /// `not`.
    Negator,
    /// `and`, `because`.
    Conjunction,
    /// `but`, `although`.
    Contrast,
    /// `except`.
    Exception,
    /// `this`.
    Demonstrative,
    /// It joins two nouns into one term: `of`.
    Link,
    /// It heads a list of merits: `pros`.
    Pros,
    /// It heads a list of faults: `cons`.
    Cons,
}

impl Role {
    /// Whether such a word has a sense.
    pub fn has_sense(self) -> bool {
        self <= Self::Implied
    }

    /// Whether it names a thing of the thesaurus.
    pub fn is_thing(self) -> bool {
        (Self::Thing..=Self::Event).contains(&self)
    }

    /// Whether the thesaurus gives it a thing, named or implied.
    pub fn is_listed(self) -> bool {
        self.is_thing() || self == Self::Implied
    }
}
