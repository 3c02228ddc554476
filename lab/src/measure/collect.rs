//! How much of a page's main text the collector finds, and how little else.

use super::Figure;
use crate::Lab;
use opinio::Result;
use opinio::internal::collect;
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;

/// Token F1 against the expected text, as the mean over pages.
pub fn pages(lab: &Lab) -> Result<Vec<Figure>> {
    let files: BTreeMap<_, _> =
        lab.corpora().archive("en/web_pages_zyte/pages.tar.xz")?.into_iter().collect();
    let mut scores = Vec::new();
    for folder in files.keys().filter_map(|path| path.strip_suffix("source.html")) {
        let file = |name| {
            let bytes = files.get(&format!("{folder}{name}")).map_or(&[][..], Vec::as_slice);
            String::from_utf8_lossy(bytes)
        };
        let page = collect::page(&file("source.html"), Some(file("url.txt").trim()))?;
        scores.push(token_f1(&page.text, &file("expected.txt")));
    }
    let mean = scores.iter().sum::<f64>() / scores.len() as f64;
    Ok(vec![
        Figure::new("main text of web_pages_zyte: token F1", mean).at_least(0.9),
        Figure::new("the same on the worst page", scores.into_iter().fold(1.0, f64::min)),
    ])
}

fn token_f1(found: &str, expected: &str) -> f64 {
    let mut counts: FxHashMap<&str, [u32; 2]> = FxHashMap::default();
    for (side, text) in [found, expected].into_iter().enumerate() {
        for token in text.split(|c: char| !c.is_alphanumeric()).filter(|token| !token.is_empty()) {
            counts.entry(token).or_default()[side] += 1;
        }
    }
    let shared: u32 = counts.values().map(|[found, expected]| found.min(expected)).sum();
    2.0 * f64::from(shared) / f64::from(counts.values().flatten().sum::<u32>().max(1))
}
