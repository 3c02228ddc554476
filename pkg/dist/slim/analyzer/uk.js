export default {
  "uk.sentiment": () => new URL("../../../packs/uk.sentiment.pack", import.meta.url),
  "uk.network": () => new URL("../../../packs/uk.network.pack", import.meta.url),
  "uk.vectors": () => new URL("../../../packs/uk.vectors.pack", import.meta.url),
};
