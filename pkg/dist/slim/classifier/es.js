export default {
  "es.sentiment": () => new URL("../../../packs/es.sentiment.pack", import.meta.url),
  "es.network": () => new URL("../../../packs/es.network.pack", import.meta.url),
};
