//! Trains the network on some languages at once, on all cores. The result does not depend on how
//! many there are.

use super::body::Body;
use super::course::{Course, Exercise};
use super::pass::{Pass, Target};
use super::weights::NetworkWeights;
use super::words::FEATURES;
use ndarray::{Array2, Axis};
use opinio::internal::sentiment::linear::features::mark;
use opinio::internal::sentiment::network::{WIDTH, stand_in, windows};
use opinio::internal::sentiment::vocabulary::{Role, WordId};
use rayon::prelude::*;
use rustc_hash::FxHashMap;
use std::ops::Range;

/// How many words one core takes at a time, and how many such shards make a step.
const SHARD_WORDS: usize = 640;
const SHARDS: usize = 8;
/// How many words' features are projected at a time.
const PROJECTED: usize = 256;

/// How to train.
#[derive(Clone, Copy, Debug)]
pub struct Regimen {
    /// How many passes to make.
    pub passes: f32,
    /// The greatest step size of the shared weights.
    pub rate: f32,
    /// The greatest step size of a word's residual.
    pub word_rate: f32,
    /// The share of plain words that are read as their class.
    pub dropout: f32,
}

/// A course and a word of it.
type WordKey = (usize, WordId);

/// Some texts, end to end.
#[derive(Default)]
struct Shard {
    /// For each word: its place among the step's distinct words, and that of the start of a sentence if it is one.
    words: Vec<(usize, Option<usize>)>,
    windows: Vec<Range<usize>>,
    targets: Vec<Target>,
}

/// The texts of one step.
#[derive(Default)]
struct Batch {
    shards: Vec<Shard>,
    distinct: Vec<WordKey>,
    places: FxHashMap<WordKey, usize>,
}

impl Batch {
    fn place(&mut self, word: WordKey) -> usize {
        *self.places.entry(word).or_insert_with(|| {
            self.distinct.push(word);
            self.distinct.len() - 1
        })
    }

    fn add(
        &mut self,
        shard: &mut Shard,
        course: usize,
        exercise: &Exercise,
        mut read: impl FnMut(WordId) -> WordId,
    ) {
        let (first, start) = (shard.words.len(), self.place((course, mark::START)));
        for window in windows(&exercise.terms) {
            shard.windows.push(shard.words.len()..shard.words.len() + window.len());
            for (index, term) in window.iter().enumerate() {
                let starts = term.starts_sentence || index == 0;
                shard.words.push((self.place((course, read(term.id))), starts.then_some(start)));
            }
        }
        let Exercise { chances, weight, .. } = *exercise;
        shard.targets.push(Target { rows: first..shard.words.len(), chances, weight });
    }
}

/// AdamW (Loshchilov and Hutter 2019), with the gradient's length held near its recent mean.
struct Adam {
    moments: Vec<[f32; 2]>,
    steps: i32,
    usual_length: f32,
}

impl Adam {
    fn new(length: usize) -> Self {
        Self { moments: vec![[0.0; 2]; length], steps: 0, usual_length: f32::INFINITY }
    }

    fn step(&mut self, weights: &mut [f32], gradient: &[f32], rate: f32) {
        let length = gradient.iter().map(|slope| slope * slope).sum::<f32>().sqrt();
        let allowed = length.min(1.5 * self.usual_length);
        self.usual_length =
            if self.steps == 0 { length } else { 0.98 * self.usual_length + 0.02 * allowed };
        self.steps += 1;
        let (scale, bias) =
            (allowed / length.max(1e-9), [0.9_f32, 0.99].map(|decay| 1.0 - decay.powi(self.steps)));
        for ((weight, [mean, square]), slope) in
            weights.iter_mut().zip(&mut self.moments).zip(gradient)
        {
            *mean += 0.1 * (slope * scale - *mean);
            *square += 0.01 * ((slope * scale).powi(2) - *square);
            *weight -=
                rate * (*mean / bias[0] / ((*square / bias[1]).sqrt() + 1e-6) + 0.02 * *weight);
        }
    }
}

/// The exercises of all passes, in the order in which they are shown.
fn syllabus<'a>(
    courses: &'a [Course],
    passes: f32,
    random: &mut fastrand::Rng,
) -> Vec<(usize, &'a Exercise)> {
    let mut timed = Vec::new();
    for (course, Course { exercises, .. }) in courses.iter().enumerate() {
        for exercise in exercises {
            let (times, offset) = (exercise.rate * passes, random.f32());
            let turns = (0..(times + offset) as usize)
                .map(|turn| (turn as f32 + random.f32()) / (times + offset).floor());
            timed.extend(turns.map(|time| (time, course, exercise)));
        }
    }
    timed.sort_by(|a, b| a.0.total_cmp(&b.0));
    timed.into_iter().map(|(_, course, exercise)| (course, exercise)).collect()
}

/// Goes on training some weights.
pub fn train(weights: &mut NetworkWeights, courses: &[Course], regimen: Regimen) {
    let mut random = fastrand::Rng::with_seed(1);
    let mut residuals: Vec<_> =
        courses.iter().map(|course| weights.residuals(course.language, &course.words)).collect();
    let mut squares: Vec<_> = residuals.iter().map(|rows| vec![0.0_f32; rows.nrows()]).collect();
    let mut adams = [weights.body.0.len(), weights.projection.len()].map(Adam::new);
    let mut waiting = syllabus(courses, regimen.passes, &mut random).into_iter();
    let (total, mut losses) = (waiting.len() as f32, [(0.0, 0); 10]);
    while waiting.len() > 0 {
        let done = 1.0 - waiting.len() as f32 / total;
        let mut batch = Batch::default();
        while batch.shards.len() < SHARDS && waiting.len() > 0 {
            let mut shard = Shard::default();
            while shard.words.len() < SHARD_WORDS
                && let Some((course, exercise)) = waiting.next()
            {
                batch.add(&mut shard, course, exercise, |id| {
                    let traits = courses[course].words.vocabulary.rows()[usize::from(id)];
                    let dropped = traits.role == Role::Plain && random.f32() < regimen.dropout;
                    if dropped { stand_in(traits) } else { id }
                });
            }
            batch.shards.push(shard);
        }
        let gradient = Gradient::of(weights, courses, &residuals, &batch);
        let pace = (done * 50.0 + 0.02).min(1.0 - done);
        adams[0].step(&mut weights.body.0, &gradient.body.0, regimen.rate * pace);
        adams[1].step(&mut weights.projection, &gradient.projection, regimen.rate * pace);
        for (&(course, id), slopes) in batch.distinct.iter().zip(gradient.words.rows()) {
            if courses[course].language.is_some() {
                // RMSProp on the whole row, with a floor that keeps a rare word's faint gradient faint.
                let (square, own) =
                    (&mut squares[course][usize::from(id)], slopes.dot(&slopes) / WIDTH as f32);
                *square += 0.05 * (own - *square);
                let step = regimen.word_rate * pace / (square.sqrt() + 0.02);
                residuals[course].row_mut(id.into()).scaled_add(-step, &slopes);
            }
        }
        let tenth = &mut losses[(done * 10.0) as usize];
        *tenth = (
            tenth.0 + gradient.loss,
            tenth.1 + batch.shards.iter().map(|shard| shard.targets.len()).sum::<usize>(),
        );
    }
    eprintln!(
        "  {total} texts; mean loss in each tenth: {:.3?}",
        losses.map(|(sum, count)| sum / count as f32)
    );
    for (course, residuals) in courses.iter().zip(&residuals) {
        course.language.inspect(|&language| weights.keep(language, &course.words, residuals));
    }
}

/// A step's loss and its gradient.
struct Gradient {
    loss: f32,
    body: Body,
    projection: Vec<f32>,
    /// In the numbers of each distinct word.
    words: Array2<f32>,
}

impl Gradient {
    fn of(
        weights: &NetworkWeights,
        courses: &[Course],
        residuals: &[Array2<f32>],
        batch: &Batch,
    ) -> Self {
        let project = |words: &[WordKey]| {
            let mut features = Array2::zeros((0, FEATURES));
            features.reserve_rows(words.len()).expect("a small matrix");
            for &(course, id) in words {
                features
                    .push_row(courses[course].words.features.row(id.into()))
                    .expect("rows of one length");
            }
            let mut numbers = features.dot(&weights.projection());
            for (mut row, &(course, id)) in numbers.rows_mut().into_iter().zip(words) {
                row += &residuals[course].row(id.into());
            }
            (features, numbers)
        };
        let projected: Vec<_> = batch.distinct.par_chunks(PROJECTED).map(project).collect();
        let numbers = |place: usize| projected[place / PROJECTED].1.row(place % PROJECTED);
        let learn = |shard: &Shard| {
            let mut words = Array2::zeros((shard.words.len(), WIDTH));
            for (mut row, &(word, start)) in words.rows_mut().into_iter().zip(&shard.words) {
                start.into_iter().chain([word]).for_each(|place| row += &numbers(place));
            }
            Pass::forward(&weights.body, words, &shard.windows).backward(&shard.targets)
        };
        let learned: Vec<_> = batch.shards.par_iter().map(learn).collect();
        let (mut loss, mut body, mut words) =
            (0.0, Body::zeros(), Array2::zeros((batch.distinct.len(), WIDTH)));
        for (shard, (own_loss, of_body, of_words)) in batch.shards.iter().zip(learned) {
            loss += own_loss;
            body.0.iter_mut().zip(of_body.0).for_each(|(sum, slope)| *sum += slope);
            for (slopes, &(word, start)) in of_words.rows().into_iter().zip(&shard.words) {
                start
                    .into_iter()
                    .chain([word])
                    .for_each(|place| words.row_mut(place).scaled_add(1.0, &slopes));
            }
        }
        let blocks: Vec<_> = words.axis_chunks_iter(Axis(0), PROJECTED).collect();
        let parts: Vec<_> = projected
            .par_iter()
            .zip(blocks)
            .map(|((features, _), slopes)| features.t().dot(&slopes))
            .collect();
        let projection =
            parts.into_iter().fold(Array2::<f32>::zeros((FEATURES, WIDTH)), |sum, part| sum + part);
        Self { loss, body, projection: projection.into_iter().collect(), words }
    }
}
