// Assertions that work on every platform.
const show = (value) => JSON.stringify(value, (_, each) => (typeof each === "bigint" ? `${each}n` : each));

export function same(actual, expected) {
  if (show(actual) !== show(expected)) throw new Error(`expected ${show(expected)}, got ${show(actual)}`);
}

export function matches(text, pattern) {
  if (!pattern.test(text)) throw new Error(`expected ${pattern}, got ${show(text)}`);
}

/** The error that `promise` rejects with, which must match `pattern`. */
export async function fails(promise, pattern) {
  const error = await promise.then(
    (value) => Promise.reject(new Error(`expected ${pattern}, got the value ${show(value)}`)),
    (reason) => reason,
  );
  matches(String(error), pattern);
  return error;
}

/** Everything that `iterable` yields, pushed to `into` so that it outlasts a failure. */
export async function collect(iterable, into = []) {
  for await (const each of iterable) into.push(each);
  return into;
}

/** The UTF-8 of `text`, as chunks of `size` bytes for a scripted reply. */
export function chunked(text, size = 1000) {
  const hex = Array.from(new TextEncoder().encode(text), (byte) => byte.toString(16).padStart(2, "0")).join("");
  return hex.match(new RegExp(`.{2,${size * 2}}`, "g"));
}
