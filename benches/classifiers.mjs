// opinio's classifier and DistilBERT in transformers.js, each on one thread, in Node or in the browser.

import { best } from "./time.mjs";

/** Where the exported model is kept, from the repository's root. */
export const MODELS = "target/models";
export const DISTILBERT = "distilbert-sst2";

/** The address of a file of the repository: a path in Node, and one on the page's own server in the browser. */
const locate = (file) => decodeURIComponent(new URL(`../${file}`, import.meta.url).pathname);

/** Each imports and loads a system, and gives its function from a text to a score. */
export const CLASSIFIERS = {
  async opinio() {
    const classifier = await (await import("../pkg/dist/index.js")).loadClassifier();
    return (text) => classifier.classify(text).score;
  },
  async "transformers.js"() {
    const { env, pipeline } = await import("@huggingface/transformers");
    Object.assign(env, { allowRemoteModels: false, allowLocalModels: true, localModelPath: locate(MODELS) });
    Object.assign(env, { useBrowserCache: false, useWasmCache: false });
    // The runtime's smallest build. The default one, from a CDN, adds support for WebGPU and is twice the size.
    const runtime = locate("benches/node_modules/onnxruntime-web/dist/ort-wasm-simd-threaded");
    Object.assign(env.backends.onnx.wasm, {
      numThreads: 1,
      wasmPaths: { mjs: `${runtime}.mjs`, wasm: `${runtime}.wasm` },
    });
    const options = { dtype: "q8", session_options: { intraOpNumThreads: 1, interOpNumThreads: 1 } };
    const classify = await pipeline("sentiment-analysis", DISTILBERT, options);
    return async (text) => {
      const [{ label, score }] = await classify(text);
      return label === "POSITIVE" ? score : -score;
    };
  },
};

/** The mean seconds for a text of each list, one call at a time. */
export async function timeTexts(score, lists) {
  const figures = [];
  for (const texts of lists) {
    const seconds = await best(async () => {
      for (const text of texts) await score(text);
    });
    figures.push(seconds / texts.length);
  }
  return figures;
}
