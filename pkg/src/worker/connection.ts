// Calls to a worker's handles. Calls of one tick travel together, and the worker ends with its last handle.

import { disposed, messageOf, OpinioError } from "../error.js";
import type { JobOptions } from "../job.js";
import type { Reply, Request } from "./protocol.js";

/** A worker of any runtime. */
export interface Thread {
  post(requests: Request[]): void;
  /** Says whether the program should wait for it before it exits. */
  setBusy(isBusy: boolean): void;
  end(): void;
}

export type Start = (receive: (replies: Reply[]) => void, fail: (cause: unknown) => void) => Thread;

interface Waiting extends JobOptions {
  resolve(value: unknown): void;
  reject(reason: unknown): void;
  /** Keeps a handle from being collected while it has a call out. */
  caller: Remote | undefined;
}

/** More calls than this in a message would make a long task of reading their replies. */
const MOST_CALLS = 500;

export class Connection {
  readonly #thread: Thread;
  readonly #waiting = new Map<number, Waiting>();
  readonly #handles = new Set<number>();
  #queue: Request[] = [];
  #lastId = 0;
  #ended: Error | undefined;

  constructor(start: Start) {
    try {
      this.#thread = start(
        (replies) => this.#receive(replies),
        (cause) => this.#end(failure(cause)),
      );
    } catch (cause) {
      throw failure(cause);
    }
  }

  call(target: number, method: string, args: unknown[], caller?: Remote, job: JobOptions = {}): Promise<unknown> {
    const id = ++this.#lastId;
    const { signal, onProgress } = job;
    const reply = new Promise((resolve, reject) => {
      if (this.#ended) throw this.#ended;
      signal?.throwIfAborted();
      if (this.#waiting.size === 0) this.#thread.setBusy(true);
      this.#waiting.set(id, { resolve, reject, onProgress, caller });
      this.#send({ id, target, method, args });
    });
    if (!signal) return reply;
    const abort = () => this.#cancel(id, signal.reason);
    signal.addEventListener("abort", abort);
    return reply.finally(() => signal.removeEventListener("abort", abort));
  }

  /** A call that makes a handle. */
  async open(noun: string, target: number, method: string, args: unknown[], caller?: Remote): Promise<Remote> {
    const reply = this.call(target, method, args, caller);
    const id = this.#lastId;
    this.#handles.add(id);
    try {
      return new Remote(this, noun, id, (await reply) as string[]);
    } catch (error) {
      this.#forget(id, noun);
      throw error;
    }
  }

  release(id: number, noun: string): void {
    if (this.#handles.size > 1) this.#send({ id: ++this.#lastId, target: id, method: "dispose", args: [] });
    this.#forget(id, noun);
  }

  #forget(id: number, noun: string): void {
    this.#handles.delete(id);
    if (this.#handles.size === 0) this.#end(disposed(noun));
  }

  #send(request: Request): void {
    if (this.#queue.length === 0) queueMicrotask(() => this.#flush());
    if (this.#queue.push(request) === MOST_CALLS) this.#flush();
  }

  #flush(): void {
    const requests = this.#queue;
    this.#queue = [];
    try {
      if (requests.length > 0 && !this.#ended) this.#thread.post(requests);
    } catch (cause) {
      for (const request of requests) if ("id" in request) this.#take(request.id)?.reject(failure(cause));
    }
  }

  #receive(replies: Reply[]): void {
    for (const reply of replies) {
      if ("value" in reply) {
        this.#take(reply.id)?.resolve(reply.value);
      } else if ("failure" in reply) {
        const { code, message } = reply.failure;
        this.#take(reply.id)?.reject(code ? new OpinioError(code, message) : new TypeError(message));
      } else {
        try {
          this.#waiting.get(reply.id)?.onProgress?.(reply.progress);
        } catch (thrown) {
          this.#cancel(reply.id, thrown);
        }
      }
    }
  }

  #cancel(id: number, reason: unknown): void {
    this.#send({ abort: id });
    this.#take(id)?.reject(reason);
  }

  #take(id: number): Waiting | undefined {
    const waiting = this.#waiting.get(id);
    if (this.#waiting.delete(id) && this.#waiting.size === 0) this.#thread.setBusy(false);
    return waiting;
  }

  #end(reason: Error): void {
    if (this.#ended) return;
    this.#ended = reason;
    for (const id of this.#waiting.keys()) this.#take(id)?.reject(reason);
    this.#thread.end();
  }
}

function failure(cause: unknown): OpinioError {
  return new OpinioError("WORKER_FAILED", `opinio's worker failed: ${messageOf(cause)}`, { cause });
}

const dropped = new FinalizationRegistry<{ connection: Connection; id: number; noun: string }>(
  ({ connection, id, noun }) => connection.release(id, noun),
);

/** A handle in the worker. */
export class Remote {
  readonly languages: string[];
  #connection: Connection | undefined;
  readonly #noun: string;
  readonly #id: number;

  constructor(connection: Connection, noun: string, id: number, languages: string[]) {
    this.#connection = connection;
    this.#noun = noun;
    this.#id = id;
    this.languages = languages;
    dropped.register(this, { connection, id, noun }, this);
  }

  #connected(): Connection {
    if (!this.#connection) throw disposed(this.#noun);
    return this.#connection;
  }

  call<T>(method: string, args: unknown[], job?: JobOptions): Promise<T> {
    return this.#connected().call(this.#id, method, args, this, job) as Promise<T>;
  }

  open(noun: string, method: string, args: unknown[]): Promise<Remote> {
    return this.#connected().open(noun, this.#id, method, args, this);
  }

  dispose(): void {
    dropped.unregister(this);
    this.#connection?.release(this.#id, this.#noun);
    this.#connection = undefined;
  }
}
