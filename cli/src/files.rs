//! Files and standard streams. `-` is a stream, errors name the path, and output is atomic.

use opinio::internal::table::{self, MAX_TABLE_BYTES};
use opinio::{Code, Error, Result};
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use tempfile::NamedTempFile;

fn is_stream(path: &Path) -> bool {
    path == Path::new("-")
}

/// What messages call an input.
pub fn name(path: &Path) -> String {
    if is_stream(path) { "standard input".into() } else { path.display().to_string() }
}

/// A function that puts an input's name in front of an error.
pub fn named<E: Into<Error>>(path: &Path) -> impl Fn(E) -> Error {
    move |error| error.into().at(name(path))
}

/// Whether an input is a file, which unlike a pipe can be read twice.
pub fn is_rereadable(path: &Path) -> bool {
    !is_stream(path) && path.is_file()
}

/// Refuses to put an output in the place of its own input.
pub fn check_distinct(input: &Path, output: &Path) -> Result<()> {
    match (fs::canonicalize(input), fs::canonicalize(output)) {
        (Ok(a), Ok(b)) if a == b => {
            let message = "the output would replace this input; give it another name";
            Err(Error::new(Code::InvalidArgument, message).at(input.display()))
        }
        _ => Ok(()),
    }
}

/// An input, with its size if it is a file.
pub fn open(path: &Path) -> Result<(Box<dyn Read + Send>, Option<u64>)> {
    if is_stream(path) {
        return Ok((Box::new(io::stdin()), None));
    }
    let file = File::open(path).map_err(named(path))?;
    let size = file.metadata().ok().filter(fs::Metadata::is_file).map(|metadata| metadata.len());
    Ok((Box::new(file), size))
}

/// All the bytes of an input.
pub fn read(path: &Path) -> Result<Vec<u8>> {
    let ((input, size), mut bytes) = (open(path)?, Vec::new());
    let limit = MAX_TABLE_BYTES as u64;
    if size.is_some_and(|size| size > limit)
        || input.take(limit + 1).read_to_end(&mut bytes).map_err(named(path))? > MAX_TABLE_BYTES
    {
        let message = format!("the file is past the limit of {} MB", limit >> 20);
        return Err(named(path)(Error::new(Code::TooLarge, message)));
    }
    Ok(bytes)
}

/// All the text of an input, in whatever encoding it has.
pub fn read_text(path: &Path) -> Result<String> {
    Ok(table::decode(&read(path)?).into_owned())
}

/// Writes a whole output; None is standard output.
pub fn write(path: Option<&Path>, bytes: &[u8]) -> Result<()> {
    let mut output = Output::create(path)?;
    output.write(bytes)?;
    output.finish()
}

/// An output. A file takes its place only when it is finished, so a failure leaves an earlier one as it was.
pub struct Output {
    path: PathBuf,
    sink: Sink,
}

enum Sink {
    /// Standard output, or a device or pipe that has a name.
    Stream(Box<dyn Write + Send>),
    /// A file beside the target, and the target with its links resolved.
    Draft(NamedTempFile, PathBuf),
}

impl Output {
    /// Starts an output; None is standard output.
    pub fn create(path: Option<&Path>) -> Result<Self> {
        let Some(path) = path.filter(|path| !is_stream(path)) else {
            let sink = Sink::Stream(Box::new(io::stdout()));
            return Ok(Self { path: "standard output".into(), sink });
        };
        Ok(Self { path: path.into(), sink: Sink::at(path).map_err(named(path))? })
    }

    /// Whether it goes to a file.
    pub fn is_file(&self) -> bool {
        matches!(self.sink, Sink::Draft(..))
    }

    /// Appends bytes. When a pipe's reader has had enough, as `head` does, the process ends quietly.
    pub fn write(&mut self, bytes: &[u8]) -> Result<()> {
        let written = match &mut self.sink {
            Sink::Stream(stream) => stream.write_all(bytes).and_then(|()| stream.flush()),
            Sink::Draft(draft, _) => draft.as_file_mut().write_all(bytes),
        };
        if written.as_ref().is_err_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
            std::process::exit(0);
        }
        written.map_err(named(&self.path))
    }

    /// Puts the file in its place.
    pub fn finish(self) -> Result<()> {
        let Sink::Draft(draft, target) = self.sink else { return Ok(()) };
        draft.as_file().sync_data().map_err(named(&self.path))?;
        draft.persist(target).map(drop).map_err(|failure| named(&self.path)(failure.error))
    }
}

impl Sink {
    fn at(path: &Path) -> io::Result<Self> {
        let earlier = fs::metadata(path).ok();
        if earlier.as_ref().is_some_and(|earlier| !earlier.is_file()) {
            return Ok(Self::Stream(Box::new(File::create(path)?)));
        }
        let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        // A file made in the ordinary way gets the user's usual permissions.
        let draft = tempfile::Builder::new()
            .prefix(".opinio-")
            .make_in(target.parent().unwrap_or(&target), |path| File::create_new(path))?;
        if let Some(earlier) = earlier {
            draft.as_file().set_permissions(earlier.permissions())?;
        }
        Ok(Self::Draft(draft, target))
    }
}
