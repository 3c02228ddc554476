//! The frame around every stored file: magic number, format version, checksum, postcard payload.

use crate::{Code, Error, Result};
use serde::{Deserialize, Serialize};

const HEADER_BYTES: usize = 12;

/// One kind of stored file.
pub struct Envelope {
    /// The file's first four bytes.
    pub magic: [u8; 4],
    /// The format version that this release writes, and the newest that it reads.
    pub version: u32,
    /// What errors call the file.
    pub noun: &'static str,
    /// The code of those errors.
    pub code: Code,
    /// The largest file that is opened.
    pub max_bytes: usize,
}

/// The content of a file, whose version tells which type it decodes as.
pub struct Payload<'a> {
    /// The file's format version, from 1 to the envelope's.
    pub version: u32,
    bytes: &'a [u8],
    checksum: u32,
}

impl Envelope {
    /// A value as a file.
    pub fn seal<T: Serialize>(&self, value: &T) -> Vec<u8> {
        let mut bytes = encode(value, [self.magic, self.version.to_le_bytes(), [0; 4]].concat());
        let checksum = crate::collections::checksum(&bytes[HEADER_BYTES..]);
        bytes[8..HEADER_BYTES].copy_from_slice(&checksum.to_le_bytes());
        bytes
    }

    /// The content of a file, checked against its checksum.
    pub fn open<'a>(&self, bytes: &'a [u8]) -> Result<Payload<'a>> {
        let payload = self.open_trusted(bytes)?;
        if payload.checksum != crate::collections::checksum(payload.bytes) {
            return Err(self.damaged("its checksum does not match"));
        }
        Ok(payload)
    }

    /// The value in a payload.
    pub fn decode<'a, T: Deserialize<'a>>(&self, payload: &Payload<'a>) -> Result<T> {
        postcard::from_bytes(payload.bytes).map_err(|_| self.damaged("it does not decode"))
    }

    /// The error for a file of this kind that makes no sense.
    pub fn damaged(&self, why: &str) -> Error {
        Error::new(self.code, format!("the {} is damaged or truncated: {why}", self.noun))
    }

    /// As [`Envelope::open`], but reads only the header.
    pub(super) fn open_trusted<'a>(&self, bytes: &'a [u8]) -> Result<Payload<'a>> {
        let (noun, newest) = (self.noun, self.version);
        if bytes.len() > self.max_bytes {
            let message =
                format!("the {noun} has {} bytes and the limit is {}", bytes.len(), self.max_bytes);
            return Err(Error::new(Code::TooLarge, message));
        }
        if !bytes.starts_with(&self.magic) {
            let hint = if bytes.trim_ascii_start().starts_with(b"<") {
                "; it looks like an HTML page"
            } else {
                ""
            };
            return Err(Error::new(self.code, format!("this is not an opinio {noun}{hint}")));
        }
        let (header, payload) = bytes
            .split_at_checked(HEADER_BYTES)
            .ok_or_else(|| self.damaged("its header is cut short"))?;
        let field = |at: usize| {
            u32::from_le_bytes([header[at], header[at + 1], header[at + 2], header[at + 3]])
        };
        match field(4) {
            0 => Err(self.damaged("its format version is 0")),
            version if version > newest => Err(Error::new(
                Code::NewerFormat,
                format!(
                    "the {noun} has format {version}, and this release reads up to {newest}; upgrade opinio"
                ),
            )),
            version => Ok(Payload { version, bytes: payload, checksum: field(8) }),
        }
    }
}

/// Appends a value's postcard encoding.
pub(super) fn encode<T: Serialize>(value: &T, bytes: Vec<u8>) -> Vec<u8> {
    postcard::to_extend(value, bytes).expect("stored types have sequences of known length")
}
