//! The sizes of the network, which training shares.

/// How many numbers stand for a word.
pub const WIDTH: usize = 32;
/// How many numbers a layer carries along the text in each direction.
pub const STATE: usize = 16;
/// To how many of a word's numbers each layer adds a product. Only four outputs follow the last.
pub const PRODUCTS: [usize; 2] = [WIDTH, WIDTH / 2];
/// How many layers there are.
pub const LAYERS: usize = PRODUCTS.len();
/// The outputs of a layer's gates: what is kept of both states, and then what is put in.
pub const GATES: usize = 4 * STATE;
/// The inputs of a layer's mix: a word, and both its states.
pub const READ: usize = WIDTH + 2 * STATE;
/// A word's polarity and neutrality, and then the weight of each.
pub const OUTPUTS: usize = 4;
/// The most terms that are read together.
pub const WINDOW: usize = 192;
