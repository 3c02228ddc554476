export default {
  "ru.sentiment": () => new URL("../../../packs/ru.sentiment.pack", import.meta.url),
  "ru.network": () => new URL("../../../packs/ru.network.pack", import.meta.url),
};
