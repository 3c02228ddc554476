export default {
  "ru.sentiment": () => new URL("../../../packs/ru.sentiment.pack", import.meta.url),
  "ru.network": () => new URL("../../../packs/ru.network.pack", import.meta.url),
  "ru.syntax": () => new URL("../../../packs/ru.syntax.pack", import.meta.url),
  "ru.keywords": () => new URL("../../../packs/ru.keywords.pack", import.meta.url),
  "ru.aspects": () => new URL("../../../packs/ru.aspects.pack", import.meta.url),
  "ru.topics": () => new URL("../../../packs/ru.topics.pack", import.meta.url),
  "ru.subjectivity": () => new URL("../../../packs/ru.subjectivity.pack", import.meta.url),
  "ru.vectors": () => new URL("../../../packs/ru.vectors.pack", import.meta.url),
  "ru.meta": () => new URL("../../../packs/ru.meta.pack", import.meta.url),
};
