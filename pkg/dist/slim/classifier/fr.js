export default {
  "fr.sentiment": () => new URL("../../../packs/fr.sentiment.pack", import.meta.url),
  "fr.network": () => new URL("../../../packs/fr.network.pack", import.meta.url),
};
