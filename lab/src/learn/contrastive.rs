//! Learns word vectors whose sums tell documents apart: each document is cut in two at random, and
//! one half must pick out the other, or a document of its group, from a batch.

use fastrand::Rng;
use opinio::internal::learn::subspace::{add, normalize};

const BATCH: usize = 256;
const EPOCHS: usize = 6;
const RATE: f32 = 0.05;
/// Cosines are multiplied by this before the softmax.
const SHARPNESS: f32 = 8.0;
/// The share of the target that goes to the document's whole group.
const GROUP_SHARE: f32 = 0.5;

/// A document to learn from.
#[derive(Clone, Debug)]
pub struct Bag {
    /// Its distinct words, as indices into the vocabulary.
    pub words: Vec<u32>,
    /// The documents on its subject, if they are known.
    pub group: Option<u32>,
}

/// Half of a document.
struct Half<const N: usize> {
    words: Vec<u32>,
    direction: [f32; N],
    length: f32,
    gradient: [f32; N],
}

/// A vector for each of `words` words.
pub fn fit<const N: usize>(bags: &[Bag], words: usize, seed: u64) -> Vec<[f32; N]> {
    let mut random = Rng::with_seed(seed);
    let mut vectors: Vec<[f32; N]> =
        (0..words).map(|_| [(); N].map(|()| (random.f32() - 0.5) * 0.06)).collect();
    let mut squares = vec![1e-3; words];
    let mut order: Vec<&Bag> = bags.iter().collect();
    for _ in 0..EPOCHS {
        random.shuffle(&mut order);
        for batch in order.chunks(BATCH) {
            let (mut firsts, mut seconds) = (Vec::new(), Vec::new());
            for bag in batch {
                let (first, second) = bag.words.iter().partition(|_| random.bool());
                firsts.push(Half::new(first, &vectors));
                seconds.push(Half::new(second, &vectors));
            }
            differentiate(batch, &mut firsts, &mut seconds);
            for half in firsts.iter().chain(&seconds) {
                half.descend(&mut vectors, &mut squares);
            }
        }
    }
    vectors
}

/// The gradient of the cross-entropy with respect to each half's direction.
fn differentiate<const N: usize>(batch: &[&Bag], firsts: &mut [Half<N>], seconds: &mut [Half<N>]) {
    for (index, (bag, first)) in batch.iter().zip(firsts).enumerate() {
        let odds =
            |second: &Half<N>| libm::expf(SHARPNESS * dot(&first.direction, &second.direction));
        let odds: Vec<f32> = seconds.iter().map(odds).collect();
        let total: f32 = odds.iter().sum();
        let akin =
            |other: usize| other == index || bag.group.is_some() && batch[other].group == bag.group;
        let group = (0..batch.len()).filter(|&other| akin(other)).count() as f32;
        for (other, second) in seconds.iter_mut().enumerate() {
            let target = f32::from(other == index) * (1.0 - GROUP_SHARE)
                + f32::from(akin(other)) * GROUP_SHARE / group;
            let error = odds[other] / total - target;
            add(&mut first.gradient, error, &second.direction);
            add(&mut second.gradient, error, &first.direction);
        }
    }
}

fn dot<const N: usize>(first: &[f32; N], second: &[f32; N]) -> f32 {
    first.iter().zip(second).map(|(first, second)| first * second).sum()
}

impl<const N: usize> Half<N> {
    fn new(words: Vec<u32>, vectors: &[[f32; N]]) -> Self {
        let mut direction = [0.0; N];
        words.iter().for_each(|&word| add(&mut direction, 1.0, &vectors[word as usize]));
        let length = normalize(&mut direction) + 1e-3;
        Self { words, direction, length, gradient: [0.0; N] }
    }

    /// One step of AdaGrad, with one rate for each word.
    fn descend(&self, vectors: &mut [[f32; N]], squares: &mut [f32]) {
        let mut gradient = self.gradient;
        add(&mut gradient, -dot(&self.gradient, &self.direction), &self.direction);
        let square = dot(&gradient, &gradient) / (self.length * self.length * N as f32);
        for word in self.words.iter().map(|&word| word as usize) {
            squares[word] += square;
            add(&mut vectors[word], -RATE / (self.length * squares[word].sqrt()), &gradient);
        }
    }
}
