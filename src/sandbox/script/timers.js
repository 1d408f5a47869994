// Timers. The worker asks how long it may sleep, and then for the next one to be fired.

/** @type {Map<number, { due: number, period?: number, fire: () => void }>} */
const timers = new Map();
let lastTimer = 0;

// A script may replace `Date.now`.
const { now } = Date;

/** @type {(repeats: boolean) => (callback: Function, delay?: number, ...args: unknown[]) => number} */
const timerSetter =
  (repeats) =>
  (callback, delay, ...args) => {
    if (typeof callback !== "function") throw new TypeError("A timer needs a function");
    const wait = Math.max(Number(delay) || 0, 0);
    timers.set(++lastTimer, { due: now() + wait, period: repeats ? Math.max(wait, 1) : undefined, fire: () => callback(...args) });
    return lastTimer;
  };

export const setTimeout = timerSetter(false);
export const setInterval = timerSetter(true);

/** @type {(id: number) => void} */
export const clearTimer = (id) => void timers.delete(id);

/**
 * Fires the first timer if it is due. Gives the milliseconds until it is worth asking again, if it ever is.
 * @returns {number | undefined}
 */
export function fireTimer() {
  if (timers.size === 0) return undefined;
  const [id, timer] = [...timers].reduce((first, each) => (each[1].due < first[1].due ? each : first));
  const wait = timer.due - now();
  if (wait > 0) return wait;
  if (timer.period) timer.due = now() + timer.period;
  else timers.delete(id);
  timer.fire();
  return 0;
}
