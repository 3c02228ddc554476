// The tagged file and the report, to take away.

import type { TaggedOptions } from "opinio/train";
import { byId, download } from "../../parts/dom.js";
import { Status } from "../../parts/status.js";
import { stem } from "../../parts/words.js";
import { opened } from "../../state.js";
import { filledReport } from "../../summary/data.js";
import type { SummaryView } from "../../worker/themes.js";
import { fileWorker } from "../../workers.js";

/** `summarized` gives the summary as it stands, once it is ready. */
export function startDownloads(summarized: () => Promise<SummaryView | undefined>): void {
  const status = new Status(byId("tag-download-status"));
  const format = byId<HTMLSelectElement>("tag-format");

  /** Waits for the themes, and saves nothing if another file has been opened meanwhile. */
  const onClick = (save: (name: string, view: SummaryView | undefined) => Promise<void>) => () =>
    status.run(async () => {
      const overview = opened.get();
      const view = await summarized();
      if (overview && overview === opened.get()) await save(overview.source.name, view);
    });

  byId("tag-download").onclick = onClick(async (name) => {
    const tagged = await fileWorker.call("write", format.value as TaggedOptions["format"]);
    download(`${stem(name)}-tagged.${tagged.format}`, tagged.file);
  });
  byId("tag-report").onclick = onClick(async (name, view) => {
    if (!view) throw new Error("there is no report, since the themes could not be found");
    const response = await fetch("report.html");
    if (!response.ok) throw new Error(`could not load the report's template: the server answered ${response.status}`);
    const report = filledReport(await response.text(), { title: name, summary: view.summary, texts: view.texts });
    download(`${stem(name)}-report.html`, new Blob([report], { type: "text/html" }));
  });
  opened.watch((overview) => {
    if (!overview) return;
    status.clear();
    format.value = overview.format === "workbook" ? "xlsx" : "csv";
  });
}
