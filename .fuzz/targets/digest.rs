//! The digests that threads pass on, of reviews and of items.
#![no_main]

use opinio::{ContextItem, Digest, ItemDigest, Review, Topics};
use opinio_fuzz::ANALYZER;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut digest = Digest::default();
    if digest.append_bytes(bytes).is_ok() {
        let reviews: Vec<_> = include_str!("../reviews.txt").lines().map(Review::from).collect();
        let _ = ANALYZER.summarize_digest(digest, &reviews, &Default::default());
    }
    let mut catalog = ANALYZER.index(&[], Topics::Shipped).unwrap();
    if ItemDigest::from_bytes(bytes).is_ok_and(|items| catalog.add_digests(vec![items]).is_ok()) {
        let _ = catalog.recommend(&[ContextItem::text("lost bag", 1.0)], &Default::default());
    }
});
