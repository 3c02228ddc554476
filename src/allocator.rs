//! The allocator of the wasm builds.
//!
//! V8 answers every few growths of a memory with a full garbage collection. The usual allocators
//! grow it by 64 KB at a time, which makes a large job's time quadratic.

use std::alloc::Layout;
use std::arch::wasm32::{memory_grow, memory_size};
use std::ptr::{self, NonNull};
use talc::base::{Talc, binning::Binning};
use talc::cell::TalcSyncCell;
use talc::source::Source;
use talc::wasm::WasmBinning;

const PAGE: usize = 1 << 16;
/// The memory grows by at least one part in so many.
const STEP: usize = 8;
/// Enough for the allocator's records of a heap and of an allocation.
const OVERHEAD: usize = 1024;

#[global_allocator]
static ALLOCATOR: TalcSyncCell<Pages, WasmBinning> = TalcSyncCell::new_wasm(Pages { end: None });

#[derive(Debug)]
struct Pages {
    /// Where the heap ends.
    end: Option<NonNull<u8>>,
}

// SAFETY: `acquire` allocates nothing.
#[expect(unsafe_code)]
unsafe impl Source for Pages {
    fn acquire<B: Binning>(talc: &mut Talc<Self, B>, layout: Layout) -> Result<(), ()> {
        let needed = (layout.size() + OVERHEAD).saturating_add(layout.align()).div_ceil(PAGE);
        let grow = |pages| Some((memory_grow::<0>(pages), pages)).filter(|it| it.0 != usize::MAX);
        let (first, pages) =
            grow(needed.max(memory_size::<0>() / STEP)).or_else(|| grow(needed)).ok_or(())?;
        let (start, end) = (first * PAGE, (first + pages).saturating_mul(PAGE));
        let [start_address, end_address] = [start, end].map(ptr::with_exposed_provenance_mut);
        // SAFETY: nothing else knows of the new pages, and a heap is extended only by those that touch it.
        talc.source.end = unsafe {
            match talc.source.end.filter(|old| old.addr().get() == start) {
                Some(old) => Some(talc.extend(old, end_address)),
                None => talc.claim(start_address, end - start),
            }
        };
        Ok(())
    }
}
