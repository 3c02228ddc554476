export default {
  "pl.sentiment": () => new URL("../../../packs/pl.sentiment.pack", import.meta.url),
  "pl.network": () => new URL("../../../packs/pl.network.pack", import.meta.url),
  "pl.vectors": () => new URL("../../../packs/pl.vectors.pack", import.meta.url),
};
