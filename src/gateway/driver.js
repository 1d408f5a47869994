// What the server asks of the SDK's core that takes more than one step. Whatever may hold a long integer is JSON text.
/// <reference lib="esnext.typedarrays" />
/** @import { Args, Keys, Page, Route } from "../runtime/model.js" */
import core from "./core.js";

const { chooseSchemes, dig, encoder, parseJson, stringifyJson, tokenRequest, turnPage } = core;

globalThis.btoa = (text) => Uint8Array.from(text, (letter) => letter.charCodeAt(0)).toBase64();

/**
 * Sets the value at `path`, making any object that is missing on the way.
 * @param {object} root
 * @param {Keys} path
 * @param {unknown} value
 * @returns {object}
 */
function put(root, [key, ...rest], value) {
  const inner = rest.length > 0 ? put(dig(root, [key]) ?? {}, rest, value) : value;
  return Object.defineProperty(root, key, { value: inner, enumerable: true, writable: true, configurable: true });
}

/**
 * The arguments, with the JSON in the strings at `paths` read.
 * @param {string} text
 * @param {Keys[]} paths
 */
export function unquote(text, paths) {
  const args = /** @type {Args} */ (parseJson(text));
  for (const path of paths) put(args, path, parseJson(String(dig(args, path))));
  return stringifyJson(args);
}

/**
 * The request for a page, with each part of its body as text or base64.
 * @param {Route} route
 * @param {string} page
 * @param {{ bytes: Keys[], fills: { path: Keys, json: string }[], baseUrl: string, uuid: string }} extras
 */
export function prepare(route, page, { bytes, fills, baseUrl, uuid }) {
  const { args } = /** @type {Page} */ (parseJson(page));
  for (const path of bytes) put(args, path, Uint8Array.fromBase64(String(dig(args, path))));
  for (const { path, json } of fills) put(args, path, parseJson(json));
  const { body, ...request } = encoder(route, baseUrl)(args, uuid);
  const parts = [body ?? []].flat().map((part) => (part instanceof Uint8Array ? { base64: part.toBase64() } : { text: part }));
  return [body === undefined ? request : { ...request, body: true }, parts];
}

/**
 * What follows a page, and the arguments that differ there.
 * @param {Route} route
 * @param {string} text The page.
 * @param {string} body The reply, in JSON.
 * @param {[string, string][]} headers
 */
export function turn(route, text, body, headers) {
  const [page, data] = [/** @type {Page} */ (parseJson(text)), parseJson(body)];
  const get = (/** @type {string} */ name) =>
    headers.flatMap(([key, value]) => (key === name.toLowerCase() ? [value] : [])).join(", ") || null;
  const { items, next, fault } = turnPage(route, page, data, { get });
  const changed = Object.entries(next?.args ?? {}).filter(([key, value]) => value !== dig(page.args, [key]));
  return {
    repeats: items !== dig(data, route.items),
    fault,
    next: next && { page: stringifyJson(next), link: next.link, changed: stringifyJson(Object.fromEntries(changed)) },
  };
}

/** @type {(route: Route, given: string[]) => string[]} */
export const schemesFor = (route, given) => chooseSchemes(route, (name) => given.includes(name));

/** @param {Parameters<typeof tokenRequest>} args */
export function askForToken(...args) {
  const { body, ...request } = tokenRequest(...args);
  return [{ ...request, body: true }, body];
}
