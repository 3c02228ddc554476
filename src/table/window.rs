//! A stream's text, as a moving window.

use super::encoding::{Decoding, GUESSED_BYTES, line_ends};
use crate::Result;
use std::io::Read;

/// The least that is read at once.
const CHUNK: usize = 64 << 10;

/// The unread part of a stream's text. The stream's last line always has a line end.
pub(super) struct Window<'a> {
    input: Box<dyn Read + Send + 'a>,
    pub decoding: Decoding,
    text: String,
    at: usize,
    line: u64,
    ended: bool,
}

impl<'a> Window<'a> {
    pub fn new(input: impl Read + Send + 'a, encoding: Option<&str>) -> Result<Self> {
        let (input, decoding) = (Box::new(input), Decoding::new(encoding)?);
        Ok(Self { input, decoding, text: String::new(), at: 0, line: 1, ended: false })
    }

    pub fn text(&self) -> &str {
        &self.text[self.at..]
    }

    /// The line on which the text starts.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// Whether the text reaches the end of the stream.
    pub fn ended(&self) -> bool {
        self.ended
    }

    /// Drops the start of the text.
    pub fn advance(&mut self, bytes: usize) {
        self.line += line_ends(self.text().as_bytes(), bytes);
        self.at += bytes;
    }

    /// Puts other text in place of all that is left of a stream that has ended.
    pub fn replace(&mut self, text: String) {
        (self.text, self.at) = (text, 0);
    }

    /// Reads more. The text doubles, so that parsing it again and again takes linear time.
    pub fn extend(&mut self) -> Result<()> {
        if self.ended {
            return Ok(());
        }
        self.text.drain(..std::mem::take(&mut self.at));
        let mut bytes = Vec::new();
        self.read(self.text.len().max(CHUNK), &mut bytes)?;
        if !self.decoding.is_settled() && !bytes.is_ascii() {
            self.read(GUESSED_BYTES + 1, &mut bytes)?;
        }
        self.decoding.push(&bytes, self.ended, &mut self.text, self.line)?;
        if self.ended {
            self.text.push('\n');
        }
        Ok(())
    }

    fn read(&mut self, count: usize, bytes: &mut Vec<u8>) -> Result<()> {
        if !self.ended {
            bytes.reserve(count);
            self.ended = self.input.by_ref().take(count as u64).read_to_end(bytes)? < count;
        }
        Ok(())
    }
}
