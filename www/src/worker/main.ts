// A worker: runs the service that each message names.

import { recommend, sampleText } from "./catalog.js";
import { countExamples, extractLexicon, train } from "./lessons.js";
import { cancel, type Progress, type Report } from "./progress.js";
import { arrange, describe, doubts, open, prepare, rows, toCsv } from "./sheet.js";
import { summarize } from "./summary.js";
import { analyze, collect, explain } from "./texts.js";

const services = {
  ...{ analyze, collect, explain },
  ...{ arrange, describe, doubts, open, prepare, rows, toCsv },
  ...{ cancel, countExamples, extractLexicon, recommend, sampleText, summarize, train },
};

export type Services = typeof services;
export type Question = { id: number; name: keyof Services; argument: unknown };
export type Answer = { id: number } & (
  | { progress: Progress }
  | { result: unknown }
  | { message: string; code: string | undefined }
);

const answer: (answer: Answer) => void = postMessage;

addEventListener("message", async ({ data: { id, name, argument } }: MessageEvent<Question>) => {
  const service = services[name] as (argument: unknown, report: Report) => unknown;
  try {
    answer({ id, result: await service(argument, (progress) => answer({ id, progress })) });
  } catch (thrown) {
    const error = thrown as Error & { code?: string };
    answer({ id, message: error.message, code: error.name === "AbortError" ? "CANCELLED" : error.code });
  }
});
