export const shipped = {
  "en.aspects": () => new URL("../packs/en.aspects.pack", import.meta.url),
  "en.extractor": () => new URL("../packs/en.extractor.pack", import.meta.url),
  "en.keywords": () => new URL("../packs/en.keywords.pack", import.meta.url),
  "en.sentiment": () => new URL("../packs/en.sentiment.pack", import.meta.url),
  "en.syntax": () => new URL("../packs/en.syntax.pack", import.meta.url),
  "ru.aspects": () => new URL("../packs/ru.aspects.pack", import.meta.url),
  "ru.extractor": () => new URL("../packs/ru.extractor.pack", import.meta.url),
  "ru.keywords": () => new URL("../packs/ru.keywords.pack", import.meta.url),
  "ru.sentiment": () => new URL("../packs/ru.sentiment.pack", import.meta.url),
  "ru.syntax": () => new URL("../packs/ru.syntax.pack", import.meta.url),
};
