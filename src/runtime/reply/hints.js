// What a reply says about the rest of its list, whether or not the document mentions it.
import { isObject } from "../values.js";

export const NEXT = /(^|["\s])next($|["\s])/i;
export const PREVIOUS = /(^|["\s])prev(ious)?($|["\s])/i;

const NEXT_HEADERS = ["next-page", "next-page-url", "next", "next-link", "next-url", "next-cursor", "next-token", "pagination-next"];
const TOTAL_HEADERS = ["total-count", "total", "total-records", "total-items", "total-results", "pagination-total", "pagination-total-count", "wp-total"];
const MORE_FIELD = /^(has_?(more|next)|next(_?page)?(_?(ur[il]|link|cursor|token))?)$/i;
const PAGING_FIELD = /^_?(links|meta(data)?|paging|pagination|page_?info)$/i;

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
 * Whether a header or a field says that there is a next page.
 * @param {Headers} headers
 * @param {unknown} data
 */
export function mentionsMore(headers, data) {
  const isInHeaders = nextUrlIn(headers) || !/^(0|null|false)?$/.test(firstHeader(headers, NEXT_HEADERS));
  return Boolean(isInHeaders) || hasMoreField(data);
}

/**
 * @param {unknown} data A reply, or the part of one that is about paging.
 * @returns {boolean}
 */
function hasMoreField(data) {
  if (!isObject(data) || Array.isArray(data) || ArrayBuffer.isView(data)) return false;
  const isSet = (/** @type {unknown} */ value) => (isObject(value) ? Object.values(value).some(Boolean) : value && value !== "0" && value !== "false");
  return Object.entries(data).some(([name, value]) => (MORE_FIELD.test(name) ? isSet(value) : PAGING_FIELD.test(name) && hasMoreField(value)));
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
