//! Front coding: sorted words, each as the count of bytes that it shares with the one before, and
//! then its other bytes.

/// Words hold no control characters, so a byte below this starts the next word.
const FIRST_LETTER: u8 = b' ';

/// Codes words, which take the least room when they are sorted.
#[cfg(feature = "train")]
pub fn encode<'a>(words: impl IntoIterator<Item = &'a str>) -> Vec<u8> {
    let (mut coded, mut last) = (Vec::new(), &[][..]);
    for word in words.into_iter().map(str::as_bytes) {
        let shared = word.iter().zip(last).take_while(|(a, b)| a == b).count();
        let shared = shared.min(usize::from(FIRST_LETTER) - 1);
        coded.push(shared as u8);
        coded.extend_from_slice(&word[shared..]);
        last = word;
    }
    coded
}

/// Shows each word to `visit`, with its index.
pub fn decode(coded: &[u8], mut visit: impl FnMut(usize, &[u8])) {
    let mut word = Vec::new();
    for (index, entry) in coded.chunk_by(|_, &next| next >= FIRST_LETTER).enumerate() {
        word.truncate(entry[0].into());
        word.extend_from_slice(&entry[1..]);
        visit(index, &word);
    }
}
