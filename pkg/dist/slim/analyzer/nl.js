export default {
  "nl.sentiment": () => new URL("../../../packs/nl.sentiment.pack", import.meta.url),
  "nl.network": () => new URL("../../../packs/nl.network.pack", import.meta.url),
  "nl.vectors": () => new URL("../../../packs/nl.vectors.pack", import.meta.url),
};
