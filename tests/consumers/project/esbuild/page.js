import { loadClassifier } from "opinio";
import pack from "opinio/packs/en.sentiment.pack";
import wasm from "opinio/wasm/classifier.wasm";

loadClassifier({ wasm, packs: [pack] }).then((classifier) => {
  document.querySelector("output").append(classifier.classify("I love it").label);
});
