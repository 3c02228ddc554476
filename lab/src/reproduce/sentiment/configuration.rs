//! Tables 2 to 5: the choice of a lexicon and of the feature families, on the film reviews.

use super::domains::{dataset, featurizer, parsed_film_reviews};
use super::protocol::{outcomes, summary};
use crate::reproduce::output::{print_table, with_progress};
use crate::{Lab, lexicons as public};
use opinio::internal::learn::{Cell, Dataset};
use opinio::internal::lexicon::SentiWordNet;
use opinio::internal::sentiment::meta::Family::{self, Histogram, Patterns, Words};
use opinio::internal::sentiment::meta::Featurizer;
use opinio::{Label, Result};
use std::ops::Range;

const SCORES: &str = "awp | awr | Paper's awp | Paper's awr";

/// Tables 2, 3 and 4.
pub fn lexicons(lab: &Lab) -> Result<()> {
    let file = public::sentiwordnet_file(&lab.corpora())?;
    let whole = SentiWordNet::parse(&file)?;
    let distinguishable = whole.distinguishable().without_phrases();
    print_table(
        "Table 2: SWN and dSWN",
        "Lexicon | Synsets | Words | In 1 synset | In 2 or 3 | In more",
        [
            format!("SWN | {}", census(&whole)),
            "SWN, paper | 117659 | 147306 | 0.401 | 0.124 | 0.475".into(),
            format!("dSWN | {}", census(&distinguishable)),
            "dSWN, paper | 5736 | 8548 | 0.854 | 0.134 | 0.012".into(),
        ],
    );

    let (hu_liu, dswn) = (public::hu_liu(&lab.corpora())?, distinguishable.lexicon());
    let candidates = [
        ("HuLiu", hu_liu.clone(), "6786 | 0.295 | 0.705", "75.5 | 74.6"),
        ("dSWN", dswn.clone(), "8548 | 0.359 | 0.641", "72.7 | 72.4"),
        ("HuLiu ∪ dSWN", hu_liu.union(&dswn), "13080 | 0.336 | 0.664", "76.7 | 75.8"),
        ("HuLiu ∩ dSWN", hu_liu.intersection(&dswn), "2254 | 0.302 | 0.698", "71.1 | 70.8"),
        ("HuLiu ∖ dSWN", hu_liu.difference(&dswn), "4532 | 0.291 | 0.708", "66.8 | 66.4"),
        ("dSWN ∖ HuLiu", dswn.difference(&hu_liu), "6294 | 0.380 | 0.620", "62.9 | 62.7"),
    ];
    print_table(
        "Table 3: set operations",
        "Lexicon | Words | Positive | Negative | Paper's words | Paper's positive | Paper's negative",
        candidates.iter().map(|(name, lexicon, paper, _)| {
            let [positive, negative] = [Label::Positive, Label::Negative].map(|label| {
                let words = lexicon.iter().filter(|(_, polarity)| polarity.orientation() == label);
                words.count() as f64 / lexicon.len() as f64
            });
            format!("{name} | {} | {positive:.3} | {negative:.3} | {paper}", lexicon.len())
        }),
    );

    let reviews = parsed_film_reviews(lab)?;
    let rows: Vec<_> = with_progress("lexicons", &candidates, |(name, lexicon, _, paper)| {
        let featurizer = featurizer(lexicon);
        let data = select(&dataset(&featurizer, &reviews), &[featurizer.columns(Words)]);
        format!("{name} | {} | {paper}", summary(&outcomes(&data)))
    });
    print_table("Table 4: lexicon words alone, on MR", &format!("Lexicon | {SCORES}"), rows);
    Ok(())
}

/// Table 5, and its last row with the other reading of the histogram.
pub fn features(lab: &Lab) -> Result<()> {
    let featurizer = featurizer(&public::hu_liu_and_dswn(&lab.corpora())?);
    let data = dataset(&featurizer, &parsed_film_reviews(lab)?);
    let of = |families: &[Family]| families.iter().map(|&one| featurizer.columns(one)).collect();
    let configurations: [(&str, Vec<_>, &str); 8] = [
        ("POSP", of(&[Patterns]), "64.2 | 63.7"),
        ("PH", of(&[Histogram]), "64.0 | 62.4"),
        ("SL", of(&[Words]), "76.7 | 75.8"),
        ("SL + POSP", of(&[Patterns, Words]), "81.6 | 81.4"),
        ("SL + PH", of(&[Histogram, Words]), "82.5 | 82.0"),
        ("PH + POSP", of(&[Patterns, Histogram]), "67.1 | 66.4"),
        ("SL + POSP + PH", of(&[Patterns, Histogram, Words]), "84.1 | 82.9"),
        ("The same, PH of lexicon words alone", without_objective_cell(&featurizer), " | "),
    ];
    let rows: Vec<_> = with_progress("features", &configurations, |(name, columns, paper)| {
        format!("{name} | {} | {paper}", summary(&outcomes(&select(&data, columns))))
    });
    print_table("Table 5: feature families, on MR", &format!("Features | {SCORES}"), rows);
    Ok(())
}

/// The cells of Table 2.
fn census(synsets: &SentiWordNet) -> String {
    let counts: Vec<usize> = synsets.synsets_per_word().collect();
    let [one, few, more] = [1..2, 2..4, 4..usize::MAX].map(|range| {
        counts.iter().filter(|count| range.contains(count)).count() as f64 / counts.len() as f64
    });
    format!("{} | {} | {one:.3} | {few:.3} | {more:.3}", synsets.synsets(), counts.len())
}

/// Every column but the histogram's first, which holds just the words outside this lexicon.
fn without_objective_cell(featurizer: &Featurizer) -> Vec<Range<usize>> {
    let rest = featurizer.columns(Histogram).start + 1..featurizer.columns(Words).end;
    vec![featurizer.columns(Patterns), rest]
}

fn select(data: &Dataset, ranges: &[Range<usize>]) -> Dataset {
    project(data, &ranges.iter().cloned().flatten().collect::<Vec<_>>())
}

/// A dataset with only some of another's columns, given in rising order.
pub fn project(data: &Dataset, columns: &[usize]) -> Dataset {
    let mut kept = Dataset::new(columns.iter().map(|&column| data.attributes()[column]).collect());
    for (row, class) in data.iter() {
        let renumbered = row.iter().filter_map(|&Cell { column, value }| {
            Some(Cell { column: columns.binary_search(&(column as usize)).ok()? as u32, value })
        });
        kept.push(renumbered.collect::<Vec<_>>().as_slice(), class);
    }
    kept
}
