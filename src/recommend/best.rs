//! Keeps the best few of many scored items.

use std::cmp::Ordering;

/// An item of an index, with its score.
#[derive(Clone, Copy, Debug)]
pub struct Hit {
    pub score: f32,
    pub slot: u32,
}

/// The best hits so far. Of two with one score, the earlier slot wins.
pub struct Best {
    hits: Vec<Hit>,
    count: usize,
    floor: f32,
}

impl Best {
    /// Keeps up to `count` hits, at least 1, that score above `floor`.
    pub fn new(count: usize, floor: f32) -> Self {
        Self { hits: Vec::new(), count, floor }
    }

    /// Offers the next slot.
    #[inline(always)]
    pub fn offer(&mut self, hit: Hit) {
        if hit.score > self.floor {
            self.hits.push(hit);
            if self.hits.len() / 2 > self.count {
                self.floor = self.hits.select_nth_unstable_by(self.count - 1, order).1.score;
                self.hits.truncate(self.count);
            }
        }
    }

    /// The hits, best first.
    pub fn finish(mut self) -> Vec<Hit> {
        self.hits.sort_unstable_by(order);
        self.hits.truncate(self.count);
        self.hits
    }
}

fn order(first: &Hit, second: &Hit) -> Ordering {
    second.score.total_cmp(&first.score).then(first.slot.cmp(&second.slot))
}
