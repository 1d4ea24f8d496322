import { track } from "../client/connection.ts";

/** Runs tasks one after another. A failure rejects its own promise and does not stop the rest. */
export class Queue {
  #last: Promise<unknown> = Promise.resolve();

  add<Result>(task: () => Promise<Result>): Promise<Result> {
    const result = this.#last.then(task);
    this.#last = result.catch(() => undefined);
    track(this.#last);
    // A fresh promise, so that a failure which nobody awaits still surfaces as an unhandled rejection.
    return result.then((value) => value);
  }
}
