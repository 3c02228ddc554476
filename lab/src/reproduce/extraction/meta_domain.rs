//! Section 5 and Figure 1: the precision of the merged lexicon.

use super::plot::{Curve, Plot};
use super::{FOLDS, held_out_lists, lists, row};
use crate::Lab;
use crate::extraction::{
    GoldLexicon, SETTINGS, Study, cross_validate_paper, ranked, released_lexicon, shipped_lexicon,
};
use crate::reproduce::output::print_table;
use opinio::internal::train::extraction::{Domain, ExtractorSection, PaperFeature};
use opinio::internal::train::{OpinionWord, merge_lexicons};
use opinio::{Language, Result};
use std::path::Path;

/// Merges the five domains' lists, and plots Precision@n into `figures`.
pub fn meta_domain(lab: &Lab, figures: Option<&Path>) -> Result<()> {
    let (packs, language) = (lab.packs()?, Language::RUSSIAN);
    let ExtractorSection { profile, .. } = packs.require(language)?;
    let domains =
        Study::new(lab, language, &packs.require(language)?, &profile)?.russian_domains()?;
    let labels = GoldLexicon::public(&lab.corpora(), language)?;
    let plain = lists(&domains, &cross_validate_paper(&domains, &labels, FOLDS, SETTINGS));
    let merged = [
        ("All features", merge_lexicons(&held_out_lists(&domains, &labels))?),
        ("ru.lexicon.tsv", shipped_lexicon(lab)?),
        ("Paper's features", merge_lexicons(&plain)?),
        ("Paper's released list", released_lexicon(lab)?),
        ("Weirdness alone", merge_lexicons(&domains.iter().map(weirdness).collect::<Vec<_>>())?),
    ];

    let lengths = [100, 500, 1000, 2000, 3000];
    let rows = merged
        .iter()
        .map(|(name, words)| row(name, 1, lengths.map(|n| labels.precision(words, n))));
    print_table(
        "Precision@n of the meta-domain list",
        &row("List", 0, lengths.map(|n| n as f64)),
        rows,
    );
    for (name, words) in &merged {
        let first: Vec<&str> = words.iter().take(10).map(|word| word.word.as_str()).collect();
        println!("- {name}: {}", first.join(", "));
    }
    let curve = |(name, words): &(&str, Vec<OpinionWord>)| Curve {
        name: name.to_string(),
        points: (100..=words.len().min(5000))
            .step_by(100)
            .map(|n| (n as f64, labels.precision(words, n)))
            .collect(),
    };
    let plot = Plot {
        title: "Precision of the meta-domain list",
        axes: ["Words", "Precision@n, %"],
        curves: merged.iter().map(curve).collect(),
    };
    figures.map_or(Ok(()), |folder| plot.write(&folder.join("extraction-precision.svg")))
}

/// The baseline: a domain's words by weirdness against descriptions, as a share of the largest.
fn weirdness(domain: &Domain) -> Vec<OpinionWord> {
    let logs =
        domain.candidates.iter().map(|one| one.features[PaperFeature::WeirdnessFrequency as usize]);
    let largest = logs.clone().fold(f32::MIN, f32::max);
    ranked(domain, logs.map(|log| libm::expf(log - largest)))
}
