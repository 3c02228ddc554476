//! Measures recommendations: each document of a set queries the rest, and a hit is of its kind.

use super::Figure;
use crate::Lab;
use crate::corpus::{Corpora, Record, TextSet};
use crate::packs::topics::PRODUCTS;
use opinio::internal::analyzer::{AnalyzerOptions, ContextItem, Item};
use opinio::internal::recommend::{RecommendOptions, Rule, Topics, Wanted};
use opinio::internal::text::Key;
use opinio::{Analyzer, Catalog, Code, Label, Result};
use serde::Deserialize;
use std::collections::BTreeMap;

/// A document, with the subject and the label that a hit must share.
#[derive(Clone)]
struct Known {
    text: String,
    subject: String,
    label: Option<Label>,
}

#[derive(Deserialize)]
struct Listed {
    #[serde(flatten)]
    record: Record,
    topic: Option<String>,
    split: Option<String>,
}

fn reviews(corpora: &Corpora, path: &str) -> Result<Vec<Known>> {
    let known = |Record { text, domain, label, .. }| Known { text, subject: domain, label };
    Ok(corpora.records(path)?.into_iter().map(known).collect())
}

/// The benchmark figures.
pub fn english(lab: &Lab) -> Result<Vec<Figure>> {
    let (ranker, corpora) = (Ranker::new(lab)?, lab.corpora());
    let reviews = reviews(&corpora, "bench/en-recommend-reviews.jsonl")?;
    let news = articles(&corpora, "en/bbc_news/all.jsonl.xz")?;
    let unrelated = &articles(&corpora, "en/ice_cream/reviews.jsonl.xz")?[..300];
    let paper = Ranker { rule: Rule::Paper, ..ranker.clone() };
    let own_topics = Ranker { topics: Topics::Fit(20), ..paper.clone() };
    Ok(vec![
        Figure::new("P@10, en-recommend-reviews", ranker.precision(&reviews, 10)?).at_least(55.0),
        Figure::new("P@10, bbc_news, any sentiment", ranker.precision(&news, 10)?).at_least(94.0),
        Figure::new(
            "BBC articles that keep their best match by default",
            ranker.keeping_best(&news)?,
        )
        .at_least(90.0),
        Figure::new(
            "reviews of ice cream that find a BBC article",
            ranker.answered(unrelated, &news)?,
        )
        .at_most(10.0),
        Figure::new("the paper's rule, en-recommend-reviews", paper.precision(&reviews, 10)?),
        Figure::new(
            "the paper's rule, bbc_news, 20 fitted topics",
            own_topics.precision(&news, 10)?,
        ),
    ])
}

/// English sets that trained no pack and are no benchmark. The ranker's settings were chosen on them.
pub fn held_out(lab: &Lab) -> Result<Vec<Figure>> {
    let (ranker, corpora) = (Ranker::new(lab)?, lab.corpora());
    let mut seen = corpora.benchmark_texts()?;
    let (mut products, mut unseen) = (Vec::new(), Vec::new());
    for domain in PRODUCTS {
        let mut entries = read(&corpora, &format!("en/mds_mtl/{domain}.jsonl.xz"), &mut seen)?;
        entries.retain(|entry| entry.split.as_deref() == Some("test"));
        products.extend(balanced(&entries, domain, 80));
    }
    let mut items = Vec::new();
    for set in
        ["airlines/lounge", "airlines/seat", "cars/all", "ice_cream/reviews", "yelp/businesses"]
    {
        let entries = read(&corpora, &format!("en/{set}.jsonl.xz"), &mut seen)?;
        unseen.extend(balanced(&entries, set, 100));
        items.extend(by_item(&entries, 20, 15));
    }
    let mut posts = articles(&corpora, "en/newsgroups20/test.jsonl.xz")?;
    posts.retain(|post| (700..5000).contains(&post.text.len()));
    posts.truncate(2000);
    Ok(vec![
        Figure::new("P@10, 14 product domains", ranker.precision(&products, 10)?).at_least(40.0),
        Figure::new("P@10, 5 domains that trained nothing", ranker.precision(&unseen, 10)?)
            .at_least(70.0),
        Figure::new("P@10, the same thing reviewed, any sentiment", ranker.precision(&items, 10)?),
        Figure::new("P@10, 20 newsgroups, any sentiment", ranker.precision(&posts, 10)?),
        Figure::new("P@1, catalogs of 20, product domains", ranker.in_small_catalogs(&products)?),
        Figure::new(
            "P@1, catalogs of 20, domains that trained nothing",
            ranker.in_small_catalogs(&unseen)?,
        ),
    ])
}

/// The Russian figures, on reviews of cars and restaurants, which trained nothing.
pub fn russian(lab: &Lab) -> Result<Vec<Figure>> {
    let (ranker, corpora) = (Ranker::new(lab)?, lab.corpora());
    let reviews = reviews(&corpora, "bench/ru-unseen-sentirueval.jsonl")?;
    let games = read(&corpora, "ru/reviews/games.jsonl.xz", &mut TextSet::default())?;
    let games: Vec<Listed> =
        games.into_iter().filter(|entry| entry.record.text.len() > 300).collect();
    Ok(vec![
        Figure::new("P@10, ru-unseen-sentirueval", ranker.precision(&reviews, 10)?).at_least(70.0),
        Figure::new(
            "P@10, the same game of 30, any sentiment",
            ranker.precision(&by_item(&games, 30, 30), 10)?,
        ),
    ])
}

/// Reviews in other languages query English ones. `lab/scripts/recommend_peer.py` takes the same texts.
pub fn across_languages(lab: &Lab) -> Result<Vec<Figure>> {
    let (ranker, corpora) = (Ranker::new(lab)?, lab.corpora());
    let (mut items, mut queries) = (Vec::new(), Vec::new());
    for line in include_str!("../../data/subjects.tsv").lines() {
        let [role, subject, count, path] = line.split('\t').collect::<Vec<_>>()[..] else {
            continue;
        };
        let (mut records, count): (Vec<Record>, usize) =
            (corpora.records(path)?, count.parse().expect("a count"));
        records.retain(|record| (80..=600).contains(&record.text.len()));
        let step = (records.len() / count).max(1);
        let known =
            |record: Record| Known { text: record.text, subject: subject.into(), label: None };
        let sample = records.into_iter().step_by(step).take(count).map(known);
        match role {
            "item" => items.extend(sample),
            _ => queries.push((path, sample.collect::<Vec<_>>())),
        }
    }
    let catalog = ranker.index(&items)?;
    let (mut figures, mut scores) = (Vec::new(), Vec::new());
    for (path, queries) in queries {
        let mut hits = 0;
        for query in &queries {
            let found = ask(&catalog, &query.text, Wanted::Any, None)?;
            hits += found.iter().filter(|&&item| items[item].subject == query.subject).count();
        }
        let score = 10.0 * hits as f64 / queries.len() as f64;
        scores.push(score);
        figures.push(Figure::new(format!("P@10, {path}"), score));
    }
    figures.push(
        Figure::new("P@10 across languages, mean", crate::mean(scores.into_iter())).at_least(60.0),
    );
    Ok(figures)
}

/// The places in their list of the ten best items.
fn ask(catalog: &Catalog, text: &str, sentiment: Wanted, own: Option<usize>) -> Result<Vec<usize>> {
    let exclude = own.iter().map(usize::to_string).collect();
    let options = RecommendOptions { sentiment, exclude, ..RecommendOptions::default() };
    let found = catalog.recommend(&[ContextItem::text(text, 1.0)], &options)?;
    Ok(found.iter().filter_map(|found| found.id.parse().ok()).collect())
}

/// A file's texts that have not been seen, in a random order.
fn read(corpora: &Corpora, path: &str, seen: &mut TextSet) -> Result<Vec<Listed>> {
    let mut entries: Vec<Listed> = corpora.records(path)?;
    entries.retain(|entry| seen.insert(&entry.record.text));
    entries.sort_by_cached_key(|entry| Key::of(&entry.record.text));
    Ok(entries)
}

fn articles(corpora: &Corpora, path: &str) -> Result<Vec<Known>> {
    let known = |Listed { record, topic, .. }| Known {
        text: format!("{}\n\n{}", record.title, record.text),
        subject: topic.unwrap_or_default(),
        label: None,
    };
    Ok(read(corpora, path, &mut TextSet::default())?.into_iter().map(known).collect())
}

/// Up to `count` positive and as many negative reviews.
fn balanced(entries: &[Listed], subject: &str, count: usize) -> Vec<Known> {
    let class =
        |label| entries.iter().filter(move |entry| entry.record.label == Some(label)).take(count);
    let pairs = class(Label::Positive).zip(class(Label::Negative)).flat_map(<[_; 2]>::from);
    pairs
        .map(|Listed { record, .. }| Known {
            text: record.text.clone(),
            subject: subject.into(),
            label: record.label,
        })
        .collect()
}

/// `count` reviews of each of up to `items` things.
fn by_item(entries: &[Listed], items: usize, count: usize) -> Vec<Known> {
    let mut reviews = BTreeMap::<&str, Vec<Known>>::new();
    for Listed { record, .. } in entries.iter().filter(|entry| !entry.record.item.is_empty()) {
        let known = Known { text: record.text.clone(), subject: record.item.clone(), label: None };
        reviews.entry(&record.item).or_default().push(known);
    }
    let enough = reviews.into_values().filter(|reviews| reviews.len() >= count).take(items);
    enough.flat_map(|reviews| reviews.into_iter().take(count)).collect()
}

#[derive(Clone)]
struct Ranker {
    analyzer: Analyzer,
    topics: Topics,
    rule: Rule,
}

impl Ranker {
    fn new(lab: &Lab) -> Result<Self> {
        let analyzer = Analyzer::new(&lab.packs()?, &AnalyzerOptions::default())?;
        Ok(Self { analyzer, topics: Topics::Shipped, rule: Rule::Default })
    }

    /// A catalog whose ids are the documents' places.
    fn index(&self, documents: &[Known]) -> Result<Catalog> {
        let item = |(at, known): (usize, &Known)| Item::text(at.to_string(), &known.text);
        self.analyzer
            .index(&documents.iter().enumerate().map(item).collect::<Vec<_>>(), self.topics)
    }

    /// The percentage of documents whose best match is the same by default as with any sentiment.
    fn keeping_best(&self, documents: &[Known]) -> Result<f64> {
        let (catalog, mut kept) = (self.index(documents)?, 0);
        for (at, query) in documents.iter().enumerate() {
            let found = |sentiment| ask(&catalog, &query.text, sentiment, Some(at));
            kept += usize::from(found(Wanted::Same)?.first() == found(Wanted::Any)?.first());
        }
        Ok(100.0 * kept as f64 / documents.len() as f64)
    }

    /// The percentage of queries that find anything.
    fn answered(&self, queries: &[Known], documents: &[Known]) -> Result<f64> {
        let (catalog, mut answered) = (self.index(documents)?, 0);
        for query in queries {
            answered += usize::from(!ask(&catalog, &query.text, Wanted::Any, None)?.is_empty());
        }
        Ok(100.0 * answered as f64 / queries.len() as f64)
    }

    /// The percentage of hits among the first `limit` places. An empty place is a miss.
    fn precision(&self, documents: &[Known], limit: usize) -> Result<f64> {
        let catalog = self.index(documents)?;
        let mut hits = 0;
        for (at, query) in documents.iter().enumerate() {
            let sentiment = query.label.map_or(Wanted::Any, |_| Wanted::Same);
            let options = RecommendOptions {
                limit,
                sentiment,
                exclude: vec![at.to_string()],
                rule: self.rule,
            };
            let found = match catalog.recommend(&[ContextItem::text(&query.text, 1.0)], &options) {
                // A few reviews are in a language that has no topics for the paper's rule.
                Err(error) if error.code == Code::MissingPack => continue,
                found => found?,
            };
            for found in found {
                let found = &documents[found.id.parse::<usize>().expect("ids are places")];
                hits += usize::from(found.subject == query.subject && found.label == query.label);
            }
        }
        Ok(100.0 * hits as f64 / (documents.len() * limit) as f64)
    }

    /// The mean over catalogs of five subjects, each with two positive and two negative reviews.
    fn in_small_catalogs(&self, documents: &[Known]) -> Result<f64> {
        const CATALOGS: usize = 40;
        let subjects: Vec<_> =
            documents.chunk_by(|first, second| first.subject == second.subject).collect();
        let mut sum = 0.0;
        for catalog in 0..CATALOGS {
            let four = |at: usize| {
                subjects[(catalog + 3 * at) % subjects.len()]
                    .iter()
                    .cycle()
                    .skip(4 * catalog)
                    .take(4)
            };
            sum += self.precision(&(0..5).flat_map(four).cloned().collect::<Vec<_>>(), 1)?;
        }
        Ok(sum / CATALOGS as f64)
    }
}
