import { analyzerOf } from "../analyzer.js";
import { catalogOf } from "../catalog.js";
import { classifierOf } from "../classifier.js";
import { fromRust } from "../error.js";
import { openAnalyzer } from "../open-analyzer.js";
import { openClassifier } from "../open-classifier.js";
import shipped from "../shipped.js";
import { builtIn } from "../source.js";
import { openTrainer } from "../trainer.js";
import { LOADER } from "./protocol.js";
function withRecords(classifier, session) {
    const classifyRun = (...args) => session.loaded.engine.classifyRun(...args);
    const prepare = (texts) => classifier.prepare(texts).then(() => classifier.languages);
    return { ...classifier, classifyRun, prepare };
}
function withDigests(analyzer, session) {
    function indexDigests(digests, { topics }) {
        const index = session.loaded.engine.index([], topics === "shipped" ? undefined : topics);
        index.addDigests(digests);
        return catalogOf(index, session);
    }
    const digestItems = (items, first) => session.loaded.engine.digestItems(items, first);
    const joinDigests = (digests) => session.loaded.engine.joinDigests(digests);
    const digest = (runs) => session.loaded.engine.digest(runs);
    const summarize = (...args) => session.loaded.engine.summarize(...args);
    return { ...analyzer, digestItems, indexDigests, joinDigests, digest, summarize };
}
const loader = {
    classifier: (settings) => openClassifier(settings, shipped).then((session) => withRecords(classifierOf(session), session)),
    analyzer: (settings) => openAnalyzer(settings, shipped).then((opened) => withDigests(withRecords(analyzerOf(opened), opened.session), opened.session)),
    trainer: openTrainer,
};
const handles = new Map([[LOADER, loader]]);
const jobs = new Map();
const parent = builtIn("node:worker_threads")?.parentPort;
const post = (replies) => (parent ?? self).postMessage(replies);
function succeed(id, value) {
    if (typeof value?.dispose !== "function")
        return { id, value };
    handles.set(id, value);
    return { id, value: value.languages };
}
function fail(id, thrown) {
    const { code, message } = fromRust(thrown);
    return { id, failure: { code, message } };
}
function answer({ id, target, method, args }) {
    if (method === "trainSentiment" || method === "extractLexicon") {
        const controller = new AbortController();
        jobs.set(id, controller);
        const onProgress = (progress) => post([{ id, progress }]);
        Object.assign(args.at(-1), { signal: controller.signal, onProgress });
    }
    try {
        const value = handles.get(target)[method]?.(...args);
        if (method === "dispose")
            handles.delete(target);
        if (!(value instanceof Promise))
            return [succeed(id, value)];
        value
            .then((result) => post([succeed(id, result)]))
            .catch((thrown) => post([fail(id, thrown)]))
            .finally(() => jobs.delete(id));
        return [];
    }
    catch (thrown) {
        return [fail(id, thrown)];
    }
}
function receive(requests) {
    const replies = [];
    for (const request of requests) {
        if ("abort" in request)
            jobs.get(request.abort)?.abort();
        else
            replies.push(...answer(request));
    }
    if (replies.length > 0)
        post(replies);
}
if (parent)
    parent.on("message", receive);
else
    self.onmessage = (event) => receive(event.data);
