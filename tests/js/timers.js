// Fake timers. Node has its own, but in Node 18, which Debian 12 ships, they clear and repeat wrongly.

const timers = new Set();
let now = 0;

function start(callback, delay, repeats) {
  const timer = { callback, due: now + delay, every: repeats ? delay : null };
  timers.add(timer);
  return timer;
}

function promisesSettled() {
  return new Promise((resolve) => setImmediate(resolve));
}

/** From now on, time passes only in `wait`. Timers from before are forgotten. */
export function fakeTimers() {
  timers.clear();
  globalThis.setTimeout = (callback, delay = 0) => start(callback, delay, false);
  globalThis.setInterval = (callback, delay) => start(callback, delay, true);
  globalThis.clearTimeout = globalThis.clearInterval = (timer) => timers.delete(timer);
}

export function fakeNow() {
  return now;
}

/** Runs each timer that falls due in this time, and lets promises settle before and after it. */
export async function wait(milliseconds = 0) {
  const end = now + milliseconds;
  for (;;) {
    await promisesSettled();
    const [next] = [...timers].sort((one, other) => one.due - other.due);
    if (!next || next.due > end) break;
    now = next.due;
    if (next.every) next.due += next.every;
    else timers.delete(next);
    next.callback();
  }
  now = end;
}
