//! Chooses how a language's inflected forms are grouped into words.

use crate::Language;
use rust_stemmers::{Algorithm, Stemmer};

/// Without a stemmer, a word is its first letters, which serves most languages that inflect by suffix.
const PREFIX: usize = 6;

/// A function from a folded form to the spelling of its word.
pub fn stemmer(language: Language) -> Box<dyn Fn(&str) -> String> {
    let algorithm = match language.as_str() {
        // English inflects little, and "loved" and "loving" differ in what they say of a product.
        "en" => return Box::new(str::to_owned),
        "ar" => Algorithm::Arabic,
        "da" => Algorithm::Danish,
        "de" => Algorithm::German,
        "el" => Algorithm::Greek,
        "es" => Algorithm::Spanish,
        "fi" => Algorithm::Finnish,
        "fr" => Algorithm::French,
        "hu" => Algorithm::Hungarian,
        "it" => Algorithm::Italian,
        "nb" | "no" => Algorithm::Norwegian,
        "nl" => Algorithm::Dutch,
        "pt" => Algorithm::Portuguese,
        "ro" => Algorithm::Romanian,
        "ru" => Algorithm::Russian,
        "sv" => Algorithm::Swedish,
        "ta" => Algorithm::Tamil,
        _ => return Box::new(|form| form.chars().take(PREFIX).collect()),
    };
    let stemmer = Stemmer::create(algorithm);
    Box::new(move |form| stemmer.stem(form).into_owned())
}
