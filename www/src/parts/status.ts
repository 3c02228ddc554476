// The place where a job shows its progress, or why it failed.

import type { OnProgress } from "../worker/progress.js";
import { button, type Child, fill, h, set } from "./dom.js";
import { capitalized } from "./words.js";

/** A message for this page: the package's own goes on to name options that only programs have. */
export function plainly(error: unknown): string {
  const message = typeof error === "string" ? error : (error as Error).message;
  return `${message.replace(/; [^;]*[ (]--[a-z-]+[ )][^;]*$/, "")}.`;
}

export class Status {
  readonly #place: HTMLElement;
  #jobs = 0;

  constructor(place: HTMLElement) {
    this.#place = place;
    place.classList.add("status");
  }

  /** Shows a failure, with any ways out of it, and brings it into view unless the user is typing. */
  alert(message: string, ...remedies: Child[]): void {
    const alert = set(h("div.alert", h("p", message), ...remedies), { role: "alert" });
    fill(this.#place, alert);
    if (!document.activeElement?.matches("textarea")) alert.scrollIntoView({ block: "nearest" });
  }

  /** Shows an error, and offers to try again if there is a way to. */
  fail(error: unknown, retry?: () => void): void {
    this.alert(capitalized(plainly(error)), retry && button("button.small", () => retry(), "Try again"));
  }

  /** Drops the message, and the result of any job that is still running. */
  clear(): void {
    this.#jobs++;
    fill(this.#place);
  }

  /**
   * Runs a job under a progress bar. Gives undefined if the job fails, is cancelled, or is
   * overtaken by a later one.
   */
  async run<T>(
    job: (onProgress: OnProgress) => Promise<T>,
    { onCancel, onFailure }: { onCancel?: () => void; onFailure?: (error: unknown) => void } = {},
  ): Promise<T | undefined> {
    const ticket = ++this.#jobs;
    const [bar, name] = [h("progress"), h("span", "Working")];
    fill(this.#place, h("div.working", h("label", name, bar), onCancel && button("button.small", onCancel, "Cancel")));
    try {
      const result = await job(({ stage, fraction }) => {
        name.textContent = capitalized(stage);
        if (fraction !== undefined) bar.value = fraction;
      });
      if (ticket !== this.#jobs) return undefined;
      this.clear();
      return result;
    } catch (error) {
      if (ticket !== this.#jobs) return undefined;
      if ((error as Error).name === "AbortError") this.clear();
      else if (onFailure) onFailure(error);
      else this.fail(error);
      return undefined;
    }
  }
}
