//! How well own themes are found, how pure found themes are, and how many complaints they count.

use super::Figure;
use crate::Lab;
use opinio::{Analyzer, Label, Result, Review, SummarizeOptions, Summary};
use serde::Deserialize;
use std::collections::{BTreeMap, BTreeSet};

const SEEDS: [(&str, [&str; 3]); 4] = [
    ("food", ["food", "dish", "taste"]),
    ("service", ["service", "staff", "waiter"]),
    ("ambiance", ["ambiance", "atmosphere", "decor"]),
    ("noise", ["noise", "loud", "quiet"]),
];
/// Reviews that trained nothing.
const UNSEEN: [&str; 4] =
    ["en/airlines/seat", "en/airlines/lounge", "en/cars/all", "en/ice_cream/reviews"];

#[derive(Deserialize)]
struct Categorized {
    text: String,
    aspects: Vec<Category>,
}

#[derive(Deserialize)]
struct Category {
    category: String,
    #[serde(alias = "sentiment")]
    label: String,
    #[serde(default)]
    term: String,
}

fn percent(part: usize, whole: usize) -> f64 {
    100.0 * part as f64 / whole as f64
}

fn summarize(
    lab: &Lab,
    analyzer: &Analyzer,
    path: &str,
    options: &SummarizeOptions,
) -> Result<(Vec<Categorized>, Summary)> {
    let records: Vec<Categorized> = lab.corpora().records(path)?;
    let reviews: Vec<_> = records.iter().map(|record| Review::from(record.text.as_str())).collect();
    Ok((records, analyzer.summarize(&reviews, options)?))
}

/// How often the commonest of some categories occurs.
fn commonest<'a>(categories: impl Iterator<Item = &'a str>) -> usize {
    let mut counts = BTreeMap::<_, usize>::new();
    categories.for_each(|category| *counts.entry(category).or_default() += 1);
    counts.into_values().max().unwrap_or(0)
}

/// Micro F1 over (review, theme, praise or complaint).
fn own(lab: &Lab, analyzer: &Analyzer, name: &str, path: &str) -> Result<Figure> {
    let themes = SEEDS.map(|(name, seeds)| (name.into(), seeds.map(String::from).into())).into();
    let (records, summary) = summarize(
        lab,
        analyzer,
        path,
        &SummarizeOptions { themes, limit: 0, ..Default::default() },
    )?;
    let (mut marked, mut found) = (BTreeSet::new(), BTreeSet::new());
    for (index, record) in (0..).zip(&records) {
        let polar = record
            .aspects
            .iter()
            .filter(|mark| ["positive", "negative"].contains(&mark.label.as_str()));
        marked.extend(polar.map(|mark| (index, mark.category.as_str(), mark.label.as_str())));
    }
    for theme in &summary.themes {
        let polar = theme.mentions.iter().filter(|mention| mention.label != Label::Neutral);
        found.extend(
            polar.map(|mention| (mention.index, theme.name.as_str(), mention.label.as_str())),
        );
    }
    Ok(Figure::new(
        format!("{name}: own themes, F1"),
        percent(2 * found.intersection(&marked).count(), found.len() + marked.len()),
    ))
}

/// Of the unhappy reviews that spell the name or first term of one of the five top complaints, the
/// share that its theme counts, and the share that it counts as complaints.
fn complaints(lab: &Lab, analyzer: &Analyzer) -> Result<[Figure; 2]> {
    let (mut naming, mut counted, mut complaining) = (0, 0, 0);
    for path in UNSEEN {
        let records = lab.corpora().sample(path, 4000)?;
        let reviews: Vec<_> =
            records.iter().map(|record| Review::from(record.text.as_str())).collect();
        let mut themes = analyzer.summarize(&reviews, &SummarizeOptions::default())?.themes;
        themes.sort_by_key(|theme| std::cmp::Reverse(theme.negative));
        for (index, record) in
            (0..).zip(&records).filter(|(_, record)| record.label == Some(Label::Negative))
        {
            let text = format!(" {}", record.text.to_lowercase());
            for theme in themes.iter().take(5) {
                if [&theme.name, &theme.terms[0]]
                    .iter()
                    .any(|term| text.contains(&format!(" {}", term.to_lowercase())))
                {
                    let mention = theme.mentions.iter().find(|mention| mention.index == index);
                    naming += 1;
                    counted += usize::from(mention.is_some());
                    complaining += usize::from(
                        mention.is_some_and(|mention| mention.label == Label::Negative),
                    );
                }
            }
        }
    }
    Ok([
        Figure::new("Unhappy reviews that name a top complaint: counted", percent(counted, naming))
            .at_least(70.0),
        Figure::new("The same, counted as complaints", percent(complaining, naming)),
    ])
}

/// CEBaB's restaurants, MAMS's categories, and four kinds of reviews that trained nothing.
pub fn english(lab: &Lab) -> Result<Vec<Figure>> {
    let analyzer = Analyzer::new(&lab.packs()?, &Default::default())?;
    let (records, summary) =
        summarize(lab, &analyzer, "en/mams/acsa.test.jsonl.xz", &Default::default())?;
    let categories =
        |index: u32| records[index as usize].aspects.iter().map(|mark| mark.category.as_str());
    let pure = summary.themes.iter().map(|theme| {
        commonest(theme.mentions.iter().flat_map(|mention| categories(mention.index)))
    });
    let purity = percent(pure.sum(), summary.themes.iter().map(|theme| theme.mentions.len()).sum());
    let mut figures = vec![
        own(lab, &analyzer, "en-themes-restaurants", "bench/en-themes-restaurants.jsonl")?
            .at_least(78.0),
        own(lab, &analyzer, "CEBaB dev", "en/cebab/dev.jsonl.xz")?,
        Figure::new("MAMS: a theme's sentences that have its main category", purity),
    ];
    figures.extend(complaints(lab, &analyzer)?);
    Ok(figures)
}

/// SentiRuEval-2015's marked terms and their categories.
pub fn russian(lab: &Lab) -> Result<Vec<Figure>> {
    let (analyzer, mut figures) = (Analyzer::new(&lab.packs()?, &Default::default())?, Vec::new());
    for domain in ["cars", "restaurants"] {
        let path = format!("ru/sentirueval2015/{domain}-test.jsonl.xz");
        let (records, summary) = summarize(lab, &analyzer, &path, &Default::default())?;
        let marks = || {
            records
                .iter()
                .flat_map(|record| &record.aspects)
                .filter(|mark| mark.category != "Whole")
        };
        let (mut covered, mut pure) = (0, 0);
        for theme in &summary.themes {
            let terms: BTreeSet<_> = theme.terms.iter().map(|term| term.to_lowercase()).collect();
            let own = || marks().filter(|mark| terms.contains(&mark.term.to_lowercase()));
            covered += own().count();
            pure += commonest(own().map(|mark| mark.category.as_str()));
        }
        figures.extend([
            Figure::new(
                format!("SentiRuEval-2015 {domain}: terms in their theme's main category"),
                percent(pure, covered),
            ),
            Figure::new(
                format!("SentiRuEval-2015 {domain}: terms that 30 themes list"),
                percent(covered, marks().count()),
            ),
        ]);
    }
    Ok(figures)
}
