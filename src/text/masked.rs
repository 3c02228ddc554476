//! Swearing with masked letters, such as `sh!t` and `f***`, read as the word that it hides.

use std::sync::LazyLock;

static STEMS: LazyLock<Vec<&str>> = LazyLock::new(|| {
    let lines =
        include_str!("../../data/swearing.txt").lines().filter(|line| !line.starts_with('#'));
    lines.flat_map(|line| line.split(' ')).collect()
});

/// Whether people write this character in place of a letter.
pub fn is_mask(character: char) -> bool {
    matches!(character, '*' | '#' | '!' | '@' | '$')
}

/// Fills in the masks of the folded word that starts at a position, if it spells a swear word.
pub fn unmask(folded: &mut String, start: usize) {
    if folded[start..].bytes().any(|byte| is_mask(byte.into()))
        && let Some(plain) = unmasked(&folded[start..])
    {
        folded.truncate(start);
        folded.push_str(&plain);
    }
}

/// A lower-case word with its masks filled in, if they all lie within a listed word that it starts with.
fn unmasked(word: &str) -> Option<String> {
    let first = word.bytes().next()?;
    STEMS.iter().filter(|stem| stem.bytes().next() == Some(first)).find_map(|stem| {
        let mut written = word.chars();
        let fits = stem.chars().all(|letter| match written.next() {
            Some('*' | '#') => true,
            Some('!') => letter == 'i',
            Some('@') => matches!(letter, 'a' | 'а'),
            Some('$') => letter == 's',
            other => other == Some(letter),
        });
        let ending = written.as_str();
        (fits && !ending.contains(is_mask)).then(|| [stem, ending].concat())
    })
}
