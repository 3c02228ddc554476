//! The keyword packs: how lemmas are spread over general text, their synonyms, and the ranker.

use crate::senses::Senses;
use crate::{Lab, keywords};
use opinio::internal::keywords::{KeywordSection, StoredVocabulary, Usage, Vocabulary};
use opinio::internal::pack::Section;
use opinio::internal::syntax::{Syntax, Tag};
use opinio::internal::text::{Document, Key, KeyMap, KeySet};
use opinio::{Language, Pack, Result};
use std::collections::BTreeMap;

/// How many lemmas a pack lists.
const LEMMAS: usize = 20_000;
/// Texts are cut into pieces of this many words, so that the length of a genre's texts does not count.
const PIECE: usize = 200;

/// The English pack.
pub fn english(lab: &Lab) -> Result<Pack> {
    let (corpora, syntax): (_, Syntax) = (lab.corpora(), lab.packs()?.require(Language::ENGLISH)?);
    let genres = [
        corpora.texts(&["en/newsgroups20/train"], 12_000)?,
        corpora.texts(&["en/kw_semeval2010/", "en/kw_semeval2017/"], 500)?,
        corpora.texts(&["en/mds_unlabelled/", "en/imdb/train", "en/tripadvisor/"], 2000)?,
        keywords::masc(&corpora)?.into_iter().map(|(_, text)| text).collect(),
    ];
    let usages = usages(&syntax, &genres)?;
    let vocabulary = StoredVocabulary {
        synonyms: synonyms(&Senses::read(&corpora)?, &usages).into_iter().collect(),
        usages: usages.into_iter().collect(),
        lists: lists(include_str!("../../data/en/keywords.txt")),
    };
    let compiled = Vocabulary::compile(&vocabulary)
        .ok_or_else(|| KeywordSection::damaged("it does not compile"))?;
    let sets = keywords::instances(&keywords::training_sets(&corpora)?, &syntax, &compiled)?;
    Ok(Pack::new(Language::ENGLISH)
        .with(&KeywordSection { vocabulary, weights: keywords::fit(&sets).into() }))
}

/// The Russian pack. No Russian text with key phrases is at hand, so its ranker is the English one,
/// whose features name no word.
pub fn russian(lab: &Lab) -> Result<Pack> {
    let (corpora, packs) = (lab.corpora(), lab.packs()?);
    let genres = [
        corpora.texts(&["ru/news/"], 2500)?,
        corpora.texts(&["ru/reviews/books", "ru/reviews/movies"], 4000)?,
        corpora.texts(&["ru/reviews/phones.", "ru/reviews/games", "ru/reviews/apps"], 20_000)?,
    ];
    let vocabulary = StoredVocabulary {
        usages: usages(&packs.require(Language::RUSSIAN)?, &genres)?.into_iter().collect(),
        synonyms: std::iter::empty().collect(),
        lists: lists(include_str!("../../data/ru/keywords.txt")),
    };
    let KeywordSection { weights, .. } = packs.require(Language::ENGLISH)?;
    Ok(Pack::new(Language::RUSSIAN).with(&KeywordSection { vocabulary, weights }))
}

fn lists(file: &str) -> String {
    file.lines().filter(|line| !line.starts_with('#')).collect::<Vec<_>>().join("\n")
}

/// What is counted of a lemma. The shares are means over the genres.
#[derive(Clone, Copy, Default)]
struct Spread {
    /// The number of texts that have it.
    texts: u32,
    /// The share of pieces that have it.
    share: f64,
    /// The share that would, if its uses fell at random.
    chance: f64,
}

/// The usage of the lemmas that most texts have, the commonest first.
fn usages(syntax: &Syntax, genres: &[Vec<String>]) -> Result<Vec<(Key, Usage)>> {
    let mut spreads = KeyMap::<Spread>::default();
    for texts in genres {
        // How often each lemma occurs, and in how many pieces.
        let (mut counts, mut pieces) = (KeyMap::<[f64; 2]>::default(), 0.0);
        for text in texts {
            let parse = syntax.parse(&Document::new(text)?);
            let words: Vec<_> = parse.words().iter().filter(|word| word.is_word()).collect();
            let mut in_text = KeySet::default();
            for piece in words.chunks(PIECE).filter(|piece| piece.len() >= PIECE / 4) {
                pieces += piece.len() as f64 / PIECE as f64;
                let mut in_piece = KeySet::default();
                for word in piece.iter().filter(|word| !word.is_stop) {
                    let [uses, holders] = counts.entry(word.lemma).or_default();
                    *uses += 1.0;
                    *holders += f64::from(in_piece.insert(word.lemma));
                    spreads.entry(word.lemma).or_default().texts +=
                        u32::from(in_text.insert(word.lemma));
                }
            }
        }
        for (lemma, [uses, holders]) in counts {
            let spread = spreads.entry(lemma).or_default();
            spread.share += holders / pieces / genres.len() as f64;
            spread.chance += (1.0 - libm::exp(-uses / pieces)) / genres.len() as f64;
        }
    }
    let mut spreads: Vec<_> = spreads.into_iter().collect();
    spreads.sort_by_key(|&(lemma, spread)| (std::cmp::Reverse(spread.texts), lemma));
    let usage = |(lemma, Spread { share, chance, .. })| (lemma, Usage::new(share, chance / share));
    Ok(spreads.into_iter().take(LEMMAS).map(usage).collect())
}

/// Groups the listed nouns that are mostly used in one and the same sense.
fn synonyms(senses: &Senses, usages: &[(Key, Usage)]) -> Vec<(Key, u16)> {
    let mut groups: BTreeMap<u32, Vec<Key>> = BTreeMap::new();
    for &(lemma, _) in usages {
        let senses = senses.of(Tag::Noun, lemma);
        let uses: u32 = senses.iter().map(|sense| sense.uses + 1).sum();
        if let Some(first) = senses.first().filter(|first| (first.uses + 1) * 3 >= uses * 2) {
            groups.entry(first.synset).or_default().push(lemma);
        }
    }
    let groups = groups.into_values().filter(|group| group.len() > 1).zip(1..);
    groups.flat_map(|(group, number)| group.into_iter().map(move |lemma| (lemma, number))).collect()
}
