export default {
  "it.sentiment": () => new URL("../../../packs/it.sentiment.pack", import.meta.url),
  "it.network": () => new URL("../../../packs/it.network.pack", import.meta.url),
  "it.vectors": () => new URL("../../../packs/it.vectors.pack", import.meta.url),
};
