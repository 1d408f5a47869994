/** @import { Escape, Pair } from "../model.js" */
import { givenEntries } from "./styles.js";
import { isObject, plain } from "./values.js";

/**
 * `name[key][0]=value` for each leaf of `value`.
 * @type {(name: string, value: unknown, escape: Escape) => Pair[]}
 */
export const deepPairs = (name, value, escape) =>
  isObject(value)
    ? givenEntries(value).flatMap(([key, each]) => deepPairs(`${name}[${key}]`, plain(each), escape))
    : [[escape(name), escape(String(value))]];
