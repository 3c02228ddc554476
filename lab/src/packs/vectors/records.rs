//! Chooses one language's words, and gives each its role and sense.

use super::classes::{self, Probe};
use super::space::Space;
use super::thesaurus::Thesaurus;
use super::usage::Usage;
use crate::pretrained::PretrainedVectors;
use crate::senses::Senses;
use opinio::internal::language::Rules;
use opinio::internal::syntax::Syntax;
use opinio::internal::text::{Document, Key, KeyMap, KeySet};
use opinio::internal::vectors::{
    Role, Sense, Vector, VectorSection, WordRecord, WordVectors, cosine, stems,
};
use opinio::{Language, Result};
use std::collections::BTreeMap;

/// How many words get a sense of their own.
const WORDS: usize = 4800;
/// A noun is preferred to other words that are up to this many bits commoner.
const NOUN_BONUS: f32 = 2.0;
/// Two words that share a stem are forms of one from this cosine on.
const SAME_WORD: f32 = 0.55;
/// The rarity of a written word or phrase that no corpus has.
const RARE: f32 = 17.0;

/// What all languages' packs are built from.
pub struct Shared<'a> {
    pub thesaurus: &'a Thesaurus,
    pub pretrained: &'a PretrainedVectors,
    pub wordnet: &'a Senses,
    pub space: Space,
    /// The sense of each thing, by its id.
    pub senses: BTreeMap<&'a str, Sense>,
    /// For nouns, vague nouns and foods.
    pub probes: [Probe; 3],
}

/// What is known of one language.
pub struct Corpus {
    pub language: Language,
    pub syntax: Option<Syntax>,
    pub usages: Vec<Usage>,
    pub stops: Vec<String>,
    pub opinions: KeySet,
}

impl Corpus {
    /// Its commonest words that have a pretrained vector.
    pub fn encoded<'a>(
        &'a self,
        pretrained: &'a PretrainedVectors,
    ) -> impl Iterator<Item = (&'a Usage, &'a [f32])> {
        let encoded = |usage: &'a Usage| {
            Some((usage, pretrained.get(&usage.word).or(pretrained.get(&usage.form))?))
        };
        self.usages.iter().filter_map(encoded)
    }

    /// Whether its tagger takes a word for a common noun in a good part of its uses.
    pub fn is_noun(&self, usage: &Usage) -> Option<bool> {
        let listed =
            self.syntax.as_ref()?.look_up(&usage.word).tag == opinio::internal::syntax::Tag::Noun;
        Some(if usage.counts[0] < 5 { listed } else { usage.counts[1] * 5 >= usage.counts[0] * 2 })
    }
}

/// The words so far. The first role that a word is given holds.
struct Records<'a> {
    all: BTreeMap<String, WordRecord>,
    rarities: BTreeMap<&'a str, f32>,
}

impl Records<'_> {
    fn add(&mut self, word: &str, role: Role, sense: Option<Sense>) -> Option<&mut WordRecord> {
        if self.all.contains_key(word) || word.is_empty() {
            return None;
        }
        let rarity = self.rarities.get(word).filter(|_| sense.is_some()).copied().unwrap_or(RARE);
        let record = WordRecord {
            word: word.into(),
            role,
            sense,
            broader: None,
            rarity,
            is_trouble: false,
            is_name: false,
        };
        Some(self.all.entry(word.into()).or_insert(record))
    }
}

impl Shared<'_> {
    /// A language's section.
    pub fn section(&self, corpus: &Corpus) -> Result<VectorSection> {
        let rarities =
            corpus.usages.iter().map(|usage| (usage.word.as_str(), usage.rarity())).collect();
        let mut records = Records { all: BTreeMap::new(), rarities };
        self.add_written(corpus, &mut records);
        self.add_counted(corpus, &mut records);
        let grammar = self.thesaurus.grammar(corpus.language);
        let mut records = records.all;
        // A phrase is also stored as its lemmas, so that its inflections are found.
        let vectors = WordVectors::compile(VectorSection::new(
            records.values().cloned().collect(),
            grammar.clone(),
        ))?;
        let phrases: Vec<_> =
            records.values().filter(|record| record.word.contains(' ')).cloned().collect();
        for phrase in phrases {
            let document = Document::new(&phrase.word)?;
            let lemmas: Vec<String> = match &corpus.syntax {
                Some(syntax) => syntax
                    .parse(&document)
                    .words()
                    .iter()
                    .map(|word| syntax.lemma(&document, word))
                    .collect(),
                None => (phrase.word.split(' '))
                    .map(|word| {
                        vectors.find(word).map_or(word, |known| vectors.spelling(known)).into()
                    })
                    .collect(),
            };
            let word = lemmas.join(" ");
            records.entry(word.clone()).or_insert(WordRecord { word, is_name: false, ..phrase });
        }
        Ok(VectorSection::new(records.into_values().collect(), grammar))
    }

    fn add_written(&self, corpus: &Corpus, records: &mut Records) {
        let (language, thesaurus) = (corpus.language, self.thesaurus);
        for synonym in thesaurus.synonyms.iter().filter(|synonym| synonym.language == language) {
            let thing = &thesaurus.things[&synonym.thing];
            if let Some(record) =
                records.add(&synonym.word, synonym.role, Some(self.senses[synonym.thing.as_str()]))
            {
                record.broader = thing.broader.as_deref().map(|id| self.senses[id]);
                (record.is_trouble, record.is_name) = (thing.is_trouble, synonym.is_name);
            }
        }
        let rules = Rules::built_in(language);
        for (list, role) in [
            ("exceptions", Role::Exception),
            ("pros", Role::Pros),
            ("cons", Role::Cons),
            ("negators", Role::Negator),
            ("contrasts", Role::Contrast),
            ("concessions", Role::Contrast),
            ("conjunctions", Role::Conjunction),
            ("demonstratives", Role::Demonstrative),
            ("links", Role::Link),
        ] {
            let own = thesaurus.list(language, list);
            // Of the conjunctions only the first, `and`, may part what is said of two things.
            let most = if role == Role::Conjunction { 1 } else { usize::MAX };
            own.iter()
                .map(String::as_str)
                .chain(rules.words(list).take(most))
                .for_each(|word| _ = records.add(word, role, None));
        }
        for (list, role) in [("subject", Role::Subject), ("vague", Role::Vague)] {
            for word in thesaurus.list(language, list) {
                let parts: Vec<_> =
                    word.split(' ').filter_map(|part| self.pretrained.get(part)).collect();
                // A word without a vector of its own is about as empty as `thing`.
                let parts = if parts.is_empty() {
                    self.pretrained.get("thing").into_iter().collect()
                } else {
                    parts
                };
                records.add(&word, role, Some(Sense::of(&self.space.project(&parts))));
            }
        }
        corpus.stops.iter().for_each(|word| _ = records.add(word, Role::Stop, None));
    }

    fn add_counted(&self, corpus: &Corpus, records: &mut Records) {
        let [noun, vague, food] = &self.probes;
        let words = self.lemmas(corpus, records);
        let guesses: Vec<_> =
            words.iter().map(|(usage, vector, _)| (usage, noun.log_odds(vector))).collect();
        let guesses = classes::with_grammar(&guesses);
        let mut ranked: Vec<_> = (words.iter().zip(guesses))
            .map(|(word, guess)| (word, corpus.is_noun(&word.0).unwrap_or(guess > 0.5)))
            .collect();
        let rank = |&(word, is_noun): &(&(Usage, _, _), bool)| {
            word.0.rarity() - NOUN_BONUS * f32::from(is_noun)
        };
        ranked.sort_by(|a, b| rank(a).total_cmp(&rank(b)));
        for ((usage, wide, vector), is_noun) in ranked.into_iter().take(WORDS) {
            let listed = classes::by_wordnet(self.wordnet, &usage.word)
                .filter(|_| corpus.language == Language::ENGLISH);
            let [is_vague, is_food] =
                listed.unwrap_or([vague.log_odds(wide) > 0.0, food.log_odds(wide) > 0.5]);
            let role = match is_noun {
                false => Role::Plain,
                true if is_vague && !is_food || corpus.opinions.contains(&Key::of(&usage.word)) => {
                    Role::Vague
                }
                true => Role::Noun,
            };
            if let Some(record) = records.add(&usage.word, role, Some(Sense::of(vector))) {
                record.rarity = usage.rarity();
                record.broader = (role == Role::Noun && is_food).then(|| self.senses["food"]);
            }
        }
    }

    /// The words that are not written, each with the uses of its inflected forms, and its pretrained
    /// and projected vectors.
    fn lemmas<'a>(
        &'a self,
        corpus: &'a Corpus,
        records: &Records,
    ) -> Vec<(Usage, &'a [f32], Vector)> {
        let grammar = self.thesaurus.grammar(corpus.language);
        let endings: KeySet = grammar.endings.split_whitespace().map(Key::of).collect();
        let keys = |word: &str, depth: u8| {
            let mut found = vec![word];
            for _ in 0..depth {
                found = found
                    .iter()
                    .copied()
                    .chain(found.iter().flat_map(|word| stems(&endings, word)))
                    .collect();
            }
            found.into_iter().map(Key::of).collect::<Vec<_>>()
        };
        // For each stem, the vectors of the words that have it, and their places unless they are written.
        let mut known = KeyMap::<Vec<(Vector, Option<usize>)>>::default();
        for record in records.all.values() {
            let own = self.pretrained.get(&record.word).map(|wide| self.space.project(&[wide]));
            for vector in
                record.sense.into_iter().flat_map(|sense| own.into_iter().chain([sense.vector()]))
            {
                keys(&record.word, 1)
                    .into_iter()
                    .for_each(|key| known.entry(key).or_default().push((vector, None)));
            }
        }
        let mut lemmas = Vec::<(Usage, _, _)>::new();
        for (usage, wide) in corpus
            .encoded(self.pretrained)
            .filter(|(usage, _)| !records.all.contains_key(&usage.word))
        {
            let vector = self.space.project(&[wide]);
            let stems = keys(&usage.word, grammar.stacked_endings);
            let mut relatives = stems.iter().filter_map(|key| known.get(key)).flatten();
            match relatives
                .find(|(other, _)| cosine(other, &vector) >= SAME_WORD)
                .map(|found| found.1)
            {
                Some(None) => {}
                Some(Some(place)) => {
                    let shares = &mut lemmas[place].0.shares;
                    *shares = [0, 1].map(|kind| shares[kind] + usage.shares[kind]);
                }
                None => {
                    for key in keys(&usage.word, 1) {
                        known.entry(key).or_default().push((vector, Some(lemmas.len())));
                    }
                    lemmas.push((usage.clone(), wide, vector));
                }
            }
        }
        lemmas
    }
}
