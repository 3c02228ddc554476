//! Parts of speech: the universal tags of Universal Dependencies, and the Penn Treebank's.

use serde::{Deserialize, Serialize};

/// An enum of tags, each with the name that treebanks write.
macro_rules! tags {
    ($(#[$doc:meta])* $name:ident { $($(#[$tag_doc:meta])* $tag:ident = $text:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub enum $name {
            $($(#[$tag_doc])* $tag,)*
        }

        impl $name {
            /// Every tag.
            pub const ALL: &[Self] = &[$(Self::$tag,)*];

            /// The name that treebanks write.
            pub fn name(self) -> &'static str {
                [$($text,)*][self as usize]
            }

            /// The tag that has a name.
            pub fn named(name: &str) -> Option<Self> {
                Self::ALL.iter().copied().find(|tag| tag.name() == name)
            }
        }
    };
}

tags! {
    /// A universal part of speech.
    Tag {
        /// An adjective.
        Adjective = "ADJ",
        /// A preposition.
        Adposition = "ADP",
        /// An adverb.
        Adverb = "ADV",
        /// An auxiliary, modal or copula.
        Auxiliary = "AUX",
        /// A coordinating conjunction.
        Conjunction = "CCONJ",
        /// An article or other determiner.
        Determiner = "DET",
        /// An interjection.
        Interjection = "INTJ",
        /// A common noun.
        Noun = "NOUN",
        /// A number, in digits or in words.
        Numeral = "NUM",
        /// A particle, such as `not` or `же`.
        Particle = "PART",
        /// A pronoun.
        Pronoun = "PRON",
        /// A name.
        ProperNoun = "PROPN",
        /// A punctuation mark.
        Punctuation = "PUNCT",
        /// A subordinating conjunction.
        Subordinator = "SCONJ",
        /// A symbol or an emoji.
        Symbol = "SYM",
        /// A full verb.
        Verb = "VERB",
        /// A foreign word or a fragment.
        Other = "X",
    }
}

tags! {
    /// A Penn Treebank tag.
    Penn {
        /// Coordinating conjunction.
        Cc = "CC",
        /// Cardinal number.
        Cd = "CD",
        /// Determiner.
        Dt = "DT",
        /// Existential `there`.
        Ex = "EX",
        /// Foreign word.
        Fw = "FW",
        /// Preposition or subordinating conjunction.
        In = "IN",
        /// Adjective.
        Jj = "JJ",
        /// Comparative adjective.
        Jjr = "JJR",
        /// Superlative adjective.
        Jjs = "JJS",
        /// Modal.
        Md = "MD",
        /// Singular or mass noun.
        Nn = "NN",
        /// Plural noun.
        Nns = "NNS",
        /// Singular name.
        Nnp = "NNP",
        /// Plural name.
        Nnps = "NNPS",
        /// Predeterminer.
        Pdt = "PDT",
        /// Possessive ending.
        Pos = "POS",
        /// Personal pronoun.
        Prp = "PRP",
        /// Possessive pronoun.
        Prps = "PRP$",
        /// Adverb.
        Rb = "RB",
        /// Comparative adverb.
        Rbr = "RBR",
        /// Superlative adverb.
        Rbs = "RBS",
        /// Particle of a phrasal verb.
        Rp = "RP",
        /// Symbol.
        Sym = "SYM",
        /// Infinitive `to`.
        To = "TO",
        /// Interjection.
        Uh = "UH",
        /// Verb in its base form.
        Vb = "VB",
        /// Verb in the past tense.
        Vbd = "VBD",
        /// Gerund or present participle.
        Vbg = "VBG",
        /// Past participle.
        Vbn = "VBN",
        /// Verb in the present tense, not third person singular.
        Vbp = "VBP",
        /// Verb in the present tense, third person singular.
        Vbz = "VBZ",
        /// Wh-determiner.
        Wdt = "WDT",
        /// Wh-pronoun.
        Wp = "WP",
        /// Wh-adverb.
        Wrb = "WRB",
        /// Any punctuation mark.
        Punct = "PUNCT",
    }
}

impl Tag {
    /// Whether this is a noun, a name, a full verb, an adjective or an adverb.
    pub fn is_content(self) -> bool {
        self.is_noun() || matches!(self, Self::Verb | Self::Adjective | Self::Adverb)
    }

    /// Whether this is a common noun or a name.
    pub fn is_noun(self) -> bool {
        matches!(self, Self::Noun | Self::ProperNoun)
    }
}

/// A set of universal tags.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tags(u32);

impl Tags {
    /// Whether the set holds a tag.
    pub fn contains(self, tag: Tag) -> bool {
        self.0 >> tag as u32 & 1 == 1
    }

    /// Whether the set holds more than one tag.
    pub fn is_ambiguous(self) -> bool {
        self.0.count_ones() > 1
    }
}

impl FromIterator<Tag> for Tags {
    fn from_iter<I: IntoIterator<Item = Tag>>(tags: I) -> Self {
        Self(tags.into_iter().fold(0, |set, tag| set | 1 << tag as u32))
    }
}
