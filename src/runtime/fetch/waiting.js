// Waits that a timeout or an AbortSignal can end.

/**
 * `work`, unless a signal aborts or the time runs out first.
 * @template T
 * @param {Promise<T>} work
 * @param {AbortSignal[]} signals
 * @param {number} [milliseconds]
 * @param {string} [call] For the timeout's message.
 * @returns {Promise<T>}
 */
export function within(work, signals, milliseconds = Infinity, call) {
  return new Promise((resolve, reject) => {
    /** @type {<V>(settle: (value: V) => void) => (value: V) => void} */
    const finish = (settle) => (value) => {
      clearTimeout(timer);
      for (const signal of signals) signal.removeEventListener("abort", abort);
      settle(value);
    };
    const fail = finish(reject);
    const abort = () => fail(signals.find((signal) => signal.aborted)?.reason);
    const expire = () => fail(namedError("TimeoutError", `${call} timed out after ${milliseconds} ms`));
    // Timers overflow past 2^31.
    const timer = milliseconds < 2 ** 31 ? setTimeout(expire, milliseconds) : undefined;
    for (const signal of signals) signal.addEventListener("abort", abort);
    if (signals.some((signal) => signal.aborted)) abort();
    work.then(finish(resolve), fail);
  });
}

/**
 * @param {number} milliseconds
 * @param {AbortSignal[]} signals
 */
export function sleep(milliseconds, signals) {
  /** @type {ReturnType<typeof setTimeout>} */
  let timer;
  const elapsed = new Promise((resolve) => (timer = setTimeout(resolve, milliseconds)));
  return within(elapsed, signals).finally(() => clearTimeout(timer));
}

/** @type {(name: string, message: string, options?: ErrorOptions) => Error} */
export const namedError = (name, message, options) => Object.assign(new Error(message, options), { name });
