export default {
  "id.sentiment": () => new URL("../../../packs/id.sentiment.pack", import.meta.url),
  "id.network": () => new URL("../../../packs/id.network.pack", import.meta.url),
};
