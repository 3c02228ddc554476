// Watches the memory of each wasm instance that is made after this module is imported.

/** Weak references to the memories, oldest first. */
export const memories = [];

WebAssembly.Instance = class extends WebAssembly.Instance {
  constructor(...parts) {
    super(...parts);
    memories.push(new WeakRef(this.exports.memory));
  }
};

/** The bytes of the newest instance, which are also its peak: a wasm memory never shrinks. */
export const lastMemory = () => memories.at(-1).deref().buffer.byteLength;
