//! What the lab builds packs with. It is no part of the API, and changes without notice.

#[cfg(feature = "analyze")]
pub mod analyzer {
    pub use crate::analyzer::*;
}
#[cfg(feature = "analyze")]
pub mod aspects {
    pub use crate::aspects::*;
}
#[cfg(feature = "analyze")]
pub mod collect {
    pub use crate::collect::*;
}
pub mod collections {
    pub use crate::collections::*;
}
#[cfg(feature = "train")]
pub mod job {
    pub use crate::job::*;
}
#[cfg(feature = "analyze")]
pub mod keywords {
    pub use crate::keywords::*;
}
pub mod language {
    pub use crate::language::*;
}
#[cfg(feature = "analyze")]
pub mod learn {
    pub use crate::learn::*;
}
#[cfg(feature = "analyze")]
pub mod lexicon {
    pub use crate::lexicon::*;
}
pub mod pack {
    pub use crate::pack::*;
}
#[cfg(feature = "analyze")]
pub mod recommend {
    pub use crate::recommend::*;
}
pub mod sentiment {
    pub use crate::sentiment::*;
}
#[cfg(feature = "analyze")]
pub mod subjectivity {
    pub use crate::subjectivity::*;
}
#[cfg(feature = "analyze")]
pub mod syntax {
    pub use crate::syntax::*;
}
#[cfg(feature = "table")]
pub mod table {
    pub use crate::table::*;
}
pub mod text {
    pub use crate::text::*;
}
#[cfg(feature = "analyze")]
pub mod vectors {
    pub use crate::vectors::*;
}
#[cfg(feature = "analyze")]
pub mod topics {
    pub use crate::topics::*;
}
#[cfg(feature = "train")]
pub mod train {
    pub use crate::train::*;
}
