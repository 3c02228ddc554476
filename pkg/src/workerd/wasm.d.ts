// workerd compiles a wasm file that is imported, and forbids compiling one at run time.
declare module "*.wasm" {
  const module: WebAssembly.Module;
  export default module;
}
