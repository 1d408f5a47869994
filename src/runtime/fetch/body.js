// Reading a reply's body whole.

/** @type {boolean | undefined} */
let node;

/** Asked late, as Node loads `navigator` on first use. */
export const isNode = () => (node ??= (globalThis.navigator?.userAgent ?? "Node").startsWith("Node"));

/** @type {(response: Response, hook: unknown) => Promise<Uint8Array>} */
export const readBody = async (response, hook) => {
  // With Node's own `fetch`, `arrayBuffer` is the slower way. What a hook gives may have another kind of body.
  const reader = !hook && isNode() && response.body?.getReader?.();
  if (!reader) return new Uint8Array(await response.arrayBuffer());
  const chunks = [];
  let size = 0;
  for (let chunk; (chunk = (await reader.read()).value); size += chunk.length) chunks.push(chunk);
  if (chunks.length === 1) return chunks[0];
  const bytes = new Uint8Array(size);
  for (let chunk; (chunk = chunks.pop()); ) bytes.set(chunk, (size -= chunk.length));
  return bytes;
};
