//! A linear-chain conditional random field over three classes, trained by AdaGrad with dropout.
//! Class 0 has no weights, and stands before and after every chain. On chains of one position this
//! is multinomial logistic regression.

use opinio::internal::learn::Cell;

/// One position of a chain.
#[derive(Clone, Debug)]
pub struct Position {
    /// Its features.
    pub cells: Vec<Cell>,
    /// Its class: 0, 1 or 2.
    pub class: usize,
}

/// One example.
#[derive(Clone, Debug)]
pub struct Chain {
    /// Its positions, at least one.
    pub positions: Vec<Position>,
    /// How much it counts.
    pub weight: f32,
}

/// What is known of a feature before training.
#[derive(Clone, Copy, Debug, Default)]
pub struct Column<'a> {
    /// Whether it has weights of its own.
    pub is_free: bool,
    /// Whether dropout spares it.
    pub is_steady: bool,
    /// A group of features, and this one's place among them. A linear map that the group shares
    /// turns the vector into weights, so that even a feature which no example has gets some.
    pub shared: Option<(usize, &'a [f32])>,
}

/// How to train.
#[derive(Clone, Copy, Debug)]
pub struct Settings {
    /// The number of passes.
    pub epochs: usize,
    /// AdaGrad's rate for a feature's own weights.
    pub rate: f32,
    /// Its rate for the shared maps.
    pub shared_rate: f32,
    /// The chance that a feature's own weights are left out of a step.
    pub dropout: f32,
    /// How much a step pulls the own weights that it touches toward 0.
    pub decay: f32,
}

/// A fitted field.
#[derive(Clone, Debug)]
pub struct Field {
    /// Each column's own weights for classes 1 and 2.
    pub own: Vec<[f32; 2]>,
    /// The same with its group's share added.
    pub weights: Vec<[f32; 2]>,
    /// The score of each class after each other.
    pub transitions: [[f32; 3]; 3],
}

/// Numbers that are learned, each with the sum of its squared gradients.
#[derive(Clone)]
struct Learned {
    values: Vec<f32>,
    squares: Vec<f32>,
}

impl Learned {
    fn new(length: usize) -> Self {
        Self { values: vec![0.0; length], squares: vec![1.0; length] }
    }

    fn step(&mut self, index: usize, gradient: f32, rate: f32) {
        self.squares[index] += gradient * gradient;
        self.values[index] -= rate * gradient / self.squares[index].sqrt();
    }

    fn step_along(&mut self, vector: &[f32], gradient: f32, rate: f32) {
        for ((value, square), input) in self.values.iter_mut().zip(&mut self.squares).zip(vector) {
            *square += gradient * input * gradient * input;
            *value -= rate * gradient * input / square.sqrt();
        }
    }
}

struct Trainer<'a> {
    columns: &'a [Column<'a>],
    settings: Settings,
    /// For classes 1 and 2.
    own: [Learned; 2],
    maps: Vec<[Learned; 2]>,
    transitions: Learned,
}

/// Fits a field. The result depends only on the arguments.
pub fn fit(chains: &[Chain], columns: &[Column], settings: Settings) -> Field {
    let shared = || columns.iter().filter_map(|column| column.shared);
    let groups = shared().map(|(group, _)| group + 1).max().unwrap_or(0);
    let width = shared().map(|(_, vector)| vector.len()).max().unwrap_or(0);
    let pair = |length| [Learned::new(length), Learned::new(length)];
    let mut trainer = Trainer {
        columns,
        settings,
        own: pair(columns.len()),
        maps: vec![pair(width); groups],
        transitions: Learned::new(9),
    };
    let mut random = fastrand::Rng::with_seed(1);
    let mut order: Vec<&Chain> = chains.iter().collect();
    for epoch in 0..settings.epochs {
        random.shuffle(&mut order);
        // The last passes take small steps, so that the order of the examples leaves little trace.
        let pace =
            (2.0 * (settings.epochs - epoch) as f32 / settings.epochs as f32).min(1.0).powi(2);
        order.iter().for_each(|chain| trainer.learn(chain, pace, &mut random));
    }
    let own: Vec<_> = (0..columns.len())
        .map(|column| [0, 1].map(|class| trainer.own[class].values[column]))
        .collect();
    let weights = own.iter().zip(columns).map(|(own, column)| {
        let shared = trainer.shared(column);
        [own[0] + shared[0], own[1] + shared[1]]
    });
    Field { weights: weights.collect(), own, transitions: trainer.transitions() }
}

impl Trainer<'_> {
    fn transitions(&self) -> [[f32; 3]; 3] {
        [0, 1, 2].map(|from| [0, 1, 2].map(|to| self.transitions.values[from * 3 + to]))
    }

    fn shared(&self, column: &Column) -> [f32; 2] {
        column.shared.map_or([0.0; 2], |(group, vector)| {
            self.maps[group].each_ref().map(|map| dot(&map.values, vector))
        })
    }

    fn learn(&mut self, chain: &Chain, pace: f32, random: &mut fastrand::Rng) {
        let Settings { rate, shared_rate, dropout, decay, .. } = self.settings;
        // The position, column and value of each feature whose own weights take part.
        let mut active = Vec::new();
        let mut scores = vec![[0.0; 3]; chain.positions.len()];
        for (index, position) in chain.positions.iter().enumerate() {
            for &Cell { column: at, value } in &position.cells {
                let (at, column) = (at as usize, &self.columns[at as usize]);
                let own = match column {
                    Column { is_free: false, .. } => 0.0,
                    Column { is_steady: true, .. } => value,
                    _ if random.f32() < dropout => 0.0,
                    _ => value / (1.0 - dropout),
                };
                active.extend((own != 0.0).then_some((index, at, own)));
                for (class, shared) in self.shared(column).into_iter().enumerate() {
                    scores[index][class + 1] += own * self.own[class].values[at] + value * shared;
                }
            }
        }
        let (mut errors, mut moves) = marginals(&scores, self.transitions());
        let mut before = 0;
        for (errors, position) in errors.iter_mut().zip(&chain.positions) {
            errors[position.class] -= 1.0;
            moves[std::mem::replace(&mut before, position.class)][position.class] -= 1.0;
        }
        moves[before][0] -= 1.0;
        for (index, error) in moves.as_flattened().iter().enumerate() {
            self.transitions.step(index, error * chain.weight, rate * pace);
        }
        for (index, at, value) in active {
            for (own, error) in self.own.iter_mut().zip(&errors[index][1..]) {
                own.step(at, (error * value + decay * own.values[at]) * chain.weight, rate * pace);
            }
        }
        for (position, errors) in chain
            .positions
            .iter()
            .zip(&errors)
            .filter(|(_, errors)| errors.iter().any(|error| error.abs() > 1e-3))
        {
            for cell in &position.cells {
                let Some((group, vector)) = self.columns[cell.column as usize].shared else {
                    continue;
                };
                for (map, error) in self.maps[group].iter_mut().zip(&errors[1..]) {
                    map.step_along(vector, error * cell.value * chain.weight, shared_rate * pace);
                }
            }
        }
    }
}

/// The probability of each class at each position, and the expected count of each transition, by
/// the forward-backward algorithm.
fn marginals(scores: &[[f32; 3]], transitions: [[f32; 3]; 3]) -> (Vec<[f32; 3]>, [[f32; 3]; 3]) {
    const EDGE: [f32; 3] = [1.0, 0.0, 0.0];
    let normalized = |three: [f32; 3]| three.map(|one| one / three.iter().sum::<f32>());
    let steps = transitions.map(|row| row.map(libm::expf));
    let emissions: Vec<_> = scores
        .iter()
        .map(|scores| scores.map(|score| libm::expf(score.clamp(-25.0, 25.0))))
        .chain([EDGE])
        .collect();
    let mut forward = vec![EDGE];
    for (index, emission) in emissions.iter().enumerate() {
        let reach =
            |to: usize| (0..3).map(|from| forward[index][from] * steps[from][to]).sum::<f32>();
        forward.push(normalized([0, 1, 2].map(|to| reach(to) * emission[to])));
    }
    let (mut classes, mut moves, mut backward) =
        (vec![[0.0; 3]; scores.len()], [[0.0; 3]; 3], [1.0; 3]);
    for (index, emission) in emissions.iter().enumerate().rev() {
        let onward = steps.map(|row| [0, 1, 2].map(|to| row[to] * emission[to] * backward[to]));
        backward = normalized(onward.map(|row| row.iter().sum()));
        let joint = [0, 1, 2].map(|from| onward[from].map(|onward| forward[index][from] * onward));
        let total: f32 = joint.as_flattened().iter().sum();
        for (count, joint) in moves.as_flattened_mut().iter_mut().zip(joint.as_flattened()) {
            *count += joint / total;
        }
        if let Some(classes) = classes.get_mut(index) {
            *classes = [0, 1, 2].map(|to| joint.iter().map(|row| row[to]).sum::<f32>() / total);
        }
    }
    (classes, moves)
}

/// The dot product, summed in eight lanes so that it vectorizes.
fn dot(a: &[f32], b: &[f32]) -> f32 {
    let ((a, a_rest), (b, b_rest)) = (a.as_chunks::<8>(), b.as_chunks::<8>());
    let mut lanes = [0.0; 8];
    for (a, b) in a.iter().zip(b) {
        lanes = std::array::from_fn(|lane| lanes[lane] + a[lane] * b[lane]);
    }
    lanes.into_iter().chain(a_rest.iter().zip(b_rest).map(|(a, b)| a * b)).sum()
}

#[cfg(test)]
mod tests {
    use super::marginals;

    #[test]
    fn marginals_agree_with_a_sum_over_every_path() {
        let scores = [[0.0, 1.0, -0.5], [0.0, 0.3, 2.0]];
        let steps = [[0.1, 0.0, -2.0], [0.4, -1.0, 0.7], [0.0, -0.3, 0.2]];
        let path = |a: usize, b: usize| {
            f32::exp(steps[0][a] + scores[0][a] + steps[a][b] + scores[1][b] + steps[b][0])
        };
        let total: f32 = (0..9).map(|both| path(both / 3, both % 3)).sum();
        let (classes, moves) = marginals(&scores, steps);
        assert!((classes[0][1] - (0..3).map(|b| path(1, b)).sum::<f32>() / total).abs() < 1e-5);
        assert!((classes[1][2] - (0..3).map(|a| path(a, 2)).sum::<f32>() / total).abs() < 1e-5);
        assert!((moves[1][2] - path(1, 2) / total).abs() < 1e-5);
    }
}
