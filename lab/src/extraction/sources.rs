//! The reviews and descriptions of each public domain.

use crate::Lab;
use crate::corpus::{Corpora, Record, TextSet};
use crate::sources::{plots, russian_reviews};
use opinio::internal::job::{ProgressReporter, finish};
use opinio::internal::syntax::Syntax;
use opinio::internal::train::Example;
use opinio::internal::train::extraction::{
    Collections, Domain, ExtractionProfile, Review, Text, WordReader, score,
};
use opinio::{Language, Result};

/// The five Russian domains. Apps stand in for the paper's cameras.
pub const RUSSIAN_DOMAINS: [&str; 5] = ["movies", "books", "games", "phones", "apps"];

/// One domain's texts.
pub struct Source {
    /// Its reviews, without copies.
    pub reviews: Vec<Review>,
    /// Its descriptions, or nothing.
    pub descriptions: Vec<Text>,
}

/// Reads the domains of one language.
pub struct Study<'a> {
    corpora: Corpora,
    language: Language,
    profile: &'a ExtractionProfile,
    benchmarks: TextSet,
    /// The reader of all of them, whose word numbers they therefore share.
    pub reader: WordReader<'a>,
}

impl<'a> Study<'a> {
    /// A study that has read nothing yet.
    pub fn new(
        lab: &Lab,
        language: Language,
        syntax: &'a Syntax,
        profile: &'a ExtractionProfile,
    ) -> Result<Self> {
        let corpora = lab.corpora();
        let benchmarks = corpora.benchmark_texts()?;
        Ok(Self { corpora, language, profile, benchmarks, reader: profile.reader(syntax) })
    }

    /// Reads one of [`RUSSIAN_DOMAINS`], or an English corpus such as `imdb/train`.
    pub fn read(&mut self, name: &str) -> Result<Source> {
        let (mut seen, mut reviews) = (self.benchmarks.clone(), Vec::new());
        for record in self.records(name)?.into_iter().filter(|record| seen.insert(&record.text)) {
            // A label that disagrees with a rating would override it.
            let label = record.label.filter(|_| record.rating.is_none());
            let example = Example { label, ..record.into() };
            if let Ok(score) = score(&example) {
                reviews.push(Review { text: self.reader.read(&example.text)?, score });
            }
        }
        let descriptions = self.descriptions(name)?;
        let descriptions = descriptions.iter().map(|text| self.reader.read(text));
        Ok(Source { reviews, descriptions: descriptions.collect::<Result<_>>()? })
    }

    /// The matrix of a whole domain.
    pub fn domain(&self, source: &Source) -> Domain {
        self.sample(source, usize::MAX, true)
    }

    /// The matrix of at most `size` evenly spread reviews, with or without the descriptions.
    pub fn sample(&self, source: &Source, size: usize, described: bool) -> Domain {
        let step = source.reviews.len().div_ceil(size);
        let collections = Collections {
            reviews: &source.reviews.iter().step_by(step).collect::<Vec<_>>(),
            descriptions: if described { &source.descriptions } else { &[] },
            ..Collections::default()
        };
        finish(Domain::new(collections, &self.reader, self.profile, &ProgressReporter::default()))
    }

    /// The matrices of the five Russian domains.
    pub fn russian_domains(&mut self) -> Result<Vec<Domain>> {
        let domain = |name| self.read(name).map(|source| self.domain(&source));
        RUSSIAN_DOMAINS.into_iter().map(domain).collect()
    }

    /// A domain's reviews, as the corpus has them.
    pub fn records(&self, name: &str) -> Result<Vec<Record>> {
        match self.language {
            Language::RUSSIAN => russian_reviews(&self.corpora, name),
            _ => self.corpora.records(&format!("en/{name}.jsonl.xz")),
        }
    }

    fn descriptions(&self, name: &str) -> Result<Vec<String>> {
        let path = match name {
            "movies" => "ru/descriptions/movies",
            "books" => "ru/descriptions/books",
            "games" | "phones" | "apps" => "ru/descriptions/consoles-ads",
            "amazon/magazines" => "en/amazon_products/magazines",
            "ice_cream/reviews" => "en/ice_cream/products",
            "imdb/train" => return plot_summaries(&self.corpora),
            _ => return Ok(Vec::new()),
        };
        let records: Vec<Record> = self.corpora.records(&format!("{path}.jsonl.xz"))?;
        Ok(records.into_iter().map(|record| record.text).collect())
    }
}

/// The objective sentences of the subjectivity corpus, which come from plot summaries, in fours.
fn plot_summaries(corpora: &Corpora) -> Result<Vec<String>> {
    Ok(plots(corpora)?.chunks(4).map(|sentences| sentences.join(" ")).collect())
}
