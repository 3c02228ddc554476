//! How a language's words are used, in reviews and in general text.

use crate::Lab;
use opinio::internal::syntax::{Syntax, Tag};
use opinio::internal::text::{Document, Key, KeyMap, fold};
use opinio::{Language, Result};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// How many texts are read of each file.
const TEXTS: usize = 2500;
/// How many words are kept.
const WORDS: usize = 14_000;
/// The reviews of the languages whose folders also hold other corpora, or ones that only evaluate.
const SOURCES: [(Language, &[&str]); 2] = [
    (
        Language::ENGLISH,
        &[
            "en/amazon/",
            "en/apps/",
            "en/cebab/train",
            "en/clothing/",
            "en/fast_food/",
            "en/mds_unlabelled/",
            "en/tripadvisor/",
        ],
    ),
    (Language::RUSSIAN, &["ru/reviews/"]),
];

/// One word, or one lemma if the language has a tagger.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Usage {
    pub word: String,
    /// Its share of the words of reviews, and of general text.
    pub shares: [f32; 2],
    /// Its commonest spelling in general text.
    pub form: String,
    /// How often it occurs in the reviews, and how often as a common noun.
    pub counts: [u32; 2],
    /// How often each word stands before it.
    pub neighbours: BTreeMap<Key, u32>,
}

impl Usage {
    /// In bits. The reviews are of few trades, so general text counts as much as they do.
    pub fn rarity(&self) -> f32 {
        -self.shares.iter().map(|share| libm::log2f(share + 1e-6)).sum::<f32>() / 2.0
    }
}

/// Every word of a language, the most useful first. `syntax` is its tagger.
pub fn count(lab: &Lab, language: Language, syntax: Option<&Syntax>) -> Result<Vec<Usage>> {
    let (own, blank) = (format!("{language}/"), Syntax::default());
    let own = [own.as_str()];
    let sources = SOURCES
        .iter()
        .find(|(listed, _)| *listed == language)
        .map_or(&own[..], |(_, sources)| sources);
    let (mut usages, mut total, parser) =
        (KeyMap::<Usage>::default(), 0.0, syntax.unwrap_or(&blank));
    for text in lab.corpora().texts(sources, TEXTS)? {
        let document = Document::new(&text)?;
        let mut before = Key(0);
        for word in parser.parse(&document).words() {
            if word.is_word() {
                let usage = usages.entry(word.lemma).or_insert_with(|| Usage {
                    word: parser.lemma(&document, word),
                    ..Usage::default()
                });
                usage.counts =
                    [usage.counts[0] + 1, usage.counts[1] + u32::from(word.tag == Tag::Noun)];
                if syntax.is_none() {
                    *usage.neighbours.entry(before).or_default() += 1;
                }
                total += 1.0;
            }
            before = word.key;
        }
    }
    for (form, zipf) in lab.pretrained().frequencies(language)? {
        let word = syntax.map_or_else(|| fold(&form), |syntax| syntax.look_up(&form).lemma);
        let usage =
            usages.entry(Key::of(&word)).or_insert_with(|| Usage { word, ..Usage::default() });
        usage.shares[1] += libm::powf(10.0, zipf - 9.0);
        if usage.form.is_empty() {
            usage.form = form;
        }
    }
    let mut usages: Vec<_> =
        usages.into_values().filter(|usage| usage.word.chars().nth(1).is_some()).collect();
    usages.iter_mut().for_each(|usage| usage.shares[0] = usage.counts[0] as f32 / total);
    usages.sort_by(|a, b| a.rarity().total_cmp(&b.rarity()).then_with(|| a.word.cmp(&b.word)));
    usages.truncate(WORDS);
    Ok(usages)
}
