// A file as a tool takes it: its base64, or `{ name, type, data }`.

/**
 * The runtime reads a file's name and type from the properties that a `File` has them in. Throws if the data is not base64.
 * @param {any} file
 * @returns {Uint8Array}
 */
export function fileFromJson(file) {
  if (typeof file === "string") return bytesFromBase64(file);
  return Object.assign(bytesFromBase64(file.data), { name: String(file.name ?? ""), type: String(file.type ?? "") });
}

/**
 * Node has `fromBase64` only from version 25 on.
 * @param {string} text
 */
function bytesFromBase64(text) {
  const { fromBase64 } = /** @type {{ fromBase64?: (text: string) => Uint8Array }} */ (Uint8Array);
  return fromBase64?.(text) ?? Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
}
