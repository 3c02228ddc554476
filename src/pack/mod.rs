//! Packs: versioned containers of one language's trained sections, and the rule that chooses among them.

mod container;
mod envelope;
mod lazy;
mod section;
mod selection;
mod set;
#[cfg(feature = "shipped")]
mod shipped;

pub use container::Pack;
#[cfg(feature = "analyze")]
pub use envelope::Envelope;
pub use lazy::Lazy;
pub use section::Section;
pub(crate) use section::damaged;
pub use selection::{Method, ModelSize, Selection};
pub use set::Packs;
