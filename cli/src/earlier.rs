//! Tells what opinio wrote earlier from the user's own files, so that neither is taken for the other.

use crate::files;
use crate::host;
use opinio::{Code, Error, ReadOptions, Result, Table};
use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Read;
use std::path::{Path, PathBuf};

/// This many bytes at its start show what a file is.
const HEAD: u64 = 1024;

/// The first bytes of an ordinary file that has any.
fn start_of(path: &Path, most: u64) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    files::size(path).filter(|&size| size > 0)?;
    host::open(Some(path)).ok()?.take(most).read_to_end(&mut bytes).ok()?;
    Some(bytes)
}

/// Whether a file is a summary, in any of its formats.
pub fn is_summary(path: &Path) -> bool {
    let head = start_of(path, HEAD).unwrap_or_default();
    let head = String::from_utf8_lossy(&head);
    let is_headline = |(count, shares): (&str, &str)| {
        let share = shares
            .trim_start_matches('s')
            .strip_prefix(": ")
            .and_then(|rest| rest.split_once("% "));
        count.parse::<u32>().is_ok() && share.is_some_and(|(share, _)| share.parse::<f32>().is_ok())
    };
    head.contains(r#"<meta name="generator" content="opinio">"#)
        || head.starts_with(r#"{"counts":{"#) && head.contains(r#""unknown":"#)
        || head.split_once(" review").is_some_and(is_headline)
}

/// Whether a file is a tagged one.
pub fn is_tagged(path: &Path) -> bool {
    let bytes = start_of(path, u64::MAX).unwrap_or_default();
    // Of a tagged file's columns, only the verdict's are sure to be there.
    let reads_with = |column: &&str| {
        let options = ReadOptions { text_columns: vec![column.to_string()], ..Default::default() };
        Table::read(&bytes, &options).is_ok_and(|table| table.is_tagged())
    };
    ["language", "opinio_language"].iter().any(reads_with)
}

fn refusal(output: &Path, kind: &str) -> Error {
    let message = format!(
        "the output would replace this file, which is no {kind}; give it another name, or remove the file"
    );
    files::named(output)(Error::new(Code::InvalidArgument, message))
}

/// Refuses to put a `kind` of binary file, which starts with `magic`, in the place of anything else.
pub fn check_binary(output: &Path, kind: &str, magic: &[u8]) -> Result<()> {
    match start_of(output, HEAD) {
        Some(head) if !head.starts_with(magic) && files::extension(output) != kind => {
            Err(refusal(output, kind))
        }
        _ => Ok(()),
    }
}

/// Refuses what `-o *.csv` gives: an output that is followed by a file of its type, and that holds
/// something other than an earlier output.
pub fn check_forgotten_name(
    output: Option<&Path>,
    kind: &str,
    is_earlier: fn(&Path) -> bool,
) -> Result<()> {
    let Some(output) = output else { return Ok(()) };
    let is_sibling = |next: &Path| {
        next != output
            && next.parent() == output.parent()
            && files::extension(next) == files::extension(output)
            && files::size(next).is_some()
    };
    let is_first =
        host::arguments().windows(2).any(|pair| output == pair[0] && is_sibling(pair[1].as_ref()));
    match is_first && start_of(output, 1).is_some() && !is_earlier(output) {
        true => Err(refusal(output, kind)),
        false => Ok(()),
    }
}

/// Finds a folder's tagged file whose texts the other inputs have too.
pub struct TaggedCopies<'a> {
    /// The files and folders that were named.
    named: &'a [PathBuf],
    has_folder: bool,
    originals: HashSet<u64>,
    tagged: Vec<(PathBuf, Vec<u64>)>,
}

impl<'a> TaggedCopies<'a> {
    pub fn new(named: &'a [PathBuf]) -> Self {
        let has_folder = named.iter().any(|path| host::is_folder(path));
        Self { named, has_folder, originals: HashSet::new(), tagged: Vec::new() }
    }

    /// Notes the texts of the next input.
    pub fn add(&mut self, path: &Path, table: &Table) {
        if !self.has_folder {
            return;
        }
        let hashes = table.texts().filter(|text| !text.is_empty()).map(|text| {
            let mut hasher = DefaultHasher::new();
            text.trim().hash(&mut hasher);
            hasher.finish()
        });
        if table.is_tagged() && self.named.iter().all(|named| named != path) {
            self.tagged.push((path.into(), hashes.collect()));
        } else {
            self.originals.extend(hashes);
        }
    }

    /// Refuses a copy. Only the user knows which of the two to read, since it may hold corrections.
    pub fn check(mut self) -> Result<()> {
        for (path, hashes) in self.tagged {
            // Writing changes the few texts that could be formulas.
            if hashes.iter().filter(|hash| self.originals.contains(hash)).count() * 10
                > hashes.len() * 9
            {
                let message = "this is a tagged copy of other inputs, whose reviews would count twice; \
                               move it or them out of the folder, or name the files to read";
                return Err(files::named(&path)(Error::new(Code::InvalidArgument, message)));
            }
            self.originals.extend(hashes);
        }
        Ok(())
    }
}
