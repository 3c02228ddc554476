// The page's three workers, each started when it is first needed.

import type { Answer, Question, Services } from "./worker/main.js";
import type { Progress } from "./worker/progress.js";

type Argument<Name extends keyof Services> = Parameters<Services[Name]>[0];
type Result<Name extends keyof Services> = Awaited<ReturnType<Services[Name]>>;

/** A failure in a worker, with the package's error code if it has one. */
export class Failure extends Error {
  readonly code: string | undefined;

  constructor(message: string, code?: string) {
    super(message);
    this.code = code;
  }
}

/** A worker whose services are called by name. */
class Link {
  #worker: Worker | undefined;
  #waiting = new Map<number, (answer: Answer) => void>();
  #asked = 0;

  call<Name extends keyof Services>(
    name: Name,
    argument: Argument<Name>,
    onProgress?: (progress: Progress) => void,
  ): Promise<Result<Name>> {
    const id = this.#asked++;
    return new Promise((resolve, reject) => {
      this.#waiting.set(id, (answer) => {
        if ("progress" in answer) return onProgress?.(answer.progress);
        this.#waiting.delete(id);
        if ("result" in answer) resolve(answer.result as Result<Name>);
        else reject(new Failure(answer.message, answer.code));
      });
      this.#worker ??= this.#start();
      this.#worker.postMessage({ id, name, argument } satisfies Question);
    });
  }

  #start(): Worker {
    const worker = new Worker("js/worker.js", { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<Answer>) => this.#waiting.get(data.id)?.(data);
    worker.onerror = () => {
      worker.terminate();
      this.#worker = undefined;
      const message = "the page could not load its worker; check the connection and try again";
      for (const [id, settle] of this.#waiting) settle({ id, message, code: undefined });
    };
    return worker;
  }
}

/** Judges what is typed. */
export const typist = new Link();
/** Holds the tagged file, and answers the table as it scrolls. */
export const clerk = new Link();
/** Does the long jobs, which would hold the other two up: aspects, catalogs and training. */
export const scholar = new Link();
