// The worker for the open file.

import type { Verdict } from "opinio";
import type { TaggedOptions } from "opinio/train";
import { type Arrangement, Listing } from "./listing.js";
import { analyzer, trainer } from "./models.js";
import type { OnProgress } from "./progress.js";
import { serve } from "./serve.js";
import { type Corrections, Sheet } from "./sheet.js";
import type { Source } from "./source.js";
import { type SummarySettings, Themes } from "./themes.js";

let sheet: Sheet;
let themes: Themes;
let listing: Listing;

const services = serve({
  /** Loads what `open` needs, while the user looks for a file. */
  async load() {
    await Promise.all([trainer(), analyzer()]);
  },
  /** If this fails, the earlier file stays. */
  async open(source: Source, onProgress: OnProgress) {
    const next = await Sheet.open(source, onProgress);
    sheet?.batch.stop();
    sheet = next;
    themes = new Themes(sheet);
    listing = new Listing(sheet, themes);
    return sheet.overview;
  },
  correct(corrections: Corrections) {
    sheet.corrections = corrections;
  },
  counts: () => sheet.counts(),
  doubts: (start: number, count: number) => sheet.doubts(start, count),
  summarize: (settings: SummarySettings, onProgress: OnProgress) => themes.summarize(settings, onProgress),
  arrange: (arrangement: Arrangement) => listing.arrange(arrangement),
  rows: (start: number, count: number) => listing.rows(start, count),
  describe: (place: number) => listing.describe(place),
  /** The whole file as `opinio tag` writes it, with the themes and any corrections. */
  async write(format: TaggedOptions["format"]) {
    const writer = await trainer();
    const labels = sheet.verdicts.map((_, index) => sheet.correction(index) ?? null);
    // A corrected row has the user's label, and none of the figures of the verdict that it replaces.
    const verdicts = sheet.verdicts.map((verdict, index) =>
      labels[index]
        ? ({ ...verdict, label: labels[index], score: null, stars: null, probabilities: null } as unknown as Verdict)
        : verdict,
    );
    const hasColumn = labels.some(Boolean) || sheet.overview.corrections.size > 0;
    const added = { format, themes: themes.column(), corrections: hasColumn ? labels : undefined };
    const tagged = writer.writeTagged(sheet.bytes, verdicts, { ...sheet.overview.source.options, ...added });
    return { file: new Blob([tagged.bytes]), format: tagged.format };
  },
});
export type FileServices = typeof services;
