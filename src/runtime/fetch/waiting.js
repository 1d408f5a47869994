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
 * @type {<T>(work: Promise<T>, signal: AbortSignal | undefined) => Promise<T>}
 */
export const unlessAborted = (work, signal) =>
  new Promise((resolve, reject) => {
    const abort = () => reject(signal?.reason);
    signal?.addEventListener("abort", abort);
    if (signal?.aborted) abort();
    work.then(resolve, reject).then(() => signal?.removeEventListener("abort", abort));
  });

/** @type {(milliseconds: number, signal: AbortSignal | undefined) => Promise<unknown>} */
export const sleep = (milliseconds, signal) => {
  /** @type {number} */
  let timer;
  const waited = new Promise((resolve) => (timer = setTimeout(resolve, milliseconds)));
  return unlessAborted(waited, signal).finally(() => clearTimeout(timer));
};
