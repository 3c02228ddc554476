//! Source tags: the places of a page, apart from its main text, in which a word can stand.

use serde::{Deserialize, Serialize};

/// The text of each place. Several headings, links or images are separated by blank lines.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Sources {
    /// The words of the page's address, separated by spaces.
    pub url: String,
    /// Its `<title>`.
    pub title: String,
    /// Its meta description.
    pub description: String,
    /// Its headings.
    pub headings: String,
    /// The text of its links.
    pub links: String,
    /// The alternative text of its images.
    pub image_alts: String,
}

impl Sources {
    /// The number of places.
    pub const COUNT: usize = 6;

    /// The places, in the order of the fields, which is the paper's.
    pub fn texts(&self) -> [&str; Self::COUNT] {
        [&self.url, &self.title, &self.description, &self.headings, &self.links, &self.image_alts]
    }
}
