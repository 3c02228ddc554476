//! A language's closed word classes, as data.

#[cfg(feature = "train")]
use super::code::Language;
use serde::{Deserialize, Serialize};

/// Named lists of folded words: `negators`, `intensifiers` and the others of `data/rules/*.txt`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rules {
    /// Lines of a name, a tab, and words separated by spaces.
    lines: String,
}

impl Rules {
    /// The rules that training writes into a pack. A language without a rules file has empty lists.
    #[cfg(feature = "train")]
    pub fn built_in(language: Language) -> Self {
        const FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/rules.rs"));
        let file = FILES.iter().find(|(code, _)| *code == language.as_str());
        let file = String::from_utf8_lossy(file.map_or(&[], |(_, file)| file));
        Self {
            lines: file
                .lines()
                .filter(|line| !line.starts_with('#'))
                .collect::<Vec<_>>()
                .join("\n"),
        }
    }

    /// The words of one list.
    pub fn words<'a>(&'a self, list: &'a str) -> impl Iterator<Item = &'a str> {
        Self::list(&self.lines, list)
    }

    /// The words of one list in any file of this format.
    pub fn list<'a>(file: &'a str, list: &'a str) -> impl Iterator<Item = &'a str> {
        file.lines()
            .filter_map(move |line| line.strip_prefix(list)?.strip_prefix('\t'))
            .flat_map(str::split_ascii_whitespace)
    }
}
