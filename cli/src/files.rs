//! Inputs and the output. `-` is a standard stream, and errors name the path.
//!
//! Every input is opened here, and so is the output. That is how no command can replace an input.

use crate::host::{self, Identity, Sink};
use opinio::{Code, Error, MAX_TABLE_BYTES, Result};
use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

/// The inputs so far, and the files that outputs replace or add to.
static OPENED: Mutex<(Vec<PathBuf>, Vec<Identity>)> = Mutex::new((Vec::new(), Vec::new()));

/// Writes a line to standard error.
macro_rules! say {
    ($($part:tt)*) => { $crate::host::say(&(format!($($part)*) + "\n")) };
}
pub(crate) use say;

fn unless_stream(path: &Path) -> Option<&Path> {
    (path != Path::new("-")).then_some(path)
}

/// What messages call an input.
pub fn name(path: &Path) -> String {
    unless_stream(path).map_or("standard input".into(), |path| path.display().to_string())
}

/// A function that puts an input's name in front of an error.
pub fn named<E: Into<Error>>(path: &Path) -> impl Fn(E) -> Error {
    move |error| error.into().at(name(path))
}

/// A path's extension in lower case.
pub fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// The size of an input that is a file, which unlike a pipe can be read twice.
pub fn size(path: &Path) -> Option<u64> {
    host::size(unless_stream(path)?)
}

fn check_distinct(input: &Path, outputs: &[Identity]) -> Result<()> {
    let identity =
        || unless_stream(input).map_or_else(|| host::stream_identity(true), host::identity);
    if !outputs.is_empty() && identity().is_some_and(|input| outputs.contains(&input)) {
        let message = "the output would replace this input; give it another name";
        return Err(named(input)(Error::new(Code::InvalidArgument, message)));
    }
    Ok(())
}

/// Opens an input.
pub fn open(path: &Path) -> Result<Box<dyn Read + Send>> {
    let (inputs, outputs) = &mut *OPENED.lock().unwrap_or_else(PoisonError::into_inner);
    check_distinct(path, outputs)?;
    inputs.push(path.into());
    host::open(unless_stream(path)).map_err(named(path))
}

/// All the bytes of an input.
pub fn read(path: &Path) -> Result<Vec<u8>> {
    let (input, mut bytes, limit) = (open(path)?, Vec::new(), MAX_TABLE_BYTES as u64);
    if size(path).is_some_and(|size| size > limit)
        || input.take(limit + 1).read_to_end(&mut bytes).map_err(named(path))? > MAX_TABLE_BYTES
    {
        let message = format!("the file is past the limit of {} MB", limit >> 20);
        return Err(named(path)(Error::new(Code::TooLarge, message)));
    }
    Ok(bytes)
}

/// All the text of an input, in the given encoding or else in whatever it has.
pub fn read_text(path: &Path, encoding: Option<&str>) -> Result<String> {
    opinio::decode(&read(path)?, encoding).map_err(named(path))
}

/// Writes a whole output; None is standard output.
pub fn write(path: Option<&Path>, bytes: &[u8]) -> Result<()> {
    let mut output = Output::create(path)?;
    output.write(bytes)?;
    output.finish()
}

/// An output. A file takes its place only when it is finished, so a failure leaves an earlier one as it was.
pub struct Output {
    name: String,
    sink: Sink,
}

impl Output {
    /// Starts an output; None is standard output.
    pub fn create(path: Option<&Path>) -> Result<Self> {
        let path = path.and_then(unless_stream);
        let (inputs, outputs) = &mut *OPENED.lock().unwrap_or_else(PoisonError::into_inner);
        outputs.extend(path.map_or_else(|| host::stream_identity(false), host::identity));
        inputs.iter().try_for_each(|input| check_distinct(input, outputs))?;
        let name = path.map_or("standard output".into(), name);
        Ok(Self { sink: Sink::create(path).map_err(|error| Error::from(error).at(&name))?, name })
    }

    /// Whether it goes to a file.
    pub fn is_file(&self) -> bool {
        self.sink.is_file()
    }

    /// Appends bytes. When a pipe's reader has had enough, as `head` does, the process ends quietly.
    pub fn write(&mut self, bytes: &[u8]) -> Result<()> {
        match self.sink.write(bytes) {
            Err(error) if error.kind() == ErrorKind::BrokenPipe => host::exit(0),
            written => written.map_err(|error| Error::from(error).at(&self.name)),
        }
    }

    /// Puts the file in its place.
    pub fn finish(self) -> Result<()> {
        self.sink.finish().map_err(|error| Error::from(error).at(&self.name))
    }
}
