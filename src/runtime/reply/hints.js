// What a reply's headers say about the rest of its list, whether or not the document mentions it.
import { isObject } from "../values.js";

export const NEXT = /(^|["\s])next($|["\s])/i;
export const PREVIOUS = /(^|["\s])prev(ious)?($|["\s])/i;

const NEXT_HEADERS = ["next-page", "next-page-url", "next", "next-link", "next-url", "next-cursor", "next-token", "pagination-next"];
const TOTAL_HEADERS = ["total-count", "total", "total-records", "total-items", "total-results", "pagination-total", "pagination-total-count", "wp-total"];

/**
 * The URL that the `Link` header gives for a relation.
 * @param {Headers} headers
 * @param {RegExp} relation
 */
export function linkTarget(headers, relation) {
  for (const [, url, parameters] of headers.get("link")?.matchAll(/<([^>]*)>(("[^"]*"|[^<"])*)/g) ?? []) {
    const relations = /;\s*rel\s*=\s*("[^"]*"|[^\s;,]*)/i.exec(parameters)?.[1] ?? "";
    // Some servers always link onward, and add a parameter when nothing is there.
    if (relation.test(relations)) return parameters.includes('results="false"') ? null : url;
  }
  return undefined;
}

/**
 * The next page's URL, from `Link` or from a header such as `Next-Page`.
 * @param {Headers} headers
 */
export function nextUrlIn(headers) {
  return /^(https?:\/\/|[/?]).*/.exec(firstHeader(headers, NEXT_HEADERS))?.[0] ?? linkTarget(headers, NEXT);
}

/**
 * The number of items in the whole list, from a header such as `X-Total-Count` or `Content-Range`.
 * @param {Headers} headers
 */
export function totalIn(headers) {
  const range = /^(?!bytes).*\/(\d+)$/.exec(headers.get("content-range") ?? "")?.[1];
  return toNumber(firstHeader(headers, TOTAL_HEADERS) || range);
}

/**
 * Whether a header says that there is a next page.
 * @param {Headers} headers
 */
export function mentionsMore(headers) {
  return Boolean(nextUrlIn(headers)) || !/^(0|null|false)?$/.test(firstHeader(headers, NEXT_HEADERS));
}

/**
 * Gives `NaN` for what is no number, so that every comparison with it is false.
 * @param {unknown} value
 */
export function toNumber(value) {
  return value == null || value === "" || isObject(value) ? NaN : Number(value);
}

/**
 * The first of these headers that is there, with or without `x-` before its name.
 * @param {Headers} headers
 * @param {string[]} names
 */
function firstHeader(headers, names) {
  return names.map((name) => headers.get(name) ?? headers.get(`x-${name}`)).find(Boolean) ?? "";
}
