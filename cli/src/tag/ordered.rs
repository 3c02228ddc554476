//! Works through a stream on all cores, in constant memory, and keeps its order.
//!
//! Each thread reads a batch, turns it into bytes, and writes them when its turn comes.

use opinio::Result;
use std::sync::{Condvar, Mutex, PoisonError};

/// The writer, the number of the batch whose turn it is, and the first failure in the stream's order.
struct Turns<W> {
    write: W,
    next: u64,
    outcome: Result<()>,
}

/// Calls `read` until it returns false, `work` on each batch, and `write` on each result in order.
pub fn map<B: Default>(
    read: impl FnMut(&mut B) -> Result<bool> + Send,
    work: impl Fn(&B, &mut Vec<u8>) -> Result<()> + Sync,
    write: impl FnMut(&[u8]) -> Result<()> + Send,
) -> Result<()> {
    let source = Mutex::new(Some((read, 0..)));
    let (turns, turned) = (Mutex::new(Turns { write, next: 0, outcome: Ok(()) }), Condvar::new());
    // Each of these returns None when its thread has no more to do.
    let take = |batch: &mut B| {
        let mut source = source.lock().ok()?;
        let (read, numbers) = source.as_mut()?;
        let (number, filled) = (numbers.next()?, read(batch));
        if filled != Ok(true) {
            *source = None;
        }
        (filled != Ok(false)).then_some((number, filled))
    };
    let put = |number: u64, bytes: Result<&[u8]>| {
        let is_early = |turns: &mut Turns<_>| turns.next != number && turns.outcome.is_ok();
        let mut turns = turned.wait_while(turns.lock().ok()?, is_early).ok()?;
        turns.outcome.as_ref().ok()?;
        turns.outcome = bytes.and_then(|bytes| (turns.write)(bytes));
        turns.next += 1;
        turned.notify_all();
        turns.outcome.clone().ok()
    };
    let serve = || {
        let (mut batch, mut bytes) = (B::default(), Vec::new());
        while let Some((number, filled)) = take(&mut batch) {
            bytes.clear();
            // A thread that died before its turn would keep the others waiting for ever.
            let worked = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| {
                filled.and_then(|_| work(&batch, &mut bytes))
            }));
            let worked = worked.unwrap_or_else(|_| std::process::abort());
            if put(number, worked.map(|()| &bytes[..])).is_none() {
                break;
            }
        }
    };
    std::thread::scope(|scope| {
        for _ in 1..std::thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(serve);
        }
        serve();
    });
    turns.into_inner().unwrap_or_else(PoisonError::into_inner).outcome
}
