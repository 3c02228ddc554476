//! Node, through the functions of `pkg/src/command/host.ts`. It has what `native.rs` has.

use opinio::Packs;
use std::ffi::OsString;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use wasm_bindgen::prelude::*;

/// Tells a file from every other, whatever it is called.
pub type Identity = String;

mod js {
    use wasm_bindgen::prelude::*;

    // A failure is thrown as its message. No path stands for a standard stream.
    #[wasm_bindgen(js_namespace = host)]
    extern "C" {
        pub fn argv() -> Vec<String>;
        pub fn exit(status: i32);
        pub fn say(text: &str);
        pub fn show(stage: &str, fraction: f32);
        pub fn size(path: &str) -> Option<f64>;
        pub fn identity(path: Option<&str>, descriptor: u32) -> Option<String>;
        #[wasm_bindgen(js_name = isFolder)]
        pub fn is_folder(path: &str) -> bool;
        #[wasm_bindgen(catch)]
        pub fn list(folder: &str) -> Result<Vec<String>, JsValue>;
        #[wasm_bindgen(catch)]
        pub fn open(path: Option<&str>) -> Result<u32, JsValue>;
        #[wasm_bindgen(catch)]
        pub fn read(descriptor: u32, buffer: &mut [u8]) -> Result<usize, JsValue>;
        pub fn close(descriptor: u32);
        #[wasm_bindgen(catch)]
        pub fn create(path: Option<&str>) -> Result<u32, JsValue>;
        #[wasm_bindgen(js_name = isDraft)]
        pub fn is_draft(descriptor: u32) -> bool;
        #[wasm_bindgen(catch)]
        pub fn write(descriptor: u32, bytes: &[u8]) -> Result<(), JsValue>;
        #[wasm_bindgen(catch)]
        pub fn finish(descriptor: u32) -> Result<(), JsValue>;
        #[wasm_bindgen(js_name = packNames)]
        pub fn pack_names() -> Vec<String>;
        pub fn pack(name: &str) -> Vec<u8>;
    }
}

fn failure(thrown: JsValue) -> io::Error {
    match thrown.as_string().unwrap_or_default() {
        message if message.starts_with("EPIPE") => io::ErrorKind::BrokenPipe.into(),
        message => io::Error::other(message),
    }
}

/// Paths come from JavaScript, and so are text.
fn text(path: &Path) -> &str {
    path.to_str().unwrap_or_default()
}

pub fn arguments() -> Vec<OsString> {
    js::argv().into_iter().map(OsString::from).collect()
}

pub fn exit(status: i32) -> ! {
    js::exit(status);
    unreachable!("the process has ended")
}

pub fn say(text: &str) {
    js::say(text);
}

pub fn explain(message: clap::Error) -> ! {
    match message.use_stderr() {
        true => say(&message.to_string()),
        false => {
            drop(Sink::create(None).and_then(|mut sink| sink.write(message.to_string().as_bytes())))
        }
    }
    exit(message.exit_code())
}

/// The npm package has the packs as files, so the wasm embeds none.
pub fn shipped() -> Packs {
    Packs::of_shipped_files(js::pack_names().iter().map(|name| &*js::pack(name).leak()))
}

pub fn size(path: &Path) -> Option<u64> {
    js::size(text(path)).map(|size| size as u64)
}

pub fn identity(path: &Path) -> Option<Identity> {
    js::identity(Some(text(path)), 0)
}

pub fn stream_identity(is_input: bool) -> Option<Identity> {
    js::identity(None, u32::from(!is_input))
}

pub fn is_folder(path: &Path) -> bool {
    js::is_folder(text(path))
}

pub fn list(folder: &Path) -> io::Result<Vec<PathBuf>> {
    Ok(js::list(text(folder)).map_err(failure)?.iter().map(|name| folder.join(name)).collect())
}

struct OpenFile(u32);

impl Read for OpenFile {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        js::read(self.0, buffer).map_err(failure)
    }
}

impl Drop for OpenFile {
    fn drop(&mut self) {
        js::close(self.0);
    }
}

pub fn open(path: Option<&Path>) -> io::Result<Box<dyn Read + Send>> {
    Ok(Box::new(OpenFile(js::open(path.map(text)).map_err(failure)?)))
}

pub struct Sink(OpenFile);

impl Sink {
    pub fn create(path: Option<&Path>) -> io::Result<Self> {
        Ok(Self(OpenFile(js::create(path.map(text)).map_err(failure)?)))
    }

    pub fn is_file(&self) -> bool {
        js::is_draft(self.0.0)
    }

    pub fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        js::write(self.0.0, bytes).map_err(failure)
    }

    pub fn finish(self) -> io::Result<()> {
        js::finish(self.0.0).map_err(failure)
    }
}

pub struct Bar;

impl Bar {
    pub fn start() -> Self {
        Self
    }

    pub fn show(&self, stage: &str, fraction: f32) {
        js::show(stage, fraction);
    }
}

impl Drop for Bar {
    fn drop(&mut self) {
        js::show("", 0.0);
    }
}
