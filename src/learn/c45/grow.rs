//! Grows a tree. The values are sorted once, and each node deals its share out to its children.

use super::nodes::{C45, Fork, Node, Test};
use super::prune;
use super::split::SplitFinder;
use crate::job::ProgressReporter;
use crate::learn::dataset::ColumnValue;
use crate::learn::{AttributeValues, Dataset};

/// On sparse rows a tree can peel off a few instances at each level, which takes quadratic time.
const MAX_DEPTH: usize = 512;

/// How a tree is grown.
#[derive(Clone, Copy, Debug)]
pub struct TreeOptions {
    /// The fewest instances that two branches of a test must each get: J48's `-M`, 2 by default.
    pub min_leaf: u32,
}

impl Default for TreeOptions {
    fn default() -> Self {
        Self { min_leaf: 2 }
    }
}

/// A node that is yet to be split.
#[derive(Default)]
struct Bud {
    node: usize,
    depth: usize,
    rows: Vec<u32>,
    entries: Vec<ColumnValue>,
}

impl C45 {
    /// Grows and prunes a tree.
    pub async fn fit(data: &Dataset, options: TreeOptions, reporter: &ProgressReporter) -> Self {
        let mut nodes = grow(data, options, &reporter.part(0.0, 0.8)).await;
        prune::collapse(&mut nodes);
        prune::prune(&mut nodes, data, &reporter.part(0.8, 1.0)).await;
        Self { nodes: reachable(&nodes) }
    }
}

async fn grow(data: &Dataset, options: TreeOptions, reporter: &ProgressReporter) -> Vec<Node> {
    let sorted = data.by_column();
    let mut splitter = SplitFinder::new(data, options.min_leaf.max(1));
    let mut nodes = vec![Node { counts: data.counts(), fork: None }];
    let rows = (0..data.len() as u32).collect();
    let mut buds = vec![Bud { rows, entries: sorted.clone(), ..Bud::default() }];
    let (mut branch_of, mut settled) = (vec![0; data.len()], 0);
    while let Some(bud) = buds.pop() {
        if bud.rows.len() >= 64 {
            reporter.report("fitting", settled, data.len()).await;
        }
        let chosen = splitter.choose(&bud.entries, nodes[bud.node].counts);
        let Some((column, mut test)) = chosen.filter(|_| bud.depth < MAX_DEPTH) else {
            settled += bud.rows.len();
            continue;
        };
        if let Test::Above(middle) = &mut test {
            *middle = seen_value(&sorted, data.len(), column, *middle);
        }
        let fork = Fork { column, test, first_child: nodes.len() as u32 };
        nodes[bud.node].fork = Some(fork);
        nodes.resize(fork.children().end, Node::default());
        let first_bud = buds.len();
        buds.extend(fork.children().map(|node| Bud {
            node,
            depth: bud.depth + 1,
            ..Bud::default()
        }));
        for row in bud.rows {
            let child = fork.child(data.row(row as usize).value(column));
            nodes[child].counts[usize::from(data.class(row as usize))] += 1;
            branch_of[row as usize] = first_bud + child - fork.children().start;
            buds[branch_of[row as usize]].rows.push(row);
        }
        for entry in bud.entries {
            buds[branch_of[entry.row as usize]].entries.push(entry);
        }
    }
    nodes
}

/// The greatest value of a column in all the data that does not exceed `limit`.
fn seen_value(sorted: &[ColumnValue], rows: usize, column: u32, limit: f32) -> f32 {
    let [start, end] =
        [column, column + 1].map(|next| sorted.partition_point(|entry| entry.column < next));
    let values = &sorted[start..end];
    let below = values[..values.partition_point(|entry| entry.value <= limit)].last();
    let zero = (values.len() < rows && limit >= 0.0).then_some(0.0);
    below.map(|entry| entry.value).into_iter().chain(zero).reduce(f32::max).unwrap_or(limit)
}

/// The nodes that pruning left, breadth first.
fn reachable(nodes: &[Node]) -> Vec<Node> {
    let mut kept = vec![nodes[0]];
    let mut index = 0;
    while let Some(node) = kept.get(index) {
        if let Some(fork) = node.fork {
            kept[index].fork = Some(Fork { first_child: kept.len() as u32, ..fork });
            kept.extend(&nodes[fork.children()]);
        }
        index += 1;
    }
    kept
}
