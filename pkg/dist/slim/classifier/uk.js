export default {
  "uk.sentiment": () => new URL("../../../packs/uk.sentiment.pack", import.meta.url),
  "uk.network": () => new URL("../../../packs/uk.network.pack", import.meta.url),
};
