//! Error-based pruning with subtree raising, at a confidence of 25%. Quinlan 1993, chapter 4.

use super::nodes::{Fork, Node};
use super::split::size;
use crate::job::ProgressReporter;
use crate::learn::dataset::ClassCounts;
use crate::learn::{AttributeValues, Dataset};
use std::collections::BTreeMap;
use std::ops::Range;

const CONFIDENCE: f64 = 0.25;
/// The standard normal deviate that is exceeded with that probability.
const DEVIATE: f64 = 0.674_489_750_196_081_7;
/// A simpler tree wins unless it is expected to make this many more errors.
const SLACK: f64 = 0.1;

/// Makes a leaf of each subtree that gets no more training instances right than a leaf would.
pub(super) fn collapse(nodes: &mut [Node]) {
    let mut errors: Vec<u32> =
        nodes.iter().map(|node| node.counts[0].min(node.counts[1])).collect();
    for (index, node) in nodes.iter_mut().enumerate().rev() {
        match node.fork.map(|fork| errors[fork.children()].iter().sum()) {
            Some(below) if below < errors[index] => errors[index] = below,
            _ => node.fork = None,
        }
    }
}

/// A node, with the range of [`Pruner::rows`] that comes to it.
enum Visit {
    Descend(usize, Range<usize>),
    Decide(usize, Fork, Range<usize>),
}

struct Pruner<'a> {
    nodes: &'a mut [Node],
    data: &'a Dataset,
    rows: Vec<usize>,
    /// The estimated errors of each subtree that has been pruned.
    errors: Vec<f64>,
    pending: Vec<Visit>,
}

/// Replaces each subtree, from the bottom up, by a leaf or by its largest branch where that is not
/// expected to make more errors.
pub(super) async fn prune(nodes: &mut [Node], data: &Dataset, reporter: &ProgressReporter) {
    let (rows, errors) = ((0..data.len()).collect(), vec![0.0; nodes.len()]);
    let pending = vec![Visit::Descend(0, 0..data.len())];
    let mut pruner = Pruner { nodes, data, rows, errors, pending };
    let mut done = 0;
    while let Some(visit) = pruner.pending.pop() {
        match visit {
            Visit::Descend(node, rows) => pruner.descend(node, rows),
            Visit::Decide(node, fork, rows) => {
                if rows.len() >= 256 {
                    done = done.max(data.len() - rows.start);
                    reporter.report("pruning", done, data.len()).await;
                }
                pruner.decide(node, fork, rows);
            }
        }
    }
}

impl Pruner<'_> {
    fn descend(&mut self, node: usize, range: Range<usize>) {
        let (data, rows) = (self.data, &mut self.rows[range.clone()]);
        let positives = rows.iter().filter(|&&row| data.class(row)).count() as u32;
        self.nodes[node].counts = [rows.len() as u32 - positives, positives];
        self.errors[node] = estimated_errors(self.nodes[node].counts);
        let Some(fork) = self.nodes[node].fork else { return };
        let child_of = |row: &usize| fork.child(data.row(*row).value(fork.column));
        let mut dealt: Vec<_> = rows.iter().map(|row| (child_of(row), *row)).collect();
        dealt.sort_by_key(|&(child, _)| child);
        rows.iter_mut().zip(&dealt).for_each(|(slot, &(_, row))| *slot = row);
        let start_of = |child| range.start + dealt.partition_point(|&(other, _)| other < child);
        self.pending.push(Visit::Decide(node, fork, range.clone()));
        let visit = |child| Visit::Descend(child, start_of(child)..start_of(child + 1));
        self.pending.extend(fork.children().map(visit));
    }

    fn decide(&mut self, node: usize, fork: Fork, range: Range<usize>) {
        let size_of = |child: usize| size(self.nodes[child].counts) as usize;
        let Some(largest) = fork.children().max_by_key(|&child| size_of(child)) else { return };
        let before: usize = (fork.children().start..largest).map(size_of).sum();
        let rows = &self.rows[range.clone()];
        let others = rows[..before].iter().chain(&rows[before + size_of(largest)..]);
        let as_branch = self.errors_with(largest, others.copied());
        let as_tree: f64 = self.errors[fork.children()].iter().sum();
        if self.errors[node] <= as_tree.min(as_branch) + SLACK {
            self.nodes[node].fork = None;
        } else if as_branch <= as_tree + SLACK {
            self.nodes[node].fork = self.nodes[largest].fork;
            self.pending.push(Visit::Descend(node, range));
        } else {
            self.errors[node] = as_tree;
        }
    }

    /// The estimated errors of a pruned subtree, if it were given these rows besides its own.
    fn errors_with(&self, subtree: usize, rows: impl Iterator<Item = usize>) -> f64 {
        let mut leaves = BTreeMap::new();
        for row in rows {
            let mut node = subtree;
            while let Some(fork) = self.nodes[node].fork {
                node = fork.child(self.data.row(row).value(fork.column));
            }
            let counts = leaves.entry(node).or_insert(self.nodes[node].counts);
            counts[usize::from(self.data.class(row))] += 1;
        }
        let added =
            leaves.iter().map(|(&leaf, &counts)| estimated_errors(counts) - self.errors[leaf]);
        self.errors[subtree] + added.sum::<f64>()
    }
}

/// The upper confidence limit of a leaf's errors: exact when it makes none, and otherwise Wilson's
/// with a continuity correction.
fn estimated_errors(counts: ClassCounts) -> f64 {
    let (n, errors) = (f64::from(size(counts)), f64::from(counts[0].min(counts[1])));
    if errors == 0.0 {
        return n * (1.0 - libm::pow(CONFIDENCE, 1.0 / n));
    }
    let (rate, square) = ((errors + 0.5) / n, DEVIATE * DEVIATE);
    let spread = DEVIATE * (rate * (1.0 - rate) / n + square / (4.0 * n * n)).sqrt();
    n * (rate + square / (2.0 * n) + spread) / (1.0 + square / n)
}
