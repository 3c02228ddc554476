export default {
  "pt.sentiment": () => new URL("../../../packs/pt.sentiment.pack", import.meta.url),
  "pt.network": () => new URL("../../../packs/pt.network.pack", import.meta.url),
};
