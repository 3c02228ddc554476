//! The word-feature matrix of one domain. Chetviorkin and Loukachevitch 2012, sections 3.1 to 3.5.

use super::features::{Presence, WordFacts};
use super::frequencies::Collection;
use super::leaning::Company;
use super::measures::{Share, log_weirdness};
use super::profile::ExtractionProfile;
use super::reader::{Review, Text, TokenClass, WordReader, WordType};
use super::relations::{Relation, Relations};
use super::usage::Survey;
use crate::job::ProgressReporter;
use crate::language::Script;

/// A candidate occurs more than three times, as in the paper.
pub(super) const LEAST_FREQUENCY: u32 = 4;
/// It also occurs in more than one review, or it could be one person's slip.
const LEAST_REVIEWS: u32 = 2;
/// A longer run of letters is no word.
const MOST_LETTERS: usize = 40;
/// The length of [`Candidate::leaning`].
pub const LEANINGS: usize = 10;

/// The texts of one domain, read by one [`WordReader`].
#[derive(Clone, Copy, Debug, Default)]
pub struct Collections<'a> {
    /// The review collection.
    pub reviews: &'a [&'a Review],
    /// The description collection, or nothing.
    pub descriptions: &'a [Text],
    /// News to add to the profile's frequencies, or nothing.
    pub news: &'a [Text],
    /// The nouns for the thing reviewed, such as "movie". If there are none, they are inferred.
    pub nouns: &'a [Text],
}

/// A word that is frequent enough to be judged.
#[derive(Clone, Debug)]
pub struct Candidate {
    /// Its spelling.
    pub word: String,
    /// Its row of the matrix.
    pub features: Vec<f32>,
    /// Whether it is a negator, an intensifier or the like, which no lexicon should redefine.
    pub(super) is_influencer: bool,
    /// What tells praise from blame: how its ratings lean, and those of its relatives.
    pub leaning: [f32; LEANINGS],
    /// By how many standard errors its reviews are rated above the others.
    pub(super) standard_errors: f32,
    /// Their mean score, from 1 to 10.
    pub(super) mean_score: f32,
}

/// The candidates of one domain.
#[derive(Clone, Debug)]
pub struct Domain {
    /// In the order of their spellings.
    pub candidates: Vec<Candidate>,
    /// The nouns for the thing reviewed, given or inferred.
    pub nouns: Vec<String>,
    /// The share of the reviews' words that are in the script of the language.
    pub(super) in_script: f32,
    pub(super) relations: Relations,
}

impl Domain {
    /// Counts the collections and computes the features.
    pub async fn new(
        collections: Collections<'_>,
        reader: &WordReader<'_>,
        profile: &ExtractionProfile,
        reporter: &ProgressReporter,
    ) -> Self {
        let reviews = Collection::count(collections.reviews.iter().map(|one| &one.text), reader);
        let descriptions = Collection::count(collections.descriptions, reader);
        let own_news = Collection::count(collections.news, reader);
        let (in_news, in_general) = (profile.news.lookup(), profile.general.lookup());
        let news = |word: u32| Share {
            count: in_news(reader.spelling(word)).saturating_add(own_news.spread[word as usize]),
            total: profile.news.texts.saturating_add(own_news.texts),
        };
        let script = profile.script();
        let words = candidate_words(&reviews, reader, script);
        let mut places = vec![u32::MAX; reader.words.len()];
        (0..).zip(&words).for_each(|(place, &word)| places[word as usize] = place);
        let mut nouns: Vec<u32> =
            collections.nouns.iter().flatten().filter_map(|noun| noun.word()).collect();
        if nouns.is_empty() {
            nouns = infer_nouns(collections.reviews, &reviews, news);
        }
        let noun_spellings = nouns.iter().map(|&noun| reader.spelling(noun).into()).collect();

        let mut survey = Survey::new(collections.reviews, &places, &reviews.frequency, nouns);
        for (step, chunk) in collections.reviews.chunks(256).enumerate() {
            chunk.iter().for_each(|review| survey.add(review));
            reporter.part(0.0, 0.5).report("counting", step * 256, collections.reviews.len()).await;
        }
        for (place, &word) in (0..).zip(&words) {
            survey.links.add_spelling(place, reader.spelling(word), profile);
        }
        let relations = survey.links.into_relations(&reporter.part(0.5, 0.8)).await;
        let leanings = survey.usages.iter().map(|usage| usage.leanings[0]);
        let mut company = Company::new(&places, leanings.clone());
        for (step, chunk) in collections.reviews.chunks(256).enumerate() {
            chunk.iter().for_each(|review| company.add(review));
            reporter.part(0.8, 1.0).report("relating", step * 256, collections.reviews.len()).await;
        }
        let company = company.means();
        let leanings: Vec<f32> = leanings.map(|leaning| leaning.log_ratio(2.0)).collect();
        let (relatives, their_company) =
            (relations.spread(&centred(&leanings)), relations.spread(&centred(&company)));

        let candidate = |(place, &word): (usize, &u32)| {
            let (usage, spelling) = (&survey.usages[place], reader.spelling(word));
            let evidence = WordFacts {
                word: &reader.words[word as usize],
                usage,
                reviews: presence(&reviews, word),
                small: Share { count: usage.small, total: survey.small },
                descriptions: (descriptions.length > 0).then(|| presence(&descriptions, word)),
                news: news(word),
                general: Share { count: in_general(spelling), total: profile.general.texts },
                all_ratings: &survey.ratings,
                profile,
            };
            Candidate {
                word: spelling.into(),
                features: evidence.row(),
                is_influencer: TokenClass::is_influencer(usage.class()),
                standard_errors: usage.leanings[0].standard_errors(),
                mean_score: usage.ratings.expected(),
                leaning: [
                    leanings[place],
                    usage.leanings[1].log_ratio(2.0),
                    company[place],
                    their_company[place][Relation::Partner as usize],
                    their_company[place][Relation::Stem as usize],
                    relatives[place][Relation::Partner as usize],
                    relatives[place][Relation::Stem as usize],
                    relatives[place][Relation::Before as usize],
                    relatives[place][Relation::After as usize],
                    f32::from(evidence.has_prefix()),
                ],
            }
        };
        let candidates = words.iter().enumerate().map(candidate).collect();
        let in_script = |(word, _): &(&WordType, _)| Script::of(&word.spelling) == script;
        let own = reader.words.iter().zip(&reviews.frequency).filter(in_script);
        let in_script = own.map(|(_, count)| count).sum::<u32>() as f32 / reviews.length as f32;
        Self { candidates, nouns: noun_spellings, in_script, relations }
    }
}

/// Values less their mean, which differs between domains and says nothing of any one word.
fn centred(values: &[f32]) -> Vec<f32> {
    let mean = values.iter().sum::<f32>() / values.len() as f32;
    values.iter().map(|value| value - mean).collect()
}

fn presence(collection: &Collection, word: u32) -> Presence {
    Presence {
        tokens: Share { count: collection.frequency[word as usize], total: collection.length },
        texts: Share { count: collection.spread[word as usize], total: collection.texts },
    }
}

/// The frequent words in a script, in the order of their spellings.
fn candidate_words(reviews: &Collection, reader: &WordReader, script: Script) -> Vec<u32> {
    let is_candidate = |&word: &u32| {
        reviews.frequency[word as usize] >= LEAST_FREQUENCY
            && reviews.spread[word as usize] >= LEAST_REVIEWS
            && Script::of(reader.spelling(word)) == script
            && reader.spelling(word).chars().count() <= MOST_LETTERS
    };
    let mut words: Vec<u32> = (0..reader.words.len() as u32).filter(is_candidate).collect();
    words.sort_unstable_by_key(|&word| reader.spelling(word));
    words
}

/// The nouns that do most to set the reviews apart from news: the best one, and up to two more
/// that come within half of it.
fn infer_nouns(reviews: &[&Review], counts: &Collection, news: impl Fn(u32) -> Share) -> Vec<u32> {
    let mut as_noun = vec![0u32; counts.spread.len()];
    for token in reviews.iter().flat_map(|review| &review.text) {
        as_noun[token.word as usize] += u32::from(token.class == TokenClass::Noun);
    }
    let divergence = |word: u32| {
        let weirdness = log_weirdness(presence(counts, word).texts, news(word));
        (as_noun[word as usize] as f32 * weirdness, word)
    };
    let frequent = (0..).zip(&as_noun).filter(|(_, count)| **count >= LEAST_FREQUENCY);
    let mut nouns: Vec<(f32, u32)> = frequent.map(|(word, _)| divergence(word)).collect();
    nouns.sort_by(|a, b| b.0.total_cmp(&a.0));
    let strong = nouns.iter().take(3).filter(|(divergence, _)| *divergence > nouns[0].0 / 2.0);
    strong.map(|&(_, word)| word).collect()
}
