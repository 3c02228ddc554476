//! The CRC-32 of stored bytes.

use crc::{CRC_32_ISO_HDLC, Crc, Table};
use std::hint::black_box;
use std::sync::LazyLock;

/// Made at first use: as a constant, its table would add 16 KB to every download.
static CRC: LazyLock<Box<Crc<u32, Table<16>>>> =
    LazyLock::new(|| Box::new(Crc::<u32, Table<16>>::new(black_box(&CRC_32_ISO_HDLC))));

/// The checksum that zip and PNG use.
pub fn checksum(bytes: &[u8]) -> u32 {
    CRC.checksum(bytes)
}
