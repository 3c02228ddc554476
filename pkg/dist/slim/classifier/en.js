export default {
  "en.sentiment": () => new URL("../../../packs/en.sentiment.pack", import.meta.url),
  "en.network": () => new URL("../../../packs/en.network.pack", import.meta.url),
};
