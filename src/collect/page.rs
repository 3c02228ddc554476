//! Turns HTML into main text and source tags.

use super::outline::{PageOutline, PartRole};
use super::sources::Sources;
use super::trim::{self, Fate};
use super::{article, repeats, reviews, schema, shadow, tree};
use crate::Result;
use dom_query::Document;
use percent_encoding::percent_decode_str;

/// What is collected from a page.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Page {
    /// Its headline, article and reviews, in the page's order, with a blank line between blocks.
    pub text: String,
    /// Its source tags.
    pub sources: Sources,
}

/// Reads an HTML document or fragment, or refuses one that is past a limit such as
/// [`MAX_HTML_BYTES`](super::MAX_HTML_BYTES). The address is only read for its words.
pub fn page(html: &str, url: Option<&str>) -> Result<Page> {
    let document = tree::parse(html)?;
    shadow::attach(&document);
    let stated =
        schema::reviews(&document).into_iter().map(without_markup).collect::<Result<Vec<_>>>()?;
    let (title, description) = (title(&document), description(&document));
    let outline = PageOutline::new(&document);
    let article = article::find(document, &outline);
    let mut fates = trim::fates(&outline, &article, &reviews::find(&outline, &article));
    let lacking = repeats::remove(&outline, &mut fates, &stated);
    let mut text = outline.text(0..fates.len(), |part| fates[part] != Fate::Dropped);
    for review in lacking {
        text.extend([if text.is_empty() { "" } else { "\n\n" }, review]);
    }
    let sources = Sources {
        url: words_of(url.unwrap_or_default()),
        title,
        description,
        headings: outline.texts_of(&[PartRole::Headline, PartRole::Heading]),
        links: outline.texts_of(&[PartRole::Link]),
        image_alts: outline.texts_of(&[PartRole::Image]),
    };
    Ok(Page { text, sources })
}

fn without_markup(text: String) -> Result<String> {
    if !text.contains(['<', '&']) {
        return Ok(text.split_whitespace().collect::<Vec<_>>().join(" "));
    }
    let outline = PageOutline::new(&tree::parse(&text)?);
    Ok(outline.text(0..outline.parts.len(), |_| true))
}

fn title(document: &Document) -> String {
    let title = document.select_single("title:not(svg > title)").text();
    title.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn description(document: &Document) -> String {
    ["meta[name=description i]", "meta[property='og:description' i]"]
        .into_iter()
        .find_map(|selector| document.select_single(selector).attr("content"))
        .map_or_else(String::new, |content| content.trim().into())
}

fn words_of(url: &str) -> String {
    let address = url.split_once("://").map_or(url, |(_, address)| address);
    let decoded = percent_decode_str(address).decode_utf8_lossy();
    let words = decoded.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(" ")
}
