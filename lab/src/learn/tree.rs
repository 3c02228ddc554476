//! Grows regression trees by weighted least squares on binned inputs.

use fastrand::Rng;
use opinio::internal::learn::tree::{Tree, TreeNode};

/// An input is cut at no more than this many quantiles.
const BINS: usize = 64;

/// Examples whose inputs are replaced by their quantiles, so that a split takes one pass to find.
#[derive(Clone, Debug)]
pub struct Binned {
    columns: Vec<Column>,
}

#[derive(Clone, Debug)]
struct Column {
    /// Ascending. A value's bin is the number of cuts below it.
    cuts: Vec<f32>,
    bins: Vec<u8>,
}

impl Binned {
    /// Bins rows of equal length.
    pub fn new(rows: &[&[f32]]) -> Self {
        let column = |input: usize| {
            let values: Vec<f32> = rows.iter().map(|row| row[input]).collect();
            let cuts = cuts(values.clone());
            let bin = |value: &f32| cuts.partition_point(|cut| cut < value) as u8;
            Column { bins: values.iter().map(bin).collect(), cuts }
        };
        Self { columns: (0..rows.first().map_or(0, |row| row.len())).map(column).collect() }
    }

    /// The number of inputs.
    pub fn inputs(&self) -> usize {
        self.columns.len()
    }
}

/// Points between distinct values that part them into bins of about equal size.
fn cuts(mut values: Vec<f32>) -> Vec<f32> {
    values.sort_unstable_by(f32::total_cmp);
    let (mut cuts, mut start) = (Vec::new(), 0);
    for (end, pair) in (1..).zip(values.windows(2)) {
        let full = (end - start) * (BINS - cuts.len()) >= values.len() - start;
        // A long run of one value gets a bin of its own, however few values precede it.
        let run_follows = values.get(end + values.len() / BINS) == Some(&pair[1]);
        if pair[0] < pair[1] && (full || run_follows) && cuts.len() + 1 < BINS {
            cuts.push(pair[0].midpoint(pair[1]));
            start = end;
        }
    }
    cuts
}

/// How far a tree grows.
#[derive(Clone, Copy, Debug)]
pub struct Growth {
    /// The most splits on the way to a leaf. 1 gives a stump.
    pub depth: usize,
    /// The fewest examples in a leaf.
    pub least_leaf: u32,
    /// The share of the inputs, drawn at random, that each split may choose from.
    pub input_share: f32,
}

/// An example that a tree should fit.
#[derive(Clone, Copy, Debug)]
pub struct Target {
    /// Its row among the binned examples.
    pub row: u32,
    /// The value to predict.
    pub value: f32,
    /// How much it counts.
    pub weight: f32,
}

#[derive(Clone, Copy, Default)]
struct Sums {
    count: u32,
    weight: f64,
    weighted: f64,
}

impl Sums {
    fn add(&mut self, target: &Target) {
        self.count += 1;
        self.weight += f64::from(target.weight);
        self.weighted += f64::from(target.weight * target.value);
    }

    fn combine(self, other: Self, sign: i32) -> Self {
        Self {
            count: self.count.wrapping_add_signed(sign * other.count as i32),
            weight: self.weight + f64::from(sign) * other.weight,
            weighted: self.weighted + f64::from(sign) * other.weighted,
        }
    }

    fn mean(self) -> f64 {
        self.weighted / self.weight.max(1e-12)
    }

    /// How much squared error is saved by predicting the mean in place of 0.
    fn saving(self) -> f64 {
        self.weighted * self.mean()
    }
}

/// Grows a tree. With targets of 0 and 1, least squares is the Gini criterion.
pub fn grow(binned: &Binned, targets: &mut [Target], growth: Growth, rng: &mut Rng) -> Tree {
    let mut tree = Tree { nodes: Vec::new() };
    branch(&mut tree.nodes, binned, targets, growth, rng);
    tree
}

fn branch(
    nodes: &mut Vec<TreeNode>,
    binned: &Binned,
    targets: &mut [Target],
    growth: Growth,
    rng: &mut Rng,
) {
    let mut total = Sums::default();
    targets.iter().for_each(|target| total.add(target));
    let at = nodes.len();
    nodes.push(TreeNode::Leaf(total.mean() as f32));
    let Some((input, bin)) = best_split(binned, targets, total, growth, rng) else { return };
    let column = &binned.columns[input];
    let mut lower = 0;
    for index in 0..targets.len() {
        if usize::from(column.bins[targets[index].row as usize]) <= bin {
            targets.swap(lower, index);
            lower += 1;
        }
    }
    let (lower, upper) = targets.split_at_mut(lower);
    let growth = Growth { depth: growth.depth - 1, ..growth };
    branch(nodes, binned, lower, growth, rng);
    let skip = (nodes.len() - at - 1) as u32;
    nodes[at] = TreeNode::Split { input: input as u16, cut: column.cuts[bin], skip };
    branch(nodes, binned, upper, growth, rng);
}

/// The input, and the last bin of the lower branch, that save the most squared error.
fn best_split(
    binned: &Binned,
    targets: &[Target],
    total: Sums,
    growth: Growth,
    rng: &mut Rng,
) -> Option<(usize, usize)> {
    let pure = targets.iter().all(|target| target.value == targets[0].value);
    if growth.depth == 0 || pure || total.count < 2 * growth.least_leaf {
        return None;
    }
    let mut inputs: Vec<usize> = (0..binned.inputs()).collect();
    let mut best = (total.saving() + 1e-9, None);
    for drawn in 0..(inputs.len() as f32 * growth.input_share).ceil() as usize {
        let next = rng.u32(drawn as u32..inputs.len() as u32) as usize;
        inputs.swap(drawn, next);
        let column = &binned.columns[inputs[drawn]];
        let mut histogram = [Sums::default(); BINS];
        for target in targets {
            histogram[usize::from(column.bins[target.row as usize]) % BINS].add(target);
        }
        let mut lower = Sums::default();
        for (bin, sums) in histogram.iter().enumerate().filter(|(_, sums)| sums.count > 0) {
            lower = lower.combine(*sums, 1);
            let upper = total.combine(lower, -1);
            let saving = lower.saving() + upper.saving();
            if saving > best.0 && lower.count.min(upper.count) >= growth.least_leaf.max(1) {
                best = (saving, Some((inputs[drawn], bin)));
            }
        }
    }
    best.1
}
