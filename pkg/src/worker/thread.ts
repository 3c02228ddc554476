// The worker's own script: it holds the handles and answers calls. It must not import the entry
// that starts it, or Next.js never finishes bundling.

import type { Rust } from "../../wasm/analyzer.js";
import { analyzerOf, type IndexOptions } from "../analyzer.js";
import { type Catalog, catalogOf, type Item } from "../catalog.js";
import { type Classifier, classifierOf } from "../classifier.js";
import { fromRust } from "../error.js";
import type { Progress } from "../job.js";
import { type AnalyzerSettings, openAnalyzer } from "../open-analyzer.js";
import { openClassifier } from "../open-classifier.js";
import type { Session } from "../session.js";
import shipped from "../shipped.js";
import { builtIn } from "../source.js";
import { openTrainer } from "../trainer.js";
import { type Call, type Failure, LOADER, type Reply, type Request } from "./protocol.js";

type Handle = Record<string, (...args: unknown[]) => unknown>;

/** Adds a form of `classifyAll` that is cheap to call from another thread, and has `prepare` give the languages. */
function withRecords(classifier: Classifier, session: Session): object {
  const classifyRun = (...args: Parameters<Rust.Engine["classifyRun"]>) => session.loaded.engine.classifyRun(...args);
  const prepare = (texts: string[]) => classifier.prepare(texts).then(() => classifier.languages);
  return { ...classifier, classifyRun, prepare };
}

/** Adds the parts of the jobs that threads share: any of them digests a slice, and one joins the digests. */
function withDigests(analyzer: object, session: Session<Rust.Engine>): object {
  function indexDigests(digests: Uint8Array[], { topics }: IndexOptions): Catalog {
    const index = session.loaded.engine.index([], topics === "shipped" ? undefined : topics);
    index.addDigests(digests);
    return catalogOf(index, session);
  }
  const digestItems = (items: Item[], first: number) => session.loaded.engine.digestItems(items, first);
  const joinDigests = (digests: Uint8Array[]) => session.loaded.engine.joinDigests(digests);
  const digest = (runs: Uint8Array[]) => session.loaded.engine.digest(runs);
  const summarize = (...args: Parameters<Rust.Engine["summarize"]>) => session.loaded.engine.summarize(...args);
  return { ...analyzer, digestItems, indexDigests, joinDigests, digest, summarize };
}

const loader = {
  classifier: (settings: AnalyzerSettings) =>
    openClassifier(settings, shipped).then((session) => withRecords(classifierOf(session), session)),
  analyzer: (settings: AnalyzerSettings) =>
    openAnalyzer(settings, shipped).then((opened) =>
      withDigests(withRecords(analyzerOf(opened), opened.session), opened.session),
    ),
  trainer: openTrainer,
};

const handles = new Map<number, object>([[LOADER, loader]]);
const jobs = new Map<number, AbortController>();

const parent = builtIn<typeof import("node:worker_threads")>("node:worker_threads")?.parentPort;
const post = (replies: Reply[]) => (parent ?? self).postMessage(replies);

/** A handle stays here, and only its languages go back. */
function succeed(id: number, value: unknown): Reply {
  if (typeof (value as Handle | undefined)?.dispose !== "function") return { id, value };
  handles.set(id, value as object);
  return { id, value: (value as Classifier).languages };
}

function fail(id: number, thrown: unknown): Reply {
  const { code, message } = fromRust(thrown) as Error & Failure;
  return { id, failure: { code, message } };
}

/** The reply to a call, unless that comes later. */
function answer({ id, target, method, args }: Call): Reply[] {
  if (method === "trainSentiment" || method === "extractLexicon") {
    const controller = new AbortController();
    jobs.set(id, controller);
    const onProgress = (progress: Progress) => post([{ id, progress }]);
    Object.assign(args.at(-1) as object, { signal: controller.signal, onProgress });
  }
  try {
    const value = (handles.get(target) as Handle)[method]?.(...args);
    if (method === "dispose") handles.delete(target);
    if (!(value instanceof Promise)) return [succeed(id, value)];
    value
      .then((result) => post([succeed(id, result)]))
      .catch((thrown) => post([fail(id, thrown)]))
      .finally(() => jobs.delete(id));
    return [];
  } catch (thrown) {
    return [fail(id, thrown)];
  }
}

function receive(requests: Request[]): void {
  const replies: Reply[] = [];
  for (const request of requests) {
    if ("abort" in request) jobs.get(request.abort)?.abort();
    else replies.push(...answer(request));
  }
  if (replies.length > 0) post(replies);
}

if (parent) parent.on("message", receive);
else self.onmessage = (event) => receive(event.data);
