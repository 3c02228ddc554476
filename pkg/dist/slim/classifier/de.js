export default {
  "de.sentiment": () => new URL("../../../packs/de.sentiment.pack", import.meta.url),
  "de.network": () => new URL("../../../packs/de.network.pack", import.meta.url),
};
