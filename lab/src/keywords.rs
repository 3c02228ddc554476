//! Texts with their key phrases, the measure of a ranking, and the fitting of the shipped ranker.

use super::aspects;
use super::corpus::Corpora;
use opinio::Result;
use opinio::internal::collect::Sources;
use opinio::internal::keywords::{Candidates, FEATURES, Features, Keyword, Vocabulary};
use opinio::internal::learn::newton::{self, Observation};
use opinio::internal::syntax::Syntax;
use opinio::internal::text::Document;
use rust_stemmers::{Algorithm, Stemmer};
use serde::Deserialize;
use std::collections::BTreeSet;

/// A text with its key phrases.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Labelled {
    /// The text.
    pub text: String,
    title: String,
    /// Its key phrases.
    pub keywords: Vec<String>,
    /// What stands in for source tags.
    #[serde(skip)]
    pub sources: Option<Sources>,
}

/// Texts of one kind.
pub struct Set {
    /// What they are.
    pub name: &'static str,
    /// The texts.
    pub texts: Vec<Labelled>,
    /// Their share of the ranker's training.
    pub share: f32,
}

/// The abstracts of one of Inspec's splits, each after its title.
pub fn inspec(corpora: &Corpora, split: &str) -> Result<Vec<Labelled>> {
    let mut texts: Vec<Labelled> = corpora.records(&format!("en/kw_inspec/{split}.jsonl.xz"))?;
    texts.iter_mut().for_each(|text| text.text = format!("{}. {}", text.title, text.text));
    Ok(texts)
}

/// SemEval-2010's papers from the abstract on, up to a number of words. Every other one is a page
/// instead: its text starts at the introduction, and its title, the start of its abstract and its
/// numbered headings stand in for a page's title, description and headings.
pub fn papers(corpora: &Corpora, length: usize) -> Result<Vec<Labelled>> {
    let mut papers: Vec<Labelled> = corpora.records("en/kw_semeval2010/all.jsonl.xz")?;
    for (paper, is_page) in papers.iter_mut().zip([false, true].into_iter().cycle()) {
        let (front, body) = paper.text.split_once("ABSTRACT").unwrap_or(("", &paper.text));
        let is_heading = |line: &&str| {
            let number = line.split(' ').next().unwrap_or_default();
            line.len() < 60
                && number.contains('.')
                && number.trim_matches(|c: char| c == '.' || c.is_ascii_digit()).is_empty()
        };
        let (summary, rest) = body.split_once("Categories and Subject").unwrap_or(("", body));
        let rest = rest.split_once("INTRODUCTION").map_or(rest, |(_, rest)| rest);
        let sources = Sources {
            title: front.lines().take(2).collect::<Vec<_>>().join(" "),
            description: summary.split_whitespace().take(30).collect::<Vec<_>>().join(" "),
            headings: rest.lines().filter(is_heading).collect::<Vec<_>>().join("\n\n"),
            ..Sources::default()
        };
        let opening = if is_page { "" } else { summary };
        let words: Vec<&str> =
            opening.split_whitespace().chain(rest.split_whitespace()).take(length).collect();
        if is_page {
            (paper.text, paper.sources) = (words.join(" "), Some(sources));
        } else {
            paper.text = format!("{}\n\n{}", sources.title, words.join(" "));
        }
    }
    Ok(papers)
}

/// The texts of MASC, each with its file's name.
pub fn masc(corpora: &Corpora) -> Result<Vec<(String, String)>> {
    let mut texts = Vec::new();
    for (path, file) in super::masc::files(corpora)? {
        let Some(name) =
            path.split_once("written/").and_then(|(_, name)| name.strip_suffix(".txt"))
        else {
            continue;
        };
        let mut text = String::new();
        for line in file.lines() {
            for (word, _) in super::masc::tagged(line) {
                let clings = text.ends_with(['-', '\n']) && !text.ends_with("--")
                    || word == "n't"
                    || word != "--" && word.starts_with([',', '.', ';', ':', '\'', '-']);
                text.extend([if clings { "" } else { " " }, word]);
            }
            text.push('\n');
        }
        texts.push((name.into(), text));
    }
    Ok(texts)
}

fn news(corpora: &Corpora) -> Result<Vec<Labelled>> {
    let texts = masc(corpora)?;
    let story = |line: &str| {
        let [name, start, phrases] = line.split('\t').collect::<Vec<_>>()[..] else { return None };
        let (_, text) = texts.iter().find(|(known, _)| known == name)?;
        let keywords = phrases.split("; ").map(Into::into).collect();
        Some(Labelled { text: text[text.find(start)?..].into(), keywords, ..Labelled::default() })
    };
    Ok(include_str!("../data/en/news-keywords.txt").lines().filter_map(story).collect())
}

/// Reviews, whose marked features stand in for key phrases.
fn reviews(corpora: &Corpora) -> Result<Vec<Labelled>> {
    let review = |sentences: Vec<aspects::Marked>| Labelled {
        keywords: sentences
            .iter()
            .flat_map(|sentence| &sentence.terms)
            .map(|term| term.text.clone())
            .collect(),
        text: sentences.into_iter().map(|sentence| sentence.text + "\n\n").collect(),
        ..Labelled::default()
    };
    let reviews = aspects::hu_liu(corpora, 2)?.into_iter().map(review);
    Ok(reviews.filter(|review| review.keywords.len() >= 3).collect())
}

/// The sets that train the ranker.
pub fn training_sets(corpora: &Corpora) -> Result<Vec<Set>> {
    Ok(vec![
        Set { name: "SemEval-2010 openings", texts: papers(corpora, 700)?, share: 0.3 },
        Set {
            name: "SemEval-2017 paragraphs",
            texts: corpora.records("en/kw_semeval2017/all.jsonl.xz")?,
            share: 0.3,
        },
        Set { name: "MASC news", texts: news(corpora)?, share: 0.3 },
        Set { name: "Hu and Liu's reviews", texts: reviews(corpora)?, share: 0.1 },
    ])
}

/// A phrase in lower case, with its words stemmed.
pub fn stemmed(phrase: &str) -> String {
    let stemmer = Stemmer::create(Algorithm::English);
    phrase
        .to_lowercase()
        .split_whitespace()
        .map(|word| stemmer.stem(word))
        .collect::<Vec<_>>()
        .join(" ")
}

impl Labelled {
    fn stems(&self) -> BTreeSet<String> {
        self.keywords.iter().map(|phrase| stemmed(phrase)).collect()
    }

    /// The F1 of some keywords against all the text's key phrases, in percent.
    pub fn f1(&self, found: &[Keyword]) -> f64 {
        let (wanted, stems) =
            (self.stems(), found.iter().map(|keyword| stemmed(&keyword.term)).collect());
        200.0 * wanted.intersection(&stems).count() as f64
            / (wanted.len() + found.len()).max(1) as f64
    }

    /// Shows the text's candidates to `read`.
    pub fn read<T>(
        &self,
        syntax: &Syntax,
        vocabulary: &Vocabulary,
        read: impl FnOnce(&Document, &Candidates) -> T,
    ) -> Result<T> {
        let document = Document::new(&self.text)?;
        let parse = syntax.parse(&document);
        Ok(read(&document, &Candidates::new(vocabulary, &document, &parse, self.sources.as_ref())))
    }

    /// Each candidate's features, and whether it is a key phrase.
    fn instances(&self, syntax: &Syntax, vocabulary: &Vocabulary) -> Result<Vec<(Features, bool)>> {
        let wanted = self.stems();
        self.read(syntax, vocabulary, |document, candidates| {
            let instance = |(candidate, features)| {
                (features, wanted.contains(&stemmed(&candidates.term(document, candidate))))
            };
            candidates.iter().map(instance).collect()
        })
    }
}

/// What a ranker learns from one set.
#[derive(Clone, Debug)]
pub struct Instances {
    /// Each candidate's features, and whether it is a key phrase.
    pub candidates: Vec<(Features, bool)>,
    share: f32,
}

/// The instances of each set.
pub fn instances(sets: &[Set], syntax: &Syntax, vocabulary: &Vocabulary) -> Result<Vec<Instances>> {
    let of = |set: &Set| {
        let each: Result<Vec<_>> =
            set.texts.iter().map(|text| text.instances(syntax, vocabulary)).collect();
        Ok(Instances { candidates: each?.concat(), share: set.share })
    };
    sets.iter().map(of).collect()
}

/// Fits the ranker's weights by logistic regression.
pub fn fit(sets: &[Instances]) -> Features {
    let mut observations = Vec::new();
    for (index, Instances { candidates: instances, share }) in sets.iter().enumerate() {
        let weight = share * 5000.0 / instances.iter().filter(|(_, class)| *class).count() as f32;
        for (features, class) in instances {
            // Sets differ in how freely they give key phrases, so each has an intercept of its own.
            let own = (0..sets.len()).map(|set| f32::from(set == index));
            let inputs: Vec<f32> = features.iter().copied().chain(own).collect();
            observations.push(Observation { inputs, target: f32::from(*class), weight });
        }
    }
    let fitted = newton::fit(&observations, &vec![0.0; FEATURES + sets.len()], 10.0);
    let mut weights: Features = std::array::from_fn(|feature| fitted[feature]);
    // No set has addresses, links or images. An address mostly repeats the title, and the other two
    // are weaker headings.
    let [.., url, title, _, headings, links, image_alts] = &mut weights;
    (*url, *links, *image_alts) = (*title / 2.0, *headings / 2.0, *headings / 2.0);
    weights
}
