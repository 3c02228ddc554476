//! The stray HTML tags and the links that turn up in review text.

const LONGEST_TAG: usize = 512;
const BLOCK_TAGS: &str = "br p li ul ol div tr td th table h1 h2 h3 h4 h5 h6 hr blockquote";
const INLINE_TAGS: &str = "a b i u s em strong span font img sub sup small";
const TOP_LEVEL_DOMAINS: &str = "com org net ru io gov edu";

/// An HTML tag.
pub struct Tag {
    pub end: usize,
    /// Whether it starts a new line on a page.
    pub breaks: bool,
}

/// The common HTML tag at `start`. Other text in angle brackets is ordinary text.
pub fn tag_at(text: &str, start: usize) -> Option<Tag> {
    let inside = &text[start + 1..];
    let length = inside.bytes().take(LONGEST_TAG).position(|byte| matches!(byte, b'<' | b'>'))?;
    let (name, attributes) = leading_name(inside[..length].trim_start_matches('/'));
    let well_formed =
        inside.as_bytes()[length] == b'>' && (attributes.len() <= 2 || attributes.contains('='));
    let breaks = lists(BLOCK_TAGS, name);
    (well_formed && (breaks || lists(INLINE_TAGS, name)))
        .then_some(Tag { end: start + length + 2, breaks })
}

/// Whether the text after a full stop makes a host name of what came before, as `com/page` does.
pub fn is_top_level_domain(after_stop: &str) -> bool {
    let (name, _) = leading_name(after_stop);
    (2..=3).contains(&name.len()) && lists(TOP_LEVEL_DOMAINS, name)
}

/// Where the link that runs through `position` ends. Closing punctuation is not a part of it.
pub fn link_end(text: &str, position: usize) -> usize {
    let rest = &text[position..];
    let length = rest
        .find(|next: char| !next.is_ascii_graphic() || matches!(next, '<' | '>' | '"' | ','))
        .unwrap_or(rest.len());
    position + rest[..length].trim_end_matches(['.', '!', '?', ')', ';', ':']).len().max(1)
}

fn leading_name(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take(12).take_while(u8::is_ascii_alphanumeric).count())
}

fn lists(names: &str, name: &str) -> bool {
    names.split(' ').any(|listed| listed.eq_ignore_ascii_case(name))
}
