//! The operating system, through the standard library.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use opinio::Packs;
use signal_hook::consts::{SIGINT, SIGTERM};
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock, Mutex};
use std::time::Duration;
use tempfile::NamedTempFile;

pub use std::process::exit;

/// Tells a file from every other, whatever it is called.
pub type Identity = same_file::Handle;

/// The file that an interrupt must remove.
static DRAFT: Mutex<Option<PathBuf>> = Mutex::new(None);
/// The number of the signal that has come, or 0.
static CAUGHT: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

pub fn arguments() -> Vec<OsString> {
    std::env::args_os().collect()
}

/// Writes to standard error. If nobody listens there, the work goes on.
pub fn say(text: &str) {
    let _ = io::stderr().write_all(text.as_bytes());
}

/// Prints help, the version or a fault of the arguments, and ends the process.
pub fn explain(message: clap::Error) -> ! {
    message.exit()
}

pub fn shipped() -> Packs {
    Packs::all_shipped()
}

/// The size of an ordinary file; None for a pipe, a device or a folder.
pub fn size(path: &Path) -> Option<u64> {
    fs::metadata(path).ok().filter(fs::Metadata::is_file).map(|metadata| metadata.len())
}

/// The identity of an ordinary file.
pub fn identity(path: &Path) -> Option<Identity> {
    size(path).and_then(|_| Identity::from_path(path).ok())
}

/// The identity of the ordinary file, if any, that stands for standard input or else output.
pub fn stream_identity(is_input: bool) -> Option<Identity> {
    let stream = if is_input { Identity::stdin() } else { Identity::stdout() }.ok()?;
    stream.as_file().metadata().ok()?.is_file().then_some(stream)
}

pub fn is_folder(path: &Path) -> bool {
    path.is_dir()
}

/// What a folder holds, but for links to folders, which may lead in a circle.
pub fn list(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    paths
        .filter(|path| !path.as_ref().is_ok_and(|path| path.is_symlink() && path.is_dir()))
        .collect()
}

/// Opens a file to read; None is standard input.
pub fn open(path: Option<&Path>) -> io::Result<Box<dyn Read + Send>> {
    Ok(match path {
        Some(path) => Box::new(File::open(path)?),
        None => Box::new(io::stdin()),
    })
}

/// Where an output goes.
pub enum Sink {
    /// Standard output, or a device or pipe that has a name.
    Stream(Box<dyn Write + Send>),
    /// A file beside the target, and the target with its links resolved.
    Draft(NamedTempFile, PathBuf),
}

impl Sink {
    /// Starts an output; None is standard output.
    pub fn create(path: Option<&Path>) -> io::Result<Self> {
        let Some(path) = path else { return Ok(Self::Stream(Box::new(io::stdout()))) };
        let earlier = fs::metadata(path).ok();
        if earlier.as_ref().is_some_and(|earlier| !earlier.is_file()) {
            return Ok(Self::Stream(Box::new(File::create(path)?)));
        }
        let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        remove_draft_on_signal()?;
        let mut known = DRAFT.lock().map_err(|_| io::ErrorKind::Interrupted)?;
        // A file made in the ordinary way gets the user's usual permissions.
        let draft = tempfile::Builder::new()
            .prefix(".opinio-")
            .make_in(target.parent().unwrap_or(&target), |path| File::create_new(path))?;
        *known = Some(draft.path().into());
        if let Some(earlier) = earlier {
            draft.as_file().set_permissions(earlier.permissions())?;
        }
        Ok(Self::Draft(draft, target))
    }

    pub fn is_file(&self) -> bool {
        matches!(self, Self::Draft(..))
    }

    pub fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        match self {
            Self::Stream(stream) => stream.write_all(bytes).and_then(|()| stream.flush()),
            Self::Draft(draft, _) => draft.as_file_mut().write_all(bytes),
        }
    }

    /// Puts a file in its place.
    pub fn finish(self) -> io::Result<()> {
        let Self::Draft(draft, target) = self else { return Ok(()) };
        draft.as_file().sync_data()?;
        // Ctrl-C also stops what writes to the pipe, so the input may only seem to have ended.
        if CAUGHT.load(Ordering::Relaxed) != 0 {
            return Err(io::ErrorKind::Interrupted.into());
        }
        draft.persist(target).map(drop).map_err(|failure| failure.error)
    }
}

/// Hangups are left alone, so that nohup keeps working.
fn remove_draft_on_signal() -> io::Result<()> {
    for signal in [SIGINT, SIGTERM] {
        signal_hook::flag::register_usize(signal, CAUGHT.clone(), signal as usize)?;
    }
    // The work may be waiting for input, and a flag is all that a handler can set on every system.
    std::thread::spawn(|| {
        while CAUGHT.load(Ordering::Relaxed) == 0 {
            std::thread::sleep(Duration::from_millis(20));
        }
        let draft = DRAFT.lock();
        draft.iter().flat_map(|draft| &**draft).for_each(|path| drop(fs::remove_file(path)));
        signal_hook::low_level::emulate_default_handler(CAUGHT.load(Ordering::Relaxed) as i32)
    });
    Ok(())
}

/// A progress bar on standard error, which shows only on a terminal and goes when it is dropped.
pub struct Bar(ProgressBar);

impl Bar {
    const STEPS: f32 = 1000.0;

    pub fn start() -> Self {
        let style = ProgressStyle::with_template("{msg:12} {wide_bar} {percent:>3}%");
        let bar = ProgressBar::new(Self::STEPS as u64).with_finish(ProgressFinish::AndClear);
        Self(bar.with_style(style.expect("the template is valid")))
    }

    pub fn show(&self, stage: &str, fraction: f32) {
        if self.0.message() != stage {
            self.0.set_message(stage.to_string());
        }
        self.0.set_position((fraction * Self::STEPS) as u64);
    }
}
