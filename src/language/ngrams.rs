//! The detector's features of a word. A change here needs a new `data/detector.bin`.

/// Letters past this many add nothing.
const MOST_LETTERS: usize = 20;
/// From here on, all letters are one: Chinese and Japanese differ by kana, which come before.
const IDEOGRAPH: u32 = 0x3400;

/// Visits the row, out of `rows`, of a folded word itself, and of each of its runs of two to four
/// letters. The word's two edges count as letters.
#[inline(always)]
pub fn each_ngram(word: &str, rows: u32, mut visit: impl FnMut(usize)) {
    let extend = |hash: u32, letter: u32| (hash.rotate_left(13) ^ letter).wrapping_mul(0x9E37_79B1);
    let mut visit = |hash: u32| visit(((u64::from(hash) * u64::from(rows)) >> 32) as usize);
    let letters = word.chars().take(MOST_LETTERS).map(|letter| u32::from(letter).min(IDEOGRAPH));
    let edge = u32::from(b' ');
    // The hashes of the last letter, the last two, the last three, and all so far.
    let (mut one, mut two, mut three, mut whole) = (extend(0, edge), 0, 0, 1);
    for (index, letter) in letters.chain([edge]).enumerate() {
        if index >= 2 {
            visit(extend(three, letter));
        }
        (three, two, one) = (extend(two, letter), extend(one, letter), extend(0, letter));
        whole = extend(whole, letter);
        if index >= 1 {
            visit(three);
        }
        visit(two);
    }
    visit(whole);
}
