//! Bytes to text, whole or as a moving window. chardetng guesses and encoding_rs decodes.

use crate::Result;
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Decoder, Encoding, UTF_8};
use std::borrow::Cow;
use std::io::Read;

/// How much is read at once, and how much the guess sees from the first byte that is not ASCII.
const CHUNK: usize = 64 << 10;

/// The text of a file in UTF-8, in UTF-16 with a byte-order mark, or in a legacy encoding.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    guess(bytes).decode(bytes).0
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + CHUNK);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    detector.guess(None, Utf8Detection::Allow)
}

/// The unread part of a stream's text. The stream's last line always has a line end.
pub(super) struct Window<'a> {
    input: Box<dyn Read + Send + 'a>,
    /// None while all has been ASCII, which says nothing about the encoding.
    decoder: Option<Decoder>,
    text: String,
    at: usize,
    line: u64,
    ended: bool,
}

impl<'a> Window<'a> {
    pub fn new(input: impl Read + Send + 'a) -> Self {
        let input = Box::new(input);
        Self { input, decoder: None, text: String::new(), at: 0, line: 1, ended: false }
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

    pub fn encoding(&self) -> &'static str {
        self.decoder.as_ref().map_or(UTF_8, Decoder::encoding).name()
    }

    /// Drops the start of the text.
    pub fn advance(&mut self, bytes: usize) {
        let text = self.text().as_bytes();
        let ends = memchr::memchr2_iter(b'\n', b'\r', &text[..bytes]);
        self.line += ends.filter(|&at| !text[at..].starts_with(b"\r\n")).count() as u64;
        self.at += bytes;
    }

    /// Puts other text in place of all that is left of a stream that has ended.
    pub fn replace(&mut self, text: String) {
        (self.text, self.at) = (text, 0);
    }

    /// Reads more. The text doubles, so that parsing it again and again takes linear time.
    pub fn extend(&mut self) -> Result<()> {
        self.text.drain(..std::mem::take(&mut self.at));
        let mut bytes = Vec::new();
        self.read(self.text.len().max(CHUNK), &mut bytes)?;
        if self.decoder.is_none() && !bytes.is_ascii() {
            self.read(CHUNK + 1, &mut bytes)?;
            self.decoder = Some(guess(&bytes).new_decoder());
        }
        match &mut self.decoder {
            None => self.text.push_str(&UTF_8.decode_without_bom_handling(&bytes).0),
            Some(decoder) => {
                self.text.reserve(decoder.max_utf8_buffer_length(bytes.len()).unwrap_or_default());
                let _ = decoder.decode_to_string(&bytes, &mut self.text, self.ended);
            }
        }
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
