//! A fitted tree, and what it predicts.

use crate::learn::AttributeValues;
use serde::{Deserialize, Serialize};

/// A fitted and pruned tree.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct C45 {
    /// The root first; children follow their parent, side by side.
    pub(super) nodes: Vec<Node>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Node {
    /// The training instances that came here, of the class `false` and of `true`.
    pub(super) counts: [u32; 2],
    pub(super) fork: Option<Fork>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Fork {
    pub(super) column: u32,
    pub(super) test: Test,
    pub(super) first_child: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Test {
    /// Two branches, the second for values above this one.
    Above(f32),
    /// A branch for each of this many categories.
    Category(u16),
}

impl Fork {
    pub(super) fn children(self) -> std::ops::Range<usize> {
        let branches = match self.test {
            Test::Above(_) => 2,
            Test::Category(count) => usize::from(count),
        };
        self.first_child as usize..(self.first_child as usize).saturating_add(branches)
    }

    /// The child for a value. A category that training did not know takes the last branch.
    pub(super) fn child(self, value: f32) -> usize {
        let branch = match self.test {
            Test::Above(threshold) => usize::from(value > threshold),
            Test::Category(count) => usize::from((value as u16).min(count - 1)),
        };
        self.first_child as usize + branch
    }
}

impl C45 {
    /// The share of the class `true` among the training instances of the row's leaf.
    pub fn probability(&self, row: &(impl AttributeValues + ?Sized)) -> f64 {
        let [negative, positive] = self.leaf_counts(row);
        if negative + positive == 0.0 { 0.5 } else { positive / (negative + positive) }
    }

    /// The log odds of the class `true` with Laplace's correction, under which a large pure leaf
    /// ranks above a small one.
    pub fn log_odds(&self, row: &(impl AttributeValues + ?Sized)) -> f64 {
        let [negative, positive] = self.leaf_counts(row);
        libm::log((positive + 1.0) / (negative + 1.0))
    }

    /// The number of nodes, leaves included.
    pub fn size(&self) -> usize {
        self.nodes.len()
    }

    /// Checks a stored tree for rows of this many columns, and says what is wrong with it.
    pub fn check(&self, columns: usize) -> Result<(), &'static str> {
        let sound = self.nodes.iter().enumerate().all(|(index, node)| {
            node.fork.is_none_or(|fork| {
                let children = fork.children();
                (fork.column as usize) < columns
                    && !children.is_empty()
                    && index < children.start
                    && children.end <= self.nodes.len()
            })
        });
        (sound && !self.nodes.is_empty()).then_some(()).ok_or("its decision tree is not a tree")
    }

    /// The counts of the row's leaf, or of its parent if no training instance came to the leaf.
    fn leaf_counts(&self, row: &(impl AttributeValues + ?Sized)) -> [f64; 2] {
        let mut node = &self.nodes[0];
        while let Some(fork) = node.fork {
            match &self.nodes[fork.child(row.value(fork.column))] {
                Node { counts: [0, 0], .. } => break,
                child => node = child,
            }
        }
        node.counts.map(f64::from)
    }
}
