//! The instances of experiments E1 to E4: words, each a keyword or not.

use crate::corpus::Corpora;
use crate::keywords::{self, Labelled, stemmed};
use crate::senses::Senses;
use opinio::Result;
use opinio::internal::collect::Sources;
use opinio::internal::keywords::{PaperFeatures, Places, Vocabulary};
use opinio::internal::learn::{Attribute, Dataset};
use opinio::internal::syntax::{Syntax, Tag, Word};
use opinio::internal::text::{Case, Document, Key, KeyMap};
use rustc_hash::{FxHashMap, FxHashSet};

/// The number of folds.
pub const FOLDS: usize = 10;

/// Which words of a text are one instance.
#[derive(Clone, Copy, PartialEq)]
enum Merging {
    /// E1: none.
    Nothing,
    /// E2: the forms of a lemma.
    Lemmas,
    /// E3: lemmas that share any synset.
    Synonyms,
    /// E4: lemmas whose commonest sense is the same.
    Senses,
}

/// One experiment's instances.
pub struct Experiment {
    pub name: &'static str,
    pub data: Dataset,
    /// Each instance's fold, which all the instances of a text share.
    folds: Vec<usize>,
}

impl Experiment {
    /// The instances outside a fold, and those in it.
    pub fn split(&self, fold: usize) -> [Dataset; 2] {
        let rows =
            |inside| (0..self.folds.len()).filter(move |&row| (self.folds[row] == fold) == inside);
        [false, true].map(|inside| self.data.subset(rows(inside)))
    }
}

/// The four experiments on SemEval-2010, SemEval-2017 and Inspec. Each text gives as many
/// keywords as other words.
pub fn experiments(
    corpora: &Corpora,
    syntax: &Syntax,
    vocabulary: &Vocabulary,
) -> Result<Vec<Experiment>> {
    let mut texts = keywords::papers(corpora, 1000)?;
    texts.extend(corpora.records::<Labelled>("en/kw_semeval2017/all.jsonl.xz")?);
    for split in ["train", "dev", "test"] {
        texts.extend(keywords::inspec(corpora, split)?);
    }
    let senses = Senses::read(corpora)?;
    let mut attributes = vec![Attribute::BOOLEAN];
    attributes.extend([Attribute::Numeric; 5]);
    attributes.push(Attribute::Nominal(Tag::ALL.len() as u16));
    attributes.extend([Attribute::BOOLEAN; Sources::COUNT]);
    let mergings = [
        ("E1", Merging::Nothing),
        ("E2", Merging::Lemmas),
        ("E3", Merging::Synonyms),
        ("E4", Merging::Senses),
    ];
    let mut experiments = mergings.map(|(name, _)| Experiment {
        name,
        data: Dataset::new(attributes.clone()),
        folds: Vec::new(),
    });
    let mut random = fastrand::Rng::with_seed(1);
    for (index, text) in texts.iter().enumerate() {
        let document = Document::new(&text.text)?;
        let words: Vec<Word> =
            syntax.parse(&document).words().iter().copied().filter(Word::is_word).collect();
        let wanted: FxHashSet<String> =
            text.keywords.iter().flat_map(|phrase| phrase.split([' ', '-'])).map(stemmed).collect();
        let classes: Vec<bool> =
            words.iter().map(|word| wanted.contains(&stemmed(document.slice(word.span)))).collect();
        let reader = Reader {
            words: &words,
            classes: &classes,
            places: Places::new(text.sources.as_ref()),
            senses: &senses,
            vocabulary,
        };
        for (experiment, (_, merging)) in experiments.iter_mut().zip(mergings) {
            let mut instances = reader.instances(merging);
            random.shuffle(&mut instances);
            let (keywords, others): (Vec<_>, Vec<_>) =
                instances.into_iter().partition(|(_, class)| *class);
            for (features, class) in keywords.into_iter().zip(others).flat_map(<[_; 2]>::from) {
                experiment.data.push(&features.values(words.len())[..], class);
                experiment.folds.push(index % FOLDS);
            }
        }
    }
    Ok(experiments.into())
}

struct Reader<'a> {
    words: &'a [Word],
    /// For each word, whether a key phrase has it.
    classes: &'a [bool],
    places: Places,
    senses: &'a Senses,
    vocabulary: &'a Vocabulary,
}

impl Reader<'_> {
    /// The words that are no stop words, merged. The first of some synonyms represents them.
    fn instances(&self, merging: Merging) -> Vec<(PaperFeatures, bool)> {
        let (mut merged, mut each) = (Vec::<(PaperFeatures, bool)>::new(), Vec::new());
        let (mut by_lemma, mut by_synset) = (KeyMap::default(), FxHashMap::default());
        for (position, word) in self.words.iter().enumerate().filter(|(_, word)| !word.is_stop) {
            let senses = self.senses.of(word.tag, word.lemma).iter();
            let shared = match merging {
                Merging::Nothing | Merging::Lemmas => 0,
                Merging::Senses => 1,
                Merging::Synonyms => usize::MAX,
            };
            let synsets: Vec<Key> = senses
                .take(shared)
                .map(|sense| Key(word.tag as u64).then(Key(sense.synset.into())))
                .collect();
            let synonym = synsets.iter().find_map(|synset| by_synset.get(synset).copied());
            let index = *by_lemma.entry(word.lemma).or_insert(synonym.unwrap_or(merged.len()));
            if index == merged.len() {
                synsets.into_iter().for_each(|synset| _ = by_synset.entry(synset).or_insert(index));
                let features = PaperFeatures {
                    has_capitals: false,
                    first_position: position as u32,
                    occurrence: 0,
                    idf: self.vocabulary.usage(word.lemma).idf(),
                    tag: word.tag,
                    places: 0,
                };
                merged.push((features, false));
            }
            let (features, class) = &mut merged[index];
            features.has_capitals |= word.case != Case::Lower;
            features.occurrence += 1;
            features.places |= self.places.of(&[*word]);
            *class |= self.classes[position];
            each.push((position, index));
        }
        if merging != Merging::Nothing {
            return merged;
        }
        let own = |(position, index): (usize, usize)| {
            let Word { case, tag, .. } = self.words[position];
            (
                PaperFeatures { has_capitals: case != Case::Lower, tag, ..merged[index].0 },
                self.classes[position],
            )
        };
        each.into_iter().map(own).collect()
    }
}
