// Waits that an AbortSignal can end.

/**
 * A signal that aborts when either does.
 * @template {AbortSignal | undefined} T
 * @param {AbortSignal | undefined} one
 * @param {T} other
 * @returns {AbortSignal | T}
 */
export function eitherSignal(one, other) {
  return one && other ? AbortSignal.any([one, other]) : (one ?? other);
}

/**
 * Settles as `work` does, unless the signal aborts first.
 * @template T
 * @param {Promise<T>} work
 * @param {AbortSignal | undefined} signal
 * @returns {Promise<T>}
 */
export function unlessAborted(work, signal) {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal?.reason);
    signal?.addEventListener("abort", abort);
    if (signal?.aborted) abort();
    work.then(resolve, reject).then(() => signal?.removeEventListener("abort", abort));
  });
}

/**
 * @param {number} milliseconds
 * @param {AbortSignal | undefined} signal
 */
export function sleep(milliseconds, signal) {
  /** @type {number} */
  let timer;
  const waited = new Promise((resolve) => (timer = setTimeout(resolve, milliseconds)));
  return unlessAborted(waited, signal).finally(() => clearTimeout(timer));
}
