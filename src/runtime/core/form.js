/** @import { Body } from "../model.js" */
import { givenEntries, joinPairs, toPairs } from "./styles.js";
import { own } from "./values.js";

/** @type {(value: object, fields?: Body["fields"]) => string} */
export const encodeForm = (value, fields) =>
  joinPairs(givenEntries(value).flatMap(([name, each]) => toPairs(name, each, own(fields, name) ?? {})));
