//! Long work as resumable steps, because wasm cannot hear a cancellation in mid-call.
//!
//! A long function is an `async fn` that awaits [`ProgressReporter::report`] every few milliseconds of work.
//! A [`Job`] runs it from one report to the next; dropping the job cancels it.

use serde::Serialize;
use std::cell::Cell;
use std::pin::{Pin, pin};
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

/// How far a job has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Progress {
    /// What the job is doing, in a word or two.
    pub stage: &'static str,
    /// The share of the whole job that is done, from 0 to 1.
    pub fraction: f32,
}

/// The handle through which a long function reports progress and pauses.
#[derive(Clone, Debug)]
pub struct ProgressReporter {
    latest: Rc<Cell<Progress>>,
    from: f32,
    width: f32,
}

impl Default for ProgressReporter {
    fn default() -> Self {
        Self { latest: Rc::default(), from: 0.0, width: 1.0 }
    }
}

impl ProgressReporter {
    /// A reporter for a sub-task that fills `from..to` of this one.
    pub fn part(&self, from: f32, to: f32) -> Self {
        Self {
            latest: self.latest.clone(),
            from: self.from + from * self.width,
            width: (to - from) * self.width,
        }
    }

    /// A reporter for sub-task `index` of `count` equal ones.
    pub fn nth(&self, index: usize, count: usize) -> Self {
        self.part(index as f32 / count as f32, (index + 1) as f32 / count as f32)
    }

    /// Records that `done` of `total` units are finished, and ends the current step.
    pub async fn report(&self, stage: &'static str, done: usize, total: usize) {
        let fraction = self.from + self.width * done as f32 / total.max(1) as f32;
        self.latest.set(Progress { stage, fraction });
        let mut paused = false;
        std::future::poll_fn(|_| {
            if std::mem::replace(&mut paused, true) { Poll::Ready(()) } else { Poll::Pending }
        })
        .await
    }
}

/// The outcome of one step.
#[derive(Debug, PartialEq)]
pub enum Step<T> {
    /// There is more to do.
    Working(Progress),
    /// The job is finished and must not be stepped again.
    Done(T),
}

/// A long function that its owner runs step by step.
pub struct Job<'a, T> {
    reporter: ProgressReporter,
    work: Pin<Box<dyn Future<Output = T> + 'a>>,
}

impl<'a, T> Job<'a, T> {
    /// A job that has not started.
    pub fn new<F: Future<Output = T> + 'a>(work: impl FnOnce(ProgressReporter) -> F) -> Self {
        let reporter = ProgressReporter::default();
        Self { work: Box::pin(work(reporter.clone())), reporter }
    }

    /// Runs until the next report.
    pub fn step(&mut self) -> Step<T> {
        match self.work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(output) => Step::Done(output),
            Poll::Pending => Step::Working(self.reporter.latest.get()),
        }
    }

    /// Runs to the end, passing each report on.
    pub fn run(mut self, mut on_progress: impl FnMut(Progress)) -> T {
        loop {
            match self.step() {
                Step::Working(progress) => on_progress(progress),
                Step::Done(output) => return output,
            }
        }
    }
}

/// Runs a long function to its end, for callers that want no progress.
pub fn finish<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    loop {
        if let Poll::Ready(output) = work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            return output;
        }
    }
}
