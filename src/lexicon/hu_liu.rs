//! Imports Hu and Liu's two lists of opinion words.

use super::lines::numbered_lines;
use super::{Lexicon, Polarity};

impl Lexicon {
    /// The lexicon of `positive-words.txt` and `negative-words.txt`: one word a line, and comments
    /// after `;`. A word in both lists stays, with no orientation.
    pub fn from_hu_liu(positive: &str, negative: &str) -> Self {
        let list = |file, polarity| -> Self {
            let words = numbered_lines(file).map(|(_, line)| line.trim());
            words.filter(|word| !word.starts_with(';')).map(|word| (word, polarity)).collect()
        };
        let positive = list(positive, Polarity::POSITIVE);
        let negative = list(negative, Polarity::NEGATIVE);
        let mut lexicon = positive.union(&negative);
        for (word, _) in positive.intersection(&negative).iter() {
            lexicon.insert(word, Polarity::POSITIVE.blend(Polarity::NEGATIVE, 5));
        }
        lexicon
    }
}
