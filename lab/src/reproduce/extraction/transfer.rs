//! Section 6: a sentiment classifier moves to another domain with three vocabularies.

use super::plot::{Curve, Plot};
use super::{held_out_lists, row};
use crate::Lab;
use crate::extraction::{GoldLexicon, RUSSIAN_DOMAINS, Source, Study};
use crate::reproduce::output::print_table;
use crate::reproduce::references::liblinear;
use opinio::internal::job::{ProgressReporter, finish};
use opinio::internal::learn::subspace::normalize_cells;
use opinio::internal::learn::svm::Svm;
use opinio::internal::learn::{Attribute, Cell, Dataset};
use opinio::internal::train::extraction::{ExtractorSection, Text};
use opinio::internal::train::{OpinionWord, merge_lexicons};
use opinio::{Language, Result};
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;
use std::path::Path;

/// The places of movies, books, phones and apps among the domains.
const M: usize = 0;
const B: usize = 1;
const P: usize = 3;
const A: usize = 4;
/// The paper's sources and targets, with apps for cameras.
const PAIRS: [(usize, usize); 9] =
    [(B, A), (M, A), (P, A), (B, P), (M, P), (A, P), (M, B), (P, B), (A, B)];
/// LIBLINEAR's default C.
const COST: f64 = 1.0;
const EACH_CLASS: usize = 1000;
/// The length of the lexicons in Tables 5 and 6.
const WORDS: usize = 4000;
/// An influencer acts on the first word of the vocabulary among this many tokens after it.
const REACH: usize = 3;

/// Reviews, each with whether it is positive.
type Sample = Vec<(Text, bool)>;

/// Prints Tables 5 and 6, and plots Figures 2 and 3 into `figures`.
pub fn transfer(lab: &Lab, figures: Option<&Path>) -> Result<()> {
    let (packs, language) = (lab.packs()?, Language::RUSSIAN);
    let (ExtractorSection { profile, .. }, syntax) =
        (packs.require(language)?, packs.require(language)?);
    let mut study = Study::new(lab, language, &syntax, &profile)?;
    let (mut domains, mut samples) = (Vec::new(), Vec::new());
    for name in RUSSIAN_DOMAINS {
        let source = study.read(name)?;
        domains.push(study.domain(&source));
        samples.push(sample(source));
    }
    let own = held_out_lists(&domains, &GoldLexicon::public(&lab.corpora(), language)?);
    let without = |target| {
        let others = own.iter().enumerate().filter(|&(domain, _)| domain != target);
        merge_lexicons(&others.map(|(_, list)| list.clone()).collect::<Vec<_>>())
    };
    let general: Vec<_> = (0..own.len()).map(without).collect::<Result<_>>()?;

    // For each pair, the data of its source and of its target.
    let data = |lists: &[Vec<OpinionWord>], by_target: bool, words: usize| {
        PAIRS.map(|(source, target)| {
            let list = lists[if by_target { target } else { source }].iter().take(words);
            let columns =
                list.filter_map(|word| study.reader.number(&word.word)).zip(0..).collect();
            datasets([&samples[source], &samples[target]], &columns)
        })
    };
    let vocabularies = [
        ("Full list", data(&own, false, usize::MAX)),
        ("Source lexicon", data(&own, false, WORDS)),
        ("General lexicon", data(&general, true, WORDS)),
    ];
    let accuracies = vocabularies.each_ref().map(|(_, pairs)| pairs.each_ref().map(accuracy));
    let gains = |with: [f64; 9]| std::array::from_fn(|pair| with[pair] - accuracies[0][pair]);
    let with_mean = |row: [f64; 9]| row.into_iter().chain([row.iter().sum::<f64>() / 9.0]);
    let initial = |domain: usize| RUSSIAN_DOMAINS[domain][..1].to_uppercase();
    let names = PAIRS.map(|(source, target)| format!("{}→{}", initial(source), initial(target)));
    let names = [&names[..], &["Mean".into()]].concat();

    let header = format!("Vocabulary | {}", names.join(" | "));
    let size = |domain: usize| format!("{} | {}", RUSSIAN_DOMAINS[domain], samples[domain].len());
    print_table("The samples, half of them positive", "Domain | Reviews", [M, B, P, A].map(size));
    let results = || vocabularies.iter().map(|(name, _)| name).zip(accuracies);
    print_table(
        "Table 5, accuracy",
        &header,
        results().map(|(name, all)| row(name, 2, with_mean(all))),
    );
    let rows = results().skip(1).map(|(name, all)| row(name, 2, with_mean(gains(all))));
    print_table("Table 6, gain over the full list", &header, rows);
    let pairs = vocabularies.iter().flat_map(|(_, pairs)| pairs);
    match largest_difference(pairs.zip(accuracies.into_iter().flatten())) {
        Ok(points) => println!("Largest difference from LIBLINEAR in Table 5: {points:.2} points"),
        Err(error) => eprintln!("the SVM is not compared with LIBLINEAR: {error}"),
    }

    let Some(folder) = figures else { return Ok(()) };
    for (file, title, lists, by_target) in [
        ("transfer-general.svg", "Transfer with the general lexicon", &general, true),
        ("transfer-source.svg", "Transfer with the source domain's lexicon", &own, false),
    ] {
        let curve = |name: &String| Curve { name: name.clone(), points: Vec::new() };
        let mut curves: Vec<Curve> = names.iter().map(curve).collect();
        for words in (1000..=10_000).step_by(1000) {
            let row = with_mean(gains(data(lists, by_target, words).each_ref().map(accuracy)));
            curves
                .iter_mut()
                .zip(row)
                .for_each(|(curve, gain)| curve.points.push((words as f64, gain)));
        }
        curves.rotate_right(1);
        let axes = ["Words", "Gain over the full list, points"];
        Plot { title, axes, curves }.write(&folder.join(file))?;
    }
    Ok(())
}

/// Equally many random reviews scored 9 or 10, and 1 to 4.
fn sample(mut source: Source) -> Sample {
    fastrand::Rng::with_seed(1).shuffle(&mut source.reviews);
    let (mut positive, mut negative) = (Vec::new(), Vec::new());
    for review in source.reviews {
        if review.score > 8.9 {
            positive.push((review.text, true));
        } else if review.score < 4.1 {
            negative.push((review.text, false));
        }
    }
    positive.into_iter().zip(negative).take(EACH_CLASS).flat_map(<[_; 2]>::from).collect()
}

/// Each column's count in a text. A negator makes the next word count -1, and an intensifier 2.
fn counts(text: &Text, columns: &FxHashMap<u32, u32>) -> BTreeMap<u32, f32> {
    let (mut counts, mut factor, mut reach) = (BTreeMap::new(), 1.0, 0);
    for token in text {
        if reach == 0 || token.word().is_none() {
            factor = 1.0;
        }
        if let Some(influence) = token.influence() {
            (factor, reach) = (factor * influence, REACH);
        } else if let Some(&column) = token.word().and_then(|word| columns.get(&word)) {
            *counts.entry(column).or_default() += factor;
            reach = 0;
        } else {
            reach = reach.saturating_sub(1);
        }
    }
    counts
}

/// The source and the target as TFIDF rows of length 1, with the source's document frequencies.
fn datasets(samples: [&Sample; 2], columns: &FxHashMap<u32, u32>) -> [Dataset; 2] {
    let mut spread = vec![0u32; columns.len()];
    for (text, _) in samples[0] {
        counts(text, columns).keys().for_each(|&column| spread[column as usize] += 1);
    }
    let idf = |column: u32| match spread[column as usize] {
        0 => 0.0,
        texts => libm::logf(samples[0].len() as f32 / texts as f32),
    };
    samples.map(|sample| {
        let mut data = Dataset::new(vec![Attribute::Numeric; columns.len()]);
        for (text, class) in sample {
            let cell = |(column, count)| Cell { column, value: count * idf(column) };
            let mut row: Vec<Cell> = counts(text, columns).into_iter().map(cell).collect();
            row.retain(|cell| cell.value != 0.0);
            normalize_cells(&mut row);
            data.push(&row[..], *class);
        }
        data
    })
}

fn accuracy([source, target]: &[Dataset; 2]) -> f64 {
    let svm = finish(Svm::fit(source, COST, 1, &ProgressReporter::default()));
    percent_right(target, target.iter().map(|(row, _)| svm.margin(row) > 0.0))
}

fn percent_right(data: &Dataset, verdicts: impl IntoIterator<Item = bool>) -> f64 {
    let right = data.iter().zip(verdicts).filter(|((_, class), verdict)| class == verdict);
    100.0 * right.count() as f64 / data.len() as f64
}

/// How far our SVM's accuracy lies from LIBLINEAR's, at most.
fn largest_difference<'a>(mut pairs: impl Iterator<Item = (&'a [Dataset; 2], f64)>) -> Result<f64> {
    let folder = tempfile::tempdir()?;
    pairs.try_fold(0f64, |largest, (pair, ours)| {
        let theirs = percent_right(&pair[1], liblinear(pair.each_ref(), COST, folder.path())?);
        Ok(largest.max((theirs - ours).abs()))
    })
}
