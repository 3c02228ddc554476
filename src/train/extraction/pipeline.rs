//! From a user's reviews to their opinion words.

use super::domain::{self, Collections, Domain};
use super::extractor::ExtractorSection;
use super::ratings::{score, score_of_stars};
use super::reader::Review;
use super::sides;
use crate::error::each;
use crate::example::Example;
use crate::job::ProgressReporter;
use crate::lexicon::OpinionWord;
use crate::sentiment::model::Model;
use crate::syntax::Syntax;
use crate::text::Document;
use crate::train::language::detect_language;
use crate::train::sentiment::MAX_TRAINING_BYTES;
use crate::{Classifier, Code, Error, Language, Packs, Result, Verdict};
use serde::Deserialize;

/// The fewest reviews with text that a lexicon is extracted from.
const LEAST_REVIEWS: usize = 50;
/// Unless a limit is given, a lexicon ends where the probability falls below this.
const LEAST_PROBABILITY: f32 = 0.5;
/// Reviews with a smaller share of words in the script of their language are in another one.
const LEAST_IN_SCRIPT: f32 = 0.2;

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
    /// How many of the best words to give. By default, those with a probability of 0.5 or more.
    pub limit: Option<usize>,
}

/// The opinion words of some reviews, best first. `packs` needs the language's `syntax` and
/// `extractor` sections. A review with neither a label nor a rating gets the model's verdict.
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
    let given = given_scores(&reviews)?;
    let texts = reviews.iter().map(|review| review.text.as_str());
    let language = match options.language {
        Some(language) => language,
        None => detect_language(texts, Classifier::new(packs).ok().as_ref())?,
    };
    let ExtractorSection { profile, extractor } =
        packs.require::<ExtractorSection>(language)?.checked()?;
    let syntax: Syntax = packs.require(language)?;

    let model = packs.of(language).map_or(Ok(None), Model::of)?;
    let scores =
        scores(&reviews, given, language, model.as_ref(), &reporter.part(0.0, 0.1)).await?;

    let (mut reader, reading) = (profile.reader(&syntax), reporter.part(0.1, 0.5));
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
    sides::settle(&mut words, &domain, model.as_ref().map(Model::linear))?;
    Ok(words)
}

/// The score of each review that has one, if there are enough reviews and their scores differ.
fn given_scores(reviews: &[Example]) -> Result<Vec<Option<f32>>> {
    let given = |review: &Example| {
        (review.label.is_some() || review.rating.is_some()).then(|| score(review)).transpose()
    };
    let scores = each("reviews", reviews, given)?;
    let written = reviews.iter().zip(&scores).filter(|(review, _)| !review.text.trim().is_empty());
    let written: Vec<Option<f32>> = written.map(|(_, &score)| score).collect();
    let fault = if written.len() < LEAST_REVIEWS {
        let count = written.len();
        format!(
            "extraction needs at least {LEAST_REVIEWS} reviews with text, and there are {count}"
        )
    } else if written.iter().all(|&score| score.is_some() && score == written[0]) {
        "every review has the same rating or label; extraction needs both good and bad reviews"
            .into()
    } else {
        return Ok(scores);
    };
    Err(Error::new(Code::BadTrainingData, fault))
}

/// The given scores, with the model's in place of those that are missing.
async fn scores(
    reviews: &[Example],
    given: Vec<Option<f32>>,
    language: Language,
    model: Option<&Model>,
    reporter: &ProgressReporter,
) -> Result<Vec<f32>> {
    let judge = |text: &str| {
        let message = "reviews without a label or a rating need a sentiment pack of their language";
        let model = model.ok_or_else(|| Error::new(Code::MissingPack, message))?;
        let terms = model.vocabulary().read(&Document::new(text)?).terms;
        let stars = Verdict::new(model.probabilities(&terms), language).stars;
        Ok::<_, Error>(score_of_stars(stars.unwrap_or(3.0) as f32))
    };
    let mut scores = Vec::with_capacity(reviews.len());
    for (index, (review, given)) in reviews.iter().zip(given).enumerate() {
        if index % 256 == 0 {
            reporter.report("judging", index, reviews.len()).await;
        }
        let score = given.map_or_else(|| judge(&review.text), Ok);
        scores.push(score.map_err(|error| error.at(format_args!("reviews[{index}]")))?);
    }
    Ok(scores)
}
