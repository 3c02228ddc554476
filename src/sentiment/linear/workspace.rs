//! The memory in which a text is scored. Each thread keeps its own from one text to the next.

use super::features::Features;
use super::scorer::Scores;
use std::cell::Cell;

/// The memory of a text with more terms than this is given back.
const MOST_KEPT: usize = 1 << 14;

thread_local! {
    static KEPT: Cell<Option<Box<Workspace>>> = const { Cell::new(None) };
}

#[derive(Default)]
pub struct Workspace {
    pub features: Features,
    pub scores: Scores,
}

/// Lends the thread's workspace for a text of so many terms.
#[inline(always)]
pub fn with<T>(terms: usize, work: impl FnOnce(&mut Workspace) -> T) -> T {
    let mut workspace = KEPT.take().unwrap_or_default();
    let result = work(&mut workspace);
    if terms <= MOST_KEPT {
        KEPT.set(Some(workspace));
    }
    result
}
