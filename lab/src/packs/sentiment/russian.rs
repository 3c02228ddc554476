//! The sources of the Russian sentiment pack.

use super::mix::{Mix, Part, graded};
use crate::corpus::{Corpora, Record};
use crate::sources::russian_reviews;
use opinio::Result;
use opinio::internal::text::Document;

/// The five review domains, with their folds and weights.
pub const DOMAINS: [(&str, usize, f32); 5] = [
    ("movies", 0, 1.0),
    ("apps", 0, 1.0),
    ("books", 1, 0.6),
    ("games", 2, 0.8),
    ("phones", 2, 1.2),
];

/// Adds every Russian source but the domain named `without`.
pub fn add_sources(mix: &mut Mix, corpora: &Corpora, without: &str) -> Result<()> {
    for (domain, fold, weight) in DOMAINS.into_iter().filter(|(domain, ..)| *domain != without) {
        mix.add(
            domain,
            Part::reviews(fold, weight),
            russian_reviews(corpora, domain)?.into_iter().filter_map(graded),
        );
    }
    if without != "phones" {
        // A short field of cons is mostly "none", which is no complaint.
        let fields = russian_reviews(corpora, "phones-pros-cons")?
            .into_iter()
            .filter(|record| record.text.chars().count() > 30 && !denies(&record.text));
        mix.add("pros and cons", Part::reviews(2, 0.5), fields.filter_map(graded));
    }
    let opening = |record: Record, sentences: usize| {
        let document = Document::new(&record.text).ok()?;
        Some(
            document
                .slice(document.span(0..document.sentences().take(sentences).last()?.end))
                .to_owned(),
        )
    };
    for (path, step, weight) in
        [("descriptions/movies", 1, 1.5), ("descriptions/books", 2, 0.7), ("news/rt", 2, 1.0)]
    {
        let records =
            corpora.records::<Record>(&format!("ru/{path}.jsonl.xz"))?.into_iter().step_by(step);
        mix.add_facts(
            path,
            weight,
            records
                .zip([1, 6, 2, 10, 1, 30].into_iter().cycle())
                .filter_map(|(record, sentences)| opening(record, sentences)),
        );
    }
    Ok(())
}

fn denies(field: &str) -> bool {
    let field = field.to_lowercase();
    ["нет", "не наш", "не обнаруж", "не выяв", "не замет", "недостатк", "минус"]
        .iter()
        .any(|denial| field.contains(denial))
}
