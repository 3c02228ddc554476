//! Shows how far the work has come.

use crate::host::Bar;
use opinio::Job;
use std::io::{self, Read};
use std::sync::atomic::{AtomicU64, Ordering};

/// Runs a job to its end under a bar.
pub fn run<T>(job: Job<'_, T>) -> T {
    let bar = Bar::start();
    job.run(|progress| bar.show(progress.stage, progress.fraction))
}

/// A stream that adds the bytes read from it to a count.
pub struct Counted<'a>(pub Box<dyn Read + Send>, pub &'a AtomicU64);

impl Read for Counted<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).inspect(|&count| _ = self.1.fetch_add(count as u64, Ordering::Relaxed))
    }
}
