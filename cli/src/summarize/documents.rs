//! A summary as brief JSON, and as a report.

use crate::report::json;
use opinio::{Label, Review, Summary, Theme};
use serde_json::json;

const REPORT: &str = include_str!("../../../pkg/report.html");
/// What the report's data takes the place of.
const PLACEHOLDER: &str = "OPINIO_REPORT_DATA";
/// How many contradicting reviews the report shows.
const MISMATCHES: usize = 5;

/// Turns each index of a review into that of its row, since rows without a text are no reviews.
pub fn renumber(summary: &mut Summary, rows: &[u32]) {
    let examples = summary
        .aspects
        .iter_mut()
        .flat_map(|aspect| &mut aspect.examples)
        .map(|example| &mut example.index);
    let passages = summary.themes.iter_mut().flat_map(|Theme { mentions, quotes, .. }| {
        let quotes = quotes.iter_mut().map(|quote| &mut quote.index);
        mentions.iter_mut().map(|mention| &mut mention.index).chain(quotes)
    });
    let mismatches = summary.mismatches.iter_mut().map(|mismatch| &mut mismatch.index);
    examples.chain(passages).chain(mismatches).for_each(|index| *index = rows[*index as usize]);
}

/// What `<opinio-summary>` reads.
pub fn brief(summary: &Summary) -> String {
    let theme =
        |Theme { name, count, positive, negative, neutral, mentions, quotes, .. }: &Theme| {
            // The second quote is of the other side, if there is one.
            let first = quotes.first().map_or(Label::Neutral, |quote| quote.label);
            let second = quotes.iter().find(|quote| quote.label != first).or(quotes.get(1));
            let quotes = quotes.first().into_iter().chain(second);
            json!({
                "name": name, "count": count, "positive": positive, "negative": negative, "neutral": neutral,
                "mentions": Vec::from_iter(mentions.iter().map(|mention| json!({ "index": mention.index }))),
                "quotes": Vec::from_iter(quotes.map(|quote| json!({ "text": quote.text, "label": quote.label }))),
            })
        };
    let themes = Vec::from_iter(summary.themes.iter().map(theme));
    json(&json!({ "counts": summary.counts, "rating": summary.rating, "themes": themes }))
}

/// One page that draws a summary.
pub fn report(title: &str, mut summary: Summary, reviews: &[Review]) -> String {
    summary.aspects.clear();
    summary.themes.iter_mut().for_each(|theme| theme.mentions.clear());
    let shown = summary.mismatches.iter().take(MISMATCHES);
    let texts = shown
        .map(|mismatch| (mismatch.index.to_string(), json!(reviews[mismatch.index as usize].text)));
    let data =
        json!({ "title": title, "texts": serde_json::Map::from_iter(texts), "summary": summary });
    // Without a `<`, no text can end the script that holds it.
    REPORT.replacen(PLACEHOLDER, &data.to_string().replace('<', "\\u003c"), 1)
}
