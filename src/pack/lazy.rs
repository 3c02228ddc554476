//! A model that is compiled when it is first used.

use super::container::Pack;
use crate::Result;
use std::fmt;
use std::ops::{Deref, DerefMut};
use std::sync::{Arc, OnceLock};

/// What is compiled from a pack. A pack that is embedded in the binary waits for its first use, so
/// a program pays only for the languages that it meets. Any other may be damaged, and is compiled
/// at once.
#[derive(Clone)]
pub struct Lazy<T> {
    value: OnceLock<T>,
    compile: Option<Arc<dyn Fn() -> Result<T> + Send + Sync>>,
}

impl<T> Lazy<T> {
    /// The result of `compile`, now or later.
    pub fn new(
        pack: &Pack,
        compile: impl Fn(&Pack) -> Result<T> + Send + Sync + 'static,
    ) -> Result<Self> {
        if !(cfg!(feature = "shipped") && pack.is_embedded()) {
            return Ok(Self { value: compile(pack)?.into(), compile: None });
        }
        let pack = pack.clone();
        Ok(Self { value: OnceLock::new(), compile: Some(Arc::new(move || compile(&pack))) })
    }
}

impl<T> Deref for Lazy<T> {
    type Target = T;

    #[inline]
    fn deref(&self) -> &T {
        self.value.get_or_init(|| {
            let compiled = self.compile.as_ref().and_then(|compile| compile().ok());
            compiled.expect("the shipped packs compile")
        })
    }
}

impl<T> DerefMut for Lazy<T> {
    fn deref_mut(&mut self) -> &mut T {
        let _: &T = self;
        self.value.get_mut().expect("it has just been compiled")
    }
}

impl<T> fmt::Debug for Lazy<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.value.get().is_some() { "Compiled" } else { "Waiting" })
    }
}
