//! Emphasis: a word makes those after it in its sentence count for more ("overall") or less ("thought").

/// The scale of a word that nothing emphasizes.
pub const PLAIN: i32 = 128;
/// What is left of a word's emphasis after each further word.
#[cfg(feature = "train")]
pub const FADING: f32 = 7.0 / 8.0;

/// The emphasis that the words so far have left.
#[derive(Clone, Copy, Debug, Default)]
pub struct Emphasis(i32);

impl Emphasis {
    /// The scale of the next word, which then adds its own emphasis. It never turns a word round.
    #[inline(always)]
    pub fn next(&mut self, own: i8) -> i32 {
        let scale = (PLAIN + self.0).clamp(PLAIN / 4, PLAIN * 3);
        self.0 += i32::from(own) - (self.0 >> 3);
        scale
    }
}
