// `setTimeout` and `setInterval`. The worker polls them, and sleeps until the next one is due.

/** @typedef {{ id: number, due: number, period?: number, fire: () => void }} Timer */

/**
 * The pending timers, the soonest first.
 * @type {Timer[]}
 */
const timers = [];
let lastTimer = 0;

// Keep the original, since a script may replace `Date.now`.
const { now } = Date;

/** @param {Timer} timer */
function schedule(timer) {
  timers.splice(timers.findLastIndex(({ due }) => due <= timer.due) + 1, 0, timer);
  return timer.id;
}

/** @type {(repeats: boolean) => (callback: Function, delay?: number, ...args: unknown[]) => number} */
const timerSetter =
  (repeats) =>
  (callback, delay, ...args) => {
    if (typeof callback !== "function") throw new TypeError("A timer needs a function");
    const wait = Math.max(Number(delay) || 0, 0);
    const period = repeats ? Math.max(wait, 1) : undefined;
    return schedule({ id: ++lastTimer, due: now() + wait, period, fire: () => callback(...args) });
  };

export const setTimeout = timerSetter(false);
export const setInterval = timerSetter(true);

/** @param {number} id */
export function clearTimer(id) {
  const at = timers.findLastIndex((timer) => timer.id === id);
  if (at >= 0) timers.splice(at, 1);
}

/**
 * Fires the first timer if it is due. Gives the milliseconds until the next poll, or `undefined` if no timer is set.
 * @returns {number | undefined}
 */
export function fireTimer() {
  const [timer] = timers;
  if (!timer) return undefined;
  const wait = timer.due - now();
  if (wait > 0) return wait;
  timers.shift();
  if (timer.period) schedule({ ...timer, due: now() + timer.period });
  timer.fire();
  return 0;
}
