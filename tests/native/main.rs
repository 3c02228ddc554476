//! The native test suite: one binary, one module for each part of the crate.

mod text;
