//! Turns weighted analyses of words into the dictionary's classes.

use opinio::internal::syntax::dictionary::{
    Edit, Interpretation, MOST_READINGS, TagPair, WordClass,
};
use opinio::internal::syntax::{Penn, Tag};
use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::BTreeMap;

/// The least share of a word's uses for each rarity. A reading rarer than the last is left out.
const RARITIES: [f32; 5] = [0.85, 0.4, 0.1, 0.02, 0.003];

/// One way to read a word, with how often it is read so.
#[derive(Clone, Debug)]
pub struct Analysis {
    pub label: TagPair,
    pub lemma: String,
    pub weight: f32,
}

/// Readings with their weights. Their rarities are not set yet.
#[derive(Clone, Debug, Default)]
pub struct Tally(BTreeMap<(u8, u8, u16, bool), f32>);

impl Tally {
    /// Adds to the weight of a reading.
    pub fn add(
        &mut self,
        Interpretation { label, edit, is_stop, .. }: Interpretation,
        weight: f32,
    ) {
        *self.0.entry((label, edit.cut, edit.addition, is_stop)).or_default() += weight;
    }

    /// Adds another tally, scaled to a total weight.
    pub fn blend(&mut self, other: &Self, weight: f32) {
        let total = other.total();
        other.readings().for_each(|(reading, own)| self.add(reading, own / total * weight));
    }

    /// The sum of the weights.
    pub fn total(&self) -> f32 {
        self.0.values().sum()
    }

    /// Each reading with its weight.
    pub fn readings(&self) -> impl Iterator<Item = (Interpretation, f32)> {
        self.0.iter().map(|(&(label, cut, addition, is_stop), &weight)| {
            (Interpretation { label, rarity: 0, edit: Edit { cut, addition }, is_stop }, weight)
        })
    }

    /// One reading for each label, with its commonest lemma and its share, the likeliest first.
    pub fn shares(&self) -> Vec<(Interpretation, f32)> {
        let (readings, total): (Vec<_>, _) = (self.readings().collect(), self.total());
        let mut shares: Vec<_> = (readings.chunk_by(|a, b| a.0.label == b.0.label))
            .filter_map(|lemmas| {
                let (reading, _) = lemmas.iter().max_by(|a, b| a.1.total_cmp(&b.1))?;
                Some((*reading, lemmas.iter().map(|lemma| lemma.1).sum::<f32>() / total))
            })
            .collect();
        shares.sort_by(|a, b| b.1.total_cmp(&a.1));
        shares
    }
}

/// What a class is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// A whole form.
    Form { is_known: bool, is_frequent: bool },
    /// An ending in a paradigm.
    Ending,
    /// Unknown words.
    Guess,
}

/// Numbers labels and additions, and knows the stop words.
#[derive(Clone, Debug)]
pub struct Codes {
    pub labels: Vec<TagPair>,
    pub additions: Vec<String>,
    addition_numbers: FxHashMap<String, u16>,
    stop_lemmas: FxHashSet<String>,
}

impl Codes {
    /// Codes for a language with these stop lemmas.
    pub fn new<'a>(stop_lemmas: impl Iterator<Item = &'a str>) -> Self {
        Self {
            labels: Vec::new(),
            additions: vec![String::new()],
            addition_numbers: [(String::new(), 0)].into_iter().collect(),
            stop_lemmas: stop_lemmas.map(String::from).collect(),
        }
    }

    /// The number of a label.
    pub fn label(&mut self, label: TagPair) -> u8 {
        self.labels.iter().position(|&known| known == label).unwrap_or_else(|| {
            self.labels.push(label);
            self.labels.len() - 1
        }) as u8
    }

    /// The reading that takes a word, or a stem, to a lemma.
    pub fn reading(&mut self, word: &str, label: TagPair, lemma: &str) -> Interpretation {
        let shared = shared_start(word, lemma).len();
        let addition = self.addition_numbers.get(&lemma[shared..]).copied().unwrap_or_else(|| {
            let number = u16::try_from(self.additions.len()).expect("additions fit their numbers");
            self.additions.push(lemma[shared..].into());
            self.addition_numbers.insert(lemma[shared..].into(), number);
            number
        });
        let is_function = !label.tag.is_content() && label.tag != Tag::Other;
        Interpretation {
            label: self.label(label),
            rarity: 0,
            edit: Edit { cut: word[shared..].chars().count() as u8, addition },
            is_stop: is_function || self.stop_lemmas.contains(lemma),
        }
    }

    /// The tally of a word's analyses.
    pub fn tally(&mut self, word: &str, analyses: &[Analysis]) -> Tally {
        let mut tally = Tally::default();
        for Analysis { label, lemma, weight } in analyses {
            tally.add(self.reading(word, *label, lemma), *weight);
        }
        tally
    }

    /// A word read as a name. It keeps the number and the lemma that it has as a noun.
    pub fn name(&mut self, shares: &[(Interpretation, f32)]) -> Interpretation {
        let label = |reading: &Interpretation| self.labels[usize::from(reading.label)];
        let noun = shares.iter().map(|share| share.0).find(|reading| label(reading).tag.is_noun());
        let penn = match noun.map_or(self.labels[0], |noun| label(&noun)).penn {
            Some(Penn::Nns | Penn::Nnps) if noun.is_some() => Some(Penn::Nnps),
            penn => penn.and(Some(Penn::Nnp)),
        };
        Interpretation {
            label: self.label(TagPair { tag: Tag::ProperNoun, penn }),
            rarity: RARITIES.len() as u8,
            edit: noun.map(|noun| noun.edit).unwrap_or_default(),
            is_stop: false,
        }
    }

    /// The class of a tally that is not empty.
    pub fn class(&mut self, tally: &Tally, role: Role) -> WordClass {
        let (is_known, is_frequent) = match role {
            Role::Form { is_known, is_frequent } => (is_known, is_frequent),
            _ => (role == Role::Ending, false),
        };
        let shares = tally.shares();
        // Only the context of a frequent word can outweigh the last rarity.
        let rarities = &RARITIES[..RARITIES.len() - usize::from(!is_frequent)];
        let mut readings: Vec<Interpretation> = (shares.iter().take(MOST_READINGS - 1))
            .map_while(|&(reading, share)| {
                let rarity = rarities.iter().position(|&least| share >= least)? as u8;
                Some(Interpretation { rarity, ..reading })
            })
            .collect();
        readings[1..].sort_by_key(|reading| reading.label);
        let tag = |reading: &Interpretation| self.labels[usize::from(reading.label)].tag;
        let likeliest = tag(&readings[0]);
        let may_be_name = match role {
            // A name has the letters of its ending, which only a noun's edit accounts for.
            Role::Ending => likeliest == Tag::Noun,
            _ => likeliest.is_content() && !readings[0].is_stop || likeliest == Tag::Other,
        };
        let ends_in_name =
            may_be_name && !readings.iter().any(|reading| tag(reading) == Tag::ProperNoun);
        if ends_in_name {
            readings.push(self.name(&shares));
        }
        WordClass { readings, ends_in_name, is_known, is_frequent }
    }
}

/// The letters that two words start with.
pub fn shared_start<'a>(word: &'a str, other: &str) -> &'a str {
    let shared = word.chars().zip(other.chars()).take_while(|(a, b)| a == b);
    &word[..shared.map(|(letter, _)| letter.len_utf8()).sum()]
}
