import { builtIn } from "../source.js";
import { SLICE_LENGTH, slicesOf } from "../texts.js";
const MOST_THREADS = 8;
const IDLE_MILLISECONDS = 20_000;
function cores() {
    return (globalThis.navigator?.hardwareConcurrency ??
        builtIn("node:os")?.availableParallelism() ??
        1);
}
export class Pool {
    main;
    #openTwin;
    #threads;
    #twins = [];
    #timer;
    #turn = Promise.resolve();
    constructor(main, openTwin, threads) {
        this.main = main;
        this.#openTwin = openTwin;
        this.#threads = threads ?? Math.min(cores(), MOST_THREADS);
    }
    inTurn(task) {
        const result = this.#turn.then(task);
        this.#turn = result.then(() => { }, () => { });
        return result;
    }
    setLanguages(languages) {
        if (languages.length === this.main.languages.length)
            return;
        this.main.languages.splice(0, Infinity, ...languages);
        this.#endTwins();
    }
    async map(lengths, grain, work) {
        const slices = slicesOf(lengths);
        const results = [];
        let hasFailed = false;
        const drain = async (remote) => {
            while (remote && !hasFailed && results.length < slices.length) {
                const result = (async () => work(remote, slices[results.length]))();
                results.push(result);
                await result.catch(() => {
                    hasFailed = true;
                });
            }
        };
        const feed = (remote) => Promise.all([drain(remote), drain(remote)]);
        clearTimeout(this.#timer);
        const threads = Math.min(this.#threads, Math.ceil((slices.length * SLICE_LENGTH) / grain));
        while (this.#twins.length + 1 < threads) {
            this.#twins.push(this.#openTwin([...this.main.languages]).catch(() => undefined));
        }
        const fed = feed(this.main);
        for (const twin of this.#twins)
            twin.then(feed);
        try {
            await fed;
            const values = [];
            for (const result of results)
                values.push(await result);
            return values;
        }
        finally {
            if (this.#twins.length > 0)
                this.#endTwinsWhenIdle();
        }
    }
    dispose() {
        this.main.dispose();
        this.#endTwins();
    }
    #endTwinsWhenIdle() {
        this.#timer = setTimeout(() => this.#endTwins(), IDLE_MILLISECONDS);
        this.#timer.unref?.();
    }
    #endTwins() {
        clearTimeout(this.#timer);
        for (const twin of this.#twins.splice(0))
            twin.then((remote) => remote?.dispose());
    }
}
