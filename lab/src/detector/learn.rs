//! Fits the detector by stochastic gradient descent. Rows are rounded and frozen one after another,
//! so that the rest make up for each one's error (Zhou et al. 2017).

use super::sources::{Material, WeightedWord};
use fastrand::Rng;
use opinio::internal::language::{DIMENSIONS, Detector, LanguageProfile, UNIT, each_ngram};
use wide::f32x16;

const ROWS: usize = 8000;
const SAMPLES: u32 = 3_500_000;
/// The learning rates of the rows and of the languages' profiles, which fall to zero.
const RATES: [f32; 2] = [0.04, 0.002];
/// The parts of the training between which rows are frozen.
const FREEZING: [f32; 2] = [0.45, 0.95];
/// The step of rounding, as a part of the rows' deviation. It sets the file's compressed size.
const STEP: f32 = 1.15;
const SEED: u64 = 1;

struct Learner {
    rows: Vec<f32x16>,
    /// So many of the first rows are frozen, at multiples of `step`.
    frozen: usize,
    step: f32,
    weights: Vec<f32x16>,
    biases: Vec<f32>,
    /// The rows of the current sample, with their factors.
    active: Vec<(usize, f32)>,
    chances: Vec<f32>,
}

/// The detector of some languages, as a file.
pub fn fit(languages: &[Material]) -> Vec<u8> {
    let mut random = Rng::with_seed(SEED);
    let mut learner = Learner::new(languages.len(), &mut random);
    let rivals = |own: &Material| -> Vec<usize> {
        (0..languages.len()).filter(|&other| languages[other].script == own.script).collect()
    };
    let rivals: Vec<_> = languages.iter().map(rivals).collect();
    let lots = languages.iter().enumerate();
    let lots: Vec<_> = lots.flat_map(|(at, language)| vec![at; language.share as usize]).collect();
    let mut words = Vec::new();
    for done in 0..SAMPLES {
        let progress = done as f32 / SAMPLES as f32;
        learner.freeze((progress - FREEZING[0]) / (FREEZING[1] - FREEZING[0]));
        let right = lots[random.u32(..lots.len() as u32) as usize];
        languages[right].sample(&mut random, &mut words);
        learner.learn(&words, right, &rivals[right], RATES.map(|rate| rate * (1.0 - progress)));
    }
    learner.encode(languages)
}

impl Learner {
    fn new(languages: usize, random: &mut Rng) -> Self {
        let mut weights =
            || f32x16::from_array(std::array::from_fn(|_| 0.6 * (random.f32() - 0.5)));
        Self {
            rows: vec![f32x16::ZERO; ROWS],
            frozen: 0,
            step: 0.0,
            weights: (0..languages).map(|_| weights()).collect(),
            biases: vec![0.0; languages],
            active: Vec::new(),
            chances: Vec::new(),
        }
    }

    /// One step down the cross entropy of a sample, among the languages of its script.
    fn learn(&mut self, words: &[WeightedWord], right: usize, rivals: &[usize], rates: [f32; 2]) {
        let damping = (words.iter().map(|(_, weight)| weight).sum::<u32>() as f32).sqrt().recip();
        self.active.clear();
        for (word, weight) in words {
            let factor = *weight as f32 * damping;
            each_ngram(word, self.rows.len() as u32, |row| self.active.push((row, factor)));
        }
        let sum =
            self.active.iter().fold(f32x16::ZERO, |sum, &(row, by)| sum + self.rows[row] * by);
        let score = |&rival: &usize| self.biases[rival] + (self.weights[rival] * sum).reduce_add();
        self.chances.clear();
        self.chances.extend(rivals.iter().map(score));
        let best = self.chances.iter().copied().fold(f32::MIN, f32::max);
        for chance in &mut self.chances {
            *chance = if *chance < best - 9.0 { 0.0 } else { libm::expf(*chance - best) };
        }
        let total: f32 = self.chances.iter().sum();
        let mut gradient = f32x16::ZERO;
        for (&rival, chance) in rivals.iter().zip(&self.chances) {
            let error = f32::from(rival == right) - chance / total;
            if error != 0.0 {
                gradient += self.weights[rival] * error;
                self.weights[rival] += sum * (error * rates[1]);
                self.biases[rival] += error * rates[1];
            }
        }
        for &(row, factor) in &self.active {
            self.rows[row] += gradient * (factor * rates[0] * f32::from(row >= self.frozen));
        }
    }

    /// Rounds and freezes the rows up to a share of them.
    fn freeze(&mut self, share: f32) {
        while self.frozen < (share.min(1.0) * self.rows.len() as f32) as usize {
            if self.frozen == 0 {
                let squares: f32 = self.rows.iter().map(|&row| (row * row).reduce_add()).sum();
                self.step = STEP * (squares / (self.rows.len() * DIMENSIONS) as f32).sqrt();
            }
            let row = &mut self.rows[self.frozen];
            let round = |number: f32| (number / self.step).round().clamp(-8.0, 7.0) * self.step;
            *row = f32x16::from_array(row.to_array().map(round));
            self.frozen += 1;
        }
    }

    fn encode(&self, languages: &[Material]) -> Vec<u8> {
        let digit = |number: f32| ((number / self.step).round() + 8.0) as u64;
        let row = |row: &f32x16| row.to_array().iter().rfold(0, |all, &it| all << 4 | digit(it));
        let rows: Vec<u8> = self.rows.iter().map(row).flat_map(u64::to_le_bytes).collect();
        let profile = |(at, material): (usize, &Material)| {
            // A language that has its script to itself needs no weights.
            let scale = if material.share == 0 { 0.0 } else { self.step / UNIT };
            LanguageProfile {
                language: material.language,
                script: material.script,
                is_well_known: material.has_reviews(),
                bias: (self.biases[at] / UNIT).round() as i32,
                weights: self.weights[at].to_array().map(|weight| (weight * scale).round() as i16),
            }
        };
        let profiles = languages.iter().enumerate().map(profile).collect();
        postcard::to_allocvec(&Detector { profiles, rows: &rows }).expect("it has known lengths")
    }
}
