// The words that explain an error, from the places where APIs put them.
import { isObject } from "../values.js";

const LONGEST_REASON = 500;
const MOST_DETAILS = 5;

/** The keys under which frameworks list what was wrong with a request. */
const DETAIL_KEYS = /^(errors?|(exception_?)?details?|message|issues|violations|invalid.?params|(field|validation)_?errors)$/i;
/** The keys under which a detail says where it is and what is wrong there, the most telling first. */
const PLACE_KEYS = ["loc", "field", "param", "property", "propertyPath", "instancePath", "pointer", "parameter", "path", "name"];
const TEXT_KEYS = ["msg", "message", "defaultMessage", "detail", "reason", "title", "code"];

/**
 * The sentence of an error's body, and then each field that it finds wrong.
 * @param {any} body
 * @param {number} status
 */
export function reasonIn(body, status) {
  const { message, error, detail, error_description, exception_message, title } = body ?? {};
  const sentence = firstText([body, message, error?.message, detail, error_description, exception_message, error, title]);
  const holders = [body, error].filter(isObject);
  const lists = holders.flatMap((holder) => Object.entries(holder).filter(([key]) => DETAIL_KEYS.test(key)));
  // Django REST framework and others answer with nothing but a map from fields to their messages.
  const isBare = lists.length === 0 && !sentence && (status === 400 || status === 422);
  const found = (isBare ? [body] : lists.map(([, list]) => list)).flatMap(detailsIn);
  const details = [...new Set(found)].filter((each) => each !== sentence);
  const shown = details.length > MOST_DETAILS ? [...details.slice(0, MOST_DETAILS), "\u2026"] : details;
  return [sentence?.trim(), shown.join("; ")].filter(Boolean).join(": ").slice(0, LONGEST_REASON);
}

/**
 * @param {unknown} list An array of details, or a map from fields to arrays of them.
 * @returns {string[]}
 */
function detailsIn(list) {
  if (Array.isArray(list)) return list.flatMap((each) => describeDetail(each));
  if (!isObject(list)) return [];
  const fields = Object.entries(list).filter(([key]) => !DETAIL_KEYS.test(key));
  return fields.flatMap(([field, details]) => (Array.isArray(details) ? details.flatMap((each) => describeDetail(each, field)) : []));
}

/**
 * @param {any} detail
 * @param {string} [key] The field that the detail is listed under.
 */
function describeDetail(detail, key) {
  // JSON:API puts the place under `source`.
  const places = [key, ...PLACE_KEYS.map((each) => detail?.[each] ?? detail?.source?.[each])];
  const place = firstText(places.map((each) => (Array.isArray(each) ? each.join(".") : each)));
  const text = firstText([detail, ...TEXT_KEYS.map((each) => detail?.[each])]);
  return text ? [place ? `${place}: ${text}` : text] : [];
}

/**
 * @param {unknown[]} values
 * @returns {string | undefined}
 */
function firstText(values) {
  return values.filter((value) => typeof value === "string").find(Boolean);
}
