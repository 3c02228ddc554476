//! Bytes to text. chardetng guesses and encoding_rs decodes; what does not fit is refused.

use super::fault::bad;
use crate::language::identify;
use crate::{Code, Error, Language, Result};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Decoder, DecoderResult, Encoding, UTF_8, WINDOWS_1252};

/// How much the guess sees from the first byte that is not ASCII.
pub(super) const GUESSED_BYTES: usize = 64 << 10;

/// The text of a file. Its encoding is guessed unless it is given or the file has a byte-order mark.
pub fn decode(bytes: &[u8], encoding: Option<&str>) -> Result<String> {
    let (mut decoding, mut text) = (Decoding::new(encoding)?, String::new());
    decoding.push(bytes, true, &mut text, 1)?;
    Ok(text)
}

/// The source of a saved page, in the encoding that is given or else that its `<meta>` declares.
pub fn decode_page(bytes: &[u8], encoding: Option<&str>) -> Result<String> {
    decode(bytes, encoding.or_else(|| declared(bytes).map(Encoding::name)))
}

/// html5ever finds this too, but only with its whole parser, which the trainer's wasm does without.
fn declared(page: &[u8]) -> Option<&'static Encoding> {
    let head = String::from_utf8_lossy(&page[..page.len().min(GUESSED_BYTES)]).to_ascii_lowercase();
    let uncommented = head.split("-->").filter_map(|part| part.split("<!--").next());
    let mut tags = uncommented.flat_map(|part| part.split("<meta").skip(1));
    tags.find_map(|tag| {
        let value =
            tag.split('>').next()?.split_once("charset")?.1.trim_start().strip_prefix('=')?;
        let label = value.split([' ', '"', '\'', ';', '/']).find(|word| !word.is_empty())?;
        Encoding::for_label_no_replacement(label.as_bytes()).map(Encoding::output_encoding)
    })
}

/// Decodes a stream piece by piece.
pub(super) struct Decoding {
    /// None while all has been ASCII, which says nothing about the encoding.
    decoder: Option<Decoder>,
    is_given: bool,
    /// The first line with bytes that the given encoding lacks.
    damaged: Option<u64>,
}

impl Decoding {
    pub fn new(encoding: Option<&str>) -> Result<Self> {
        let named = |name: &str| {
            Encoding::for_label_no_replacement(name.as_bytes()).ok_or_else(|| {
                let known = "utf-8, utf-16le, windows-1252, windows-1251 or macintosh";
                let message = format!("no encoding is named {name}; give one such as {known}");
                Error::new(Code::InvalidArgument, message)
            })
        };
        let decoder = encoding.map(named).transpose()?.map(Encoding::new_decoder);
        Ok(Self { is_given: decoder.is_some(), decoder, damaged: None })
    }

    pub fn is_settled(&self) -> bool {
        self.decoder.is_some()
    }

    /// Appends the next bytes to `text`, which starts on the line `first_line`.
    pub fn push(
        &mut self,
        bytes: &[u8],
        is_last: bool,
        text: &mut String,
        first_line: u64,
    ) -> Result<()> {
        if self.decoder.is_none() && bytes.is_ascii() {
            text.push_str(&UTF_8.decode_without_bom_handling(bytes).0);
            return Ok(());
        }
        let decoder = self.decoder.get_or_insert_with(|| guess(bytes).new_decoder());
        let line = |text: &str, at: usize| first_line + line_ends(text.as_bytes(), at);
        text.reserve(decoder.max_utf8_buffer_length(bytes.len()).unwrap_or_default());
        if self.is_given {
            let (_, _, is_damaged) = decoder.decode_to_string(bytes, text, is_last);
            if is_damaged && self.damaged.is_none() {
                self.damaged = text.find(char::REPLACEMENT_CHARACTER).map(|at| line(text, at));
            }
            return Ok(());
        }
        // A legacy encoding takes any bytes, and would garble a line of UTF-8 without a word.
        let is_legacy = decoder.encoding().output_encoding() != UTF_8;
        let misfit = is_legacy.then(|| utf8_line(bytes)).flatten();
        let fitting = &bytes[..misfit.unwrap_or(bytes.len())];
        match (decoder.decode_to_string_without_replacement(fitting, text, is_last).0, misfit) {
            (DecoderResult::InputEmpty, None) => Ok(()),
            _ => Err(bad(format!(
                "line {} is not in {}, as other lines are; \
                 mend it, or give the file's encoding with --encoding (encoding)",
                line(text, text.len()),
                decoder.encoding().name()
            ))),
        }
    }

    /// What the user should know of the decoding so far.
    pub fn note(&self) -> Option<String> {
        let encoding = self.decoder.as_ref()?.encoding();
        let name = encoding.name();
        match self.damaged {
            Some(line) => Some(format!("what is not {name} became \u{FFFD}, first on line {line}")),
            None => (encoding != UTF_8).then(|| format!("read as {name}")),
        }
    }
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    if let Some((encoding, _)) = Encoding::for_bom(bytes) {
        return encoding;
    }
    let first = Encoding::ascii_valid_up_to(bytes);
    let sample = &bytes[..bytes.len().min(first + GUESSED_BYTES)];
    // A damaged UTF-8 file is refused at its damage, and never read as another encoding.
    if utf8_line(sample).is_some() {
        return UTF_8;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, sample.len() == bytes.len());
    detector.guess(domain_hint(sample), Utf8Detection::Allow)
}

/// What a browser would tell chardetng of an English text: its site's domain. English has too few
/// accents to go by, and its £ passes for the Polish Ł. With the hint, no Polish is ever guessed.
fn domain_hint(sample: &[u8]) -> Option<&'static [u8]> {
    let is_accented = |pair: &[u8]| !pair.is_ascii() && pair.iter().all(|&byte| byte >= b'A');
    let lines = sample.split(is_line_end).filter(|line| line.windows(2).any(is_accented));
    let lines = lines.collect::<Vec<_>>().join(&b' ');
    let words = WINDOWS_1252.decode_without_bom_handling(&lines).0;
    (words.is_empty() || identify(&words) == Language::ENGLISH).then_some(b"uk")
}

/// Where the first line starts that has more whole UTF-8 characters, beyond ASCII, than broken ones.
fn utf8_line(bytes: &[u8]) -> Option<usize> {
    let balance = |chunk: std::str::Utf8Chunk| {
        let whole = chunk.valid().chars().filter(|sign| !sign.is_ascii()).count();
        whole as isize - isize::from(!chunk.invalid().is_empty())
    };
    let is_utf8 =
        |line: &&[u8]| !line.is_ascii() && line.utf8_chunks().map(balance).sum::<isize>() > 0;
    let line = bytes.split(is_line_end).find(is_utf8)?;
    Some(line.as_ptr() as usize - bytes.as_ptr() as usize)
}

fn is_line_end(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

/// How many lines end in the first `length` bytes of a text.
pub(super) fn line_ends(text: &[u8], length: usize) -> u64 {
    let ends = memchr::memchr2_iter(b'\n', b'\r', &text[..length]);
    ends.filter(|&at| !text[at..].starts_with(b"\r\n")).count() as u64
}
