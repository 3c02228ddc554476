//! The network on real numbers, forward and backward, over some texts laid end to end.
//!
//! The gradients are written out because a library that differentiates (candle, burn) takes a
//! recurrence one small operation at a time; the products of matrices are `ndarray`'s.

use super::body::{Affine, Body};
use ndarray::linalg::general_mat_mul;
use ndarray::{Array2, ArrayView2, Axis, s};
use opinio::internal::learn::sigmoid;
use opinio::internal::sentiment::linear::head::Pair;
use opinio::internal::sentiment::network::{GATES, OUTPUTS, PRODUCTS, READ, STATE, WIDTH, pooling};
use std::ops::Range;

/// What one text should give.
#[derive(Clone, Debug)]
pub struct Target {
    /// Its words' rows.
    pub rows: Range<usize>,
    /// The probabilities of praise against criticism, and of no opinion.
    pub chances: Pair<f32>,
    /// How much each counts.
    pub weight: Pair<f32>,
}

/// What a layer computed.
struct Activations {
    gates: Array2<f32>,
    read: Array2<f32>,
    mixed: Array2<f32>,
}

/// One forward pass.
pub struct Pass<'a> {
    body: &'a Body,
    windows: &'a [Range<usize>],
    layers: Vec<Activations>,
    last: Array2<f32>,
    outputs: Array2<f32>,
}

fn rows<const N: usize>(matrix: &Array2<f32>) -> &[[f32; N]] {
    matrix.as_slice().expect("matrices lie in rows").as_chunks().0
}

fn rows_mut<const N: usize>(matrix: &mut Array2<f32>) -> &mut [[f32; N]] {
    matrix.as_slice_mut().expect("matrices lie in rows").as_chunks_mut().0
}

/// How much of a state a gate keeps, and the slope of that.
#[inline(always)]
fn kept(gate: f32) -> (f32, f32) {
    let level = (gate * 0.25).clamp(-1.0, 1.0);
    (0.5 + level * (1.0 - level.abs() * 0.5), 0.25 * (1.0 - level.abs()))
}

/// A word's weight, and the slope of that.
fn squareplus(output: f32) -> (f32, f32) {
    let root = (output * output + 1.0).sqrt();
    ((root + output) * 0.5, (output / root + 1.0) * 0.5)
}

/// The row at which a direction stands after so many steps through a window.
#[inline(always)]
fn row_at(window: &Range<usize>, direction: usize, step: usize) -> usize {
    if direction == 0 { window.start + step } else { window.end - 1 - step }
}

fn apply(map: ArrayView2<f32>, inputs: ArrayView2<f32>) -> Array2<f32> {
    let (weights, biases) = map.split_at(Axis(0), inputs.ncols());
    let repeated = biases.row(0).to_vec().repeat(inputs.nrows());
    let mut outputs = Array2::from_shape_vec((inputs.nrows(), map.ncols()), repeated)
        .expect("a row for each input");
    general_mat_mul(1.0, &inputs, &weights, 1.0, &mut outputs);
    outputs
}

impl<'a> Pass<'a> {
    /// Reads words, each window of them apart from the others.
    pub fn forward(body: &'a Body, mut words: Array2<f32>, windows: &'a [Range<usize>]) -> Self {
        let mut layers = Vec::new();
        for (layer, products) in PRODUCTS.into_iter().enumerate() {
            let gates = apply(body.map(Affine::Gates(layer)), words.view());
            let mut read = Array2::zeros((words.nrows(), READ));
            read.slice_mut(s![.., ..WIDTH]).assign(&words);
            recur(rows(&gates), rows_mut(&mut read), windows);
            let mixed = apply(body.map(Affine::Mix(layer)), read.view());
            let halves = rows::<1>(&mixed).as_flattened().chunks(2 * products);
            for (word, mixed) in rows_mut::<WIDTH>(&mut words).iter_mut().zip(halves) {
                let (values, gates) = mixed.split_at(products);
                for ((own, value), gate) in word.iter_mut().zip(values).zip(gates) {
                    *own += value * gate.clamp(-1.0, 1.0);
                }
            }
            layers.push(Activations { gates, read, mixed });
        }
        let outputs = apply(body.map(Affine::Output), words.view());
        Self { body, windows, layers, last: words, outputs }
    }

    /// For polarity and for neutrality: the weighted sum of some words, and the sum of their weights.
    fn sums(&self, text: Range<usize>) -> [(f32, f32); 2] {
        [0, 1].map(|side| {
            rows::<OUTPUTS>(&self.outputs)[text.clone()].iter().fold(
                (0.0, 0.0),
                |(sum, total), output| {
                    let (weight, _) = squareplus(output[2 + side]);
                    (sum + weight * output[side], total + weight)
                },
            )
        })
    }

    /// The log odds of the text in some rows.
    pub fn log_odds(&self, text: Range<usize>) -> Pair<f32> {
        let [polarity, neutrality] = self.sums(text).map(|(sum, total)| sum * pooling(total));
        let [start, slope] = self.body.neutrality();
        Pair { polarity, neutrality: neutrality + start + slope * polarity.abs() }
    }

    /// The summed log loss, its gradient in the body, and its gradient in the words.
    pub fn backward(&self, targets: &[Target]) -> (f32, Body, Array2<f32>) {
        let mut gradient = Body::zeros();
        let mut of_outputs = Array2::zeros(self.outputs.dim());
        let loss = targets
            .iter()
            .map(|target| self.score(target, rows_mut(&mut of_outputs), &mut gradient))
            .sum();
        let mut back = |affine, inputs: ArrayView2<f32>, of_outputs: &Array2<f32>| {
            let (mut weights, mut biases) =
                gradient.map_mut(affine).split_at(Axis(0), inputs.ncols());
            general_mat_mul(1.0, &inputs.t(), of_outputs, 0.0, &mut weights);
            biases.row_mut(0).assign(&of_outputs.sum_axis(Axis(0)));
            let mut of_inputs = Array2::zeros(inputs.dim());
            let map = self.body.map(affine);
            general_mat_mul(1.0, of_outputs, &map.slice(s![..-1, ..]).t(), 0.0, &mut of_inputs);
            of_inputs
        };
        let mut of_words = back(Affine::Output, self.last.view(), &of_outputs);
        for (layer, Activations { gates, read, mixed }) in self.layers.iter().enumerate().rev() {
            let mut of_mixed = mixed.clone();
            let halves = rows_mut::<1>(&mut of_mixed).as_flattened_mut();
            for (mixed, of_word) in halves.chunks_mut(mixed.ncols()).zip(rows::<WIDTH>(&of_words)) {
                let (values, gates) = mixed.split_at_mut(PRODUCTS[layer]);
                for ((value, gate), slope) in values.iter_mut().zip(gates).zip(of_word) {
                    let of_gate = if gate.abs() < 1.0 { slope * *value } else { 0.0 };
                    (*value, *gate) = (slope * gate.clamp(-1.0, 1.0), of_gate);
                }
            }
            let of_read = back(Affine::Mix(layer), read.view(), &of_mixed);
            let mut of_gates = Array2::zeros(gates.dim());
            recur_back(
                rows(gates),
                rows(read),
                rows(&of_read),
                rows_mut(&mut of_gates),
                self.windows,
            );
            of_words += &of_read.slice(s![.., ..WIDTH]);
            of_words += &back(Affine::Gates(layer), read.slice(s![.., ..WIDTH]), &of_gates);
        }
        (loss, gradient, of_words)
    }

    /// One text's loss. Writes its gradient in the words' outputs, and adds that in the neutrality.
    fn score(
        &self,
        target: &Target,
        of_outputs: &mut [[f32; OUTPUTS]],
        gradient: &mut Body,
    ) -> f32 {
        let Target { rows: text, chances, weight } = target;
        let Pair { polarity, neutrality } = self.log_odds(text.clone());
        let of_neutrality = weight.neutrality * (sigmoid(neutrality) - chances.neutrality);
        let of_polarity = weight.polarity * (sigmoid(polarity) - chances.polarity)
            + of_neutrality * self.body.neutrality()[1] * polarity.signum();
        gradient.neutrality_mut()[0] += of_neutrality;
        gradient.neutrality_mut()[1] += of_neutrality * polarity.abs();
        for (side, (sum, total)) in self.sums(text.clone()).into_iter().enumerate() {
            let factor = [of_polarity, of_neutrality][side] * pooling(total);
            let dilution = 0.625 * sum / (1.0 + total);
            for row in text.clone() {
                let output = rows::<OUTPUTS>(&self.outputs)[row];
                let (weight, slope) = squareplus(output[2 + side]);
                of_outputs[row][side] = factor * weight;
                of_outputs[row][2 + side] = factor * (output[side] - dilution) * slope;
            }
        }
        let loss = |odds: f32, chance: f32| {
            odds.max(0.0) - odds * chance + libm::log1pf(libm::expf(-odds.abs()))
        };
        weight.polarity * loss(polarity, chances.polarity)
            + weight.neutrality * loss(neutrality, chances.neutrality)
    }
}

/// Writes both states after each word.
fn recur(gates: &[[f32; GATES]], read: &mut [[f32; READ]], windows: &[Range<usize>]) {
    for (window, direction) in windows.iter().flat_map(|window| [(window, 0), (window, 1)]) {
        let mut state = [0.0; STATE];
        for row in (0..window.len()).map(|step| row_at(window, direction, step)) {
            let parts = gates[row].as_chunks::<STATE>().0;
            let (gate, new) = (&parts[direction], &parts[2 + direction]);
            (0..STATE)
                .for_each(|at| state[at] = new[at] + kept(gate[at]).0 * (state[at] - new[at]));
            read[row][WIDTH + direction * STATE..][..STATE].copy_from_slice(&state);
        }
    }
}

/// Carries the gradient of the states back to the gates.
fn recur_back(
    gates: &[[f32; GATES]],
    read: &[[f32; READ]],
    of_read: &[[f32; READ]],
    of_gates: &mut [[f32; GATES]],
    windows: &[Range<usize>],
) {
    for (window, direction) in windows.iter().flat_map(|window| [(window, 0), (window, 1)]) {
        let state = |row: &[f32; READ]| row[WIDTH..].as_chunks::<STATE>().0[direction];
        let mut carried = [0.0; STATE];
        for step in (0..window.len()).rev() {
            let row = row_at(window, direction, step);
            let before = if step == 0 {
                [0.0; STATE]
            } else {
                state(&read[row_at(window, direction, step - 1)])
            };
            let (parts, own) = (gates[row].as_chunks::<STATE>().0, state(&of_read[row]));
            let (gate, new) = (&parts[direction], &parts[2 + direction]);
            let (mut of_gate, mut of_new) = ([0.0; STATE], [0.0; STATE]);
            for at in 0..STATE {
                let (of_state, (kept, slope)) = (carried[at] + own[at], kept(gate[at]));
                of_gate[at] = of_state * (before[at] - new[at]) * slope;
                of_new[at] = of_state * (1.0 - kept);
                carried[at] = of_state * kept;
            }
            let of_parts = of_gates[row].as_chunks_mut::<STATE>().0;
            (of_parts[direction], of_parts[2 + direction]) = (of_gate, of_new);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn gradients_match_finite_differences() {
        let mut random = fastrand::Rng::with_seed(1);
        let mut body = Body::random(&mut random);
        body.neutrality_mut().copy_from_slice(&[0.2, -0.7]);
        let words = Array2::from_shape_simple_fn((9, WIDTH), || 3.0 * random.f32() - 1.5);
        let target = |rows, polarity, neutrality| Target {
            rows,
            chances: Pair { polarity, neutrality },
            weight: Pair { polarity: 1.5, neutrality: 0.5 },
        };
        let (windows, targets) =
            ([0..4, 4..6, 6..9], [target(0..6, 1.0, 0.0), target(6..9, 0.1, 0.8)]);
        let run = |body: &Body, words: &Array2<f32>| {
            Pass::forward(body, words.clone(), &windows).backward(&targets)
        };
        let (_, of_body, of_words) = run(&body, &words);
        let check = |expected: f32, loss: &dyn Fn(f32) -> f32| {
            // A step may cross a corner of a clamp, but hardly on both sides.
            let found = [2e-3, -2e-3].map(|step| (loss(step) - loss(0.0)) / step);
            let is_near = |found: &f32| (found - expected).abs() < 6e-4 + 0.03 * expected.abs();
            assert!(found.iter().any(is_near), "{found:?} against {expected}");
        };
        for at in (0..body.0.len()).rev().step_by(53).chain([body.0.len() - 2]) {
            check(of_body.0[at], &|step| {
                let mut moved = body.clone();
                moved.0[at] += step;
                run(&moved, &words).0
            });
        }
        for (at, &expected) in of_words.indexed_iter().step_by(5) {
            check(expected, &|step| {
                let mut moved = words.clone();
                moved[at] += step;
                run(&body, &moved).0
            });
        }
        assert!(of_body.0.iter().filter(|slope| slope.abs() > 2e-3).count() > body.0.len() / 4);
    }
}
