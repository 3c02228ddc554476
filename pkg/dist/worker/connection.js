import { disposed, messageOf, OpinioError } from "../error.js";
const MOST_CALLS = 500;
export class Connection {
    #thread;
    #waiting = new Map();
    #handles = new Set();
    #queue = [];
    #lastId = 0;
    #ended;
    constructor(start) {
        try {
            this.#thread = start((replies) => this.#receive(replies), (cause) => this.#end(failure(cause)));
        }
        catch (cause) {
            throw failure(cause);
        }
    }
    call(target, method, args, caller, job = {}) {
        const id = ++this.#lastId;
        const { signal, onProgress } = job;
        const reply = new Promise((resolve, reject) => {
            if (this.#ended)
                throw this.#ended;
            signal?.throwIfAborted();
            if (this.#waiting.size === 0)
                this.#thread.setBusy(true);
            this.#waiting.set(id, { resolve, reject, onProgress, caller });
            this.#send({ id, target, method, args });
        });
        if (!signal)
            return reply;
        const abort = () => this.#cancel(id, signal.reason);
        signal.addEventListener("abort", abort);
        return reply.finally(() => signal.removeEventListener("abort", abort));
    }
    async open(noun, target, method, args, caller) {
        const reply = this.call(target, method, args, caller);
        const id = this.#lastId;
        this.#handles.add(id);
        try {
            return new Remote(this, noun, id, (await reply));
        }
        catch (error) {
            this.#forget(id, noun);
            throw error;
        }
    }
    release(id, noun) {
        if (this.#handles.size > 1)
            this.#send({ id: ++this.#lastId, target: id, method: "dispose", args: [] });
        this.#forget(id, noun);
    }
    #forget(id, noun) {
        this.#handles.delete(id);
        if (this.#handles.size === 0)
            this.#end(disposed(noun));
    }
    #send(request) {
        if (this.#queue.length === 0)
            queueMicrotask(() => this.#flush());
        if (this.#queue.push(request) === MOST_CALLS)
            this.#flush();
    }
    #flush() {
        const requests = this.#queue;
        this.#queue = [];
        try {
            if (requests.length > 0 && !this.#ended)
                this.#thread.post(requests);
        }
        catch (cause) {
            for (const request of requests)
                if ("id" in request)
                    this.#take(request.id)?.reject(failure(cause));
        }
    }
    #receive(replies) {
        for (const reply of replies) {
            if ("value" in reply) {
                this.#take(reply.id)?.resolve(reply.value);
            }
            else if ("failure" in reply) {
                const { code, message } = reply.failure;
                this.#take(reply.id)?.reject(code ? new OpinioError(code, message) : new TypeError(message));
            }
            else {
                try {
                    this.#waiting.get(reply.id)?.onProgress?.(reply.progress);
                }
                catch (thrown) {
                    this.#cancel(reply.id, thrown);
                }
            }
        }
    }
    #cancel(id, reason) {
        this.#send({ abort: id });
        this.#take(id)?.reject(reason);
    }
    #take(id) {
        const waiting = this.#waiting.get(id);
        if (this.#waiting.delete(id) && this.#waiting.size === 0)
            this.#thread.setBusy(false);
        return waiting;
    }
    #end(reason) {
        if (this.#ended)
            return;
        this.#ended = reason;
        for (const id of this.#waiting.keys())
            this.#take(id)?.reject(reason);
        this.#thread.end();
    }
}
function failure(cause) {
    return new OpinioError("WORKER_FAILED", `opinio's worker failed: ${messageOf(cause)}`, { cause });
}
const dropped = new FinalizationRegistry(({ connection, id, noun }) => connection.release(id, noun));
export class Remote {
    languages;
    #connection;
    #noun;
    #id;
    constructor(connection, noun, id, languages) {
        this.#connection = connection;
        this.#noun = noun;
        this.#id = id;
        this.languages = languages;
        dropped.register(this, { connection, id, noun }, this);
    }
    #connected() {
        if (!this.#connection)
            throw disposed(this.#noun);
        return this.#connection;
    }
    call(method, args, job) {
        return this.#connected().call(this.#id, method, args, this, job);
    }
    open(noun, method, args) {
        return this.#connected().open(noun, this.#id, method, args, this);
    }
    dispose() {
        dropped.unregister(this);
        this.#connection?.release(this.#id, this.#noun);
        this.#connection = undefined;
    }
}
