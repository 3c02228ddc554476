//! What the experiments print: tables as Markdown, and progress on standard error.

use rayon::prelude::*;
use std::sync::atomic::{AtomicUsize, Ordering};

/// Prints a table under a heading. The header and each row are cells with ` | ` between them.
pub fn print_table(title: &str, header: &str, rows: impl IntoIterator<Item = String>) {
    println!("## {title}\n\n| {header} |\n|{}", "---|".repeat(header.split(" | ").count()));
    rows.into_iter().for_each(|row| println!("| {row} |"));
    println!();
}

/// Works through some items on every core, and says on standard error how many are done.
pub fn with_progress<I: Sync, O: Send, C: FromParallelIterator<O>>(
    stage: &str,
    items: &[I],
    work: impl Fn(&I) -> O + Sync,
) -> C {
    let done = AtomicUsize::new(0);
    let step = |item| {
        let output = work(item);
        eprintln!("{stage}: {} of {}", done.fetch_add(1, Ordering::Relaxed) + 1, items.len());
        output
    };
    items.par_iter().map(step).collect()
}
