//! Extracts a lexicon of opinion words from rated reviews. Chetviorkin and Loukachevitch 2012.

mod domain;
mod extractor;
mod features;
mod frequencies;
mod leaning;
mod measures;
mod merge;
mod profile;
mod ratings;
mod reader;
mod relations;
#[cfg(feature = "train")]
mod tsv;
mod usage;

pub use domain::{Candidate, Collections, Domain};
pub use extractor::{Extractor, ExtractorSection, Lesson};
pub use features::{Feature, PAPER_FEATURES};
pub use frequencies::Frequencies;
pub use measures::{Share, log_weirdness, tfidf};
pub use merge::merge_lexicons;
pub use profile::Profile;
pub use ratings::{Ratings, score};
pub use reader::{Occurrence, Reader, Text};
#[cfg(feature = "train")]
pub use tsv::{read_lexicon, to_tsv};
pub use usage::Review;

use super::Example;
use super::sentiment::{MAX_TRAINING_BYTES, detect_language};
use crate::error::each;
use crate::job::ProgressReporter;
use crate::syntax::Syntax;
use crate::{Classifier, Code, Error, Language, Packs, Result};
use serde::{Deserialize, Serialize};

/// The fewest reviews with text that a lexicon is extracted from.
pub const LEAST_REVIEWS: usize = 50;
/// Unless a limit is given, a lexicon ends where the probability falls below this.
pub const LEAST_PROBABILITY: f32 = 0.5;
/// Reviews with a smaller share of words in the script of their language are in another one.
const LEAST_IN_SCRIPT: f32 = 0.2;

/// A word of an extracted lexicon.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct OpinionWord {
    /// The word, in lower case: a lemma in Russian, a form in English.
    pub word: String,
    /// The probability that it carries an opinion, from 0 to 1.
    pub probability: f32,
    /// Its strength, from -1 for blame to 1 for praise. It is near 0 where the evidence is thin.
    pub polarity: f32,
}

/// The options of [`extract_lexicon`].
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct ExtractOptions {
    /// The language of the reviews. It is detected unless given.
    pub language: Option<Language>,
    /// Descriptions of such things as are reviewed, which hold few opinions.
    pub descriptions: Vec<String>,
    /// News or other general texts. They add to the word frequencies of the pack.
    pub news: Vec<String>,
    /// The nouns for the thing reviewed, such as "movie". They are inferred unless given.
    pub domain_nouns: Vec<String>,
    /// How many of the best words to give. By default, those of at least [`LEAST_PROBABILITY`].
    pub limit: Option<usize>,
}

/// The opinion words of some reviews, best first. `packs` needs the language's `syntax` and
/// `extractor` sections.
pub async fn extract_lexicon(
    reviews: Vec<Example>,
    options: &ExtractOptions,
    packs: &Packs,
    reporter: &ProgressReporter,
) -> Result<Vec<OpinionWord>> {
    let ExtractOptions { descriptions, news, domain_nouns, .. } = options;
    let size = |texts: &[String]| texts.iter().map(String::len).sum::<usize>();
    let review_bytes: usize = reviews.iter().map(|review| review.text.len()).sum();
    let bytes = review_bytes + size(descriptions) + size(news) + size(domain_nouns);
    if bytes > MAX_TRAINING_BYTES {
        let message = format!(
            "the texts hold {bytes} bytes and the limit is {MAX_TRAINING_BYTES}; use a sample"
        );
        return Err(Error::new(Code::TooLarge, message));
    }
    let scores = checked_scores(&reviews)?;
    let texts = reviews.iter().map(|review| review.text.as_str());
    let language = match options.language {
        Some(language) => language,
        None => detect_language(texts, Classifier::new(packs).ok().as_ref())?,
    };
    let ExtractorSection { profile, extractor } =
        packs.require::<ExtractorSection>(language)?.checked()?;
    let syntax: Syntax = packs.require(language)?;

    let (mut reader, reading) = (profile.reader(&syntax), reporter.part(0.0, 0.5));
    let after = |done: usize| done as f32 / bytes as f32;
    let ends = [after(review_bytes), after(review_bytes + size(descriptions))];
    let texts = reviews.into_iter().map(|review| review.text);
    let texts = reader.read_all("reviews", texts, &reading.part(0.0, ends[0])).await?;
    let reviews: Vec<Review> =
        texts.into_iter().zip(scores).map(|(text, score)| Review { text, score }).collect();
    let parts =
        [reading.part(ends[0], ends[1]), reading.part(ends[1], 1.0), reading.part(1.0, 1.0)];
    let collections = Collections {
        reviews: &reviews.iter().collect::<Vec<_>>(),
        descriptions: &reader.read_all("descriptions", descriptions.iter(), &parts[0]).await?,
        news: &reader.read_all("news", news.iter(), &parts[1]).await?,
        nouns: &reader.read_all("domainNouns", domain_nouns.iter(), &parts[2]).await?,
    };
    let domain = Domain::new(collections, &reader, &profile, &reporter.part(0.5, 0.8)).await;
    if domain.in_script < LEAST_IN_SCRIPT {
        let message = format!("the reviews are not written in the language \"{language}\"");
        return Err(Error::new(Code::BadTrainingData, message));
    }
    if domain.candidates.is_empty() {
        let least = domain::LEAST_FREQUENCY;
        let message = format!("no word occurs {least} times; extraction needs more reviews");
        return Err(Error::new(Code::BadTrainingData, message));
    }
    let mut words = extractor.rank(&domain, &reporter.part(0.8, 1.0)).await;
    let likely = words.partition_point(|word| word.probability >= LEAST_PROBABILITY);
    words.truncate(options.limit.unwrap_or(likely));
    Ok(words)
}

/// The score of each review, if there are enough of them and they differ.
fn checked_scores(reviews: &[Example]) -> Result<Vec<f32>> {
    let scores = each("reviews", reviews, score)?;
    let written = reviews.iter().zip(&scores).filter(|(review, _)| !review.text.trim().is_empty());
    let written: Vec<f32> = written.map(|(_, &score)| score).collect();
    let fault = if written.len() < LEAST_REVIEWS {
        let count = written.len();
        format!(
            "extraction needs at least {LEAST_REVIEWS} reviews with text, and there are {count}"
        )
    } else if written.iter().all(|&score| score == written[0]) {
        "every review has the same rating or label; extraction needs both good and bad reviews"
            .into()
    } else {
        return Ok(scores);
    };
    Err(Error::new(Code::BadTrainingData, fault))
}
