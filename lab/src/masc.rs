//! Reads MASC, whose files have a sentence of `word_TAG` pairs on each line.

use super::corpus::Corpora;
use opinio::Result;

/// The path and the text of each file.
pub fn files(corpora: &Corpora) -> Result<Vec<(String, String)>> {
    let files = corpora.archive("en/masc_tagged/all.tar.xz")?.into_iter();
    Ok(files.map(|(path, bytes)| (path, String::from_utf8_lossy(&bytes).into())).collect())
}

/// The words of a line or a file, each with its Penn tag.
pub fn tagged(text: &str) -> impl Iterator<Item = (&str, &str)> {
    text.split_whitespace().filter_map(|pair| pair.rsplit_once('_'))
}

/// The sentences of some genres, without their tags and without the shortest.
pub fn sentences(corpora: &Corpora, genres: &[&str]) -> Result<Vec<String>> {
    let files = files(corpora)?;
    let text = |name: &str| {
        files.iter().find(|(path, _)| path.ends_with(name)).map_or("", |(_, text)| text)
    };
    let listed = text("categories.txt").lines().filter_map(|line| line.split_once(' '));
    let chosen = listed.filter(|(_, genre)| genres.contains(genre));
    let untagged = |line| tagged(line).map(|(word, _)| word).collect::<Vec<_>>().join(" ");
    let sentences = chosen.flat_map(|(name, _)| text(name).lines()).map(untagged);
    Ok(sentences.filter(|sentence| sentence.len() > 20).collect())
}
