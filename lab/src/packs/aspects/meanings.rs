//! A vector for each common lemma of reviews, through which the aspect models carry what they
//! learn to words that no marked sentence has. The vectors are not shipped: only their effect is.

use crate::corpus::Corpora;
use crate::learn::vectors;
use crate::senses::Senses;
use opinio::Result;
use opinio::internal::syntax::{Syntax, Tag};
use opinio::internal::text::{Document, Key, KeyMap, Kind};
use std::cmp::Reverse;

const LEMMAS: usize = 16_000;
const WIDTH: usize = 128;
/// WordNet's classes of nouns are numbered below this.
const CLASSES: usize = 32;
const FOOD: usize = 13;

/// A lemma and what is known of its meaning.
pub struct Meaning {
    pub lemma: Key,
    pub vector: Vec<f32>,
    /// Whether it is a noun in a third of its uses or more.
    pub is_noun: bool,
}

/// The lemmas of some corpora, the commonest first. Each source is a prefix of paths, and the
/// number of texts to spread over each of its files.
pub fn learn(
    corpora: &Corpora,
    syntax: &Syntax,
    sources: &[(&str, usize)],
) -> Result<Vec<Meaning>> {
    let benchmarks = corpora.benchmark_texts()?;
    // How often each lemma occurs, and how often as a noun.
    let (mut lemmas, mut counts) = (Vec::new(), KeyMap::<[u32; 2]>::default());
    for &(prefix, most) in sources {
        for record in
            corpora.sample(prefix, most)?.iter().filter(|record| !benchmarks.contains(&record.text))
        {
            for sentence in syntax.parse(&Document::new(&record.text)?).sentences() {
                for word in sentence {
                    let lemma = if word.kind == Kind::Number { Key::of("1") } else { word.lemma };
                    let count = counts.entry(lemma).or_default();
                    *count = [count[0] + 1, count[1] + u32::from(word.tag.is_noun())];
                    lemmas.push(Some(lemma));
                }
                lemmas.push(None);
            }
        }
    }
    let mut ranked: Vec<_> = counts.into_iter().collect();
    ranked.sort_by_key(|&(lemma, [count, _])| (Reverse(count), lemma));
    let ranks: KeyMap<u32> = ranked.iter().map(|(lemma, _)| *lemma).zip(0..).collect();
    let corpus: Vec<u32> =
        lemmas.into_iter().map(|lemma| lemma.map_or(vectors::END, |lemma| ranks[&lemma])).collect();
    let vectors =
        vectors::fit::<WIDTH>(&corpus, LEMMAS.min(ranked.len())).into_iter().map(Vec::from);
    let meaning = |((lemma, [count, as_noun]), vector): ((Key, [u32; 2]), _)| Meaning {
        lemma,
        vector,
        is_noun: as_noun * 3 >= count,
    };
    Ok(ranked.into_iter().zip(vectors).map(meaning).collect())
}

/// Lengthens each vector by the lemma's classes in WordNet, and adds the foods that the corpora lack.
pub fn add_classes(meanings: &mut Vec<Meaning>, senses: &Senses) {
    let known: opinio::internal::text::KeySet =
        meanings.iter().map(|meaning| meaning.lemma).collect();
    for (&(_, lemma), senses) in &senses.0 {
        if senses[0].class == FOOD && !known.contains(&lemma) {
            meanings.push(Meaning { lemma, vector: vec![0.0; WIDTH], is_noun: true });
        }
    }
    for meaning in meanings {
        let mut classes = [0.0f32; CLASSES];
        for sense in senses.of(Tag::Noun, meaning.lemma).iter().filter(|_| meaning.is_noun) {
            let share = &mut classes[sense.class % CLASSES];
            *share = share.max(0.4 / sense.rank as f32);
        }
        meaning.vector.extend(classes);
    }
}
