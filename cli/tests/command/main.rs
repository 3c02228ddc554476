//! The `opinio` command, run as a user runs it.

mod catalog;
mod files;
mod lexicon;
#[path = "../../../tests/support/rated.rs"]
mod rated;
mod safety;
mod spreadsheet;
mod summarize;
mod tag;
mod train;
#[path = "../../../tests/support/workbook.rs"]
mod workbook;

use serde_json::Value;
use std::io::Write;
use std::process::{Command, Stdio};

/// A scratch folder to run the command in.
struct Folder(tempfile::TempDir);

/// What a run left.
struct Run {
    ok: bool,
    out: String,
    err: String,
}

impl Folder {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        files.iter().for_each(|(name, text)| folder.write(name, text));
        folder
    }

    /// A folder with a copy of each of the sample exports.
    fn with_samples() -> Self {
        let folder = Self::with(&[]);
        for entry in
            std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/fixtures/files"))
                .unwrap()
        {
            let entry = entry.unwrap();
            folder.write(entry.file_name().to_str().unwrap(), std::fs::read(entry.path()).unwrap());
        }
        folder
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        let path = self.0.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, bytes).unwrap();
    }

    fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.0.path().join(name)).unwrap()
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_opinio"));
        command.args(arguments).current_dir(&self.0);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    fn run(&self, arguments: &str) -> Run {
        self.pipe("", &arguments.split(' ').collect::<Vec<_>>())
    }

    fn pipe(&self, input: &str, arguments: &[&str]) -> Run {
        let mut child = self.command(arguments).spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        let output = std::thread::scope(|scope| {
            // A command that fails may stop reading.
            scope.spawn(move || stdin.write_all(input.as_bytes()).ok());
            child.wait_with_output().unwrap()
        });
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run { ok: output.status.success(), out: text(output.stdout), err: text(output.stderr) }
    }
}

impl Run {
    #[track_caller]
    fn records(&self) -> Vec<Value> {
        assert!(self.ok, "{}", self.err);
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    #[track_caller]
    fn field(&self, key: &str) -> Vec<Value> {
        self.records().iter().map(|record| record[key].clone()).collect()
    }

    #[track_caller]
    fn assert_failed_with(&self, cause: &str) {
        assert!(!self.ok && self.err.contains(cause), "{}", self.err);
    }
}
