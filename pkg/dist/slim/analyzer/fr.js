export default {
  "fr.sentiment": () => new URL("../../../packs/fr.sentiment.pack", import.meta.url),
  "fr.network": () => new URL("../../../packs/fr.network.pack", import.meta.url),
  "fr.vectors": () => new URL("../../../packs/fr.vectors.pack", import.meta.url),
};
