//! Keeps the best few of many scored items.

use crate::collections::highest;

/// An item of an index, with its score.
#[derive(Clone, Copy, Debug)]
pub struct Hit {
    pub score: f32,
    pub slot: u32,
}

/// The best hits so far. Of two with one score, the earlier slot wins.
pub struct TopHits {
    hits: Vec<Hit>,
    count: usize,
    floor: f32,
}

impl TopHits {
    /// Keeps up to `count` hits, at least 1, that score above `floor`.
    pub fn new(count: usize, floor: f32) -> Self {
        Self { hits: Vec::new(), count, floor }
    }

    /// Offers a slot that is later than all so far.
    #[inline(always)]
    pub fn offer(&mut self, hit: Hit) {
        if hit.score > self.floor {
            self.hits.push(hit);
            if self.hits.len() / 2 > self.count {
                self.trim();
                self.floor = self.hits[self.count - 1].score;
            }
        }
    }

    /// The hits, best first.
    pub fn finish(mut self) -> Vec<Hit> {
        self.trim();
        self.hits
    }

    #[inline(never)]
    fn trim(&mut self) {
        self.hits = highest(&self.hits, self.count, |hit| hit.score);
    }
}
