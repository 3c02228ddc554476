//! The files that some arguments stand for, and what each one holds.

use crate::earlier;
use crate::files::{self, say};
use crate::host;
use opinio::{Code, Error, Result};
use std::path::{Path, PathBuf};

/// What a file holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Content {
    /// A text in each row or line.
    Table,
    /// One text.
    Document,
    /// A saved web page.
    Page,
}

pub struct Input {
    pub path: PathBuf,
    pub content: Content,
}

/// The files that the arguments name, and those of their folders in the order of their names.
pub fn expand(paths: &[PathBuf]) -> Result<Vec<Input>> {
    let mut inputs = Vec::new();
    for path in paths {
        if !host::is_folder(path) {
            inputs.push(Input {
                path: path.clone(),
                content: content(path, false).unwrap_or(Content::Table),
            });
            continue;
        }
        let (before, mut others) = (inputs.len(), Vec::new());
        walk(path, &mut inputs, &mut others)?;
        if inputs.len() == before {
            let message = "the folder has no table, text, Markdown or HTML file";
            return Err(files::named(path)(Error::new(Code::InvalidArgument, message)));
        }
        if let Some(first) = others.first() {
            let (count, first) = (others.len(), files::name(first));
            say!("{}: files of other kinds left out: {count}, such as {first}", files::name(path));
        }
    }
    Ok(inputs)
}

fn walk(folder: &Path, inputs: &mut Vec<Input>, others: &mut Vec<PathBuf>) -> Result<()> {
    let mut paths = host::list(folder).map_err(files::named(folder))?;
    paths.sort();
    for path in paths {
        // Excel keeps a file that starts with ~$ beside each open workbook.
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        match content(&path, true) {
            _ if name.starts_with('.') || name.starts_with("~$") => {}
            _ if host::is_folder(&path) => walk(&path, inputs, others)?,
            Some(_) if earlier::is_summary(&path) => {
                say!("{}: left out, as it is a summary", files::name(&path))
            }
            Some(content) => inputs.push(Input { path, content }),
            None => others.push(path),
        }
    }
    Ok(())
}

/// What a file's extension says. A text file alone is a list of texts, and in a folder is one of them.
fn content(path: &Path, is_in_folder: bool) -> Option<Content> {
    match files::extension(path).as_str() {
        "html" | "htm" => Some(Content::Page),
        "md" | "markdown" | "mdx" => Some(Content::Document),
        "txt" | "text" if is_in_folder => Some(Content::Document),
        "csv" | "tsv" | "json" | "jsonl" | "ndjson" | "xlsx" => Some(Content::Table),
        _ => None,
    }
}
