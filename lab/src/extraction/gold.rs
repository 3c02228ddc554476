//! Lists of opinion words, which teach an extractor or judge one.

use super::fit::WordLabel;
use crate::corpus::Corpora;
use crate::lexicons::hu_liu;
use crate::written::Written;
use opinio::internal::language::Rules;
use opinio::internal::text::fold;
use opinio::internal::train::OpinionWord;
use opinio::internal::train::extraction::Domain;
use opinio::{Label, Language, Result};
use rustc_hash::FxHashMap;

/// Opinion words, each with its polarity or, where the list gives none, neutral.
#[derive(Clone, Debug, Default)]
pub struct GoldLexicon(FxHashMap<String, Label>);

impl<S: AsRef<str>> FromIterator<(S, Label)> for GoldLexicon {
    fn from_iter<I: IntoIterator<Item = (S, Label)>>(words: I) -> Self {
        Self(words.into_iter().map(|(word, label)| (fold(word.as_ref()), label)).collect())
    }
}

impl GoldLexicon {
    /// The public list of a language: `ru-opinion-words.txt`, or Hu and Liu's. The Russian one is
    /// non-commercial and must teach nothing that ships.
    pub fn public(corpora: &Corpora, language: Language) -> Result<Self> {
        Ok(if language == Language::RUSSIAN {
            let words = corpora.text("bench/ru-opinion-words.txt")?;
            words.lines().map(|word| (word, Label::Neutral)).collect()
        } else {
            hu_liu(corpora)?.iter().map(|(word, polarity)| (word, polarity.orientation())).collect()
        })
    }

    /// The project's own model-labelled words.
    pub fn model_labelled(language: Language) -> Result<Self> {
        let label = |weight: i8| match weight {
            ..0 => Label::Negative,
            0 => Label::Neutral,
            _ => Label::Positive,
        };
        let graded = Written::of(language)?.polarities();
        let graded = graded.iter().map(|(word, weight)| (word.as_str(), label(*weight)));
        let file = match language {
            Language::RUSSIAN => include_str!("../../data/ru/opinion-words.txt"),
            _ => "",
        };
        let listed = |(list, label)| Rules::list(file, list).map(move |word| (word, label));
        let lists = [("positive", Label::Positive), ("negative", Label::Negative)];
        Ok(graded.chain(lists.into_iter().flat_map(listed)).collect())
    }

    /// The words of both lists. The other one has priority.
    pub fn and(mut self, other: Self) -> Self {
        self.0.extend(other.0);
        self
    }

    /// Whether the list holds a word.
    pub fn holds(&self, word: &str) -> bool {
        self.0.contains_key(word)
    }

    /// What the list teaches of a word.
    pub fn lesson(&self, word: &str) -> WordLabel {
        self.0.get(word).map_or(WordLabel::Plain, |&label| WordLabel::Opinion(label))
    }

    /// Precision@n, in percent. A list that is shorter than `n` misses the rest.
    pub fn precision(&self, words: &[OpinionWord], n: usize) -> f64 {
        let hits = words.iter().take(n).filter(|word| self.holds(&word.word)).count();
        100.0 * hits as f64 / n as f64
    }

    /// Of the first `n` words, those whose polarity the list gives: the percentage with that sign.
    pub fn sign_accuracy(&self, words: &[OpinionWord], n: usize) -> f64 {
        let agrees = |word: &OpinionWord| match self.0.get(&word.word)? {
            Label::Positive => Some(word.polarity > 0.0),
            Label::Negative => Some(word.polarity < 0.0),
            _ => None,
        };
        let judged: Vec<bool> = words.iter().take(n).filter_map(agrees).collect();
        100.0 * judged.iter().filter(|&&agrees| agrees).count() as f64 / judged.len() as f64
    }
}

/// A domain's candidates, best first, with their scores in the place of probabilities.
pub fn ranked(domain: &Domain, scores: impl IntoIterator<Item = f32>) -> Vec<OpinionWord> {
    let scored = domain.candidates.iter().zip(scores);
    let mut words: Vec<OpinionWord> = scored
        .map(|(one, probability)| OpinionWord {
            word: one.word.clone(),
            probability,
            polarity: 0.0,
        })
        .collect();
    // The candidates come in the order of the alphabet, which must not settle ties.
    fastrand::Rng::with_seed(1).shuffle(&mut words);
    words.sort_by(|a, b| b.probability.total_cmp(&a.probability));
    words
}
