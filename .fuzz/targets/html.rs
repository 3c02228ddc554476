//! The collector.
#![no_main]

libfuzzer_sys::fuzz_target!(|html: &str| {
    let _ = opinio::internal::collect::page(html, Some("https://example.org/a-page"));
});
