//! A fitted regression tree. Forests and boosting share it.

use serde::{Deserialize, Serialize};

/// A binary tree with a number at each leaf.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tree {
    /// In pre-order: a split's lower branch follows it.
    pub nodes: Vec<TreeNode>,
}

/// A leaf or a split.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum TreeNode {
    /// The number to predict.
    Leaf(f32),
    /// An input above `cut` leads `skip` nodes further than one that is not.
    Split {
        /// Which input.
        input: u16,
        /// The greatest value of the lower branch.
        cut: f32,
        /// How many nodes the lower branch has.
        skip: u32,
    },
}

impl Tree {
    /// The number at the leaf that the inputs lead to.
    pub fn predict(&self, inputs: &[f32]) -> f32 {
        let mut at = 0;
        loop {
            match self.nodes[at] {
                TreeNode::Leaf(value) => return value,
                TreeNode::Split { input, cut, skip } => {
                    at += 1 + usize::from(inputs[usize::from(input)] > cut) * skip as usize;
                }
            }
        }
    }

    /// Whether [`Tree::predict`] reaches a finite leaf on any row of this many inputs.
    pub fn is_valid(&self, inputs: usize) -> bool {
        let valid = |(node, following): (&TreeNode, usize)| match *node {
            TreeNode::Leaf(value) => value.abs() < 1e6,
            TreeNode::Split { input, skip, .. } => {
                usize::from(input) < inputs && (skip as usize) < following
            }
        };
        !self.nodes.is_empty() && self.nodes.iter().rev().zip(0..).all(valid)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stored_tree_that_points_outside_itself_is_invalid() {
        let tree = |input: u16, skip: u32| -> Tree {
            let split =
                serde_json::json!({ "Split": { "input": input, "cut": 0.5, "skip": skip } });
            let nodes = serde_json::json!({ "nodes": [split, { "Leaf": 1.0 }, { "Leaf": 2.0 }] });
            serde_json::from_value(nodes).unwrap()
        };
        assert!(tree(0, 1).is_valid(1));
        assert_eq!([0.0, 1.0].map(|input| tree(0, 1).predict(&[input])), [1.0, 2.0]);
        assert!(!tree(0, 2).is_valid(1) && !tree(1, 1).is_valid(1));
    }
}
