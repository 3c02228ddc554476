//! Which words are nouns, vague nouns and foods. Taggers and WordNet say so for some languages, and
//! probes of the pretrained vectors carry that over to the others.

use super::usage::Usage;
use crate::pretrained::DIMENSIONS;
use crate::senses::Senses;
use opinio::internal::learn::sigmoid;
use opinio::internal::syntax::Tag;
use opinio::internal::text::{Key, KeyMap};

/// WordNet's classes of nouns that name no side of what is reviewed: the most general ones, the
/// body, thoughts, feelings, groups, places, motives, people, quantities, relations and times.
const VAGUE: [usize; 11] = [3, 8, 9, 12, 14, 15, 16, 18, 23, 24, 28];
const FOOD: usize = 13;
/// Animals and plants, which reviews mean as foods if they are any.
const LIVING: [usize; 2] = [5, 20];

/// Whether WordNet takes a noun for vague, and whether for a food.
pub fn by_wordnet(senses: &Senses, word: &str) -> Option<[bool; 2]> {
    let senses = senses.of(Tag::Noun, Key::of(word));
    let first = senses.first()?.class;
    let is_food =
        first == FOOD || LIVING.contains(&first) && senses.iter().any(|sense| sense.class == FOOD);
    Some([VAGUE.contains(&first), is_food])
}

/// A logistic regression on pretrained vectors.
pub struct Probe([f32; DIMENSIONS], f32);

impl Probe {
    pub fn fit(mut examples: Vec<(&[f32], bool)>) -> Self {
        let (mut probe, mut random) = (Self([0.0; DIMENSIONS], 0.0), fastrand::Rng::with_seed(1));
        for pass in 1..=12 {
            random.shuffle(&mut examples);
            for &(vector, class) in &examples {
                let step =
                    0.03 / pass as f32 * (f32::from(class) - sigmoid(probe.log_odds(vector)));
                probe
                    .0
                    .iter_mut()
                    .zip(vector)
                    .for_each(|(weight, number)| *weight += step * number);
                probe.1 += step;
            }
        }
        probe
    }

    pub fn log_odds(&self, vector: &[f32]) -> f32 {
        self.1 + self.0.iter().zip(vector).map(|(weight, number)| weight * number).sum::<f32>()
    }
}

/// Corrects each word's log odds of being a noun by its ending and the words before it, whose
/// weights are naive Bayes ratios learned from those same log odds. A vector knows what a word is
/// about, but tells `pay` from `payment` badly.
pub fn with_grammar(words: &[(&Usage, f32)]) -> Vec<f32> {
    let features = |usage: &Usage| {
        let letters: Vec<char> = usage.word.chars().collect();
        let ending =
            |length: usize| String::from_iter(&letters[letters.len().saturating_sub(length)..]);
        let endings = [2, 3].map(|length| (Key::of("ending").then(Key::of(&ending(length))), 0.7));
        let share = |(&word, &count): (&Key, &u32)| {
            (word, 4.0 * count as f32 / (usage.counts[0] + 2) as f32)
        };
        usage.neighbours.iter().map(share).chain(endings).collect::<Vec<_>>()
    };
    let (mut sums, mut totals) = (KeyMap::<[f32; 2]>::default(), [0.0; 2]);
    for &(usage, log_odds) in words {
        let classes = [sigmoid(log_odds), sigmoid(-log_odds)];
        totals = [0, 1].map(|class| totals[class] + classes[class]);
        for (feature, value) in features(usage) {
            let sum = sums.entry(feature).or_default();
            *sum = [0, 1].map(|class| sum[class] + value * classes[class]);
        }
    }
    let prior = totals.map(|total| total / words.len() as f32);
    let ratio = |sum: [f32; 2]| libm::logf((sum[0] / prior[0] + 4.0) / (sum[1] / prior[1] + 4.0));
    let corrected = |&(usage, log_odds): &(&Usage, f32)| {
        0.6 * log_odds
            + features(usage)
                .iter()
                .map(|(feature, value)| value * ratio(sums[feature]))
                .sum::<f32>()
    };
    words.iter().map(corrected).collect()
}
