//! The recipes of the shipped topic packs.

use crate::Lab;
use crate::corpus::{Corpora, TextSet};
use crate::learn::contrastive::{self, Bag};
use opinio::internal::syntax::Syntax;
use opinio::internal::text::{Document, Key, KeyMap};
use opinio::internal::topics::{Corpus, TopicSection, WordThemes};
use opinio::{Language, Pack, Result};
use serde::Deserialize;

const TOPIC_WORDS: usize = 5000;
const SWEEPS: usize = 300;
const THEME_WORDS: usize = 9000;
/// The opening of a text, in bytes, says what it is about.
const OPENING: usize = 1500;
/// A text with fewer content words has halves that say nothing.
const FEWEST_WORDS: usize = 6;

/// The product domains of the Multi-Domain Sentiment sets.
pub const PRODUCTS: [&str; 14] = [
    "apparel",
    "baby",
    "books",
    "camera_photo",
    "dvd",
    "electronics",
    "health_personal_care",
    "kitchen_housewares",
    "magazines",
    "music",
    "software",
    "sports_outdoors",
    "toys_games",
    "video",
];

/// Texts on one subject or, without a subject, on those that their records name.
struct Source {
    subject: Option<String>,
    paths: Vec<String>,
    most: usize,
}

#[derive(Deserialize)]
struct SourceText {
    text: String,
    split: Option<String>,
    topic: Option<String>,
}

fn source(subject: Option<&str>, path: &str, most: usize) -> Source {
    Source { subject: subject.map(Into::into), paths: vec![path.into()], most }
}

/// The English pack.
pub fn english(lab: &Lab) -> Result<Pack> {
    let product = |domain: &str| Source {
        subject: Some(domain.into()),
        paths: ["mds_mtl", "mds_unlabelled"].map(|set| format!("{set}/{domain}")).into(),
        most: 3000,
    };
    let mut sources: Vec<Source> = PRODUCTS.map(product).into();
    sources.extend([
        source(Some("hotels"), "tripadvisor/hotels", 3000),
        source(Some("apps"), "apps/all", 3000),
        source(Some("apparel"), "clothing/all", 1000),
        source(Some("restaurants"), "fast_food/all", 1500),
        source(Some("restaurants"), "cebab/train", 2500),
        source(Some("instruments"), "amazon/musical_instruments", 2000),
        source(Some("beauty"), "amazon/beauty", 1000),
        source(Some("science"), "kw_semeval2017/all", 500),
        source(None, "amazon_products/magazines", 2000),
        source(None, "newsgroups20/train", 11_000),
    ]);
    build(lab, Language::ENGLISH, 80, &sources)
}

/// The Russian pack.
pub fn russian(lab: &Lab) -> Result<Pack> {
    let sources = [
        source(Some("movies"), "reviews/movies", 4000),
        source(Some("books"), "reviews/books", 4000),
        source(Some("games"), "reviews/games", 4000),
        source(Some("phones"), "reviews/phones", 6000),
        source(Some("apps"), "reviews/apps", 3000),
        source(Some("consoles"), "descriptions/consoles-ads", 1500),
        source(None, "descriptions/movies", 2000),
        source(None, "descriptions/books", 4000),
        source(None, "news/rt", 6000),
        source(None, "news/nezavisimaya", 2000),
    ];
    build(lab, Language::RUSSIAN, 60, &sources)
}

fn build(lab: &Lab, language: Language, topics: u16, sources: &[Source]) -> Result<Pack> {
    let syntax: Syntax = lab.packs()?.require(language)?;
    let corpora = lab.corpora();
    let mut seen = corpora.benchmark_texts()?;
    let (mut corpus, mut bags) = (Corpus::default(), Vec::new());
    for source in sources {
        let mut room = source.most;
        for SourceText { text, topic, .. } in source.entries(&corpora, language, &mut seen)? {
            let end = (0..=OPENING.min(text.len())).rfind(|&end| text.is_char_boundary(end));
            let document = Document::new(&text[..end.unwrap_or(0)])?;
            let parse = syntax.parse(&document);
            let content = parse.words().iter().filter(|word| !word.is_stop);
            let mut lemmas: Vec<Key> = content.map(|word| word.lemma).collect();
            lemmas.sort_unstable();
            lemmas.dedup();
            if lemmas.len() >= FEWEST_WORDS {
                corpus.add(&document, &parse, &syntax);
                let subject = source.subject.as_ref().or(topic.as_ref());
                bags.push((lemmas, subject.map(|subject| Key::of(subject).0 as u32)));
                room -= 1;
            }
            if room == 0 {
                break;
            }
        }
    }
    let section =
        TopicSection { model: corpus.fit(topics, TOPIC_WORDS, SWEEPS), themes: themes(&bags) };
    Ok(Pack::new(language).with(&section))
}

impl Source {
    /// Its texts in a random order, without test splits and texts that have been seen.
    fn entries(
        &self,
        corpora: &Corpora,
        language: Language,
        seen: &mut TextSet,
    ) -> Result<Vec<SourceText>> {
        let mut entries: Vec<SourceText> = Vec::new();
        for path in &self.paths {
            entries.extend(corpora.records(&format!("{language}/{path}.jsonl.xz"))?);
        }
        entries.retain(|entry| seen.insert(&entry.text) && entry.split.as_deref() != Some("test"));
        entries.sort_by_cached_key(|entry| Key::of(&entry.text));
        Ok(entries)
    }
}

fn themes(documents: &[(Vec<Key>, Option<u32>)]) -> WordThemes {
    let mut spread = KeyMap::<u32>::default();
    documents
        .iter()
        .flat_map(|document| &document.0)
        .for_each(|&lemma| *spread.entry(lemma).or_default() += 1);
    let mut lemmas: Vec<Key> = spread.keys().copied().collect();
    lemmas.sort_by_key(|lemma| (std::cmp::Reverse(spread[lemma]), *lemma));
    lemmas.truncate(THEME_WORDS);
    let rows: KeyMap<u32> = lemmas.iter().copied().zip(0..).collect();
    let bag = |(words, group): &(Vec<Key>, Option<u32>)| Bag {
        words: words.iter().filter_map(|lemma| rows.get(lemma).copied()).collect(),
        group: *group,
    };
    let vectors = contrastive::fit(&documents.iter().map(bag).collect::<Vec<_>>(), lemmas.len(), 1);
    WordThemes::new(&lemmas.into_iter().zip(vectors).collect::<Vec<_>>())
}
