//! Rated reviews with known opinion words, for the library's and the command's tests of extraction.

use opinio::internal::job::{ProgressReporter, finish};
use opinio::internal::train::{Example, ExtractOptions, OpinionWord, extract_lexicon};
use opinio::{Language, Packs, Result};

pub const EN: Language = Language::ENGLISH;
pub const RU: Language = Language::RUSSIAN;

pub fn packs() -> Packs {
    Packs::shipped(&[EN, RU]).unwrap()
}

/// Words of praise, words of blame, things, and sentences with a place for a thing (`@`) and for
/// opinions (`#`).
pub const ENGLISH: [&str; 4] = [
    "excellent|wonderful|pleasant|comfortable|lovely",
    "awful|terrible|dirty|disappointing|useless",
    "room|kitchen|table|service|chair|website",
    "The @ was very #.|I bought it in May and the @ is #!|Really # and #.|What a # @!|\
     We looked at the @ for a day. It was not a secret that it is so #.",
];
pub const RUSSIAN: [&str; 4] = [
    "отличный|прекрасный|приятный|удобный|замечательный",
    "ужасный|отвратительный|грязный|скучный|бесполезный",
    "номер|стол|диван|сервис|сайт|телефон",
    "@ очень #.|Я купил его в мае, и @ #!|Просто # и #.|Какой # @!|\
     Мы смотрели на @ весь день. Не секрет, что он совсем #.",
];

/// 600 short reviews, rated 5 and 1 in turn.
pub fn reviews(language: Language) -> Vec<Example> {
    let lists = if language == RU { RUSSIAN } else { ENGLISH };
    let mut random = fastrand::Rng::with_seed(1);
    let mut pick = |list: usize| random.choice(lists[list].split('|').collect::<Vec<_>>()).unwrap();
    let review = |index: usize| {
        let text = pick(3).replace('@', pick(2));
        let text = text.replacen('#', pick(index % 2), 1).replace('#', pick(index % 2));
        Example { text, label: None, rating: Some([5.0, 1.0][index % 2]), scale: Some(5.0) }
    };
    (0..600).map(review).collect()
}

pub fn extract(reviews: Vec<Example>, options: &ExtractOptions) -> Result<Vec<OpinionWord>> {
    finish(extract_lexicon(reviews, options, &packs(), &ProgressReporter::default()))
}
