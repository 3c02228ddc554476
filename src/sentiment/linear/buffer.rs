//! Memory that serves one text after another.

use std::ops::Deref;

/// A vector that is resized without being cleared, for a pass that writes all that it will read.
#[derive(Debug, Default)]
pub struct Buffer<T> {
    items: Vec<T>,
    length: usize,
}

impl<T: Clone + Default> Buffer<T> {
    /// Sets the length. The items are whatever was written last.
    #[inline(always)]
    pub fn resize(&mut self, length: usize) -> &mut [T] {
        if length > self.items.len() {
            self.grow(length);
        }
        self.length = length;
        &mut self.items[..length]
    }

    #[cold]
    fn grow(&mut self, length: usize) {
        self.items.resize(length, T::default());
    }
}

impl<T> Deref for Buffer<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        &self.items[..self.length]
    }
}
