//! Loads the public English lexicons from the corpora.

use super::corpus::Corpora;
use opinio::internal::lexicon::{Lexicon, SentiWordNet};
use opinio::{Code, Error, Result};

/// Hu and Liu's 6,786 opinion words.
pub fn hu_liu(corpora: &Corpora) -> Result<Lexicon> {
    let list = |name| member(corpora, "en/lexicons/hu-liu.tar.xz", name);
    Ok(Lexicon::from_hu_liu(&list("positive-words.txt")?, &list("negative-words.txt")?))
}

/// The text of SentiWordNet 3.0, for [`SentiWordNet::parse`].
pub fn sentiwordnet_file(corpora: &Corpora) -> Result<String> {
    member(corpora, "en/lexicons/sentiwordnet-3.0.tar.xz", "SentiWordNet_3.0.0.txt")
}

/// The 8,548 single words of SentiWordNet's distinguishable synsets.
pub fn dswn(corpora: &Corpora) -> Result<Lexicon> {
    let file = sentiwordnet_file(corpora)?;
    Ok(SentiWordNet::parse(&file)?.distinguishable().without_phrases().lexicon())
}

/// The first paper's choice: the union of the two, in which Hu and Liu have priority.
pub fn hu_liu_and_dswn(corpora: &Corpora) -> Result<Lexicon> {
    Ok(hu_liu(corpora)?.union(&dswn(corpora)?))
}

/// The text of one file in an archive.
pub fn member(corpora: &Corpora, archive: &str, name: &str) -> Result<String> {
    let found = corpora.archive(archive)?.into_iter().find(|(path, _)| path.ends_with(name));
    let (_, bytes) =
        found.ok_or_else(|| Error::new(Code::Io, format!("{archive} lacks {name}")))?;
    String::from_utf8(bytes).map_err(|error| Error::new(Code::Io, error.to_string()).at(name))
}
