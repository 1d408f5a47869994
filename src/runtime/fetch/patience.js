// Lifts the timeouts that `fetch` has of its own in Node and Bun, which would end a longer wait early.

/** Both give up after this many milliseconds of silence. */
export const PLATFORM_TIMEOUT = 300_000;

/** What the platform's `fetch` is told, so that only the SDK's timeout applies. */
export function patientInit() {
  const globals = /** @type {any} */ (globalThis);
  if (globals.Bun) return { timeout: false };
  const undici = globals.Deno ? undefined : globals.process?.versions?.undici;
  if (!undici) return {};
  // Node has no module for its dispatcher. Going through the global one keeps any proxy that the program has set up.
  const key = Symbol.for(`undici.globalDispatcher.${parseInt(undici) >= 8 ? 2 : 1}`);
  /** @type {(options: object, handler: object) => boolean} */
  const dispatch = (options, handler) => globals[key].dispatch({ ...options, headersTimeout: 0, bodyTimeout: 0 }, handler);
  return { dispatcher: { dispatch } };
}
