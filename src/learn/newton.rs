//! Logistic regression on a few dense inputs, by Newton's method.

use super::sigmoid64;

const MOST_STEPS: usize = 40;

/// One example.
#[derive(Clone, Debug)]
pub struct Observation<I> {
    /// Its inputs. An intercept is an input that is always 1.
    pub inputs: I,
    /// Its class, from 0 to 1.
    pub target: f32,
    /// How much it counts.
    pub weight: f32,
}

/// The coefficients that minimize log loss plus `strength` / 2 times their squared distance from `prior`.
pub fn fit<I: AsRef<[f32]>>(
    observations: &[Observation<I>],
    prior: &[f32],
    strength: f64,
) -> Vec<f32> {
    let prior: Vec<f64> = prior.iter().copied().map(f64::from).collect();
    let (mut best, mut step) = (prior.clone(), vec![0.0; prior.len()]);
    let mut least = f64::INFINITY;
    for _ in 0..MOST_STEPS {
        let trial: Vec<f64> =
            best.iter().zip(&step).map(|(coefficient, step)| coefficient - step).collect();
        let (loss, gradient, hessian) = derivatives(observations, &trial, &prior, strength);
        if loss < least {
            let settled = least - loss < 1e-7 * loss;
            (best, least, step) = (trial, loss, solve(hessian, gradient));
            if settled {
                break;
            }
        } else {
            step.iter_mut().for_each(|step| *step /= 2.0);
        }
    }
    best.into_iter().map(|coefficient| coefficient as f32).collect()
}

/// The loss, its gradient and the lower triangle of its Hessian.
fn derivatives<I: AsRef<[f32]>>(
    observations: &[Observation<I>],
    at: &[f64],
    prior: &[f64],
    strength: f64,
) -> (f64, Vec<f64>, Vec<Vec<f64>>) {
    let mut gradient: Vec<f64> =
        at.iter().zip(prior).map(|(at, prior)| strength * (at - prior)).collect();
    let mut loss = gradient.iter().map(|slope| slope * slope / strength / 2.0).sum();
    let mut hessian: Vec<Vec<f64>> = (0..at.len())
        .map(|row| (0..=row).map(|column| if row == column { strength } else { 0.0 }).collect())
        .collect();
    for Observation { inputs, target, weight } in observations {
        let (inputs, target, weight) = (inputs.as_ref(), f64::from(*target), f64::from(*weight));
        let margin: f64 =
            inputs.iter().zip(at).map(|(&input, coefficient)| f64::from(input) * coefficient).sum();
        let predicted = sigmoid64(margin);
        loss += weight
            * (margin.max(0.0) - margin * target - libm::log(predicted.max(1.0 - predicted)));
        for ((slope, row), &input) in gradient.iter_mut().zip(&mut hessian).zip(inputs) {
            *slope += weight * (predicted - target) * f64::from(input);
            let curvature = weight * predicted * (1.0 - predicted) * f64::from(input);
            row.iter_mut()
                .zip(inputs)
                .for_each(|(cell, &other)| *cell += curvature * f64::from(other));
        }
    }
    (loss, gradient, hessian)
}

/// Solves a positive definite system, given its lower triangle, by Cholesky's method.
fn solve(mut lower: Vec<Vec<f64>>, mut vector: Vec<f64>) -> Vec<f64> {
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    for row in 0..lower.len() {
        for column in 0..=row {
            let rest = lower[row][column] - dot(&lower[row][..column], &lower[column][..column]);
            lower[row][column] =
                if row == column { rest.max(1e-12).sqrt() } else { rest / lower[column][column] };
        }
        vector[row] = (vector[row] - dot(&lower[row][..row], &vector[..row])) / lower[row][row];
    }
    for row in (0..lower.len()).rev() {
        vector[row] /= lower[row][row];
        let (before, solved) = vector.split_at_mut(row);
        before.iter_mut().zip(&lower[row]).for_each(|(value, factor)| *value -= factor * solved[0]);
    }
    vector
}
