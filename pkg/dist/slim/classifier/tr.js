export default {
  "tr.sentiment": () => new URL("../../../packs/tr.sentiment.pack", import.meta.url),
  "tr.network": () => new URL("../../../packs/tr.network.pack", import.meta.url),
};
