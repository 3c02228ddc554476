//! Progress bars on standard error, which show only on a terminal.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use opinio::internal::job::Job;

fn bar(length: Option<u64>, template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).expect("the templates are valid");
    let bar = length.map_or_else(ProgressBar::no_length, ProgressBar::new);
    bar.with_style(style).with_finish(ProgressFinish::AndClear)
}

/// A bar for the bytes of an input, whose size may be unknown.
pub fn bytes(size: Option<u64>) -> ProgressBar {
    match size {
        Some(_) => bar(size, "{wide_bar} {percent:>3}% {bytes_per_sec}, {eta} left"),
        None => bar(None, "{spinner} {bytes}, {bytes_per_sec}"),
    }
}

/// Runs a job to its end under a bar.
pub fn run<T>(job: Job<'_, T>) -> T {
    const STEPS: u64 = 1000;
    let (bar, mut stage) = (bar(Some(STEPS), "{msg:12} {wide_bar} {percent:>3}%"), "");
    job.run(|progress| {
        if std::mem::replace(&mut stage, progress.stage) != progress.stage {
            bar.set_message(progress.stage);
        }
        bar.set_position((progress.fraction * STEPS as f32) as u64);
    })
}
