// Timers, for Node and the browser.

const BUDGET_SECONDS = 0.25;
const LEAST_PASSES = 3;

/** The seconds that one call takes, and its result. */
export async function once(call) {
  const start = performance.now();
  const result = await call();
  return { seconds: (performance.now() - start) / 1000, result };
}

/** The seconds of the fastest pass, which leaves out warming up and the machine's other work. */
export async function best(pass) {
  const passes = [];
  for (let spent = 0; passes.length < LEAST_PASSES || spent < BUDGET_SECONDS; spent += passes.at(-1)) {
    passes.push((await once(pass)).seconds);
  }
  return Math.min(...passes);
}
