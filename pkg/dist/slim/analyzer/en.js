export default {
  "en.sentiment": () => new URL("../../../packs/en.sentiment.pack", import.meta.url),
  "en.network": () => new URL("../../../packs/en.network.pack", import.meta.url),
  "en.syntax": () => new URL("../../../packs/en.syntax.pack", import.meta.url),
  "en.keywords": () => new URL("../../../packs/en.keywords.pack", import.meta.url),
  "en.aspects": () => new URL("../../../packs/en.aspects.pack", import.meta.url),
  "en.topics": () => new URL("../../../packs/en.topics.pack", import.meta.url),
  "en.subjectivity": () => new URL("../../../packs/en.subjectivity.pack", import.meta.url),
  "en.vectors": () => new URL("../../../packs/en.vectors.pack", import.meta.url),
  "en.meta": () => new URL("../../../packs/en.meta.pack", import.meta.url),
};
