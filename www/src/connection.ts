// Calls to a worker, which starts when it is first needed.

import { proxy, wrap } from "comlink";

type Services = Record<string, (...values: never[]) => unknown>;
type Started = { worker: Worker; remote: Record<string, (...values: unknown[]) => Promise<unknown>> };

export class Connection<Offered extends Services> {
  readonly #script: URL;
  readonly #waiting = new Set<(error: Error) => void>();
  #started: Started | undefined;
  #greeting: [name: string, values: unknown[]] | undefined;

  /** `name` is that of a file in worker/, which the build puts beside this one. */
  constructor(name: string) {
    this.#script = new URL(`${name}.js`, import.meta.url);
  }

  /** Runs a service. A function among its arguments stays here, and is called back. */
  call<Name extends keyof Offered & string>(name: Name, ...values: Parameters<Offered[Name]>) {
    this.#started ??= this.#start();
    const sent = values.map((value: unknown) => (typeof value === "function" ? proxy(value) : value));
    type Result = Awaited<ReturnType<Offered[Name]>>;
    const answer = this.#started.remote[name]?.(...sent) as Promise<Result>;
    return new Promise<Result>((resolve, reject) => {
      this.#waiting.add(reject);
      answer.then(resolve, reject).finally(() => this.#waiting.delete(reject));
    });
  }

  /** Runs a service now if the worker has started, and before any other whenever it starts. */
  greet<Name extends keyof Offered & string>(name: Name, ...values: Parameters<Offered[Name]>): void {
    this.#greeting = [name, values];
    this.#started?.remote[name]?.(...values);
  }

  /** Ends the worker. The next call starts another. */
  #close(reason: Error): void {
    this.#started?.worker.terminate();
    this.#started = undefined;
    for (const reject of this.#waiting) reject(reason);
    this.#waiting.clear();
  }

  #start(): Started {
    const worker = new Worker(this.#script, { type: "module" });
    worker.onerror = (event) => {
      event.preventDefault();
      this.#close(new Error("the page could not load its worker; check the connection and try again"));
    };
    const remote = wrap(worker) as unknown as Started["remote"];
    if (this.#greeting) remote[this.#greeting[0]]?.(...this.#greeting[1]);
    return { worker, remote };
  }
}
