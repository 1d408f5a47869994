// Random ids, for idempotency keys and multipart boundaries.

/** A part of the runtime, like those in parts.js. */
export const uuids = () => ({ randomUuid });

/** `crypto.randomUUID` is missing from pages that are not served over HTTPS. */
function randomUuid() {
  const random = crypto.getRandomValues(new Uint8Array(36));
  return "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx".replace(/x/g, (_, at) => (random[at] & 15).toString(16));
}
