using Workerd = import "/workerd/workerd.capnp";

const config :Workerd.Config = (services = [(name = "main", worker = (
  compatibilityDate = "2025-06-01",
  modules = [
    (name = "index.js", esModule = embed "out/index.js"),
    (name = "classifier.wasm", wasm = embed "out/classifier.wasm"),
    (name = "analyzer.wasm", wasm = embed "out/analyzer.wasm"),
    (name = "html.wasm", wasm = embed "out/html.wasm"),
    (name = "trainer.wasm", wasm = embed "out/trainer.wasm"),
    (name = "en.sentiment.pack", data = embed "out/en.sentiment.pack"),
  ],
))]);
