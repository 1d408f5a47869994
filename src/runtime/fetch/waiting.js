// Waits that an AbortSignal can end.

/**
 * A signal that aborts when either does.
 * @template {AbortSignal | undefined} T
 * @param {AbortSignal | undefined} one
 * @param {T} other
 * @returns {AbortSignal | T}
 */
export const either = (one, other) => (one && other ? AbortSignal.any([one, other]) : (one ?? other));

/**
 * `work`, unless the signal aborts first.
 * @template T
 * @param {T | Promise<T>} work
 * @param {AbortSignal | undefined} signal
 * @returns {T | Promise<T>}
 */
export const unlessAborted = (work, signal) =>
  signal
    ? new Promise((resolve, reject) => {
        const abort = () => reject(signal.reason);
        signal.addEventListener("abort", abort);
        if (signal.aborted) abort();
        Promise.resolve(work)
          .then(resolve, reject)
          .then(() => signal.removeEventListener("abort", abort));
      })
    : work;

/**
 * @param {number} milliseconds
 * @param {AbortSignal | undefined} signal
 */
export async function sleep(milliseconds, signal) {
  let timer;
  try {
    await unlessAborted(new Promise((resolve) => (timer = setTimeout(resolve, milliseconds))), signal);
  } finally {
    clearTimeout(timer);
  }
}
